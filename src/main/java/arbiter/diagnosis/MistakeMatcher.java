package arbiter.diagnosis;

import arbiter.api.Game;
import arbiter.assignment.Case;
import arbiter.assignment.Expectation;
import arbiter.assignment.Reference;
import arbiter.assignment.Script;
import arbiter.assignment.generate.StrengthCases;
import arbiter.game.Colour;
import arbiter.game.mistakes.Mistake;
import arbiter.game.mistakes.Variation;
import arbiter.grading.judge.Finding;
import arbiter.grading.score.Diagnosis;
import arbiter.grading.score.Outcome;
import arbiter.io.Message;
import arbiter.sandbox.protocol.Call.Op;
import arbiter.sandbox.protocol.Reply;
import arbiter.sandbox.worker.Caller;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the catalogued mistakes that explain a program's failures. What each mistake does on a case is worked out once. */
final class MistakeMatcher {
    /** Calls that a student may have built on {@code move}, or on a second copy of the rules. */
    private static final Set<Op> DERIVED = EnumSet.of(Op.TARGETS, Op.IN_CHECK, Op.CHOOSE_MOVE);

    private final Reference reference;
    private final List<Mistake> catalogue;
    private @Nullable FreshProbes fresh;
    private final Map<String, Supplier<Game>> games = new ConcurrentHashMap<>();
    // Weak, so that the scripts made up for one submission go with it.
    private final Map<Script, Map<String, Optional<Script.Deviation>>> predictions =
            Collections.synchronizedMap(new WeakHashMap<>());

    MistakeMatcher(Reference reference) {
        this.reference = reference;
        catalogue = reference instanceof Reference.Ruled ruled ? ruled.game().mistakes() : List.of();
    }

    /**
     * A mistake with the failures that it is the best explanation of.
     *
     * @param confirmed false when the program could not be asked, so that only the cases speak for it
     */
    record Match(Mistake mistake, List<Finding> failures, boolean confirmed) {}

    /** @param known the ids of the mistakes that the program is already known to make */
    List<Match> explain(List<Finding> all, Set<String> known, Diagnostician.Probe probe) {
        List<Finding> findings = all.stream()
                .filter(found -> !StrengthCases.STEPS.contains(found.of().topic())
                        || !(found.deviation().isEmpty() || op(found, found.step()) == Op.CHOOSE_MOVE))
                .toList();
        List<Finding> failures = findings.stream()
                .filter(found -> found.deviation().isPresent() && !catalogue.isEmpty() && !explains(flawless(), found))
                .toList();
        List<Mistake> candidates = new ArrayList<>(candidates(failures, findings));
        while (true) {
            Map<Mistake, List<Finding>> likeliest = likeliest(candidates, failures);
            List<Match> matches = new ArrayList<>();
            List<Mistake> standing = List.copyOf(candidates);
            likeliest.forEach((mistake, covered) -> {
                Set<String> others = Stream.concat(
                                known.stream(), likeliest.keySet().stream().map(Mistake::id))
                        .filter(id -> !id.equals(mistake.id()))
                        .collect(Collectors.toSet());
                Stream<Mistake> rivals = standing.stream()
                        .filter(rival -> !rival.equals(mistake)
                                && !others.contains(rival.id())
                                && covered.stream().allMatch(found -> explains(rival, found)));
                FreshProbes.Answer answer = known.contains(mistake.id())
                        ? FreshProbes.Answer.CONFIRMED
                        : fresh().test(mistake, Optional.empty(), others, probe);
                List<FreshProbes.Answer> againstRivals = rivals.map(
                                rival -> fresh().test(mistake, Optional.of(rival), others, probe))
                        .toList();
                if (answer == FreshProbes.Answer.REFUTED || againstRivals.contains(FreshProbes.Answer.REFUTED)) {
                    candidates.remove(mistake);
                } else {
                    matches.add(new Match(
                            mistake,
                            covered,
                            !againstRivals.contains(FreshProbes.Answer.UNREACHED)
                                    && (answer == FreshProbes.Answer.CONFIRMED
                                            || (answer == FreshProbes.Answer.UNTESTABLE && covered.size() > 1))));
                }
            });
            if (matches.size() == likeliest.size()) {
                return matches;
            }
        }
    }

    private synchronized FreshProbes fresh() {
        if (fresh == null) {
            fresh = new FreshProbes((Reference.Ruled) reference, catalogue);
        }
        return fresh;
    }

    /** The fewest mistakes that explain the most failures. */
    private Map<Mistake, List<Finding>> likeliest(List<Mistake> candidates, List<Finding> failures) {
        List<Finding> open = new ArrayList<>(failures);
        Map<Mistake, List<Finding>> explained = new LinkedHashMap<>();
        while (!candidates.isEmpty()) {
            Mistake best = Collections.max(
                    candidates,
                    Comparator.comparingLong(mistake -> open.stream()
                            .filter(found -> explains(mistake, found))
                            .count()));
            List<Finding> covered =
                    open.stream().filter(found -> explains(best, found)).toList();
            if (covered.isEmpty()) {
                break;
            }
            explained.put(best, covered);
            open.removeIf(found -> explains(best, found));
        }
        return explained;
    }

