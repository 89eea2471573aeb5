import arbiter.api.BoardError;
import arbiter.api.Game;
import arbiter.api.IllegalMoveException;
import arbiter.api.InvalidBoardException;
import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.SkippedMove;
import arbiter.api.Square;
import arbiter.api.Status;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Othello as a student might write it, from the handout alone. */
public class MyOthello implements Game {
    private record Before(Map<Square, Character> discs, char mover) {}

    private final Deque<Before> history = new ArrayDeque<>();
    private Map<Square, Character> discs = new HashMap<>();
    private char mover;

    @Override
    public void newGame() {
        discs = new HashMap<>(Map.of(
                new Square('d', 5), 'b', new Square('e', 4), 'b', new Square('d', 4), 'w', new Square('e', 5), 'w'));
        mover = 'b';
        history.clear();
    }

    @Override
    public char pieceAt(Square square) {
        return discs.getOrDefault(square, '.');
    }

    @Override
    public Status status() {
        if (canPlace('b') || canPlace('w')) {
            return mover == 'b' ? Status.BLACK_TURN : Status.WHITE_TURN;
        }
        int lead = 0;
        for (char disc : discs.values()) {
            lead += disc == 'b' ? 1 : -1;
        }
        return lead > 0 ? Status.BLACK_WINS : lead < 0 ? Status.WHITE_WINS : Status.DRAW;
    }

    @Override
    public void load(String boardFile) throws InvalidBoardException {
        List<String> lines = new ArrayList<>(boardFile.strip().lines().toList());
        String side = !lines.isEmpty() && lines.get(lines.size() - 1).matches("[.bw]+")
                ? ""
                : lines.isEmpty() ? "" : lines.remove(lines.size() - 1);
        if (lines.size() != 8) {
            throw new InvalidBoardException(BoardError.INVALID_DIMENSION, 0);
        }
        Map<Square, Character> read = new HashMap<>();
        for (int row = 0; row < 8; row++) {
            String line = lines.get(row);
            if (line.length() != 8) {
                throw new InvalidBoardException(BoardError.INVALID_DIMENSION, row + 1);
            }
            if (!line.matches("[.bw]+")) {
                throw new InvalidBoardException(BoardError.UNKNOWN_PIECE, row + 1);
            }
            for (int column = 0; column < 8; column++) {
                if (line.charAt(column) != '.') {
                    read.put(new Square((char) ('a' + column), 8 - row), line.charAt(column));
                }
            }
        }
        if (!side.equals("black") && !side.equals("white")) {
            throw new InvalidBoardException(BoardError.INVALID_HEADER, 0);
        }
        discs = read;
        mover = side.charAt(0);
        history.clear();
    }

    @Override
    public String save() {
        StringBuilder text = new StringBuilder();
        for (int rank = 8; rank >= 1; rank--) {
            for (char file = 'a'; file <= 'h'; file++) {
                text.append(pieceAt(new Square(file, rank)));
            }
            text.append('\n');
        }
        return text + (mover == 'b' ? "black\n" : "white\n");
    }

    @Override
    public void move(Move move) throws IllegalMoveException {
        Square square = move.to();
        if (!canPlace('b') && !canPlace('w')) {
            throw new IllegalMoveException(MoveError.GAME_OVER);
        }
        if (!squares().contains(square)) {
            throw new IllegalMoveException(MoveError.POSITION_OUT_OF_RANGE);
        }
        if (discs.containsKey(square)) {
            throw new IllegalMoveException(MoveError.INVALID_TO_POSITION);
        }
        List<Square> turned = turnedBy(square, mover);
        if (turned.isEmpty()) {
            throw new IllegalMoveException(MoveError.INVALID_MOVE_PATTERN);
        }
        history.push(new Before(new HashMap<>(discs), mover));
        discs.put(square, mover);
        turned.forEach(each -> discs.put(each, mover));
        mover = other(mover);
        if (!canPlace(mover) && canPlace(other(mover))) {
            mover = other(mover);
        }
    }

    @Override
    public List<SkippedMove> play(String moveFile) {
        List<SkippedMove> skipped = new ArrayList<>();
        int step = 0;
        for (String line : moveFile.lines().toList()) {
            step++;
            try {
                if (!line.matches("[a-z]\\d\\d?")) {
                    throw new IllegalMoveException(MoveError.MALFORMED_STEP);
                }
                move(Move.parse(line));
            } catch (IllegalMoveException e) {
                skipped.add(new SkippedMove(step, e.error()));
            }
        }
        return skipped;
    }

    @Override
    public Set<Square> targets(Square from) {
        return squares().contains(from) && !turnedBy(from, mover).isEmpty() ? Set.of(from) : Set.of();
    }

    @Override
    public boolean undo() {
        if (history.isEmpty()) {
            return false;
        }
        Before before = history.pop();
        discs = before.discs();
        mover = before.mover();
        return true;
    }

    @Override
    public Move chooseMove() {
        Square best = new Square('a', 1);
        for (Square square : squares()) {
            if (turnedBy(square, mover).size() > turnedBy(best, mover).size()) {
                best = square;
            }
        }
        return Move.place(best);
    }

    private static char other(char colour) {
        return colour == 'b' ? 'w' : 'b';
    }

    private static List<Square> squares() {
        List<Square> all = new ArrayList<>();
        for (int i = 0; i < 64; i++) {
            all.add(new Square((char) ('a' + i % 8), 1 + i / 8));
        }
        return all;
    }

    private boolean canPlace(char colour) {
        return squares().stream().anyMatch(square -> !turnedBy(square, colour).isEmpty());
    }

    private List<Square> turnedBy(Square square, char colour) {
        List<Square> turned = new ArrayList<>();
        for (int i = 0; i < 9 && !discs.containsKey(square); i++) {
            int dx = i % 3 - 1;
            int dy = i / 3 - 1;
            if (dx != 0 || dy != 0) {
                List<Square> line = new ArrayList<>();
                Square next = new Square((char) (square.file() + dx), square.rank() + dy);
                while (pieceAt(next) == other(colour)) {
                    line.add(next);
                    next = new Square((char) (next.file() + dx), next.rank() + dy);
                }
                if (pieceAt(next) == colour) {
                    turned.addAll(line);
                }
            }
        }
        return turned;
    }
}
