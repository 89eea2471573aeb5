package arbiter.games.xiangqi;

import arbiter.api.BoardError;
import arbiter.api.InvalidBoardException;
import arbiter.game.CommentedText;
import arbiter.game.FileFormat;
import arbiter.game.Position;
import arbiter.game.Side;
import arbiter.io.Message;
import java.util.List;
import java.util.Optional;

/** Reads the course's board file. */
final class CourseBoard {
    static final String RIVER = "---------";
    private static final int WIDTH = 9;
    private static final int HALF = 5;
    private static final String PIECES = "GAEHCNSgaehcns";

    private static final int[] AT_MOST = counts(Xiangqi.OPENING);

    private CourseBoard() {}

    /** How many of each of {@link #PIECES} there are. */
    private static int[] counts(Position position) {
        int[] counts = new int[PIECES.length()];
        for (int cell = 0; cell < Xiangqi.BOARD.size(); cell++) {
            if (!position.isEmpty(cell)) {
                counts[PIECES.indexOf(position.at(cell))]++;
            }
        }
        return counts;
    }

    static Position read(CommentedText text) throws InvalidBoardException {
        Side turn = turn(text);
        return counted(Position.of(Xiangqi.BOARD, letters(text), turn));
    }

    private static Side turn(CommentedText text) throws InvalidBoardException {
        FileFormat.Line lastMover = text.header().getOrDefault("LAST_MOVER", new FileFormat.Line(0, ""));
        if (lastMover.text().startsWith("RED")) {
            return Side.SECOND;
        }
        if (lastMover.text().startsWith("BLACK")) {
            return Side.FIRST;
        }
        throw new InvalidBoardException(BoardError.INVALID_HEADER, lastMover.number());
    }

    static String letters(CommentedText text) throws InvalidBoardException {
        StringBuilder letters = new StringBuilder();
        for (FileFormat.Line row : rows(text)) {
            for (char letter : row.text().toCharArray()) {
                if (letter != Position.EMPTY && PIECES.indexOf(letter) < 0) {
                    throw new InvalidBoardException(
                            letter == ' ' ? BoardError.SPACE_MISSING : BoardError.UNKNOWN_PIECE, row.number());
                }
            }
            letters.append(row.text());
        }
        return letters.toString();
    }

    private static List<FileFormat.Line> rows(CommentedText text) throws InvalidBoardException {
        List<FileFormat.Line> body = text.body();
        List<FileFormat.Line> rows =
                body.stream().filter(line -> !isRiver(line)).toList();
        if (rows.size() == body.size() && rows.size() > HALF) {
            throw new InvalidBoardException(
                    BoardError.RIVER_MISSING, body.get(HALF - 1).number() + 1);
        }
        if (rows.size() == 2 * HALF - 1 && text.blanks().size() == 1) {
            throw new InvalidBoardException(
                    BoardError.SPACE_MISSING, text.blanks().get(0));
        }
        if (rows.size() != 2 * HALF || body.size() != rows.size() + 1) {
            throw new InvalidBoardException(BoardError.INVALID_DIMENSION, 0);
        }
        boolean someRowFits = rows.stream().anyMatch(row -> row.text().length() == WIDTH);
        for (FileFormat.Line line : body) {
            if (line.text().length() != WIDTH) {
                boolean lostAPoint =
                        someRowFits && !isRiver(line) && line.text().length() < WIDTH;
                throw new InvalidBoardException(
                        lostAPoint ? BoardError.SPACE_MISSING : BoardError.INVALID_DIMENSION, line.number());
            }
        }
        if (!isRiver(body.get(HALF))) {
            throw new InvalidBoardException(
                    BoardError.RIVER_MISSING, body.get(HALF).number());
        }
        return rows;
    }

    private static boolean isRiver(FileFormat.Line line) {
        return line.text().replace("-", "").isEmpty();
    }

    /** Refuses a position with more of some piece than the opening has, or without both generals. */
    static Position counted(Position position) throws InvalidBoardException {
        if (miscount(position).isPresent()) {
            throw new InvalidBoardException(BoardError.INVALID_CHESS_AMOUNT, 0);
        }
        return position;
    }

    static Optional<Message> miscount(Position position) {
        int[] counts = counts(position);
        for (int i = 0; i < counts.length; i++) {
            char piece = PIECES.charAt(i);
            int count = counts[i];
            if (count > AT_MOST[i] || (count == 0 && Character.toLowerCase(piece) == 'g')) {
                return Optional.of(Message.of(
                        count == 0 ? "reason.none" : "reason.tooMany",
                        Xiangqi.PIECES.colour(Xiangqi.PIECES.owner(piece)).title(),
                        Xiangqi.PIECES.kind(piece).orElseThrow().title(),
                        count,
                        AT_MOST[i]));
            }
        }
        return Optional.empty();
    }
}
