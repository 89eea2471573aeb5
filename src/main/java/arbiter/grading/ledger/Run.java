package arbiter.grading.ledger;

import arbiter.assignment.Expectation;
import arbiter.assignment.Script;
import arbiter.assignment.Trial;
import arbiter.game.rulebook.Trait;
import arbiter.grading.judge.Failure;
import arbiter.grading.judge.Finding;
import arbiter.sandbox.Stop;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * One trial, as a program went through it.
 *
 * @param finding holds the script that was run, and the replies
 * @param places for each step of the trial, where it stands in that script; -1 if it was not asked
 */
record Run(Trial trial, Finding finding, List<Integer> places, boolean inParts) {
    Run(Trial trial, Finding finding, List<Integer> places) {
        this(trial, finding, places, trial.inParts());
    }

    /** A game of a case as it was first run, without the looks that the trial adds. */
    static Run asWritten(Trial trial, Finding first) {
        return new Run(
                trial, first, trial.steps().stream().map(Trial.Step::origin).toList());
    }

    static Run of(Trial trial, Finding found) {
        return new Run(
                trial, found, IntStream.range(0, trial.steps().size()).boxed().toList());
    }

    Optional<Stop> stop() {
        return finding.stop();
    }

    int size() {
        return places.size();
    }

    Call call(int step) {
        return trial.steps().get(step).call();
    }

    Expectation expected(int step) {
        Expectation expected = trial.steps().get(step).asked().expected();
        return reply(step).isPresent() ? Expectation.given(expected, finding.replies(), places.get(step)) : expected;
    }

    boolean asked(int step) {
        return places.get(step) >= 0;
    }

    Optional<Reply> reply(int step) {
        return asked(step) && places.get(step) < finding.replies().size()
                ? Optional.of(finding.replies().get(places.get(step)))
                : Optional.empty();
    }

    boolean isWrong(int step) {
        return reply(step).filter(reply -> !expected(step).metBy(reply)).isPresent();
    }

    /** Whether a look at a model's board shows another than there was before the call. */
    boolean changesTheBoard(int look) {
        String before = trial.steps().get(trial.actionAt(look)).asked().before();
        return !before.isEmpty()
                && reply(look).orElse(null) instanceof Reply.Printed shown
                && !Expectation.Shows.text(shown).equals(before);
    }

    /** Whether a call is a model's move that should leave the board as it is. */
    boolean refusesAMove(int action) {
        return call(action).op() == Call.Op.ACT
                && action + 1 < size()
                && expected(action + 1) instanceof Expectation.Shows right
                && right.board().equals(trial.steps().get(action).asked().before());
    }

    /** What has happened in the game before a call. */
    List<Trait> historyAt(int action) {
        Set<Trait> history = new LinkedHashSet<>();
        Set<Trait> sinceSetUp = new LinkedHashSet<>();
        boolean moved = false;
        for (int step = 1; step < action; step++) {
            Call call = call(step);
            Call.Op op = call.op();
            if (expected(step) instanceof Expectation.Refusal || refusesAMove(step)) {
                sinceSetUp.add(new Trait(Trait.Kind.AFTER, op == Call.Op.ACT ? "idle-move" : "refusal"));
            } else if (op == Call.Op.LOAD || op == Call.Op.NEW_GAME) {
                sinceSetUp.clear();
                if (moved) {
                    history.add(new Trait(Trait.Kind.SET_UP_AGAIN, Call.method(call)));
                }
            } else if (op == Call.Op.MOVE || op == Call.Op.ACT) {
                moved = true;
                if (!sinceSetUp.add(new Trait(Trait.Kind.MOVES_BEFORE, "one"))) {
                    sinceSetUp.add(new Trait(Trait.Kind.MOVES_BEFORE, "two"));
                }
            } else if (!op.reads() && call.code().endsWith(")")) {
                history.add(new Trait(Trait.Kind.AFTER_METHOD, Call.method(call)));
                moved |= op == Call.Op.PLAY;
            }
        }
        history.addAll(sinceSetUp);
        return List.copyOf(history);
    }

    boolean goesWrong() {
        return stop().isPresent() || IntStream.range(0, size()).anyMatch(this::isWrong);
    }

    boolean stoppedAt(int step) {
        return stop().isPresent()
                && places.get(step)
                        == Math.min(
                                finding.replies().size(),
                                finding.of().script().orElseThrow().steps().size() - 1);
    }

    /** The finding that a case has if this step is where it goes wrong. */
    Finding failingAt(int step) {
        int place = places.get(step);
        Failure failure = reply(step)
                .filter(any -> !stoppedAt(step))
                .<Failure>map(reply -> new Failure.WrongReply(new Script.Deviation(place, expected(step), reply)))
                .orElseGet(() -> new Failure.Stopped(place, stop().orElseThrow()));
        return new Finding(finding.of(), Optional.of(failure), finding.replies());
    }
}
