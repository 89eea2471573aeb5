package arbiter.assignment;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbiter.api.Move;
import arbiter.game.Board;
import arbiter.game.Colour;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.io.Bundle;
import arbiter.io.Disk;
import arbiter.io.Templates;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The files that every student is given, by name. */
public final class StarterFiles {
    public static final String WINDOW = "MyWindow.java";

    private StarterFiles() {}

    /** The assignment's {@code starter} folder or a skeleton, and the API. */
    public static Map<String, byte[]> of(Assignment assignment) {
        Map<String, byte[]> files = new TreeMap<>();
        Path own = assignment.home().resolve("starter");
        if (Files.isDirectory(own)) {
            Disk.files(own).forEach((name, file) -> files.put(name, Disk.bytes(file)));
        }
        if (assignment.reference() instanceof Reference.Playable) {
            if (files.isEmpty()) {
                files.put(
                        "MyGame.java",
                        Templates.fill("kit/MyGame.java", GradedFeatures.of(assignment))
                                .getBytes(UTF_8));
                Board board = assignment.reference().board();
                if (board.style() != Board.Style.HEXAGONS) {
                    Optional<Rules> rules = assignment.reference().rules();
                    Map<String, Object> values = Map.of(
                            "files", board.width(),
                            "ranks", board.height(),
                            "places", rules.filter(Rules::places).isPresent(),
                            "passes", rules.filter(Rules::hasPass).isPresent());
                    files.put(WINDOW, Templates.fill("kit/" + WINDOW, values).getBytes(UTF_8));
                }
            }
            Disk.files(Bundle.path("bundled/api"))
                    .forEach((name, file) -> files.put("arbiter/api/" + name, Disk.bytes(file)));
        }
        return files;
    }

    /** A board file and a move file, a few moves into a game. */
    public static Map<String, String> samples(Rules rules) {
        Position position = rules.opening();
        List<String> steps = new ArrayList<>();
        for (int i = 0; i < 3 && Colour.isToMove(rules.status(position)); i++) {
            Move move = rules.moves(position).get(0).move();
            steps.add(rules.files().step(move, position.turn()));
            position = rules.after(position, move);
        }
        return new TreeMap<>(Map.of(
                "samples/three-moves." + rules.files().movesExtension(),
                rules.files().moveFile(steps),
                "samples/after-three-moves." + rules.files().boardExtension(),
                rules.files().write(position)));
    }
}
