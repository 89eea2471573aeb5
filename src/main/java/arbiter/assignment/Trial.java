package arbiter.assignment;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.api.Status;
import arbiter.game.Lookahead;
import arbiter.game.rulebook.Point;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One game of a case, with a look at the board and status after each call that changes them, and what every answer tests. */
public record Trial(List<Step> steps) {
    /** Whether it goes through an adapter or tests saves, and so is judged part by part, with no other way to its positions. */
    public boolean inParts() {
        return steps.get(0).call() instanceof Call.Adapt
                || steps.stream().anyMatch(step -> step.call().op() == Call.Op.KEEP);
    }

    /**
     * @param origin its place in the case's script, or -1 for a step that was added
     * @param points none where the step only leads to a position
     * @param restart how to come to this step by loading, if the rest of the game can go on from there
     * @param legal for {@code targets}, the legal moves that it should give
     * @param twin for {@code play}, the same steps made with {@code move}
     * @param stuck for a look at the status, the sides that have no move
     * @param lines for a test of the machine's strength, the ways in which good moves win and others lose
     * @param otherwise in a model, for each point, the answer without its rule
     */
    public record Step(
            Script.Step asked,
            int origin,
            List<Point> points,
            @Nullable Restart restart,
            List<Move> legal,
            @Nullable Trial twin,
            List<Stuck> stuck,
            List<Lookahead.Line> lines,
            List<String> otherwise) {
        public static Step judged(Script.Step asked, int origin, List<Point> points, List<String> otherwise) {
            return new Step(asked, origin, points, null, List.of(), null, List.of(), List.of(), otherwise);
        }

        public static Step setUp(Call call, Expectation expected, String before) {
            return judged(new Script.Step(call, expected, before), -1, List.of(), List.of());
        }

        /** The step as it would be had no other method been called before it. */
        public Step inFreshGame() {
            List<Point> plain = points.stream()
                    .map(point -> requireNonNullElse(point.inFreshGame(), point))
                    .toList();
            return new Step(asked, -1, plain, null, legal, null, stuck, lines, otherwise);
        }

        public Step asSetUp() {
            return judged(asked, -1, List.of(), List.of());
        }

        public Call call() {
            return asked.call();
        }
    }

    /** @param pieces where its pieces stand; none in a game of placing */
    public record Stuck(Status turn, List<Square> pieces) {}

    /** The ways to come to a position by loading, in the order to try them. */
    public enum Way {
        LOAD,
        /** The same board with the other side named, for a program that reads that backwards. */
        OTHER_HEADER,
        /** The board one move earlier, and that move, for a program that always gives one side the turn. */
        WAITING_MOVE
    }

    /** @param routes the calls of each way that the position has */
    public record Restart(Map<Way, List<Call>> routes, Status status) {}

    public List<Script.Step> asked() {
        return steps.stream().map(Step::asked).toList();
    }

    /** The step that did something, at or before one that may only look. */
    public int actionAt(int index) {
        int action = index;
        while (action > 0 && steps.get(action).call().op().looks()) {
            action--;
        }
        return action;
    }

    /**
     * The game that comes to a step with no undo, refusal or earlier game. Its start is looked at, so that a fault there is not
     * taken for one in the moves after it.
     */
    public Trial straightTo(int index) {
        int action = actionAt(index);
        List<Step> start = withLooks(0);
        List<Step> moves = new ArrayList<>();
        for (int i = 1; i < action; i++) {
            Step step = steps.get(i);
            boolean refused = step.asked().expected() instanceof Expectation.Refusal;
            Call.Op op = step.call().op();
            if (op == Call.Op.NEW_GAME || (op == Call.Op.LOAD && !refused)) {
                start = withLooks(op == Call.Op.LOAD ? i : 0);
                moves.clear();
            } else if (op == Call.Op.UNDO
                    && !moves.isEmpty()
                    && moves.get(moves.size() - 1).call().op() == Call.Op.MOVE) {
                moves.remove(moves.size() - 1);
            } else if (!refused && (op == Call.Op.MOVE || op == Call.Op.PLAY)) {
                moves.add(step.asSetUp());
            }
        }
        List<Step> straight = new ArrayList<>();
        if (steps.get(action).call().op() != Call.Op.LOAD) {
            straight.addAll(start);
            straight.addAll(moves);
        }
        if (straight.isEmpty() || straight.get(0).call().op() != Call.Op.START) {
            straight.add(0, Step.setUp(Call.START, Expectation.ACCEPTED, ""));
        }
        steps.subList(action, index + 1).forEach(step -> straight.add(step.inFreshGame()));
        return new Trial(straight);
    }

    private List<Step> withLooks(int action) {
        List<Step> some = new ArrayList<>(List.of(steps.get(action).asSetUp()));
        for (int i = action + 1; i < steps.size() && steps.get(i).call().op().looks(); i++) {
            some.add(steps.get(i).inFreshGame());
        }
        return some;
    }

    /** The rest of the game, from a step that has a restart by this way. */
    public Trial restarted(int index, Way way) {
        Restart restart = requireNonNull(steps.get(index).restart());
        String letters = steps.get(index).asked().before();
        List<Step> rest = new ArrayList<>(List.of(Step.setUp(Call.START, Expectation.ACCEPTED, "")));
        requireNonNull(restart.routes().get(way))
                .forEach(call -> rest.add(Step.setUp(call, Expectation.ACCEPTED, letters)));
        rest.add(Step.setUp(Call.BOARD, new Expectation.WholeBoard(letters, ""), letters));
        rest.add(Step.setUp(Call.STATUS, new Expectation.Exactly(new Reply.Standing(restart.status())), letters));
        rest.addAll(steps.subList(index, steps.size()));
        return new Trial(rest);
    }
}
