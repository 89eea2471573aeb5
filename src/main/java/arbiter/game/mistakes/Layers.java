package arbiter.game.mistakes;

import arbiter.api.InvalidBoardException;
import arbiter.game.Board;
import arbiter.game.Position;
import arbiter.game.ReferenceGame;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/** The common ways to change one method of a game. */
public final class Layers {
    private Layers() {}

    /** A new game starts from a position made of the opening and the position before. */
    public static UnaryOperator<ReferenceGame> starting(BiFunction<Position, Position, Position> combine) {
        return inner -> new VariedGame(inner) {
            @Override
            public void newGame() {
                Position old = position();
                super.newGame();
                start(combine.apply(position(), old));
            }
        };
    }

    /** A load combines the position read with the one before it. */
    public static UnaryOperator<ReferenceGame> loading(BiFunction<Position, Position, Position> combine) {
        return inner -> new VariedGame(inner) {
            @Override
            public void load(String boardFile) throws InvalidBoardException {
                Position old = position();
                super.load(boardFile);
                start(combine.apply(position(), old));
            }
        };
    }

    /** A load reads other text than it was given. */
    public static UnaryOperator<ReferenceGame> misreading(UnaryOperator<String> edit) {
        return inner -> new VariedGame(inner) {
            @Override
            public void load(String boardFile) throws InvalidBoardException {
                super.load(edit.apply(boardFile));
            }
        };
    }

    /** A save writes another position than it was given. */
    public static UnaryOperator<ReferenceGame> saving(BiFunction<ReferenceGame, Position, Position> instead) {
        return inner -> new VariedGame(inner) {
            @Override
            public String write(Position position) {
                return super.write(instead.apply(this, position));
            }
        };
    }

    /** An undo combines the position restored with the one undone. */
    public static UnaryOperator<ReferenceGame> undoing(BiFunction<Position, Position, Position> combine) {
        return inner -> new VariedGame(inner) {
            @Override
            public boolean undo() {
                Position undone = position();
                if (!super.undo()) {
                    return false;
                }
                replace(combine.apply(position(), undone));
                return true;
            }
        };
    }

    /** A position whose empty cells show what stood there before. */
    static Position overlaid(Position fresh, Position old) {
        Position mixed = fresh;
        for (int cell = 0; cell < old.letters().length(); cell++) {
            mixed = mixed.isEmpty(cell) ? mixed.with(cell, old.at(cell)) : mixed;
        }
        return mixed;
    }

    /** The position with its ranks in the other order. */
    static Position upsideDown(Board board, Position position) {
        Position turned = position;
        for (int cell = 0; cell < board.size(); cell++) {
            turned = turned.with(cell, position.at(board.at(board.x(cell), board.height() - 1 - board.y(cell))));
        }
        return turned;
    }
}
