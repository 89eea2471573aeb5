import arbiter.api.BoardError;
import arbiter.api.Game;
import arbiter.api.IllegalMoveException;
import arbiter.api.InvalidBoardException;
import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.SkippedMove;
import arbiter.api.Square;
import arbiter.api.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Pawns on a board of three by three. A board file is the three ranks from the top and the side to move. */
public class Hexapawn implements Game {
    private char[] cells;
    private boolean white;

    @Override
    public void newGame() {
        cells = "ppp...PPP".toCharArray();
        white = true;
    }

    @Override
    public char pieceAt(Square square) {
        return cells[index(square)];
    }

    private static int index(Square square) {
        return 3 * (3 - square.rank()) + square.file() - 'a';
    }

    @Override
    public Status status() {
        boolean overrun = new String(cells).matches(".{0,2}P.*|.*p.{0,2}");
        boolean stuck = IntStream.range(0, 81).noneMatch(pair -> legal(pair / 9, pair % 9));
        if (overrun || stuck) {
            return white ? Status.BLACK_WINS : Status.WHITE_WINS;
        }
        return white ? Status.WHITE_TURN : Status.BLACK_TURN;
    }

    private boolean legal(int from, int to) {
        int sideways = Math.abs(to % 3 - from % 3);
        return cells[from] == (white ? 'P' : 'p')
                && to / 3 - from / 3 == (white ? -1 : 1)
                && (sideways == 0 ? cells[to] == '.' : sideways == 1 && cells[to] == (white ? 'p' : 'P'));
    }

    @Override
    public void load(String boardFile) throws InvalidBoardException {
        String text = boardFile.replaceAll("\\s", "");
        if (!text.matches("[Pp.]{9}[wb]")) {
            throw new InvalidBoardException(BoardError.INVALID_DIMENSION, 1);
        }
        cells = text.substring(0, 9).toCharArray();
        white = text.endsWith("w");
    }

    @Override
    public String save() {
        return new String(cells).replaceAll("...", "$0 ") + (white ? "w" : "b");
    }

    @Override
    public void move(Move move) throws IllegalMoveException {
        if (!status().name().endsWith("TURN")) {
            throw new IllegalMoveException(MoveError.GAME_OVER);
        }
        if (!move.toString().matches("([a-c][1-3]){2}") || !legal(index(move.from()), index(move.to()))) {
            throw new IllegalMoveException(MoveError.INVALID_MOVE_PATTERN);
        }
        cells[index(move.to())] = pieceAt(move.from());
        cells[index(move.from())] = '.';
        white = !white;
    }

    @Override
    public List<SkippedMove> play(String moveFile) {
        List<SkippedMove> skipped = new ArrayList<>();
        List<String> steps = moveFile.lines().toList();
        for (int i = 0; i < steps.size(); i++) {
            try {
                move(Move.parse(steps.get(i)));
            } catch (IllegalMoveException e) {
                skipped.add(new SkippedMove(i + 1, e.error()));
            }
        }
        return skipped;
    }
}
