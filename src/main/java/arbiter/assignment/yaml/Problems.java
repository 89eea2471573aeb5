package arbiter.assignment.yaml;

import arbiter.assignment.Recorder;
import arbiter.io.BadInput;
import arbiter.io.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Collects the mistakes in a rubric and its cases, so that one run lists them all. */
final class Problems {
    private final Set<String> mistakes = new LinkedHashSet<>();
    private final Set<String> disagreements = new LinkedHashSet<>();
    private final List<String> leftOut = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final List<String> untested = new ArrayList<>();
    private final Set<Path> filesRead = new LinkedHashSet<>();

    void add(Node where, String message) {
        add(where.place() + ": " + message);
    }

    void add(String mistake) {
        mistakes.add(mistake);
    }

    int count() {
        return mistakes.size();
    }

    /** An expectation that the reference does not meet is graded as written, with a warning. */
    void add(Recorder.Objection objection, Node whole, String id) {
        String line = objection.place().isEmpty()
                ? whole.place() + ": " + (objection.fatal() ? "in the case '" + id + "', " : "")
                : objection.place() + ": ";
        (objection.fatal() ? mistakes : disagreements).add(line + objection.text());
    }

    List<String> disagreements() {
        return List.copyOf(disagreements);
    }

    /** A file's text, or nothing after reporting why not. */
    Optional<String> read(Path file) {
        try {
            String text = Text.read(file);
            used(file);
            return Optional.of(text);
        } catch (BadInput unreadable) {
            add(String.valueOf(unreadable.getMessage()));
            return Optional.empty();
        }
    }

    void used(Path file) {
        filesRead.add(file.toAbsolutePath().normalize());
    }

    Set<Path> filesRead() {
        return filesRead;
    }

    void throwIfAny() {
        if (!mistakes.isEmpty()) {
            throw new BadInput(mistakes);
        }
    }

    /** Notes a test that counts for nobody. */
    void leaveOut(Node where, String message) {
        leftOut.add(where.place() + ": " + message);
    }

    List<String> leftOut() {
        return leftOut;
    }

    void warn(Node where, String message) {
        warnings.add(where.place() + ": " + message);
    }

    /** A warning for which {@code validate} fails. */
    void warnOfUntested(Node where, String message) {
        warn(where, message);
        untested.add(where.place() + ": " + message);
    }

    List<String> untested() {
        return List.copyOf(untested);
    }

    List<String> warnings() {
        return List.copyOf(warnings);
    }
}
