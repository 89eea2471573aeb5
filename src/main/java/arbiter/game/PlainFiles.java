package arbiter.game;

import static java.util.stream.Collectors.joining;

import arbiter.api.BoardError;
import arbiter.api.InvalidBoardException;
import arbiter.api.Move;
import arbiter.api.Square;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.sound.sampled.Line;

/** The files of a game that defines none: a line for each rank and then the side to move, and one move a line. */
record PlainFiles(Board board, Pieces pieces, boolean hasPass) implements FileFormat {
    private static final Pattern STEP = Pattern.compile("[a-z]\\d{1,2}([a-z]\\d{1,2}[a-z]?)?");

    @Override
    public String boardExtension() {
        return "board";
    }

    @Override
    public String movesExtension() {
        return "moves";
    }

    @Override
    public Position read(String boardFile) throws InvalidBoardException {
        List<Line> lines = CommentedText.parse(boardFile).body();
        String letters = letters(boardFile);
        Line last = lines.get(lines.size() - 1);
        return Position.of(
                board,
                letters,
                side(last)
                        .orElseThrow(() -> new InvalidBoardException(
                                BoardError.INVALID_HEADER, lines.size() > widths().size() ? last.number() : 0)));
    }

    private Optional<Side> side(Line line) {
        return Stream.of(Side.values())
                .filter(side -> pieces.colour(side).word().equalsIgnoreCase(line.text()))
                .findFirst();
    }

    private List<Long> widths() {
        return List.copyOf(board.squares().stream()
                .collect(Collectors.groupingBy(Square::rank, LinkedHashMap::new, Collectors.counting()))
                .values());
    }

    @Override
    public String letters(String text) throws InvalidBoardException {
        List<Line> lines = CommentedText.parse(text).body();
        List<Long> widths = widths();
        // A last line of the board's own letters is a rank too many, and any other is meant as the side.
        boolean hasSide = !lines.isEmpty()
                && (side(lines.get(lines.size() - 1)).isPresent()
                        || (lines.size() > widths.size() && !isRank(lines.get(lines.size() - 1))));
        if (lines.size() - (hasSide ? 1 : 0) != widths.size()) {
            throw new InvalidBoardException(BoardError.INVALID_DIMENSION, 0);
        }
        StringBuilder letters = new StringBuilder();
        for (int i = 0; i < widths.size(); i++) {
            Line rank = lines.get(i);
            if (rank.text().length() != widths.get(i)) {
                throw new InvalidBoardException(BoardError.INVALID_DIMENSION, rank.number());
            }
            if (!isRank(rank)) {
                throw new InvalidBoardException(BoardError.UNKNOWN_PIECE, rank.number());
            }
            letters.append(rank.text());
        }
        return letters.toString();
    }

    private boolean isRank(Line line) {
        return line.text()
                .chars()
                .allMatch(letter ->
                        letter == Position.EMPTY || pieces.kind((char) letter).isPresent());
    }

    @Override
    public String write(Position position) {
        return IntStream.range(0, board.size())
                        .mapToObj(cell -> (cell > 0 && board.startsRank(cell) ? "\n" : "") + position.at(cell))
                        .collect(joining())
                + "\n" + pieces.colour(position.turn()).word() + "\n";
    }

    @Override
    public Optional<Move> move(String step, Side mover) {
        return Optional.of(step.toLowerCase(Locale.ROOT).replaceAll("[\\s-]", ""))
                .filter(text -> STEP.matcher(text).matches() || (hasPass && text.equals(Move.PASS.toString())))
                .map(Move::parse);
    }

    @Override
    public String step(Move move, Side mover) {
        return move.equals(Move.place(move.to())) ? move.to().toString() : move.toString();
    }

    @Override
    public String toFen(Position position) {
        return write(position).strip().replace('\n', '/');
    }

    @Override
    public Position fromFen(String fen) throws InvalidBoardException {
        return read(fen.replace('/', '\n'));
    }
}
