package arbiter.game.model;

import static java.util.Objects.requireNonNull;

import arbiter.adapter.Action;
import arbiter.game.Rule;
import arbiter.game.Topic;
import arbiter.game.rulebook.CommonRules;
import arbiter.game.rulebook.Trait;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One call on a model, and which rules decide each part of what follows: those whose switch changes it. */
public final class Transition {
    /** @param otherwise what the part would be without the rule; empty for a rule that has no switch */
    public record Decider(Rule rule, String otherwise) {}

    private final Moment<?> before;
    private final Moment<?> after;
    private final Grid board;
    private final Map<Rule, Moment<?>> without = new LinkedHashMap<>();
    private final @Nullable Rule ofChance;
    private final Map<Rule, Grid> boardsWithout = new HashMap<>();
    private @Nullable List<Rule> groundwork;
    private @Nullable List<Trait> traits;

    /** @param action with the draws that are to be made */
    public Transition(Moment<?> before, Action action) {
        this.before = before;
        after = before.then(action);
        board = after.board();
        String status = after.look(Moment.STATUS);
        Rule drawing = null;
        for (Rule rule : before.model().rules()) {
            Moment<?> other = before.without(rule).then(after.made());
            // That a game has not ended shows in its status, and says nothing of how the next move is made.
            boolean onlyGoesOn = rule.topic().equals(Topic.ENDING)
                    && after.accepted()
                    && !other.accepted()
                    && before.without(rule).over();
            if (!onlyGoesOn
                    && (other.accepted() != after.accepted()
                            || !other.state().equals(after.state())
                            || !other.look(Moment.STATUS).equals(status))) {
                without.put(rule, other);
                boardsWithout.put(rule, other.state().equals(after.state()) ? board : other.board());
                drawing = other.made().draws().size() < after.made().draws().size() ? rule : drawing;
            }
        }
        ofChance = drawing;
    }

    public Moment<?> before() {
        return before;
    }

    public Moment<?> after() {
        return after;
    }

    /** Whether a part is as it was, or for the answer, whether the call is refused. */
    public boolean leaves(String part) {
        return part.equals(Moment.ANSWER) ? !after.accepted() : after.look(part).equals(before.look(part));
    }

    /** The rule by which chance adds to a board that the move has changed already, with the board before it does. */
    public Optional<Decider> chance() {
        return Optional.ofNullable(ofChance)
                .filter(rule -> !requireNonNull(without.get(rule)).board().equals(before.board()))
                .map(rule -> new Decider(rule, requireNonNull(without.get(rule)).look(Moment.BOARD)));
    }

    /** Of a move, in order, and never none. A rule decides another part only where it leaves the board as it is, and the status only if it is a rule of the end. */
    public List<Decider> deciders(String part) {
        if (before.over() && !after.accepted()) {
            Decider over = new Decider(CommonRules.OVER_REFUSES, "");
            return part.equals(Moment.ANSWER) ? List.of(over, new Decider(MethodRules.ANSWERS, "")) : List.of(over);
        }
        List<Decider> found = new ArrayList<>();
        boolean ofBoard = part.equals(Moment.BOARD);
        if (!ofBoard) {
            own(part).ifPresent(rule -> found.add(new Decider(rule, "")));
        }
        without.forEach((rule, other) -> {
            if (ofBoard
                    ? decidesTheBoard(rule)
                    : !decidesTheBoard(rule)
                            && decides(other, part)
                            && (!part.equals(Moment.STATUS) || rule.topic().equals(Topic.ENDING))) {
                found.removeIf(earlier -> earlier.rule().equals(rule));
                found.add(new Decider(rule, other.look(part)));
            }
        });
        if (found.isEmpty()) {
            found.add(new Decider(ofBoard ? refusing() : CommonRules.GOES_ON, ""));
        }
        return found;
    }

    /** A move that would change nothing even without the rule that refuses it is still that rule's. */
    private Rule refusing() {
        List<Rule> rules = decidingAcceptance();
        return rules.isEmpty()
                ? Collections.max(before.model().rules(), Comparator.comparingDouble(Rule::weight))
                : rules.get(rules.size() - 1);
    }

    /** The rules without which an accepted move is refused, or a refused one accepted. */
    List<Rule> decidingAcceptance() {
        List<Rule> rules = new ArrayList<>();
        without.forEach((rule, other) -> {
            if (other.accepted() != after.accepted()) {
                rules.add(rule);
            }
        });
        return rules;
    }

    /** Whether no one rule refuses it, but some of these do together. A program that accepts it does not show which it lacks. */
    boolean isRefusedBySeveralOf(Set<Rule> rules) {
        if (after.accepted() || !decidingAcceptance().isEmpty()) {
            return false;
        }
        Moment<?> lawless = before;
        for (Rule rule : rules) {
            lawless = lawless.without(rule);
        }
        return lawless.then(after.made()).accepted();
    }

    /** Where a move is refused, its facts would change with its answer. */
    private boolean decides(Moment<?> other, String part) {
        return !other.look(part).equals(after.look(part))
                && (part.equals(Moment.ANSWER) || other.accepted() == after.accepted());
    }

    private boolean decidesTheBoard(Rule rule) {
        return !board.equals(boardsWithout.get(rule));
    }

    /** The rule that answers for a part where no other decides it. */
    public Optional<Rule> own(String part) {
        return switch (part) {
            case Moment.ANSWER -> Optional.of(MethodRules.ANSWERS);
            case Moment.TURN ->
                Optional.of(after.accepted() ? CommonRules.TURN_PASSES : CommonRules.REFUSAL_CHANGES_NOTHING);
            case Moment.STATUS -> Optional.of(CommonRules.GOES_ON).filter(any -> !after.over());
            default -> after.fact(part).map(Fact::rule);
        };
    }

    /** Every rule whose switch changes anything. */
    public Set<Rule> switching() {
        return without.keySet();
    }

    /** The rules that decide the board, and for a refusal those that would then allow the move. */
    public List<Rule> groundwork() {
        if (groundwork == null) {
            groundwork = findGroundwork();
        }
        return groundwork;
    }

    private List<Rule> findGroundwork() {
        Set<Rule> rules = new LinkedHashSet<>();
        without.forEach((rule, other) -> {
            if (decidesTheBoard(rule) || other.accepted() != after.accepted()) {
                rules.add(rule);
                if (!after.accepted()) {
                    rules.addAll(new Transition(before.without(rule), other.made()).without.keySet());
                }
            }
        });
        return List.copyOf(rules);
    }

    /** What it does to the board. For a refusal, what it would do without the last rule that forbids it. */
    public Grid effect() {
        Grid effect = board;
        for (Rule rule : after.accepted() ? Set.<Rule>of() : without.keySet()) {
            effect = decidesTheBoard(rule) ? requireNonNull(boardsWithout.get(rule)) : effect;
        }
        return effect;
    }

    /** What a faulty rule could depend on. */
    public List<Trait> traits() {
        if (traits == null) {
            traits = CallTraits.of(this);
        }
        return traits;
    }
}
