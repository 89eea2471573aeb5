package arbiter.game.rulebook;

import arbiter.game.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one part of one answer tests.
 *
 * @param negative whether the right answer is that something does not happen: a refusal, or a game that goes on
 * @param restsOn other rules that decide the same move
 * @param touches rules that decide it through some other move
 * @param bystanders the pieces on the board, where a fault in the moves of any could change the answer; or none
 * @param narrow the rule to charge instead, if the failures of a common rule are confined to its topic
 * @param broad the common rule to charge instead, if the failures run across many topics
 * @param ifTelling what it tests instead, if a legal move is refused with LEAVES_CHECK, an illegal one accepted, or a file goes wrong before its first bad step
 * @param inFreshGame what it would test had no other method been called before it
 */
public record Point(
        Aspect aspect,
        Rule rule,
        boolean negative,
        List<Rule> restsOn,
        List<Rule> touches,
        List<String> bystanders,
        @Nullable Rule narrow,
        @Nullable Rule broad,
        @Nullable Point ifTelling,
        @Nullable Point inFreshGame,
        List<Trait> traits) {

    /** A call is judged apart on each. */
    public enum Aspect {
        /** What the call returns, or whether it is accepted. */
        ANSWER,
        ERROR_NAME,
        BOARD,
        /** Whether the game is over, and with what result. */
        END,
        TURN,
        /** What chance adds to the board. */
        CHANCE,
        /** Something that a program tells beside its board. */
        FACT
    }

    public static Point of(Aspect aspect, Rule rule, boolean negative, List<Trait> traits) {
        return new Point(aspect, rule, negative, List.of(), List.of(), List.of(), null, null, null, null, traits);
    }

    public Point dependingOn(List<Rule> sameMove, List<Rule> otherMoves, List<String> pieces) {
        return new Point(
                aspect,
                rule,
                negative,
                without(sameMove),
                without(otherMoves),
                pieces,
                narrow,
                broad,
                ifTelling,
                inFreshGame,
                traits);
    }

    private List<Rule> without(List<Rule> rules) {
        return rules.isEmpty()
                ? List.of()
                : rules.stream().filter(other -> !other.equals(rule)).distinct().toList();
    }

    public Point orNarrowly(Rule other) {
        return new Point(
                aspect, rule, negative, restsOn, touches, bystanders, other, broad, ifTelling, inFreshGame, traits);
    }

    Point with(List<Trait> more) {
        List<Trait> all = Stream.concat(traits.stream(), more.stream()).toList();
        return more.isEmpty()
                ? this
                : new Point(
                        aspect,
                        rule,
                        negative,
                        restsOn,
                        touches,
                        bystanders,
                        narrow,
                        broad,
                        ifTelling,
                        inFreshGame,
                        all);
    }

    Point orBroadly(Rule other) {
        return new Point(
                aspect, rule, negative, restsOn, touches, bystanders, narrow, other, ifTelling, inFreshGame, traits);
    }

    public Point orIfTelling(Point other) {
        return new Point(
                aspect, rule, negative, restsOn, touches, bystanders, narrow, broad, other, inFreshGame, traits);
    }

    /** The same answer as a test of a method that was called earlier, and may have spoilt the game. */
    public Point after(Rule method) {
        List<Rule> usual = new ArrayList<>(restsOn);
        usual.add(rule);
        Stream.of(narrow, broad).filter(Objects::nonNull).forEach(usual::add);
        Point telling = ifTelling == null ? null : ifTelling.after(method);
        return new Point(aspect, method, false, List.of(), List.of(), List.of(), null, null, telling, this, traits)
                .dependingOn(usual, touches, bystanders);
    }

    public Optional<String> trait(Trait.Kind kind) {
        for (Trait trait : traits) {
            if (trait.kind() == kind) {
                return Optional.of(trait.value());
            }
        }
        return Optional.empty();
    }

    /** Whether the answer is taken as a test of a method that was called before it. */
    public boolean suspects() {
        return inFreshGame != null;
    }
}
