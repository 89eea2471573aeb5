package arbiter.games.xiangqi;

import arbiter.game.mistakes.HouseRule;
import arbiter.game.mistakes.MoveShape;
import java.util.List;
import java.util.function.Predicate;

/** The changes that a rubric can make to Xiangqi. */
final class XiangqiHouseRules {
    private XiangqiHouseRules() {}

    static List<HouseRule> all() {
        Predicate<MoveShape> inPalace = m -> Xiangqi.inPalace(m.to(), m.side());
        return List.of(
                HouseRule.allowing("general-steps-diagonally", "general", inPalace.and(m -> m.is(1, 1))),
                HouseRule.forbidding("no-flying-general", "general", m -> Math.abs(m.dy()) > 1)
                        .outdating("flying-.*|facing.*|targets-without-flying"),
                HouseRule.allowing(
                                "advisor-leaves-palace",
                                "advisor",
                                m -> m.is(1, 1) && !Xiangqi.acrossRiver(m.to(), m.side()))
                        .outdating("advisor-palace"),
                HouseRule.allowing("advisor-steps-straight", "advisor", inPalace.and(m -> m.is(0, 1) || m.is(1, 0))),
                HouseRule.allowing(
                                "elephant-crosses-river",
                                "elephant",
                                m -> m.is(2, 2) && m.between().isEmpty())
                        .outdating("elephant-river"),
                HouseRule.allowing("elephant-unblocked", "elephant", m -> m.fits('e'))
                        .outdating("elephant-eye"),
                HouseRule.allowing(
                        "elephant-one-step", "elephant", m -> m.is(1, 1) && !Xiangqi.acrossRiver(m.to(), m.side())),
                HouseRule.allowing("horse-unblocked", "horse", m -> m.is(1, 2) || m.is(2, 1))
                        .outdating("horse-leg"),
                HouseRule.forbidding("horse-never-retreats", "horse", m -> m.forward() < 0),
                HouseRule.forbidding("chariot-range-four", "chariot", m -> Math.abs(m.dx() + m.dy()) > 4),
                HouseRule.allowing("chariot-steps-diagonally", "chariot", m -> m.is(1, 1)),
                HouseRule.allowing(
                                "cannon-jumps-to-move",
                                "cannon",
                                m -> m.straight() && m.between().length() == 1)
                        .outdating("cannon-blocked"),
                HouseRule.forbidding(
                        "cannon-enemy-screen",
                        "cannon",
                        m -> m.between().chars().anyMatch(screen -> m.own((char) screen))),
                HouseRule.allowing("soldier-sideways-early", "soldier", m -> m.is(1, 0))
                        .outdating("soldier-(sideways|not-early)"),
                HouseRule.allowing(
                                "soldier-retreats", "soldier", m -> m.is(0, 1) && Xiangqi.acrossRiver(m.to(), m.side()))
                        .outdating("soldier-never-back"),
                HouseRule.allowing(
                        "soldier-double-step",
                        "soldier",
                        m -> m.dx() == 0
                                && m.forward() == 2
                                && Xiangqi.advance(m.from(), m.side()) == 3
                                && m.between().isEmpty()
                                && !m.captures()));
    }
}
