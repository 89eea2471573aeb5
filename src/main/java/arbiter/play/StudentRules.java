package arbiter.play;

import arbiter.api.IllegalMoveException;
import arbiter.api.InvalidBoardException;
import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.Square;
import arbiter.api.Status;
import arbiter.assignment.ReplyText;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.io.Message;
import arbiter.sandbox.RemoteGame;
import arbiter.sandbox.Session;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A student's program in its worker, deciding a {@link Match} while the reference looks on. */
public final class StudentRules {
    /** A moment at which the program and the reference part. The boards have one letter a cell. */
    public record Difference(
            String call,
            Optional<Message> rule,
            Message expected,
            Message actual,
            String expectedBoard,
            String actualBoard) {}

    record Answer(Optional<MoveError> refusal, Match.Moment after) {}

    private final Rules rules;
    private final Session session;
    private final Duration limit;
    private final Deque<Difference> differences = new ArrayDeque<>();
    private final List<Move> made = new ArrayList<>();
    private Position start;
    private @Nullable RemoteGame game;

    public StudentRules(Rules rules, Session session, Duration limit) {
        this.rules = rules;
        this.session = session;
        this.limit = limit;
        start = rules.opening();
    }

    /** The first difference since the last time of asking. */
    public synchronized Optional<Difference> takeDifference() {
        Optional<Difference> first = Optional.ofNullable(differences.peek());
        differences.clear();
        return first;
    }

    synchronized Match.Moment start(Match.Moment expected) {
        start = expected.position();
        game = null;
        String call = start.equals(rules.opening()) ? "newGame()" : "load(...)";
        try {
            Match.Moment seen = observe(inStep(List.of()), expected);
            if (!seen.equals(expected)) {
                differ(
                        call,
                        Optional.empty(),
                        new Answer(Optional.empty(), expected),
                        new Answer(Optional.empty(), seen));
            }
            return seen;
        } catch (RemoteGame.Failure
                | UnsupportedOperationException
                | InvalidBoardException
                | IllegalMoveException failure) {
            failed(call, status(expected), expected, failure);
            return expected;
        }
    }

    synchronized Answer move(List<Move> earlier, List<Position> history, Move move, Answer right) {
        String call = "move(" + (rules.places() ? ReplyText.name(move) : move) + ")";
        try {
            RemoteGame current = inStep(earlier);
            Optional<MoveError> refusal = Optional.empty();
            try {
                current.move(move);
                made.add(move);
            } catch (IllegalMoveException refused) {
                refusal = Optional.of(refused.error());
            }
            Answer given = new Answer(refusal, observe(current, right.after()));
            if (refusal.isPresent() != right.refusal().isPresent()
                    || !given.after().equals(right.after())) {
                differ(call, new BrokenRule(rules, history, move).shownBy(given), right, given);
            }
            return given;
        } catch (RemoteGame.Failure
                | UnsupportedOperationException
                | InvalidBoardException
                | IllegalMoveException failure) {
            failed(call, right.refusal().isPresent() ? verdict(right) : status(right.after()), right.after(), failure);
            return new Answer(Optional.of(MoveError.INVALID_MOVE_PATTERN), right.after());
        }
    }

    synchronized Optional<Move> choose(List<Move> earlier) {
        try {
            return Optional.of(inStep(earlier).chooseMove());
        } catch (RemoteGame.Failure
                | UnsupportedOperationException
                | InvalidBoardException
                | IllegalMoveException failure) {
            game = null;
            return Optional.empty();
        }
    }

    synchronized Optional<Set<Square>> targets(List<Move> earlier, Square from) {
        try {
            return Optional.of(inStep(earlier).targets(from));
        } catch (UnsupportedOperationException notAttempted) {
            return Optional.of(accepted(earlier, from));
        } catch (RemoteGame.Failure | InvalidBoardException | IllegalMoveException failure) {
            game = null;
            return Optional.empty();
        }
    }

    /** The squares to which the program's own {@code move} lets a piece go. */
    private Set<Square> accepted(List<Move> earlier, Square from) {
        Set<Square> accepted = new HashSet<>();
        for (Square to : rules.board().squares()) {
            try {
                inStep(earlier).move(new Move(from, to));
                accepted.add(to);
                game = null;
            } catch (IllegalMoveException refused) {
                accepted.remove(to);
            } catch (RemoteGame.Failure | UnsupportedOperationException | InvalidBoardException failure) {
                game = null;
                break;
            }
        }
        // A refused move may have changed a faulty program's game.
        game = null;
        return accepted;
    }

    /** After an undo or a crash the game is played again from its start, so the student needs no {@code undo}. */
    private RemoteGame inStep(List<Move> moves) throws InvalidBoardException, IllegalMoveException {
        if (game != null && made.equals(moves)) {
            return game;
        }
        RemoteGame fresh = new RemoteGame(session, limit);
        if (!start.equals(rules.opening())) {
            fresh.load(rules.files().write(start));
        }
        for (Move move : moves) {
            fresh.move(move);
        }
        made.clear();
        made.addAll(moves);
        game = fresh;
        return fresh;
    }

    /** The program's board and status; the expected moment itself if they agree, since that knows more. */
    private Match.Moment observe(RemoteGame current, Match.Moment expected) {
        String letters = current.letters().replaceAll("[^!-~]", "?");
        Status status = current.status();
        if (letters.length() != rules.board().size()) {
            letters = ".".repeat(rules.board().size());
        }
        if (letters.equals(expected.position().letters()) && status == expected.status()) {
            return expected;
        }
        boolean firstNext = status == rules.pieces().toMove(Side.FIRST)
                || status == rules.pieces().win(Side.SECOND);
        return new Match.Moment(Position.of(rules.board(), letters, firstNext ? Side.FIRST : Side.SECOND), status);
    }

    private void differ(String call, Optional<Message> rule, Answer right, Answer given) {
        String expected = right.after().position().letters();
        String actual = given.after().position().letters();
        if (right.refusal().isPresent() != given.refusal().isPresent()) {
            differences.add(new Difference(call, rule, verdict(right), verdict(given), expected, actual));
        } else if (expected.equals(actual)) {
            differences.add(new Difference(call, rule, status(right.after()), status(given.after()), expected, actual));
        } else {
            int cell = StringUtils.indexOfDifference(expected, actual);
            differences.add(new Difference(call, rule, piece(expected, cell), piece(actual, cell), expected, actual));
        }
    }

    private static Message verdict(Answer answer) {
        return Message.of(answer.refusal().isPresent() ? "differs.refused" : "differs.made");
    }

    private static Message status(Match.Moment moment) {
        return Message.of("Status." + moment.status().name());
    }

    private Message piece(String letters, int cell) {
        char letter = letters.charAt(cell);
        return Message.of(
                letter == Position.EMPTY ? "differs.empty" : "differs.holds",
                rules.board().square(cell),
                letter);
    }

    private void failed(String call, Message wanted, Match.Moment expected, Exception failure) {
        game = null;
        String letters = expected.position().letters();
        differences.add(new Difference(
                call,
                Optional.empty(),
                wanted,
                failure instanceof RemoteGame.Failure crash
                        ? crash.problem()
                        : failure instanceof UnsupportedOperationException
                                ? Message.of("value.unwritten")
                                : Message.verbatim(String.valueOf(failure.getMessage())),
                letters,
                letters));
    }
}
