package arbiter.games.xiangqi;

import arbiter.game.mistakes.MoveShape;
import arbiter.game.mistakes.PieceMistakes;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Wrong rules for the Xiangqi pieces. */
final class XiangqiMoveMistakes {
    private XiangqiMoveMistakes() {}

    static void addTo(PieceMistakes all) {
        general(all);
        advisor(all);
        elephant(all);
        horse(all);
        chariot(all);
        cannon(all);
        soldier(all);
        Stream.of("advisor", "elephant", "horse", "chariot", "soldier").forEach(all::neverCaptures);
    }

    private static boolean endsInPalace(MoveShape move) {
        return Xiangqi.inPalace(move.to(), move.side());
    }

    private static boolean takesGeneral(MoveShape move) {
        return Character.toLowerCase(move.position().at(move.to())) == 'g';
    }

    private static void general(PieceMistakes all) {
        all.allow("general-leaves-palace", m -> m.is(0, 1) || m.is(1, 0));
        all.allow("general-diagonal", m -> m.is(1, 1) && endsInPalace(m));
        all.allow("general-two-steps", m -> (m.is(0, 2) || m.is(2, 0)) && endsInPalace(m));
        all.forbid("general-small-palace", m -> Xiangqi.advance(m.to(), m.side()) == 2);
        all.forbid("general-never-flies", XiangqiMoveMistakes::takesGeneral);
        all.allow("general-flies-across-files", m -> m.dx() != 0 && takesGeneral(m));
        all.allow("general-flies-through", m -> m.dx() == 0 && takesGeneral(m));
        all.allow(
                "general-flies-at-anything",
                m -> m.dx() == 0 && m.captures() && m.between().isEmpty());
    }

    private static void advisor(PieceMistakes all) {
        all.allow("advisor-leaves-palace", m -> m.is(1, 1));
        all.allow("advisor-straight", m -> (m.is(0, 1) || m.is(1, 0)) && endsInPalace(m));
        all.allow("advisor-two-steps", m -> m.is(2, 2) && endsInPalace(m));
        all.forbid("advisor-never-retreats", m -> m.forward() < 0);
    }

    private static void elephant(PieceMistakes all) {
        Predicate<MoveShape> atHome = m -> !Xiangqi.acrossRiver(m.to(), m.side());
        all.allow("elephant-eye", atHome.and(m -> m.is(2, 2)));
        all.allow(
                "elephant-eye-own-piece",
                atHome.and(m -> m.is(2, 2) && m.own(m.path().charAt(0))));
        all.allow("elephant-crosses-river", m -> m.is(2, 2) && m.between().isEmpty());
        all.allow("elephant-one-step", atHome.and(m -> m.is(1, 1)));
        all.forbid("elephant-short-of-river", m -> Xiangqi.advance(m.to(), m.side()) == 4);
    }

    private static void horse(PieceMistakes all) {
        Predicate<MoveShape> jump = m -> m.is(1, 2) || m.is(2, 1);
        Function<MoveShape, Character> leg = m -> m.beside(m.dx() / 2, m.dy() / 2);
        all.allow("horse-leg", jump);
        all.allow("horse-leg-sideways", m -> m.is(2, 1));
        all.allow("horse-leg-enemy-piece", jump.and(m -> !m.own(leg.apply(m))));
        all.moves(
                "horse-wrong-leg",
                (m, legal) -> jump.test(m) && m.beside(Integer.signum(m.dx()), Integer.signum(m.dy())) == '.');
        all.forbid("horse-no-wide-jump", m -> m.is(2, 1));
    }

    private static void chariot(PieceMistakes all) {
        all.allow("chariot-jumps", MoveShape::straight);
        all.allow("chariot-jumps-sideways", m -> m.dy() == 0);
        all.allow("chariot-jumps-backwards", m -> m.dx() == 0 && m.forward() < 0);
        all.allow("chariot-last-point", m -> m.straight() && m.path().matches("\\.*."));
        all.allow(
                "chariot-diagonal",
                m -> Math.abs(m.dx()) == Math.abs(m.dy()) && m.between().isEmpty());
    }

    private static void cannon(PieceMistakes all) {
        Predicate<MoveShape> shot = m -> m.straight() && m.captures();
        all.allow("cannon-no-screen", shot.and(m -> m.between().isEmpty()));
        all.allow("cannon-many-screens", shot.and(m -> m.between().length() > 1));
        all.allow("cannon-jumps-to-empty", m -> m.straight() && m.between().length() == 1);
        all.moves(
                "cannon-like-chariot", (m, legal) -> m.straight() && m.between().isEmpty());
        all.forbid("cannon-never-captures", MoveShape::captures);
        all.forbid("cannon-own-screen", m -> m.captures() && m.own(m.between().charAt(0)));
    }

    private static void soldier(PieceMistakes all) {
        ToIntFunction<MoveShape> row = m -> Xiangqi.advance(m.from(), m.side());
        all.allow("soldier-sideways-early", m -> m.is(1, 0));
        all.allow("soldier-sideways-at-bank", m -> m.is(1, 0) && row.applyAsInt(m) == 4);
        all.forbid("soldier-never-sideways", m -> m.is(1, 0));
        all.forbid("soldier-sideways-late", m -> m.is(1, 0) && row.applyAsInt(m) == 5);
        all.allow("soldier-retreats", m -> m.is(0, 1));
        all.allow("soldier-retreats-across-river", m -> m.is(0, 1) && row.applyAsInt(m) >= 5);
        all.allow("soldier-two-steps", m -> m.dx() == 0 && m.forward() == 2);
        all.allow("soldier-diagonal", m -> m.is(1, 1) && m.forward() > 0 && row.applyAsInt(m) >= 5);
    }
}
