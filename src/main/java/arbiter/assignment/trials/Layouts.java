package arbiter.assignment.trials;

import arbiter.game.rulebook.Trait;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** What a reader of board and move files could stumble over. */
final class Layouts {
    private static final Map<String, Pattern> SIGNS = new TreeMap<>(Map.of(
            "comment-line", Pattern.compile("(?m)^ *#"),
            "comment-after", Pattern.compile("(?m)^ *[^#\\s].*#"),
            "open-end", Pattern.compile("[^\\n]\\z")));

    private Layouts() {}

    static List<Trait> of(String file) {
        return SIGNS.entrySet().stream()
                .filter(sign -> sign.getValue().matcher(file).find())
                .map(sign -> new Trait(Trait.Kind.LAYOUT, sign.getKey()))
                .toList();
    }
}
