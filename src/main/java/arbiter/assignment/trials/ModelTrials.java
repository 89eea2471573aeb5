package arbiter.assignment.trials;

import arbiter.assignment.Case;
import arbiter.assignment.ModelRecorder;
import arbiter.assignment.Reference;
import arbiter.assignment.Script;
import arbiter.assignment.Trial;
import arbiter.assignment.Trials;
import arbiter.assignment.generate.ModelCases;
import arbiter.game.Rule;
import arbiter.game.model.MethodRules;
import arbiter.game.rulebook.KeepingRules;
import arbiter.sandbox.protocol.Call;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Makes a model's trials when they are first needed. Safe for several threads. */
final class ModelTrials implements Trials {
    private final Reference.Modelled reference;
    private final long seed;
    private final ModelCases played;
    private final Map<String, List<Trial>> byCase = new ConcurrentHashMap<>();

    ModelTrials(Reference.Modelled reference, long seed) {
        this.reference = reference;
        this.seed = seed;
        played = ModelCases.played(reference, seed);
    }

    @Override
    public List<Rule> named() {
        return MethodRules.around(reference.model());
    }

    @Override
    public List<Trial> of(Case one) {
        return byCase.computeIfAbsent(
                one.id(),
                any -> one.script()
                        .map(script -> KeepingTrial.of(script).orElseGet(() -> of(script, true)))
                        .orElse(List.of()));
    }

    @Override
    public List<Trial> played(Rule rule, boolean otherSideFirst) {
        return byCase.computeIfAbsent(
                "played " + rule.id(),
                any -> KeepingRules.ALL.contains(rule)
                        ? KeepingTrial.brief(reference, rule, seed)
                        : of(
                                ModelRecorder.record(reference, ModelRecorder.plan(reference, played.games(rule)))
                                        .script(),
                                false));
    }

    private List<Trial> of(Script script, boolean asWritten) {
        List<Trial> trials = new ArrayList<>();
        ModelPoints points = new ModelPoints(reference.model());
        List<Trial.Step> steps = new ArrayList<>();
        for (int i = 0; i < script.steps().size(); i++) {
            steps.add(points.next(script.steps().get(i), asWritten ? i : -1));
            if (i == script.steps().size() - 1 || Call.startsAt(script.calls(), i + 1)) {
                trials.add(new Trial(List.copyOf(steps)));
                points = new ModelPoints(reference.model());
                steps.clear();
            }
        }
        return trials;
    }
}
