package arbiter.game.rulebook;

import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.game.Board;
import arbiter.game.LegalMove;
import arbiter.game.Position;
import arbiter.game.Rule;
import arbiter.game.Rules;
import arbiter.game.Topic;
import arbiter.game.rulebook.Point.Aspect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Which rules one call of {@code move} tests: by its answer, by the board after it, and by the status. */
public final class MovePoints {
    private final Scene scene;
    private final Move move;
    private final Rulebook book;
    private final Rules rules;
    private final List<Trait> traits;
    private final Point answer;
    private final Scene after;

    public MovePoints(Scene scene, Move move) {
        this.scene = scene;
        this.move = move;
        book = scene.book();
        rules = book.rules();
        traits = MoveTraits.of(scene, move);
        after = scene.allows(move) ? scene.then(move) : scene;
        answer = scene.allows(move)
                ? ofLegalMove()
                : ofIllegalMove(scene.refusal(move).orElse(MoveError.INVALID_MOVE_PATTERN));
    }

    public Scene after() {
        return after;
    }

    public Point answer() {
        return answer;
    }

    /**
     * As {@link #answer}, with all its traits. To accept a move that the piece could make elsewhere, and that two rules forbid at once, breaks the
     * later of them. To refuse it shows neither. That is too dear for a search to ask of every move.
     */
    public Point answerInFull() {
        if (!answer.negative()) {
            return answer.with(MoveTraits.shielding(scene, move, after));
        }
        Rule pattern = book.pattern(scene.piece(move));
        if (!answer.rule().equals(pattern) || !answer.touches().isEmpty() || !hasALegalShape()) {
            return answer;
        }
        List<Rule> others =
                book.named().stream().filter(rule -> !rule.equals(pattern)).toList();
        return laterOfTwoThatForbid(others)
                .map(rule ->
                        Point.of(Aspect.ANSWER, rule, true, traits).dependingOn(List.of(pattern), List.of(), List.of()))
                .map(answer::orIfTelling)
                .orElse(answer);
    }

    private boolean hasALegalShape() {
        return scene.legal().stream()
                .map(LegalMove::move)
                .anyMatch(legal -> legal.from().equals(move.from()) && span(legal) == span(move));
    }

    private static int span(Move move) {
        int across = move.to().file() - move.from().file();
        int along = move.to().rank() - move.from().rank();
        return across * across + along * along;
    }

    private Optional<Rule> laterOfTwoThatForbid(List<Rule> some) {
        for (int second = 0; second < some.size(); second++) {
            for (Rule first : some.subList(0, second)) {
                if (rules.refusal(scene.position().switching(first).switching(some.get(second)), move)
                        .isEmpty()) {
                    return Optional.of(some.get(second));
                }
            }
        }
        return Optional.empty();
    }

    /** For a refused move. A rule that has an error of its own answers for its name. */
    public Point errorName() {
        if (answer.rule().topic().equals(Topic.CHECK)) {
            // A program that lacks a rule of the move refuses it for its pattern, before it looks for check.
            List<Rule> naming = new ArrayList<>(List.of(answer.rule(), book.pattern(scene.piece(move))));
            naming.addAll(scene.rulesWhere(i -> scene.variant(i)
                    .rules()
                    .refusal(scene.variantPosition(i), move)
                    .equals(Optional.of(MoveError.INVALID_MOVE_PATTERN))));
            return Point.of(Aspect.ERROR_NAME, last(naming).orElseThrow(), true, traits)
                    .dependingOn(List.of(), naming, answer.bystanders());
        }
        return CommonRules.contains(answer.rule()) || move.equals(Move.PASS)
                ? Point.of(Aspect.ERROR_NAME, answer.rule(), true, traits)
                        .dependingOn(List.of(), List.of(), answer.bystanders())
                : Point.of(Aspect.ERROR_NAME, CommonRules.NAMES_ERROR, true, traits)
                        .orNarrowly(answer.rule());
    }

