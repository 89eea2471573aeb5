import arbiter.api.*;
import arbiter.game.*;
import java.util.*;

/** Discs step forwards and take diagonally, and the first to reach the far rank wins. */
public class Breakthrough implements Rules {
    private static final Board BOARD = Board.squares(6, 6);

    @Override
    public Board board() { return BOARD; }

    @Override
    public Position opening() {
        Position p = Position.empty(BOARD, Side.FIRST);
        for (Square s : BOARD.squares()) {
            if (s.rank() <= 2) {
                p = p.with(s, 'b');
            }
            if (s.rank() >= 5) {
                p = p.with(s, 'w');
            }
        }
        return p;
    }

    @Override
    public List<LegalMove> moves(Position p) {
        List<LegalMove> moves = new ArrayList<>();
        char own = p.turn() == Side.FIRST ? 'b' : 'w';
        int ahead = own == 'b' ? 1 : -1;
        for (Square s : BOARD.squares()) {
            if (p.at(s) != own) {
                continue;
            }
            for (int d = -1; d <= 1; d++) {
                Square to = new Square((char) (s.file() + d), s.rank() + ahead);
                if (!BOARD.contains(to)) {
                    continue;
                }
                if (p.at(to) == Position.EMPTY) {
                    moves.add(new LegalMove(new Move(s, to)));
                }
                else if (d != 0 && p.at(to) != own) {
                    moves.add(new LegalMove(new Move(s, to), "capture"));
                }
            }
        }
        return moves;
    }

    @Override
    public Position after(Position p, Move m) {
        return p.with(m.to(), p.at(m.from())).with(m.from(), Position.EMPTY).with(p.turn().other());
    }

    @Override
    public Status status(Position p) {
        for (Square s : BOARD.squares()) {
            if (s.rank() == 6 && p.at(s) == 'b') {
                return pieces().win(Side.FIRST);
            }
            if (s.rank() == 1 && p.at(s) == 'w') {
                return pieces().win(Side.SECOND);
            }
        }
        return moves(p).isEmpty() ? pieces().win(p.turn().other()) : pieces().toMove(p.turn());
    }
}
