package arbiter.assignment.generate;

import arbiter.assignment.Plan;
import arbiter.game.Rules;
import arbiter.game.Topic;
import arbiter.game.sample.Turn;
import arbiter.sandbox.protocol.Call;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The ways for a case to come to the position of a random move. */
record Approach(Rules rules) {
    /** Loads the position, or the last one before it that is fair to load, and plays on from there. */
    Plan byLoading(Turn turn, List<Plan.Ask> then) {
        Deque<Plan.Ask> steps = new ArrayDeque<>(then);
        Turn start = turn;
        while (!rules.plausible(start.before()) && start.earlier() != null) {
            start = start.earlier();
            steps.push(Plan.Ask.accepted(start.move()));
        }
        return Plan.of(
                Optional.of(start.before()).filter(rules::plausible).map(rules.files()::write), List.copyOf(steps));
    }

    /** Plays from the opening, for a program whose {@code load} does not work. */
    Plan byPlaying(Turn turn, List<Plan.Ask> then) {
        return Plan.of(
                Optional.empty(),
                Stream.concat(turn.path().stream().map(earlier -> Plan.Ask.accepted(earlier.move())), then.stream())
                        .toList());
    }

    /** A case on each turn by loading, and one more by playing to the earliest. */
    List<Draft> both(String title, Topic topic, List<Turn> turns, Function<Turn, List<Plan.Ask>> then) {
        return Stream.concat(
                        turns.stream()
                                .min(Comparator.comparingInt(turn -> turn.path().size()))
                                .map(turn -> byPlaying(turn, then.apply(turn)))
                                .stream(),
                        turns.stream().map(turn -> byLoading(turn, then.apply(turn))))
                .map(plan -> new Draft(title, topic, plan))
                .toList();
    }

    static List<Plan.Ask> asks(Call... calls) {
        return Stream.of(calls).map(Plan.Ask::new).toList();
    }

    /** The turn's own move, and then other calls. */
    static List<Plan.Ask> making(Turn turn, Call... calls) {
        return Stream.concat(Stream.of(Plan.Ask.accepted(turn.move())), asks(calls).stream())
                .toList();
    }
}
