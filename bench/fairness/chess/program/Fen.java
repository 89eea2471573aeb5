import arbiter.api.BoardError;
import arbiter.api.InvalidBoardException;

/** Reads and writes board files. */
public class Fen {
    private static final String RIGHTS = "KQkq";

    public static Board read(String text) throws InvalidBoardException {
        String[] fields = text.trim().split("\\s+");
        Board result = new Board();
        readRanks(fields[0], result);
        readHeader(fields, result);
        checkKings(result);
        checkPawns(result);
        return result;
    }

    private static InvalidBoardException bad(BoardError error) {
        return new InvalidBoardException(error, 1);
    }

    private static void readRanks(String field, Board b) throws InvalidBoardException {
        String[] ranks = field.split("/", -1);
        if (ranks.length != 8) {
            throw bad(BoardError.INVALID_DIMENSION);
        }
        for (int line = 0; line < 8; line++) {
            int col = 0;
            int run = 0;
            for (char ch : ranks[line].toCharArray()) {
                if (ch >= '0' && ch <= '9') {
                    run = Math.min(run * 10 + (ch - '0'), 100);
                    continue;
                }
                col += run;
                run = 0;
                Piece found = Piece.create(ch);
                if (found == null) {
                    throw bad(BoardError.UNKNOWN_PIECE);
                }
                if (col < 8) {
                    b.grid[7 - line][col] = found;
                }
                col++;
            }
            if (col + run != 8) {
                throw bad(BoardError.INVALID_DIMENSION);
            }
        }
    }

    private static void readHeader(String[] fields, Board b) throws InvalidBoardException {
        if (fields.length != 6 || !fields[1].matches("[wb]")) {
            throw bad(BoardError.INVALID_HEADER);
        }
        b.whiteToMove = fields[1].equals("w");
        if (!fields[2].equals("-")) {
            for (char letter : fields[2].toCharArray()) {
                int index = RIGHTS.indexOf(letter);
                if (index < 0 || b.rights[index]) {
                    throw bad(BoardError.INVALID_HEADER);
                }
                b.rights[index] = true;
            }
        }
        if (!fields[3].equals("-")) {
            if (!fields[3].matches("[a-h][36]")) {
                throw bad(BoardError.INVALID_HEADER);
            }
            b.passedCol = fields[3].charAt(0) - 'a';
            b.passedRow = fields[3].charAt(1) - '1';
        }
        b.halfMoves = number(fields[4], 0);
        b.moveNumber = number(fields[5], 1);
    }

    private static int number(String field, int least) throws InvalidBoardException {
        if (!field.matches("[0-9]{1,9}") || Integer.parseInt(field) < least) {
            throw bad(BoardError.INVALID_HEADER);
        }
        return Integer.parseInt(field);
    }

    private static void checkKings(Board b) throws InvalidBoardException {
        int whiteKings = 0;
        int blackKings = 0;
        for (Piece[] row : b.grid) {
            for (Piece p : row) {
                if (p instanceof King && p.white) {
                    whiteKings++;
                } else if (p instanceof King) {
                    blackKings++;
                }
            }
        }
        if (whiteKings != 1 || blackKings != 1) {
            throw bad(BoardError.INVALID_CHESS_AMOUNT);
        }
    }

    private static void checkPawns(Board b) throws InvalidBoardException {
        for (int col = 0; col < 8; col++) {
            Piece top = b.grid[7][col];
            Piece bottom = b.grid[0][col];
            if ((top instanceof Pawn && top.white) || (bottom instanceof Pawn && !bottom.white)) {
                throw bad(BoardError.INVALID_PLACEMENT);
            }
        }
    }

    public static String write(Board b) {
        String side = b.whiteToMove ? "w" : "b";
        String castling = rightsText(b);
        String passed = b.passedRow < 0 ? "-" : Board.square(b.passedRow, b.passedCol).toString();
        return ranksText(b) + " " + side + " " + castling + " " + passed + " " + b.halfMoves + " " + b.moveNumber;
    }

    public static String ranksText(Board b) {
        StringBuilder out = new StringBuilder();
        for (int row = 7; row >= 0; row--) {
            int empty = 0;
            for (Piece p : b.grid[row]) {
                if (p == null) {
                    empty++;
                } else {
                    if (empty > 0) out.append(empty);
                    out.append(p.letter());
                    empty = 0;
                }
            }
            if (empty != 0) out.append(empty);
            if (row > 0) out.append('/');
        }
        return out.toString();
    }

    public static String rightsText(Board b) {
        String text = "";
        for (int i = 0; i < 4; i++) {
            if (b.rights[i]) {
                text += RIGHTS.charAt(i);
            }
        }
        return text.isEmpty() ? "-" : text;
    }
}
