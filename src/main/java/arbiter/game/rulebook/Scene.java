package arbiter.game.rulebook;

import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.Status;
import arbiter.game.Colour;
import arbiter.game.LegalMove;
import arbiter.game.PieceKind;
import arbiter.game.Pieces;
import arbiter.game.Position;
import arbiter.game.Rule;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.game.chesslike.ChessLike;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A position, the moves that led to it, and what the game makes of both with each rule left out. For one thread. */
public final class Scene {
    private static final int MOVES_REMEMBERED = 8;

    private final Rulebook book;
    private final Rules rules;
    private final @Nullable Scene earlier;
    private final @Nullable Move last;
    private final Position position;
    private final @Nullable Position[] variantPositions;
    private final Map<Integer, Set<Move>> variantMoves = new HashMap<>();
    private @Nullable Scene latest;
    private @Nullable List<Position> otherStarts;
    private @Nullable Status status;
    private @Nullable Map<Move, LegalMove> legal;

    private Scene(Rulebook book, @Nullable Scene earlier, @Nullable Move last, Position position) {
        this.book = book;
        this.earlier = earlier;
        this.last = last;
        this.position = position;
        rules = book.rules();
        variantPositions = new Position[book.variants().size()];
    }

    public static Scene at(Rulebook book, Position start) {
        return new Scene(book, null, null, start);
    }

    /** Nothing if one of the moves is not legal. */
    public static Optional<Scene> at(Rulebook book, Position start, List<Move> moves) {
        Scene scene = at(book, start);
        for (Move move : moves) {
            if (!scene.allows(move)) {
                return Optional.empty();
            }
            scene = scene.then(move);
        }
        return Optional.of(scene);
    }

    /** After a legal move. */
    public Scene then(Move move) {
        Scene next = latest;
        if (next == null || !move.equals(next.last)) {
            next = new Scene(book, this, move, rules.after(position, move));
            latest = next;
        }
        return next;
    }

    public Rulebook book() {
        return book;
    }

    public Position position() {
        return position;
    }

    public Optional<Scene> earlier() {
        return Optional.ofNullable(earlier);
    }

    /** Whether the side that made the last move is to move once more. */
    public boolean movesAgain() {
        return earlier()
                .filter(before -> before.position().turn() == position.turn())
                .isPresent();
    }

    /** What its board file would have given, had it said otherwise of earlier moves. */
    public List<Position> otherStarts() {
        if (earlier != null) {
            return earlier.otherStarts();
        }
        if (otherStarts == null) {
            otherStarts = Stream.of(position.remembering(null), position.rememberingAs(rules.opening()))
                    .filter(other -> !other.equals(position) && !position.equals(rules.opening()))
                    .flatMap(other -> Rulebook.reloaded(rules, other).stream())
                    .filter(other -> !other.equals(position))
                    .toList();
        }
        return otherStarts;
    }

    public Position start() {
        return earlier == null ? position : earlier.start();
    }

    public List<Move> moves() {
        List<Move> moves = new ArrayList<>();
        for (Scene scene = this; scene != null && scene.last != null; scene = scene.earlier) {
            moves.add(scene.last);
        }
        Collections.reverse(moves);
        return moves;
    }

    private List<Position> history(Position now) {
        List<Position> history = new ArrayList<>(List.of(now));
        for (Scene scene = earlier; scene != null; scene = scene.earlier) {
            history.add(scene.position);
        }
        Collections.reverse(history);
        return history;
    }

    public Status status() {
        if (status == null) {
            status = rules.status(history(position));
        }
        return status;
    }

    public boolean over() {
        return !Colour.isToMove(status());
    }

    private Map<Move, LegalMove> legalByMove() {
        if (legal == null) {
            legal = new LinkedHashMap<>();
            for (LegalMove one : over() ? List.<LegalMove>of() : rules.moves(position)) {
                legal.put(one.move(), one);
            }
        }
        return legal;
    }

    public List<LegalMove> legal() {
        return List.copyOf(legalByMove().values());
    }

    public boolean allows(Move move) {
        return legalByMove().containsKey(move);
    }

    /** A move that differs from a legal one only in its promotion is left open by the handouts. */
    public boolean plainlyRefuses(Move move) {
        return legalByMove().keySet().stream()
                .noneMatch(
                        legal -> legal.from().equals(move.from()) && legal.to().equals(move.to()));
    }

    /** Empty for an illegal move. */
    public String label(Move move) {
        return legalByMove().getOrDefault(move, new LegalMove(move)).kind();
    }

