import arbiter.api.Move;
import java.util.ArrayList;
import java.util.List;

/** The machine player: an alpha-beta search on its own copy of the board. */
public class Machine {
    private static final int DEPTH = 3;
    private static final int WIN = 100000;
    private static final int INFINITY = 1000000;

    private final Piece[][] grid = new Piece[10][];

    public Machine(Piece[][] position) {
        for (int r = 0; r < 10; r++) {
            grid[r] = position[r].clone();
        }
    }

    /** Gives the best move, or null if the side cannot move. */
    public Move choose(boolean red) {
        MoveRecord best = null;
        int bestScore = -INFINITY;
        for (MoveRecord option : allMoves(red)) {
            int result = score(option, DEPTH, bestScore, INFINITY);
            if (result > bestScore) {
                bestScore = result;
                best = option;
            }
        }
        if (best == null) {
            return null;
        }
        return new Move(XiangqiGame.square(best.fromRow, best.fromCol), XiangqiGame.square(best.toRow, best.toCol));
    }

    /** What a move is worth to the side that plays it. An earlier win is worth more. */
    private int score(MoveRecord m, int depth, int alpha, int beta) {
        if (m.taken instanceof General) {
            return WIN + depth;
        }
        int gain = m.taken == null ? 0 : m.taken.value();
        if (depth == 1) {
            return gain;
        }
        grid[m.toRow][m.toCol] = m.moved;
        grid[m.fromRow][m.fromCol] = null;
        int reply = bestReply(m, depth - 1, gain - beta, gain - alpha);
        grid[m.fromRow][m.fromCol] = m.moved;
        grid[m.toRow][m.toCol] = m.taken;
        return gain - reply;
    }

    private int bestReply(MoveRecord previous, int depth, int alpha, int beta) {
        int top = -WIN / 2;
        for (MoveRecord next : allMoves(!previous.moved.isRed())) {
            // On the last half-move only a win or a recapture counts, as any other piece may be guarded.
            boolean recapture = next.toRow == previous.toRow && next.toCol == previous.toCol;
            boolean counts = depth > 1 || recapture || next.taken instanceof General;
            top = Math.max(top, counts ? score(next, depth, Math.max(alpha, top), beta) : 0);
            if (top >= beta) {
                break;
            }
        }
        return top;
    }

    /** Lists a side's moves, captures first. */
    private List<MoveRecord> allMoves(boolean red) {
        List<MoveRecord> captures = new ArrayList<>();
        List<MoveRecord> quiet = new ArrayList<>();
        for (int start = 0; start < 90; start++) {
            int r = start / 9;
            int c = start % 9;
            Piece own = grid[r][c];
            if (own == null || own.isRed() != red) {
                continue;
            }
            for (int tr = 0; tr < 10; tr++) {
                for (int tc = 0; tc < 9; tc++) {
                    Piece victim = grid[tr][tc];
                    if (victim != null && victim.isRed() == red) {
                        continue;
                    }
                    if (own.canMoveTo(grid, r, c, tr, tc)) {
                        (victim == null ? quiet : captures).add(new MoveRecord(r, c, tr, tc, own, victim));
                    }
                }
            }
        }
        captures.addAll(quiet);
        return captures;
    }
}
