package arbiter.course.tournament;

import arbiter.api.IllegalMoveException;
import arbiter.api.Move;
import arbiter.api.Status;
import arbiter.game.Colour;
import arbiter.game.LegalMove;
import arbiter.game.Position;
import arbiter.game.Referee;
import arbiter.game.Rules;
import arbiter.game.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Plays one game out under the reference's rules. */
record Umpire(Rules rules, int mostMoves) {
    private static final int OPENING_MOVES = 4;

    /** A few random moves that are no pass, take nothing, threaten no win and leave the game open. */
    List<Move> opening(long seed) {
        Random random = new Random(seed);
        List<Move> moves = new ArrayList<>();
        Position position = rules.opening();
        while (moves.size() < Math.min(OPENING_MOVES, rules.board().size() / 8)) {
            Position now = position;
            List<Move> quiet = rules.moves(now).stream()
                    .map(LegalMove::move)
                    .filter(move -> !move.equals(Move.PASS)
                            && now.at(move.to()) == Position.EMPTY
                            && Colour.isToMove(rules.status(rules.after(now, move)))
                            && !rules.winsAtOnce(rules.after(now, move))
                            && rules.checked(rules.after(now, move)).isEmpty())
                    .toList();
            if (quiet.isEmpty()) {
                break;
            }
            moves.add(quiet.get(random.nextInt(quiet.size())));
            position = rules.after(now, moves.get(moves.size() - 1));
        }
        return moves;
    }

    Bout play(int round, Entrant first, Entrant second, List<Move> opening) {
        Referee referee = new Referee(rules);
        List<Position> history = new ArrayList<>(List.of(rules.opening()));
        List<Move> moves = new ArrayList<>();
        try (Player one = first.players().get();
                Player other = second.players().get()) {
            while (!referee.over(history) && moves.size() < mostMoves) {
                boolean firstMoves = history.get(moves.size()).turn() == Side.FIRST;
                try {
                    Move move = moves.size() < opening.size()
                            ? opening.get(moves.size())
                            : (firstMoves ? one : other).choose(history, moves);
                    history.add(after(referee, history, move));
                    moves.add(move);
                } catch (Player.Forfeit lost) {
                    return new Bout(
                            round, first.id(), second.id(), written(moves), firstMoves ? 0 : 1, lost.ending, lost.move);
                }
            }
        }
        Status status = rules.status(history);
        double lead = referee.over(history)
                ? 0
                : rules.evaluation(history.get(moves.size())).orElse(0);
        return new Bout(
                round,
                first.id(),
                second.id(),
                written(moves),
                status == rules.pieces().win(Side.FIRST) || lead > 0
                        ? 1
                        : status == rules.pieces().win(Side.SECOND) || lead < 0 ? 0 : 0.5,
                referee.over(history) ? Bout.Ending.RULES : Bout.Ending.MOVE_CAP,
                null);
    }

    private static Position after(Referee referee, List<Position> history, Move move) throws Player.Forfeit {
        try {
            return referee.after(history, move);
        } catch (IllegalMoveException refused) {
            throw new Player.Forfeit(Bout.Ending.ILLEGAL_MOVE, move);
        }
    }

    private static List<String> written(List<Move> moves) {
        return moves.stream().map(Move::toString).toList();
    }
}
