package arbiter.assignment;

import arbiter.game.Rule;
import arbiter.game.rulebook.Point;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** All that judging needs to know of the rules. A kit can carry it in place of them. */
public interface Trials {
    /** The game's named rules, in order. */
    List<Rule> named();

    /** The games of a case. None if it has no script, or expects what the rules do not give. */
    List<Trial> of(Case one);

    /**
     * Games that show a rule without {@code load}.
     *
     * @param otherSideFirst for a program in which the wrong side starts
     */
    List<Trial> played(Rule rule, boolean otherSideFirst);

    /** As {@link #played}, from the board that a program has set up in place of the opening. Only for one that {@link #randomGames} has games from. */
    default List<Trial> playedFrom(String letters, Rule rule, boolean otherSideFirst) {
        return List.of();
    }

    /**
     * A few games that take a board for the opening, with a look at it after their first move. None if the rules cannot be
     * played from there, or are not at hand.
     */
    default List<Trial> randomGames(String letters, boolean otherSideFirst) {
        return List.of();
    }

    /** Made in advance. */
    record Recorded(
            List<Rule> named,
            Map<String, List<Trial>> byCase,
            Map<String, List<Trial>> played,
            Map<String, List<Trial>> playedOtherSideFirst)
            implements Trials {
        /** All that these cases could need. */
        public static Recorded of(Trials trials, List<Case> cases) {
            Recorded all = new Recorded(trials.named(), new TreeMap<>(), new TreeMap<>(), new TreeMap<>());
            for (Case one : cases) {
                all.byCase.put(one.id(), trials.of(one));
                trials.of(one).stream()
                        .flatMap(trial -> trial.steps().stream())
                        .flatMap(step -> step.points().stream())
                        .map(Point::rule)
                        .forEach(rule -> {
                            all.played.computeIfAbsent(rule.id(), any -> trials.played(rule, false));
                            all.playedOtherSideFirst.computeIfAbsent(rule.id(), any -> trials.played(rule, true));
                        });
            }
            return all;
        }

        @Override
        public List<Trial> of(Case one) {
            return byCase.getOrDefault(one.id(), List.of());
        }

        @Override
        public List<Trial> played(Rule rule, boolean otherSideFirst) {
            return (otherSideFirst ? playedOtherSideFirst : played).getOrDefault(rule.id(), List.of());
        }
    }
}
