package arbiter.assignment;

import static java.util.Objects.requireNonNull;

import arbiter.api.Game;
import arbiter.api.InvalidMoveFileException;
import arbiter.api.Move;
import arbiter.game.FileFormat;
import arbiter.game.ReferenceGame;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import arbiter.sandbox.worker.Caller;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a plan into a script by making each call on the reference, whose answer fills in whatever the plan does not state. */
public final class Recorder {
    /**
     * Something that the case's author must hear.
     *
     * @param fatal false for an expectation that the reference does not meet, which is graded as written
     * @param place where the step was written; empty for the case as a whole
     */
    public record Objection(boolean fatal, String place, String text) {}

    public record Recording(Script script, List<Objection> objections) {}

    private final Reference.Playable reference;
    private final Plan plan;
    private final List<Script.Step> steps = new ArrayList<>();
    private final List<Objection> objections = new ArrayList<>();
    private final Caller caller;
    private @Nullable Game game;
    private String board = "";
    private String opening = "";

    private Recorder(Reference.Playable reference, Plan plan) {
        this.reference = reference;
        this.plan = plan;
        caller = Caller.of(() -> game = reference.newGame(), reference.board().squares());
    }

    /** The order is the board, the move file, the steps, what is expected, then each move to try. */
    public static Recording record(Reference.Playable reference, Plan plan) {
        Recorder recorder = new Recorder(reference, plan);
        if (!Reply.endsCase(recorder.add(new Plan.Ask(Call.START)))) {
            recorder.follow();
        }
        return new Recording(new Script(reference, plan, recorder.steps), recorder.objections);
    }

    private void follow() {
        boolean looksAsItGoes = plan.expect().isEmpty() && !plan.comparesAll();
        if (plan.board().isEmpty() && looksAsItGoes) {
            add(new Plan.Ask(Call.BOARD, new Expectation.Opening()));
        }
        boolean loaded = plan.board().map(this::load).orElse(true);
        if (plan.board().isPresent() && looksAsItGoes) {
            look();
        }
        plan.moves().filter(any -> loaded).ifPresent(this::play);
        for (Plan.Step step : plan.steps()) {
            if (step instanceof Plan.Ask ask) {
                step(ask);
            } else {
                replay((Plan.Replay) step);
            }
        }
        plan.expect().ifPresent(expected -> expected.looks().forEach(this::add));
        if (plan.comparesAll()) {
            add(new Plan.Ask(Call.BOARD));
            add(new Plan.Ask(Call.STATUS));
        }
        tryMoves();
    }

    /** Tells whether the board is to be accepted. */
    private boolean load(Plan.Ask ask) {
        Optional<Expectation.Refusal> error = plan.expect().flatMap(Plan.Expected::error);
        return !(add(ask, reply -> {
                    boolean refused = reply instanceof Reply.Refused;
                    if (error.isPresent() && (refused || plan.moves().isEmpty())) {
                        return error.get();
                    }
                    if (refused
                            && (!plan.comparesAll()
                                    || ((Call.Load) ask.call()).text().matches("[\\w-]+"))) {
                        objections.add(new Objection(
                                true,
                                ask.place(),
                                "the reference refuses this board ("
                                        + ReplyText.of(reply).english()
                                        + "); if that is the point of the case, add expect: {error: ...}"));
                    }
                    return like(ask.call(), reply, true);
                })
                instanceof Reply.Refused);
    }

    private void play(Plan.Ask ask) {
        Optional<Expectation.Refusal> error = plan.expect().flatMap(Plan.Expected::error);
        add(ask, reply -> {
            if (error.isPresent() && reply instanceof Reply.Skipped theirs) {
                return new Expectation.Skips(
                        List.of(new Expectation.Skip(
                                theirs.steps().isEmpty()
                                        ? 1
                                        : theirs.steps().get(0).step(),
                                error.get().errors())),
                        false);
            }
            return plan.expect()
                    .<Expectation>flatMap(Plan.Expected::skipped)
                    .orElse(
                            plan.comparesAll() || reply instanceof Reply.Refused
                                    ? like(ask.call(), reply, true)
                                    : new Expectation.Returns());
        });
    }

    /** The board is compared after each call that may change it. */
    private void step(Plan.Ask ask) {
        Reply reply = add(ask);
        boolean looks = switch (ask.call().op()) {
            case MOVE, PLAY, UNDO, NEW_GAME, CHOOSE_MOVE -> true;
            // Naming an error and keeping the old board are two rules; a `board` step asks for the second.
            case LOAD -> reply instanceof Reply.Returned;
            default -> false;
        };
        if (looks) {
            look();
        }
    }

    private void replay(Plan.Replay replay) {
        if (!(game instanceof ReferenceGame ruled)) {
            objections.add(new Objection(true, replay.place(), "'replay' needs a built-in game"));
            return;
        }
        try {
            FileFormat format = ruled.rules().files();
            for (FileFormat.Line line : format.steps(replay.moveFile())) {
                format.move(line.text(), ruled.position().turn())
                        .ifPresentOrElse(
                                move -> step(new Plan.Ask(new Call.MakeMove(move), Optional.empty(), replay.place())),
                                () -> objections.add(new Objection(
                                        true,
                                        replay.place(),
                                        "line " + line.number() + " of the move file is not a move")));
            }
        } catch (InvalidMoveFileException e) {
            objections.add(new Objection(true, replay.place(), "this is not a move file. " + e.getMessage()));
        }
    }

