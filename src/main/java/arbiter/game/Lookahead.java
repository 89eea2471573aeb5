package arbiter.game;

import arbiter.api.Move;
import arbiter.api.Status;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** What can be proved of a move by looking up to three moves ahead. It judges no position, so any player's search agrees with it. */
public record Lookahead(Rules rules) {
    /** Moves that end the game, and how. */
    public record Line(List<Move> moves, Status result) {}

    public List<Move> moves(Position position) {
        return rules.moves(position).stream().map(LegalMove::move).toList();
    }

    private boolean hasWonOrWinsAtOnce(Position position, Side side) {
        Status status = rules.status(position);
        return status == rules.pieces().win(side)
                || (status == rules.pieces().toMove(side) && rules.winsAtOnce(position));
    }

    public boolean wins(Position position, Move move) {
        return rules.status(rules.after(position, move)) == rules.pieces().win(position.turn());
    }

    public boolean loses(Position position, Move move) {
        return hasWonOrWinsAtOnce(rules.after(position, move), position.turn().other());
    }

    /** Whether the mover has won by its next move, whatever the reply. */
    public boolean forcesWin(Position position, Move move) {
        Side mover = position.turn();
        Position next = rules.after(position, move);
        List<Move> replies = rules.status(next) == rules.pieces().toMove(mover.other()) ? moves(next) : List.of();
        return replies.isEmpty()
                ? hasWonOrWinsAtOnce(next, mover)
                : replies.stream().allMatch(reply -> hasWonOrWinsAtOnce(rules.after(next, reply), mover));
    }

    /** What shows that a move loses at once or forces a win: one line, or one for each of some replies. None for any other move. */
    public List<Line> lines(Position position, Move move, int mostReplies) {
        boolean loses = loses(position, move);
        if (!loses && !forcesWin(position, move)) {
            return List.of();
        }
        Side winner = loses ? position.turn().other() : position.turn();
        Position next = rules.after(position, move);
        if (hasWonOrWinsAtOnce(next, winner)) {
            return List.of(finished(List.of(move), next, winner));
        }
        return moves(next).stream()
                .limit(mostReplies)
                .map(reply -> finished(List.of(move, reply), rules.after(next, reply), winner))
                .toList();
    }

    private Line finished(List<Move> lead, Position reached, Side winner) {
        Status result = rules.pieces().win(winner);
        List<Move> moves = new ArrayList<>(lead);
        if (rules.status(reached) != result) {
            moves(reached).stream()
                    .filter(last -> wins(reached, last))
                    .findFirst()
                    .ifPresent(moves::add);
        }
        return new Line(moves, result);
    }

    /** A move that forces a win. Where a game has check, only checks are tried, which is many times quicker. */
    public Optional<Move> winInTwo(Position position) {
        return moves(position).stream()
                .filter(move -> (!rules.hasCheck()
                                || rules.checked(rules.after(position, move)).isPresent())
                        && forcesWin(position, move))
                .findFirst();
    }

    /** Wins if it can, and otherwise takes the most that it can without losing at once. */
    public Optional<Move> choose(Position position) {
        List<Move> moves = moves(position).stream()
                .sorted(Comparator.comparingInt(move -> -rules.pieces()
                        .kind(position.at(move.to()))
                        .map(PieceKind::value)
                        .orElse(0)))
                .toList();
        return (rules.winsAtOnce(position)
                        ? moves.stream().filter(move -> wins(position, move)).findFirst()
                        : winInTwo(position))
                .or(() -> moves.stream().filter(move -> !loses(position, move)).findFirst())
                .or(() -> moves.stream().findFirst());
    }
}
