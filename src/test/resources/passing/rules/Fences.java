import arbiter.api.Move;
import arbiter.api.Status;
import arbiter.game.Board;
import arbiter.game.LegalMove;
import arbiter.game.Position;
import arbiter.game.Rule;
import arbiter.game.Rules;
import arbiter.game.Side;
import java.util.ArrayList;
import java.util.List;

/** A small game with a pass and a house rule. */
public class Fences implements Rules {
    private static final Board BOARD = Board.squares(4, 4);
    private static final Rule PLACE = Rule.of("place", "placing", 2, "A move puts a disc on an empty square.");
    private static final Rule APART = Rule.of("apart", "placing", 1, "No disc goes <beside> an *enemy* on a file or rank.");
    private static final Rule PASS = Rule.of("passing", "A side that cannot place a disc passes.");
    private static final Rule MOST = Rule.of("most", "ending", 1, "When neither can, more discs win, and equal counts draw.");
    private static final Rule CORNER = Rule.house("closed-corner", "No disc goes on a1.");

    @Override
    public List<Rule> rules() {
        return List.of(PLACE, APART, PASS, MOST, CORNER);
    }

    @Override
    public boolean hasPass() {
        return true;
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
        List<LegalMove> moves = placements(position, position.turn());
        return moves.isEmpty() && PASS.on(position) ? List.of(new LegalMove(Move.PASS)) : moves;
    }

    private static List<LegalMove> placements(Position position, Side side) {
        List<LegalMove> moves = new ArrayList<>();
        for (int cell = 0; cell < BOARD.size(); cell++) {
            boolean free = PLACE.on(position) && position.isEmpty(cell) && !(CORNER.on(position) && cell == BOARD.cell("a1"));
            for (int[] step : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                int next = BOARD.step(cell, step[0], step[1]);
                free &= !APART.on(position) || next == Board.OFF || position.at(next) != disc(side.other());
            }
            if (free) {
                moves.add(new LegalMove(Move.place(BOARD.square(cell))));
            }
        }
        return moves;
    }

    @Override
    public Position after(Position position, Move move) {
        Position next = position.with(position.turn().other());
        return move.equals(Move.PASS) ? next : next.with(move.to(), disc(position.turn()));
    }

    @Override
    public Status status(Position position) {
        if (!MOST.on(position) || !placements(position, Side.FIRST).isEmpty() || !placements(position, Side.SECOND).isEmpty()) {
            return pieces().toMove(position.turn());
        }
        int lead = position.count('b') - position.count('w');
        return lead == 0 ? Status.DRAW : pieces().win(lead > 0 ? Side.FIRST : Side.SECOND);
    }

    private static char disc(Side side) {
        return side == Side.FIRST ? 'b' : 'w';
    }
}
