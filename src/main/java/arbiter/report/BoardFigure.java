package arbiter.report;

import static java.util.stream.Collectors.joining;

import arbiter.api.Move;
import arbiter.assignment.Reference;
import arbiter.result.Evidence;
import arbiter.rules.Army;
import arbiter.rules.Geometry;
import arbiter.rules.Position;
import arbiter.rules.Rules;
import arbiter.rules.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a page's template needs to draw boards as SVG. One unit of the drawing is a tenth of a cell. */
public final class BoardFigure {
    public record Piece(String x, String y, String glyph, String side) {}

    public record Spot(String x, String y) {}

    public record Figure(String caption, List<Piece> pieces, List<Spot> marks, String arrow) {}

    public record Cell(String points, int shade) {}

    public record Label(String x, String y, String text) {}

    private final Geometry board;
    private final Optional<Army> army;
    private final boolean hexagons;
    private final List<Spot> spots;

    BoardFigure(Reference reference) {
        board = reference.geometry();
        army = reference.rules().map(Rules::army);
        hexagons = board.style() == Geometry.Style.HEXAGONS;
        spots = IntStream.range(0, board.size())
                .mapToObj(cell -> new Spot(number(x(cell)), number(y(cell))))
                .toList();
    }

    private double x(int cell) {
        return 12 + board.x(cell) * (hexagons ? 8.66 : 10);
    }

    private double y(int cell) {
        return 6 + (board.height() - 1 - board.y(cell)) * (hexagons ? 5 : 10);
    }

    private static String number(double value) {
        return String.valueOf(Math.round(value * 10) / 10.0);
    }

    public String viewBox() {
        return "0 0 " + number(19 + (board.width() - 1) * (hexagons ? 8.66 : 10)) + " "
                + number(19 + (board.height() - 1) * (hexagons ? 5 : 10));
    }

    public boolean onPoints() {
        return board.style() == Geometry.Style.POINTS;
    }

    /** The lines of a board of points, with its river and palaces. */
    public String lines() {
        StringBuilder path = new StringBuilder("M12 6V96M92 6V96M42 6l20 20m0 -20l-20 20M42 76l20 20m0 -20l-20 20");
        IntStream.range(0, 10)
                .forEach(row -> path.append("M12 ").append(6 + 10 * row).append("h80"));
        IntStream.range(1, 8)
                .forEach(file -> path.append('M').append(12 + 10 * file).append(" 6v40m0 10v40"));
        return path.toString();
    }

    public List<Cell> cells() {
        return IntStream.range(0, onPoints() ? 0 : board.size())
                .mapToObj(cell -> new Cell(
                        board.corners().stream()
                                .map(corner ->
                                        number(x(cell) + 10 * corner.x()) + "," + number(y(cell) + 10 * corner.y()))
                                .collect(joining(" ")),
                        board.shade(cell)))
                .toList();
    }

    public List<Label> labels() {
        return IntStream.range(0, board.size())
                .boxed()
                .flatMap(cell -> Stream.of(
                        new Label(
                                number(x(cell) - 8.2),
                                number(y(cell) - (hexagons ? 3 : 0)),
                                board.startsRank(cell)
                                        ? String.valueOf(board.square(cell).rank())
                                        : ""),
                        new Label(
                                number(x(cell)),
                                number(y(cell) + 8.5),
                                board.startsFile(cell)
                                        ? String.valueOf(board.square(cell).file())
                                        : "")))
                .filter(label -> !label.text().isEmpty())
                .toList();
    }

    List<Figure> of(Evidence evidence, Labels labels) {
        List<Figure> figures = new ArrayList<>();
        if (!evidence.before().isEmpty()) {
            figures.add(figure(labels.before(), evidence.before(), cell -> false, arrow(evidence.move())));
        }
        if (!evidence.expected().equals(evidence.actual())) {
            figures.add(figure(labels.expected(), evidence.expected(), evidence::differs, ""));
            figures.add(figure(labels.actual(), evidence.actual(), evidence::differs, ""));
        }
        return figures;
    }

    private String arrow(String move) {
        int from = move.isEmpty() ? Geometry.OFF : board.cell(Move.parse(move).from());
        int to = move.isEmpty() ? Geometry.OFF : board.cell(Move.parse(move).to());
        return from == Geometry.OFF || to == Geometry.OFF
                ? ""
                : "M" + number(x(from)) + " " + number(y(from)) + "L" + number(x(to)) + " " + number(y(to));
    }

    private Figure figure(String caption, String letters, IntPredicate marked, String arrow) {
        List<Piece> pieces = new ArrayList<>();
        for (int cell = 0; cell < board.size(); cell++) {
            char letter = letters.charAt(cell);
            if (letter != Position.EMPTY) {
                Optional<Side> side = army.map(known -> known.owner(letter));
                String glyph = army.flatMap(known -> known.kind(letter))
                        .map(kind -> kind.glyph(side.orElseThrow()))
                        .orElse(String.valueOf(letter));
                pieces.add(new Piece(
                        spots.get(cell).x(),
                        spots.get(cell).y(),
                        glyph,
                        onPoints() && side.orElseThrow() == Side.FIRST ? "red" : "dark"));
            }
        }
        return new Figure(
                caption,
                pieces,
                IntStream.range(0, board.size())
                        .filter(marked)
                        .mapToObj(spots::get)
                        .toList(),
                arrow);
    }
}
