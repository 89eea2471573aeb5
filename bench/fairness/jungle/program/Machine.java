import java.util.List;

/** The machine player: an alpha-beta search that counts captures. */
public class Machine {
    private static final int DEPTH = 3;
    private static final int WIN = 100000;
    private static final int INFINITY = 10000000;

    private Board board;

    public Machine(Board board) {
        this.board = board;
    }

    public MoveRecord findBest(Player side) {
        List<MoveRecord> choices = Rules.allMoves(board, side);
        MoveRecord best = null;
        int bestScore = -INFINITY;
        for (MoveRecord choice : choices) {
            int score = scoreMove(choice, side, DEPTH, bestScore, INFINITY);
            if (score > bestScore) {
                bestScore = score;
                best = choice;
            }
        }
        return best;
    }

    /** What a move is worth to the side that makes it. Earlier wins and captures count for more. */
    private int scoreMove(MoveRecord m, Player side, int depth, int alpha, int beta) {
        int gain = m.captured == null ? 0 : (10 + m.captured.getRank()) * (10 + depth);
        board.set(m.toRow, m.toCol, m.moved);
        board.set(m.fromRow, m.fromCol, null);
        int result = gain;
        if (Rules.findWinner(board, side.other()) == side) {
            result = WIN * depth;
        } else if (depth > 1) {
            result = gain - search(side.other(), depth - 1, gain - beta, gain - alpha);
        }
        board.set(m.fromRow, m.fromCol, m.moved);
        board.set(m.toRow, m.toCol, m.captured);
        return result;
    }

    private int search(Player side, int depth, int alpha, int beta) {
        int value = -WIN * 10;
        for (MoveRecord next : Rules.allMoves(board, side)) {
            value = Math.max(value, scoreMove(next, side, depth, alpha, beta));
            alpha = Math.max(alpha, value);
            if (alpha >= beta) {
                break;
            }
        }
        return value;
    }
}
