import arbiter.api.BoardError;
import arbiter.api.InvalidBoardException;

/** Reads, checks and writes board files. */
public class BoardFile {
    private static final String RIVER = "---------";

    final Piece[][] pieces = new Piece[10][9];
    final boolean redToPlay;

    public BoardFile(String text) throws InvalidBoardException {
        TextFile file = new TextFile(text);
        String lastMover = file.header.get("LAST_MOVER");
        if (!file.hasBody || !("RED".equals(lastMover) || "BLACK".equals(lastMover))) {
            throw new InvalidBoardException(BoardError.INVALID_HEADER, 0);
        }
        redToPlay = "BLACK".equals(lastMover);
        checkShape(file);
        readPieces(file);
        checkAmounts(true);
        checkAmounts(false);
    }

    private void checkShape(TextFile file) throws InvalidBoardException {
        for (int i = 0; i < file.body.size(); i++) {
            int width = file.body.get(i).length();
            int number = file.lineNumbers.get(i);
            if (width < 9) {
                throw new InvalidBoardException(BoardError.SPACE_MISSING, number);
            }
            if (width > 9) {
                throw new InvalidBoardException(BoardError.INVALID_DIMENSION, number);
            }
        }
        if (!file.body.contains(RIVER)) {
            throw new InvalidBoardException(BoardError.RIVER_MISSING, 0);
        }
        if (file.body.size() != 11 || file.body.indexOf(RIVER) != 5) {
            throw new InvalidBoardException(BoardError.INVALID_DIMENSION, 0);
        }
    }

    private void readPieces(TextFile file) throws InvalidBoardException {
        for (int row = 0; row < 10; row++) {
            int index = row < 5 ? 10 - row : 9 - row;
            for (int col = 0; col < 9; col++) {
                char mark = file.body.get(index).charAt(col);
                Piece found = Piece.fromLetter(mark);
                if (found == null && mark != '.') {
                    throw new InvalidBoardException(BoardError.UNKNOWN_PIECE, file.lineNumbers.get(index));
                }
                pieces[row][col] = found;
            }
        }
    }

    private void checkAmounts(boolean side) throws InvalidBoardException {
        boolean wrong = count('g', side) != 1 || count('s', side) > 5;
        for (char paired : "aehcn".toCharArray()) {
            if (count(paired, side) > 2) {
                wrong = true;
            }
        }
        if (wrong) {
            throw new InvalidBoardException(BoardError.INVALID_CHESS_AMOUNT, 0);
        }
    }

    private int count(char kind, boolean side) {
        int total = 0;
        for (Piece[] rank : pieces) {
            for (Piece p : rank) {
                if (p != null && p.kind() == kind && p.isRed() == side) {
                    total++;
                }
            }
        }
        return total;
    }

    public static String write(Piece[][] board, boolean redNext) {
        StringBuilder out = new StringBuilder();
        out.append("@LAST_MOVER=").append(redNext ? "BLACK" : "RED");
        out.append("\n@@\n\n");
        for (int line = 9; line >= 0; line--) {
            for (Piece cell : board[line]) {
                out.append(cell == null ? '.' : cell.letter());
            }
            out.append('\n');
            if (line == 5) {
                out.append(RIVER).append('\n');
            }
        }
        return out.toString();
    }
}
