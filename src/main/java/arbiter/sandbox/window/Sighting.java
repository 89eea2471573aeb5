package arbiter.sandbox.window;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import java.util.Optional;

/** Something seen in a running program. It travels as one line: the kind, a space and the content in Base64. */
@SuppressWarnings("ArrayRecordComponent") // Sightings are never compared.
public record Sighting(Kind kind, byte[] content) {
    public enum Kind {
        WINDOW,
        BUTTON,
        MENU,
        PICTURE,
        /** The label of something that may lead on from a start menu. */
        CHOICE,
        /** The label of something that was pressed on the way to the board. */
        PRESSED,
        BOARD,
        PRINTED,
        READ_CONSOLE,
        CRASH,
        /** A limit of ours has ended the look, and the text says which. */
        LIMIT,
        /** A look is over. */
        DONE
    }

    public static Sighting of(Kind kind, String text) {
        return new Sighting(kind, text.getBytes(UTF_8));
    }

    public static Optional<Sighting> parse(String line) {
        String[] parts = line.split(" ", 2);
        try {
            return parts.length < 2
                    ? Optional.empty()
                    : Optional.of(new Sighting(
                            Kind.valueOf(parts[0]), Base64.getDecoder().decode(parts[1])));
        } catch (IllegalArgumentException fromNativeCode) {
            return Optional.empty();
        }
    }

    String line() {
        return kind + " " + Base64.getEncoder().encodeToString(content);
    }

    public String text() {
        return new String(content, UTF_8);
    }
}
