package arbiter.game;

import java.util.Locale;
import org.apiguardian.api.API;

/** What a rule is about. A rubric gives each topic to a requirement. Beside these, a game has topics of its own. */
@API(status = API.Status.STABLE)
public record Topic(String id) {
    public static final Topic NONE = new Topic("");
    public static final Topic SETUP = new Topic("setup");
    public static final Topic FIRST_TURN = new Topic("first-turn");
    public static final Topic NEW_GAME = new Topic("new-game");
    public static final Topic BOARD_FILE = new Topic("board-file");
    public static final Topic BAD_BOARD = new Topic("bad-board");
    public static final Topic SAVE = new Topic("save");
    public static final Topic MOVE_FILE = new Topic("move-file");
    public static final Topic TURN = new Topic("turn");
    public static final Topic CAPTURE = new Topic("capture");
    public static final Topic CHECK = new Topic("check");
    public static final Topic ENDING = new Topic("ending");
    /** A whole game, which tests no one rule. */
    public static final Topic GAME = new Topic("game");

    public static final Topic TARGETS = new Topic("targets");
    public static final Topic IN_CHECK = new Topic("in-check");
    public static final Topic UNDO = new Topic("undo");
    public static final Topic MACHINE = new Topic("machine");
    public static final Topic GREEDY = new Topic("greedy");
    public static final Topic SEARCH = new Topic("search");

    public Topic {
        id = id.toLowerCase(Locale.ROOT);
    }

    /** Whether it is a step of the machine player's strength. */
    public boolean isStrength() {
        return equals(GREEDY) || equals(SEARCH);
    }

    @Override
    public String toString() {
        return id;
    }
}
