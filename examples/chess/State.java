import arbiter.api.Move;
import arbiter.api.Square;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One position, and the moves that can be made in it. */
class State {
    private static final State OPENING = Fen.opening();

    Map<Square, Character> pieces = new HashMap<>();
    boolean whiteToMove;
    String rights = "";
    List<Square> passed = new ArrayList<>();
    int clock;
    int moveNumber;

    static char coloured(char kind, boolean white) {
        return white ? Character.toUpperCase(kind) : Character.toLowerCase(kind);
    }

    boolean owned(Square square, boolean white) {
        Character piece = pieces.get(square);
        return piece != null && Character.isUpperCase(piece) == white;
    }

    Square king(boolean white) {
        for (Map.Entry<Square, Character> entry : pieces.entrySet()) {
            if (entry.getValue() == coloured('k', white)) {
                return entry.getKey();
            }
        }
        return null;
    }

    boolean attacked(Square square, boolean byWhite) {
        for (Square from : pieces.keySet()) {
            if (owned(from, byWhite) && attacks(from).contains(square)) {
                return true;
            }
        }
        return false;
    }

    private List<Square> attacks(Square from) {
        char kind = Character.toLowerCase(pieces.get(from));
        List<Square> squares = new ArrayList<>();
        if (kind == 'p') {
            int dy = owned(from, true) ? Variant.CAPTURE : -Variant.CAPTURE;
            walk(from, new int[][] {{-1, dy}, {1, dy}}, false, squares);
        }
        if (kind == 'n') {
            walk(from, Variant.KNIGHT, false, squares);
        }
        if ("rqk".indexOf(kind) >= 0) {
            walk(from, Variant.ROOK, kind != 'k', squares);
        }
        if ("bqk".indexOf(kind) >= 0) {
            walk(from, Variant.BISHOP, kind != 'k', squares);
        }
        return squares;
    }

    private void walk(Square from, int[][] steps, boolean slides, List<Square> squares) {
        for (int[] step : steps) {
            for (Square to = Variant.step(from, step[0], step[1]);
                    to != null;
                    to = Variant.step(to, step[0], step[1])) {
                squares.add(to);
                if (!slides || pieces.containsKey(to)) {
                    break;
                }
            }
        }
    }

    /** The moves of a piece, some of which may leave its king attacked. */
    List<Move> moves(Square from) {
        boolean white = owned(from, true);
        boolean pawn = pieces.get(from) == coloured('p', white);
        List<Square> squares = attacks(from);
        squares.removeIf(to -> owned(to, white) || (pawn && !owned(to, !white) && !passed.contains(to)));
        if (pawn) {
            advance(from, white, squares);
        }
        List<Move> moves = new ArrayList<>();
        for (Square to : squares) {
            for (char promotion : (pawn && ahead(to, white) == null ? "qrbn" : ".").toCharArray()) {
                moves.add(new Move(from, to, promotion));
            }
        }
        for (String castling : Variant.CASTLINGS) {
            String[] parts = castling.split(" ");
            if (rights.contains(parts[0]) && Move.parse(parts[1]).from().equals(from) && mayCastle(parts)) {
                moves.add(Move.parse(parts[1]));
            }
        }
        return moves;
    }

    static Square ahead(Square from, boolean white) {
        return Variant.step(from, 0, white ? Variant.AHEAD : -Variant.AHEAD);
    }

    private void advance(Square from, boolean white, List<Square> squares) {
        int most = pieces.get(from).equals(OPENING.pieces.get(from)) ? Variant.firstMove(from) : 1;
        Square next = from;
        for (int i = 0; i < most; i++) {
            next = ahead(next, white);
            if (next == null || pieces.containsKey(next)) {
                return;
            }
            squares.add(next);
        }
    }

    private boolean mayCastle(String[] parts) {
        Move king = Move.parse(parts[1]);
        boolean onTheWay = true;
        for (int i = 3; i < parts.length; i++) {
            Square square = Square.parse(parts[i]);
            if (pieces.containsKey(square) || (onTheWay && attacked(square, !whiteToMove))) {
                return false;
            }
            onTheWay &= !square.equals(king.to());
        }
        return !attacked(king.from(), !whiteToMove);
    }

    State after(Move move) {
        boolean white = whiteToMove;
        State next = new State();
        next.pieces = new HashMap<>(pieces);
        char piece = next.pieces.remove(move.from());
        boolean pawn = piece == coloured('p', white);
        if (move.promotion() != '.') {
            piece = coloured(move.promotion(), white);
        }
        boolean captures = next.pieces.put(move.to(), piece) != null;
        if (pawn
                && passed.contains(move.to())
                && move.from().file() != move.to().file()) {
            next.pieces.remove(ahead(passed.get(passed.size() - 1), !white));
        }
        if (pawn && Variant.CHECK_RULE && move.from().file() == move.to().file()) {
            for (Square on = ahead(move.from(), white); !on.equals(move.to()); on = ahead(on, white)) {
                next.passed.add(on);
            }
        }
        next.rights = rights;
        for (String castling : Variant.CASTLINGS) {
            String[] parts = castling.split(" ");
            Move king = Move.parse(parts[1]);
            Move rook = Move.parse(parts[2]);
            if (rights.contains(parts[0]) && move.equals(king)) {
                next.pieces.put(rook.to(), next.pieces.remove(rook.from()));
            }
            if (move.from().equals(king.from())
                    || move.from().equals(rook.from())
                    || move.to().equals(rook.from())) {
                next.rights = next.rights.replace(parts[0], "");
            }
        }
        next.whiteToMove = !white;
        next.clock = pawn || captures ? 0 : clock + 1;
        next.moveNumber = white ? moveNumber : moveNumber + 1;
        return next;
    }
}
