import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.api.Status;
import arbiter.game.Board;
import arbiter.game.LegalMove;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.Side;
import java.util.List;

/** Discs fall to the lowest empty square of a file, and four in a row win. */
public class ConnectFour implements Rules {
    private static final Board BOARD = Board.squares(7, 6);
    private static final int[][] LINES = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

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
                .filter(square -> position.at(square) == Position.EMPTY)
                .filter(square -> square.rank() == 1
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
                if (length >= 4) {
                    return pieces().win(pieces().owner(position.at(start)));
                }
            }
        }
        return position.count(Position.EMPTY) == 0 ? Status.DRAW : pieces().toMove(position.turn());
    }
}
