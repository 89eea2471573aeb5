import arbiter.api.Move;
import arbiter.api.Square;
import java.util.ArrayList;
import java.util.List;

/** A position and the rules for moving in it. */
public class Board {
    Piece[][] grid = new Piece[8][8];
    boolean whiteToMove = true;
    /** The castling rights in the order K, Q, k, q. */
    boolean[] rights = new boolean[4];
    /** The cell that a pawn has just passed, or -1. */
    int passedRow = -1;
    int passedCol = -1;
    int halfMoves = 0;
    int moveNumber = 1;

    public void setUp() {
        String whiteRow = "RNBQKBNR";
        String blackRow = "rnbqkbnr";
        for (int col = 0; col < 8; col++) {
            grid[0][col] = Piece.create(whiteRow.charAt(col));
            grid[1][col] = new Pawn(true);
            grid[6][col] = new Pawn(false);
            grid[7][col] = Piece.create(blackRow.charAt(col));
        }
        rights = new boolean[] {true, true, true, true};
    }

    public static Square square(int row, int col) {
        return new Square((char) ('a' + col), row + 1);
    }

    public boolean isAttacked(int row, int col, boolean byWhite) {
        for (int ar = 0; ar < 8; ar++) {
            for (int ac = 0; ac < 8; ac++) {
                Piece enemy = grid[ar][ac];
                if (enemy != null && enemy.white == byWhite && enemy.attacks(grid, ar, ac, row, col)) {
                    return true;
                }
            }
        }
        return false;
    }

    public boolean kingAttacked(boolean white) {
        for (int r = 0; r < 8; r++) {
            for (int c = 0; c < 8; c++) {
                if (grid[r][c] instanceof King && grid[r][c].white == white) {
                    return isAttacked(r, c, !white);
                }
            }
        }
        return false;
    }

    public boolean isCastling(int r1, int c1, int r2, int c2) {
        int home = whiteToMove ? 0 : 7;
        return grid[r1][c1] instanceof King && r1 == home && r2 == home && c1 == 4 && Math.abs(c2 - c1) == 2;
    }

    private boolean canCastle(int row, boolean kingSide) {
        if (!rights[(whiteToMove ? 0 : 2) + (kingSide ? 0 : 1)]) {
            return false;
        }
        Piece corner = grid[row][kingSide ? 7 : 0];
        if (!(corner instanceof Rook) || corner.white != whiteToMove) {
            return false;
        }
        int first = kingSide ? 5 : 1;
        int last = kingSide ? 6 : 3;
        for (int c = first; c <= last; c++) {
            if (grid[row][c] != null) {
                return false;
            }
        }
        if (isAttacked(row, 4, !whiteToMove)) {
            return false;
        }
        return !isAttacked(row, kingSide ? 5 : 3, !whiteToMove);
    }

    public boolean isEnPassant(int r1, int c1, int r2, int c2) {
        if (r2 != passedRow || c2 != passedCol || grid[r2][c2] != null) {
            return false;
        }
        Piece taker = grid[r1][c1];
        Piece victim = grid[r1][c2];
        if (!(taker instanceof Pawn) || !(victim instanceof Pawn) || victim.white == taker.white) {
            return false;
        }
        return taker.attacks(grid, r1, c1, r2, c2);
    }

    public boolean fitsPattern(int r1, int c1, int r2, int c2) {
        if (isCastling(r1, c1, r2, c2)) {
            return canCastle(r1, c2 > c1);
        }
        return grid[r1][c1].canMove(grid, r1, c1, r2, c2) || isEnPassant(r1, c1, r2, c2);
    }

    public boolean promotes(int r1, int c1, int r2) {
        return grid[r1][c1] instanceof Pawn pawn && r2 == pawn.lastRow();
    }

    public boolean leavesCheck(int r1, int c1, int r2, int c2) {
        boolean mover = whiteToMove;
        MoveRecord trial = apply(r1, c1, r2, c2, 'q');
        boolean attacked = kingAttacked(mover);
        takeBack(trial);
        return attacked;
    }

    public boolean ownPiece(int row, int col) {
        return grid[row][col] != null && grid[row][col].white == whiteToMove;
    }

    public boolean isLegal(int r1, int c1, int r2, int c2) {
        return ownPiece(r1, c1) && !ownPiece(r2, c2) && fitsPattern(r1, c1, r2, c2) && !leavesCheck(r1, c1, r2, c2);
    }

    public boolean hasLegalMove() {
        for (int from = 0; from < 64; from++) {
            if (!ownPiece(from / 8, from % 8)) {
                continue;
            }
            for (int to = 0; to < 64; to++) {
                if (isLegal(from / 8, from % 8, to / 8, to % 8)) {
                    return true;
                }
            }
        }
        return false;
    }

    public List<Move> legalMoves() {
        List<Move> moves = new ArrayList<>();
        for (int r1 = 0; r1 < 8; r1++) {
            for (int c1 = 0; c1 < 8; c1++) {
                if (ownPiece(r1, c1)) {
                    addMoves(r1, c1, moves);
                }
            }
        }
        return moves;
    }

