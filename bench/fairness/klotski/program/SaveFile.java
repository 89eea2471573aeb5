import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A saved game: a title line, the five rows, a line with the steps, and "end". */
public class SaveFile {
    private static final String TITLE = "Klotski save";

    final Board board;
    final int steps;

    public SaveFile(Board board, int steps) {
        this.board = board;
        this.steps = steps;
    }

    public void write(Path file) throws IOException {
        String text = TITLE + "\n" + board.toText() + "steps=" + steps + "\nend\n";
        Files.writeString(file, text);
    }

    /** Throws IOException if the file is missing or damaged. */
    public static SaveFile read(Path file) throws IOException {
        List<String> lines = Files.readAllLines(file);
        if (lines.size() != 8) {
            throw new IOException("The save has the wrong number of lines");
        }
        if (!lines.get(0).equals(TITLE) || !lines.get(7).equals("end")) {
            throw new IOException("This is not a Klotski save");
        }
        String rows = "";
        for (int i = 1; i <= Board.ROWS; i++) {
            if (!lines.get(i).matches("[0-4]{4}")) {
                throw new IOException("Bad row in the save");
            }
            rows += lines.get(i) + "\n";
        }
        Board position = Board.fromText(rows);
        if (!isSound(position, rows)) {
            throw new IOException("The saved position is impossible");
        }
        if (!lines.get(6).matches("steps=[0-9]{1,9}")) {
            throw new IOException("Bad step count in the save");
        }
        int count = Integer.parseInt(lines.get(6).substring(6));
        return new SaveFile(position, count);
    }

    private static boolean isSound(Board position, String rows) {
        int large = 0;
        for (Block block : position.getBlocks()) {
            if (block.kind == Block.LARGE) {
                large++;
            }
            for (int down = 0; down < block.height; down++) {
                for (int across = 0; across < block.width; across++) {
                    int row = block.top + down;
                    int column = block.left + across;
                    if (row >= Board.ROWS || column >= Board.COLUMNS || position.find(row, column) != block) {
                        return false;
                    }
                }
            }
        }
        return large == 1 && position.toText().equals(rows);
    }
}
