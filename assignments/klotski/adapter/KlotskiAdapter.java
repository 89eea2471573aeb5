import arbiter.adapter.Action;
import arbiter.adapter.Adapter;
import klotski.Direction;
import klotski.Klotski;

public final class KlotskiAdapter implements Adapter<Klotski> {
    @Override
    public Object call(Klotski game, Action action) {
        return switch (action.name()) {
            case "newGame" -> {
                game.newGame(action.number(0));
                yield null;
            }
            case "load" -> {
                game.load(action.text(0));
                yield null;
            }
            case "move" -> game.move(action.number(0), action.number(1), Direction.valueOf(action.text(2)));
            case "board" -> Adapter.board(5, 4, game::blockAt);
            case "steps" -> game.steps();
            case "status" -> game.status();
            case "undo" -> game.undo();
            case "solve" ->
                Adapter.moves(game.solve(), slide -> Action.of("move", slide.row(), slide.column(), slide.direction()));
            default -> throw new IllegalArgumentException(action.name());
        };
    }
}
