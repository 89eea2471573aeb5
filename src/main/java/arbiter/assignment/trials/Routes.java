package arbiter.assignment.trials;

import arbiter.api.Move;
import arbiter.assignment.Trial;
import arbiter.game.Board;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.sandbox.protocol.Call;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The ways to come to a position by loading. */
record Routes(Rules rules) {
    /** A waiting move is a short one. */
    private static final int REACH = 2;

    /** @param withWaitingMove false to save the search for one */
    Map<Trial.Way, List<Call>> to(Position position, boolean withWaitingMove) {
        Map<Trial.Way, List<Call>> routes = new EnumMap<>(Trial.Way.class);
        routes.put(Trial.Way.LOAD, List.of(load(position)));
        routes.put(
                Trial.Way.OTHER_HEADER,
                List.of(load(position.with(position.turn().other()))));
        for (int to = 0;
                withWaitingMove
                        && !routes.containsKey(Trial.Way.WAITING_MOVE)
                        && to < rules.board().size();
                to++) {
            if (rules.pieces().owns(position.turn().other(), position.at(to))) {
                waitingOn(position, to).ifPresent(calls -> routes.put(Trial.Way.WAITING_MOVE, calls));
            }
        }
        return routes;
    }

    private Call load(Position position) {
        return new Call.Load(rules.files().write(position));
    }

    private Optional<List<Call>> waitingOn(Position position, int to) {
        Board board = rules.board();
        for (int dx = -REACH; dx <= REACH; dx++) {
            for (int dy = -REACH; dy <= REACH; dy++) {
                int from = board.step(to, dx, dy);
                if (from != Board.OFF && position.isEmpty(from)) {
                    Position earlier = position.moved(to, from);
                    Move move = new Move(board.square(from), board.square(to));
                    if (rules.refusal(earlier, move).isEmpty() && leadsTo(earlier, move, position)) {
                        return Optional.of(List.of(load(earlier), new Call.MakeMove(move)));
                    }
                }
            }
        }
        return Optional.empty();
    }

    private boolean leadsTo(Position earlier, Move move, Position position) {
        Position reached = rules.after(earlier, move);
        return reached.turn() == position.turn()
                && reached.letters().equals(position.letters())
                && rules.moves(reached).equals(rules.moves(position))
                && rules.plausible(earlier)
                && rules.status(earlier) == rules.pieces().toMove(earlier.turn());
    }
}
