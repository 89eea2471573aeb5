package arbiter.sandbox;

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
import arbiter.worker.Call;
import arbiter.worker.Call.Op;
import arbiter.worker.Reply;
import arbiter.worker.Wire;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A student's game as an ordinary object: each method is one round trip to the worker. */
public final class RemoteGame implements Game {
    /** The program threw something unexpected, or its worker stopped. */
    public static final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Failure(String message) {
            super(message);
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
            exchange(Wire.Mode.ALONE, Call.of(Op.START));
        }
        return exchange(Wire.Mode.CONTINUED, call);
    }

    private Reply exchange(Wire.Mode mode, Call call) {
        if (stop.isPresent()) {
            throw new Failure("The program has stopped: it " + stop.get().explain());
        }
        Attempt attempt = session.runPart(mode, Wire.encode(List.of(call)), limit);
        used = used.plus(attempt.used());
        stop = attempt.stop();
        if (!attempt.effects().isEmpty()) {
            attempts.add(attempt);
        }
        if (stop.isPresent() || attempt.replies().isEmpty()) {
            throw new Failure(call.describe() + " " + stop.map(Stop::explain).orElse("gave no answer."));
        }
        Reply reply = attempt.replies().get(0);
        return switch (reply.kind()) {
            case RETURNED, REFUSED -> reply;
            case NOT_ATTEMPTED -> throw new UnsupportedOperationException(call.describe() + " is not written yet.");
            case THREW, MISSING -> throw new Failure(call.describe() + " threw " + reply.text());
        };
    }

    private <T> T ask(Op op, Object argument, Function<String, T> reader) {
        Call call = new Call(op, argument.toString());
        return read(call, call(call), reader);
    }

    private static <T> T read(Call call, Reply reply, Function<String, T> reader) {
        try {
            return reader.apply(reply.text());
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            Failure failure = new Failure(call.describe() + " answered " + reply.text());
            failure.initCause(e);
            throw failure;
        }
    }

    private static Stream<String> words(String text) {
        return Stream.of(text.split(" ")).filter(word -> !word.isEmpty());
    }

    @Override
    public void newGame() {
        call(Call.of(Op.NEW_GAME));
    }

    @Override
    public char pieceAt(Square square) {
        return ask(Op.PIECE_AT, square, text -> text.charAt(0));
    }

    @Override
    public Status status() {
        return ask(Op.STATUS, "", Status::valueOf);
    }

    @Override
    public void load(String boardFile) throws InvalidBoardException {
        Call call = new Call(Op.LOAD, boardFile);
        Reply reply = call(call);
        if (reply.kind() == Reply.Kind.REFUSED) {
            throw new InvalidBoardException(
                    read(call, reply, text -> BoardError.valueOf(text.split(" ")[0])),
                    read(call, reply, text -> Integer.valueOf(text.split(" ")[1])));
        }
    }

    @Override
    public String save() {
        return ask(Op.SAVE, "", Function.identity());
    }

    @Override
    public void move(Move move) throws IllegalMoveException {
        Call call = new Call(Op.MOVE, move.toString());
        Reply reply = call(call);
        if (reply.kind() == Reply.Kind.REFUSED) {
            throw new IllegalMoveException(read(call, reply, MoveError::valueOf));
        }
    }

    @Override
    public List<SkippedMove> play(String moveFile) throws InvalidMoveFileException {
        Call call = new Call(Op.PLAY, moveFile);
        Reply reply = call(call);
        if (reply.kind() == Reply.Kind.REFUSED) {
            throw new InvalidMoveFileException("The program refused the move file.");
        }
        return read(
                call,
                reply,
                text -> words(text)
                        .map(word -> word.split(":"))
                        .map(pair -> new SkippedMove(Integer.parseInt(pair[0]), MoveError.valueOf(pair[1])))
                        .toList());
    }

    @Override
    public Set<Square> targets(Square from) {
        return ask(Op.TARGETS, from, text -> words(text).map(Square::parse).collect(Collectors.toSet()));
    }

    @Override
    public boolean inCheck() {
        return ask(Op.IN_CHECK, "", Boolean::valueOf);
    }

    @Override
    public boolean undo() {
        return ask(Op.UNDO, "", Boolean::valueOf);
    }

    @Override
    public Move chooseMove() {
        return ask(Op.CHOOSE_MOVE, "", Move::parse);
    }
}
