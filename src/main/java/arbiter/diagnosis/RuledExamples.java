package arbiter.diagnosis;

import arbiter.assignment.Case;
import arbiter.assignment.Reference;
import arbiter.game.Rules;
import arbiter.game.rulebook.MovePoints;
import arbiter.game.rulebook.Point.Aspect;
import arbiter.game.rulebook.Rulebook;
import arbiter.game.rulebook.Scene;
import arbiter.grading.judge.Finding;
import arbiter.grading.ledger.Fault;
import arbiter.grading.ledger.Observation;
import arbiter.grading.score.Diagnosis;
import arbiter.io.Language;
import arbiter.io.Message;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Request;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Cuts the smallest failing game out of the cases of a game on {@code Game}, with a like one that the program gets right.
 *
 * @param loadsWrongly whether the program may not come to a position that it is given
 */
record RuledExamples(Reference.Ruled reference, Rulebook book, boolean loadsWrongly, Diagnostician.Probe probe) {
    /** @param name for the example's files */
    Optional<Diagnosis.Example> of(Fault fault, String name) {
        return source(fault).flatMap(source -> cutFrom(source, fault, name));
    }

    private Optional<Diagnosis.Example> cutFrom(Finding source, Fault fault, String name) {
        Shrinker shrinker = new Shrinker(reference, loadsWrongly);
        Diagnostician.Probe elsewhere = HiddenBoards.of(source.of()).keptFrom(probe);
        Contrasts contrasts = new Contrasts(
                reference, book, loadsWrongly, fault.isKeptAtTimes(), one -> elsewhere.run(one, Request.Mode.ALONE));
        return smallest(source, shrinker, contrasts)
                .flatMap(smallest -> probe.run(smallest.finding().of(), Request.Mode.ALONE)
                        .filter(found -> found.deviation().isPresent())
                        .map(found -> Diagnosis.Example.of(
                                found.result(),
                                shrinker.files(
                                        smallest.scenario(),
                                        name,
                                        fault.stated().sentence()),
                                contrasts.of(smallest).orElse(null)))
                        .map(example -> keptTurn(smallest.scenario())
                                .map(example::noting)
                                .orElse(example)));
    }

    /** A board does not show that the move before left the same side to move, and what is left of that is easily forgotten. */
    private Optional<Message> keptTurn(Scenario scenario) {
        Scene scene = Scene.at(book, scenario.position());
        Optional<Message> note = Optional.empty();
        List<Call> actions = scenario.actions();
        int last = actions.size()
                - (actions.isEmpty() || actions.get(actions.size() - 1).op() != Call.Op.STATUS ? 1 : 2);
        for (int i = 0; i < last && actions.get(i) instanceof Call.MakeMove make && scene.allows(make.move()); i++) {
            MovePoints points = new MovePoints(scene, make.move());
            scene = points.after();
            note = points.status().stream()
                    .filter(point -> point.aspect() == Aspect.TURN
                            && points.after().movesAgain()
                            && !points.after().over())
                    .findFirst()
                    .map(point -> Message.of(
                            "example.keptTurn",
                            make.code(),
                            Language.translated(point.rule().sentence())));
        }
        return note;
    }

    private Optional<Finding> source(Fault fault) {
        return fault.failures().stream()
                .filter(Observation::mayLendAnExample)
                .map(Observation::finding)
                .filter(this::startsFromTheTrueOpening)
                .min(Comparator.comparing((Finding found) -> found.of().hidden())
                        .thenComparing(found -> !found.of().named())
                        .thenComparingInt(RuledExamples::size));
    }

    /** A hidden case's failure is shown only on a board that the case does not have. */
    private Optional<Shrinker.Shrunk> smallest(Finding source, Shrinker shrinker, Contrasts contrasts) {
        Case from = source.of();
        if (from.hidden()) {
            probe.hiddenFollows();
        }
        // The board of a named rule's case is already as bare as it can be while it tests that rule.
        Optional<Shrinker.Shrunk> shrunk = shrinker.shrink(source, this::shared, !from.named());
        if (shrunk.isEmpty() || isOnAnotherBoard(shrunk.get().finding(), from)) {
            return shrunk;
        }
        return contrasts.elsewhere(shrunk.get().scenario()).stream()
                .flatMap(moved -> shrinker.failingLike(source, moved, this::shared).stream())
                .filter(moved -> isOnAnotherBoard(moved.finding(), from))
                .findFirst();
    }

    private Optional<Finding> shared(Case one) {
        return probe.run(one, Request.Mode.SHARED);
    }

    /** A game from a program's own opening would go wrong for another reason if it were played again from the true one. */
    private boolean startsFromTheTrueOpening(Finding found) {
        Reference played = found.of().script().orElseThrow().reference();
        return played.rules().map(Rules::opening).equals(reference.rules().map(Rules::opening));
    }

    private static int size(Finding found) {
        String board =
                found.of().script().orElseThrow().steps().get(found.step()).before();
        return found.step() + board.replace(".", "").length();
    }

    private static boolean isOnAnotherBoard(Finding shrunk, Case source) {
        return HiddenBoards.of(source).areAvoidedBy(shrunk.of().script().orElseThrow(), shrunk.step());
    }
}
