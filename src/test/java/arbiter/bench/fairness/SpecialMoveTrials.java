package arbiter.bench.fairness;

import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.bench.fairness.RandomGames.Played;
import arbiter.game.Position;
import arbiter.game.ReferenceGame;
import arbiter.game.Rules;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;

/** Tries each special move where it has room: a few times in each situation, and after pieces went away and back. */
final class SpecialMoveTrials {
    private static final int TRIES_IN_A_SITUATION = 6;

    private final Rules rules;
    private final SpecialMoves specials;
    private final Rarity<String> situations = new Rarity<>();

    SpecialMoveTrials(Rules rules, List<Played> games) {
        this.rules = rules;
        specials = new SpecialMoves(games);
    }

    /** @param trialAt starts a trial at a ply of the game */
    void write(Played game, IntFunction<TrialWriter> trialAt) {
        for (int ply = 0; ply < game.moves().size(); ply++) {
            Position position = game.positions().get(ply);
            for (Move move : specials.withRoomIn(position)) {
                if (!rules.pieces().owns(position.turn(), position.at(move.from())) || !rules.plausible(position)) {
                    continue;
                }
                int times = situations.count(situation(position, move));
                if (times <= TRIES_IN_A_SITUATION) {
                    trialAt.apply(ply).attempt(move);
                }
                if (times == 1 && isLegal(position, move)) {
                    tryAfterDetours(position, move, ply, trialAt);
                }
            }
        }
    }

    /** The piece's other moves show which of the cells around it are attacked. */
    private String situation(Position position, Move move) {
        List<Move> sameWay = legalMoves(position).stream()
                .filter(other -> other.from().equals(move.from())
                        && other.to().rank() == move.to().rank())
                .toList();
        return move + " " + sameWay + rules.checked(position).isPresent();
    }

    private void tryAfterDetours(Position position, Move special, int ply, IntFunction<TrialWriter> trialAt) {
        Set<Square> movers = new HashSet<>();
        for (Move away : legalMoves(position)) {
            List<Move> detour = movers.contains(away.from()) ? List.of() : detour(position, away);
            if (!detour.isEmpty()) {
                movers.add(away.from());
                TrialWriter trial = trialAt.apply(ply);
                detour.forEach(trial::move);
                trial.attempt(special);
            }
        }
    }

    /** The move, a reply, and both again backwards, which leave the board as it was; empty if there are none. */
    private List<Move> detour(Position start, Move away) {
        Position moved = rules.after(start, away);
        for (Move reply : legalMoves(moved)) {
            List<Move> detour = List.of(away, reply, backwards(away), backwards(reply));
            if (returnsTo(start, detour)) {
                return detour;
            }
        }
        return List.of();
    }

    private boolean returnsTo(Position start, List<Move> moves) {
        Position position = start;
        for (Move move : moves) {
            if (!isLegal(position, move)) {
                return false;
            }
            position = rules.after(position, move);
        }
        return position.letters().equals(start.letters());
    }

    private static Move backwards(Move move) {
        return new Move(move.to(), move.from());
    }

    private boolean isLegal(Position position, Move move) {
        return legalMoves(position).contains(move);
    }

    private List<Move> legalMoves(Position position) {
        ReferenceGame game = new ReferenceGame(rules);
        game.start(position);
        return game.legalMoves();
    }
}
