package arbiter.diagnosis.survey;

import arbiter.game.Board;
import arbiter.game.Position;
import arbiter.game.Side;
import arbiter.game.chesslike.ChessLike;
import arbiter.game.mistakes.MoveShape;
import arbiter.io.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Something that can be said of a move, in the game's own terms. */
record Trait(Message text, Predicate<MoveShape> holds) {
    private static Trait of(String key, Predicate<MoveShape> holds) {
        return new Trait(Message.of("trait." + key), holds);
    }

    /** The plainer come first, and are preferred. */
    static List<Trait> all(ChessLike rules, char piece) {
        List<Trait> traits = new ArrayList<>(List.of(
                of("inLine", MoveShape::straight),
                of("diagonal", m -> Math.abs(m.dx()) == Math.abs(m.dy())),
                of("usualShape", m -> m.fits(piece)),
                of("forwards", m -> m.forward() > 0),
                of("backwards", m -> m.forward() < 0),
                of("sideways", m -> m.dy() == 0),
                of("alongFile", m -> m.dx() == 0),
                of("toPiece", MoveShape::captures),
                of("toEmpty", m -> !m.captures()),
                of("towardsA", m -> m.dx() < 0),
                of("awayFromA", m -> m.dx() > 0),
                of("clearWay", m -> m.between().isEmpty()),
                of("blocked", m -> !m.between().isEmpty()),
                of("oneBetween", m -> m.between().length() == 1),
                of("manyBetween", m -> m.between().length() > 1),
                of("blockerLast", m -> m.path().matches("\\.*[^.]")),
                of("blockerFirst", m -> m.path().matches("[^.]\\.*")),
                of("besideAlongFile", m -> m.dy() != 0 && m.beside(0, Integer.signum(m.dy())) != Position.EMPTY),
                of("besideAlongRank", m -> m.dx() != 0 && m.beside(Integer.signum(m.dx()), 0) != Position.EMPTY),
                of(
                        "besideTarget",
                        m -> m.dx() != 0 && m.beside(m.dx() - Integer.signum(m.dx()), m.dy()) != Position.EMPTY)));
        for (Side side : Side.values()) {
            traits.add(new Trait(
                    Message.of("trait.colour", rules.pieces().colour(side).title()), m -> m.side() == side));
        }
        for (String zone : rules.zones(0, Side.FIRST).keySet()) {
            for (boolean inside : List.of(false, true)) {
                traits.add(of(
                        "to-" + (inside ? "" : "not-") + zone,
                        m -> Objects.equals(rules.zones(m.to(), m.side()).get(zone), inside)));
                traits.add(of(
                        "from-" + (inside ? "" : "not-") + zone,
                        m -> Objects.equals(rules.zones(m.from(), m.side()).get(zone), inside)));
            }
        }
        // On hexagons a step is not a count of files and ranks.
        if (rules.board().style() != Board.Style.HEXAGONS) {
            IntStream.range(1, 16)
                    .forEach(i ->
                            traits.add(new Trait(Message.of("trait.offset", i / 4, i % 4), m -> m.is(i / 4, i % 4))));
            IntStream.rangeClosed(1, 7)
                    .forEach(most -> traits.add(new Trait(
                            Message.of("trait.further", most),
                            m -> Math.max(Math.abs(m.dx()), Math.abs(m.dy())) > most)));
            traits.add(of("oneStep", m -> Math.abs(m.dx()) + Math.abs(m.dy()) == 1));
        }
        return traits;
    }

    boolean aboutTheBoard() {
        return text instanceof Message.Keyed keyed && keyed.key().matches("trait\\.(to-.*|block.*|.*Between)");
    }
}
