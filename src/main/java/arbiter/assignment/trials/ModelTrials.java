package arbiter.assignment.trials;

import arbiter.adapter.Action;
import arbiter.assignment.Case;
import arbiter.assignment.ModelRecorder;
import arbiter.assignment.Plan;
import arbiter.assignment.Reference;
import arbiter.assignment.Script;
import arbiter.assignment.Trial;
import arbiter.assignment.Trials;
import arbiter.assignment.generate.ModelCases;
import arbiter.game.Rule;
import arbiter.game.model.MethodRules;
import arbiter.game.model.Moment;
import arbiter.game.rulebook.KeepingRules;
import arbiter.sandbox.protocol.Call;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

    @Override
    public Optional<Trial> reloaded(Trial trial, int step) {
        try {
            return reload(trial, step);
        } catch (RuntimeException unreadable) {
            // An instructor's model need not read every position that play comes to.
            return Optional.empty();
        }
    }

    private Optional<Trial> reload(Trial trial, int step) {
        Moment<?> right = Moment.first(reference.model());
        boolean moved = false;
        for (int i = 1; i < trial.steps().size(); i++) {
            if (!(trial.steps().get(i).call() instanceof Call.Act call)
                    || (moved && call.op() != Call.Op.ACT && !call.op().looks())) {
                return Optional.empty();
            }
            moved |= call.op() == Call.Op.ACT;
            right = i < step && !call.op().looks() ? right.then(call.action()) : right;
        }
        // A fact that has only been loaded shows nothing of the move that led to it. A status is worked out either way.
        List<Action> setUpCalls = new ArrayList<>(List.of(right.load()));
        right.facts().stream()
                .filter(fact -> !fact.equals(Moment.STATUS))
                .forEach(fact -> setUpCalls.add(Action.of(fact)));
        Plan loading = ModelRecorder.plan(reference, List.of(setUpCalls));
        List<Trial.Step> steps = new ArrayList<>();
        ModelRecorder.record(reference, loading)
                .script()
                .steps()
                .forEach(setUp -> steps.add(Trial.Step.judged(setUp, -1, List.of(), List.of())));
        Moment<?> loaded = right.then(right.load());
        boolean justLoaded = true;
        for (Trial.Step next : trial.steps().subList(step, trial.steps().size())) {
            Action action = ((Call.Act) next.call()).action();
            if (!next.call().op().looks()) {
                right = right.then(action);
                loaded = loaded.then(action);
                justLoaded = false;
                steps.add(next);
            } else if (loaded.look(action.name()).equals(right.look(action.name()))) {
                steps.add(justLoaded && !action.name().equals(Moment.STATUS) ? next.asSetUp() : next);
            } else if (next.call().op() == Call.Op.BOARD || right.governing().contains(action.name())) {
                // A position's text may leave out a count, but here it leaves out something that the game goes by.
                return Optional.empty();
            }
        }
        return Optional.of(new Trial(steps));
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
