import arbiter.api.BoardError;
import arbiter.api.InvalidBoardException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A board file or a move file, split into its header and its body. */
class CourseFile {
    static final String RIVER = "---------";

    final Map<String, String> header = new HashMap<>();
    final List<String> body = new ArrayList<>();
    private final List<Integer> lineNumbers = new ArrayList<>();

    CourseFile(String text) {
        boolean inHeader = true;
        String[] lines = text.split("\n");
        for (int i = 0; i < lines.length; i++) {
            int hash = lines[i].indexOf('#');
            String line = (hash < 0 ? lines[i] : lines[i].substring(0, hash)).trim();
            int equals = line.indexOf('=');
            if (line.equals("@@")) {
                inHeader = false;
            } else if (inHeader && equals > 0) {
                header.put(line.substring(1, equals), line.substring(equals + 1));
            } else if (!inHeader && !line.isEmpty()) {
                body.add(line);
                lineNumbers.add(i + 1);
            }
        }
    }

    boolean redIsNext() throws InvalidBoardException {
        String lastMover = header.get("LAST_MOVER");
        if (!"RED".equals(lastMover) && !"BLACK".equals(lastMover)) {
            throw new InvalidBoardException(BoardError.INVALID_HEADER, 0);
        }
        return lastMover.equals("BLACK");
    }

    Board board() throws InvalidBoardException {
        if (body.size() != 11) {
            throw new InvalidBoardException(BoardError.INVALID_DIMENSION, 0);
        }
        if (!body.get(5).equals(RIVER)) {
            throw new InvalidBoardException(BoardError.RIVER_MISSING, lineNumbers.get(5));
        }
        List<String> rows = new ArrayList<>();
        for (int i = 0; i < body.size(); i++) {
            String line = body.get(i);
            if (line.length() < Board.COLUMNS) {
                throw new InvalidBoardException(BoardError.SPACE_MISSING, lineNumbers.get(i));
            }
            if (line.length() > Board.COLUMNS) {
                throw new InvalidBoardException(BoardError.INVALID_DIMENSION, lineNumbers.get(i));
            }
            if (i != 5) {
                rows.add(line);
            }
        }
        Board board = new Board(rows.toArray(new String[0]));
        checkAmounts(board);
        return board;
    }

    private static void checkAmounts(Board board) throws InvalidBoardException {
        int known = board.count(Board.EMPTY);
        for (char piece : "GAEHCNSgaehcns".toCharArray()) {
            char kind = Character.toUpperCase(piece);
            int most = kind == 'G' ? 1 : kind == 'S' ? 5 : 2;
            int count = board.count(piece);
            if (count > most || (kind == 'G' && count == 0)) {
                throw new InvalidBoardException(BoardError.INVALID_CHESS_AMOUNT, 0);
            }
            known += count;
        }
        if (known != Board.ROWS * Board.COLUMNS) {
            throw new InvalidBoardException(BoardError.UNKNOWN_PIECE, 0);
        }
    }
}
