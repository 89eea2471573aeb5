package arbiter.grading.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** Finds answers to a program's yes-or-no questions with which it passes a case, starting with the last that served. */
public final class Answers {
    private static final int MOST_TRIES = 8;

    /** @param questions the places of those that were asked */
    public record Tried(Finding finding, List<String> questions) {}

    private Set<String> served = Set.of();

    /** The questions that got no when a case last passed. All others get yes. */
    public Set<String> declined() {
        return served;
    }

    /**
     * The try that passed, or else the one that got furthest.
     *
     * @param attempt runs the case with no for the given questions; gives nothing once it can run no more
     */
    public Optional<Finding> best(Function<Set<String>, Optional<Tried>> attempt) {
        List<Set<String>> choices = new ArrayList<>(List.of(served));
        Finding best = null;
        for (int i = 0; i < Math.min(choices.size(), MOST_TRIES); i++) {
            Optional<Tried> tried = attempt.apply(choices.get(i));
            if (tried.isEmpty()) {
                return Optional.empty();
            }
            Finding finding = tried.get().finding();
            if (!finding.outcome().wrong()) {
                served = choices.get(i);
                return Optional.of(finding);
            }
            best = best == null || finding.step() > best.step() ? finding : best;
            // The question just before the failure is the likeliest to have caused it.
            List<String> questions = tried.get().questions();
            for (int last = questions.size() - 1; last >= 0; last--) {
                Set<String> other = new TreeSet<>(choices.get(i));
                if (!other.remove(questions.get(last))) {
                    other.add(questions.get(last));
                }
                if (!choices.contains(other)) {
                    choices.add(other);
                }
            }
        }
        return Optional.ofNullable(best);
    }
}
