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
        for (int i = 0; i < 8; i++) {
            if (lines[i].length() != 8) {
                throw new InvalidBoardException(BoardError.INVALID_DIMENSION, i + 1);
            }
            for (int j = 0; j < 8; j++) {
                board.cells[7 - i][j] = readPiece(lines[i].charAt(j), i + 1);
            }
        }
        if (!named) {
            throw new InvalidBoardException(BoardError.INVALID_HEADER, 9);
        }
        side = last.equals("white") ? Piece.WHITE : Piece.BLACK;
    }

    private Piece readPiece(char letter, int line) throws InvalidBoardException {
        switch (letter) {
            case '.': return null;
            case 'b': return new Piece(Piece.BLACK, false);
            case 'B': return new Piece(Piece.BLACK, true);
            case 'w': return new Piece(Piece.WHITE, false);
            case 'W': return new Piece(Piece.WHITE, true);
            default: throw new InvalidBoardException(BoardError.UNKNOWN_PIECE, line);
        }
    }

    public static String write(Board position, int toMove) {
        StringBuilder out = new StringBuilder();
        for (int rank = 7; rank >= 0; rank--) {
            for (int file = 0; file < 8; file++) {
                Piece shown = position.cells[rank][file];
                out.append(shown == null ? '.' : shown.letter());
            }
            out.append("\n");
        }
        out.append(toMove == Piece.BLACK ? "black\n" : "white\n");
        return out.toString();
    }
}
