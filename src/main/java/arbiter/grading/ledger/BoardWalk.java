package arbiter.grading.ledger;

import arbiter.api.MoveError;
import arbiter.api.Square;
import arbiter.api.Status;
import arbiter.assignment.Expectation;
import arbiter.game.Board;
import arbiter.game.Colour;
import arbiter.game.Rule;
import arbiter.game.rulebook.CommonRules;
import arbiter.game.rulebook.Point;
import arbiter.game.rulebook.Point.Aspect;
import arbiter.grading.ledger.Observation.Symptom;
import arbiter.sandbox.Stop;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The walk through a game of {@code Game}, whose board and status may be believed only in part. */
final class BoardWalk implements Walk {
    private enum Footing {
        SOUND,
        /** Every call was taken as it should be, but a look showed another position. An undo, load or new game can mend that. */
        BLURRED,
        LOST
    }

    private final Run run;
    private final Habits habits;
    private final Board board;
    private final List<Observation> seen = new ArrayList<>();
    private final List<Integer> unreached = new ArrayList<>();
    /** What the program showed, by what it should have. A wrong position is reported once, where it first shows. */
    private final Map<List<Object>, Reply> shownBefore = new HashMap<>();

    private Footing footing = Footing.SOUND;
    private boolean judging = true;
    /** From a doubtful position a right answer still shows a rule, and a wrong one shows nothing. */
    private boolean onlyIfRight;

    private boolean setUpFailed;
    /** The true opening, while the program plays on from a wrong one of its own. */
    private String trueOpening = "";

    BoardWalk(Run run, Habits habits, Board board) {
        this.run = run;
        this.habits = habits;
        this.board = board;
        for (int i = 0; i < run.size(); i++) {
            if (run.stoppedAt(i)) {
                boolean hangs = run.stop().orElseThrow() instanceof Stop.TimedOut;
                judging = footing == Footing.SOUND;
                note(i, point -> hangs ? Symptom.HANGS : Symptom.CRASHES);
                lose(i, Footing.LOST);
            } else if (run.reply(i).isPresent()) {
                if (run.call(i).op().reads()) {
                    look(i, run.reply(i).orElseThrow());
                } else {
                    call(i, run.reply(i).orElseThrow());
                }
            } else if (run.asked(i)) {
                unreached.add(i);
            }
        }
    }

    @Override
    public Run run() {
        return run;
    }

    @Override
    public List<Observation> seen() {
        return seen;
    }

    @Override
    public List<Integer> unreached() {
        return unreached;
    }

    @Override
    public boolean setUpFailed() {
        return setUpFailed || !trueOpening.isEmpty();
    }

    private void lose(int step, Footing lower) {
        int action = run.trial().actionAt(step);
        Call.Op op = run.call(action).op();
        setUpFailed |= footing == Footing.SOUND
                && (op == Call.Op.START
                        || (op == Call.Op.LOAD && run.expected(action).equals(Expectation.ACCEPTED))
                        || run.trial().steps().get(step).points().isEmpty());
        footing = footing == Footing.LOST ? footing : lower;
        // After a load that left the wrong board, the turn is most likely the old one too.
        judging &= lower != Footing.LOST && op != Call.Op.LOAD;
        onlyIfRight = true;
    }

    /** @param symptom null for a point that the reply says nothing of */
    private void note(int step, Function<Point, @Nullable Symptom> symptom) {
        List<Point> points = points(step);
        boolean anyWrong = points.stream().map(symptom).anyMatch(one -> one != null && one != Symptom.NONE);
        // A method that never answers is unwritten in any position. A move may only have met no piece that is written.
        boolean unwritten = run.reply(step).orElse(null) instanceof Reply.NotAttempted
                && run.call(step).op() != Call.Op.MOVE
                && !habits.answering().contains(run.call(step).op());
        if (!unwritten
                && (!judging || meetsOwnOpening(step) || (anyWrong && (onlyIfRight || leansOnOwnOpening(step))))) {
            unreached.add(step);
            return;
        }
        for (Point point : points) {
            Symptom found = symptom.apply(point);
            if (found != null) {
                seen.add(new Observation(run, step, point, found));
                if (found != Symptom.NONE) {
                    return;
                }
            }
        }
    }

