import arbiter.api.IllegalMoveException;
import arbiter.api.Move;
import arbiter.api.Square;
import java.util.ArrayList;
import java.util.List;

/** Picks a move by minimax. Each call of move counts as one level. */
public class Computer {
    private static final int DEPTH = 3;
    private static final int WIN = 10000;

    private final int me;

    public Computer(int me) {
        this.me = me;
    }

    public Move choose(DraughtsGame game) {
        Move best = null;
        int bestScore = Integer.MIN_VALUE;
        for (Move candidate : legalMoves(game)) {
            int score = search(after(game, candidate), DEPTH - 1);
            if (score > bestScore) {
                bestScore = score;
                best = candidate;
            }
        }
        return best;
    }

    private int search(DraughtsGame game, int depth) {
        if (game.gameOver) {
            return game.winner == me ? WIN + depth : -WIN - depth;
        }
        if (depth == 0) {
            return game.board.count(me) - game.board.count(Piece.other(me));
        }
        boolean mine = game.turn == me;
        int value = mine ? Integer.MIN_VALUE + 1 : Integer.MAX_VALUE;
        for (Move reply : legalMoves(game)) {
            int next = search(after(game, reply), depth - 1);
            value = mine ? Math.max(value, next) : Math.min(value, next);
        }
        return value;
    }

    private DraughtsGame after(DraughtsGame game, Move move) {
        DraughtsGame trial = game.copy();
        try {
            trial.move(move);
        } catch (IllegalMoveException e) {
            throw new IllegalStateException(e);
        }
        return trial;
    }

    private List<Move> legalMoves(DraughtsGame game) {
        List<Move> moves = new ArrayList<>();
        for (int row = 0; row < 8; row++) {
            for (int col = 0; col < 8; col++) {
                if (game.board.cells[row][col] == null) {
                    continue;
                }
                Square start = new Square((char) ('a' + col), row + 1);
                for (int a = -2; a <= 2; a++) {
                    for (int b = -2; b <= 2; b++) {
                        Move tried = new Move(start, new Square((char) ('a' + col + b), row + 1 + a));
                        if (game.judge(tried) == null) {
                            moves.add(tried);
                        }
                    }
                }
            }
        }
        return moves;
    }
}
