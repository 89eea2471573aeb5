import arbiter.adapter.Action;
import arbiter.adapter.Adapter;
import course.{{class}};

/** Turns each of the grader's actions into a call on a student's class. It runs beside that class, so it holds no answer. */
public final class {{class}}Adapter implements Adapter<{{class}}> {
    @Override
    public Object call({{class}} game, Action action) {
        return switch (action.name()) {
            case "newGame" -> {
                game.newGame(action.number(0));
                yield null;
            }
            case "load" -> {
                game.load(action.text(0));
                yield null;
            }
{{^chance}}
            case "move" -> game.move({{class}}.Direction.valueOf(action.text(0)));
            case "solve" -> Adapter.moves(game.solve(), way -> Action.of("move", way));
{{/chance}}
{{#chance}}
            // A move that is refused draws nothing.
            case "move" -> game.move(
                    {{class}}.Direction.valueOf(action.text(0)),
                    action.draws().isEmpty() ? 1 : Integer.parseInt(action.draws().get(0)));
            case "chooseMove" -> Adapter.move(game.chooseMove(), way -> Action.of("move", way));
{{/chance}}
            case "board" -> Adapter.board(game.rows(), game.columns(), game::cellAt);
            case "status" -> game.status();
            case "steps" -> game.steps();
            case "undo" -> game.undo();
            default -> throw new IllegalArgumentException("The adapter has no call named " + action.name());
        };
    }
}
