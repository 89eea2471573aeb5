package arbiter.grading.ledger;

import arbiter.assignment.Expectation;
import arbiter.assignment.Trial;
import arbiter.game.rulebook.CommonRules;
import arbiter.game.rulebook.Point;
import arbiter.game.rulebook.Point.Aspect;
import arbiter.grading.ledger.Observation.Symptom;
import arbiter.sandbox.Stop;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The walk through a game that is observed in parts. A wrong board makes the rest doubtful if a move has at least changed it,
 * and otherwise ends the walk. Another part that is wrong is judged no more, and makes the rest doubtful only if it decides which moves there are.
 */
final class PartsWalk implements Walk {
    private final Run run;
    private final List<Observation> seen = new ArrayList<>();
    private final Set<Integer> judged = new HashSet<>();
    private final Set<Call> spoilt = new HashSet<>();
    private boolean lost;
    private boolean doubtful;
    private boolean astray;
    private boolean setUpFailed;

    PartsWalk(Run run) {
        this.run = run;
        for (int action = 0, end = 1; action < run.size() && !lost; action = end++) {
            while (end < run.size() && run.call(end).op().looks()) {
                end++;
            }
            boolean wasSound = !doubtful;
            judgeCall(action, end);
            boolean setsUp = run.call(action).op() == Call.Op.LOAD
                    || run.call(action).equals(Call.Keep.Step.LOAD_FROM.with())
                    || run.trial().steps().subList(action, end).stream()
                            .allMatch(step -> step.points().isEmpty());
            setUpFailed |= setsUp && wasSound && (lost || doubtful);
        }
    }

    @Override
    public Run run() {
        return run;
    }

    @Override
    public List<Observation> seen() {
        return seen;
    }

    @Override
    public List<Integer> unreached() {
        return IntStream.range(0, run.size())
                .filter(step -> !judged.contains(step))
                .boxed()
                .toList();
    }

    @Override
    public boolean setUpFailed() {
        return setUpFailed;
    }

    /** What a move returns follows from what it did, so its board is judged first. */
    private void judgeCall(int action, int end) {
        List<Integer> order =
                new ArrayList<>(IntStream.range(action, end).boxed().toList());
        boolean returned =
                run.reply(action).filter(reply -> !Reply.endsCase(reply)).isPresent();
        if (run.call(action).op() == Call.Op.ACT && order.size() > 1) {
            if (!returned) {
                judge(action, action + 1);
                return;
            }
            Collections.swap(order, 0, 1);
        }

        for (int i = 0; i < order.size() && !lost; i++) {
            judge(order.get(i), order.get(i));
        }
    }

    /** @param tested the step whose points it answers for */
    private void judge(int step, int tested) {
        // From a doubtful position a right answer still shows a rule, and a wrong one shows nothing.
        boolean onlyIfRight = doubtful;
        Call call = run.call(step);
        Optional<Reply> reply = run.reply(step).filter(any -> !run.stoppedAt(step));
        List<Point> points = run.trial().steps().get(tested).points();
        if (reply.isPresent() && !run.isWrong(step)) {
            // A program that is elsewhere may refuse a move for any reason, unless it has said that the game is over.
            if (!onlyIfRight
                    || !run.refusesAMove(run.trial().actionAt(step))
                    || points.stream().anyMatch(point -> point.rule().equals(CommonRules.OVER_REFUSES))) {
                judged.add(step);
                points.forEach(point -> seen.add(new Observation(run, step, point, Symptom.NONE)));
            }
            return;
        }
        if (reply.isPresent() && spoilt.contains(call)) {
            return;
        }
        boolean answered = reply.filter(given -> !Reply.endsCase(given)).isPresent();
        boolean standsAlone = call.op() == Call.Op.STATUS ? reply.isPresent() : call.op() == Call.Op.ACT && answered;
        boolean movedWrongly = call.op() == Call.Op.BOARD
                && answered
                && ((astray && run.expected(step) instanceof Expectation.Shows) || comesOfAMove(step));
        astray |= movedWrongly;
        lost |= !standsAlone && !movedWrongly;
        doubtful |= movedWrongly;
        if (call.op() == Call.Op.STATUS) {
            spoilt.add(call);
            doubtful |= answered
                    && points.stream().anyMatch(point -> point.aspect() == Aspect.END || point.aspect() == Aspect.TURN);
        }
        if (!onlyIfRight && !points.isEmpty() && (reply.isPresent() || run.stoppedAt(step))) {
            judged.add(step);
            blame(step, run.trial().steps().get(tested), reply.orElse(null));
        }
    }

    /** Whether a wrong board is one that a move has made, as opposed to one that was never set up or never changed. */
    private boolean comesOfAMove(int look) {
        return run.trial().steps().get(look).points().isEmpty()
                ? run.expected(look) instanceof Expectation.Sound
                : run.call(run.trial().actionAt(look)).op() == Call.Op.ACT && run.changesTheBoard(look);
    }

    /** The last rule without which the answer would be this very one, or else the last that decides it. */
    private void blame(int step, Trial.Step tested, @Nullable Reply reply) {
        List<Point> all = tested.points();
        List<Point> points =
                all.stream().filter(point -> point.aspect() != Aspect.CHANCE).toList();
        if (points.size() < all.size()
                && reply != null
                && run.expected(step) instanceof Expectation.Shows board
                && board.metApartFromChance(reply)) {
            all.forEach(point ->
                    seen.add(new Observation(run, step, point, points.contains(point) ? Symptom.NONE : Symptom.WRONG)));
            return;
        }
        String given = reply instanceof Reply.Printed printed ? String.join("\n", printed.items()) : "";
        List<Point> exact = IntStream.range(0, all.size())
                .filter(i ->
                        !given.isEmpty() && tested.otherwise().get(i).strip().equals(given))
                .mapToObj(all::get)
                .toList();
        if (!exact.isEmpty() && run.call(step).op() == Call.Op.BOARD) {
            // The board is just what the other rules give, so it shows that they are kept.
            all.stream()
                    .filter(point -> !exact.contains(point))
                    .forEach(point -> seen.add(new Observation(run, step, point, Symptom.NONE)));
        }
        List<Point> likeliest = exact.isEmpty() ? points : exact;
        seen.add(new Observation(
                run,
                step,
                likeliest.get(likeliest.size() - 1),
                symptom(step, reply),
                exact.stream().map(Point::rule).toList()));
    }

    private Symptom symptom(int step, @Nullable Reply reply) {
        if (reply == null) {
            return run.stop().orElseThrow() instanceof Stop.TimedOut ? Symptom.HANGS : Symptom.CRASHES;
        }
        return Walk.symptom(run.expected(step), reply);
    }
}
