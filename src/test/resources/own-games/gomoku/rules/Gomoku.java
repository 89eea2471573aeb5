import arbiter.api.*;
import arbiter.game.*;
import java.util.*;

/** Names no rules. Exactly five in a row win. */
public class Gomoku implements Rules {
    static final Board BOARD = Board.squares(9, 9);
    static final int[][] LINES = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

    public Board board() {
        return BOARD;
    }

    public Position opening() {
        return Position.empty(BOARD, Side.FIRST);
    }

    public List<LegalMove> moves(Position position) {
        List<LegalMove> moves = new ArrayList<>();
        for (int cell = 0; cell < BOARD.size(); cell++) {
            if (position.isEmpty(cell)) moves.add(new LegalMove(Move.place(BOARD.square(cell))));
        }
        return moves;
    }

    public Position after(Position position, Move move) {
        return position.with(move.to(), position.turn() == Side.FIRST ? 'b' : 'w').with(position.turn().other());
    }

    public Status status(Position position) {
        for (int start = 0; start < BOARD.size(); start++) {
            char disc = position.at(start);
            for (int[] line : LINES) {
                int before = BOARD.step(start, -line[0], -line[1]);
                if (disc == Position.EMPTY || (before != Board.OFF && position.at(before) == disc)) continue;
                int length = 0;
                for (int cell = start; cell != Board.OFF && position.at(cell) == disc; length++) {
                    cell = BOARD.step(cell, line[0], line[1]);
                }
                if (length == 5) return pieces().win(pieces().owner(disc));
            }
        }
        return position.count(Position.EMPTY) == 0 ? Status.DRAW : pieces().toMove(position.turn());
    }
}
