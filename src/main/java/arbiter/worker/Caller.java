package arbiter.worker;

import static java.util.Objects.requireNonNull;

import arbiter.api.Game;
import arbiter.api.IllegalMoveException;
import arbiter.api.InvalidBoardException;
import arbiter.api.InvalidMoveFileException;
import arbiter.api.Move;
import arbiter.api.SkippedMove;
import arbiter.api.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes calls on a program and writes down what happened. The reference is run through this class too. */
public final class Caller {
    private static final int LONGEST_REPLY = 100_000;

    /** Where the program's classes come from. */
    public interface Source {
        Game newGame() throws ReflectiveOperationException;

        ClassLoader classes();
    }

    private final Source source;
    private final Square[] squares;
    private @Nullable Game game;
    private @Nullable Evaluator evaluator;

    public Caller(Source source, List<Square> squares) {
        this.source = source;
        this.squares = squares.toArray(new Square[0]);
    }

    /** A caller of games in this JVM. */
    public static Caller of(Supplier<? extends Game> games, List<Square> squares) {
        return new Caller(source(games), squares);
    }

    public static Source source(Supplier<? extends Game> games) {
        return new Source() {
            @Override
            public Game newGame() {
                return games.get();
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
        for (Call call : calls) {
            Reply reply = call(call);
            replies.add(reply);
            if (reply.endsCase()) {
                break;
            }
        }
        return replies;
    }

    public Reply call(Call call) {
        try {
            String value = value(call);
            return new Reply(
                    Reply.Kind.RETURNED, value.length() > LONGEST_REPLY ? value.substring(0, LONGEST_REPLY) : value);
        } catch (InvalidBoardException e) {
            return new Reply(Reply.Kind.REFUSED, e.error() + " " + e.line());
        } catch (IllegalMoveException e) {
            return new Reply(Reply.Kind.REFUSED, String.valueOf(e.error()));
        } catch (InvalidMoveFileException e) {
            return new Reply(Reply.Kind.REFUSED, "INVALID_MOVE_FILE");
        } catch (Evaluator.Missing e) {
            return new Reply(Reply.Kind.MISSING, String.valueOf(e.getMessage()));
        } catch (Throwable thrown) {
            if (thrown instanceof OutOfMemoryError) {
                game = null;
            }
            return Throwables.reply(thrown);
        }
    }

    private String value(Call call)
            throws ReflectiveOperationException, InvalidBoardException, IllegalMoveException, InvalidMoveFileException,
                    Evaluator.Missing {
        String argument = call.argument();
        return switch (call.op()) {
            case START -> {
                // The last game's memory is not the next one's to pay for.
                game = null;
                game = source.newGame();
                game.newGame();
                yield "";
            }
            case NEW_GAME -> {
                game().newGame();
                yield "";
            }
            case LOAD -> {
                game().load(argument);
                yield "";
            }
            case MOVE -> {
                game().move(Move.parse(argument));
                yield "";
            }
            case BOARD -> board();
            case PIECE_AT -> String.valueOf(game().pieceAt(Square.parse(argument)));
            case STATUS -> String.valueOf(game().status());
            case SAVE -> String.valueOf(game().save());
            case PLAY -> skipped(game().play(argument));
            case TARGETS -> sorted(game().targets(Square.parse(argument)));
            case IN_CHECK -> String.valueOf(game().inCheck());
            case UNDO -> String.valueOf(game().undo());
            case CHOOSE_MOVE -> String.valueOf(game().chooseMove());
            case EVALUATE -> evaluator().evaluate(Expression.parse(argument));
            case SUPERTYPES -> evaluator().supertypes(argument);
        };
    }

    private Game game() {
        return requireNonNull(game, "No game was started.");
    }

    private Evaluator evaluator() {
        if (evaluator == null) {
            evaluator = new Evaluator(source.classes());
        }
        return evaluator;
    }

    private String board() {
        Game current = game();
        char[] letters = new char[squares.length];
        for (int i = 0; i < letters.length; i++) {
            char letter = current.pieceAt(squares[i]);
            letters[i] = letter < ' ' || Character.isSurrogate(letter) ? '?' : letter;
        }
        return new String(letters);
    }

    private static String skipped(@Nullable List<@Nullable SkippedMove> steps) {
        if (steps == null) {
            return "null";
        }
        StringJoiner text = new StringJoiner(" ");
        for (SkippedMove step : steps) {
            text.add(step == null ? "null" : step.step() + ":" + step.error());
        }
        return text.toString();
    }

    private static String sorted(@Nullable Set<Square> targets) {
        if (targets == null) {
            return "null";
        }
        Set<String> names = new TreeSet<>();
        for (Square target : targets) {
            names.add(String.valueOf(target));
        }
        return String.join(" ", names);
    }
}
