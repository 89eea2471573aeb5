import arbiter.adapter.Action;
import arbiter.adapter.Adapter;
import sokoban.Direction;
import sokoban.Sokoban;

public final class SokobanAdapter implements Adapter<Sokoban> {
    @Override
    public Object call(Sokoban game, Action action) {
        return switch (action.name()) {
            case "newGame" -> {
                game.newGame(action.number(0));
                yield null;
            }
            case "load" -> {
                game.load(action.text(0));
                yield null;
            }
            case "move" -> game.move(Direction.valueOf(action.text(0)));
            case "board" -> Adapter.board(game.rows(), game.columns(), game::cellAt);
            case "steps" -> game.steps();
            case "status" -> game.status();
            case "undo" -> game.undo();
            case "solve" -> Adapter.moves(game.solve(), way -> Action.of("move", way));
            default -> throw new IllegalArgumentException(action.name());
        };
    }
}
