package arbiter.sandbox;

import static java.util.stream.Collectors.joining;

import arbiter.api.BoardError;
import arbiter.api.Game;
import arbiter.api.IllegalMoveException;
import arbiter.api.InvalidBoardException;
import arbiter.api.InvalidMoveFileException;
import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.SkippedMove;
import arbiter.api.Square;
import arbiter.api.Status;
import arbiter.io.Message;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import arbiter.sandbox.protocol.Request;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A student's game as an ordinary object: each method is one round trip to the worker. */
public final class RemoteGame implements Game {
    /** The program threw something unexpected, or its worker stopped. */
    public static final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private final transient Message problem;

        Failure(Message problem) {
            super(problem.english());
            this.problem = problem;
        }

        public Message problem() {
            return problem;
        }
    }

    private final Session session;
    private final Duration limit;
    private Duration used = Duration.ZERO;
    private Optional<Stop> stop = Optional.empty();
    private final List<Attempt> attempts = new ArrayList<>();
    private boolean started;

    /** The student's object is made, and its {@code newGame()} called, on first use. */
    public RemoteGame(Session session, Duration limitPerCall) {
        this.session = session;
        limit = limitPerCall;
    }

    /** Why the worker stopped, if it did. It stays so even when the caller catches the {@link Failure}. */
    public Optional<Stop> stop() {
        return stop;
    }

    public Duration used() {
        return used;
    }

    /** The round trips in which the program showed or played something. */
    public List<Attempt> attemptsWithEffects() {
        return attempts;
    }

    /** Makes any call, and gives the reply unless the program failed. */
    public Reply call(Call call) {
        if (!started) {
            started = true;
            exchange(Request.Mode.ALONE, Call.START);
        }
        return exchange(Request.Mode.CONTINUED, call);
    }

    private Reply exchange(Request.Mode mode, Call call) {
        if (stop.isPresent()) {
            throw new Failure(Message.of("remote.stopped", stop.get().explain()));
        }
        Attempt attempt = session.runPart(mode, call, limit);
        used = used.plus(attempt.used());
        stop = attempt.stop();
        if (!attempt.effects().isEmpty()) {
            attempts.add(attempt);
        }
        if (stop.isPresent() || attempt.replies().isEmpty()) {
            throw new Failure(Message.of(
                    "failure.stopped", call.code(), stop.map(Stop::explain).orElse(Message.of("remote.silent"))));
        }
        Reply reply = attempt.replies().get(0);
        if (reply instanceof Reply.NotAttempted) {
            throw new UnsupportedOperationException(
                    Message.of("remote.unwritten", call.code()).english());
        }
        if (reply instanceof Reply.Threw threw) {
            throw new Failure(Message.of(
                    "failure.threw",
                    call.code(),
                    threw.headline()
                            + threw.frames().stream().map(frame -> "\n" + frame).collect(joining())));
        }
        return reply;
    }

    /** A value of the reply, which must be of that type. */
    private static <T> T as(Class<T> type, Call call, Object value) {
        if (!type.isInstance(value)) {
            throw new Failure(Message.of(
                    "remote.answered",
                    call.code(),
                    value instanceof Reply.Unusable unusable ? unusable.text() : value));
        }
        return type.cast(value);
    }

    private <T extends Reply> T ask(Class<T> type, Call call) {
        return as(type, call, call(call));
    }

    /** One letter for each square of the board. */
    public String letters() {
        return ask(Reply.Letters.class, Call.BOARD).letters();
    }

    @Override
    public void newGame() {
        call(Call.NEW_GAME);
    }

    @Override
    public char pieceAt(Square square) {
        return (ask(Reply.Letters.class, new Call.PieceAt(square)).letters() + "?").charAt(0);
    }

    @Override
    public Status status() {
        return ask(Reply.Standing.class, Call.STATUS).status();
    }

    @Override
    public void load(String boardFile) throws InvalidBoardException {
        Call call = new Call.Load(boardFile);
        if (call(call) instanceof Reply.Refused refused) {
            throw new InvalidBoardException(as(BoardError.class, call, refused.error()), refused.line());
        }
    }

    @Override
    public String save() {
        return ask(Reply.Saved.class, Call.SAVE).text();
    }

    @Override
    public void move(Move move) throws IllegalMoveException {
        Call call = new Call.MakeMove(move);
        if (call(call) instanceof Reply.Refused refused) {
            throw new IllegalMoveException(as(MoveError.class, call, refused.error()));
        }
    }

    @Override
    public List<SkippedMove> play(String moveFile) throws InvalidMoveFileException {
        Call call = new Call.Play(moveFile);
        Reply reply = call(call);
        if (reply instanceof Reply.Refused) {
            throw new InvalidMoveFileException("The program refused the move file.");
        }
        return as(Reply.Skipped.class, call, reply).steps();
    }

    @Override
    public Set<Square> targets(Square from) {
        return new HashSet<>(ask(Reply.Squares.class, new Call.Targets(from)).squares());
    }

    @Override
    public boolean inCheck() {
        return ask(Reply.Flag.class, Call.IN_CHECK).value();
    }

    @Override
    public boolean undo() {
        return ask(Reply.Flag.class, Call.UNDO).value();
    }

    @Override
    public Move chooseMove() {
        return ask(Reply.Chosen.class, Call.CHOOSE_MOVE).move();
    }
}
