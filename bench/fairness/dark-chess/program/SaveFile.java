import darkchess.Turn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A save is a title, the turn and the four rows of the board. */
public class SaveFile {
    private static final String TITLE = "Dark Chess";

    public static void write(Path file, Board board, Turn turn) throws IOException {
        List<String> lines = new ArrayList<>();
        lines.add(TITLE);
        lines.add(turn.name());
        for (int row = 0; row < Board.ROWS; row++) {
            lines.add(board.line(row));
        }
        Files.write(file, lines);
    }

    /** Returns null if the file is missing or damaged. */
    public static Snapshot read(Path file) throws IOException {
        if (!Files.exists(file)) {
            return null;
        }
        List<String> lines = Files.readAllLines(file);
        if (lines.size() != 6 || !lines.get(0).equals(TITLE)) {
            return null;
        }
        Turn turn;
        try {
            turn = Turn.valueOf(lines.get(1));
        } catch (IllegalArgumentException e) {
            return null;
        }
        String[] rows = new String[Board.ROWS];
        for (int row = 0; row < Board.ROWS; row++) {
            rows[row] = lines.get(row + 2).strip();
            if (rows[row].length() != Board.COLUMNS) {
                return null;
            }
        }
        Board board = new Board(rows);
        if (!board.isSound()) {
            return null;
        }
        int all = Board.ROWS * Board.COLUMNS;
        if (board.count(Pieces.EMPTY) == all) {
            return null;
        }
        if (turn == Turn.NONE && board.count(Pieces.HIDDEN) != all) {
            return null;
        }
        return new Snapshot(board, turn);
    }
}
