package arbiter.assignment;

import arbiter.adapter.Action;
import arbiter.game.model.Moment;
import arbiter.game.model.Transition;
import arbiter.sandbox.protocol.Call;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Turns a plan into a script by making each call on a model. It looks at the board after each call that may change it, and before
 * a move at what decides whether that is allowed. Whose turn it is after the end is left open.
 */
public final class ModelRecorder {
    private final Reference.Modelled reference;
    private final List<Script.Step> steps = new ArrayList<>();
    private final List<Recorder.Objection> objections = new ArrayList<>();
    private final Set<String> seen = new HashSet<>();
    private Moment<?> now;
    private int lastCall = -1;

    private ModelRecorder(Reference.Modelled reference) {
        this.reference = reference;
        now = Moment.first(reference.model());
    }

    /** A plan of several games, each a list of calls and of the parts to look at. */
    public static Plan plan(Reference.Modelled reference, List<List<Action>> games) {
        List<Plan.Step> steps = new ArrayList<>();
        for (List<Action> game : games) {
            if (!steps.isEmpty()) {
                steps.add(new Plan.AnotherGame());
            }
            game.forEach(action -> steps.add(new Plan.Ask(reference.call(action))));
        }
        return Plan.of(Optional.empty(), steps);
    }

    public static Recorder.Recording record(Reference.Modelled reference, Plan plan) {
        ModelRecorder recorder = new ModelRecorder(reference);
        for (Plan.Step step : plan.steps()) {
            if (step instanceof Plan.Ask ask) {
                recorder.add((Call.Act) ask.call(), ask);
            } else {
                recorder.lastCall = -1;
            }
        }
        return new Recorder.Recording(new Script(reference, plan, recorder.steps), recorder.objections);
    }

    private void add(Call.Act call, Plan.Ask ask) {
        if (lastCall < 0) {
            begin(call.op() != Call.Op.NEW_GAME);
        }
        try {
            if (call.op().looks()) {
                look(call.action().name());
                ask.written().ifPresent(written -> compare(call, written, ask.place()));
            } else {
                make(call);
            }
        } catch (IllegalArgumentException | IndexOutOfBoundsException unfit) {
            if (ask.place().isEmpty()) {
                throw unfit;
            }
            objections.add(new Recorder.Objection(
                    true, ask.place(), "the game cannot take " + call.code() + ": " + unfit.getMessage()));
        }
    }

    /** Every game starts with a new instance and {@code newGame}. */
    private void begin(boolean atTheFirstLevel) {
        lastCall = steps.size();
        steps.add(new Script.Step(reference.start(), Expectation.ACCEPTED, ""));
        now = Moment.first(reference.model());
        if (atTheFirstLevel) {
            now = now.then(Moment.newGame(reference.model(), 1));
            lastCall = steps.size();
            steps.add(new Script.Step(reference.call(now.made()), new Expectation.Returns(), ""));
        }
        seen.clear();
    }

    private void make(Call.Act call) {
        boolean sets = call.op() == Call.Op.NEW_GAME || call.op() == Call.Op.LOAD;
        if (call.op() == Call.Op.ACT && !now.over() && !now.knows(call.action().name())) {
            throw new IllegalArgumentException("it has no such move there");
        }
        if (call.op() == Call.Op.ACT) {
            now.governing().forEach(this::look);
        }
        Moment<?> before = now;
        now = now.then(call.action());
        Expectation expected = switch (call.op()) {
            case UNDO -> new Expectation.Prints(now.look(Moment.ANSWER));
            case CHOOSE_MOVE ->
                new Expectation.Playable(
                        reference, now.load(), call.action().name().equals(Moment.SOLVE));
            default -> new Expectation.Returns();
        };
        lastCall = steps.size();
        steps.add(new Script.Step(reference.call(now.made()), expected, sets ? "" : before.look(Moment.BOARD)));
        seen.clear();
        seen.add(Moment.BOARD);
        String beforeChance = call.op() == Call.Op.ACT && !now.made().draws().isEmpty()
                ? new Transition(before, now.made())
                        .chance()
                        .map(Transition.Decider::otherwise)
                        .orElse("")
                : "";
        ask(Moment.BOARD, new Expectation.Shows(now.look(Moment.BOARD), beforeChance));
    }

    private void look(String part) {
        if (part.equals(Moment.ANSWER)) {
            Script.Step made = steps.get(lastCall);
            if (made.call().op() == Call.Op.ACT) {
                steps.set(
                        lastCall, new Script.Step(made.call(), new Expectation.Prints(now.look(part)), made.before()));
            }
        } else if (seen.add(part) && !(part.equals(Moment.TURN) && now.over())) {
            if (part.equals(Moment.STATUS)) {
                // A status can be wrong for no other reason than the turn.
                now.governing().forEach(this::look);
            }
            ask(
                    part,
                    part.equals(Moment.BOARD)
                            ? new Expectation.Shows(now.look(part), "")
                            : new Expectation.Prints(now.look(part)));
        }
    }

    private void ask(String part, Expectation expected) {
        steps.add(new Script.Step(reference.call(Action.of(part)), expected, ""));
    }

    /** What a case writes down is a check on its author: the model's answer is what counts. */
    private void compare(Call.Act call, Expectation written, String place) {
        String truth = now.look(call.action().name());
        if (!written.describe().english().replaceAll("\\s", "").equalsIgnoreCase(truth.replaceAll("\\s", ""))) {
            objections.add(new Recorder.Objection(
                    true,
                    place,
                    "the case expects " + written.describe().english().strip() + " for "
                            + call.action().name() + ", but the game gives " + truth.strip()));
        }
    }
}
