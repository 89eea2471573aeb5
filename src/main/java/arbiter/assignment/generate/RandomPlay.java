package arbiter.assignment.generate;

import arbiter.api.Move;
import arbiter.game.Board;
import arbiter.game.Colour;
import arbiter.game.LegalMove;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.game.chesslike.ChessLike;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;

/** An endless series of random but legal games. The same seed gives the same play on every JVM. */
final class RandomPlay {
    private static final int LONGEST_WALK = 140;
    private static final int MOST_POSITIONS = 50_000;

    record Found(Position position, LegalMove move) {}

    private final Rules rules;
    private final Random random;
    private Position walked;
    private int plies;

    RandomPlay(Rules rules, Random random) {
        this.rules = rules;
        this.random = random;
        walked = rules.opening();
    }

    /** The next position that is wanted, fair to load, and not over. */
    Optional<Position> find(Predicate<Position> wanted) {
        for (int skip = 6 + random.nextInt(12); skip > -MOST_POSITIONS; skip--) {
            boolean over = !(rules instanceof ChessLike) && !Colour.isToMove(rules.status(walked));
            List<Move> legal = over
                    ? List.of()
                    : rules.moves(walked).stream().map(LegalMove::move).toList();
            if (skip <= 0 && !legal.isEmpty() && wanted.test(walked) && rules.plausible(walked)) {
                return Optional.of(walked);
            }
            boolean restart = legal.isEmpty() || ++plies > LONGEST_WALK;
            Position next = restart ? rules.opening() : rules.after(walked, pick(walked, legal));
            plies = restart ? 0 : plies;
            // Taking the king would end the walk, and a walk is wanted for its middle and end games.
            walked = rules instanceof ChessLike chessLike && next.find(chessLike.king(next.turn())) == Board.OFF
                    ? walked
                    : next;
        }
        return Optional.empty();
    }

    /** The next position in which the side has a move that is wanted, with that move. */
    Optional<Found> findMove(Side side, BiPredicate<Position, LegalMove> wanted) {
        Function<Position, Optional<Found>> first = position -> rules.moves(position).stream()
                .filter(legal -> wanted.test(position, legal))
                .findFirst()
                .map(legal -> new Found(position, legal));
        return find(position -> position.turn() == side && first.apply(position).isPresent())
                .flatMap(first);
    }

    /** A move that is a capture more often than chance would have it. */
    Move pick(Position position, List<Move> legal) {
        Move first = legal.get(random.nextInt(legal.size()));
        Move second = legal.get(random.nextInt(legal.size()));
        return position.at(first.to()) == Position.EMPTY ? second : first;
    }
}
