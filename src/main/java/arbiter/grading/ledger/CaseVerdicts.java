package arbiter.grading.ledger;

import arbiter.assignment.Case;
import arbiter.assignment.Trial;
import arbiter.assignment.Trials;
import arbiter.game.Rule;
import arbiter.game.rulebook.CommonRules;
import arbiter.game.rulebook.Point;
import arbiter.grading.judge.Failure;
import arbiter.grading.judge.Finding;
import arbiter.grading.score.Outcome;
import arbiter.io.Message;
import arbiter.sandbox.protocol.Call;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Says what becomes of each case, once the faults are known. */
final class CaseVerdicts {
    /** @param fault the one that it fails for, or is blocked by */
    record Verdict(Finding finding, Optional<Fault> fault) {}

    private final Trials trials;
    private final Inquiry inquiry;
    private final Attribution attribution;
    private final Credit credit;
    private final Owners owners;
    private final Set<Rule> chargedByPlaying = new HashSet<>();
    private final Set<Fault> paid = new HashSet<>();
    private final Set<Call.Op> unwrittenBonus;

    CaseVerdicts(Trials trials, Inquiry inquiry, Attribution attribution, Owners owners, Set<Call.Op> unwrittenBonus) {
        this.trials = trials;
        this.inquiry = inquiry;
        this.attribution = attribution;
        this.owners = owners;
        this.unwrittenBonus = unwrittenBonus;
        credit = new Credit(inquiry, attribution);
        for (Fault fault : attribution.faults()) {
            if (fault.failures().stream()
                    .anyMatch(seen -> isOwn(seen.run().finding().of(), seen))) {
                paid.add(fault);
            }
        }
    }

    private boolean isOwn(Case one, Observation failure) {
        Fault fault = attribution.of(failure);
        return owners.speaksFor(one, fault.rule(), failure.point())
                && (one.named() ? fault.failures().contains(failure) : isOwnTask(one, fault, failure));
    }

    /** Where requirements share a topic, as the pawn and en passant may, a move that only sets a case up is the first one's. */
    private boolean isOwnTask(Case one, Fault fault, Observation failure) {
        return isLast(failure)
                || owners.of(fault.rule(), failure.point()).get(0).id().equals(one.requirement());
    }

    private static boolean isLast(Observation seen) {
        Trial trial = seen.run().trial();
        return trial.actionAt(seen.step()) == trial.actionAt(trial.steps().size() - 1);
    }

    Verdict of(Finding first) {
        Case one = first.of();
        List<Observation> seen = new ArrayList<>();
        inquiry.walks(one).forEach(walk -> seen.addAll(walk.seen()));
        List<Observation> wrong = seen.stream().filter(Observation::wrong).toList();
        Optional<Call> leftOut = one.script().stream()
                .filter(any -> !unwrittenBonus.isEmpty())
                .flatMap(script -> script.calls().stream())
                .filter(call -> unwrittenBonus.contains(call.op()))
                .findFirst();
        if (!one.requirement().isEmpty() && first.failure().orElse(null) instanceof Failure.NotRun) {
            return notRun(first);
        }
        if (one.requirement().isEmpty() || trials.of(one).isEmpty()) {
            Optional<Observation> cause = wrong.stream()
                    .filter(failure -> !failure.rule().equals(CommonRules.OPENING))
                    .findFirst()
                    .or(() -> wrong.stream().findFirst());
            return new Verdict(
                    first, cause.filter(any -> first.outcome().wrong()).map(attribution::of));
        }
        if (leftOut.isPresent()) {
            return new Verdict(Finding.failed(one, new Failure.NotAttempted(leftOut.get())), Optional.empty());
        }
        Predicate<Point> own = owners.ownPoints(one, trials.of(one));
        boolean works = seen.stream()
                .anyMatch(right -> !right.wrong() && own.test(right.point()) && credit.isShown(right.rule()));
        List<Rule> rules = owners.ownRules(one, trials.of(one));
        Optional<Observation> failure = wrong.stream()
                .filter(any -> isOwn(one, any)
                        || (own.test(any.point())
                                && owners.of(attribution.of(any).rule(), any.point())
                                        .isEmpty()
                                && any.rule().equals(attribution.of(any).rule())))
                .findFirst();
        boolean unreached = isUnreached(one, seen, own);
        if (failure.isEmpty() && unreached) {
            failure = seenByPlaying(rules);
        }
        if (failure.isPresent()) {
            Fault fault = attribution.of(failure.get());
            return new Verdict(
                    speakingFor(one, failure.get().finding()).working(works).breaking(fault.rule()),
                    Optional.of(fault));
        }
        // That some refusal has a certain name is asked of the case as a whole, and of no one answer.
        if (wrong.isEmpty()
                && first.outcome().wrong()
                && one.script().orElseThrow().plan().namedAtLeastOnce().isPresent()) {
            return new Verdict(first.working(works), Optional.empty());
        }
        Optional<Observation> blocker = wrong.stream()
                .filter(any -> own.test(any.point()) || isLast(any) || !paid.contains(attribution.of(any)))
                .findFirst()
                .or(() -> wrong.stream().reduce((earlier, later) -> later).filter(any -> unreached));
        boolean shown = rules.stream().allMatch(credit::isShown) || (!one.named() && works);
        if (blocker.isPresent()) {
            Fault fault = attribution.of(blocker.get());
            paid.add(fault);
            return blocked(speakingFor(one, blocker.get().finding()), fault, link(blocker.get()), shown);
        }
        if (unreached) {
            return unreached(first, shown);
        }
        return works || rules.stream().allMatch(rule -> rule.topic().isStrength())
                ? new Verdict(passed(first).working(works), Optional.empty())
                : showingNothing(one, rules.get(0));
    }

