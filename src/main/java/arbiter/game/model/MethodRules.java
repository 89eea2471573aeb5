package arbiter.game.model;

import arbiter.game.Rule;
import arbiter.game.Topic;
import arbiter.game.rulebook.CommonRules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;

/** The rules of the methods that any model's interface may have. Those that {@code Game} has too keep their ids and topics. */
public final class MethodRules {
    public static final Topic SOLVER = new Topic("solver");

    public static final Rule STARTS = like(CommonRules.OPENING, "newGame() sets up the starting position.");
    public static final Rule LOADS = like(CommonRules.LOADS, "load() sets up the position that it is given.");
    public static final Rule LOADS_FACTS =
            like(CommonRules.LOADS_TURN, "load() also takes over what it is given beside the board.");
    public static final Rule ANSWERS =
            new Rule("answers", Topic.TURN, "A move returns true if it is made, and false if it is refused.", 2, false);
    public static final Rule RESTARTS =
            like(CommonRules.RESTARTS, "newGame() starts afresh, whatever was played before.");
    public static final Rule SOLVES_SHORT =
            new Rule("solves-short", SOLVER, "solve() solves a position that is a few moves from its end.", 2, false);
    public static final Rule SOLVES_LEVELS = new Rule("solves-levels", SOLVER, "solve() solves every level.", 1, false);
    public static final Rule SOLVER_ONLY_LOOKS =
            new Rule("solver-only-looks", SOLVER, "solve() leaves the game as it is.", 1, false);

    public static final List<Rule> SET_UP = List.of(STARTS, LOADS, LOADS_FACTS, RESTARTS, CommonRules.LOAD_REPLACES);

    public static final List<Rule> FIRST_SET_UP = List.of(STARTS, LOADS, LOADS_FACTS);

    /** Those of a start or a load that follows another game. */
    public static final List<Rule> REPLACING = List.of(RESTARTS, CommonRules.LOAD_REPLACES);

    private MethodRules() {}

    private static Rule like(Rule common, String sentence) {
        return new Rule(common.id(), common.topic(), sentence, common.weight(), false);
    }

    /** A model's own rules as a reader wants them: by topic, each with its main rule first. */
    public static List<Rule> mainFirst(Model<?> model) {
        Map<Topic, Rule> mains = new HashMap<>();
        model.rules()
                .forEach(rule -> mains.merge(
                        rule.topic(), rule, BinaryOperator.maxBy(Comparator.comparingDouble(Rule::weight))));
        return model.rules().stream()
                .sorted(Comparator.comparingInt((Rule rule) -> model.rules().indexOf(mains.get(rule.topic())))
                        .thenComparing(rule -> !mains.containsValue(rule)))
                .toList();
    }

    /** These and a model's own, each after those that it builds on. A start mostly uses the code that loads, or that asks chance. */
    public static List<Rule> around(Model<?> model) {
        List<Rule> all = new ArrayList<>(List.of(LOADS));
        model.rules().stream()
                .filter(rule -> !rule.topic().equals(Topic.ENDING))
                .forEach(all::add);
        all.addAll(List.of(CommonRules.TURN_PASSES, CommonRules.REFUSAL_CHANGES_NOTHING, CommonRules.GOES_ON));
        model.rules().stream().filter(rule -> rule.topic().equals(Topic.ENDING)).forEach(all::add);
        all.addAll(List.of(
                STARTS,
                LOADS_FACTS,
                ANSWERS,
                CommonRules.OVER_REFUSES,
                RESTARTS,
                CommonRules.LOAD_REPLACES,
                CommonRules.UNDOES,
                CommonRules.UNDO_REPEATS,
                CommonRules.UNDO_AFTER_END,
                CommonRules.NOTHING_TO_UNDO,
                CommonRules.CHOOSES_LEGALLY,
                SOLVES_SHORT,
                SOLVES_LEVELS,
                SOLVER_ONLY_LOOKS));
        return all;
    }
}