    public Optional<MoveError> refusal(Move move) {
        return over() ? Optional.of(MoveError.GAME_OVER) : rules.refusal(position, move);
    }

    /** Whether a move puts a new piece on the board, or is meant to. */
    public boolean places(Move move) {
        return move.from().equals(move.to()) && (allows(move) || rules.places());
    }

    /** The piece that a move moves or places. */
    public PieceKind piece(Move move) {
        Pieces pieces = rules.pieces();
        char letter = position.at(move.from());
        if (places(move) && pieces.kinds().size() > 1) {
            letter = legal().stream()
                    .map(LegalMove::move)
                    .filter(one -> one.from().equals(one.to()) && (one.equals(move) || !allows(move)))
                    .findFirst()
                    .map(one -> rules.after(position, one).at(one.to()))
                    .orElse(letter);
        }
        return pieces.kind(letter).orElse(pieces.kinds().get(0));
    }

    /** The names of the kinds of piece on the board. */
    public List<String> pieces() {
        String letters = position.letters();
        return rules.pieces().kinds().stream()
                .filter(kind ->
                        letters.indexOf(kind.letter(Side.FIRST)) >= 0 || letters.indexOf(kind.letter(Side.SECOND)) >= 0)
                .map(PieceKind::name)
                .toList();
    }

    /** The rules without which a legal move would be refused, or an illegal one allowed. */
    public List<Rule> deciding(Move move) {
        boolean allowed = allows(move);
        return rulesWhere(i -> variantAllows(i, move) != allowed);
    }

    /** The rules without which the side to move would be in check, or out of it. */
    public List<Rule> decidingCheck() {
        boolean checked = rules.checked(position).isPresent();
        return rulesWhere(i -> variant(i).rules().checked(variantPosition(i)).isPresent() != checked);
    }

    /** The rules without which the game would remember the moves so far otherwise. */
    public List<Rule> remembering() {
        return rulesWhere(i -> !variantPosition(i).equals(position));
    }

    /** The illegal moves that the game would allow without some rule. */
    public List<Move> nearlyLegal() {
        Set<Move> moves = new LinkedHashSet<>();
        for (int i = 0; i < variantPositions.length; i++) {
            moves.addAll(variantMoves(i));
        }
        moves.removeIf(this::allows);
        return List.copyOf(moves);
    }

    List<Rule> rulesWhere(IntPredicate variantDiffers) {
        List<Rule> found = new ArrayList<>();
        for (int i = 0; i < variantPositions.length; i++) {
            if (variantDiffers.test(i)) {
                found.add(variant(i).rule());
            }
        }
        return found;
    }

    Rulebook.Variant variant(int index) {
        return book.variants().get(index);
    }

    Position variantPosition(int index) {
        return variantPosition(index, MOVES_REMEMBERED);
    }

    /** A variant keeps its own memory for as long as its board and turn are the true ones. */
    private Position variantPosition(int index, int movesBack) {
        Position known = variantPositions[index];
        if (known == null) {
            known = variant(index).enter(position);
            if (earlier != null && movesBack > 0) {
                earlier.variantPosition(index, movesBack - 1);
                known = variantOutcome(index)
                        .filter(own ->
                                own.turn() == position.turn() && own.letters().equals(position.letters()))
                        .orElse(known);
            }
            variantPositions[index] = known;
        }
        return known;
    }

    /** What the last move leads to in a variant; nothing if it is refused there. */
    Optional<Position> variantOutcome(int index) {
        return earlier == null || last == null || !earlier.variantAllows(index, last)
                ? Optional.empty()
                : Optional.of(variant(index).enter(variant(index).rules().after(earlier.variantPosition(index), last)));
    }

    Status variantStatus(int index, Position own) {
        return variant(index).rules().status(history(own));
    }

    private Set<Move> variantMoves(int index) {
        Set<Move> moves = variantMoves.get(index);
        if (moves == null) {
            moves = new LinkedHashSet<>();
            for (LegalMove one : variant(index).rules().moves(variantPosition(index))) {
                moves.add(one.move());
            }
            variantMoves.put(index, moves);
        }
        return moves;
    }

    private boolean variantAllows(int index, Move move) {
        // Other games judge one move by listing them all.
        boolean alone = rules instanceof ChessLike && !variantMoves.containsKey(index);
        return alone
                ? variant(index).rules().refusal(variantPosition(index), move).isEmpty()
                : variantMoves(index).contains(move);
    }
}
