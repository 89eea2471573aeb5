package arbiter.game;

import static java.util.stream.Collectors.joining;

import arbiter.api.InvalidBoardException;
import arbiter.api.InvalidMoveFileException;
import arbiter.api.Move;
import arbiter.io.Message;
import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;

/** A game's board file and move file. */
@API(status = API.Status.STABLE)
public interface FileFormat {
    /** The step lines of a move file, without comments, each with its line number. */
    record Line(int number, String text) {}

    String boardExtension();

    String movesExtension();

    Position read(String boardFile) throws InvalidBoardException;

    String write(Position position);

    /** The letters of a board that a case expects, which may leave out the header. */
    String letters(String board) throws InvalidBoardException;

    /** What a saved board lacks although the forgiving {@link #read} accepts it. */
    default Optional<Message> flaw(String boardFile) {
        return Optional.empty();
    }

    default List<Line> steps(String moveFile) throws InvalidMoveFileException {
        return CommentedText.parse(moveFile).body();
    }

    /** The move that a step names when this side is to move; empty when the step is malformed. */
    Optional<Move> move(String step, Side mover);

    String step(Move move, Side mover);

    default String moveFile(List<String> steps) {
        return steps.stream().map(step -> step + "\n").collect(joining());
    }

    /** The position on one line, for the clipboard. */
    String toFen(Position position);

    Position fromFen(String fen) throws InvalidBoardException;

    /** Why a board is refused, in the game's own words, where the error's name does not say it all. */
    default Optional<Message> reason(String boardFile) {
        return Optional.empty();
    }
}