    /** Each allowed move gets a game of its own, and the refused ones share one, so no move spoils another's position. */
    private void tryMoves() {
        List<Script.Step> setUp =
                steps.stream().filter(step -> !step.call().op().looks()).toList();
        List<List<Plan.Ask>> games = Stream.concat(plan.allowed().stream().map(List::of), Stream.of(plan.refused()))
                .filter(tries -> !tries.isEmpty())
                .toList();
        for (int i = 0; i < games.size(); i++) {
            if (i > 0) {
                setUp.forEach(step -> add(new Plan.Ask(step.call(), step.expected())));
            }
            games.get(i).forEach(this::step);
        }
    }

    /** Where nothing is written, the reference's answer is expected, with any error's name accepted. */
    private Reply add(Plan.Ask ask) {
        return add(ask, reply -> ask.written().orElseGet(() -> like(ask.call(), reply, false)));
    }

    private Reply add(Plan.Ask ask, Function<Reply, Expectation> expectation) {
        Call call = ask.call();
        Reply reply = caller.call(call);
        Expectation expected = expectation.apply(reply);
        steps.add(new Script.Step(call, expected, board));
        // The reference need not choose a move itself for a case to know which are legal.
        if (call.op() == Call.Op.CHOOSE_MOVE && reply instanceof Reply.NotAttempted) {
            return reply;
        }
        if (Reply.endsCase(reply)) {
            objections.add(new Objection(
                    true,
                    ask.place(),
                    "the reference cannot answer " + reference.code(call) + ": "
                            + (reply instanceof Reply.NotAttempted
                                    ? "not attempted"
                                    : ReplyText.of(reply).english())));
        } else if (!expected.metBy(reply)) {
            objections.add(new Objection(
                    false,
                    ask.place(),
                    "at " + reference.code(call) + " the case expects "
                            + (expected.equals(Expectation.ACCEPTED)
                                    ? "no error"
                                    : expected.describe().english()) + ", but the reference "
                            + (reply instanceof Reply.Done
                                    ? "accepts it"
                                    : (reply instanceof Reply.Refused ? "refuses with " : "gives ")
                                            + ReplyText.of(reply).english())));
        }
        if (reply instanceof Reply.Returned && changes(call.op())) {
            board = game instanceof ReferenceGame ruled
                    ? ruled.position().letters()
                    : caller.call(Call.BOARD) instanceof Reply.Letters now ? now.letters() : board;
            opening = call.op() == Call.Op.START ? board : call.op() == Call.Op.LOAD ? "" : opening;
        }
        return reply;
    }

    private static boolean changes(Call.Op op) {
        return switch (op) {
            case START, NEW_GAME, LOAD, MOVE, PLAY, UNDO -> true;
            default -> false;
        };
    }

    /** Compares the board after a call, forgiving faults that were there in the program's opening position. */
    private void look() {
        steps.add(new Script.Step(Call.BOARD, new Expectation.WholeBoard(board, opening), board));
    }

    /** The expectation that a reply of the reference's sets. */
    private Expectation like(Call call, Reply reply, boolean exactErrors) {
        Function<Enum<?>, List<Enum<?>>> accepted = error -> exactErrors ? List.of(error) : List.of();
        if (reply instanceof Reply.Refused refused) {
            return new Expectation.Refusal(accepted.apply(refused.error()), Reply.Refused.NO_LINE);
        }
        if (reply instanceof Reply.Skipped skipped) {
            return new Expectation.Skips(
                    skipped.steps().stream()
                            .map(skip -> new Expectation.Skip(skip.step(), accepted.apply(skip.error())))
                            .toList(),
                    true);
        }
        if (reply instanceof Reply.Saved saved) {
            return new Expectation.Saved(saved.text(), reference);
        }
        if (call.op() == Call.Op.BOARD && reply instanceof Reply.Letters whole) {
            return new Expectation.WholeBoard(whole.letters(), "");
        }
        return call.op() == Call.Op.CHOOSE_MOVE
                ? new Expectation.OneOf(legalMoves(requireNonNull(game)))
                : new Expectation.Exactly(reply);
    }

    private List<Move> legalMoves(Game current) {
        Stream<Move> moves = current instanceof ReferenceGame ruled
                ? ruled.legalMoves().stream()
                : reference.board().squares().stream()
                        .flatMap(from -> current.targets(from).stream().map(to -> new Move(from, to)));
        try {
            return moves.sorted(Comparator.comparing(Move::toString)).toList();
        } catch (RuntimeException e) {
            objections.add(new Objection(
                    true,
                    "",
                    "choose-move asks the reference's targets() for the legal moves, and that throws "
                            + e.getClass().getSimpleName()
                            + ". Write targets(), or list the moves: {choose-move: [a1a2]}"));
            return List.of();
        }
    }
}
