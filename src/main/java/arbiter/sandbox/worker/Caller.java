package arbiter.sandbox.worker;

import static java.util.Objects.requireNonNull;

import arbiter.adapter.Adapter;
import arbiter.api.Game;
import arbiter.api.IllegalMoveException;
import arbiter.api.InvalidBoardException;
import arbiter.api.InvalidMoveFileException;
import arbiter.api.Move;
import arbiter.api.SkippedMove;
import arbiter.api.Square;
import arbiter.api.Status;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes calls on a program and writes down what happened. The reference is run through this class too. */
public final class Caller {
    private static final int LONGEST_REPLY = 100_000;

    /** Where the program's classes come from. */
    public interface Source {
        /** A {@link Game}, or what an adapter takes. */
        Object newGame() throws ReflectiveOperationException;

        ClassLoader classes();

        /** A new adapter of this name, for one of its games. */
        default Object adapter(Object game, String name) throws ReflectiveOperationException {
            return Class.forName(name, true, game.getClass().getClassLoader())
                    .getConstructor()
                    .newInstance();
        }

        /** Makes the next game as a new run of the program would. */
        default void restart() {}

        /** Where a game may be given a folder to write in. */
        default Path scratch() {
            return Path.of(System.getProperty("java.io.tmpdir"));
        }
    }

    private final Source source;
    private final Square[] squares;
    private @Nullable Object game;
    private @Nullable Adapter<Object> adapter;
    private String adapterName = "";
    private @Nullable SavedFiles files;

    public Caller(Source source, List<Square> squares) {
        this.source = source;
        this.squares = squares.toArray(new Square[0]);
    }

    /** A caller of a game that is under way. */
    public Caller(Game started, List<Square> squares) {
        this(source(() -> started), squares);
        game = started;
    }

    /** A caller of games in this JVM. */
    public static Caller of(Supplier<?> games, List<Square> squares) {
        return new Caller(source(games), squares);
    }

    public static Source source(Supplier<?> games) {
        return new Source() {
            @Override
            public Object newGame() {
                return games.get();
            }

            /** A model's reference is its own adapter. No submission may be, or it would see what the adapter keeps from it. */
            @Override
            public Object adapter(Object game, String name) {
                return game;
            }

            @Override
            public ClassLoader classes() {
                return games.getClass().getClassLoader();
            }
        };
    }

    /** The replies to the calls, up to the first that ends the case. */
    public List<Reply> run(List<Call> calls) {
        List<Reply> replies = new ArrayList<>(calls.size());
        run(calls, replies::add);
        return replies;
    }

    /** Hands over each reply as soon as it is known. */
    void run(List<Call> calls, Consumer<Reply> replies) {
        try {
            runUntilEnded(calls, replies);
        } finally {
            dropFiles();
        }
    }

    private void dropFiles() {
        if (files != null) {
            files.delete();
            files = null;
        }
    }

    private void runUntilEnded(List<Call> calls, Consumer<Reply> replies) {
        for (Call call : calls) {
            Reply reply = call instanceof Call.Compiled steps ? Evaluator.run(steps, source, replies) : call(call);
            if (reply != null) {
                replies.accept(reply);
                // A look changes nothing, so the calls after one that threw can still be judged.
                if (Reply.endsCase(reply) && !(call.op().looks() && game != null)) {
                    return;
                }
            }
        }
    }

    /** Makes one call on a game. */
    public Reply call(Call call) {
        Coverage.startCall();
        try {
            return value(call);
        } catch (InvalidBoardException e) {
            return refused(e.error(), e.line());
        } catch (IllegalMoveException e) {
            return refused(e.error(), Reply.Refused.NO_LINE);
        } catch (InvalidMoveFileException e) {
            return refused(Reply.OtherError.INVALID_MOVE_FILE, Reply.Refused.NO_LINE);
        } catch (Throwable thrown) {
            if (thrown instanceof OutOfMemoryError) {
                game = null;
            }
            return Throwables.reply(thrown, files == null || !files.explains(thrown));
        }
    }

