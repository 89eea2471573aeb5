import arbiter.adapter.Action;
import arbiter.adapter.Adapter;
import darkchess.Choice;
import darkchess.DarkChess;
import darkchess.Turn;

public final class DarkChessAdapter implements Adapter<DarkChess> {
    @Override
    public Object call(DarkChess game, Action action) {
        return switch (action.name()) {
            case "newGame" -> {
                game.newGame();
                yield null;
            }
            case "load" -> {
                load(game, action.text(0).strip());
                yield null;
            }
            case "reveal" ->
                game.reveal(
                        action.number(0),
                        action.number(1),
                        action.draws().isEmpty() ? 's' : action.draws().get(0).charAt(0));
            case "move" -> game.move(action.number(0), action.number(1), action.number(2), action.number(3));
            case "board" -> Adapter.board(4, 8, game::pieceAt);
            case "turn" -> game.turn();
            case "status" -> game.status();
            case "undo" -> game.undo();
            case "chooseMove" -> Adapter.move(game.chooseMove(), DarkChessAdapter::action);
            default -> throw new IllegalArgumentException(action.name());
        };
    }

    private static void load(DarkChess game, String text) {
        int lastLine = text.lastIndexOf('\n') + 1;
        game.load(text.substring(0, lastLine), Turn.valueOf(text.substring(lastLine)));
    }

    private static Action action(Choice choice) {
        return choice.fromRow() == choice.toRow() && choice.fromColumn() == choice.toColumn()
                ? Action.of("reveal", choice.fromRow(), choice.fromColumn())
                : Action.of("move", choice.fromRow(), choice.fromColumn(), choice.toRow(), choice.toColumn());
    }
}