    private Point ofLegalMove() {
        List<Rule> direct = new ArrayList<>(scene.deciding(move));
        List<Rule> indirect = new ArrayList<>();
        for (Rule rule : direct.size() < 2 ? List.<Rule>of() : List.copyOf(direct)) {
            forbiddingThrough(rule).ifPresent(through -> {
                direct.remove(rule);
                direct.add(through);
                indirect.add(rule);
            });
        }
        Rule owner = last(direct)
                .orElseGet(() ->
                        move.equals(Move.PASS) ? book.passing() : book.unnamed(scene.piece(move), scene.label(move)));
        boolean captures = traits.contains(new Trait(Trait.Kind.CAPTURE, "yes"));
        // A wrong board after the move can show a check that is not there.
        List<Rule> toCheck = new ArrayList<>(indirect);
        if (rules.hasCheck() && hasEffects()) {
            toCheck.addAll(decidingBoard());
        }
        Point own = Point.of(Aspect.ANSWER, owner, false, withState(traits, other -> other.allows(move)))
                .dependingOn(
                        direct,
                        owner.topic().equals(Topic.CHECK) ? toCheck : indirect,
                        indirect.isEmpty() ? List.of() : scene.pieces())
                .orBroadly(captures ? CommonRules.CAPTURES : CommonRules.EVERY_SQUARE);
        // A program that sees a check where there is none has said itself which rule it applied.
        Optional<Rule> check = book.firstOf(Topic.CHECK).filter(rule -> !rule.equals(owner));
        if (check.isEmpty()) {
            return own;
        }
        if (book.named().indexOf(check.get()) > book.named().indexOf(owner)) {
            return own.orIfTelling(Point.of(Aspect.ANSWER, check.get(), false, traits)
                    .dependingOn(List.of(), toCheck, scene.pieces()));
        }
        // A later rule may answer a check in its own way, so its refusal only rests on that of check.
        direct.add(check.get());
        return own.orIfTelling(own.dependingOn(direct, own.touches(), scene.pieces()));
    }

    /** Without the horse's leg, a chariot may be pinned. It is then the rule of check that the chariot's move tests. */
    private Optional<Rule> forbiddingThrough(Rule missing) {
        List<Rulebook.Variant> all = book.variants();
        int index = book.named().indexOf(missing);
        for (Rulebook.Variant later : all.subList(index + 1, all.size())) {
            if (later.switches()
                    && rules.refusal(scene.variantPosition(index).switching(later.rule()), move)
                            .isEmpty()) {
                return Optional.of(later.rule());
            }
        }
        return Optional.empty();
    }

    private Point ofIllegalMove(MoveError error) {
        Rule pattern = book.pattern(scene.piece(move));
        return switch (error) {
            case GAME_OVER ->
                Point.of(Aspect.ANSWER, CommonRules.OVER_REFUSES, true, traits)
                        .dependingOn(
                                List.of(),
                                List.of(StatusPoints.of(scene, traits).get(0).rule()),
                                List.of());
            case POSITION_OUT_OF_RANGE -> Point.of(Aspect.ANSWER, CommonRules.ON_THE_BOARD, true, traits);
            case INVALID_FROM_POSITION -> Point.of(Aspect.ANSWER, CommonRules.OWN_PIECES, true, traits);
            case INVALID_TO_POSITION ->
                scene.places(move)
                        ? Point.of(Aspect.ANSWER, CommonRules.FREE_SQUARE, true, traits)
                        : Point.of(Aspect.ANSWER, CommonRules.FREE_SQUARE, true, traits)
                                .orNarrowly(pattern);
            default -> {
                List<Rule> deciding = scene.deciding(move);
                Rule owner = move.equals(Move.PASS)
                        ? last(Stream.concat(deciding.stream(), Stream.of(book.passing()))
                                        .toList())
                                .orElseThrow()
                        : last(deciding).map(this::forbidding).orElse(pattern);
                boolean byOtherMoves = owner.topic().equals(Topic.CHECK)
                        || deciding.stream().anyMatch(rule -> !rule.topic().equals(owner.topic()));
                yield Point.of(
                                Aspect.ANSWER,
                                owner,
                                true,
                                deciding.isEmpty() ? traits : withState(traits, other -> other.allows(move)))
                        .dependingOn(List.of(pattern), deciding, byOtherMoves ? scene.pieces() : List.of());
            }
        };
    }

