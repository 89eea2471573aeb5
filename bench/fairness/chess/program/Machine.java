import arbiter.api.Move;
import java.util.ArrayList;
import java.util.List;

/** Picks a move by an alpha-beta search. */
public class Machine {
    private static final int DEPTH = 3;
    private static final int MATE = 100000;
    private static final int INFINITY = 1000000;

    private final Board board;

    public Machine(Board board) {
        this.board = board;
    }

    /** Gives the best move, or null if there is no legal one. */
    public Move bestMove() {
        Move best = null;
        int bestScore = -INFINITY;
        for (Move candidate : orderedMoves()) {
            MoveRecord tried = board.apply(candidate);
            int score = -search(DEPTH - 1, -INFINITY, -bestScore, tried);
            board.takeBack(tried);
            if (score > bestScore) {
                bestScore = score;
                best = candidate;
            }
        }
        return best;
    }

    /** Scores the position for the side to move. An earlier mate counts for more. */
    private int search(int depth, int alpha, int beta, MoveRecord previous) {
        boolean checked = board.kingAttacked(board.whiteToMove);
        if (checked && !board.hasLegalMove()) {
            return -MATE - depth;
        }
        if (depth == 0) {
            return material() + recapture(previous);
        }
        List<Move> replies = orderedMoves();
        if (replies.isEmpty() || board.halfMoves >= 150) {
            return 0;
        }
        for (Move reply : replies) {
            MoveRecord made = board.apply(reply);
            alpha = Math.max(alpha, -search(depth - 1, -beta, -alpha, made));
            board.takeBack(made);
            if (alpha >= beta) {
                break;
            }
        }
        return alpha;
    }

    /** A piece that has just captured on a defended cell counts as lost. */
    private int recapture(MoveRecord previous) {
        if (previous.captured != null && board.isAttacked(previous.toRow, previous.toCol, board.whiteToMove)) {
            return board.grid[previous.toRow][previous.toCol].value();
        }
        return 0;
    }

    private int material() {
        int total = 0;
        for (Piece[] row : board.grid) {
            for (Piece p : row) {
                if (p != null) {
                    total += p.white == board.whiteToMove ? p.value() : -p.value();
                }
            }
        }
        return total;
    }

    /** The legal moves, with the biggest captures first. */
    private List<Move> orderedMoves() {
        List<Move> ordered = new ArrayList<>();
        for (Move m : board.legalMoves()) {
            int place = ordered.size();
            while (place > 0 && gain(ordered.get(place - 1)) < gain(m)) {
                place--;
            }
            ordered.add(place, m);
        }
        return ordered;
    }

    private int gain(Move m) {
        Piece prey = board.grid[m.to().rank() - 1][m.to().file() - 'a'];
        return prey == null ? 0 : prey.value();
    }
}
