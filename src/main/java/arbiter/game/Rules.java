package arbiter.game;

import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.Square;
import arbiter.api.Status;
import arbiter.io.Language;
import arbiter.io.Message;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import org.apiguardian.api.API;

/**
 * How one board game for two players is played. An implementation holds no state and writes the first five methods;
 * the rest have defaults.
 */
@API(status = API.Status.STABLE)
public interface Rules {
    Board board();

    Position opening();

    /** The moves of the side to move, in a game that is not over. A placement goes from its square to the same square. */
    List<LegalMove> moves(Position position);

    /** The position after a legal move. It says who is next, so the same side may move again and the other may pass. */
    Position after(Position position, Move move);

    /** Whose turn it is, or how the game ended. */
    Status status(Position position);

    /**
     * The rules that the code asks about, each after those that it builds on: where several decide an answer, it tests the
     * last. What no rule decides goes by the game's pieces, the labels of its moves and its endings.
     */
    default List<Rule> rules() {
        return List.of();
    }

    /** Where to search for the cases of rules that play and small changes to it do not come to. */
    default List<Example> examples() {
        return List.of();
    }

    /** Whether {@link #moves} may offer {@link Move#PASS}, which a move file writes as {@code pass}. */
    default boolean hasPass() {
        return false;
    }

    default String name() {
        return getClass().getSimpleName().toLowerCase(Locale.ROOT);
    }

    /** The name that games with the same pieces share. A piece's rule is {@code rules.FAMILY.PIECE} in the messages. */
    default String family() {
        return name();
    }

    /** The sides, and their pieces' letters and looks. By default Black starts, with the discs {@code b} and {@code w}. */
    default Pieces pieces() {
        return Pieces.BLACK_AND_WHITE_DISCS;
    }

    default FileFormat files() {
        return new PlainFiles(board(), pieces(), hasPass());
    }

    /** For rules that look back, as a draw by repetition does. The history ends with the current position. */
    default Status status(List<Position> history) {
        return status(history.get(history.size() - 1));
    }

    /** Why a move is refused in a game that is not over; empty when it is legal. */
    default Optional<MoveError> refusal(Position position, Move move) {
        if (moves(position).stream().anyMatch(legal -> legal.move().equals(move))) {
            return Optional.empty();
        }
        if (move.equals(Move.PASS)) {
            return Optional.of(MoveError.INVALID_MOVE_PATTERN);
        }
        if (!board().contains(move.from()) || !board().contains(move.to())) {
            return Optional.of(MoveError.POSITION_OUT_OF_RANGE);
        }
        boolean placement = move.from().equals(move.to()) && places();
        if (!placement && !pieces().owns(position.turn(), position.at(move.from()))) {
            return Optional.of(MoveError.INVALID_FROM_POSITION);
        }
        char target = position.at(move.to());
        boolean taken = placement ? target != Position.EMPTY : pieces().owns(position.turn(), target);
        return Optional.of(taken ? MoveError.INVALID_TO_POSITION : MoveError.INVALID_MOVE_PATTERN);
    }

    /** Whether a move with several errors must be refused with the one that {@link #refusal} gives. */
    default boolean ordersErrors() {
        return true;
    }

    /** Whether pieces are put on the board, rather than only moved. */
    default boolean places() {
        return moves(opening()).stream()
                .anyMatch(legal -> legal.move().from().equals(legal.move().to()));
    }

    /** Whether every correct program accepts the position as a board file. Generated cases use no others. */
    default boolean plausible(Position position) {
        return status(position) == pieces().toMove(position.turn())
                && !moves(position).isEmpty();
    }

    /** The square of the piece that is in check, in a game that has check. */
    default Optional<Square> checked(Position position) {
        return Optional.empty();
    }

    /** A move's name in the list of moves. */
    default String moveName(Position before, Move move, Notation notation) {
        return files().step(move, before.turn());
    }

    /** What to tell the players of an ending that the status does not tell in full. */
    default Optional<Message> ending(Position position) {
        return Optional.empty();
    }

    /**
     * How good a game that goes on is for the first side, from -1 for lost to 1 for won. The machine then judges by it in place of
     * playing on at random, and it settles a tournament game that reaches the limit on moves.
     */
    default OptionalDouble evaluation(Position position) {
        return OptionalDouble.empty();
    }

    /** Whether the window lets the players agree on a draw. */
    default boolean allowsAnAgreedDraw() {
        return true;
    }

    /** The machine's move; nothing if there is none, or if the thread was interrupted. The default needs no evaluation. */
    default Optional<Move> choose(List<Position> history, Level level, long seed, Duration time) {
        return new PlayoutSearch(this, seed).choose(history, level, time);
    }

    /** Why a move is refused, where the error's name does not say it all. By default, the rule without which it would be legal. */
    default Optional<Message> reason(Position position, Move move) {
        Optional<Message> reason = Optional.empty();
        for (Rule rule : rules()) {
            if (rule.on(position)
                    && refusal(position.switching(rule), move).isEmpty()
                    && !allowsMoves(rule, position, move.from())) {
                reason = Optional.of(Language.translated(rule.sentence()));
            }
        }
        return reason;
    }

    /** Such a rule forbids no move, even where one is legal only for want of those that it allows, as of an enemy's attack. */
    private boolean allowsMoves(Rule rule, Position position, Square from) {
        Position without = position.switching(rule);
        List<Move> legal = moves(position).stream().map(LegalMove::move).toList();
        if (!hasCheck()) {
            return !moves(without).stream().map(LegalMove::move).toList().containsAll(legal);
        }
        return isOfAnotherPiece(rule, position.at(from))
                || legal.stream()
                        .filter(move -> move.from().equals(from))
                        .anyMatch(move -> refusal(without, move).equals(Optional.of(MoveError.INVALID_MOVE_PATTERN)));
    }

    private boolean isOfAnotherPiece(Rule rule, char mover) {
        return pieces().kinds().stream()
                .anyMatch(kind -> rule.topic().id().equals(kind.name())
                        && !pieces().kind(mover).equals(Optional.of(kind)));
    }

    /** Whether the side to move has a move that ends the game in its favour. A game may know a quicker way to tell. */
    default boolean winsAtOnce(Position position) {
        Status won = pieces().win(position.turn());
        return moves(position).stream().anyMatch(legal -> status(after(position, legal.move())) == won);
    }

    /** Whether {@link #checked} can name a square. */
    default boolean hasCheck() {
        return false;
    }
}