    /**
     * Another piece's rule forbids a move only through later ones. No one of those decides where two forbid it, as when a queen
     * attacks two cells of a castling, and the move then tests the later of the two.
     */
    private Rule forbidding(Rule deciding) {
        boolean ofAnotherPiece = rules.pieces().kinds().stream()
                .anyMatch(kind ->
                        !kind.equals(scene.piece(move)) && deciding.topic().id().equals(kind.name()));
        Optional<Rule> check = book.firstOf(Topic.CHECK);
        // The other side has a piece of the mover's kind too.
        if (check.isEmpty() || !(ofAnotherPiece || deciding.equals(book.pattern(scene.piece(move))))) {
            return deciding;
        }
        List<Rule> later = book.named()
                .subList(book.named().indexOf(deciding) + 1, book.named().size());
        return laterOfTwoThatForbid(later).orElse(ofAnotherPiece ? check.get() : deciding);
    }

    private Optional<Rule> last(List<Rule> deciding) {
        return deciding.stream().max(Comparator.comparingInt(book.named()::indexOf));
    }

    /** Adds a trait if the answer would be another, had the board file said otherwise of earlier moves. */
    private List<Trait> withState(List<Trait> plain, Function<Scene, Object> outcome) {
        for (Position other : scene.otherStarts()) {
            if (Scene.at(book, other, scene.moves())
                    .filter(same -> !outcome.apply(same).equals(outcome.apply(scene)))
                    .isPresent()) {
                return Stream.concat(plain.stream(), Stream.of(Trait.LOADED_STATE))
                        .toList();
            }
        }
        return plain;
    }

    /** Whether a legal move changes more than its own piece's place. */
    public boolean hasEffects() {
        Board board = rules.board();
        Position before = scene.position();
        Position plain = move.equals(Move.PASS)
                ? before
                : scene.places(move)
                        ? before.with(move.to(), after.position().at(move.to()))
                        : before.moved(board.cell(move.from()), board.cell(move.to()));
        return !plain.letters().equals(after.position().letters());
    }

    private List<Rule> decidingBoard() {
        String letters = after.position().letters();
        return after.rulesWhere(i -> after.variantOutcome(i)
                .filter(own -> !own.letters().equals(letters))
                .isPresent());
    }

    public Point board() {
        if (!scene.allows(move)) {
            return unchanged(Aspect.BOARD);
        }
        List<Rule> deciding = decidingBoard();
        Optional<Rule> owner = last(deciding)
                .or(() -> hasEffects() ? Optional.of(book.unnamedEffect(scene.piece(move))) : Optional.empty());
        if (owner.isPresent()) {
            // Of several effects, such as a capture and a crowning, each may be the one that is wrong.
            List<Rule> others = new ArrayList<>(deciding);
            others.addAll(List.of(CommonRules.MOVES_PIECE, CommonRules.CAPTURES));
            return Point.of(Aspect.BOARD, owner.get(), false, traits).dependingOn(others, List.of(), List.of());
        }
        return Point.of(
                        Aspect.BOARD,
                        CommonRules.CAPTURES.equals(answer.broad()) ? CommonRules.CAPTURES : CommonRules.MOVES_PIECE,
                        false,
                        traits)
                .dependingOn(List.of(CommonRules.MOVES_PIECE), List.of(), List.of())
                .orNarrowly(after.over() ? status().get(0).rule() : answer.rule());
    }

    /** Whether the game is over, and then, if it is not, whose turn it is. */
    public List<Point> status() {
        if (!scene.allows(move)) {
            return List.of(unchanged(Aspect.END), unchanged(Aspect.TURN));
        }
        return StatusPoints.of(
                after,
                after.over()
                        ? withState(
                                traits,
                                other -> other.allows(move) && other.then(move).over())
                        : traits);
    }

    private Point unchanged(Aspect aspect) {
        return scene.over()
                ? Point.of(aspect, CommonRules.OVER_REFUSES, true, traits)
                        .dependingOn(List.of(), answer.touches(), List.of())
                : Point.of(aspect, CommonRules.REFUSAL_CHANGES_NOTHING, true, traits)
                        .orNarrowly(answer.rule());
    }
}
