package arbiter.games.draughts;

import arbiter.game.Rule;
import arbiter.game.mistakes.HouseRule;
import java.util.List;

/** The named rules of draughts. */
final class DraughtsRules {
    static final Rule MAN_STEP =
            Rule.of("man-step", "man", 3, "A man steps one square diagonally forwards, onto an empty square.");
    static final Rule MAN_NEVER_BACK = Rule.of("man-never-back", "man", 2, "A man cannot step backwards.");
    static final Rule KING_STEP = Rule.of(
            "king-step", "king", 3, "A king steps one square diagonally, forwards or backwards, onto an empty square.");
    static final Rule JUMP = Rule.of(
            "jump",
            "jumps",
            4,
            "A piece captures by jumping diagonally over a neighbour, onto the square just beyond.");
    static final Rule JUMP_REMOVES =
            Rule.of("jump-removes", "jumps", 3, "The piece that was jumped is removed at once.");
    static final Rule JUMP_ENEMY = Rule.of("jump-enemy", "jumps", 2, "A jump must go over a piece of the other side.");
    static final Rule JUMP_LANDING = Rule.of("jump-landing", "jumps", 1, "A jump must land on an empty square.");
    static final Rule MAN_JUMPS_FORWARDS = Rule.of("man-jumps-forwards", "jumps", 1, "A man cannot jump backwards.");
    static final Rule KING_JUMPS_BACK = Rule.of("king-jumps-back", "jumps", 1, "A king may jump backwards too.");
    static final Rule MUST_CAPTURE = Rule.of("must-capture", "compulsory", 4, "A side that can capture must do so.");
    static final Rule ANY_CAPTURE = Rule.of("any-capture", "compulsory", 1, "Of several captures, any may be chosen.");
    static final Rule CROWNING =
            Rule.of("crowning", "crowning", 4, "A man that reaches the far rank is crowned a king.");
    static final Rule CHAIN = Rule.of(
            "chain",
            "chains",
            4,
            "If the piece that has jumped can jump again, its side is still to move. Each jump is one call of move.");
    static final Rule CHAIN_SAME_PIECE = Rule.of(
            "chain-same-piece", "chains", 2, "In such a chain the only legal move is a further jump by that piece.");
    static final Rule CROWNING_ENDS_TURN =
            Rule.of("crowning-ends-turn", "chains", 1, "Crowning ends the turn, even if the new king could jump.");
    static final Rule NO_PIECES = Rule.of("no-pieces", "ending", 6, "A side that has no piece left loses.");
    static final Rule NO_MOVE = Rule.of("no-move", "ending", 3, "A side that has pieces but no move loses.");

    static final Rule MEN_SPARE_KINGS = HouseRule.switchFor("men-spare-kings");

    static final List<Rule> ALL = List.of(
            MAN_STEP,
            MAN_NEVER_BACK,
            KING_STEP,
            JUMP,
            JUMP_REMOVES,
            JUMP_ENEMY,
            JUMP_LANDING,
            MAN_JUMPS_FORWARDS,
            KING_JUMPS_BACK,
            MUST_CAPTURE,
            ANY_CAPTURE,
            CROWNING,
            CHAIN,
            CHAIN_SAME_PIECE,
            CROWNING_ENDS_TURN,
            NO_PIECES,
            NO_MOVE);

    private DraughtsRules() {}
}
