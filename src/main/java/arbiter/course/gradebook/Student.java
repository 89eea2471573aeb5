package arbiter.course.gradebook;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * @param login on a git host, or empty
 * @param team empty for someone who works alone
 * @param extensions of which the kindest counts
 */
public record Student(String id, String login, String name, String team, String section, List<Extension> extensions) {
    /** With what a platform knows of them besides. */
    Student and(GradebookEntry entry) {
        return new Student(
                id,
                login,
                StringUtils.defaultIfEmpty(name, entry.name()),
                StringUtils.defaultIfEmpty(team, entry.group()),
                StringUtils.defaultIfEmpty(section, entry.section()),
                Stream.concat(extensions.stream(), entry.due().map(Extension.Until::new).stream())
                        .toList());
    }

    /**
     * Spellings under which a name is compared. Canvas squeezes "Quill, Mara" into {@code quillmara}, so each rotation of
     * the words is one.
     */
    static Set<String> spellings(String name) {
        List<String> words =
                new ArrayList<>(List.of(name.toLowerCase(Locale.ROOT).split("[^\\p{L}\\p{N}]+")));
        Set<String> spellings = new HashSet<>();
        for (int i = 0; i < words.size(); i++) {
            spellings.add(String.join("", words));
            Collections.rotate(words, 1);
        }
        spellings.remove("");
        return spellings;
    }

    /** Whether a name in a download is this person's. Moodle may put a group's name and a hyphen before it. */
    static boolean sameName(String inDownload, String name) {
        return !Collections.disjoint(spellings(inDownload), spellings(name)) || inDownload.endsWith("-" + name);
    }
}
