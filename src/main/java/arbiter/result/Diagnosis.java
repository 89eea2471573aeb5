package arbiter.result;

import arbiter.support.Language;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One cause of failures.
 *
 * @param mistake the catalogued mistake that explains them; empty when the text only says what they have in common
 * @param cases the ids of the failed cases
 */
public record Diagnosis(
        String topic,
        String mistake,
        String text,
        String textZh,
        List<String> cases,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Example example) {
    /**
     * The smallest failure found, which is no case of the assignment's.
     *
     * @param files a case file with its board and move files, by name
     */
    public record Example(String message, Evidence evidence, Map<String, String> files) {}

    public String in(Language language) {
        return language.pick(text, textZh);
    }
}
