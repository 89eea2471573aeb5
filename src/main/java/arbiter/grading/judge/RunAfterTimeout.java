package arbiter.grading.judge;

import static java.util.Objects.requireNonNull;

import arbiter.assignment.Case;
import arbiter.assignment.Limits;
import arbiter.assignment.Script;
import arbiter.game.Board;
import arbiter.grading.score.Outcome;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Finishes a submission whose worker has stopped, so that a loop in one rule cannot use up the time of the others. Every
 * case gets a short try, with the pieces and topics that have timed out going last. Those that need longer then get their full limit,
 * for as long as the submission's time lasts.
 */
final class RunAfterTimeout {
    private final Limits limits;
    private final Board board;
    private final CaseRunner runner;
    private final Budget budget;
    private final Map<String, Integer> timeouts = new HashMap<>();
    /** Each timeout counts once: for the piece that its call was about, or else for its case's group. */
    private final Map<String, Integer> blame = new HashMap<>();

    private final Map<String, Set<String>> suspects = new HashMap<>();

    RunAfterTimeout(Limits limits, Board board, CaseRunner runner, Budget budget) {
        this.limits = limits;
        this.board = board;
        this.runner = runner;
        this.budget = budget;
    }

    void run(List<Case> cases, CaseListener listener) {
        Map<String, Finding> cutShort = new HashMap<>();
        List<Case> slow = new ArrayList<>();
        for (List<Case> left = new ArrayList<>(cases); !left.isEmpty(); ) {
            Case one = takeNext(left);
            listener.started(one);
            Duration limit = runner.shortTry(limits.of(one));
            Finding finding = budget.exhausted() ? Finding.failed(one, budget.notRun()) : settle(one, limit);
            if (finding.outcome() == Outcome.TIMED_OUT && limit.compareTo(limits.of(one)) < 0) {
                slow.add(one);
                cutShort.put(one.id(), finding);
            } else {
                listener.finished(finding);
            }
        }
        while (!slow.isEmpty()) {
            Case one = takeNext(slow);
            listener.finished(
                    budget.allows(limits.of(one))
                            ? settle(one, limits.of(one))
                            : requireNonNull(cutShort.get(one.id())));
        }
    }

    private Case takeNext(List<Case> cases) {
        Case next = Collections.min(
                cases,
                Comparator.comparingInt(this::suspicion)
                        .thenComparingInt(one -> timeouts.getOrDefault(group(one), 0))
                        .thenComparing(Case::hidden));
        cases.removeIf(one -> one.id().equals(next.id()));
        return next;
    }

    private int suspicion(Case one) {
        return suspects.computeIfAbsent(one.id(), any -> suspectsOf(one)).stream()
                .mapToInt(suspect -> blame.getOrDefault(suspect, 0))
                .sum();
    }

    private Set<String> suspectsOf(Case one) {
        Set<String> all = new HashSet<>(Set.of(group(one)));
        for (Script.Step step : one.script().map(Script::steps).orElse(List.of())) {
            // A piece with no targets is mostly the other side's, and then its code is not run.
            if (!step.expected().metBy(new Reply.Squares(List.of()))) {
                piece(step).ifPresent(all::add);
            }
        }
        return all;
    }

    /** The letter of the piece that a step moves, or asks the targets of. The sides share its code, so they share it. */
    private Optional<String> piece(Script.Step step) {
        int cell = step.call() instanceof Call.MakeMove make
                ? board.cell(make.move().from())
                : step.call() instanceof Call.Targets targets ? board.cell(targets.from()) : Board.OFF;
        return cell == Board.OFF
                        || cell >= step.before().length()
                        || step.before().charAt(cell) == '.'
                ? Optional.empty()
                : Optional.of(String.valueOf(Character.toLowerCase(step.before().charAt(cell))));
    }

    private static String group(Case one) {
        return one.task() + "/" + one.part() + "/" + one.topic();
    }

    private Finding settle(Case one, Duration limit) {
        Finding finding = runner.alone(one, limit);
        if (finding.outcome() == Outcome.TIMED_OUT) {
            timeouts.merge(group(one), 1, Integer::sum);
            Optional<String> piece = one.script()
                    .map(Script::steps)
                    .filter(steps -> finding.step() >= 0 && finding.step() < steps.size())
                    .flatMap(steps -> piece(steps.get(finding.step())));
            blame.merge(piece.orElse(group(one)), 1, Integer::sum);
        }
        return finding;
    }
}
