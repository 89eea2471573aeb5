package arbiter.bench.fairness;

import arbiter.game.Rules;
import arbiter.sandbox.protocol.Reply;
import arbiter.sandbox.worker.Caller;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Compares changed copies of one correct program with the reference, wherever the program itself agrees with it. */
final class DifferentialPlay {
    private final Rules rules;
    private final List<List<Question>> agreed = new ArrayList<>();
    private final List<Difference> disagreements = new ArrayList<>();
    private final LineCoverage coverage = new LineCoverage();
    private final StepLimits limits;

    /** @param rules null for a model */
    DifferentialPlay(Rules rules, List<List<Question>> trials, Map<String, byte[]> correct) {
        this.rules = rules;
        StepLimits measured = StepLimits.generous();
        Caller caller = caller(coverage.load(correct, measured));
        for (List<Question> trial : trials) {
            agreed.add(agreedPart(trial, caller));
        }
        limits = measured.fitted();
    }

    private List<Question> agreedPart(List<Question> trial, Caller correct) {
        List<Question> kept = new ArrayList<>();
        for (int i = 0; i < trial.size(); i++) {
            Question question = trial.get(i);
            Reply reply = correct.call(question.call());
            if (question.answeredBy(reply, rules)) {
                kept.add(question);
                continue;
            }
            if (!(reply instanceof Reply.NotAttempted)) {
                disagreements.add(new Difference(trial, i, reply));
            }
            if (question.bothRefuse(reply)) {
                kept.add(new Question(question.before(), question.call(), question.answer(), true));
            } else if (!question.onlyReads() || question.call().op().looks()) {
                // The two are no longer in the same position.
                break;
            }
        }
        return kept;
    }

    /** Where the correct program itself differs from the reference. */
    List<Difference> disagreements() {
        return disagreements;
    }

    boolean runs(String className, int line) {
        return coverage.reached(className, line);
    }

    Optional<Difference> firstDifference(Map<String, byte[]> classes) {
        Caller caller = caller(new LoadedProgram(classes, limits));
        for (List<Question> trial : agreed) {
            for (int i = 0; i < trial.size(); i++) {
                Reply reply = caller.call(trial.get(i).call());
                if (!trial.get(i).answeredBy(reply, rules)) {
                    return Optional.of(new Difference(trial, i, reply));
                }
            }
        }
        return Optional.empty();
    }

    /** Whether any call gets different answers from two programs, which may both be wrong. */
    boolean tellsApart(Map<String, byte[]> one, Map<String, byte[]> other) {
        Caller first = caller(new LoadedProgram(one, limits));
        Caller second = caller(new LoadedProgram(other, limits));
        for (List<Question> trial : agreed) {
            for (Question question : trial) {
                Reply a = first.call(question.call());
                Reply b = second.call(question.call());
                if (Reply.endsCase(a) && Reply.endsCase(b)) {
                    break;
                }
                if (!a.equals(b) && !(question.answeredBy(a, rules) && question.answeredBy(b, rules))) {
                    return true;
                }
            }
        }
        return false;
    }

    private Caller caller(Supplier<?> program) {
        return Caller.of(program, rules == null ? List.of() : rules.board().squares());
    }
}
