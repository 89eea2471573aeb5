import arbiter.api.BoardError;
import arbiter.api.InvalidBoardException;

/** Reads and writes board files. */
public class BoardFile {
    Board board = new Board();
    int side;

    public void read(String text) throws InvalidBoardException {
        String[] lines = text.stripTrailing().split("\r?\n");
        String last = lines[lines.length - 1];
        boolean named = last.equals("black") || last.equals("white");
        int height = named || lines.length > 8 ? lines.length - 1 : lines.length;
        if (height != 8) {
            throw new InvalidBoardException(BoardError.INVALID_DIMENSION, 0);
        }
        for (int at = 0; at < 8; at++) {
            if (lines[at].length() != 8) {
                throw new InvalidBoardException(BoardError.INVALID_DIMENSION, at + 1);
            }
            for (int pos = 0; pos < 8; pos++) {
                board.cells[7 - at][pos] = readDisc(lines[at].charAt(pos), at + 1);
            }
        }
        if (!named) {
            throw new InvalidBoardException(BoardError.INVALID_HEADER, 9);
        }
        side = last.equals("white") ? Board.WHITE : Board.BLACK;
    }

    private int readDisc(char letter, int line) throws InvalidBoardException {
        if (letter == 'b') {
            return Board.BLACK;
        } else if (letter == 'w') {
            return Board.WHITE;
        } else if (letter == '.') {
            return Board.EMPTY;
        }
        throw new InvalidBoardException(BoardError.UNKNOWN_PIECE, line);
    }

    public static String write(Board position, int toMove) {
        StringBuilder out = new StringBuilder();
        for (int rank = 7; rank >= 0; rank--) {
            for (int file = 0; file < 8; file++) {
                out.append(Board.letter(position.cells[rank][file]));
            }
            out.append("\n");
        }
        out.append(toMove == Board.BLACK ? "black\n" : "white\n");
        return out.toString();
    }
}
