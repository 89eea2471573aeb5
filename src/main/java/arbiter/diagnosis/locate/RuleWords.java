package arbiter.diagnosis.locate;

import java.util.Collection;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Tells how much a piece of code speaks of a rule. Students mostly name things as the handout does. */
final class RuleWords {
    private static final Pattern WORD = Pattern.compile("[A-Z]?[a-z]{2,}|[A-Z]{3,}(?![a-z])");

    /** So that "jumps" meets "canJump". */
    private static final int LETTERS_COMPARED = 4;

    private final Map<String, Integer> uses = new HashMap<>();
    private final int lines;

    /** @param program a text for each of its lines */
    RuleWords(Collection<String> program) {
        lines = program.size();
        program.forEach(line -> of(line).forEach(word -> uses.merge(word, 1, Integer::sum)));
    }

    static Set<String> of(String text) {
        return WORD.matcher(text)
                .results()
                .map(word -> StringUtils.left(word.group(), LETTERS_COMPARED).toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
    }

    /** From 0 to 1. A word counts for more, the fewer of the program's lines have it. */
    double likeness(String code, Set<String> rule) {
        double sum = 0;
        for (String word : of(code)) {
            sum += rule.contains(word) ? Math.log((double) lines / uses.getOrDefault(word, 1)) : 0;
        }
        return Math.min(1, sum / 7.5);
    }
}
