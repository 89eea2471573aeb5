package arbiter.game;

import arbiter.api.Game;
import arbiter.api.IllegalMoveException;
import arbiter.api.InvalidBoardException;
import arbiter.api.InvalidMoveFileException;
import arbiter.api.Move;
import arbiter.api.SkippedMove;
import arbiter.api.Square;
import arbiter.api.Status;
import arbiter.io.Watermark;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;

/** The reference implementation of the students' interface. Known mistakes are layers around it that share its game. */
public class ReferenceGame implements Game {
    /** So that intake knows this class under any name. */
    public static final String WATERMARK = Watermark.TEXT;

    private final Rules rules;
    private final Referee referee;
    private final List<Position> history;
    private final AtomicReference<ReferenceGame> outermost;

    public ReferenceGame(Rules rules) {
        this.rules = rules;
        referee = new Referee(rules);
        history = new ArrayList<>(List.of(rules.opening()));
        outermost = new AtomicReference<>();
    }

    /** A layer around another. */
    protected ReferenceGame(ReferenceGame inner) {
        rules = inner.rules;
        referee = inner.referee;
        history = inner.history;
        outermost = inner.outermost;
    }

    /** Makes this the layer through which one method calls another, as {@code play} calls {@code move}. */
    public final ReferenceGame asOutermost() {
        outermost.set(this);
        return this;
    }

    protected final ReferenceGame whole() {
        return Objects.requireNonNullElse(outermost.get(), this);
    }

    public final Rules rules() {
        return rules;
    }

    public final Position position() {
        return history.get(history.size() - 1);
    }

    /** Every position since the game was started or loaded, the current one last. */
    public final List<Position> history() {
        return List.copyOf(history);
    }

    /** Starts afresh from a position. */
    public final void start(Position position) {
        history.clear();
        history.add(position);
    }

    /** Changes the current position and keeps the earlier ones. */
    public final void replace(Position position) {
        history.set(history.size() - 1, position);
    }

    public final boolean over() {
        return referee.over(history);
    }

    public final List<Move> legalMoves() {
        return referee.legalMoves(history);
    }

    @Override
    public void newGame() {
        start(rules.opening());
    }

    @Override
    public char pieceAt(Square square) {
        return position().at(square);
    }

    @Override
    public Status status() {
        return rules.status(history);
    }

    @Override
    public void load(String boardFile) throws InvalidBoardException {
        start(rules.files().read(boardFile));
    }

    @Override
    public final String save() {
        return write(position());
    }

    /** The text that {@link #save} gives for a position. */
    public String write(Position position) {
        return rules.files().write(position);
    }

    @Override
    public void move(Move move) throws IllegalMoveException {
        history.add(referee.after(history, move));
    }

    @Override
    public List<SkippedMove> play(String moveFile) throws InvalidMoveFileException {
        return referee.play(moveFile, whole()::playStep).stream()
                .map(skip -> new SkippedMove(skip.step(), skip.error()))
                .toList();
    }

    /** Makes the move on one line of a move file. */
    public void playStep(String step) throws IllegalMoveException {
        whole().move(whole().readStep(step));
    }

    public Move readStep(String step) throws IllegalMoveException {
        return referee.read(step, position().turn());
    }

    @Override
    public Set<Square> targets(Square from) {
        return legalMoves().stream()
                .filter(move -> move.from().equals(from))
                .map(Move::to)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    @Override
    public boolean inCheck() {
        return rules.checked(position()).isPresent();
    }

    @Override
    public boolean undo() {
        if (history.size() == 1) {
            return false;
        }
        history.remove(history.size() - 1);
        return true;
    }

    /** Looks three moves ahead. The player that searches deeper is {@link Rules#choose}. */
    @Override
    public Move chooseMove() {
        return new Lookahead(rules)
                .choose(position())
                .filter(any -> !over())
                .orElseThrow(() -> new IllegalStateException("There is no move to make."));
    }
}