    private static Reply refused(@Nullable Enum<?> error, int line) {
        return new Reply.Refused(error == null ? Reply.OtherError.NULL : error, line);
    }

    private Reply value(Call call) throws Exception {
        if (call instanceof Call.Act act) {
            return throughAdapter(act);
        }
        if (call instanceof Call.Keep keep) {
            return keep(keep);
        }
        switch (call.op()) {
            case START -> {
                dropFiles();
                adapterName = call instanceof Call.Adapt start ? start.adapter() : "";
                start();
            }
            case EDIT -> Edits.choose(((Call.Edit) call).number());
            case NEW_GAME -> game().newGame();
            case LOAD -> game().load(((Call.Load) call).text());
            case MOVE -> game().move(((Call.MakeMove) call).move());
            default -> {
                return answer(call);
            }
        }
        return Reply.DONE;
    }

    @SuppressWarnings("unchecked") // Intake has chosen the class by the adapter's own type.
    private void start() throws ReflectiveOperationException {
        // The last game's memory is not the next one's to pay for.
        game = null;
        game = source.newGame();
        if (adapterName.isEmpty()) {
            game().newGame();
        } else {
            adapter = (Adapter<Object>) source.adapter(game, adapterName);
        }
    }

    /** A stack trace tells the adapter's frames by this name. */
    private Reply throughAdapter(Call.Act act) throws Exception {
        return Evaluator.printed(requireNonNull(adapter).call(requireNonNull(game), act.action()));
    }

    private Reply keep(Call.Keep call) throws ReflectiveOperationException, IOException {
        if (call.step() == Call.Keep.Step.RESTART) {
            source.restart();
            start();
            return Reply.DONE;
        }
        if (files == null) {
            files = new SavedFiles(source.scratch());
        }
        return files.call(requireNonNull(game), call);
    }

    private Reply answer(Call call) throws InvalidMoveFileException {
        return switch (call.op()) {
            case BOARD -> letters(squares);
            case PIECE_AT -> letters(((Call.PieceAt) call).square());
            case STATUS -> standing(game().status());
            case SAVE -> new Reply.Saved(cut(String.valueOf(game().save())));
            case PLAY -> skipped(game().play(((Call.Play) call).text()));
            case TARGETS -> targets(game().targets(((Call.Targets) call).from()));
            case IN_CHECK -> new Reply.Flag(game().inCheck());
            case COVERAGE -> new Reply.Saved(Coverage.take());
            case UNDO -> new Reply.Flag(game().undo());
            case CHOOSE_MOVE -> chosen(game().chooseMove());
            default -> throw new IllegalArgumentException("No call on a game: " + call.code());
        };
    }

    static String cut(String text) {
        return text.substring(0, Math.min(text.length(), LONGEST_REPLY));
    }

    private static Reply unusable(@Nullable Object value) {
        return new Reply.Unusable(cut(String.valueOf(value)));
    }

    private static Reply standing(@Nullable Status status) {
        return status == null ? unusable(null) : new Reply.Standing(status);
    }

    private static Reply chosen(@Nullable Move move) {
        return move == null || move.from() == null || move.to() == null ? unusable(move) : new Reply.Chosen(move);
    }

    private Game game() {
        return (Game) requireNonNull(game, "No game was started.");
    }

    private Reply letters(Square... asked) {
        Game current = game();
        char[] letters = new char[asked.length];
        for (int i = 0; i < letters.length; i++) {
            char letter = current.pieceAt(asked[i]);
            letters[i] = letter < ' ' || Character.isSurrogate(letter) ? '?' : letter;
        }
        return new Reply.Letters(new String(letters));
    }

    private static Reply skipped(@Nullable List<SkippedMove> steps) {
        return isSound(steps) ? new Reply.Skipped(new ArrayList<>(requireNonNull(steps))) : unusable(steps);
    }

    private static Reply targets(@Nullable Set<Square> targets) {
        return isSound(targets) ? Reply.Squares.of(requireNonNull(targets)) : unusable(targets);
    }

    private static boolean isSound(@Nullable Collection<?> items) {
        return items != null && items.size() < LONGEST_REPLY && !new ArrayList<>(items).contains(null);
    }
}
