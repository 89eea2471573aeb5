import arbiter.api.Game;
import arbiter.api.IllegalMoveException;
import arbiter.api.InvalidBoardException;
import arbiter.api.InvalidMoveFileException;
import arbiter.api.Move;
import arbiter.api.SkippedMove;
import arbiter.api.Square;
import arbiter.api.Status;
import java.util.List;

/** Your game. Write the methods from the top down, and run the check after each. */
public class MyGame implements Game {
    @Override
    public void newGame() {
        throw new UnsupportedOperationException();
    }

    @Override
    public char pieceAt(Square square) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Status status() {
        throw new UnsupportedOperationException();
    }

    @Override
    public void move(Move move) throws IllegalMoveException {
        throw new UnsupportedOperationException();
    }

    @Override
    public void load(String boardFile) throws InvalidBoardException {
        throw new UnsupportedOperationException();
    }

    @Override
    public String save() {
        throw new UnsupportedOperationException();
    }

    @Override
    public List<SkippedMove> play(String moveFile) throws InvalidMoveFileException {
        throw new UnsupportedOperationException();
    }
}
