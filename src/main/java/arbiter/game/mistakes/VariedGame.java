package arbiter.game.mistakes;

import arbiter.api.IllegalMoveException;
import arbiter.api.InvalidBoardException;
import arbiter.api.InvalidMoveFileException;
import arbiter.api.Move;
import arbiter.api.SkippedMove;
import arbiter.api.Square;
import arbiter.api.Status;
import arbiter.game.Position;
import arbiter.game.ReferenceGame;
import java.util.List;
import java.util.Set;

/** A layer that passes every call on, for a subclass to change in one respect. */
public class VariedGame extends ReferenceGame {
    private final ReferenceGame inner;

    public VariedGame(ReferenceGame inner) {
        super(inner);
        this.inner = inner;
    }

    @Override
    public void newGame() {
        inner.newGame();
    }

    @Override
    public Status status() {
        return inner.status();
    }

    @Override
    public void load(String boardFile) throws InvalidBoardException {
        inner.load(boardFile);
    }

    @Override
    public String write(Position position) {
        return inner.write(position);
    }

    @Override
    public void move(Move move) throws IllegalMoveException {
        inner.move(move);
    }

    @Override
    public List<SkippedMove> play(String moveFile) throws InvalidMoveFileException {
        return inner.play(moveFile);
    }

    @Override
    public void playStep(String step) throws IllegalMoveException {
        inner.playStep(step);
    }

    @Override
    public Move readStep(String step) throws IllegalMoveException {
        return inner.readStep(step);
    }

    @Override
    public Set<Square> targets(Square from) {
        return inner.targets(from);
    }

    @Override
    public boolean inCheck() {
        return inner.inCheck();
    }

    @Override
    public boolean undo() {
        return inner.undo();
    }

    @Override
    public Move chooseMove() {
        return inner.chooseMove();
    }

    @Override
    public char pieceAt(Square square) {
        return inner.pieceAt(square);
    }
}
