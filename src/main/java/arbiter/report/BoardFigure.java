package arbiter.report;

import static java.util.stream.Collectors.joining;

import arbiter.api.Move;
import arbiter.assignment.Reference;
import arbiter.game.Board;
import arbiter.game.Drawing;
import arbiter.game.PieceKind;
import arbiter.game.Pieces;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.grading.score.Evidence;
import arbiter.io.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** What a page's template needs to draw boards as SVG. One unit of the drawing is a tenth of a cell. */
public final class BoardFigure {
    /**
     * @param fill the style of its disc
     * @param strength empty where the pieces are not ranked
     */
    public record Piece(String x, String y, String glyph, String side, String fill, String strength) {
        public boolean ranked() {
            return !strength.isEmpty();
        }
    }

    public record Spot(String x, String y) {}

    public record Figure(String caption, List<Piece> pieces, List<Spot> marks, String arrow) {}

    public record Cell(String points, String colour, String opacity) {}

    public record Label(String x, String y, String text) {}

    private final Board board;
    private final Language language;
    private final Optional<Pieces> pieces;
    private final boolean hexagons;
    private final List<Spot> spots;

    public BoardFigure(Reference reference, Language language) {
        this.language = language;
        board = reference.board();
        pieces = reference.rules().map(Rules::pieces);
        hexagons = board.style() == Board.Style.HEXAGONS;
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

    /** The lines of a board of points. */
    public String lines() {
        return board.drawing().lines().stream()
                .map(line -> "M" + number(12 + 10 * line.x1()) + " " + number(10 * board.height() - 4 - 10 * line.y1())
                        + "l" + number(10 * (line.x2() - line.x1())) + " " + number(10 * (line.y1() - line.y2())))
                .collect(joining());
    }

    public List<Cell> cells() {
        return IntStream.range(0, board.size())
                .filter(cell -> board.style() != Board.Style.POINTS
                        || board.terrain(cell).isPresent())
                .mapToObj(cell -> new Cell(
                        board.corners().stream()
                                .map(corner ->
                                        number(x(cell) + 10 * corner.x()) + "," + number(y(cell) + 10 * corner.y()))
                                .collect(joining(" ")),
                        String.format(
                                "#%06x",
                                board.terrain(cell).map(Drawing.Terrain::rgb).orElse(0x7a5c2e)),
                        board.terrain(cell).isPresent() ? ".75" : "." + board.shade(cell) + "8"))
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

    public List<Label> landmarks() {
        return IntStream.range(0, board.size())
                .boxed()
                .flatMap(cell -> board.landmark(cell).stream()
                        .map(name -> new Label(number(x(cell)), number(y(cell)), language.say(name))))
                .toList();
    }

    List<Figure> of(Evidence evidence) {
        List<Figure> figures = new ArrayList<>();
        evidence.exhibit(Evidence.Before.class).ifPresent(before -> {
            Optional<Move> placement = before.move().filter(move -> move.from().equals(move.to()));
            figures.add(figure(
                    language.say("report.before"),
                    before.letters(),
                    cell -> placement.isPresent() && before.moved(board).test(cell),
                    before.move()
                            .filter(move -> placement.isEmpty())
                            .map(this::arrow)
                            .orElse("")));
        });
        evidence.exhibit(Evidence.Boards.class)
                .filter(boards -> !boards.expected().equals(boards.actual()))
                .ifPresent(boards -> {
                    figures.add(figure(language.say("report.expected"), boards.expected(), boards::differs, ""));
                    figures.add(figure(language.say("report.actual"), boards.actual(), boards::differs, ""));
                });
        return figures;
    }

    private String arrow(Move move) {
        int from = board.cell(move.from());
        int to = board.cell(move.to());
        return from == Board.OFF || to == Board.OFF
                ? ""
                : "M" + number(x(from)) + " " + number(y(from)) + "L" + number(x(to)) + " " + number(y(to));
    }

    private Figure figure(String caption, String letters, IntPredicate marked, String arrow) {
        return new Figure(
                caption,
                IntStream.range(0, board.size())
                        .filter(cell -> letters.charAt(cell) != Position.EMPTY)
                        .mapToObj(cell -> piece(letters.charAt(cell), spots.get(cell)))
                        .toList(),
                IntStream.range(0, board.size())
                        .filter(marked)
                        .mapToObj(spots::get)
                        .toList(),
                arrow);
    }

    private Piece piece(char letter, Spot at) {
        Pieces known = pieces.orElse(null);
        PieceKind kind = known == null ? null : known.kind(letter).orElse(null);
        if (known == null || kind == null) {
            return new Piece(at.x(), at.y(), String.valueOf(letter), "dark", "", "");
        }
        String colour = known.colour(known.owner(letter)).word();
        boolean ranked = known.strength(kind) > 0;
        String name = StringUtils.capitalize(language.say(kind.title()));
        String glyph = ranked ? StringUtils.left(name, 3) : kind.glyph(known.owner(letter));
        return known.look() == Pieces.Look.DISCS
                ? new Piece(
                        at.x(), at.y(), kind.equals(known.kinds().get(0)) ? "" : glyph, "gold", colour + "-disc", "")
                : new Piece(
                        at.x(),
                        at.y(),
                        glyph,
                        (colour.equals("red") ? colour : "dark") + (glyph.length() > 1 ? " word" : ""),
                        "",
                        ranked ? String.valueOf(known.strength(kind)) : "");
    }

    /** The centre of each cell. */
    public List<Spot> spots() {
        return spots;
    }

    /** How the piece of each letter is drawn. */
    public Map<Character, Piece> looks() {
        return pieces.stream()
                .flatMap(known -> known.kinds().stream())
                .flatMap(kind -> Stream.of(Side.values()).map(kind::letter))
                .collect(Collectors.toMap(letter -> letter, letter -> piece(letter, spots.get(0))));
    }
}
