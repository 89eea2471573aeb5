import course.{{class}};
{{^chance}}
import java.util.List;
{{/chance}}

/** Your game. Each "throw new UnsupportedOperationException()" means "not written yet": replace it with your code. */
public class MyGame implements {{class}} {
    @Override
    public void newGame(int level) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void load(String maze) {
        throw new UnsupportedOperationException();
    }

    @Override
    public int rows() {
        throw new UnsupportedOperationException();
    }

    @Override
    public int columns() {
        throw new UnsupportedOperationException();
    }

    @Override
    public char cellAt(int row, int column) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Status status() {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean move(Direction direction{{#chance}}, int roll{{/chance}}) {
        throw new UnsupportedOperationException();
    }

    @Override
    public int steps() {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean undo() {
        throw new UnsupportedOperationException();
    }
{{^chance}}

    @Override
    public List<Direction> solve() {
        throw new UnsupportedOperationException();
    }
{{/chance}}
{{#chance}}

    @Override
    public Direction chooseMove() {
        throw new UnsupportedOperationException();
    }
{{/chance}}
}
