package arbiter.io;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.ToIntFunction;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Helps with a mistyped name. */
public final class Spelling {
    private static final int MOST_LISTED = 24;

    private Spelling() {}

    /** The valid name that was probably meant. */
    public static Optional<String> nearest(String typed, Collection<String> valid) {
        ToIntFunction<String> distance = name -> LevenshteinDistance.getDefaultInstance()
                .apply(typed.toLowerCase(Locale.ROOT), name.toLowerCase(Locale.ROOT));
        return valid.stream()
                .sorted()
                .min(Comparator.comparingInt(distance))
                .filter(name -> distance.applyAsInt(name) <= Math.max(2, name.length() / 3));
    }

    /** The end of a message. */
    public static String didYouMean(String name) {
        return Message.of("input.didYouMean", name).english();
    }

    /** The end of a message: the nearest valid name, or else all of them. */
    public static String suggest(String typed, Collection<String> valid) {
        return suggestion(typed, valid).english();
    }

    public static Message suggestion(String typed, Collection<String> valid) {
        return nearest(typed, valid)
                .map(name -> Message.of("input.didYouMean", name))
                .orElseGet(() -> valid.isEmpty() || valid.size() > MOST_LISTED
                        ? Message.none()
                        : Message.of("input.choices", String.join(", ", new TreeSet<>(valid))));
    }
}
