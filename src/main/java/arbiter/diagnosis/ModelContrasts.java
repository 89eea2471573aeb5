package arbiter.diagnosis;

import arbiter.assignment.Case;
import arbiter.assignment.Script;
import arbiter.game.Topic;
import arbiter.game.model.Grid;
import arbiter.grading.ledger.Fault;
import arbiter.grading.ledger.Observation;
import arbiter.grading.score.Diagnosis;
import arbiter.grading.score.Evidence;
import arbiter.io.Message;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Request;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Changes one thing at a time in a model's failing game, until the program gets it right. */
record ModelContrasts(Diagnostician.Probe probe) {
    Optional<Diagnosis.Contrast> of(ModelScenario example, Fault fault, Observation failure) {
        Optional<Diagnosis.Contrast> loaded = example.withoutEarlierMoves()
                .filter(this::isRight)
                .map(right -> contrast(Message.of("contrast.LOADED", lastCall(right)), right));
        return loaded.or(() -> (fault.isKeptAtTimes() ? example.neighbours() : Stream.<ModelScenario>empty())
                        .filter(this::isRight)
                        .findFirst()
                        .map(right -> contrast(change(example.board(), right.board()), right)))
                .or(() -> likest(fault, failure));
    }

    private boolean isRight(ModelScenario scenario) {
        Case one = Case.probe("contrast", "", Topic.NONE, scenario.script());
        return Stream.of(Request.Mode.SHARED, Request.Mode.ALONE)
                .allMatch(mode -> probe.run(one, mode)
                        .filter(found -> found.failure().isEmpty())
                        .isPresent());
    }

    private static String lastCall(ModelScenario scenario) {
        Script script = scenario.script();
        return script.code(script.actionAt(script.steps().size() - 1));
    }

    private static Diagnosis.Contrast contrast(Message change, ModelScenario right) {
        return contrast(change, lastCall(right), right.board().text());
    }

    private static Diagnosis.Contrast contrast(Message change, String call, String board) {
        return new Diagnosis.Contrast(
                change, new Evidence("", call, List.of(new Evidence.Before(board, Optional.empty()))));
    }

    private static Message change(Grid old, Grid board) {
        List<Integer> cells = old.differences(board);
        return cells.size() == 1
                ? Message.of(
                        "contrast.CHANGED",
                        square(old, cells.get(0)),
                        board.cells().get(cells.get(0)))
                : Message.of("contrast.SWAPPED", square(old, cells.get(0)), square(old, cells.get(1)));
    }

    private static Message square(Grid board, int cell) {
        return Message.of("contrast.square", board.cells().get(cell), cell / board.columns(), cell % board.columns());
    }

    /** Among the visible tries of the same method. */
    private static Optional<Diagnosis.Contrast> likest(Fault fault, Observation failure) {
        Grid failed = Grid.parse(failure.boardBefore());
        return fault.successesLike(failure).stream()
                .filter(seen -> seen.isVisible()
                        && seen.action().op() == Call.Op.ACT
                        && Call.method(seen.action()).equals(Call.method(failure.action())))
                .min(Comparator.comparingInt(seen -> {
                    Grid other = Grid.parse(seen.boardBefore());
                    return failed.differences(other).size()
                            + other.differences(failed).size();
                }))
                .map(seen -> contrast(
                        Message.of("contrast.OTHER", seen.action().code()),
                        seen.action().code(),
                        seen.boardBefore()));
    }
}
