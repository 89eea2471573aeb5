package arbiter.assignment.yaml;

import arbiter.assignment.Plan;
import arbiter.game.FileFormat;
import arbiter.io.Disk;
import arbiter.sandbox.protocol.Call;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.io.FilenameUtils;

/**
 * Makes cases of a folder that holds board and move files and no YAML, as a course hands them out. A move file is played
 * on the board of the same name, or else from the opening, and its answer is in {@code NAME_result}. A board that stands
 * alone is loaded.
 */
final class CourseSamples {
    private CourseSamples() {}

    record Sample(String id, Node file, Plan plan) {}

    static List<Sample> read(Collection<Path> files, FileFormat format, Values values) {
        List<Sample> samples = new ArrayList<>();
        for (Path file : files) {
            String stem = FilenameUtils.removeExtension(Disk.name(file));
            Function<String, Optional<String>> text = ending -> Optional.of(file.resolveSibling(stem + ending))
                    .filter(files::contains)
                    .flatMap(values.problems()::read);
            String id = (Disk.name(file.resolveSibling(".")) + "-" + stem).replaceAll("[^\\p{L}\\d_-]", "_");
            Node where = Node.text(Disk.name(file), file);
            String board = "." + format.boardExtension();
            String moves = "." + format.movesExtension();
            if (Disk.name(file).equals(stem + moves)) {
                Optional<Plan.Expected> expect =
                        text.apply("_result" + board).map(answer -> PlanReader.answer(values, where, answer, true));
                samples.add(new Sample(
                        id,
                        where,
                        new Plan(
                                text.apply(board).map(given -> Values.ask(where, new Call.Load(given), null)),
                                text.apply(moves).map(given -> Values.ask(where, new Call.Play(given), null)),
                                List.of(),
                                expect,
                                List.of(),
                                List.of(),
                                expect.isEmpty(),
                                Optional.empty())));
            } else if (Disk.name(file).equals(stem + board)
                    && !stem.endsWith("_result")
                    && !files.contains(file.resolveSibling(stem + moves))) {
                // No answer says which error is meant, so any refusal will do.
                samples.add(new Sample(
                        id,
                        where,
                        Plan.of(
                                Optional.empty(),
                                text.apply(board).map(given -> Values.ask(where, new Call.Load(given), null)).stream()
                                        .toList())));
            }
        }
        return samples;
    }
}
