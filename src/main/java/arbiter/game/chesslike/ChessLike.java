package arbiter.game.chesslike;

import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.Square;
import arbiter.api.Status;
import arbiter.game.Board;
import arbiter.game.LegalMove;
import arbiter.game.Level;
import arbiter.game.PieceKind;
import arbiter.game.Pieces;
import arbiter.game.Position;
import arbiter.game.Rule;
import arbiter.game.Rules;
import arbiter.game.Side;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Rules in which the sides take turns to move one piece, and the first kind of piece is the king. Moves are packed {@link Plies}. */
public interface ChessLike extends Rules {
    /** Adds the moves of the piece on a cell, whoever's turn it is and whether or not they leave its king attacked. */
    void reach(Position position, int from, Plies out);

    /** The position after a move that {@link #reach} gave. */
    Position after(Position position, int ply);

    /** Whether the side's king is attacked. */
    boolean attacked(Position position, Side side);

    /** True when the game is won by taking the king, so that a move may leave it attacked. */
    boolean endsByCapture();

    /** The rule that says whether a move may leave the mover's king attacked. */
    Rule checkRule();

    /** The rule that ends the game when the side to move has lost its king, or has no legal move. */
    Rule endingRule(boolean inCheck);

    /** Whether having no move, while not in check, loses rather than draws. */
    boolean stalemateLoses();

    /** Whether the game is drawn although moves remain. The history ends with the current position. */
    boolean drawn(List<Position> history);

    /**
     * What a place adds to a piece's value, for the search.
     *
     * @param advance from 0 on its own back rank to 1 on the opponent's
     * @param across from 0 on the middle file to 1 at the edge
     * @param central from 0 in a corner to 1 in the middle
     */
    double placement(PieceKind kind, double advance, double across, double central);

    /** Differs between positions that look the same and allow different moves. */
    default long rightsKey(Position position) {
        return 0;
    }

    /** The position if the side to move could pass, which the search tries; nothing where that would mislead it. */
    default Optional<Position> passing(Position position) {
        return Optional.of(position.with(position.turn().other()));
    }

    /** The named part of the board that a cell lies in, as a side sees it, or empty. Each has a {@code terrain.} message. */
    default String zone(int cell, Side side) {
        return "";
    }

    /** Whether no move of the piece on a cell can expose its king. A game that can tell spares a look after each. */
    default boolean movesFreely(Position position, int from) {
        return false;
    }

    default char king(Side side) {
        return pieces().kinds().get(0).letter(side);
    }

    /** Every move of the side to move, including those that leave its king attacked. */
    default Plies patterns(Position position) {
        Plies plies = new Plies();
        Pieces pieces = pieces();
        for (int cell = 0, size = board().size(); cell < size; cell++) {
            if (pieces.owns(position.turn(), position.at(cell))) {
                reach(position, cell, plies);
            }
        }
        return plies;
    }

    default int[] legal(Position position) {
        return patterns(position).stream().filter(ply -> safe(position, ply)).toArray();
    }

    private boolean safe(Position position, int ply) {
        if (checkRule().on(position) == endsByCapture()) {
            return true;
        }
        return !attacked(after(position, ply), position.turn());
    }

    private boolean canMove(Position position) {
        Plies plies = patterns(position);
        for (int i = 0; i < plies.size(); i++) {
            if (safe(position, plies.get(i))) {
                return true;
            }
        }
        return false;
    }

    private int ply(Move move) {
        return Plies.of(board().cell(move.from()), board().cell(move.to()), Character.toLowerCase(move.promotion()));
    }

    @Override
    default List<LegalMove> moves(Position position) {
        Plies plies = patterns(position);
        List<LegalMove> moves = new ArrayList<>(plies.size());
        int from = Board.OFF;
        boolean free = false;
        for (int i = 0; i < plies.size(); i++) {
            int ply = plies.get(i);
            if (Plies.from(ply) != from) {
                from = Plies.from(ply);
                free = movesFreely(position, from);
            }
            if (free || safe(position, ply)) {
                String kind = Plies.promotion(ply) != Position.EMPTY
                        ? "promotion"
                        : position.isEmpty(Plies.to(ply)) ? "" : "capture";
                moves.add(new LegalMove(Plies.toMove(ply, board()), kind));
            }
        }
        return moves;
    }

    @Override
    default Position after(Position position, Move move) {
        return after(position, ply(move));
    }

    @Override
    default Status status(Position position) {
        return status(List.of(position));
    }

    @Override
    default Status status(List<Position> history) {
        Position position = history.get(history.size() - 1);
        Side mover = position.turn();
        if (endsByCapture()) {
            return position.find(king(mover)) == Board.OFF && endingRule(true).on(position)
                    ? pieces().win(mover.other())
                    : pieces().toMove(mover);
        }
        if (!canMove(position)) {
            boolean inCheck = attacked(position, mover);
            if (!endingRule(inCheck).on(position)) {
                return pieces().toMove(mover);
            }
            return inCheck || stalemateLoses() ? pieces().win(mover.other()) : Status.DRAW;
        }
        return drawn(history) ? Status.DRAW : pieces().toMove(mover);
    }

    @Override
    default Optional<MoveError> refusal(Position position, Move move) {
        int from = board().cell(move.from());
        int to = board().cell(move.to());
        if (from == Board.OFF || to == Board.OFF) {
            return Optional.of(MoveError.POSITION_OUT_OF_RANGE);
        }
        if (!pieces().owns(position.turn(), position.at(from))) {
            return Optional.of(MoveError.INVALID_FROM_POSITION);
        }
        if (pieces().owns(position.turn(), position.at(to))) {
            return Optional.of(MoveError.INVALID_TO_POSITION);
        }
        Plies reach = new Plies();
        reach(position, from, reach);
        if (!reach.contains(ply(move))) {
            return Optional.of(MoveError.INVALID_MOVE_PATTERN);
        }
        return safe(position, ply(move)) ? Optional.empty() : Optional.of(MoveError.LEAVES_CHECK);
    }

    @Override
    default boolean places() {
        return false;
    }

    @Override
    default Optional<Square> checked(Position position) {
        return attacked(position, position.turn())
                ? Optional.of(board().square(position.find(king(position.turn()))))
                : Optional.empty();
    }

    @Override
    default Optional<Move> choose(List<Position> history, Level level, long seed, Duration time) {
        return Search.choose(this, history, level, seed, time);
    }

    @Override
    default boolean hasCheck() {
        return true;
    }

    @Override
    default boolean winsAtOnce(Position position) {
        Side enemy = position.turn().other();
        return endsByCapture()
                ? attacked(position, enemy)
                : patterns(position).stream().anyMatch(ply -> {
                    Position next = after(position, ply);
                    return (stalemateLoses() || attacked(next, enemy))
                            && !attacked(next, position.turn())
                            && !canMove(next);
                });
    }
}
