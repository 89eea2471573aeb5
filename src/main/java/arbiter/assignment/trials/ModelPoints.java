package arbiter.assignment.trials;

import static java.util.Objects.requireNonNull;

import arbiter.adapter.Action;
import arbiter.assignment.Expectation;
import arbiter.assignment.Script;
import arbiter.assignment.Trial;
import arbiter.game.Rule;
import arbiter.game.Topic;
import arbiter.game.model.Fact;
import arbiter.game.model.MethodRules;
import arbiter.game.model.Model;
import arbiter.game.model.Moment;
import arbiter.game.model.Transition;
import arbiter.game.model.Transition.Decider;
import arbiter.game.rulebook.CommonRules;
import arbiter.game.rulebook.Point;
import arbiter.game.rulebook.Point.Aspect;
import arbiter.sandbox.protocol.Call;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Follows one game on a model, and notes what each step tests. */
final class ModelPoints {
    private final Model<?> model;
    private final Moment<?> fresh;
    private Transition last;
    private Call.Op op = Call.Op.START;
    private boolean hasPlayed;

    /** The rules behind the refusals so far. A program that accepts such a move has one more to take back. */
    private final List<Rule> refused = new ArrayList<>();

    private boolean undidBefore;

    /** The rule of the last call, if that is no move. */
    private Rule method = MethodRules.STARTS;

    /** The rule of an earlier call that may have left something behind unseen. */
    private @Nullable Rule suspect;

    ModelPoints(Model<?> model) {
        this.model = model;
        fresh = Moment.first(model);
        last = new Transition(fresh, fresh.made());
    }

    Trial.Step next(Script.Step step, int origin) {
        String part = Moment.ANSWER;
        if (step.call() instanceof Call.Act call && call.op().looks()) {
            part = call.action().name();
        } else if (step.call() instanceof Call.Act call) {
            make(call);
        }
        // A move's answer tests nothing unless it is compared.
        boolean idle = step.call().op() == Call.Op.ACT && step.expected() instanceof Expectation.Returns;
        List<Decider> deciders = idle ? List.of() : deciders(part);
        List<Point> points = new ArrayList<>();
        for (Decider by : deciders) {
            points.add(point(by.rule(), part, deciders));
        }
        return Trial.Step.judged(
                step, origin, points, deciders.stream().map(Decider::otherwise).toList());
    }

    private void make(Call.Act call) {
        Moment<?> before = last.after();
        undidBefore = op == Call.Op.UNDO;
        op = call.op();
        method = switch (op) {
            case NEW_GAME -> hasPlayed ? MethodRules.RESTARTS : MethodRules.STARTS;
            case LOAD -> hasPlayed ? CommonRules.LOAD_REPLACES : MethodRules.LOADS;
            case UNDO -> undoing(before);
            case CHOOSE_MOVE -> choosing(call.action(), before);
            default -> method;
        };
        if (op != Call.Op.ACT && (hasPlayed || op == Call.Op.CHOOSE_MOVE || op == Call.Op.UNDO)) {
            suspect = method.topic().equals(MethodRules.SOLVER) ? MethodRules.SOLVER_ONLY_LOOKS : method;
        }
        hasPlayed |= op == Call.Op.ACT;
        last = new Transition(before, call.action());
        if (op == Call.Op.ACT && !last.after().accepted()) {
            refused.addAll(last.groundwork());
        }
    }

    private Rule undoing(Moment<?> before) {
        if (before.earlier().isEmpty()) {
            return CommonRules.NOTHING_TO_UNDO;
        }
        return before.over() ? CommonRules.UNDO_AFTER_END : undidBefore ? CommonRules.UNDO_REPEATS : CommonRules.UNDOES;
    }

    private static Rule choosing(Action action, Moment<?> before) {
        if (action.name().equals(Moment.CHOOSE_MOVE)) {
            return CommonRules.CHOOSES_LEGALLY;
        }
        return before.made().name().equals(Moment.NEW_GAME) ? MethodRules.SOLVES_LEVELS : MethodRules.SOLVES_SHORT;
    }

