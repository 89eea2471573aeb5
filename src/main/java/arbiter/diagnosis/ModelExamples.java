package arbiter.diagnosis;

import arbiter.assignment.Case;
import arbiter.assignment.Reference;
import arbiter.assignment.Script;
import arbiter.assignment.yaml.CaseWriter;
import arbiter.game.Rule;
import arbiter.game.model.Grid;
import arbiter.game.rulebook.Trait;
import arbiter.grading.judge.Finding;
import arbiter.grading.ledger.Fault;
import arbiter.grading.ledger.Observation;
import arbiter.grading.score.Diagnosis;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import arbiter.sandbox.protocol.Request;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Cuts the smallest failing game out of a model's cases, with a like one that the program gets right. */
record ModelExamples(Reference.Modelled reference, Diagnostician.Probe probe) {
    private static final int MOST_CUTS = 24;

    Optional<Diagnosis.Example> of(Fault fault) {
        return fault.failures().stream()
                .filter(Observation::mayLendAnExample)
                // A constructor that throws leaves no call to show.
                .filter(seen ->
                        !ModelScenario.of(reference, seen.finding()).calls().isEmpty())
                // Only a board that is loaded can be changed for a contrast.
                .min(Comparator.comparing((Observation seen) -> !seen.isVisible())
                        .thenComparing(seen -> fault.isKeptAtTimes()
                                && !ModelScenario.of(reference, seen.finding()).startsByLoading())
                        .thenComparingInt(seen -> size(seen.finding())))
                .flatMap(failure -> smallest(fault, failure).flatMap(scenario -> example(fault, failure, scenario)));
    }

    /** A hidden failure is shown only on a board that its game does not have. */
    private Optional<ModelScenario> smallest(Fault fault, Observation failure) {
        Finding source = failure.finding();
        ModelScenario whole = ModelScenario.of(reference, source);
        if (failure.isVisible() && !fault.isKeptAtTimes()) {
            return Optional.of(whole);
        }
        if (!failure.isVisible()) {
            probe.hiddenFollows();
        }
        Predicate<ModelScenario> fails =
                one -> failure(one, fault.rule(), Request.Mode.SHARED, source).isPresent();
        ModelScenario smallest = whole.withoutEarlierMoves().filter(fails).orElse(whole);
        Optional<String> empty = emptySquare(fault.successesLike(failure));
        for (int i = 0; i < MOST_CUTS && empty.isPresent(); i++) {
            Optional<ModelScenario> barer =
                    smallest.withOneSquare(empty.get()).filter(fails).findFirst();
            if (barer.isEmpty()) {
                break;
            }
            smallest = barer.get();
        }
        HiddenBoards hidden = HiddenBoards.of(source.of());
        return hidden.areAvoidedBy(smallest.script())
                ? Optional.of(smallest)
                : smallest.neighbours()
                        .filter(one -> hidden.areAvoidedBy(one.script()))
                        .filter(fails)
                        .findFirst();
    }

    /** A model does not say what stands for an empty square. It is the commonest of the words that moves change. */
    private static Optional<String> emptySquare(List<Observation> tries) {
        List<String> cells = tries.stream()
                .flatMap(seen -> Grid.parse(seen.boardBefore()).cells().stream())
                .toList();
        return tries.stream()
                .flatMap(seen -> seen.point().traits().stream())
                .filter(trait -> trait.kind() == Trait.Kind.CELL)
                .map(Trait::value)
                .distinct()
                .max(Comparator.comparingInt(word -> Collections.frequency(cells, word)));
    }

    private Optional<Diagnosis.Example> example(Fault fault, Observation failure, ModelScenario scenario) {
        return failure(scenario, fault.rule(), Request.Mode.ALONE, failure.finding())
                .map(found -> Diagnosis.Example.of(
                        found.result(),
                        Map.of(fault.rule().id() + ".yaml", CaseWriter.write(List.of(found.of()), reference, Map.of())),
                        new ModelContrasts(
                                        HiddenBoards.of(failure.finding().of()).keptFrom(probe))
                                .of(scenario, fault, failure)
                                .orElse(null)));
    }

    /** Another fault may spoil the same game sooner or in another part, and would then be the one that is shown. */
    private Optional<Finding> failure(ModelScenario scenario, Rule rule, Request.Mode mode, Finding like) {
        Script script = scenario.script();
        return probe.run(Case.probe(rule.id(), rule.sentence(), rule.topic(), script), mode)
                .filter(found -> found.deviation().isPresent()
                        && script.actionAt(found.step())
                                == script.actionAt(script.steps().size() - 1)
                        && manner(found).equals(manner(like)));
    }

    private static List<Object> manner(Finding found) {
        Script script = found.of().script().orElseThrow();
        Reply actual = found.deviation().orElseThrow().actual();
        return List.of(
                Call.method(script.calls().get(found.step())),
                actual instanceof Reply.Threw threw ? threw.type() : actual.getClass());
    }

    private static int size(Finding found) {
        Script script = found.of().script().orElseThrow();
        Grid board =
                Grid.parse(script.steps().get(script.actionAt(found.step())).before());
        return 4 * (found.step() - script.startOf(found.step())) + board.clutter();
    }
}
