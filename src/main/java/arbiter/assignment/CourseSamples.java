package arbiter.assignment;

import arbiter.rules.FileFormat;
import arbiter.support.Disk;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FilenameUtils;

/**
 * Makes cases of a folder that holds board and move files and no YAML, as a course hands them out. A move file is played
 * on the board of the same name, or else from the opening, and its answer is in {@code NAME_result}. A board that stands
 * alone is loaded.
 */
final class CourseSamples {
    private CourseSamples() {}

    static List<Node> cases(Collection<Path> files, FileFormat format) {
        List<Node> cases = new ArrayList<>();
        for (Path file : files) {
            String stem = FilenameUtils.removeExtension(Disk.name(file));
            String board = stem + "." + format.boardExtension();
            String moves = stem + "." + format.movesExtension();
            String answer = stem + "_result." + format.boardExtension();
            Map<String, Object> made = new LinkedHashMap<>();
            made.put("id", (Disk.name(file.resolveSibling(".")) + "-" + stem).replaceAll("[^\\p{L}\\d_-]", "_"));
            made.put("title", Disk.name(file));
            if (Disk.name(file).equals(moves)) {
                if (files.contains(file.resolveSibling(board))) {
                    made.put("board", board);
                }
                made.put("moves", moves);
                if (files.contains(file.resolveSibling(answer))) {
                    made.put("expect", Map.of("board", answer));
                }
            } else if (Disk.name(file).equals(board)
                    && !stem.endsWith("_result")
                    && !files.contains(file.resolveSibling(moves))) {
                // No answer says which error is meant, so any refusal will do.
                made.put("steps", List.of(Map.of("load", board)));
            } else {
                continue;
            }
            cases.add(Node.of(made, file));
        }
        return cases;
    }
}
