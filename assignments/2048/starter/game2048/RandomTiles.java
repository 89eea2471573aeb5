package game2048;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** The source for real play: any empty square, with a 4 one time in ten. */
public final class RandomTiles implements TileSource {
    private final Random random = new Random();

    @Override
    public Tile next(int[][] tiles) {
        List<Tile> choices = new ArrayList<>();
        int value = random.nextInt(10) == 0 ? 4 : 2;
        for (int row = 0; row < 4; row++) {
            for (int column = 0; column < 4; column++) {
                if (tiles[row][column] == 0) {
                    choices.add(new Tile(row, column, value));
                }
            }
        }
        return choices.get(random.nextInt(choices.size()));
    }
}
