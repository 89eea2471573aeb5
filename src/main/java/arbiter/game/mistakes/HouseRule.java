package arbiter.game.mistakes;

import arbiter.game.PieceKind;
import arbiter.game.Position;
import arbiter.game.Rule;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.game.Topic;
import arbiter.game.chesslike.ChessLike;
import arbiter.io.Message;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * A change that a rubric can make to a game.
 *
 * @param topic the piece or topic whose rule it changes
 * @param outdated a pattern for the ids of the named rules and slips that then no longer hold
 */
public record HouseRule(String name, Topic topic, Message text, UnaryOperator<Rules> change, String outdated) {
    private HouseRule(String name, String topic, UnaryOperator<Rules> change) {
        this(name, new Topic(topic), Message.of("house." + name), change, "");
    }

    /** A built-in game with one named rule off, or with one on that is usually off. */
    public static HouseRule switching(String name, String topic, Rule rule) {
        return new HouseRule(name, topic, rules -> ChangedRules.switching(rules, rule));
    }

    /** A rule that is off unless the built-in house rule of its name is chosen. */
    public static Rule switchFor(String name) {
        return Rule.house(name, name);
    }

    /** What an instructor's game offers: each of its house rules on, and each of its other rules off. */
    static HouseRule of(Rule rule) {
        return new HouseRule(
                rule.house() ? rule.id() : "no-" + rule.id(),
                rule.topic(),
                rule.house() ? Message.verbatim(rule.sentence()) : Message.of("house.without", rule.sentence()),
                rules -> ChangedRules.switching(rules, rule),
                "");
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

    /** A side that is not in check, and has no move, has drawn. */
    public static HouseRule drawingAStalemate(String name) {
        return new HouseRule(name, Topic.ENDING.id(), rules -> new VariedRules((ChessLike) rules) {
            @Override
            public boolean stalemateLoses() {
                return false;
            }
        });
    }

    /** @param draws is given the positions so far */
    public static HouseRule drawing(String name, Predicate<List<Position>> draws) {
        return new HouseRule(name, Topic.ENDING.id(), rules -> new VariedRules((ChessLike) rules) {
            @Override
            public boolean drawn(List<Position> history) {
                return truth.drawn(history) || draws.test(history);
            }
        });
    }

    /** The same, with the pieces' strengths shown in another order. */
    public HouseRule ranking(String weakestFirst) {
        return new HouseRule(
                name,
                topic,
                text,
                rules ->
                        ChangedRules.showing(change.apply(rules), rules.pieces().ranked(weakestFirst)),
                outdated);
    }

    public HouseRule outdating(String ids) {
        return new HouseRule(name, topic, text, change, ids);
    }

    /** The house rule as a named rule, whose topic is its name. */
    public Rule rule() {
        return Rule.of(name, text.english());
    }
}
