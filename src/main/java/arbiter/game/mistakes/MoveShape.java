package arbiter.game.mistakes;

import arbiter.game.Board;
import arbiter.game.Position;
import arbiter.game.Side;
import arbiter.game.chesslike.ChessLike;
import arbiter.game.chesslike.Plies;
import java.math.BigInteger;

/** A move seen as a student's rule sees it: how far, which way, and over what. */
public record MoveShape(ChessLike rules, Position position, int from, int to) {
    public Side side() {
        return rules.pieces().owner(position.at(from));
    }

    public int dx() {
        return rules.board().x(to) - rules.board().x(from);
    }

    public int dy() {
        return rules.board().y(to) - rules.board().y(from);
    }

    /** How far towards the opponent; negative for a retreat. */
    public int forward() {
        return dy() * side().forward();
    }

    public boolean is(int across, int along) {
        return Math.abs(dx()) == across && Math.abs(dy()) == along;
    }

    public boolean straight() {
        return dx() == 0 || dy() == 0;
    }

    public boolean captures() {
        return !position.isEmpty(to);
    }

    /** What stands at an offset from the piece. */
    public char beside(int across, int along) {
        int cell = rules.board().step(from, across, along);
        return cell == Board.OFF ? Position.EMPTY : position.at(cell);
    }

    public boolean own(char piece) {
        return rules.pieces().owns(side(), piece);
    }

    /** What stands on each cell between the two ends, on the straight line that joins them. */
    public String path() {
        int parts = BigInteger.valueOf(dx()).gcd(BigInteger.valueOf(dy())).intValue();
        StringBuilder path = new StringBuilder();
        for (int i = 1; i < parts; i++) {
            int cell = rules.board().step(from, dx() / parts * i, dy() / parts * i);
            path.append(cell == Board.OFF ? "" : String.valueOf(position.at(cell)));
        }
        return path.toString();
    }

    /** The pieces in between. */
    public String between() {
        return path().replace(".", "");
    }

    /** Whether a piece of this kind could make the move on an otherwise empty board. */
    public boolean fits(char kind) {
        Position bare = Position.empty(rules.board(), side());
        return reaches(bare.with(from, rules.pieces().letter(kind, side())));
    }

    /** Whether the true rules would allow the move in another position. */
    public boolean reaches(Position other) {
        Plies plies = new Plies();
        rules.reach(other, from, plies);
        return plies.contains(Plies.of(from, to, Position.EMPTY)) || plies.contains(Plies.of(from, to, 'q'));
    }
}
