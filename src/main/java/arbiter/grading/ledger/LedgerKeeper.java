package arbiter.grading.ledger;

import static java.util.Objects.requireNonNull;

import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.assignment.Trials;
import arbiter.assignment.trials.RuledTrials;
import arbiter.game.Rule;
import arbiter.game.rulebook.Point;
import arbiter.game.rulebook.RuleOrder;
import arbiter.grading.judge.Failure;
import arbiter.grading.judge.Finding;
import arbiter.grading.judge.Judge;
import arbiter.grading.score.Outcome;
import arbiter.sandbox.protocol.Call;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Makes the ledger of each program of one assignment. Tasks that share points by weight keep their outcomes. Safe for several threads. */
public final class LedgerKeeper {
    private static final int FEWEST_HIDDEN_TO_TELL = 30;
    private static final double WIDEST_HONEST_GAP = 0.5;

    private final Assignment assignment;
    private final Optional<Trials> known;
    private final Owners owners;

    public LedgerKeeper(Assignment assignment) {
        this.assignment = assignment;
        known = RuledTrials.of(assignment.reference(), assignment.cases());
        owners = new Owners(assignment.requirements());
    }

    /** Whether nothing that other cases show can change what a case's own run says of it. */
    public boolean isSettled(Case one) {
        return known.isEmpty() || one.requirement().isEmpty();
    }

    /** Works out what each case tests, which the first faulty program would otherwise wait for. */
    public void prepare() {
        known.ifPresent(trials -> assignment.cases().forEach(trials::of));
    }

    /** The ledger of a program in this JVM. */
    public Ledger inProcess(Supplier<?> games) {
        return of(
                assignment.cases().stream()
                        .map(one -> Judge.inProcess(one, games))
                        .toList(),
                one -> Optional.of(Judge.inProcess(one, games)));
    }

    /**
     * @param first how each case fared as it is written
     * @param program runs a case; gives nothing once it can run no more
     */
    public Ledger of(List<Finding> first, Function<Case, Optional<Finding>> program) {
        // A void case is a wrong one, so nothing may be concluded from it.
        List<Finding> sound = first.stream()
                .filter(found ->
                        !assignment.voided().contains(found.of().id()) && found.outcome() != Outcome.GRADER_ERROR)
                .toList();
        if (known.isEmpty()
                || knowsTheVisibleCases(sound)
                || sound.stream().noneMatch(found -> found.outcome().wrong() || isPartlyWritten(found, sound))) {
            return new Ledger(first, List.of());
        }
        Trials trials = known.get();
        Inquiry inquiry = new Inquiry(trials, assignment.reference().board(), sound, program);
        followThrough(inquiry, trials, sound, false);
        MoveComparison comparison = new MoveComparison(inquiry);
        // The machine's strength comes last, since its positions take long to find and to solve.
        if (!unwrittenBonus(inquiry).contains(Call.Op.CHOOSE_MOVE)) {
            followThrough(inquiry, trials, sound, true);
            comparison.compareNew();
        }
        Attribution attribution = new Attribution(new RuleOrder(trials.named()), inquiry, comparison);
        CaseVerdicts verdicts = new CaseVerdicts(trials, inquiry, attribution, owners, unwrittenBonus(inquiry));
        Map<String, CaseVerdicts.Verdict> byId = new LinkedHashMap<>();
        sound.stream()
                .sorted(Comparator.comparing((Finding found) -> !found.of().named()))
                .forEach(found -> byId.put(found.of().id(), verdicts.of(found)));
        List<Finding> findings = first.stream()
                .map(found -> byId.containsKey(found.of().id())
                        ? byId.get(found.of().id()).finding()
                        : found)
                .toList();
        List<Ledger.Entry> entries = new ArrayList<>();
        for (Fault fault : attribution.faults()) {
            List<Finding> cases = byId.values().stream()
                    .filter(verdict -> verdict.fault().equals(Optional.of(fault)))
                    .map(CaseVerdicts.Verdict::finding)
                    .toList();
            if (!cases.isEmpty()) {
                entries.add(new Ledger.Entry(fault, cases));
            }
        }
        return new Ledger(findings, entries);
    }

    /** Comes to the cases' own points by loading, and failing that by playing. */
    private void followThrough(Inquiry inquiry, Trials trials, List<Finding> findings, boolean strength) {
        List<Case> cases = findings.stream()
                .map(Finding::of)
                .filter(one -> one.topic().isStrength() == strength)
                .toList();
        cases.forEach(one -> inquiry.restart(one, owners.ownPoints(one, trials.of(one))));
        for (Case one : cases) {
            if (!one.requirement().isEmpty()) {
                onlyByPlaying(inquiry, one, owners.ownPoints(one, trials.of(one)))
                        .forEach(rule -> inquiry.play(rule, one));
            }
        }
    }

    /** No fault tells a hidden case from a visible one. A program that does has shown no rule, and is excused nothing. */
    private static boolean knowsTheVisibleCases(List<Finding> findings) {
        Map<Boolean, DoubleSummaryStatistics> failed = findings.stream()
                .filter(found -> found.of().named() && !(found.failure().orElse(null) instanceof Failure.NotRun))
                .collect(Collectors.partitioningBy(
                        found -> found.of().hidden(),
                        Collectors.summarizingDouble(found -> found.outcome().wrong() ? 1 : 0)));
        DoubleSummaryStatistics hidden = requireNonNull(failed.get(true));
        return hidden.getCount() >= FEWEST_HIDDEN_TO_TELL
                && hidden.getAverage() - requireNonNull(failed.get(false)).getAverage() > WIDEST_HONEST_GAP;
    }

    /** A bonus method that answers in some cases is written, and what throws in the others is something that it calls. */
    private static boolean isPartlyWritten(Finding found, List<Finding> all) {
        return found.failure().orElse(null) instanceof Failure.NotAttempted bonus
                && all.stream()
                        .anyMatch(other -> other.failure().isEmpty()
                                && other.of()
                                        .script()
                                        .filter(script -> script.calls().contains(bonus.call()))
                                        .isPresent());
    }

    /** The rules of a case's own points that no loading led to. */
    private static Set<Rule> onlyByPlaying(Inquiry inquiry, Case one, Predicate<Point> own) {
        Set<Rule> rules = new LinkedHashSet<>();
        if (inquiry.walks(one).stream().noneMatch(Walk::setUpFailed)) {
            return rules;
        }
        Set<Point> judged = Collections.newSetFromMap(new IdentityHashMap<>());
        inquiry.walks(one).forEach(walk -> walk.seen().forEach(seen -> judged.add(seen.point())));
        for (Walk walk : inquiry.walks(one)) {
            for (int step : walk.setUpFailed() ? walk.unreached() : List.<Integer>of()) {
                walk.run().trial().steps().get(step).points().stream()
                        .filter(point -> own.test(point) && !judged.contains(point))
                        .forEach(point -> rules.add(point.rule()));
            }
        }
        return rules;
    }

    /** The bonus methods that never gave an answer. */
    private static Set<Call.Op> unwrittenBonus(Inquiry inquiry) {
        Set<Call.Op> unwritten = EnumSet.noneOf(Call.Op.class);
        Set<Call.Op> written = EnumSet.noneOf(Call.Op.class);
        for (Observation seen : inquiry.all()) {
            Call.Op op = seen.run().call(seen.step()).op();
            if (Judge.BONUS.contains(op)) {
                (seen.symptom() == Observation.Symptom.UNWRITTEN ? unwritten : written).add(op);
            }
        }
        unwritten.removeAll(written);
        return unwritten;
    }
}
