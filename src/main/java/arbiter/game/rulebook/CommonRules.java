package arbiter.game.rulebook;

import arbiter.api.BoardError;
import arbiter.game.Rule;
import arbiter.game.Topic;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rules of the methods, which are the same in every game. */
public final class CommonRules {
    public static final Rule OPENING = rule("opening", Topic.SETUP, 1, "newGame() sets up the opening position.");
    public static final Rule FIRST_TURN =
            rule("first-turn", Topic.FIRST_TURN, 1, "In a new game, status() names the side that starts.");
    public static final Rule LOADS =
            rule("loads", Topic.BOARD_FILE, 3, "load() puts the pieces of a board file on the board.");
    public static final Rule LOADS_TURN =
            rule("loads-turn", Topic.BOARD_FILE, 2, "After load(), it is the turn of the side that the file says.");
    public static final Rule LOADS_ANY_LAYOUT =
            rule("loads-any-layout", Topic.BOARD_FILE, 1, "load() reads every layout that the format allows.");
    public static final Rule LOAD_REPLACES =
            rule("load-replaces", Topic.BOARD_FILE, 1, "load() replaces the game before it.");
    public static final Rule LOADS_STATE =
            rule("loads-state", Topic.BOARD_FILE, 1, "load() reads all that a board file says about earlier moves.");
    public static final Rule ON_THE_BOARD = rule(
            "on-the-board", Topic.TURN, 1, "A move with a square off the board is refused with POSITION_OUT_OF_RANGE.");
    public static final Rule OWN_PIECES = rule(
            "own-pieces",
            Topic.TURN,
            1,
            "A side moves only its own pieces; otherwise the error is INVALID_FROM_POSITION.");
    public static final Rule FREE_SQUARE = rule(
            "free-square",
            Topic.TURN,
            1,
            "A move onto a square that is already taken, and cannot be captured, is refused with INVALID_TO_POSITION.");
    public static final Rule EVERY_SQUARE = rule(
            "every-square",
            Topic.TURN,
            1,
            "Both sides may use the whole board, and go in every direction that the rules allow.");
    public static final Rule CAPTURES = rule(
            "captures",
            Topic.CAPTURE,
            2,
            "A piece that captures takes the place of the captured one, which leaves the board.");
    public static final Rule MOVES_PIECE =
            rule("moves-piece", Topic.CAPTURE, 2, "A piece that moves leaves its square and stands on the new one.");
    public static final Rule TURN_PASSES =
            rule("turn-passes", Topic.TURN, 2, "After a move it is the other side's turn.");
    public static final Rule NAMES_ERROR =
            rule("names-error", Topic.TURN, 1, "A move that is refused for any other reason is INVALID_MOVE_PATTERN.");
    public static final Rule REFUSAL_CHANGES_NOTHING =
            rule("refusal-changes-nothing", Topic.TURN, 1, "A refused move changes nothing, not even the turn.");
    public static final Rule GOES_ON = rule("goes-on", Topic.ENDING, 1, "Until a rule ends it, the game goes on.");
    public static final Rule OVER_REFUSES =
            rule("over-refuses", Topic.ENDING, 1, "Once the game is over, every move is refused.");
    public static final Rule RESTARTS = rule(
            "restarts", Topic.NEW_GAME, 1, "A second newGame() starts afresh, and keeps nothing of the game before.");
    public static final Rule BAD_SIZE =
            rule("bad-size", Topic.BAD_BOARD, 2, "A board file of the wrong height or width is refused.");
    public static final Rule BAD_LETTER =
            rule("bad-letter", Topic.BAD_BOARD, 1, "A board file with a letter that is no piece is refused.");
    public static final Rule BAD_HEADER = rule(
            "bad-header",
            Topic.BAD_BOARD,
            1,
            "A board file with a wrong header or field, such as whose turn it is, is refused.");
    public static final Rule BAD_PIECES =
            rule("bad-pieces", Topic.BAD_BOARD, 1, "A board file with pieces that the game cannot have is refused.");
    public static final Rule BAD_BOARD_CHANGES_NOTHING =
            rule("bad-board-changes-nothing", Topic.BAD_BOARD, 1, "A refused board changes nothing.");
    public static final Rule SAVES = rule("saves", Topic.SAVE, 1, "save() writes the position as a board file.");
    public static final Rule PLAYS_FILE =
            rule("plays-file", Topic.MOVE_FILE, 3, "play() makes the moves of a move file, in order.");
    public static final Rule PLAYS_ON = rule(
            "plays-on", Topic.MOVE_FILE, 1, "play() makes every kind of move, from whatever position the game is in.");
    public static final Rule SKIPS_REFUSED = rule(
            "skips-refused",
            Topic.MOVE_FILE,
            2,
            "play() skips a step that move() would refuse, returns it with its number and error, and goes on as if it were not there.");
    public static final Rule SKIPS_MALFORMED = rule(
            "skips-malformed",
            Topic.MOVE_FILE,
            1,
            "play() skips a line that is no move, as MALFORMED_STEP, and counts it as a step.");
    public static final Rule PLAYS_ANY_LAYOUT = rule(
            "plays-any-layout",
            Topic.MOVE_FILE,
            1,
            "play() reads every file that the format allows, whatever its comments, spaces and length.");
    public static final Rule LISTS_TARGETS = rule(
            "lists-targets", Topic.TARGETS, 4, "targets() gives every square that move() would accept, and no other.");
    public static final Rule NO_TARGETS = rule(
            "no-targets", Topic.TARGETS, 1, "targets() is empty for a square from which the side to move has no move.");
    public static final Rule TELLS_CHECK =
            rule("tells-check", Topic.IN_CHECK, 1, "inCheck() says whether the side to move is in check.");
    public static final Rule UNDOES =
            rule("undoes", Topic.UNDO, 4, "undo() takes back the last move, with all that it changed.");
    public static final Rule UNDO_REPEATS = rule("undo-repeats", Topic.UNDO, 2, "undo() can be repeated.");
    public static final Rule UNDO_AFTER_END =
            rule("undo-after-end", Topic.UNDO, 1, "undo() also takes back the move that ended the game.");
    public static final Rule NOTHING_TO_UNDO =
            rule("nothing-to-undo", Topic.UNDO, 1, "undo() returns false when there is nothing to take back.");
    public static final Rule CHOOSES_LEGALLY =
            rule("chooses-legally", Topic.MACHINE, 1, "chooseMove() gives a legal move, without playing it.");
    public static final Rule GREEDY =
            rule("greedy", Topic.GREEDY, 1, "The machine takes what is free, and wins in one move.");
    public static final Rule SEARCH =
            rule("search", Topic.SEARCH, 1, "The machine sees a threat, and a win in two moves.");

