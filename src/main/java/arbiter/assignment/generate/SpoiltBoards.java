package arbiter.assignment.generate;

import static java.util.stream.Collectors.joining;

import arbiter.game.Board;
import arbiter.game.PieceKind;
import arbiter.game.Position;
import arbiter.game.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A board file spoilt in each way that a reader should notice. A game may accept some of them. */
record SpoiltBoards(Rules rules) {
    private static final String SIDES = "(?i)red|white|black";

    List<String> of(Position position, boolean atTheTop) {
        List<String> lines = rules.files().write(position).lines().toList();
        List<Integer> rows = IntStream.range(0, lines.size())
                .filter(i -> lines.get(i).length() == rules.board().width()
                        && !lines.get(i).matches(SIDES))
                .boxed()
                .toList();
        List<String> spoilt = new ArrayList<>();
        if (!rows.isEmpty()) {
            int row = rows.get(atTheTop ? 0 : rows.size() - 1);
            String line = lines.get(row);
            String strange = atTheTop ? "?" + line.substring(1) : line.substring(0, line.length() - 1) + "x";
            for (String instead : List.of(
                    "", line + "\n" + line + "\n", "." + line + "\n", line.substring(1) + "\n", strange + "\n")) {
                spoilt.add(replacing(lines, row, instead));
            }
        }
        for (int i = 0; i < lines.size(); i++) {
            String green = lines.get(i).replaceAll(SIDES, "green");
            if (!green.equals(lines.get(i))) {
                spoilt.add(replacing(lines, i, green + "\n"));
            }
        }
        for (PieceKind kind : rules.pieces().kinds()) {
            char piece = kind.letter(position.turn());
            Position crowded = position;
            while (crowded.count(piece) <= rules.opening().count(piece) && crowded.find(Position.EMPTY) != Board.OFF) {
                crowded = crowded.with(crowded.find(Position.EMPTY), piece);
            }
            spoilt.add(rules.files().write(crowded));
        }
        return spoilt;
    }

    private static String replacing(List<String> lines, int index, String instead) {
        return IntStream.range(0, lines.size())
                .mapToObj(i -> i == index ? instead : lines.get(i) + "\n")
                .collect(joining());
    }
}
