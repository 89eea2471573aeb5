package arbiter.game.rulebook;

import arbiter.api.InvalidBoardException;
import arbiter.api.Move;
import arbiter.game.LegalMove;
import arbiter.game.PieceKind;
import arbiter.game.Position;
import arbiter.game.Rule;
import arbiter.game.Rules;
import arbiter.game.Topic;
import arbiter.game.mistakes.KnownGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A game's named rules, each with the game as it is without it, and the rules that stand in where it names none. */
public final class Rulebook {
    /** @param switches whether the rule is left out by its switch, and not by other code */
    record Variant(Rule rule, Rules rules, boolean switches) {
        Position enter(Position position) {
            return switches ? position.switching(rule) : position;
        }
    }

    public static final Rule WIN = Rule.of("a-win", Topic.ENDING.id(), 6, "A game is won");
    public static final Rule DRAW = Rule.of("a-draw", Topic.ENDING.id(), 1, "A game is drawn");
    static final Rule MOVES_AGAIN = Rule.of("moves-again", Topic.TURN.id(), 2, "The same side moves again");

    private static final Rule PASSES = Rule.of("passes", Topic.TURN.id(), 2, "A side passes");
    private static final int MOVES_TO_FIND_A_PASS = 2000;

    private final Rules rules;
    private final List<Rule> named;
    private final List<Variant> variants = new ArrayList<>();
    private final Map<PieceKind, Optional<Rule>> namedPatterns = new ConcurrentHashMap<>();

    private @Nullable Rule passing;

    public Rulebook(KnownGame game) {
        rules = game.rules();
        game.namedRules().forEach(rule -> variants.add(new Variant(rule, rules, true)));
        game.houseRules().forEach(rule -> variants.add(new Variant(rule.rule(), game.without(rule), false)));
        named = variants.stream().map(Variant::rule).toList();
    }

    /** What is left of a position once it has been written to a board file and read, if it can be. */
    public static Optional<Position> reloaded(Rules rules, Position position) {
        try {
            return Optional.of(rules.files().read(rules.files().write(position)));
        } catch (InvalidBoardException refused) {
            return Optional.empty();
        }
    }

    public Rules rules() {
        return rules;
    }

    /** The house rules come last. */
    public List<Rule> named() {
        return named;
    }

    List<Variant> variants() {
        return variants;
    }

    /** The rule that says how a piece moves at all, which a move that no rule would allow tests. */
    public Rule pattern(PieceKind piece) {
        return namedPatterns
                .computeIfAbsent(piece, this::namedPattern)
                .orElseGet(() -> Rule.of(piece.name() + "-moves", piece.name(), 3, "The moves of the " + piece.name()));
    }

    /** The rule of a legal move that no named rule decides. */
    Rule unnamed(PieceKind piece, String label) {
        Rule pattern = pattern(piece);
        return label.isEmpty() || named().contains(pattern)
                ? pattern
                : Rule.of(
                        pattern.id() + "-" + label.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\d]+", "-"),
                        piece.name(),
                        2,
                        "The " + piece.name() + ": " + label);
    }

    /** The rule of what a move changes beside its own piece, where no named rule decides that. */
    Rule unnamedEffect(PieceKind piece) {
        return Rule.of(
                piece.name() + "-with-effects",
                pattern(piece).topic().id(),
                2,
                "What a move of the " + piece.name() + " changes");
    }

    /** The first rule of the piece's own topic, or else of the topic that allows its first moves. */
    private Optional<Rule> namedPattern(PieceKind piece) {
        Scene opening = Scene.at(this, rules.opening());
        List<Move> all = opening.legal().stream().map(LegalMove::move).toList();
        List<Move> own =
                all.stream().filter(move -> opening.piece(move).equals(piece)).toList();
        List<Rule> allowing = new ArrayList<>();
        for (Move move : own.isEmpty() ? all : own) {
            allowing.addAll(opening.deciding(move));
        }
        return firstOf(new Topic(piece.name()))
                .or(() ->
                        named().stream().filter(allowing::contains).findFirst().flatMap(rule -> firstOf(rule.topic())));
    }

    /** The rule that allows a pass, as random play shows it. It also answers for a pass that is not allowed. */
    synchronized Rule passing() {
        if (passing == null) {
            Random random = new Random(1);
            Scene scene = Scene.at(this, rules.opening());
            for (int i = 0; i < MOVES_TO_FIND_A_PASS && !scene.allows(Move.PASS); i++) {
                List<LegalMove> legal = scene.legal();
                scene = Scene.at(
                        this,
                        legal.isEmpty()
                                ? rules.opening()
                                : rules.after(
                                        scene.position(),
                                        legal.get(random.nextInt(legal.size())).move()));
            }
            List<Rule> allowing = scene.allows(Move.PASS) ? scene.deciding(Move.PASS) : List.of();
            passing = allowing.isEmpty() ? PASSES : allowing.get(allowing.size() - 1);
        }
        return passing;
    }

    Optional<Rule> firstOf(Topic topic) {
        return named().stream().filter(rule -> rule.topic().equals(topic)).findFirst();
    }
}
