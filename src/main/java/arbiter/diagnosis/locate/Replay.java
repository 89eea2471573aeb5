package arbiter.diagnosis.locate;

import arbiter.assignment.Script;
import arbiter.grading.judge.Finding;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.BitSet;
import java.util.List;

/** One game of a case, up to where it went wrong, to be run on a changed program. */
record Replay(List<Script.Step> steps) {
    static Replay of(Finding found) {
        Script script = found.of().script().orElseThrow();
        return new Replay(
                found.step() < 0
                        ? script.steps()
                        : script.steps().subList(script.startOf(found.step()), found.step() + 1));
    }

    List<Call> calls() {
        return steps.stream().map(Script.Step::call).toList();
    }

    /** The steps whose replies are right. */
    BitSet right(List<Reply> replies) {
        BitSet right = new BitSet();
        for (int i = 0; i < Math.min(steps.size(), replies.size()); i++) {
            right.set(i, steps.get(i).expected().metBy(replies.get(i)));
        }
        return right;
    }

    /** Whether a step is the last, or the call that the last looks at. */
    boolean isAtTheEnd(int step) {
        return steps.subList(step + 1, steps.size()).stream()
                .allMatch(later -> later.call().op().looks());
    }
}