    private List<Point> points(int step) {
        List<Point> points = run.trial().steps().get(step).points();
        return isTelling(step)
                ? points.stream()
                        .map(point -> Objects.requireNonNullElse(point.ifTelling(), point))
                        .toList()
                : points;
    }

    private boolean isTelling(int step) {
        Expectation expected = run.expected(step);
        Reply reply = run.reply(step).orElse(null);
        if (expected instanceof Expectation.Skips right && reply instanceof Reply.Skipped given) {
            // Only the board shows that a good step was left out, and not just listed or counted wrongly.
            return step + 1 < run.size()
                    && run.isWrong(step + 1)
                    && !right.skips().isEmpty()
                    && right.whole()
                    && given.steps().size() > right.skips().size()
                    && given.steps().get(0).step() < right.skips().get(0).step();
        }
        return expected instanceof Expectation.Refusal
                ? Reply.DONE.equals(reply)
                : reply instanceof Reply.Refused refused && refused.error() == MoveError.LEAVES_CHECK;
    }

    /** A wrong opening excuses a wrong answer, unless that is to a load, or about one piece's move where no load could mend the board. */
    private boolean leansOnOwnOpening(int step) {
        int action = run.trial().actionAt(step);
        return !trueOpening.isEmpty()
                && action > 0
                && run.call(step).op() != Call.Op.LOAD
                && (run.trial().steps().get(action).restart() != null
                        || !(run.call(action) instanceof Call.MakeMove make)
                        || make.move().from().equals(make.move().to())
                        || points(step).stream()
                                .anyMatch(point -> !point.bystanders().isEmpty()));
    }

    /** Whether the opening is wrong where a move is made, so that it is not the move that was meant. */
    private boolean meetsOwnOpening(int step) {
        if (trueOpening.isEmpty() || !(run.call(run.trial().actionAt(step)) instanceof Call.MakeMove make)) {
            return false;
        }
        Square from = make.move().from();
        Square to = make.move().to();
        for (int cell = 0; cell < board.size(); cell++) {
            Square square = board.square(cell);
            boolean inTheWay = (square.file() - from.file()) * (square.file() - to.file()) <= 0
                    && (square.rank() - from.rank()) * (square.rank() - to.rank()) <= 0;
            if (inTheWay && habits.opening().charAt(cell) != trueOpening.charAt(cell)) {
                return true;
            }
        }
        return false;
    }

    private void call(int step, Reply reply) {
        Call.Op op = run.call(step).op();
        Expectation expected = run.expected(step);
        boolean right = expected.metBy(reply);
        boolean loads = op == Call.Op.LOAD && expected.equals(Expectation.ACCEPTED);
        boolean mends = loads || op == Call.Op.NEW_GAME || op == Call.Op.UNDO;
        onlyIfRight = footing == Footing.BLURRED && mends;
        judging = footing == Footing.SOUND || onlyIfRight;
        trueOpening = loads ? "" : trueOpening;
        boolean looksCount = judging;
        if (op == Call.Op.LOAD && !loads) {
            // A bad board is to be refused from any position, and what was there before is still there.
            judging = true;
            looksCount = footing != Footing.LOST;
        }
        boolean misnamed = !right && reply instanceof Reply.Refused && expected instanceof Expectation.Refusal;
        note(
                step,
                point -> right || (misnamed && point.aspect() == Aspect.ANSWER)
                        ? Symptom.NONE
                        : Walk.symptom(expected, reply));
        judging = looksCount;
        onlyIfRight |= footing != Footing.SOUND;
        boolean onlyAsks =
                !mends && op != Call.Op.MOVE && op != Call.Op.PLAY && op != Call.Op.LOAD && op != Call.Op.START;
        if (!right && !misnamed && (!onlyAsks || Reply.endsCase(reply))) {
            lose(step, Footing.LOST);
        } else if (mends && judging) {
            footing = Footing.SOUND;
        }
    }

