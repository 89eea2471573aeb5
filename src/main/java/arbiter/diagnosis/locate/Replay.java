package arbiter.diagnosis.locate;

import arbiter.api.MoveError;
import arbiter.assignment.Expectation;
import arbiter.assignment.Script;
import arbiter.grading.judge.Finding;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** One game of a case, up to where it went wrong, to be run on a changed program. */
record Replay(List<Script.Step> steps) {
    static Replay of(Finding found) {
        Script script = found.of().script().orElseThrow();
        return new Replay(
                found.step() < 0
                        ? script.steps()
                        : script.steps().subList(script.startOf(found.step()), found.step() + 1));
    }

    /** The whole case, with what follows its first wrong answer. */
    static Replay whole(Finding found) {
        return new Replay(found.of().script().orElseThrow().steps());
    }

    List<Call> calls() {
        return steps.stream().map(Script.Step::call).toList();
    }

    /** The steps whose replies are right. */
    BitSet right(List<Reply> replies) {
        BitSet right = new BitSet();
        for (int i = 0; i < Math.min(steps.size(), replies.size()); i++) {
            right.set(i, Expectation.given(steps.get(i).expected(), replies, i).metBy(replies.get(i)));
        }
        return right;
    }

    /** As far as its last step that is the same call as the wanted one, with the same kind of answer. */
    Optional<Replay> upToAnAnswerLike(Script.Step wanted) {
        for (int i = steps.size() - 1; i >= 0; i--) {
            if (kind(steps.get(i)).equals(kind(wanted))) {
                return Optional.of(new Replay(steps.subList(0, i + 1)));
            }
        }
        return Optional.empty();
    }

    private static List<Object> kind(Script.Step step) {
        return List.of(
                Call.method(step.call()),
                Expectation.endsTheGame(step.expected()),
                step.expected() instanceof Expectation.Refusal refusal
                        ? List.of(refusal.errors().contains(MoveError.INVALID_MOVE_PATTERN))
                        : List.of());
    }

    /** The last step, with the call that it looks at. */
    BitSet end() {
        BitSet end = new BitSet();
        int step = steps.size() - 1;
        end.set(step);
        while (step > 0 && steps.get(step).call().op().looks()) {
            step--;
        }
        end.set(step);
        return end;
    }

    /** The call that its last step looks at, if that is a look. */
    Optional<Call> lookedAt() {
        int action = end().nextSetBit(0);
        return Optional.of(steps.get(action).call()).filter(any -> action < steps.size() - 1);
    }

    /** Whether it ends with a look at a call that was to leave the game as it is. */
    boolean endsAfterAQuestion() {
        return lookedAt()
                .filter(call -> List.of(Call.Op.CHOOSE_MOVE, Call.Op.TARGETS, Call.Op.IN_CHECK)
                        .contains(call.op()))
                .isPresent();
    }

    /** The steps in which a failure at the end may have its cause. */
    BitSet suspects(Optional<Subject> subject) {
        BitSet suspects = end();
        IntStream.range(0, steps.size())
                .filter(step -> subject.isPresent()
                        && subject.get().isCalledBy(steps.get(step).call()))
                .max()
                .ifPresent(step -> {
                    if (subject.orElseThrow().leavesBehind()) {
                        suspects.clear();
                    }
                    suspects.set(step);
                });
        return suspects;
    }

    /** Whether a board is loaded straight after a step, so that nothing shows the step to have been right. */
    boolean isOverwritten(int step) {
        return step + 1 < steps.size() && steps.get(step + 1).call().op() == Call.Op.LOAD;
    }
}
