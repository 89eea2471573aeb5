package arbiter.course.screens;

import arbiter.io.Json;
import arbiter.sandbox.window.Sighting;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * What was seen of a submission's own window.
 *
 * @param work the fingerprint of the files that were run
 * @param main the class that was started, or empty
 * @param errors the compiler's, for the files that were left out
 * @param notes what a marker should know about the whole
 * @param looks the first window, and then what each button led to
 */
public record WindowEvidence(String work, String main, String errors, List<String> notes, List<Seen> looks) {
    static final String FILE = "windows.json";

    /**
     * @param pressed the label of what was pressed; empty for the first window
     * @param picture a file beside this one; empty when no window was open
     */
    public record Seen(
            String pressed,
            String picture,
            List<String> titles,
            List<String> buttons,
            List<String> menus,
            Console console) {}

    /** What a program did outside its window. */
    public record Console(List<String> crashes, String printed, boolean reads) {
        public static Console of(List<Sighting> seen) {
            return new Console(
                    texts(seen, Sighting.Kind.CRASH).stream()
                            .distinct()
                            .limit(5)
                            .toList(),
                    StringUtils.abbreviate(String.join("", texts(seen, Sighting.Kind.PRINTED)), 8000),
                    !texts(seen, Sighting.Kind.READ_CONSOLE).isEmpty());
        }
    }

    static List<String> texts(List<Sighting> seen, Sighting.Kind kind) {
        return seen.stream()
                .filter(one -> one.kind() == kind)
                .map(Sighting::text)
                .toList();
    }

    public static Optional<String> limitMet(List<Sighting> seen) {
        return texts(seen, Sighting.Kind.LIMIT).stream().findFirst().map(limit -> StringUtils.abbreviate(limit, 100));
    }

    public static Optional<WindowEvidence> read(Path folder) {
        try {
            return Optional.of(Json.read(folder.resolve(FILE), WindowEvidence.class));
        } catch (IOException notTaken) {
            return Optional.empty();
        }
    }

    /** For the class page. */
    public List<String> warnings() {
        return Stream.of(
                        notes.stream(),
                        errors.lines()
                                .filter(line -> line.contains(".java"))
                                .limit(1)
                                .map(error -> "part of the project does not compile: " + error),
                        looks.stream()
                                .flatMap(look -> look.console().crashes().stream())
                                .limit(1)
                                .map(crash -> "its window's program crashes: "
                                        + StringUtils.abbreviate(
                                                crash.lines().findFirst().orElse(""), 160)))
                .flatMap(Function.identity())
                .toList();
    }
}
