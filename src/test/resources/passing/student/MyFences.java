import arbiter.api.*;
import java.util.*;

/** Plays, but has no files. */
public class MyFences implements Game {
    private final Map<Square, Character> discs = new HashMap<>();
    private boolean black;

    public void newGame() {
        discs.clear();
        black = true;
    }

    public char pieceAt(Square square) {
        return discs.getOrDefault(square, '.');
    }

    private List<Move> placements(boolean forBlack) {
        List<Move> moves = new ArrayList<>();
        for (int i = 0; i < 16; i++) {
            Square at = new Square((char) ('a' + i % 4), 1 + i / 4);
            if (pieceAt(at) == '.' && discs.keySet().stream().noneMatch(other -> pieceAt(other) == (forBlack ? 'w' : 'b')
                    && Math.abs(other.file() - at.file()) + Math.abs(other.rank() - at.rank()) == 1)) {
                moves.add(Move.place(at));
            }
        }
        return moves;
    }

    public Status status() {
        if (!placements(true).isEmpty() || !placements(false).isEmpty()) {
            return black ? Status.BLACK_TURN : Status.WHITE_TURN;
        }
        int lead = 2 * Collections.frequency(discs.values(), 'b') - discs.size();
        return lead == 0 ? Status.DRAW : lead > 0 ? Status.BLACK_WINS : Status.WHITE_WINS;
    }

    public void move(Move move) throws IllegalMoveException {
        Square to = move.to();
        if (move.equals(Move.PASS)) {
            if (!placements(black).isEmpty() || placements(!black).isEmpty()) {
                throw new IllegalMoveException(MoveError.INVALID_MOVE_PATTERN);
            }
        } else if (placements(black).contains(move)) {
            discs.put(to, black ? 'b' : 'w');
        } else if (to.file() < 'a' || to.file() > 'd' || to.rank() < 1 || to.rank() > 4) {
            throw new IllegalMoveException(MoveError.POSITION_OUT_OF_RANGE);
        } else {
            throw new IllegalMoveException(discs.containsKey(to) ? MoveError.INVALID_TO_POSITION : MoveError.INVALID_MOVE_PATTERN);
        }
        black = !black;
    }

    public Move chooseMove() {
        return placements(black).isEmpty() ? Move.PASS : placements(black).get(0);
    }

    public void load(String boardFile) {
        throw new UnsupportedOperationException();
    }

    public String save() {
        throw new UnsupportedOperationException();
    }

    public List<SkippedMove> play(String moveFile) {
        throw new UnsupportedOperationException();
    }
}
