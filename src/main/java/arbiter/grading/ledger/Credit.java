package arbiter.grading.ledger;

import arbiter.game.Rule;
import arbiter.game.Topic;
import arbiter.game.rulebook.Point;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Which rules a program was seen to keep, at least in part. Only those earn. */
record Credit(Inquiry inquiry, Attribution attribution, Map<Rule, Boolean> known) {
    /** Of its positions, a machine player that searches by faulty rules must solve more than luck does. */
    private static final double LEAST_SOLVED = 0.4;

    Credit(Inquiry inquiry, Attribution attribution) {
        this(inquiry, attribution, new HashMap<>());
    }

    boolean isShown(Rule rule) {
        return known.computeIfAbsent(rule, this::decide);
    }

    private boolean decide(Rule rule) {
        List<Observation> all = attribution.observed(rule);
        long right = all.stream().filter(seen -> !seen.wrong()).count();
        if (rule.topic().isStrength()) {
            // A lucky move shows nothing.
            int own = attribution.of(rule).map(fault -> fault.failures().size()).orElse(0);
            long telling =
                    all.stream().filter(seen -> !attribution.repeatsMove(seen)).count();
            return right > 1 && right >= LEAST_SOLVED * telling && right >= 3L * own;
        }
        return all.stream().anyMatch(seen -> !seen.wrong() || inquiry.agrees(seen))
                && doesSomething(rule.topic())
                && attribution.of(rule).filter(Fault::isWhole).isEmpty();
    }

    /** A refusal shows a rule only where something is accepted: a program with no leaps has not shown that a rat stops one. */
    boolean doesSomething(Topic topic) {
        List<Observation> deeds =
                inquiry.all().stream().filter(seen -> isDeedOf(topic, seen)).toList();
        return deeds.isEmpty() || deeds.stream().anyMatch(seen -> !seen.wrong());
    }

    static boolean isDeedOf(Topic topic, Observation seen) {
        if (seen.point().negative()
                || (seen.point().aspect() == Point.Aspect.END
                        && !seen.rule().topic().equals(Topic.ENDING))) {
            return false;
        }
        if (topic.equals(Topic.TURN)) {
            return seen.judgesMove();
        }
        return topic.equals(Topic.BAD_BOARD)
                ? seen.rule().topic().equals(Topic.BOARD_FILE) && seen.point().aspect() == Point.Aspect.ANSWER
                : seen.rule().topic().equals(topic);
    }
}
