package arbiter.game.chesslike;

import arbiter.game.Board;
import arbiter.game.PieceKind;
import arbiter.game.Position;
import arbiter.game.Side;
import arbiter.io.Message;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Finds what keeps a piece from a move, by trying the move on changed boards. So it is true under any house rule. */
final class Obstacles {
    private Obstacles() {}

    static Optional<Message> of(ChessLike rules, Position position, int from, int to) {
        Board board = rules.board();
        PieceKind kind = rules.pieces().kind(position.at(from)).orElseThrow();
        Predicate<Position> reaches = other -> {
            Plies plies = new Plies();
            rules.reach(other, from, plies);
            return plies.stream().anyMatch(ply -> Plies.to(ply) == to);
        };
        if (reaches.test(position)) {
            return Optional.of(Message.of("reason.promotion"));
        }
        List<Integer> others = IntStream.range(0, board.size())
                .filter(cell -> cell != from && cell != to && !position.isEmpty(cell))
                .boxed()
                .toList();
        Position bare =
                others.stream().reduce(position, (rest, cell) -> rest.with(cell, Position.EMPTY), (one, other) -> one);
        if (reaches.test(bare)) {
            return others.stream()
                    .filter(cell -> !reaches.test(bare.with(cell, position.at(cell))))
                    .findFirst()
                    .filter(cell -> Math.abs(board.x(cell) - board.x(from)) <= Math.abs(board.x(to) - board.x(from))
                            && Math.abs(board.y(cell) - board.y(from)) <= Math.abs(board.y(to) - board.y(from)))
                    .map(cell -> rules.blocked(kind, board.square(cell)));
        }
        if (!position.isEmpty(to) && reaches.test(bare.with(to, Position.EMPTY))) {
            return Optional.of(Message.of("reason.noCapture", kind.title(), board.square(to)));
        }
        return Optional.of(rules.zones(to, position.turn()).entrySet().stream()
                .filter(zone -> !zone.getValue()
                                .equals(rules.zones(from, position.turn()).get(zone.getKey()))
                        && neverGoes(rules, position.at(from), position.turn(), zone))
                .findFirst()
                .map(zone -> Message.of("reason.to-" + (zone.getValue() ? "" : "not-") + zone.getKey(), kind.title()))
                .orElse(Message.of("reason.pattern", kind.title(), board.square(from), board.square(to))));
    }

    /** Whether no move of the piece on an empty board ends on that side of a zone's border. */
    private static boolean neverGoes(ChessLike rules, char piece, Side side, Map.Entry<String, Boolean> zone) {
        Plies plies = new Plies();
        IntStream.range(0, rules.board().size())
                .forEach(from -> rules.reach(Position.empty(rules.board(), side).with(from, piece), from, plies));
        return plies.stream()
                .noneMatch(ply ->
                        zone.getValue().equals(rules.zones(Plies.to(ply), side).get(zone.getKey())));
    }
}
