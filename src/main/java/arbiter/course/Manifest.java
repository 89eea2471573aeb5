package arbiter.course;

import arbiter.io.BadInput;
import arbiter.io.Fingerprint;
import arbiter.io.Json;
import arbiter.submission.download.Download;
import arbiter.submission.download.Submitter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * What a finished run covered. It is written last, so a folder without one holds an unfinished run.
 *
 * @param source a built-in assignment's name, or the rubric's path
 * @param assignment the assignment's fingerprint
 * @param roll a fingerprint of the whole class's ids, in every share
 * @param kept for each submission that could not be graded again, why its earlier result stands
 *
 */
public record Manifest(
        int format,
        Share share,
        String source,
        String assignment,
        String roll,
        List<Submitter> submissions,
        List<String> unplaced,
        Map<String, String> kept,
        OutputOptions.Stored outputs) {
    static final String FILE = "run.json";

    public Manifest {
        // A manifest of the first release has none.
        outputs = Objects.requireNonNullElse(outputs, OutputOptions.Stored.NONE);
    }

    public static Optional<Manifest> in(Path folder) {
        try {
            return Optional.of(Json.read(folder.resolve(FILE), Manifest.class))
                    .filter(manifest -> manifest.format() == 1);
        } catch (IOException unfinished) {
            return Optional.empty();
        }
    }

    public static Manifest finished(Path folder) {
        return in(folder)
                .orElseThrow(
                        () -> new BadInput(folder + " holds no finished run. Run grade first, or wait for it to end."));
    }

    static String roll(Download download) {
        Fingerprint print = new Fingerprint();
        download.submissions().forEach(one -> print.add(one.id()));
        return print.finish();
    }
}
