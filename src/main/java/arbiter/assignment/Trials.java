package arbiter.assignment;

import arbiter.game.Rule;
import arbiter.game.rulebook.Point;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** All that judging needs to know of the rules. A kit can carry it in place of them, but for the games from a program's own opening. */
public interface Trials {
    /** The game's named rules, in order. */
    List<Rule> named();

    /** The games of a case. None if it has no script, or expects what the rules do not give. */
    List<Trial> of(Case one);

    /** The rest of a model's game from a step, with the position before it loaded. Nothing unless it is a game of moves alone. */
    default Optional<Trial> reloaded(Trial trial, int step) {
        return Optional.empty();
    }

    /**
     * Games that show a rule without {@code load}.
     *
     * @param otherSideFirst for a program in which the wrong side starts
     */
    List<Trial> played(Rule rule, boolean otherSideFirst);

    /**
     * The same game from the opening that a program has. Nothing if it cannot be played from there, or the rules are not at hand.
     *
     * @param letters empty for the true board
     */
    default Optional<OtherOpening> from(String letters, boolean otherSideFirst) {
        return Optional.empty();
    }

    /** What can be tried from another opening. */
    interface OtherOpening {
        /** The game that starts there, by which a failure of these trials is put into words. */
        Reference reference();

        /** Games that show a rule without {@code load}. */
        List<Trial> played(Rule rule);

        /** A few games of moves alone, with a look at the board after the first. */
        List<Trial> randomGames();
    }

    /** Made in advance. */
    record Recorded(
            List<Rule> named,
            Map<String, List<Trial>> byCase,
            Map<String, List<Trial>> played,
            Map<String, List<Trial>> playedOtherSideFirst)
            implements Trials {
        /** All that these cases could need from the true opening. */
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
