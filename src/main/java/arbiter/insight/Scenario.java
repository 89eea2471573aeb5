package arbiter.insight;

import arbiter.api.InvalidBoardException;
import arbiter.api.InvalidMoveFileException;
import arbiter.assignment.Expectation;
import arbiter.assignment.Script;
import arbiter.judge.Finding;
import arbiter.rules.Geometry;
import arbiter.rules.Position;
import arbiter.rules.ReferenceGame;
import arbiter.rules.Rules;
import arbiter.rules.Side;
import arbiter.worker.Call;
import arbiter.worker.Call.Op;
import arbiter.worker.Caller;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A failure as a position and the calls that lead from it to the wrong reply.
 *
 * @param start empty for the opening position, reached without {@code load}
 * @param actions a move file is held as one {@code PLAY} call for each of its steps
 * @param error the errors that the last move must be refused with, when the name is the point
 */
record Scenario(Rules rules, Optional<Position> start, List<Call> actions, List<String> error) {
    /** The calls that a finding's game made up to its failure; nothing when that is about a board file's text. */
    static Optional<Scenario> of(Finding finding, Rules rules) {
        Script script = finding.of().script().orElseThrow();
        Optional<Position> start = Optional.empty();
        List<Call> actions = new ArrayList<>();
        try {
            for (int i = script.startOf(finding.step()) + 1; i <= finding.step(); i++) {
                Call call = script.calls().get(i);
                if (call.op() == Op.LOAD) {
                    start = Optional.of(rules.files().read(call.argument()));
                    actions.clear();
                } else if (call.op() == Op.PLAY) {
                    rules.files().steps(call.argument()).forEach(line -> actions.add(new Call(Op.PLAY, line.text())));
                } else if (call.op() != Op.PIECE_AT
                        && (!call.looks() || (i == finding.step() && call.op() == Op.STATUS))) {
                    actions.add(call);
                }
            }
        } catch (InvalidBoardException | InvalidMoveFileException aboutTheText) {
            return Optional.empty();
        }
        List<String> error = script.steps().get(finding.step()).expected() instanceof Expectation.Refusal refusal
                ? refusal.names()
                : List.of();
        return start.isEmpty() && actions.isEmpty()
                ? Optional.empty()
                : Optional.of(new Scenario(rules, start, actions, error));
    }

    Position position() {
        return start.orElse(rules.opening());
    }

    /** Smaller scenarios, the boldest cuts first. */
    List<Supplier<Optional<Scenario>>> cuts() {
        List<Supplier<Optional<Scenario>>> cuts = new ArrayList<>();
        for (int count = actions.size() - 1; count > 0; count = count > actions.size() - 4 ? count - 1 : count / 2) {
            int skipped = count;
            cuts.add(() -> startingAfter(skipped));
        }
        if (!actions.isEmpty() && actions.get(actions.size() - 1).op() == Op.PLAY) {
            for (int drop = actions.size() / 2; drop > 0; drop /= 2) {
                List<Call> head = actions.subList(0, actions.size() - drop);
                cuts.add(() -> Optional.of(new Scenario(rules, start, head, error)));
            }
        }
        for (int i = 0; i < actions.size() - 1; i++) {
            for (int length = Math.min(2, actions.size() - 1 - i); length > 0; length--) {
                List<Call> fewer = new ArrayList<>(actions);
                fewer.subList(i, i + length).clear();
                cuts.add(() -> Optional.of(new Scenario(rules, start, fewer, error)));
            }
        }
        for (int cell = 0; cell < rules.geometry().size(); cell++) {
            char piece = position().at(cell);
            if (piece != Position.EMPTY
                    && piece != rules.army().king(rules.army().owner(piece))) {
                Position lighter = position().with(cell, Position.EMPTY);
                cuts.add(() -> withKingsApart(lighter)
                        .filter(rules::plausible)
                        .findFirst()
                        .map(board -> on(board, actions)));
            }
        }
        return cuts;
    }

    /** Taking a piece away may leave the kings in each other's line, so either may step aside. */
    private Stream<Position> withKingsApart(Position position) {
        List<Position> boards = new ArrayList<>(List.of(position));
        for (Side side : List.of(position.turn().other(), position.turn())) {
            char king = rules.army().king(side);
            int from = position.find(king);
            for (int dx = -1; dx <= 1 && from != Geometry.OFF; dx += 2) {
                int to = rules.geometry().step(from, dx, 0);
                if (to != Geometry.OFF && position.isEmpty(to)) {
                    boards.add(position.with(from, Position.EMPTY).with(to, king));
                }
            }
        }
        return boards.stream();
    }

    private Optional<Scenario> startingAfter(int count) {
        ReferenceGame game = new ReferenceGame(rules);
        Caller caller = Caller.of(() -> game, List.of());
        caller.call(Call.of(Op.START));
        game.start(position());
        actions.subList(0, count).forEach(caller::call);
        return Optional.of(game.position())
                .filter(rules::plausible)
                .map(board -> on(board, actions.subList(count, actions.size())));
    }

    private Scenario on(Position board, List<Call> calls) {
        return new Scenario(rules, Optional.of(board), calls, error);
    }

    /** The scenario as a case file would write it. */
    Map<String, Object> source(String id, String title) {
        Map<String, Object> source = new LinkedHashMap<>();
        source.put("id", id);
        source.put("title", title);
        start.ifPresent(board -> source.put("board", rules.files().write(board)));
        List<Object> steps = new ArrayList<>();
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < actions.size(); i++) {
            Call call = actions.get(i);
            boolean last = i == actions.size() - 1;
            if (call.op() != Op.PLAY) {
                steps.add(step(call, last));
                continue;
            }
            lines.add(call.argument());
            if (last || actions.get(i + 1).op() != Op.PLAY) {
                steps.add(Map.of("play", rules.files().moveFile(lines)));
                lines.clear();
            }
        }
        source.put("steps", steps);
        return source;
    }

    private Object step(Call call, boolean last) {
        return switch (call.op()) {
            case MOVE ->
                last && !error.isEmpty()
                        ? new TreeMap<>(Map.of("move", call.argument(), "error", error)).descendingMap()
                        : Map.of("move", call.argument());
            case TARGETS -> Map.of("targets", call.argument());
            default -> call.op().name().toLowerCase(Locale.ROOT).replace('_', '-');
        };
    }
}