    private List<Decider> deciders(String part) {
        boolean fact = !part.equals(Moment.BOARD) && !part.equals(Moment.ANSWER);
        if (op == Call.Op.ACT) {
            return suspect == null ? last.deciders(part) : only(suspect);
        }
        if (op == Call.Op.CHOOSE_MOVE) {
            return only(part.equals(Moment.ANSWER) ? method : requireNonNull(suspect));
        }
        if (!fact || suspect != null) {
            return only(method);
        }
        // A fact that is wrong from the start is its own rule's, unless load() was to set it.
        if (part.equals(Moment.STATUS)) {
            return last.deciders(part);
        }
        if (op == Call.Op.LOAD
                && (part.equals(Moment.TURN) || !last.after().look(part).equals(fresh.look(part)))) {
            return only(MethodRules.LOADS_FACTS);
        }
        return only(part.equals(Moment.TURN) ? method : last.own(part).orElse(method));
    }

    private static List<Decider> only(Rule rule) {
        return List.of(new Decider(rule, ""));
    }

    private Point point(Rule rule, String part, List<Decider> deciders) {
        boolean ofChance =
                part.equals(Moment.BOARD) && last.chance().map(Decider::rule).equals(Optional.of(rule));
        Point point = Point.of(ofChance ? Aspect.CHANCE : aspect(part), rule, isNegative(part), last.traits());
        boolean plainMove = op == Call.Op.ACT && suspect == null;
        if (plainMove && part.equals(Moment.BOARD)) {
            return ofChance
                    ? point.dependingOn(List.of(), last.groundwork(), List.of())
                    : point.dependingOn(last.groundwork(), List.of(), List.of());
        }
        List<Rule> causes = new ArrayList<>(deciders.stream().map(Decider::rule).toList());
        if (part.equals(Moment.STATUS)) {
            causes.add(CommonRules.GOES_ON);
            causes.addAll(last.switching());
        }
        if (!plainMove) {
            causes.addAll(beneath(rule, part));
        }
        // A move that is wrongly accepted may leave the board as it was, and show only in what else is told.
        return point.dependingOn(
                plainMove && !last.after().accepted() ? last.groundwork() : List.of(), causes, List.of());
    }

    /** The rules in which a fault could be taken for one in a method. */
    private List<Rule> beneath(Rule rule, String part) {
        List<Rule> rules = new ArrayList<>(refused);
        if (op == Call.Op.ACT) {
            rules.addAll(last.groundwork());
            last.deciders(part).forEach(by -> rules.add(by.rule()));
        } else if (op == Call.Op.CHOOSE_MOVE) {
            // Any fault in the rules of play may mislead a search, and one in undo may spoil the game for it.
            rules.addAll(model.rules());
            rules.removeAll(model.facts().stream()
                    .filter(fact -> !fact.name().equals(part))
                    .map(Fact::rule)
                    .toList());
            rules.addAll(
                    part.equals(Moment.ANSWER)
                            ? List.of(MethodRules.SOLVES_SHORT, MethodRules.ANSWERS, CommonRules.GOES_ON)
                            : List.of(CommonRules.UNDOES));
        } else if (op != Call.Op.UNDO && part.equals(Moment.STATUS)) {
            last.own(part).ifPresent(rules::add);
        } else if (op == Call.Op.NEW_GAME && part.equals(Moment.BOARD)) {
            rules.add(MethodRules.LOADS);
            Moment<?> start = last.after();
            start.legalMoves().stream()
                    .limit(start.made().draws().isEmpty() ? 0 : 1)
                    .forEach(move -> new Transition(start, move).chance().ifPresent(by -> rules.add(by.rule())));
        }
        if (rule.topic().equals(Topic.UNDO)) {
            rules.addAll(List.of(CommonRules.UNDOES, CommonRules.UNDO_REPEATS));
        }
        if (MethodRules.REPLACING.contains(rule)) {
            rules.addAll(MethodRules.SET_UP);
        }
        return rules;
    }

    private static Aspect aspect(String part) {
        return switch (part) {
            case Moment.BOARD -> Aspect.BOARD;
            case Moment.ANSWER -> Aspect.ANSWER;
            case Moment.STATUS -> Aspect.END;
            case Moment.TURN -> Aspect.TURN;
            default -> Aspect.FACT;
        };
    }

    /** Whether a program that does nothing would be right. */
    private boolean isNegative(String part) {
        return switch (op) {
            case ACT -> suspect != null || last.leaves(part);
            case UNDO -> last.leaves(part);
            case CHOOSE_MOVE -> !part.equals(Moment.ANSWER);
            default ->
                !part.equals(Moment.BOARD)
                        && !part.equals(Moment.ANSWER)
                        && last.after().look(part).equals(fresh.look(part));
        };
    }
}
