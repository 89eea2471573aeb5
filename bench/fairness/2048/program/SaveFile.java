import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A save is a title, the score, four rows of numbers and a closing line. */
public class SaveFile {
    private static final String TITLE = "2048 game";
    private static final String SCORE = "score ";
    private static final String END = "end";

    public static void write(Path file, Board board, int score) throws IOException {
        List<String> lines = new ArrayList<>();
        lines.add(TITLE);
        lines.add(SCORE + score);
        for (int row = 0; row < Board.SIZE; row++) {
            String text = "";
            for (int column = 0; column < Board.SIZE; column++) {
                text += board.get(row, column) + " ";
            }
            lines.add(text.trim());
        }
        lines.add(END);
        Files.write(file, lines);
    }

    /** Returns null if the file is missing or damaged. */
    public static Snapshot read(Path file) throws IOException {
        if (!Files.exists(file)) {
            return null;
        }
        List<String> lines = Files.readAllLines(file);
        if (lines.size() != 7) {
            return null;
        }
        if (!lines.get(0).equals(TITLE) || !lines.get(1).startsWith(SCORE) || !lines.get(6).equals(END)) {
            return null;
        }
        try {
            int score = Integer.parseInt(lines.get(1).substring(SCORE.length()));
            int[][] values = new int[Board.SIZE][Board.SIZE];
            for (int row = 0; row < Board.SIZE; row++) {
                String[] words = lines.get(row + 2).split(" ");
                if (words.length != Board.SIZE) {
                    return null;
                }
                for (int column = 0; column < Board.SIZE; column++) {
                    values[row][column] = Integer.parseInt(words[column]);
                }
            }
            Board board = new Board(values);
            if (score < 0 || !board.isSound()) {
                return null;
            }
            return new Snapshot(board, score);
        } catch (NumberFormatException e) {
            return null;
        }
    }
}
