package arbiter.report;

import static java.util.stream.Collectors.joining;

import arbiter.game.model.Grid;
import arbiter.game.model.Tile;
import arbiter.grading.score.Evidence;
import arbiter.io.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** A model's board, for a terminal or a page. Its rows and columns are numbered as a program is asked for them. */
public record GridFigure(String caption, List<Integer> columns, List<Row> rows) {
    public record Row(String number, List<Cell> cells) {}

    public record Cell(String word, String background, String ink, boolean marked) {}

    private static final int LONGEST_WORD = 8;

    /** Whether a board in a result is a model's. Any other is one line, of one letter a cell. */
    static boolean draws(String board) {
        return board.contains("\n");
    }

    /** The boards of a failure, with the cells marked in which two differ. */
    static List<GridFigure> of(Evidence evidence, Language language, Function<String, Tile> tiles) {
        List<GridFigure> figures = new ArrayList<>();
        evidence.exhibit(Evidence.Before.class)
                .map(Evidence.Before::letters)
                .filter(GridFigure::draws)
                .ifPresent(board -> figures.add(of(language.say("report.before"), board, board, tiles)));
        evidence.exhibit(Evidence.Boards.class)
                .filter(boards -> draws(boards.expected()) && !boards.expected().equals(boards.actual()))
                .ifPresent(boards -> {
                    figures.add(of(language.say("report.expected"), boards.expected(), boards.actual(), tiles));
                    figures.add(of(language.say("report.actual"), boards.actual(), boards.expected(), tiles));
                });
        return figures;
    }

    public static GridFigure of(String caption, String board, String other, Function<String, Tile> tiles) {
        Grid grid = Grid.parse(board);
        List<Integer> marked = grid.differences(Grid.parse(other));
        List<Row> rows = new ArrayList<>();
        for (int row = 0; row < grid.rows(); row++) {
            List<Cell> cells = new ArrayList<>();
            for (int column = 0; column < grid.columns(); column++) {
                String word = grid.at(row, column);
                Tile tile = tiles.apply(word);
                int colour = tile.shape() == Tile.Shape.NONE || tile.shape() == Tile.Shape.SPOT
                        ? tile.ground()
                        : tile.colour();
                boolean light = 3 * (colour >> 16) + 6 * (colour >> 8 & 0xff) + (colour & 0xff) > 1500;
                cells.add(new Cell(
                        StringUtils.abbreviate(word, LONGEST_WORD),
                        String.format("#%06x", colour),
                        light ? "#222" : "#fff",
                        marked.contains(row * grid.columns() + column)));
            }
            rows.add(new Row(String.valueOf(row), cells));
        }
        return new GridFigure(
                caption, IntStream.range(0, grid.columns()).boxed().toList(), rows);
    }

    /** In lines of equal width, with the marked cells in brackets. */
    public List<String> lines() {
        int width = rows.stream()
                .flatMap(row -> row.cells.stream())
                .mapToInt(cell -> cell.word.length())
                .max()
                .orElse(1);
        List<String> lines = new ArrayList<>();
        for (Row row : rows) {
            lines.add(StringUtils.leftPad(row.number, 2) + " "
                    + row.cells.stream()
                            .map(cell -> StringUtils.leftPad(
                                    cell.marked ? "[" + cell.word + "]" : cell.word + " ", width + 2))
                            .collect(joining()));
        }
        lines.add("   "
                + columns.stream()
                        .map(column -> StringUtils.leftPad(column + " ", width + 2))
                        .collect(joining()));
        return lines;
    }
}