    private Failure.Blocked.Link link(Observation blocker) {
        if (attribution.repeatsMove(blocker)) {
            return Failure.Blocked.Link.AGREES;
        }
        return attribution.of(blocker).failures().contains(blocker)
                ? Failure.Blocked.Link.SET_UP
                : Failure.Blocked.Link.INFERRED;
    }

    /**
     * A program must not be able to keep the points of hidden cases by using up the time before them. So a case that was not
     * run is excused only if it moves a piece whose every move loops.
     */
    private Verdict notRun(Finding first) {
        Case one = first.of();
        Optional<Fault> looping = attribution.faults().stream()
                .filter(fault -> Owners.points(trials.of(one)).anyMatch(fault::alwaysLoopsAt))
                .findFirst();
        if (looping.isEmpty() || owners.of(looping.get()).id().equals(one.requirement())) {
            return new Verdict(first, looping);
        }
        boolean shown = owners.ownRules(one, trials.of(one)).stream().allMatch(credit::isShown);
        return blocked(first, looping.get(), Failure.Blocked.Link.SET_UP, shown);
    }

    /** Whether some own point of the case was judged by no route. */
    private boolean isUnreached(Case one, List<Observation> seen, Predicate<Point> own) {
        BitSet judged = new BitSet();
        for (Observation any : seen) {
            judged.set(1 + any.run().trial().steps().get(any.step()).origin());
        }
        for (Trial trial : trials.of(one)) {
            for (Trial.Step step : trial.steps()) {
                if (step.origin() >= 0
                        && !judged.get(1 + step.origin())
                        && step.points().stream().anyMatch(own)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** A fault that only showed in positions reached by playing is charged by the first case that could not come to its own. */
    private Optional<Observation> seenByPlaying(List<Rule> rules) {
        for (Rule rule : rules) {
            Optional<Observation> failure = inquiry.byPlaying(rule).stream()
                    .filter(seen -> seen.wrong()
                            && attribution.of(seen).failures().contains(seen)
                            && attribution.of(seen).rule().equals(rule))
                    .findFirst();
            if (failure.isPresent() && chargedByPlaying.add(rule)) {
                return failure;
            }
        }
        return Optional.empty();
    }

    private static Finding speakingFor(Case one, Finding found) {
        return new Finding(one.with(found.of().procedure()), found.failure(), found.replies());
    }

    /** The replies are kept only if they are all right. */
    private static Finding passed(Finding first) {
        return first.failure().isEmpty() ? first : Finding.passed(first.of());
    }

    private Verdict blocked(Finding found, Fault by, Failure.Blocked.Link link, boolean shown) {
        return new Verdict(
                new Finding(
                                found.of(),
                                Optional.of(new Failure.Blocked(
                                        found.failure().orElseThrow(), owners.of(by), by.rule(), link)),
                                found.replies())
                        .working(shown),
                Optional.of(by));
    }

    /** Nothing wrong was seen in it, but its looks could not be believed, or the game that it was to save broke down. */
    private Verdict unreached(Finding first, boolean shown) {
        Predicate<Observation> cause = seen -> seen.run().call(seen.step()).op().looks()
                || (seen.site().isPresent() && first.of().script().orElseThrow().keeps());
        Optional<Fault> by = attribution.faults().stream()
                .filter(fault -> fault.failures().stream().anyMatch(cause))
                .findFirst();
        return by.isPresent() && first.failure().isPresent()
                ? blocked(first, by.get(), Failure.Blocked.Link.SET_UP, shown)
                : new Verdict(first.working(shown), Optional.empty());
    }

    /** A right answer from a program that gives it to everything. */
    private Verdict showingNothing(Case one, Rule rule) {
        Optional<Fault> by = attribution
                .of(rule)
                .filter(Fault::isWhole)
                .or(() -> credit.spoiler(rule).map(attribution::of));
        Finding stated = Finding.stated(one, Outcome.FAILED, Message.of("failure.showsNothing"));
        return by.map(fault -> blocked(stated, fault, Failure.Blocked.Link.SET_UP, false))
                .orElse(new Verdict(Finding.passed(one), Optional.empty()));
    }
}
