package arbiter.game.mistakes;

import arbiter.game.PieceKind;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.game.chesslike.ChessLike;
import arbiter.io.Message;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * A change that a rubric can make to a built-in game. Its text is {@code house.NAME} in the messages.
 *
 * @param topic the piece or topic whose rule it changes, and whose catalogued mistakes then no longer hold
 * @param outdated a pattern for the ids of further such mistakes
 */
public record HouseRule(String name, String topic, UnaryOperator<Rules> change, String outdated) {
    public HouseRule(String name, String topic, UnaryOperator<Rules> change) {
        this(name, topic, change, "");
    }

    /** @param allowed is told whether the standard rule allows the move */
    public static HouseRule ofPiece(String name, String piece, BiPredicate<MoveShape, Boolean> allowed) {
        return new HouseRule(name, piece, rules -> {
            PieceKind kind = rules.pieces().kinds().stream()
                    .filter(one -> one.name().equals(piece))
                    .findFirst()
                    .orElseThrow();
            return new OnePieceRules((ChessLike) rules, letter -> kind.is((char) letter), allowed) {
                /** The piece may now stand where it never could. */
                @Override
                public boolean plausible(Position position) {
                    String rest = position.letters().replaceAll("[" + kind.letters() + "]", ".");
                    return truth.plausible(position)
                            || (!kind.is(king(Side.FIRST))
                                    && truth.plausible(Position.of(board(), rest, position.turn()))
                                    && loadsQuietly(position));
                }
            };
        });
    }

    public static HouseRule allowing(String name, String piece, Predicate<MoveShape> extra) {
        return ofPiece(name, piece, (move, legal) -> legal || extra.test(move));
    }

    public static HouseRule forbidding(String name, String piece, Predicate<MoveShape> lacking) {
        return ofPiece(name, piece, (move, legal) -> legal && !lacking.test(move));
    }

    public HouseRule outdating(String ids) {
        return new HouseRule(name, topic, change, ids);
    }

    public Message text() {
        return Message.of("house." + name);
    }

    /** The id of the mistake of following the standard rule instead. */
    public String mistake() {
        return "standard-for-" + name;
    }
}
