package arbiter.assignment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import arbiter.api.Move;
import arbiter.game.Board;
import arbiter.game.Colour;
import arbiter.game.Drawing;
import arbiter.game.Pieces;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.io.Bundle;
import arbiter.io.Disk;
import arbiter.io.Templates;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.apache.commons.text.StringEscapeUtils;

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
                    Map<String, Object> values = new HashMap<>(Map.of(
                            "files", board.width(),
                            "ranks", board.height(),
                            "places", rules.filter(Rules::places).isPresent(),
                            "passes", rules.filter(Rules::hasPass).isPresent()));
                    values.put("ground", ground(board).stream().toList());
                    values.put(
                            "strengths",
                            rules.flatMap(known -> strengths(known.pieces())).stream()
                                    .toList());
                    files.put(WINDOW, Templates.fill("kit/" + WINDOW, values).getBytes(UTF_8));
                }
            }
        }
        Map<String, Path> api = new TreeMap<>(Disk.files(Bundle.path("bundled/api")));
        String sources =
                files.values().stream().map(bytes -> new String(bytes, UTF_8)).collect(joining());
        GradedFeatures graded = GradedFeatures.of(assignment);
        Map<String, Boolean> optional = Map.of("Saves.java", graded.saves(), "Accounts.java", graded.accounts());
        api.forEach((name, file) -> {
            if (optional.getOrDefault(name, assignment.reference() instanceof Reference.Playable)
                    || sources.contains("import arbiter.api." + name.replace(".java", ";"))) {
                files.put("arbiter/api/" + name, Disk.bytes(file));
            }
        });
        return files;
    }

    /** Nothing for a board whose ground has no names. */
    private static Optional<Map<String, String>> ground(Board board) {
        String legend = board.drawing().terrain().values().stream()
                .filter(ground -> !ground.name().isEmpty())
                .map(ground -> ground.symbol() + " " + ground.name())
                .distinct()
                .sorted()
                .collect(joining(", "));
        StringJoiner rows = new StringJoiner("\", \"", "\"", "\"");
        for (int y = board.height() - 1; y >= 0; y--) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < board.width(); x++) {
                row.append(board.terrain(board.at(x, y))
                        .map(Drawing.Terrain::symbol)
                        .orElse(Position.EMPTY));
            }
            rows.add(StringEscapeUtils.escapeJava(row.toString()));
        }
        return Optional.of(Map.of("legend", legend, "rows", rows.toString())).filter(any -> !legend.isEmpty());
    }

    private static Optional<String> strengths(Pieces pieces) {
        return Optional.of(pieces.kinds().stream()
                        .filter(kind -> pieces.strength(kind) > 0)
                        .sorted(Comparator.comparingInt(pieces::strength))
                        .map(kind -> String.valueOf(Character.toLowerCase(kind.letter(Side.FIRST))))
                        .collect(joining()))
                .filter(letters -> !letters.isEmpty());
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
