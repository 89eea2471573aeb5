package arbiter.games.xiangqi;

import arbiter.game.Rule;
import java.util.List;

/** The named rules of Xiangqi. */
final class XiangqiRules {
    static final Rule GENERAL_STEP = Rule.of("general-step", "general", 3, "The general moves one point along a line.");
    static final Rule GENERAL_PALACE = Rule.of("general-palace", "general", 2, "The general stays inside its palace.");
    static final Rule ADVISOR_STEP = Rule.of("advisor-step", "advisor", 3, "The advisor moves one point diagonally.");
    static final Rule ADVISOR_PALACE = Rule.of("advisor-palace", "advisor", 2, "The advisor stays inside its palace.");
    static final Rule ELEPHANT_MOVE =
            Rule.of("elephant-move", "elephant", 3, "The elephant moves exactly two points diagonally.");
    static final Rule ELEPHANT_EYE =
            Rule.of("elephant-eye", "elephant", 2, "Any piece on the middle point (its eye) blocks the elephant.");
    static final Rule ELEPHANT_RIVER =
            Rule.of("elephant-river", "elephant", 2, "The elephant never crosses the river.");
    static final Rule HORSE_MOVE =
            Rule.of("horse-move", "horse", 3, "The horse moves one point along a line, then one diagonally outwards.");
    static final Rule HORSE_LEG =
            Rule.of("horse-leg", "horse", 2, "Any piece on the first point of its move (its leg) blocks the horse.");
    static final Rule CHARIOT_MOVE =
            Rule.of("chariot-move", "chariot", 3, "The chariot moves any distance along a line.");
    static final Rule CHARIOT_BLOCKED = Rule.of("chariot-blocked", "chariot", 2, "The chariot cannot pass a piece.");
    static final Rule CANNON_MOVE =
            Rule.of("cannon-move", "cannon", 3, "The cannon moves any distance along a line, onto an empty point.");
    static final Rule CANNON_BLOCKED =
            Rule.of("cannon-blocked", "cannon", 1, "The cannon cannot pass a piece unless it captures.");
    static final Rule CANNON_SHOT =
            Rule.of("cannon-shot", "cannon", 2, "The cannon captures by jumping a piece of either side (its screen).");
    static final Rule CANNON_ONE_SCREEN = Rule.of(
            "cannon-one-screen", "cannon", 2, "The cannon cannot capture with no screen, or over more than one.");
    static final Rule SOLDIER_STEP = Rule.of("soldier-step", "soldier", 3, "The soldier moves one point forwards.");
    static final Rule SOLDIER_SIDEWAYS = Rule.of(
            "soldier-sideways", "soldier", 2, "Once across the river, the soldier may also move one point sideways.");
    static final Rule SOLDIER_NOT_EARLY = Rule.of(
            "soldier-not-early", "soldier", 1, "The soldier cannot move sideways before it has crossed the river.");
    static final Rule SOLDIER_NEVER_BACK =
            Rule.of("soldier-never-back", "soldier", 1, "The soldier never moves backwards.");
    static final Rule FLYING_GENERAL = Rule.of(
            "flying-general",
            "general",
            1,
            "A general may capture the other general from afar, if both stand on one file (the flying general).");
    static final Rule FLYING_BLOCKED =
            Rule.of("flying-blocked", "general", 1, "Any piece between the generals stops the flying general.");
    static final Rule NO_CHECK_RULE = Rule.of(
            "no-check-rule",
            "ending",
            1,
            "There is no rule about check: a move may leave your general attacked, or facing the other.");
    static final Rule GENERAL_TAKEN =
            Rule.of("general-taken", "ending", 4, "The side that captures the other general wins.");
    static final Rule SELF_CHECK = Rule.of(
            "self-check", "check", 4, "A move that would leave your general attacked is refused with LEAVES_CHECK.");
    static final Rule FACING = Rule.of(
            "facing",
            "check",
            2,
            "A move that would leave the generals on one file, with nothing between them, is refused with LEAVES_CHECK.");
    static final Rule CHECKMATE =
            Rule.of("checkmate", "ending", 6, "A side that is in check and has no legal move loses.");
    static final Rule STALEMATE =
            Rule.of("stalemate", "ending", 2, "A side that has no legal move loses even if it is not in check.");

    static final List<Rule> OF_PIECES = List.of(
            GENERAL_STEP,
            GENERAL_PALACE,
            ADVISOR_STEP,
            ADVISOR_PALACE,
            ELEPHANT_MOVE,
            ELEPHANT_EYE,
            ELEPHANT_RIVER,
            HORSE_MOVE,
            HORSE_LEG,
            CHARIOT_MOVE,
            CHARIOT_BLOCKED,
            CANNON_MOVE,
            CANNON_BLOCKED,
            CANNON_SHOT,
            CANNON_ONE_SCREEN,
            SOLDIER_STEP,
            SOLDIER_SIDEWAYS,
            SOLDIER_NOT_EARLY,
            SOLDIER_NEVER_BACK);
    static final List<Rule> OF_THE_COURSE = List.of(FLYING_GENERAL, FLYING_BLOCKED, NO_CHECK_RULE, GENERAL_TAKEN);
    static final List<Rule> OF_THE_STANDARD_GAME = List.of(SELF_CHECK, FACING, CHECKMATE, STALEMATE);

    private XiangqiRules() {}
}
