package arbiter.grading.ledger;

import arbiter.adapter.Action;
import arbiter.assignment.Expectation;
import arbiter.assignment.Reference;
import arbiter.assignment.Script;
import arbiter.assignment.Trial;
import arbiter.game.model.MethodRules;
import arbiter.game.model.Moment;
import arbiter.game.rulebook.KeepingRules;
import arbiter.game.rulebook.Point;
import arbiter.game.rulebook.Trait;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Further calls that tell whether a failure of a game that is observed in parts only repeats another. */
record PartExperiments(Inquiry inquiry) {
    private static final int MOST_MOVES_TRIED = 4;

    /** Whether a machine player gives no move where the program makes one, or gives one that the program refuses. */
    boolean choosesAgainstItsOwnRules(Observation failure) {
        Run run = failure.run();
        if (!(run.expected(failure.step()) instanceof Expectation.Playable wanted
                && !wanted.solution()
                && run.reply(failure.step()).orElse(null) instanceof Reply.Printed chosen)) {
            return false;
        }
        Moment<?> now = Moment.first(wanted.reference().model()).then(wanted.load());
        if (Expectation.Playable.isNoMove(chosen)) {
            return now.legalMoves().stream()
                    .limit(MOST_MOVES_TRIED)
                    .anyMatch(move ->
                            makes(failure, wanted.reference(), now, move).orElse(false));
        }
        Action move = Action.parse(chosen.items().get(0));
        return now.tries().contains(move)
                && !makes(failure, wanted.reference(), now, move).orElse(true);
    }

    /** Whether the program takes a move in place of a failing call, by its board or by its answer. Nothing if that cannot be tried. */
    private Optional<Boolean> makes(Observation failure, Reference.Modelled reference, Moment<?> now, Action move) {
        Trial.Step look = Trial.Step.setUp(reference.call(Action.of(Moment.BOARD)), new Expectation.Noted(true), "");
        Trial.Step make = Trial.Step.setUp(
                reference.call(now.then(move, new Random(0)).made()), new Expectation.Noted(false), "");
        return inquiry.instead(failure.run(), failure.step(), List.of(look, make, look))
                .flatMap(tried -> tried.reply(tried.size() - 1)
                        .map(after -> !tried.reply(tried.size() - 3).equals(Optional.of(after))
                                || tried.reply(tried.size() - 2)
                                        .filter(new Expectation.Prints("true")::metBy)
                                        .isPresent()));
    }

    /** Whether a model's game that should have ended is said to go on with the side that has just moved. */
    boolean keepsTheTurn(Observation failure) {
        Optional<String> mover = failure.point().trait(Trait.Kind.TURN);
        if (mover.isEmpty()
                || failure.point().aspect() != Point.Aspect.END
                || failure.point().negative()
                || failure.action().op() != Call.Op.ACT) {
            return false;
        }
        // A model's cases ask for the turn before each move, but not after the end.
        return failure.run().trial().steps().stream()
                .filter(step -> step.call() instanceof Call.Act look
                        && look.action().name().equals(Moment.TURN))
                .findFirst()
                .flatMap(look -> inquiry.instead(failure.run(), failure.step(), List.of(look)))
                .flatMap(asked -> asked.reply(asked.size() - 1))
                .filter(new Expectation.Prints(mover.get())::metBy)
                .isPresent();
    }

    /** A failure of a first start or load that a second one could be repeating. */
    Optional<Observation> ofAFirstSetUp(Observation failure) {
        Call.Op op = failure.action().op();
        return inquiry.all().stream()
                .filter(seen -> seen.wrong()
                        && seen.action().op() == op
                        && seen.isOfThePartOf(failure)
                        && !MethodRules.REPLACING.contains(seen.rule()))
                .findFirst();
    }

    /** What a second start or load gives, if it is the first in a new program. */
    Optional<Reply> inANewProgram(Observation failure) {
        Run run = failure.run();
        List<Trial.Step> second = run.trial().steps().subList(failure.actionStep(), failure.step() + 1);
        // Every game makes an instance and calls newGame, before it loads.
        int before = failure.action().op() == Call.Op.LOAD ? 2 : 1;
        return inquiry.instead(run, before, second).flatMap(fresh -> fresh.reply(fresh.size() - 1));
    }

    /** A failure of {@code loadFrom}, if a user's save comes back just as wrong as the same game does from a file. */
    Optional<Observation> sameByFile(Observation failure) {
        Run run = failure.run();
        Script.Step look = run.trial().steps().get(failure.step()).asked();
        if (!failure.action().equals(Call.Keep.Step.LOAD_GAME.with())
                || failure.point().negative()
                || failure.site().isPresent()
                || !(look.expected() instanceof Expectation.SameAs saved && saved.board())) {
            return Optional.empty();
        }
        long boards = inquiry.all().stream()
                .filter(seen -> seen.rule().equals(KeepingRules.SAVES_BOARD) && seen.isOfThePartOf(failure))
                .map(seen -> seen.run().reply(seen.step()))
                .distinct()
                .count();
        // One board, whatever was saved, shows no save at all.
        if (boards < 2) {
            return Optional.empty();
        }
        List<Trial.Step> steps = new ArrayList<>();
        run.trial().steps().subList(0, failure.step()).forEach(step -> steps.add(step.asSetUp()));
        Point ofAFile = Point.of(Point.Aspect.BOARD, KeepingRules.SAVES_BOARD, false, List.of())
                .dependingOn(List.of(), List.of(MethodRules.LOADS), List.of());
        steps.add(Trial.Step.judged(look, -1, List.of(ofAFile), List.of("")));
        int save = failure.step() - saved.back();
        while (run.call(save).op().looks()) {
            save++;
        }
        steps.set(save, Trial.Step.setUp(Call.Keep.Step.SAVE_TO.with(), Expectation.ACCEPTED, ""));
        steps.set(
                run.trial().actionAt(failure.step()),
                Trial.Step.setUp(Call.Keep.Step.LOAD_FROM.with(), new Expectation.Returns(), ""));
        return inquiry.run(run.finding().of(), new Trial(steps))
                .filter(twin -> twin.reply(failure.step()).equals(run.reply(failure.step())))
                .flatMap(twin -> inquiry.walk(twin).seen().stream()
                        .filter(Observation::wrong)
                        .findFirst());
    }
}
