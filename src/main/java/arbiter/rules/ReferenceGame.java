package arbiter.rules;

import arbiter.api.Game;
import arbiter.api.IllegalMoveException;
import arbiter.api.InvalidBoardException;
import arbiter.api.InvalidMoveFileException;
import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.SkippedMove;
import arbiter.api.Square;
import arbiter.api.Status;
import arbiter.support.Watermark;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The reference implementation of the students' interface. The catalogue of mistakes overrides its methods. */
public class ReferenceGame implements Game {
    /** So that intake knows this class under any name. */
    public static final String WATERMARK = Watermark.TEXT;

    private final Rules rules;
    private final Referee referee;
    private final List<Position> history = new ArrayList<>();

    public ReferenceGame(Rules rules) {
        this.rules = rules;
        referee = new Referee(rules);
        history.add(rules.opening());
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
    protected final void replace(Position position) {
        history.set(history.size() - 1, position);
    }

    public boolean over() {
        return referee.status(history) != rules.army().toMove(position().turn());
    }

    @Override
    public void newGame() {
        start(rules.opening());
    }

    @Override
    public char pieceAt(Square square) {
        int cell = rules.geometry().cell(square);
        return cell == Geometry.OFF ? Position.EMPTY : position().at(cell);
    }

    @Override
    public Status status() {
        return referee.status(history);
    }

    @Override
    public void load(String boardFile) throws InvalidBoardException {
        start(rules.files().read(boardFile));
    }

    @Override
    public String save() {
        return rules.files().write(position());
    }

    @Override
    public void move(Move move) throws IllegalMoveException {
        Optional<MoveError> refusal = over() ? Optional.of(MoveError.GAME_OVER) : referee.refusal(position(), move);
        if (refusal.isPresent()) {
            throw new IllegalMoveException(refusal.get());
        }
        history.add(rules.after(position(), referee.ply(move)));
    }

    @Override
    public List<SkippedMove> play(String moveFile) throws InvalidMoveFileException {
        List<SkippedMove> skipped = new ArrayList<>();
        int step = 0;
        for (FileFormat.Line line : rules.files().steps(moveFile)) {
            step++;
            try {
                playStep(line.text());
            } catch (IllegalMoveException refused) {
                skipped.add(new SkippedMove(step, refused.error()));
            }
        }
        return skipped;
    }

    /** Makes the move on one line of a move file. */
    public void playStep(String step) throws IllegalMoveException {
        move(rules.files()
                .move(step, position().turn())
                .orElseThrow(() -> new IllegalMoveException(MoveError.MALFORMED_STEP)));
    }

    public final List<Move> legalMoves() {
        return over() ? List.of() : referee.legalMoves(position());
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
        return rules.attacked(position(), position().turn());
    }

    @Override
    public boolean undo() {
        if (history.size() == 1) {
            return false;
        }
        history.remove(history.size() - 1);
        return true;
    }

    /** Takes the most valuable piece on offer. The searching player is in {@code arbiter.ai}. */
    @Override
    public Move chooseMove() {
        return legalMoves().stream()
                .max(Comparator.comparingInt(move -> rules.army()
                        .kind(pieceAt(move.to()))
                        .map(PieceKind::value)
                        .orElse(0)))
                .orElseThrow(() -> new IllegalStateException("There is no move to make."));
    }
}
