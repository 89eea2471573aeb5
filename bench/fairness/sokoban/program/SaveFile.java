import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A saved game: a title line, a line with the steps, the rows of the level, and "end". */
public class SaveFile {
    private static final String TITLE = "Sokoban save";

    private final Board board;
    private final int steps;

    public SaveFile(Board board, int steps) {
        this.board = board;
        this.steps = steps;
    }

    public Board getBoard() {
        return board;
    }

    public int getSteps() {
        return steps;
    }

    public void write(Path file) throws IOException {
        String text = TITLE + "\nsteps " + steps + "\n" + board.toText() + "end\n";
        Files.writeString(file, text);
    }

    /** Returns null if the file is missing or damaged. */
    public static SaveFile read(Path file) {
        List<String> lines;
        try {
            lines = Files.readAllLines(file);
        } catch (IOException e) {
            return null;
        }
        if (lines.size() < 6) {
            return null;
        }
        if (!lines.get(0).equals(TITLE) || !lines.get(lines.size() - 1).equals("end")) {
            return null;
        }
        if (!lines.get(1).matches("steps [0-9]{1,9}")) {
            return null;
        }
        int count = Integer.parseInt(lines.get(1).substring(6));
        List<String> rows = lines.subList(2, lines.size() - 1);
        if (!isSound(rows)) {
            return null;
        }
        return new SaveFile(new Board(String.join("\n", rows)), count);
    }

    private static boolean isSound(List<String> rows) {
        int length = rows.get(0).length();
        int players = 0;
        int boxCount = 0;
        int targetCount = 0;
        for (int r = 0; r < rows.size(); r++) {
            if (rows.get(r).length() != length) {
                return false;
            }
            for (int c = 0; c < length; c++) {
                char square = rows.get(r).charAt(c);
                if ("#-.$*@+".indexOf(square) < 0) {
                    return false;
                }
                boolean edge = r == 0 || c == 0 || r == rows.size() - 1 || c == length - 1;
                if (edge && square != '#') {
                    return false;
                }
                if (square == '@' || square == '+') {
                    players++;
                }
                if (square == '$' || square == '*') {
                    boxCount++;
                }
                if (square == '.' || square == '*' || square == '+') {
                    targetCount++;
                }
            }
        }
        return players == 1 && boxCount > 0 && boxCount == targetCount;
    }
}
