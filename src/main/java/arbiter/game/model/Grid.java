package arbiter.game.model;

import arbiter.adapter.Adapter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apiguardian.api.API;

/**
 * A board as a player sees it. Rows and columns count from 0 at the top left.
 *
 * @param cells row by row, each a word: a letter, a number or a wall
 */
@API(status = API.Status.STABLE)
public record Grid(int columns, List<String> cells) {
    /** A board with one character a cell. */
    public static Grid ofLetters(int columns, String letters) {
        List<String> cells = new ArrayList<>(letters.length());
        for (int i = 0; i < letters.length(); i++) {
            cells.add(letters.substring(i, i + 1));
        }
        return new Grid(columns, cells);
    }

    /** Reads what {@link #text} writes. A row that is too short is filled with empty words. */
    public static Grid parse(String text) {
        List<String[]> rows = text.lines()
                .limit(Adapter.LONGEST_SIDE)
                .map(row -> row.strip().split(" +", Adapter.LONGEST_SIDE))
                .toList();
        int columns = rows.stream().mapToInt(row -> row.length).max().orElse(1);
        List<String> cells = new ArrayList<>();
        for (String[] row : rows) {
            cells.addAll(List.of(row));
            cells.addAll(Collections.nCopies(columns - row.length, ""));
        }
        return new Grid(columns, cells);
    }

    public int rows() {
        return cells.size() / columns;
    }

    /** The empty word off the board. */
    public String at(int row, int column) {
        return row >= 0 && row < rows() && column >= 0 && column < columns ? cells.get(row * columns + column) : "";
    }

    public int count(String word) {
        return Collections.frequency(cells, word);
    }

    /** How hard it is to take in: larger for more cells, and for more of them that are not the commonest. */
    public int clutter() {
        return 2 * cells.size()
                - cells.stream().distinct().mapToInt(this::count).max().orElse(0);
    }

    /** The numbers of the cells that another board does not have alike. */
    public List<Integer> differences(Grid other) {
        List<Integer> differing = new ArrayList<>();
        for (int cell = 0; cell < cells.size(); cell++) {
            if (!cells.get(cell).equals(other.at(cell / columns, cell % columns))) {
                differing.add(cell);
            }
        }
        return differing;
    }

    /** A line for each row, with spaces between its cells. */
    public String text() {
        return Adapter.board(rows(), columns, this::at);
    }
}
