package arbiter.game;

import arbiter.api.Square;
import arbiter.io.Message;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** The cells of a board, numbered in the order that a board file lists them, each with plane coordinates. */
@API(status = API.Status.STABLE)
public final class Board {
    /** The cell number of a place that is off the board. */
    public static final int OFF = -1;

    private static final int MOST_LANDMARKS = 6;

    /** How the board is drawn. On hexagons, y counts half cells. */
    public enum Style {
        POINTS,
        SQUARES,
        HEXAGONS
    }

    private final Style style;
    private final List<Square> squares;
    private final int[][] byFileAndRank;
    private final int[] xs;
    private final int[] ys;
    private final int[][] grid;
    private final Drawing drawing;

    public Board(Style style, List<Square> squares, ToIntFunction<Square> x, ToIntFunction<Square> y) {
        this(style, squares, x, y, Drawing.PLAIN);
    }

    private Board(
            Style style, List<Square> squares, ToIntFunction<Square> x, ToIntFunction<Square> y, Drawing drawing) {
        this.drawing = drawing;
        this.style = style;
        this.squares = squares.stream()
                .sorted(Comparator.comparingInt(Square::rank).reversed().thenComparing(Square::file))
                .toList();
        xs = fromZero(this.squares.stream().mapToInt(x).toArray());
        ys = fromZero(this.squares.stream().mapToInt(y).toArray());
        grid = cellsBy(xs, ys);
        byFileAndRank = cellsBy(
                this.squares.stream().mapToInt(Square::file).toArray(),
                this.squares.stream().mapToInt(Square::rank).toArray());
    }

    private static int[][] cellsBy(int[] columns, int[] rows) {
        int[][] cells = new int[Arrays.stream(columns).max().orElse(0) + 1]
                [Arrays.stream(rows).max().orElse(0) + 1];
        for (int[] column : cells) {
            Arrays.fill(column, OFF);
        }
        for (int cell = 0; cell < columns.length; cell++) {
            cells[columns[cell]][rows[cell]] = cell;
        }
        return cells;
    }

    private static int lookUp(int[][] cells, int column, int row) {
        return column >= 0 && column < cells.length && row >= 0 && row < cells[column].length
                ? cells[column][row]
                : OFF;
    }

    public Board with(Drawing other) {
        return new Board(style, squares, square -> x(cell(square)), square -> y(cell(square)), other);
    }

    public Drawing drawing() {
        return drawing;
    }

    /** The name of a cell's ground, if that is rare enough to be written on each such cell. */
    public Optional<Message> landmark(int cell) {
        return terrain(cell)
                .filter(ground -> !ground.name().isEmpty()
                        && Collections.frequency(drawing().terrain().values(), ground) <= MOST_LANDMARKS)
                .map(ground -> Message.of("landmark." + ground.name()));
    }

    public Optional<Drawing.Terrain> terrain(int cell) {
        return Optional.ofNullable(drawing.terrain().get(square(cell)));
    }

    public boolean contains(Square square) {
        return cell(square) != OFF;
    }

    /** A board of squares, up to 26 by 26. */
    public static Board squares(int files, int ranks) {
        return rectangle(Style.SQUARES, files, ranks);
    }

    /** A board whose pieces stand where its lines cross. */
    public static Board points(int files, int ranks) {
        List<Drawing.Line> grid = Stream.concat(
                        IntStream.range(0, files).mapToObj(x -> new Drawing.Line(x, 0, x, ranks - 1)),
                        IntStream.range(0, ranks).mapToObj(y -> new Drawing.Line(0, y, files - 1, y)))
                .toList();
        return rectangle(Style.POINTS, files, ranks).with(new Drawing(grid, List.of(), Optional.empty(), Map.of()));
    }

    private static Board rectangle(Style style, int files, int ranks) {
        if (Math.min(files, ranks) < 1 || Math.max(files, ranks) > 26) {
            throw new IllegalArgumentException("A board has from 1 to 26 files and ranks.");
        }
        List<Square> squares = IntStream.range(0, files * ranks)
                .mapToObj(i -> new Square((char) ('a' + i % files), 1 + i / files))
                .toList();
        return new Board(style, squares, Square::file, Square::rank);
    }

    private static int[] fromZero(int[] values) {
        int least = Arrays.stream(values).min().orElse(0);
        return Arrays.stream(values).map(value -> value - least).toArray();
    }

    public Style style() {
        return style;
    }

    public List<Square> squares() {
        return squares;
    }

    public int size() {
        return xs.length;
    }

    public int width() {
        return grid.length;
    }

    public int height() {
        return grid[0].length;
    }

    public Square square(int cell) {
        return squares.get(cell);
    }

    public int cell(Square square) {
        return lookUp(byFileAndRank, square.file(), square.rank());
    }

    public int cell(String name) {
        return cell(Square.parse(name));
    }

    public int x(int cell) {
        return xs[cell];
    }

    public int y(int cell) {
        return ys[cell];
    }

    public int at(int x, int y) {
        return lookUp(grid, x, y);
    }

    public int step(int cell, int dx, int dy) {
        return at(xs[cell] + dx, ys[cell] + dy);
    }

    /** An offset from a cell's centre, in cell heights. */
    public record Corner(double x, double y) {}

    /** The outline of a square or hexagonal cell. */
    public List<Corner> corners() {
        int sides = style == Style.HEXAGONS ? 6 : 4;
        double radius = 0.5 / Math.cos(Math.PI / sides);
        return IntStream.range(0, sides)
                .mapToDouble(i -> (2 * i + (sides == 4 ? 1 : 0)) * Math.PI / sides)
                .mapToObj(angle -> new Corner(radius * Math.cos(angle), radius * Math.sin(angle)))
                .toList();
    }

    /** A cell's colour, from 0 for the lightest to 2 for the darkest. */
    public int shade(int cell) {
        return style == Style.HEXAGONS ? ys[cell] % 3 : (xs[cell] + ys[cell] + 1) % 2 * 2;
    }

    /** Whether the cell is the leftmost of its rank. */
    public boolean startsRank(int cell) {
        return cell == 0 || square(cell - 1).rank() != square(cell).rank();
    }

    /** Whether the cell is the lowest of its file. */
    public boolean startsFile(int cell) {
        return cell(new Square(square(cell).file(), square(cell).rank() - 1)) == OFF;
    }
}
