import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.api.Status;
import arbiter.game.Board;
import arbiter.game.LegalMove;
import arbiter.game.Position;
import arbiter.game.Rule;
import arbiter.game.Rules;
import arbiter.game.Side;
import java.util.List;

/** Discs fall to the lowest empty square of a file, and four in a row win. */
public class ConnectFour implements Rules {
    private static final Board BOARD = Board.squares(7, 6);
    private static final int[][] LINES = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    private static final Rule PLACE =
            Rule.of("place", "disc", 2, "A move puts a disc of the mover's colour on an empty square.");
    private static final Rule FALL =
            Rule.of("fall", "disc", 1, "A disc goes only on the lowest empty square of a file.");
    private static final Rule ROW = Rule.of("row", "ending", 3, "Four in a row along a file, rank or diagonal win.");
    private static final Rule FULL = Rule.of("full", "ending", 1, "A full board without such a row is a draw.");

    @Override
    public List<Rule> rules() {
        return List.of(PLACE, FALL, ROW, FULL);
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
        return BOARD.squares().stream()
                .filter(square -> PLACE.on(position) && position.at(square) == Position.EMPTY)
                .filter(square -> !FALL.on(position)
                        || square.rank() == 1
                        || position.at(new Square(square.file(), square.rank() - 1)) != Position.EMPTY)
                .map(square -> new LegalMove(Move.place(square)))
                .toList();
    }

    @Override
    public Position after(Position position, Move move) {
        return position.with(move.to(), position.turn() == Side.FIRST ? 'b' : 'w')
                .with(position.turn().other());
    }

    @Override
    public Status status(Position position) {
        for (int start = 0; start < BOARD.size(); start++) {
            for (int[] line : LINES) {
                int length = 0;
                int cell = start;
                while (cell != Board.OFF && !position.isEmpty(cell) && position.at(cell) == position.at(start)) {
                    length++;
                    cell = BOARD.step(cell, line[0], line[1]);
                }
                if (ROW.on(position) && length >= 4) {
                    return pieces().win(pieces().owner(position.at(start)));
                }
            }
        }
        boolean full = position.count(Position.EMPTY) == 0;
        return FULL.on(position) && full ? Status.DRAW : pieces().toMove(position.turn());
    }
}
