package arbiter.rules;

import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.Status;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** What all the games share: which moves are legal, why one is refused, and when the game is over. */
public record Referee(Rules rules) {
    /** Every move of the side to move, including those that leave its king attacked. */
    public Plies patterns(Position position) {
        Plies plies = new Plies();
        Army army = rules.army();
        for (int cell = 0, size = rules.geometry().size(); cell < size; cell++) {
            if (army.owns(position.turn(), position.at(cell))) {
                rules.reach(position, cell, plies);
            }
        }
        return plies;
    }

    public int[] legal(Position position) {
        Plies patterns = patterns(position);
        int[] legal = new int[patterns.size()];
        int count = 0;
        for (int i = 0; i < legal.length; i++) {
            if (safe(position, patterns.get(i))) {
                legal[count++] = patterns.get(i);
            }
        }
        return Arrays.copyOf(legal, count);
    }

    public List<Move> legalMoves(Position position) {
        return Arrays.stream(legal(position))
                .mapToObj(ply -> Plies.toMove(ply, rules.geometry()))
                .toList();
    }

    private boolean safe(Position position, int ply) {
        return rules.endsByCapture() || !rules.attacked(rules.after(position, ply), position.turn());
    }

    /** Why the move is refused in a game that is not over; empty when it is legal. */
    public Optional<MoveError> refusal(Position position, Move move) {
        int from = rules.geometry().cell(move.from());
        int to = rules.geometry().cell(move.to());
        if (from == Geometry.OFF || to == Geometry.OFF) {
            return Optional.of(MoveError.POSITION_OUT_OF_RANGE);
        }
        if (!rules.army().owns(position.turn(), position.at(from))) {
            return Optional.of(MoveError.INVALID_FROM_POSITION);
        }
        if (rules.army().owns(position.turn(), position.at(to))) {
            return Optional.of(MoveError.INVALID_TO_POSITION);
        }
        Plies reach = new Plies();
        rules.reach(position, from, reach);
        if (!reach.contains(ply(move))) {
            return Optional.of(MoveError.INVALID_MOVE_PATTERN);
        }
        return safe(position, ply(move)) ? Optional.empty() : Optional.of(MoveError.LEAVES_CHECK);
    }

    /** Packs a move whose squares are on the board. */
    public int ply(Move move) {
        Geometry board = rules.geometry();
        return Plies.of(board.cell(move.from()), board.cell(move.to()), Character.toLowerCase(move.promotion()));
    }

    /** How the game stands. The history ends with the current position. */
    public Status status(List<Position> history) {
        Position position = history.get(history.size() - 1);
        Side mover = position.turn();
        Army army = rules.army();
        if (rules.endsByCapture()) {
            return position.find(army.king(mover)) == Geometry.OFF ? army.win(mover.other()) : army.toMove(mover);
        }
        if (patterns(position).stream().noneMatch(ply -> safe(position, ply))) {
            return rules.stalemateLoses() || rules.attacked(position, mover) ? army.win(mover.other()) : Status.DRAW;
        }
        return rules.drawn(history) ? Status.DRAW : army.toMove(mover);
    }
}
