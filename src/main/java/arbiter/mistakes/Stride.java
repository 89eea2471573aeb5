package arbiter.mistakes;

import arbiter.rules.Geometry;
import arbiter.rules.Plies;
import arbiter.rules.Position;
import arbiter.rules.Rules;
import arbiter.rules.Side;
import java.math.BigInteger;

/** A move seen as a student's rule sees it: how far, which way, and over what. */
record Stride(Rules rules, Position position, int from, int to) {
    Side side() {
        return rules.army().owner(position.at(from));
    }

    int dx() {
        return rules.geometry().x(to) - rules.geometry().x(from);
    }

    int dy() {
        return rules.geometry().y(to) - rules.geometry().y(from);
    }

    /** How far towards the opponent; negative for a retreat. */
    int forward() {
        return dy() * side().forward();
    }

    boolean is(int across, int along) {
        return Math.abs(dx()) == across && Math.abs(dy()) == along;
    }

    boolean straight() {
        return dx() == 0 || dy() == 0;
    }

    boolean captures() {
        return !position.isEmpty(to);
    }

    /** What stands at an offset from the piece. */
    char beside(int across, int along) {
        int cell = rules.geometry().step(from, across, along);
        return cell == Geometry.OFF ? Position.EMPTY : position.at(cell);
    }

    boolean own(char piece) {
        return rules.army().owns(side(), piece);
    }

    /** What stands on each cell between the two ends, on the straight line that joins them. */
    String path() {
        int parts = BigInteger.valueOf(dx()).gcd(BigInteger.valueOf(dy())).intValue();
        StringBuilder path = new StringBuilder();
        for (int i = 1; i < parts; i++) {
            int cell = rules.geometry().step(from, dx() / parts * i, dy() / parts * i);
            path.append(cell == Geometry.OFF ? "" : String.valueOf(position.at(cell)));
        }
        return path.toString();
    }

    /** The pieces in between. */
    String between() {
        return path().replace(".", "");
    }

    /** Whether a piece of this kind could make the move on an otherwise empty board. */
    boolean fits(char kind) {
        Position bare = Position.of(".".repeat(rules.geometry().size()), side());
        return reaches(bare.with(from, rules.army().letter(kind, side())));
    }

    /** Whether the true rules would allow the move in another position. */
    boolean reaches(Position other) {
        Plies plies = new Plies();
        rules.reach(other, from, plies);
        return plies.contains(Plies.of(from, to, Position.EMPTY)) || plies.contains(Plies.of(from, to, 'q'));
    }
}
