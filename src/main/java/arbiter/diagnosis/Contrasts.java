package arbiter.diagnosis;

import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.assignment.Case;
import arbiter.assignment.Expectation;
import arbiter.assignment.Mirror;
import arbiter.assignment.Recorder;
import arbiter.assignment.Reference;
import arbiter.assignment.Script;
import arbiter.game.Board;
import arbiter.game.Colour;
import arbiter.game.PieceKind;
import arbiter.game.Pieces;
import arbiter.game.Position;
import arbiter.game.Rule;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.game.Topic;
import arbiter.game.rulebook.MovePoints;
import arbiter.game.rulebook.Rulebook;
import arbiter.game.rulebook.Scene;
import arbiter.grading.judge.Finding;
import arbiter.grading.score.Diagnosis;
import arbiter.grading.score.Evidence;
import arbiter.io.Message;
import arbiter.sandbox.protocol.Call;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Changes one thing at a time in a failing example, until the program gets it right. */
record Contrasts(
        Reference.Ruled reference,
        Rulebook book,
        boolean loadsWrongly,
        boolean keptAtTimes,
        Function<Case, Optional<Finding>> program) {
    private static final int MOST_PIECES_REMOVED = 6;
    private static final int MOST_PIECES_REPLACED = 3;
    private static final int MOST_SHIFTS = 2;
    private static final int MOST_STEPS = 16;

    /** Right and up, the straight ones first. */
    private static final int[][] STEPS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}};

    /** @param sameAnswer whether the rules must answer as they do in the example; if not, they may also accept what they refused */
    private record Variation(String name, String square, Message piece, Scenario scenario, boolean sameAnswer) {
        Variation(String name, Scenario scenario) {
            this(name, "", Message.none(), scenario, true);
        }
    }

    Optional<Diagnosis.Contrast> of(Shrinker.Shrunk example) {
        Script failing = example.finding().of().script().orElseThrow();
        for (Variation variation : variations(example)) {
            Recorder.Recording recording =
                    Recorder.record(reference, variation.scenario().plan(loadsWrongly));
            Script script = recording.script();
            if (recording.objections().isEmpty()
                    && script.steps().size() > 1
                    && leadsOn(script)
                    && (answers(script).equals(answers(failing))
                            || endsAlike(script, example.finding())
                            || (!variation.sameAnswer()
                                    && answers(script).stream().noneMatch(Expectation.Refusal.class::isInstance)))
                    && program.apply(Case.probe("contrast", "", Topic.NONE, script))
                            .filter(found -> found.failure().isEmpty())
                            .isPresent()) {
                return Optional.of(contrast(variation, script));
            }
        }
        return Optional.empty();
    }

    private static Diagnosis.Contrast contrast(Variation variation, Script script) {
        int index = script.actionAt(script.steps().size() - 1);
        Script.Step step = script.steps().get(index);
        Optional<Move> move = step.call() instanceof Call.MakeMove make ? Optional.of(make.move()) : Optional.empty();
        // What a load replaces is of no interest.
        String board = step.call().op() == Call.Op.LOAD
                ? variation.scenario().position().letters()
                : step.before();
        return new Diagnosis.Contrast(
                Message.of(
                        "contrast." + variation.name(), script.inWords(index), variation.square(), variation.piece()),
                new Evidence("", step.call().code(), List.of(new Evidence.Before(board, move))));
    }

    /** Whether only the last call may be refused, so that it is made in a like position. */
    private static boolean leadsOn(Script script) {
        return script.steps().subList(0, script.actionAt(script.steps().size() - 1)).stream()
                .noneMatch(step -> step.expected() instanceof Expectation.Refusal);
    }

    /** Whether its last call is the one that failed, on the same board and with the same right answers. */
    private static boolean endsAlike(Script script, Finding failure) {
        Script failing = failure.of().script().orElseThrow();
        return fromCall(script, script.steps().size() - 1).equals(fromCall(failing, failure.step()));
    }

    private static List<Script.Step> fromCall(Script script, int step) {
        return script.steps().subList(script.actionAt(step), script.steps().size());
    }

    /** What each move should answer. A refusal for another reason, such as a game that has now ended, is no like answer. */
    private static List<Expectation> answers(Script script) {
        return script.steps().stream()
                .filter(step -> step.call().op() == Call.Op.MOVE)
                .map(Script.Step::expected)
                .toList();
    }

    private List<Variation> variations(Shrinker.Shrunk example) {
        Scenario scenario = example.scenario();
        Rules rules = scenario.rules();
        Board board = rules.board();
        Position position = scenario.position();
        List<Square> named = scenario.squares();
        List<Variation> all = new ArrayList<>();
        // After a new game, the board that is drawn is not the one that would be changed.
        if (scenario.actions().stream().anyMatch(call -> call.op() == Call.Op.NEW_GAME)
                || !named.stream().allMatch(board::contains)) {
            return all;
        }
        if (named.isEmpty()) {
            return keptAtTimes && scenario.actions().equals(List.of(Call.STATUS)) ? withOnePieceMoved(scenario) : all;
        }
        Square last = named.get(named.size() - 1);
        List<Square> nearest = board.squares().stream()
                .filter(square -> position.at(square) != Position.EMPTY)
                .sorted(Comparator.comparingInt(
                        square -> Math.abs(square.file() - last.file()) + Math.abs(square.rank() - last.rank())))
                .toList();
        scenario.withoutEarlierMoves().ifPresent(loaded -> all.add(new Variation("LOADED", loaded)));
        if (keptAtTimes) {
            all.addAll(displaced(scenario));
            if (scenario.actions().size() == 1 && failing(example).op() == Call.Op.MOVE) {
                all.addAll(underTheSameRule(scenario, nearest));
            }
        }
        nearest.stream()
                .filter(square -> !scenario.starts(square))
                .limit(MOST_PIECES_REMOVED)
                .forEach(square -> all.add(new Variation(
                        "WITHOUT", square.toString(), Message.none(), scenario.with(square, Position.EMPTY), false)));
        // A change that ends the game would make the program right for another reason.
        boolean ends = scenario.ends();
        all.removeIf(one -> !loads(one.scenario()) || (!ends && one.scenario().ends()));
        // A program need not load a finished game, but one that does and sees the end has the rule.
        scenario.atItsEnd()
                .filter(Contrasts::isOverOnceLoaded)
                .ifPresent(end -> all.add(new Variation("ENDED", "", Message.none(), end, false)));
        return all;
    }

    /** The same game on other squares. */
    List<Scenario> elsewhere(Scenario scenario) {
        return scenario.squares().stream().allMatch(scenario.rules().board()::contains)
                ? displaced(scenario).stream()
                        .map(Variation::scenario)
                        .filter(Contrasts::loads)
                        .toList()
                : List.of();
    }

    /** Shifts come before the mirrors, which also move every piece, and would put a fault at an edge down to the side. */
    private List<Variation> displaced(Scenario scenario) {
        List<Rule> rules = tested(scenario);
        List<Variation> all = new ArrayList<>();
        Stream.of(STEPS)
                .flatMap(step -> scenario.shifted(step[0], step[1]).stream())
                .filter(one -> loads(one) && tested(one).equals(rules))
                .limit(MOST_SHIFTS)
                .forEach(one -> all.add(new Variation("SHIFTED", one)));
        scenario.seenIn(new Mirror(scenario.rules(), false, true))
                .ifPresent(swapped -> all.add(new Variation("SIDES", swapped)));
        scenario.seenIn(new Mirror(scenario.rules(), true, false))
                .ifPresent(mirrored -> all.add(new Variation("MIRROR", mirrored)));
        return all;
    }

    /** For a position whose status is wrong as it stands. */
    private static List<Variation> withOnePieceMoved(Scenario scenario) {
        Rules rules = scenario.rules();
        Board board = rules.board();
        Position position = scenario.position();
        List<Variation> all = new ArrayList<>();
        for (int[] step : STEPS) {
            for (int cell = 0; cell < board.size() && all.size() < MOST_STEPS; cell++) {
                int to = board.step(cell, step[0], step[1]);
                if (!position.isEmpty(cell) && to != Board.OFF && position.isEmpty(to)) {
                    Scenario moved =
                            scenario.with(board.square(cell), Position.EMPTY).with(board.square(to), position.at(cell));
                    if (loads(moved) && rules.status(moved.position()) == rules.status(position)) {
                        all.add(new Variation(
                                "MOVED",
                                board.square(cell).toString(),
                                Message.verbatim(board.square(to).toString()),
                                moved,
                                true));
                    }
                }
            }
        }
        return all;
    }

    /** The rules that its moves test. */
    private List<Rule> tested(Scenario scenario) {
        List<Rule> rules = new ArrayList<>();
        Scene scene = Scene.at(book, scenario.position());
        for (Call call : scenario.actions()) {
            if (call instanceof Call.MakeMove make) {
                MovePoints points = new MovePoints(scene, make.move());
                rules.addAll(List.of(points.answer().rule(), points.board().rule()));
                points.status().forEach(point -> rules.add(point.rule()));
                scene = points.after();
            }
        }
        return rules;
    }

    /** With another piece, the same answer may come of another rule, and would then say nothing of this one. */
    private List<Variation> underTheSameRule(Scenario scenario, List<Square> nearest) {
        List<Rule> rules = tested(scenario);
        return nearest.stream()
                .limit(MOST_PIECES_REPLACED)
                .flatMap(square -> replacements(scenario, square).stream())
                .filter(one -> scenario.rules().plausible(one.scenario().position())
                        && tested(one.scenario()).equals(rules))
                .toList();
    }

    /** The other side's piece of its kind, and then each other kind of its own side. */
    private static List<Variation> replacements(Scenario scenario, Square square) {
        Pieces pieces = scenario.rules().pieces();
        char piece = scenario.position().at(square);
        Side side = pieces.owner(piece);
        List<Variation> all = new ArrayList<>(List.of(new Variation(
                "OTHER_SIDE",
                square.toString(),
                Message.none(),
                scenario.with(square, pieces.letter(piece, side.other())),
                true)));
        for (PieceKind kind : pieces.kinds()) {
            if (!kind.is(piece)) {
                all.add(new Variation(
                        "OTHER_KIND", square.toString(), kind.title(), scenario.with(square, kind.letter(side)), true));
            }
        }
        return all;
    }

    private static Call failing(Shrinker.Shrunk example) {
        return example.finding()
                .of()
                .script()
                .orElseThrow()
                .calls()
                .get(example.finding().step());
    }

    /** A board file does not tell of repetitions. */
    private static boolean isOverOnceLoaded(Scenario end) {
        Rules rules = end.rules();
        return Rulebook.reloaded(rules, end.position())
                .filter(read -> !Colour.isToMove(rules.status(read)))
                .isPresent();
    }

    private static boolean loads(Scenario scenario) {
        Position position = scenario.position();
        return scenario.rules().plausible(position)
                && Rulebook.reloaded(scenario.rules(), position)
                        .filter(read -> read.letters().equals(position.letters()))
                        .isPresent();
    }
}
