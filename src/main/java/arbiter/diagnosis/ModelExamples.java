package arbiter.diagnosis;

import arbiter.adapter.Action;
import arbiter.assignment.Case;
import arbiter.assignment.ModelRecorder;
import arbiter.assignment.Plan;
import arbiter.assignment.Reference;
import arbiter.assignment.Script;
import arbiter.assignment.yaml.CaseWriter;
import arbiter.game.Rule;
import arbiter.game.model.Grid;
import arbiter.game.model.Moment;
import arbiter.grading.judge.Finding;
import arbiter.grading.ledger.Fault;
import arbiter.grading.ledger.Observation;
import arbiter.grading.score.Diagnosis;
import arbiter.grading.score.Evidence;
import arbiter.io.Message;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Request;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Cuts the smallest failing game out of a model's visible cases, with a like one that the program gets right. */
record ModelExamples(Reference.Modelled reference, Diagnostician.Probe probe) {
    Optional<Diagnosis.Example> of(Fault fault) {
        boolean wantsAContrast = fault.isKeptAtTimes();
        return fault.failures().stream()
                .filter(Observation::isVisible)
                .filter(seen -> seen.finding().deviation().isPresent()
                        && !script(seen.finding()).keeps())
                // Only a board that is loaded can be changed for a contrast.
                .min(Comparator.comparing((Observation seen) -> wantsAContrast
                                && !game(seen.finding()).get(0).name().equals(Moment.LOAD))
                        .thenComparingInt(seen -> size(seen.finding())))
                .flatMap(smallest -> example(fault, smallest));
    }

    private Optional<Diagnosis.Example> example(Fault fault, Observation failure) {
        Rule rule = fault.rule();
        List<Action> game = game(failure.finding());
        Plan plan = ModelRecorder.plan(reference, List.of(game));
        Case cut = Case.probe(
                rule.id(),
                rule.sentence(),
                rule.topic(),
                ModelRecorder.record(reference, plan).script());
        // Another fault may spoil the same game sooner, and would then be the one that is shown.
        return probe.run(cut, Request.Mode.ALONE)
                .filter(found -> found.deviation()
                        .map(Script.Deviation::actual)
                        .equals(failure.finding().deviation().map(Script.Deviation::actual)))
                .map(found -> Diagnosis.Example.of(
                        found.result(),
                        Map.of(rule.id() + ".yaml", CaseWriter.write(List.of(cut), reference, Map.of())),
                        Optional.of(game)
                                .filter(any -> fault.isKeptAtTimes())
                                .flatMap(new ModelContrasts(reference, probe)::of)
                                .or(() -> likest(fault, failure))
                                .orElse(null)));
    }

    private static Script script(Finding found) {
        return found.of().script().orElseThrow();
    }

    private static int size(Finding found) {
        Script script = script(found);
        Grid board =
                Grid.parse(script.steps().get(script.actionAt(found.step())).before());
        return 4 * (found.step() - script.startOf(found.step())) + board.clutter();
    }

    /** Its calls up to the failure, with a look at only the part that was wrong. */
    private static List<Action> game(Finding found) {
        Script script = script(found);
        List<Action> game = new ArrayList<>();
        for (int step = script.startOf(found.step()) + 1; step <= found.step(); step++) {
            Call.Act call = (Call.Act) script.calls().get(step);
            boolean onlyStarts = call.op() == Call.Op.NEW_GAME
                    && step < found.step()
                    && script.calls().get(step + 1).op() == Call.Op.LOAD;
            if (!onlyStarts && (!call.op().looks() || step == found.step())) {
                game.add(call.action());
            }
        }
        game.add(Action.of(script.calls().get(found.step()).op() == Call.Op.ACT ? Moment.ANSWER : Moment.BOARD));
        return game;
    }

    /** Among the other tries of the same method. */
    private static Optional<Diagnosis.Contrast> likest(Fault fault, Observation failure) {
        Grid failed = Grid.parse(failure.boardBefore());
        return fault.successesLike(failure).stream()
                .filter(seen -> seen.isVisible()
                        && seen.action().op() == Call.Op.ACT
                        && Call.method(seen.action()).equals(Call.method(failure.action())))
                .min(Comparator.comparingInt(seen -> {
                    Grid other = Grid.parse(seen.boardBefore());
                    return failed.differences(other).size()
                            + other.differences(failed).size();
                }))
                .map(seen -> new Diagnosis.Contrast(
                        Message.of("contrast.OTHER", seen.action().code()),
                        new Evidence(
                                "",
                                seen.action().code(),
                                List.of(new Evidence.Before(seen.boardBefore(), Optional.empty())))));
    }
}
