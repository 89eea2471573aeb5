package arbiter.game;

import arbiter.api.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/** Draws a board for a terminal. */
public final class BoardText {
    private BoardText() {}

    /**
     * Draws the letters with ranks and files around them, in lines of equal width.
     *
     * @param marked the cells to put in brackets
     */
    public static List<String> draw(Board board, String letters, IntPredicate marked) {
        boolean hexagons = board.style() == Board.Style.HEXAGONS;
        int width = 3 * board.width() + (hexagons ? 6 : 3);
        List<String> lines = new ArrayList<>();
        for (int y = board.height() - 1; y >= 0; y--) {
            StringBuilder line = new StringBuilder(" ".repeat(width));
            for (int x = 0; x < board.width(); x++) {
                int cell = board.at(x, y);
                if (cell != Board.OFF) {
                    char letter = letters.charAt(cell) != Position.EMPTY
                            ? letters.charAt(cell)
                            : board.terrain(cell).map(Drawing.Terrain::symbol).orElse(Position.EMPTY);
                    line.replace(3 * x + 3, 3 * x + 6, marked.test(cell) ? "[" + letter + "]" : " " + letter + " ");
                    labelRank(board, cell, line);
                }
            }
            lines.add(line.toString());
            if (board.drawing().river().map(river -> river.above() + 1).equals(Optional.of(y))) {
                lines.add("    " + "~".repeat(width - 5) + " ");
            }
        }
        StringBuilder files = new StringBuilder("   ");
        board.squares().stream()
                .map(Square::file)
                .distinct()
                .sorted()
                .forEach(file -> files.append(' ').append(file).append(' '));
        lines.add(files + " ".repeat(width - files.length()));
        return lines;
    }

    /** A rank's number stands to the left of its first cell. */
    private static void labelRank(Board board, int cell, StringBuilder line) {
        int rank = board.square(cell).rank();
        if (board.startsRank(cell)) {
            line.replace(3 * board.x(cell), 3 * board.x(cell) + 2, (rank < 10 ? " " : "") + rank);
        }
    }
}
