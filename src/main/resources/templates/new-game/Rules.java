import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.api.Status;
import arbiter.game.Board;
import arbiter.game.LegalMove;
import arbiter.game.Position;
import arbiter.game.Rule;
import arbiter.game.Rules;
import arbiter.game.Side;
import java.util.ArrayList;
import java.util.List;

/** Three in a row. Put Arbiter's jar on your editor's class path, and change this into your game. */
public class {{class}} implements Rules {
    private static final Board BOARD = Board.squares(3, 3);
    private static final int[][] LINES = { {1, 0}, {0, 1}, {1, 1}, {1, -1} };
    private static final int TO_WIN = 3;

    // Each sentence goes into the handout, and gets cases and a price. Ask on(position) where the code applies it.
    private static final Rule PLACE = Rule.of("placing", "A move puts a disc of the mover's colour on any empty square.");
    // Rules with one topic share a requirement, by their weights.
    private static final Rule ROW = Rule.of("row", "ending", 3, TO_WIN + " discs in a row along a file, rank or diagonal win.");
    private static final Rule FULL = Rule.of("full", "ending", 1, "A full board without such a row is a draw.");

    /** Each rule comes after those that it builds on. */
    @Override
    public List<Rule> rules() {
        return List.of(PLACE, ROW, FULL);
    }

    @Override
    public Board board() {
        return BOARD;
    }

    @Override
    public Position opening() {
        return Position.empty(BOARD, Side.FIRST);
    }

    @Override
    public List<LegalMove> moves(Position position) {
        List<LegalMove> moves = new ArrayList<>();
        for (Square square : BOARD.squares()) {
            if (PLACE.on(position) && position.at(square) == Position.EMPTY) {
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
            if (ROW.on(position) && hasRow(position, disc(side))) {
                return pieces().win(side);
            }
        }
        boolean full = position.count(Position.EMPTY) == 0;
        return FULL.on(position) && full ? Status.DRAW : pieces().toMove(position.turn());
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