    private void look(int step, Reply reply) {
        Expectation expected = run.expected(step);
        int action = run.trial().actionAt(step);
        Call.Op op = run.call(action).op();
        boolean isStatus = run.call(step).op() == Call.Op.STATUS;
        if (op != Call.Op.START
                && judging
                && habits.onlyMisnames(expected, reply)
                && !points(step).isEmpty()) {
            // The turn is right, so its rules are shown, and the name is one fault wherever it is seen.
            note(step, point -> Symptom.NONE);
            Rule naming = habits.misnamesTheFirstTurn() ? CommonRules.FIRST_TURN : CommonRules.TURN_PASSES;
            seen.add(new Observation(
                    run,
                    step,
                    Point.of(Aspect.TURN, naming, false, points(step).get(0).traits()),
                    Symptom.WRONG));
            return;
        }
        if (habits.onlyMisnames(expected, reply) && points(step).isEmpty()) {
            return;
        }
        boolean right = expected.metBy(reply)
                || (expected instanceof Expectation.WholeBoard whole && rightButForOpening(whole.letters(), reply));
        List<Object> key = List.of(run.trial().steps().get(step).asked().before(), expected);
        boolean goesBack = op != Call.Op.START
                && !((op == Call.Op.MOVE || op == Call.Op.LOAD)
                        && run.expected(action).equals(Expectation.ACCEPTED));
        boolean asBefore =
                goesBack && (reply.equals(shownBefore.get(key)) || (op == Call.Op.NEW_GAME && isOwnOpening(reply)));
        shownBefore.putIfAbsent(key, reply);
        boolean believed = isStatus ? habits.statusTellsTurn() : habits.showsBoard();
        if (right || asBefore) {
            note(step, point -> Symptom.NONE);
            if (!right && believed) {
                lose(step, Footing.BLURRED);
            }
        } else if (isStatus
                && reply instanceof Reply.Standing said
                && expected instanceof Expectation.Exactly exactly
                && exactly.reply() instanceof Reply.Standing truth) {
            wrongStatus(step, op, truth.status(), said.status());
        } else {
            boolean wasJudging = judging;
            judging &= believed || op == Call.Op.START || Reply.endsCase(reply);
            note(step, point -> Walk.symptom(expected, reply));
            judging = wasJudging;
            if (op == Call.Op.START
                    && expected instanceof Expectation.WholeBoard whole
                    && habits.opening().length() == whole.letters().length()) {
                trueOpening = believed ? whole.letters() : "";
            } else if (believed) {
                lose(step, Footing.BLURRED);
            }
        }
    }

    private void wrongStatus(int step, Call.Op after, Status truth, Status said) {
        boolean onlyTheTurn = Colour.isToMove(truth) && Colour.isToMove(said);
        // A status that does not tell the turn is one fault, and shows plainly after a start or a move.
        boolean plain = after == Call.Op.START
                || (after == Call.Op.MOVE
                        && run.expected(run.trial().actionAt(step)).equals(Expectation.ACCEPTED));
        if (onlyTheTurn && !habits.statusTellsTurn() && !plain) {
            unreached.add(step);
            return;
        }
        note(step, point -> onlyTheTurn && point.aspect() == Aspect.END ? Symptom.NONE : Symptom.WRONG);
        if (onlyTheTurn ? habits.statusTellsTurn() : Colour.isToMove(truth) || Colour.isToMove(said)) {
            lose(step, Footing.BLURRED);
        }
    }

    private boolean isOwnOpening(Reply reply) {
        return reply.equals(new Reply.Letters(habits.opening()))
                || habits.firstStatus().map(Reply.Standing::new).equals(Optional.of(reply));
    }

    /** Whether the only wrong cells are ones that the program set up wrongly, and no move has touched. */
    private boolean rightButForOpening(String right, Reply reply) {
        if (trueOpening.isEmpty()
                || !(reply instanceof Reply.Letters shown)
                || shown.letters().length() != right.length()) {
            return false;
        }
        for (int cell = 0; cell < right.length(); cell++) {
            char letter = shown.letters().charAt(cell);
            if (letter != right.charAt(cell)
                    && (letter != habits.opening().charAt(cell) || right.charAt(cell) != trueOpening.charAt(cell))) {
                return false;
            }
        }
        return true;
    }
}