    /** A case that the reference fails too says nothing of any mistake. */
    private static Mistake flawless() {
        return new Mistake("", "", Message.none(), Variation.NONE);
    }

    /** The mistakes that reproduce some failure and that nothing the program got right rules out. */
    private List<Mistake> candidates(List<Finding> failures, List<Finding> findings) {
        Set<Mistake> fitting = new HashSet<>();
        Set<Mistake> weighed = new HashSet<>();
        List<Finding> shortestFirst =
                failures.stream().sorted(Comparator.comparingInt(Finding::step)).toList();
        for (Finding failure : shortestFirst) {
            if (failure.outcome() == Outcome.FAILED
                    && fitting.stream().noneMatch(mistake -> explains(mistake, failure))) {
                List<Mistake> fresh = catalogue.parallelStream()
                        .filter(mistake -> !weighed.contains(mistake) && explains(mistake, failure))
                        .toList();
                weighed.addAll(fresh);
                fitting.addAll(fresh.parallelStream()
                        .filter(mistake -> !ruledOut(mistake, findings))
                        .toList());
            }
        }
        return catalogue.stream().filter(fitting::contains).toList();
    }

    private boolean ruledOut(Mistake mistake, List<Finding> findings) {
        boolean seenInMoves = findings.stream()
                .anyMatch(found -> found.deviation().isPresent()
                        && op(found, found.step()) == Op.MOVE
                        && explains(mistake, found));
        for (Finding found : findings) {
            boolean ran = found.of().script().isPresent() && (found.outcome() == Outcome.PASSED || found.step() >= 0);
            Optional<Script.Deviation> predicted = ran ? predicted(mistake, found.of()) : Optional.empty();
            if (predicted.isPresent()
                    && (found.outcome() == Outcome.PASSED || predicted.get().index() < found.step())
                    && !(seenInMoves
                            && DERIVED.contains(op(found, predicted.get().index())))) {
                return true;
            }
        }
        return false;
    }

    private static Op op(Finding found, int step) {
        return found.of().script().orElseThrow().calls().get(step).op();
    }

    private boolean explains(Mistake mistake, Finding found) {
        return same(predicted(mistake, found.of()), found);
    }

    /** For a case that is not the assignment's, so that nothing is remembered. */
    boolean explainsNew(Mistake mistake, Finding found) {
        return same(run(mistake, found.of()), found);
    }

    private boolean same(Optional<Script.Deviation> predicted, Finding found) {
        if (predicted.isEmpty()
                || found.deviation().isEmpty()
                || predicted.get().index() != found.step()) {
            return false;
        }
        Reply theirs = found.deviation().get().actual();
        Reply ours = predicted.get().actual();
        Expectation expected = predicted.get().expected();
        if (theirs instanceof Reply.Refused
                && !(expected instanceof Expectation.Refusal)
                && op(found, found.step()) == Op.LOAD) {
            return ours instanceof Reply.Refused;
        }
        if (expected instanceof Expectation.Saved saved
                && theirs instanceof Reply.Saved own
                && ours instanceof Reply.Saved model) {
            return own.text().strip().equals(model.text().strip())
                    || saved.reference().flawInSaved(model.text(), own.text()).isEmpty();
        }
        // Which of its illegal moves a machine player picks is its own affair.
        return theirs.equals(ours)
                || (expected instanceof Expectation.OneOf
                        && theirs instanceof Reply.Returned
                        && ours instanceof Reply.Returned);
    }

    private Optional<Script.Deviation> predicted(Mistake mistake, Case one) {
        return predictions
                .computeIfAbsent(one.script().orElseThrow(), script -> new ConcurrentHashMap<>())
                .computeIfAbsent(mistake.id(), id -> run(mistake, one));
    }

    private Optional<Script.Deviation> run(Mistake mistake, Case one) {
        Script script = one.script().orElseThrow();
        return script.deviation(Caller.of(
                        games.computeIfAbsent(
                                mistake.id(),
                                id -> mistake.variation()
                                        .games(reference.rules().orElseThrow())),
                        reference.board().squares())
                .run(script.calls()));
    }

    /** A mistake that is found for one side, and again for the other or for both, is one mistake of both sides. */
    void joinSides(List<Diagnosis> diagnoses) {
        for (Mistake general : catalogue) {
            List<Diagnosis> forms = diagnoses.stream()
                    .filter(one -> one.mistake().equals(general.id())
                            || Stream.of(Colour.values())
                                    .anyMatch(colour -> one.mistake().equals(general.id() + "-" + colour.word())))
                    .toList();
            if (forms.size() > 1) {
                diagnoses.set(
                        diagnoses.indexOf(forms.get(0)),
                        Diagnosis.of(
                                        Diagnosis.Kind.MISTAKE,
                                        general.topic(),
                                        general.id(),
                                        general.text(),
                                        forms.stream()
                                                .flatMap(one -> one.cases().stream())
                                                .toList())
                                .with(forms.get(0).example()));
                diagnoses.removeAll(forms.subList(1, forms.size()));
            }
        }
    }
}
