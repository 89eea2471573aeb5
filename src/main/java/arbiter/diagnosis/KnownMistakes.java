package arbiter.diagnosis;

import arbiter.assignment.Expectation;
import arbiter.assignment.Reference;
import arbiter.assignment.Script;
import arbiter.game.ReferenceGame;
import arbiter.game.Topic;
import arbiter.game.mistakes.KnownGame;
import arbiter.game.mistakes.Mistake;
import arbiter.grading.judge.Finding;
import arbiter.grading.judge.Judge;
import arbiter.grading.ledger.Fault;
import arbiter.grading.ledger.Ledger;
import arbiter.grading.ledger.Observation;
import arbiter.io.Lists;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import arbiter.sandbox.worker.Caller;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells whether a fault is one of the mistakes that have words of their own. */
final class KnownMistakes {
    private static final int MOST_FAILURES_TRIED = 36;
    private static final int MOST_FAILURES_COMPARED = 12;
    private static final int MOST_PASSES_COMPARED = 150;

    private final Reference reference;
    private final List<Mistake> slips;
    private final List<Mistake> plain;

    KnownMistakes(Reference reference) {
        this.reference = reference;
        slips = reference.known().map(KnownGame::slips).orElse(List.of());
        plain = reference.known().map(KnownGame::plainMistakes).orElse(List.of());
    }

    /** The first that gives the program's very answers where it fails, and fails no related case which the program passes. */
    Optional<Mistake> behind(Fault fault, Ledger ledger) {
        if (fault.rule().topic().isStrength() || reference.known().isEmpty()) {
            return Optional.empty();
        }
        List<Finding> failures = Lists.spread(
                Lists.spread(fault.failures(), MOST_FAILURES_TRIED).stream()
                        .map(Observation::finding)
                        .filter(this::isForAnyProgram)
                        .toList(),
                MOST_FAILURES_COMPARED);
        if (failures.isEmpty()) {
            return Optional.empty();
        }
        return Stream.concat(
                        slips.stream(),
                        plain.stream()
                                .filter(mistake -> fault.isWhole()
                                        && (mistake.id().equals(fault.rule().id())
                                                || mistake.topic()
                                                        .id()
                                                        .equals(fault.rule().id()))))
                .filter(mistake -> failures.stream().allMatch(found -> repeats(mistake, found))
                        && passes(mistake, fault, failures, ledger).stream()
                                .allMatch(found -> Judge.inProcess(found.of(), mistake.games())
                                        .failure()
                                        .isEmpty()))
                .findFirst();
    }

    /** The passed cases that a mistake must pass too: those of its own topic, of the fault's, and of what its failures tested. */
    private static List<Finding> passes(Mistake mistake, Fault fault, List<Finding> failures, Ledger ledger) {
        Set<Topic> topics = failures.stream().map(found -> found.of().topic()).collect(Collectors.toSet());
        Set<Topic> tested = fault.failures().stream()
                .map(seen -> seen.point().rule().topic())
                .collect(Collectors.toSet());
        return Lists.spread(
                ledger.findings().stream()
                        .filter(found -> found.failure().isEmpty()
                                && !found.replies().isEmpty()
                                && found.of().script().isPresent()
                                && (found.of().topic().equals(fault.rule().topic())
                                        || FaultText.published(found.of().topic())
                                                .equals(FaultText.published(mistake.topic()))
                                        || tested.contains(found.of().topic())
                                        || (!found.of().named()
                                                && topics.contains(found.of().topic()))))
                        .toList(),
                MOST_PASSES_COMPARED);
    }

    /** A route round another fault, such as a board file that names the other side, works only with that fault. */
    private boolean isForAnyProgram(Finding found) {
        return Judge.inProcess(
                        found.of(), () -> new ReferenceGame(reference.rules().orElseThrow()))
                .failure()
                .isEmpty();
    }

    private boolean repeats(Mistake mistake, Finding found) {
        Script script = found.of().script().orElseThrow();
        Script.Deviation theirs = found.deviation().orElse(null);
        if (theirs == null) {
            return false;
        }
        int start = script.startOf(found.step());
        int look = found.step() + 1;
        // Many mistakes skip every step of a file, so the board after it must be the same too.
        boolean withBoard = theirs.actual() instanceof Reply.Skipped
                && look < found.replies().size()
                && script.calls().get(look).op() == Call.Op.BOARD;
        List<Call> calls = script.calls().subList(start, withBoard ? look + 1 : look);
        List<Reply> replies =
                Caller.of(mistake.games(), reference.board().squares()).run(calls);
        if (replies.size() < calls.size()) {
            return false;
        }
        Reply ours = replies.get(found.step() - start);
        return !theirs.expected().metBy(ours)
                && alike(ours, theirs)
                && (!withBoard
                        || replies.get(look - start).equals(found.replies().get(look)))
                && IntStream.range(start, Math.min(found.step(), found.replies().size()))
                        .allMatch(step -> {
                            // A mistake that goes wrong sooner than the program ends in the same answer only by chance.
                            Expectation expected = script.steps().get(step).expected();
                            return expected.metBy(replies.get(step - start))
                                    || !expected.metBy(found.replies().get(step));
                        });
    }

    private boolean alike(Reply ours, Script.Deviation theirs) {
        if (ours instanceof Reply.Saved model && theirs.actual() instanceof Reply.Saved own) {
            return own.text().strip().equals(model.text().strip())
                    || ((Reference.Playable) reference)
                            .flawInSaved(model.text(), own.text())
                            .isEmpty();
        }
        // Which error a program gives for what it should accept is its own affair.
        boolean anyOfItsKind = ours instanceof Reply.Threw
                || (ours instanceof Reply.Refused && !(theirs.expected() instanceof Expectation.Refusal));
        return ours.equals(theirs.actual())
                || (anyOfItsKind && ours.getClass() == theirs.actual().getClass());
    }
}
