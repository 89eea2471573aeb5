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
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Draughts as a student might write it, from the handout alone. */
public class MyDraughts implements Game {
    private record Before(Map<Square, Character> pieces, boolean blackToMove, Square jumper) {}

    private final Deque<Before> history = new ArrayDeque<>();
    private Map<Square, Character> pieces;
    private boolean blackToMove;
    private Square jumper;

    @Override
    public void newGame() {
        setUp(
                List.of(".w.w.w.w", "w.w.w.w.", ".w.w.w.w", "........", "........", "b.b.b.b.", ".b.b.b.b", "b.b.b.b."),
                true);
    }

    @Override
    public Status status() {
        if (moves().isEmpty()) {
            return blackToMove ? Status.WHITE_WINS : Status.BLACK_WINS;
        }
        return blackToMove ? Status.BLACK_TURN : Status.WHITE_TURN;
    }

    private boolean own(Square square) {
        return Character.toLowerCase(pieceAt(square)) == (blackToMove ? 'b' : 'w');
    }

    private List<Move> moves() {
        List<Move> steps = new ArrayList<>();
        List<Move> jumps = new ArrayList<>();
        for (Square from : jumper == null ? pieces.keySet() : Set.of(jumper)) {
            for (int way = 0; way < 4 && own(from); way++) {
                int dx = way < 2 ? 1 : -1;
                int dy = way % 2 == 0 ? 1 : -1;
                if (Character.isLowerCase(pieceAt(from)) && (dy > 0) != blackToMove) {
                    continue;
                }
                Square next = new Square((char) (from.file() + dx), from.rank() + dy);
                Square beyond = new Square((char) (next.file() + dx), next.rank() + dy);
                if (pieceAt(next) == '.' && onBoard(next) && jumper == null) {
                    steps.add(new Move(from, next));
                } else if (pieceAt(next) != '.' && !own(next) && onBoard(beyond) && pieceAt(beyond) == '.') {
                    jumps.add(new Move(from, beyond));
                }
            }
        }
        return jumps.isEmpty() ? steps : jumps;
    }

    private void make(Move move) {
        history.push(new Before(new HashMap<>(pieces), blackToMove, jumper));
        char piece = pieces.remove(move.from());
        boolean crowned = Character.isLowerCase(piece) && move.to().rank() == (blackToMove ? 8 : 1);
        boolean jumped = Math.abs(move.to().rank() - move.from().rank()) == 2;
        pieces.put(move.to(), crowned ? Character.toUpperCase(piece) : piece);
        if (jumped) {
            pieces.remove(new Square(
                    (char) ((move.from().file() + move.to().file()) / 2),
                    (move.from().rank() + move.to().rank()) / 2));
        }
        if (jumped && !crowned) {
            jumper = move.to();
            if (!moves().isEmpty()) {
                return;
            }
        }
        jumper = null;
        blackToMove = !blackToMove;
    }

    @Override
    public boolean undo() {
        if (history.isEmpty()) {
            return false;
        }
        Before before = history.pop();
        pieces = before.pieces();
        blackToMove = before.blackToMove();
        jumper = before.jumper();
        return true;
    }

    @Override
    public char pieceAt(Square square) {
        return pieces.getOrDefault(square, '.');
    }

    private static boolean onBoard(Square square) {
        return square.file() >= 'a' && square.file() < 'a' + 8 && square.rank() >= 1 && square.rank() <= 8;
    }

    private void setUp(List<String> ranks, boolean blackToMove) {
        pieces = new HashMap<>();
        for (int i = 0; i < 8 * 8; i++) {
            char letter = ranks.get(i / 8).charAt(i % 8);
            if (letter != '.') {
                pieces.put(new Square((char) ('a' + i % 8), 8 - i / 8), letter);
            }
        }
        this.blackToMove = blackToMove;
        jumper = null;
        history.clear();
    }

    @Override
    public void load(String boardFile) throws InvalidBoardException {
        List<String> lines = boardFile.strip().lines().toList();
        if (lines.size() != 9) {
            throw new InvalidBoardException(BoardError.INVALID_DIMENSION, 0);
        }
        for (int i = 0; i < 8; i++) {
            if (lines.get(i).length() != 8) {
                throw new InvalidBoardException(BoardError.INVALID_DIMENSION, i + 1);
            }
            if (!lines.get(i).matches("(?i)[.bw]+")) {
                throw new InvalidBoardException(BoardError.UNKNOWN_PIECE, i + 1);
            }
        }
        if (!lines.get(8).matches("black|white")) {
            throw new InvalidBoardException(BoardError.INVALID_HEADER, 9);
        }
        setUp(lines, lines.get(8).equals("black"));
    }

    @Override
    public String save() {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < 8 * 8; i++) {
            text.append(pieceAt(new Square((char) ('a' + i % 8), 8 - i / 8))).append(i % 8 == 7 ? "\n" : "");
        }
        return text + (blackToMove ? "black\n" : "white\n");
    }

    @Override
    public void move(Move move) throws IllegalMoveException {
        if (!moves().contains(move)) {
            throw new IllegalMoveException(
                    !onBoard(move.from()) || !onBoard(move.to())
                            ? MoveError.POSITION_OUT_OF_RANGE
                            : !own(move.from())
                                    ? MoveError.INVALID_FROM_POSITION
                                    : own(move.to()) ? MoveError.INVALID_TO_POSITION : MoveError.INVALID_MOVE_PATTERN);
        }
        make(move);
    }

    @Override
    public List<SkippedMove> play(String moveFile) {
        List<SkippedMove> skipped = new ArrayList<>();
        List<String> lines = moveFile.lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            try {
                if (!lines.get(i).matches("([a-z]\\d+){2}")) {
                    throw new IllegalMoveException(MoveError.MALFORMED_STEP);
                }
                move(Move.parse(lines.get(i)));
            } catch (IllegalMoveException e) {
                skipped.add(new SkippedMove(i + 1, e.error()));
            }
        }
        return skipped;
    }

    @Override
    public Set<Square> targets(Square from) {
        Set<Square> targets = new HashSet<>();
        moves().stream().filter(move -> move.from().equals(from)).forEach(move -> targets.add(move.to()));
        return targets;
    }

    @Override
    public Move chooseMove() {
        Move best = null;
        int bestScore = Integer.MIN_VALUE;
        for (Move move : moves()) {
            int score = score(move, 2, bestScore);
            if (score > bestScore) {
                best = move;
                bestScore = score;
            }
        }
        return best;
    }

    /** What a move is worth to its side, with so many more to come. Once it is no better than the floor, that is all that counts. */
    private int score(Move move, int depth, int floor) {
        boolean mover = blackToMove;
        int before = pieces.size();
        make(move);
        int gain = (before - pieces.size()) * (depth + 1);
        List<Move> next = moves();
        boolean again = blackToMove == mover;
        int rest = next.isEmpty() ? 100 * (depth + 1) : depth == 0 ? 0 : again ? -1000 : 1000;
        for (int i = 0; depth > 0 && i < next.size() && (again || gain + rest > floor); i++) {
            int later = score(next.get(i), again ? depth : depth - 1, -1000);
            rest = again ? Math.max(rest, later) : Math.min(rest, -later);
        }
        undo();
        return gain + rest;
    }
}
