package arbiter.game.rulebook;

import arbiter.game.Rule;
import arbiter.game.Topic;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The rules of {@code Saves} and {@code Accounts}, which are the same in every game. */
public final class KeepingRules {
    public static final Topic OWN_SAVE = new Topic("own-save");
    public static final Topic DAMAGED_SAVE = new Topic("damaged-save");
    public static final Topic LOGIN = new Topic("login");
    public static final Topic USER_SAVE = new Topic("user-save");

    public static final Rule SAVES_BOARD =
            rule("saves-board", OWN_SAVE, 3, "After a restart, loadFrom() brings back the board that saveTo() saved.");
    public static final Rule SAVES_THE_REST = rule(
            "saves-the-rest", OWN_SAVE, 1, "A save also keeps what is not on the board, such as the turn or a count.");
    public static final Rule GOES_ON_AS_SAVED =
            rule("goes-on-as-saved", OWN_SAVE, 1, "A loaded game goes on just as the saved one would have.");
    public static final Rule SAVE_REPLACES = rule(
            "save-replaces", OWN_SAVE, 1, "Saving replaces what the file held, and loading replaces the game in hand.");
    public static final Rule SURVIVES_DAMAGE = rule(
            "survives-damage",
            DAMAGED_SAVE,
            1,
            "A damaged or missing save is refused, which changes nothing, or loads as a sound position.");

    public static final Rule REGISTERS =
            rule("registers", LOGIN, 3, "register() takes a new name, and logIn() then takes its password.");
    public static final Rule REMEMBERS_USERS =
            rule("remembers-users", LOGIN, 2, "Every user can still log in after a restart.");
    public static final Rule CHECKS_PASSWORD =
            rule("checks-password", LOGIN, 2, "logIn() refuses an unknown name, and any password but the user's own.");
    public static final Rule NAME_TAKEN =
            rule("name-taken", LOGIN, 1, "register() refuses a name that is taken, and leaves its password alone.");
    public static final Rule SAVES_FOR_USER =
            rule("saves-for-user", USER_SAVE, 3, "loadGame() brings back the user's saved game, after a restart too.");
    public static final Rule OWN_SAVES = rule(
            "own-saves",
            USER_SAVE,
            2,
            "Each user has a save of their own, which only their own saving changes. Until they save, loadGame() returns false.");
    public static final Rule GUESTS = rule("guests", USER_SAVE, 1, "A guest can neither save nor load.");

    public static final Rule FAILED_LOGIN =
            rule("failed-login", LOGIN, 1, "After a logIn() that fails, nobody is logged in.");

    public static final List<Rule> OF_SAVES =
            List.of(SAVES_BOARD, SAVES_THE_REST, GOES_ON_AS_SAVED, SAVE_REPLACES, SURVIVES_DAMAGE);
    public static final List<Rule> OF_ACCOUNTS = List.of(
            REGISTERS, REMEMBERS_USERS, CHECKS_PASSWORD, NAME_TAKEN, SAVES_FOR_USER, OWN_SAVES, GUESTS, FAILED_LOGIN);

    /** Each after those that it builds on. */
    public static final List<Rule> ALL =
            Stream.concat(OF_SAVES.stream(), OF_ACCOUNTS.stream()).toList();

    private KeepingRules() {}

    private static Rule rule(String id, Topic topic, double weight, String sentence) {
        return new Rule(id, topic, sentence, weight, false);
    }

    public static Optional<Rule> named(String id) {
        return ALL.stream().filter(rule -> rule.id().equals(id)).findFirst();
    }
}
