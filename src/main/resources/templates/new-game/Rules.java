import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.api.Status;
import arbiter.game.Board;
import arbiter.game.LegalMove;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.Side;
import java.util.ArrayList;
import java.util.List;

/** Three in a row. Put Arbiter's jar on your editor's class path, and change this into your game. */
public class {{class}} implements Rules {
    private static final Board BOARD = Board.squares(3, 3);
    private static final int[][] LINES = { {1, 0}, {0, 1}, {1, 1}, {1, -1} };
    private static final int TO_WIN = 3;

    @Override
    public Board board() {
        return BOARD;
    }

    @Override
    public Position opening() {
        return Position.empty(BOARD, Side.FIRST);
    }

    /** Give each kind of move a label, as in {@code new LegalMove(move, "jump")}, and each gets cases of its own. */
    @Override
    public List<LegalMove> moves(Position position) {
        List<LegalMove> moves = new ArrayList<>();
        for (Square square : BOARD.squares()) {
            if (position.at(square) == Position.EMPTY) {
                moves.add(new LegalMove(Move.place(square)));
            }
        }
        return moves;
    }

    @Override
    public Position after(Position position, Move move) {
        return position.with(move.to(), disc(position.turn())).with(position.turn().other());
    }

    @Override
    public Status status(Position position) {
        for (Side side : Side.values()) {
            if (hasRow(position, disc(side))) {
                return pieces().win(side);
            }
        }
        return moves(position).isEmpty() ? Status.DRAW : pieces().toMove(position.turn());
    }

    private static char disc(Side side) {
        return side == Side.FIRST ? 'b' : 'w';
    }

    private static boolean hasRow(Position position, char disc) {
        for (int start = 0; start < BOARD.size(); start++) {
            for (int[] line : LINES) {
                int length = 0;
                for (int cell = start; cell != Board.OFF && position.at(cell) == disc; ) {
                    length++;
                    cell = BOARD.step(cell, line[0], line[1]);
                }
                if (length >= TO_WIN) {
                    return true;
                }
            }
        }
        return false;
    }
}
