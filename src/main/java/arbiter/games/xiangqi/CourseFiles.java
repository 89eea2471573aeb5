package arbiter.games.xiangqi;

import static java.util.stream.Collectors.joining;

import arbiter.api.InvalidBoardException;
import arbiter.api.InvalidMoveFileException;
import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.game.CommentedText;
import arbiter.game.FileFormat;
import arbiter.game.Position;
import arbiter.game.Side;
import arbiter.io.Message;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.sound.sampled.Line;

/** The Xiangqi course's {@code .chessboard} and {@code .chessmoveseq} files. */
final class CourseFiles implements FileFormat {
    private static final Pattern STEP =
            Pattern.compile("(-?\\d{1,4})[\\s,;]+(-?\\d{1,4})[\\s,;]+(-?\\d{1,4})[\\s,;]+(-?\\d{1,4})");

    @Override
    public String boardExtension() {
        return "chessboard";
    }

    @Override
    public String movesExtension() {
        return "chessmoveseq";
    }

    @Override
    public Position read(String boardFile) throws InvalidBoardException {
        return CourseBoard.read(CommentedText.parse(boardFile));
    }

    @Override
    public String write(Position position) {
        StringBuilder text = new StringBuilder("@LAST_MOVER=");
        text.append(position.turn() == Side.FIRST ? "BLACK" : "RED").append("\n@@\n\n");
        String letters = position.letters();
        for (int row = 0; row < 10; row++) {
            text.append(letters, row * 9, row * 9 + 9).append('\n');
            if (row == 4) {
                text.append(CourseBoard.RIVER).append('\n');
            }
        }
        return text.toString();
    }

    @Override
    public String letters(String board) throws InvalidBoardException {
        return CourseBoard.letters(CommentedText.parse(board));
    }

    @Override
    public Optional<Message> flaw(String boardFile) {
        return CommentedText.parse(boardFile).closed() ? Optional.empty() : Optional.of(Message.of("flaw.headerOpen"));
    }

    /** A wrong or missing {@code TOTAL_STEP} is forgiven: the steps themselves say how many there are. */
    @Override
    public List<Line> steps(String moveFile) throws InvalidMoveFileException {
        CommentedText text = CommentedText.parse(moveFile);
        if (!text.header().containsKey("TOTAL_STEP")
                && text.body().stream()
                        .noneMatch(line -> STEP.matcher(line.text()).matches())) {
            throw new InvalidMoveFileException("There is no @TOTAL_STEP line and no step of four numbers.");
        }
        return text.body();
    }

    @Override
    public Optional<Move> move(String step, Side mover) {
        Matcher numbers = STEP.matcher(step);
        return numbers.matches()
                ? Optional.of(new Move(point(numbers, 1, mover), point(numbers, 3, mover)))
                : Optional.empty();
    }

    /** X counts from the mover's right hand and Y from the mover's back row. */
    private static Square point(Matcher numbers, int group, Side mover) {
        int x = Integer.parseInt(numbers.group(group));
        int y = Integer.parseInt(numbers.group(group + 1));
        return mover == Side.FIRST ? new Square((char) ('j' - x), y) : new Square((char) ('a' + x - 1), 11 - y);
    }

    @Override
    public String step(Move move, Side mover) {
        return numbers(move.from(), mover) + " " + numbers(move.to(), mover);
    }

    private static String numbers(Square point, Side mover) {
        return mover == Side.FIRST
                ? ('j' - point.file()) + " " + point.rank()
                : (point.file() - 'a' + 1) + " " + (11 - point.rank());
    }

    @Override
    public String moveFile(List<String> steps) {
        return "@TOTAL_STEP=" + steps.size() + "\n@@\n\n"
                + steps.stream().map(step -> step + "\n").collect(joining());
    }

    @Override
    public String toFen(Position position) {
        return XiangqiFen.write(position);
    }

    @Override
    public Position fromFen(String fen) throws InvalidBoardException {
        return XiangqiFen.read(fen);
    }

    @Override
    public Optional<Message> reason(String boardFile) {
        try {
            return CourseBoard.miscount(Position.of(Xiangqi.BOARD, letters(boardFile), Side.FIRST));
        } catch (InvalidBoardException misshapen) {
            return Optional.empty();
        }
    }
}
