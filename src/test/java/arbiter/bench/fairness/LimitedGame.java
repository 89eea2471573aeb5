package arbiter.bench.fairness;

import arbiter.api.Game;
import arbiter.api.IllegalMoveException;
import arbiter.api.InvalidBoardException;
import arbiter.api.InvalidMoveFileException;
import arbiter.api.Move;
import arbiter.api.SkippedMove;
import arbiter.api.Square;
import arbiter.api.Status;
import arbiter.bench.fairness.StepLimits.Kind;
import java.util.List;
import java.util.Set;

/** Gives each call on a game its own allowance of steps. */
record LimitedGame(Game game, StepMeter meter, StepLimits limits) implements Game {

    private interface Action<E extends Exception> {
        void run() throws E;
    }

    private <T, E extends Exception> T ask(Kind kind, StepLimits.Work<T, E> work) throws E {
        return limits.within(kind, meter, work);
    }

    private <E extends Exception> void tell(Action<E> action) throws E {
        ask(Kind.ORDINARY, () -> {
            action.run();
            return null;
        });
    }

    @Override
    public void newGame() {
        tell(game::newGame);
    }

    @Override
    public char pieceAt(Square square) {
        // By far the most frequent call, and never the longest.
        meter.allow(limits.allowed(Kind.ORDINARY));
        return game.pieceAt(square);
    }

    @Override
    public Status status() {
        return ask(Kind.ORDINARY, game::status);
    }

    @Override
    public void load(String boardFile) throws InvalidBoardException {
        tell(() -> game.load(boardFile));
    }

    @Override
    public String save() {
        return ask(Kind.ORDINARY, game::save);
    }

    @Override
    public void move(Move move) throws IllegalMoveException {
        tell(() -> game.move(move));
    }

    @Override
    public List<SkippedMove> play(String moveFile) throws InvalidMoveFileException {
        return ask(Kind.PLAY, () -> game.play(moveFile));
    }

    @Override
    public Set<Square> targets(Square from) {
        return ask(Kind.ORDINARY, () -> game.targets(from));
    }

    @Override
    public boolean inCheck() {
        return ask(Kind.ORDINARY, game::inCheck);
    }

    @Override
    public boolean undo() {
        return ask(Kind.ORDINARY, game::undo);
    }

    @Override
    public Move chooseMove() {
        return ask(Kind.CHOOSE_MOVE, game::chooseMove);
    }
}
