import arbiter.adapter.Action;
import arbiter.adapter.Adapter;
import game2048.Direction;
import game2048.Game2048;
import game2048.Tile;
import game2048.TileSource;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

public final class Game2048Adapter implements Adapter<Game2048> {
    @Override
    public Object call(Game2048 game, Action action) {
        return switch (action.name()) {
            case "newGame" -> {
                game.newGame(source(action));
                yield null;
            }
            case "load" -> {
                load(game, action.text(0).replace("score", "").strip().split("\\s+"));
                yield null;
            }
            case "slide" -> game.slide(Direction.valueOf(action.text(0)), source(action));
            case "board" -> Adapter.board(4, 4, game::tileAt);
            case "score" -> game.score();
            case "status" -> game.status();
            case "undo" -> game.undo();
            case "chooseMove" -> Adapter.move(game.chooseMove(), way -> Action.of("slide", way));
            default -> throw new IllegalArgumentException(action.name());
        };
    }

    private static void load(Game2048 game, String[] numbers) {
        int[][] tiles = new int[4][4];
        for (int cell = 0; cell < 16; cell++) {
            tiles[cell / 4][cell % 4] = Integer.parseInt(numbers[cell]);
        }
        game.load(tiles, Integer.parseInt(numbers[16]));
    }

    /** Each tile has two draws: which of the empty squares, and its value. One that is not due is a 2 on the first. */
    private static TileSource source(Action action) {
        Iterator<String> draws = action.draws().iterator();
        return tiles -> {
            int wanted = draws.hasNext() ? Integer.parseInt(draws.next()) : 0;
            int value = draws.hasNext() ? Integer.parseInt(draws.next()) : 2;
            List<Tile> choices = new ArrayList<>();
            for (int cell = 0; cell < 16; cell++) {
                if (tiles[cell / 4][cell % 4] == 0) {
                    choices.add(new Tile(cell / 4, cell % 4, value));
                }
            }
            if (choices.isEmpty()) {
                throw new IllegalArgumentException("A tile was asked for, but the board is full.");
            }
            return choices.get(wanted < choices.size() ? wanted : 0);
        };
    }
}
