package arbiter.assignment;

import arbiter.api.Game;
import arbiter.api.Move;
import arbiter.rules.ReferenceGame;
import arbiter.worker.Call;
import arbiter.worker.Call.Op;
import arbiter.worker.Caller;
import arbiter.worker.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Builds a script by making each call on the reference, whose answer fills in whatever a case does not state. */
final class Recorder {
    /** The reference lacks something that the case needs. */
    static final class Unanswerable extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Unanswerable(String message, Throwable cause) {
            super(message, cause);
        }
    }

    private final Reference reference;
    private final Problems problems;
    private final List<Script.Step> steps = new ArrayList<>();
    private final Caller caller;
    private Game game;
    private String board = "";
    private String opening = "";

    Recorder(Reference reference, Problems problems) {
        this.reference = reference;
        this.problems = problems;
        Supplier<Game> games = reference.games().orElseThrow();
        try {
            game = games.get();
        } catch (IllegalStateException e) {
            throw new Unanswerable(String.valueOf(e.getMessage()), e);
        }
        caller = Caller.of(() -> game = games.get(), reference.geometry().squares());
    }

    List<Script.Step> steps() {
        return steps;
    }

    Reference reference() {
        return reference;
    }

    Game game() {
        return game;
    }

    /** Adds a call that should give what the reference gives, with any error's name accepted. */
    Reply add(Node where, Call call) {
        return add(where, call, Optional.empty());
    }

    Reply add(Node where, Call call, Optional<Expectation> written) {
        return addWith(where, call, reply -> written.orElseGet(() -> like(call, reply, false)));
    }

    Reply addWith(Node where, Call call, Function<Reply, Expectation> expectation) {
        Reply reply = caller.call(call);
        Expectation expected = expectation.apply(reply);
        // The reference need not choose a move itself for a case to know which are legal.
        if (call.op() == Op.CHOOSE_MOVE && reply.kind() == Reply.Kind.NOT_ATTEMPTED) {
            steps.add(new Script.Step(call, expected, board));
            return reply;
        }
        if (reply.endsCase()) {
            problems.add(
                    where,
                    "the reference cannot answer " + call.describe() + ": "
                            + reply.text().lines().findFirst().orElse("not attempted"));
        } else if (!expected.metBy(reply)) {
            problems.disagree(
                    where,
                    "at " + call.describe() + " the case expects "
                            + (expected.equals(Expectation.ACCEPTED) ? "no error" : expected.describe())
                            + ", but the reference "
                            + (reply.kind() == Reply.Kind.REFUSED
                                    ? "refuses with " + reply.text()
                                    : reply.text().isEmpty() ? "accepts it" : "gives " + reply.text()));
        }
        steps.add(new Script.Step(call, expected, board));
        if (reply.kind() == Reply.Kind.RETURNED && changes(call.op())) {
            board = game instanceof ReferenceGame builtIn
                    ? builtIn.position().letters()
                    : caller.call(Call.of(Op.BOARD)).text();
            opening = call.op() == Op.START ? board : call.op() == Op.LOAD ? "" : opening;
        }
        return reply;
    }

    private static boolean changes(Op op) {
        return switch (op) {
            case START, NEW_GAME, LOAD, MOVE, PLAY, UNDO -> true;
            default -> false;
        };
    }

    /** Compares the board after a call, forgiving faults that were there in the program's opening position. */
    void look() {
        steps.add(new Script.Step(Call.of(Op.BOARD), new Expectation.Board(board, opening), board));
    }

    /** The expectation that a reply of the reference's sets. */
    Expectation like(Call call, Reply reply, boolean exactErrors) {
        String text = reply.text();
        if (reply.kind() == Reply.Kind.REFUSED) {
            return new Expectation.Refusal(
                    exactErrors ? List.of(text.split(" ")[0]) : List.of(), Expectation.Refusal.ANY_LINE);
        }
        return switch (call.op()) {
            case BOARD -> new Expectation.Board(text, "");
            case SAVE -> new Expectation.Saved(text, reference);
            case CHOOSE_MOVE -> new Expectation.OneOf(legalMoves());
            case PLAY ->
                new Expectation.Skips(
                        Stream.of(text.split(" "))
                                .filter(word -> word.contains(":"))
                                .map(word -> word.split(":"))
                                .map(pair -> new Expectation.Skip(
                                        Integer.parseInt(pair[0]), exactErrors ? List.of(pair[1]) : List.of()))
                                .toList(),
                        true);
            default -> new Expectation.Value(text);
        };
    }

    private List<String> legalMoves() {
        Stream<Move> moves = game instanceof ReferenceGame builtIn
                ? builtIn.legalMoves().stream()
                : reference.geometry().squares().stream()
                        .flatMap(from -> game.targets(from).stream().map(to -> new Move(from, to)));
        try {
            return moves.map(Move::toString).sorted().toList();
        } catch (RuntimeException e) {
            throw new Unanswerable(
                    "choose-move asks the reference's targets() for the legal moves, and that throws "
                            + e.getClass().getSimpleName()
                            + ". Write targets(), or list the moves: {choose-move: [a1a2]}",
                    e);
        }
    }
}
