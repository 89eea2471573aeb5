package arbiter.diagnosis;

import arbiter.api.InvalidBoardException;
import arbiter.api.InvalidMoveFileException;
import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.assignment.Expectation;
import arbiter.assignment.Mirror;
import arbiter.assignment.Plan;
import arbiter.assignment.Script;
import arbiter.game.Board;
import arbiter.game.Colour;
import arbiter.game.Position;
import arbiter.game.ReferenceGame;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.game.chesslike.ChessLike;
import arbiter.grading.judge.Finding;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Call.Op;
import arbiter.sandbox.protocol.Reply;
import arbiter.sandbox.worker.Caller;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A failure as a position and the calls that lead from it to the wrong reply.
 *
 * @param start empty for the opening position, reached without {@code load}
 * @param actions a move file is held as one {@code PLAY} call for each of its steps
 * @param error the errors that the last move must be refused with, when the name is the point
 */
record Scenario(Rules rules, Optional<Position> start, List<Call> actions, List<Enum<?>> error) {
    /** The calls that a finding's game made up to its failure; nothing when that is about a board file's text. */
    static Optional<Scenario> of(Finding finding, Rules rules) {
        Script script = finding.of().script().orElseThrow();
        Optional<Position> start = Optional.empty();
        List<Call> actions = new ArrayList<>();
        try {
            for (int i = script.startOf(finding.step()) + 1; i <= finding.step(); i++) {
                Call call = script.calls().get(i);
                if (call instanceof Call.Load load) {
                    start = Optional.of(rules.files().read(load.text()));
                    actions.clear();
                } else if (call instanceof Call.Play play) {
                    rules.files().steps(play.text()).forEach(line -> actions.add(new Call.Play(line.text())));
                } else if (call.op() != Op.PIECE_AT
                        && (!call.op().looks() || (i == finding.step() && call.op() == Op.STATUS))) {
                    actions.add(call);
                }
            }
        } catch (InvalidBoardException | InvalidMoveFileException aboutTheText) {
            return Optional.empty();
        }
        List<Enum<?>> error = script.steps().get(finding.step()).expected() instanceof Expectation.Refusal refusal
                ? refusal.errors()
                : List.of();
        return start.isEmpty() && actions.isEmpty()
                ? Optional.empty()
                : Optional.of(new Scenario(rules, start, actions, error));
    }

    Position position() {
        return start.orElse(rules.opening());
    }

    Scenario with(Square square, char piece) {
        return new Scenario(rules, Optional.of(position().with(square, piece)), actions, List.of());
    }

    /** The squares that its moves and questions name, in order. */
    List<Square> squares() {
        List<Square> squares = new ArrayList<>();
        for (Call call : actions) {
            if (call instanceof Call.MakeMove make) {
                squares.addAll(List.of(make.move().from(), make.move().to()));
            } else if (call instanceof Call.Targets targets) {
                squares.add(targets.from());
            }
        }
        return squares;
    }

    /** Whether a move starts on the square, or a question is about it. */
    boolean starts(Square square) {
        return actions.stream()
                .anyMatch(call -> call.equals(new Call.Targets(square))
                        || (call instanceof Call.MakeMove make
                                && make.move().from().equals(square)));
    }

    /** Nothing if it has a move file, or a board that does not load. */
    Optional<Scenario> seenIn(Mirror mirror) {
        try {
            List<Call> calls = new ArrayList<>();
            for (Call call : actions) {
                calls.add(mirror.call(call));
            }
            return Optional.of(on(mirror.position(position()), calls));
        } catch (InvalidBoardException | InvalidMoveFileException hasNoImage) {
            return Optional.empty();
        }
    }

    /** With every piece and move so many steps aside. Nothing if one would leave the board, or a call is not a move. */
    Optional<Scenario> shifted(int right, int up) {
        Board board = rules.board();
        Position shifted = position();
        for (int cell = 0; cell < board.size(); cell++) {
            int from = board.step(cell, -right, -up);
            if (!position().isEmpty(cell) && board.step(cell, right, up) == Board.OFF) {
                return Optional.empty();
            }
            shifted = shifted.with(
                    cell, from == Board.OFF ? Position.EMPTY : position().at(from));
        }
        List<Call> calls = new ArrayList<>();
        for (Call call : actions) {
            if (call instanceof Call.MakeMove make) {
                int from = board.step(board.cell(make.move().from()), right, up);
                int to = board.step(board.cell(make.move().to()), right, up);
                if (from == Board.OFF || to == Board.OFF) {
                    return Optional.empty();
                }
                calls.add(new Call.MakeMove(new Move(
                        board.square(from), board.square(to), make.move().promotion())));
            } else if (call.op().looks()) {
                calls.add(call);
            } else {
                return Optional.empty();
            }
        }
        return Optional.of(on(shifted, calls));
    }

