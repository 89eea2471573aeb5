package arbiter.assignment;

import static java.util.stream.Collectors.joining;

import arbiter.api.InvalidBoardException;
import arbiter.api.InvalidMoveFileException;
import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.api.Status;
import arbiter.game.Board;
import arbiter.game.Pieces;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The same case seen in a mirror, so that it need not be written twice.
 *
 * @param files whether left and right change places
 * @param sides whether the players change places, and with them the ranks
 */
public record Mirror(Rules rules, boolean files, boolean sides) {
    /** Nothing for a plan with a move file, or with a board that does not load. */
    public Optional<Plan> of(Plan plan) {
        try {
            if (plan.moves().isPresent() || !plan.steps().stream().allMatch(Plan.Ask.class::isInstance)) {
                return Optional.empty();
            }
            Optional<Plan.Expected> expect = plan.expect().isEmpty()
                    ? Optional.empty()
                    : Optional.of(new Plan.Expected(
                            plan.expect().get().error(),
                            Optional.empty(),
                            asks(plan.expect().get().looks())));
            return Optional.of(new Plan(
                    asks(plan.board().stream().toList()).stream().findFirst(),
                    Optional.empty(),
                    List.copyOf(asks(plan.steps())),
                    expect,
                    asks(plan.allowed()),
                    asks(plan.refused()),
                    plan.comparesAll(),
                    plan.namedAtLeastOnce()));
        } catch (InvalidBoardException | InvalidMoveFileException hasNoImage) {
            return Optional.empty();
        }
    }

    private List<Plan.Ask> asks(List<? extends Plan.Step> steps)
            throws InvalidBoardException, InvalidMoveFileException {
        List<Plan.Ask> mirrored = new ArrayList<>();
        for (Plan.Step step : steps) {
            Plan.Ask ask = (Plan.Ask) step;
            mirrored.add(new Plan.Ask(call(ask.call()), ask.written().map(this::expectation), ""));
        }
        return mirrored;
    }

    public Position position(Position position) {
        Position image = position.with(sides ? position.turn().other() : position.turn());
        String letters = board(position.letters());
        for (int cell = 0; cell < letters.length(); cell++) {
            image = image.with(cell, letters.charAt(cell));
        }
        return image;
    }

    public Call call(Call call) throws InvalidBoardException, InvalidMoveFileException {
        if (call instanceof Call.Play) {
            throw new InvalidMoveFileException("A move file has no mirror image.");
        }
        if (call instanceof Call.Load load) {
            return new Call.Load(rules.files().write(position(rules.files().read(load.text()))));
        }
        if (call instanceof Call.MakeMove make) {
            return new Call.MakeMove(move(make.move()));
        }
        if (call instanceof Call.Targets targets) {
            return new Call.Targets(square(targets.from()));
        }
        return call instanceof Call.PieceAt at ? new Call.PieceAt(square(at.square())) : call;
    }

    private Expectation expectation(Expectation written) {
        if (written instanceof Expectation.WholeBoard whole) {
            return new Expectation.WholeBoard(board(whole.letters()), "");
        }
        if (written instanceof Expectation.OneOf choices) {
            return new Expectation.OneOf(
                    choices.moves().stream().map(this::move).toList());
        }
        return written instanceof Expectation.Exactly exactly
                ? new Expectation.Exactly(reply(exactly.reply()))
                : written;
    }

    private Reply reply(Reply reply) {
        if (reply instanceof Reply.Squares targets) {
            return Reply.Squares.of(targets.squares().stream().map(this::square).toList());
        }
        if (reply instanceof Reply.Letters one && one.letters().length() == 1) {
            return new Reply.Letters(String.valueOf(piece(one.letters().charAt(0))));
        }
        Pieces pieces = rules.pieces();
        List<Status> statuses = List.of(
                pieces.toMove(Side.FIRST), pieces.toMove(Side.SECOND), pieces.win(Side.FIRST), pieces.win(Side.SECOND));
        return sides && reply instanceof Reply.Standing standing && statuses.contains(standing.status())
                ? new Reply.Standing(statuses.get(statuses.indexOf(standing.status()) ^ 1))
                : reply;
    }

    private String board(String letters) {
        Board board = rules.board();
        return board.squares().stream()
                .map(square -> String.valueOf(piece(letters.charAt(board.cell(square(square))))))
                .collect(joining());
    }

    private char piece(char piece) {
        return sides ? rules.pieces().letter(piece, rules.pieces().owner(piece).other()) : piece;
    }

    private Move move(Move move) {
        return new Move(square(move.from()), square(move.to()), move.promotion());
    }

    /** A square that is off the board, or whose image would be, stays. */
    private Square square(Square square) {
        Board board = rules.board();
        int cell = board.cell(square);
        int image = cell == Board.OFF
                ? cell
                : board.at(
                        files ? board.width() - 1 - board.x(cell) : board.x(cell),
                        sides ? board.height() - 1 - board.y(cell) : board.y(cell));
        return image == Board.OFF ? square : board.square(image);
    }
}