    private void addMoves(int r1, int c1, List<Move> moves) {
        for (int r2 = 0; r2 < 8; r2++) {
            for (int c2 = 0; c2 < 8; c2++) {
                if (isLegal(r1, c1, r2, c2)) {
                    String choices = promotes(r1, c1, r2) ? "qrbn" : ".";
                    for (char choice : choices.toCharArray()) {
                        moves.add(new Move(square(r1, c1), square(r2, c2), choice));
                    }
                }
            }
        }
    }

    public MoveRecord apply(Move m) {
        return apply(m.from().rank() - 1, m.from().file() - 'a', m.to().rank() - 1, m.to().file() - 'a', m.promotion());
    }

    /** Carries out a move without checking it. */
    public MoveRecord apply(int r1, int c1, int r2, int c2, char promotion) {
        Piece piece = grid[r1][c1];
        MoveRecord rec = new MoveRecord();
        rec.fromRow = r1;
        rec.fromCol = c1;
        rec.toRow = r2;
        rec.toCol = c2;
        rec.moved = piece;
        rec.rights = rights.clone();
        rec.passedRow = passedRow;
        rec.passedCol = passedCol;
        rec.halfMoves = halfMoves;
        rec.moveNumber = moveNumber;
        rec.castled = isCastling(r1, c1, r2, c2);
        rec.capturedRow = isEnPassant(r1, c1, r2, c2) ? r1 : r2;
        rec.captured = grid[rec.capturedRow][c2];

        Piece arriving = piece;
        if (promotes(r1, c1, r2)) {
            arriving = Piece.create(piece.white ? Character.toUpperCase(promotion) : promotion);
        }
        grid[rec.capturedRow][c2] = null;
        grid[r1][c1] = null;
        grid[r2][c2] = arriving;
        if (rec.castled) {
            int rookFrom = c2 > c1 ? 7 : 0;
            int rookTo = c2 > c1 ? 5 : 3;
            grid[r1][rookTo] = grid[r1][rookFrom];
            grid[r1][rookFrom] = null;
        }

        if (piece instanceof King) {
            rights[piece.white ? 0 : 2] = false;
            rights[piece.white ? 1 : 3] = false;
        }
        loseCornerRight(r1, c1);
        loseCornerRight(r2, c2);

        if (piece instanceof Pawn && Math.abs(r2 - r1) == 2) {
            passedRow = (r1 + r2) / 2;
            passedCol = c1;
        } else {
            passedRow = passedCol = -1;
        }
        if (piece instanceof Pawn || rec.captured != null) {
            halfMoves = 0;
        } else {
            halfMoves++;
        }
        if (!whiteToMove) {
            moveNumber++;
        }
        whiteToMove = !piece.white;
        return rec;
    }

    private void loseCornerRight(int row, int col) {
        if (row == 0 && col == 7) rights[0] = false;
        if (row == 0 && col == 0) rights[1] = false;
        if (row == 7 && col == 7) rights[2] = false;
        if (row == 7 && col == 0) rights[3] = false;
    }

    public void takeBack(MoveRecord rec) {
        grid[rec.toRow][rec.toCol] = null;
        grid[rec.capturedRow][rec.toCol] = rec.captured;
        grid[rec.fromRow][rec.fromCol] = rec.moved;
        if (rec.castled) {
            int cornerCol = rec.toCol > rec.fromCol ? 7 : 0;
            int crossedCol = rec.toCol > rec.fromCol ? 5 : 3;
            grid[rec.fromRow][cornerCol] = grid[rec.fromRow][crossedCol];
            grid[rec.fromRow][crossedCol] = null;
        }
        rights = rec.rights;
        passedRow = rec.passedRow;
        passedCol = rec.passedCol;
        halfMoves = rec.halfMoves;
        moveNumber = rec.moveNumber;
        whiteToMove = rec.moved.white;
    }

    /** Whether a pawn can really capture en passant now. */
    public boolean enPassantPossible() {
        if (passedRow < 0) {
            return false;
        }
        int row = whiteToMove ? 4 : 3;
        for (int col = 0; col < 8; col++) {
            if (isEnPassant(row, col, passedRow, passedCol) && isLegal(row, col, passedRow, passedCol)) {
                return true;
            }
        }
        return false;
    }

    public boolean tooFewPieces() {
        int knights = 0;
        int darkBishops = 0;
        int lightBishops = 0;
        for (int r = 0; r < 8; r++) {
            for (int c = 0; c < 8; c++) {
                Piece p = grid[r][c];
                if (p instanceof Pawn || p instanceof Rook || p instanceof Queen) {
                    return false;
                } else if (p instanceof Knight) {
                    knights++;
                } else if (p instanceof Bishop && (r + c) % 2 == 0) {
                    darkBishops++;
                } else if (p instanceof Bishop) {
                    lightBishops++;
                }
            }
        }
        if (knights > 0) {
            return knights == 1 && darkBishops + lightBishops == 0;
        }
        return darkBishops == 0 || lightBishops == 0;
    }
}