    /** The last of several moves, from the position that the others lead to. Nothing if another method is called. */
    Optional<Scenario> withoutEarlierMoves() {
        List<Call> moves =
                actions.stream().takeWhile(call -> call.op() == Op.MOVE).toList();
        boolean onlyMoves = actions.subList(moves.size(), actions.size()).stream()
                .allMatch(call -> call.op().looks());
        return moves.size() > 1 && onlyMoves ? startingAfter(moves.size() - 1) : Optional.empty();
    }

    /** The finished game that its moves lead to, with the question of its status. Nothing unless that is its one question. */
    Optional<Scenario> atItsEnd() {
        List<Call> rest =
                actions.stream().dropWhile(call -> call.op() == Op.MOVE).toList();
        return rest.equals(List.of(Call.STATUS)) && ends() ? Optional.of(after(actions.size() - 1)) : Optional.empty();
    }

    /** Whether the game is over once its moves are made. */
    boolean ends() {
        ReferenceGame game = new ReferenceGame(rules);
        actions.stream()
                .filter(call -> call.op() == Op.MOVE || call.op() == Op.UNDO)
                .forEach(caller(game)::call);
        return !Colour.isToMove(game.status());
    }

    /** Without the refused moves and the questions that come before its last call. */
    Scenario withoutIdleCalls() {
        Caller caller = caller(new ReferenceGame(rules));
        List<Call> kept = new ArrayList<>();
        for (int i = 0; i < actions.size(); i++) {
            Call call = actions.get(i);
            boolean idle = call.op() == Op.TARGETS
                    || (call.op() != Op.CHOOSE_MOVE
                            && call.op() != Op.PLAY
                            && caller.call(call) instanceof Reply.Refused);
            if (!idle || i == actions.size() - 1) {
                kept.add(call);
            }
        }
        return new Scenario(rules, start, kept, error);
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
        for (int cell = 0; cell < rules.board().size(); cell++) {
            char piece = position().at(cell);
            if (piece != Position.EMPTY && !kings().contains(piece) && !isTheLastOfItsSide(piece)) {
                Position lighter = position().with(cell, Position.EMPTY);
                cuts.add(() -> withKingsApart(lighter)
                        .filter(rules::plausible)
                        .findFirst()
                        .map(board -> on(board, actions)));
            }
        }
        return cuts;
    }

    /** Without it a board would look like that of a finished game. */
    private boolean isTheLastOfItsSide(char piece) {
        Side side = rules.pieces().owner(piece);
        return position()
                        .letters()
                        .chars()
                        .filter(letter -> rules.pieces().owns(side, (char) letter))
                        .count()
                == 1;
    }

    /** The pieces that a board cannot do without. */
    private List<Character> kings() {
        return rules instanceof ChessLike game
                ? Stream.of(Side.values()).map(game::king).toList()
                : List.of();
    }

    /** Taking a piece away may leave the kings in each other's line, so either may step aside. */
    private Stream<Position> withKingsApart(Position position) {
        List<Position> boards = new ArrayList<>(List.of(position));
        for (char king : kings().stream()
                .sorted(Comparator.comparing(piece -> rules.pieces().owns(position.turn(), piece)))
                .toList()) {
            int from = position.find(king);
            for (int dx = -1; dx <= 1 && from != Board.OFF; dx += 2) {
                int to = rules.board().step(from, dx, 0);
                if (to != Board.OFF && position.isEmpty(to)) {
                    boards.add(position.with(from, Position.EMPTY).with(to, king));
                }
            }
        }
        return boards.stream();
    }

    private Optional<Scenario> startingAfter(int count) {
        return Optional.of(after(count)).filter(rest -> rules.plausible(rest.position()));
    }

    private Scenario after(int count) {
        ReferenceGame game = new ReferenceGame(rules);
        actions.subList(0, count).forEach(caller(game)::call);
        return on(game.position(), actions.subList(count, actions.size()));
    }

    private Caller caller(ReferenceGame game) {
        Caller caller = Caller.of(() -> game, List.of());
        caller.call(Call.START);
        game.start(position());
        return caller;
    }

    private Scenario on(Position board, List<Call> calls) {
        return new Scenario(rules, Optional.of(board), calls, error);
    }

    /** @param checksStart whether the case first asks for the status of the board that it loads */
    Plan plan(boolean checksStart) {
        List<Plan.Step> steps = new ArrayList<>();
        if (checksStart && start.isPresent() && !actions.isEmpty()) {
            steps.add(new Plan.Ask(Call.STATUS));
        }
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < actions.size(); i++) {
            boolean last = i == actions.size() - 1;
            if (actions.get(i) instanceof Call.Play line) {
                lines.add(line.text());
                if (last || actions.get(i + 1).op() != Op.PLAY) {
                    steps.add(new Plan.Ask(new Call.Play(rules.files().moveFile(lines))));
                    lines.clear();
                }
            } else {
                steps.add(
                        last && !error.isEmpty()
                                ? new Plan.Ask(actions.get(i), new Expectation.Refusal(error, Reply.Refused.NO_LINE))
                                : new Plan.Ask(actions.get(i)));
            }
        }
        return Plan.of(start.map(rules.files()::write), steps);
    }
}