    /** Those that decide which moves there are, and what they do. */
    public static final List<Rule> OF_MOVES =
            List.of(ON_THE_BOARD, OWN_PIECES, FREE_SQUARE, EVERY_SQUARE, MOVES_PIECE, CAPTURES, TURN_PASSES);

    /** Those that a game's own rules build on. */
    static final List<Rule> BEFORE = List.of(
            OPENING,
            FIRST_TURN,
            LOADS,
            LOADS_ANY_LAYOUT,
            LOADS_STATE,
            ON_THE_BOARD,
            OWN_PIECES,
            FREE_SQUARE,
            EVERY_SQUARE,
            MOVES_PIECE,
            CAPTURES);

    /** Those that build on a game's own rules. */
    static final List<Rule> AFTER = List.of(
            TURN_PASSES,
            NAMES_ERROR,
            REFUSAL_CHANGES_NOTHING,
            GOES_ON,
            OVER_REFUSES,
            LOADS_TURN,
            LOAD_REPLACES,
            RESTARTS,
            BAD_SIZE,
            BAD_LETTER,
            BAD_HEADER,
            BAD_PIECES,
            BAD_BOARD_CHANGES_NOTHING,
            SAVES,
            PLAYS_FILE,
            PLAYS_ON,
            SKIPS_REFUSED,
            SKIPS_MALFORMED,
            PLAYS_ANY_LAYOUT,
            LISTS_TARGETS,
            NO_TARGETS,
            TELLS_CHECK,
            UNDOES,
            UNDO_REPEATS,
            UNDO_AFTER_END,
            NOTHING_TO_UNDO,
            CHOOSES_LEGALLY,
            GREEDY,
            SEARCH);

    private static final Set<Rule> ALL =
            Stream.concat(BEFORE.stream(), AFTER.stream()).collect(Collectors.toSet());

    private CommonRules() {}

    private static Rule rule(String id, Topic topic, double weight, String sentence) {
        return new Rule(id, topic, sentence, weight, false);
    }

    public static boolean contains(Rule rule) {
        return ALL.contains(rule);
    }

    public static Rule refusing(Enum<?> error) {
        if (error == BoardError.UNKNOWN_PIECE) {
            return BAD_LETTER;
        }
        if (error == BoardError.INVALID_HEADER) {
            return BAD_HEADER;
        }
        return error == BoardError.INVALID_CHESS_AMOUNT || error == BoardError.INVALID_PLACEMENT
                ? BAD_PIECES
                : BAD_SIZE;
    }
}
