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

/** Jungle as a student might write it, from the handout alone. */
public class MyJungle implements Game {
    private record Played(Move move, char taken) {}

    private static final String RANKS = "rcdwptle";
    private static final Square RED_DEN = new Square('d', 1);
    private static final Square BLACK_DEN = new Square('d', 9);

    private final Deque<Played> history = new ArrayDeque<>();
    private Map<Square, Character> animals;
    private boolean redToMove;

    @Override
    public void newGame() {
        setUp(
                List.of(
                        "L.....T", ".D...C.", "R.P.W.E", ".......", ".......", ".......", "e.w.p.r", ".c...d.",
                        "t.....l"),
                true);
    }

    @Override
    public Status status() {
        if (moves().isEmpty()) {
            return redToMove ? Status.BLACK_WINS : Status.RED_WINS;
        }
        return redToMove ? Status.RED_TURN : Status.BLACK_TURN;
    }

    private boolean own(Square square) {
        return pieceAt(square) != '.' && Character.isLowerCase(pieceAt(square)) == redToMove;
    }

    private static boolean river(Square square) {
        return square.rank() >= 4 && square.rank() <= 6 && "bcef".indexOf(square.file()) >= 0;
    }

    private Square ownDen() {
        return redToMove ? RED_DEN : BLACK_DEN;
    }

    private List<Move> moves() {
        List<Move> moves = new ArrayList<>();
        for (Square from : animals.containsKey(ownDen()) ? Set.<Square>of() : animals.keySet()) {
            char animal = Character.toLowerCase(pieceAt(from));
            for (int way = 0; way < 4 && own(from); way++) {
                int dx = way == 0 ? 1 : way == 1 ? -1 : 0;
                int dy = way == 2 ? 1 : way == 3 ? -1 : 0;
                boolean leaps = animal == 'l' || animal == 't';
                Square to = new Square((char) (from.file() + dx), from.rank() + dy);
                while (leaps && river(to) && !animals.containsKey(to)) {
                    to = new Square((char) (to.file() + dx), to.rank() + dy);
                }
                if (onBoard(to)
                        && !to.equals(ownDen())
                        && (animal == 'r' || !river(to))
                        && (pieceAt(to) == '.' || takes(from, to))) {
                    moves.add(new Move(from, to));
                }
            }
        }
        return moves;
    }

    private boolean takes(Square from, Square to) {
        char hunter = Character.toLowerCase(pieceAt(from));
        char prey = Character.toLowerCase(pieceAt(to));
        if (own(to) || river(from) != river(to)) {
            return false;
        }
        if (Math.abs(to.file() - 'd') + Math.abs(to.rank() - ownDen().rank()) == 1) {
            return true;
        }
        if (Math.abs(RANKS.indexOf(hunter) - RANKS.indexOf(prey)) == 7) {
            return hunter == 'r';
        }
        return RANKS.indexOf(hunter) >= RANKS.indexOf(prey);
    }

    private void make(Move move) {
        history.push(new Played(move, pieceAt(move.to())));
        animals.put(move.to(), animals.remove(move.from()));
        redToMove = !redToMove;
    }

    @Override
    public boolean undo() {
        if (history.isEmpty()) {
            return false;
        }
        Played last = history.pop();
        animals.put(last.move().from(), animals.remove(last.move().to()));
        if (last.taken() != '.') {
            animals.put(last.move().to(), last.taken());
        }
        redToMove = !redToMove;
        return true;
    }

    @Override
    public char pieceAt(Square square) {
        return animals.getOrDefault(square, '.');
    }

    private static boolean onBoard(Square square) {
        return square.file() >= 'a' && square.file() < 'a' + 7 && square.rank() >= 1 && square.rank() <= 9;
    }

    private void setUp(List<String> ranks, boolean redToMove) {
        animals = new HashMap<>();
        for (int i = 0; i < 7 * 9; i++) {
            char letter = ranks.get(i / 7).charAt(i % 7);
            if (letter != '.') {
                animals.put(new Square((char) ('a' + i % 7), 9 - i / 7), letter);
            }
        }
        this.redToMove = redToMove;
        history.clear();
    }

    @Override
    public void load(String boardFile) throws InvalidBoardException {
        List<String> lines = boardFile.strip().lines().toList();
        if (lines.size() != 10) {
            throw new InvalidBoardException(BoardError.INVALID_DIMENSION, 0);
        }
        for (int i = 0; i < 9; i++) {
            if (lines.get(i).length() != 7) {
                throw new InvalidBoardException(BoardError.INVALID_DIMENSION, i + 1);
            }
            if (!lines.get(i).matches("(?i)[.rcdwptle]+")) {
                throw new InvalidBoardException(BoardError.UNKNOWN_PIECE, i + 1);
            }
        }
        if (!lines.get(9).matches("red|black")) {
            throw new InvalidBoardException(BoardError.INVALID_HEADER, 10);
        }
        setUp(lines, lines.get(9).equals("red"));
    }

    @Override
    public String save() {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < 7 * 9; i++) {
            text.append(pieceAt(new Square((char) ('a' + i % 7), 9 - i / 7))).append(i % 7 == 6 ? "\n" : "");
        }
        return text + (redToMove ? "red\n" : "black\n");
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
        int before = animals.size();
        make(move);
        int gain = (before - animals.size()) * (depth + 1);
        List<Move> next = moves();
        int rest = next.isEmpty() ? 100 * (depth + 1) : depth == 0 ? 0 : 1000;
        for (int i = 0; depth > 0 && i < next.size() && gain + rest > floor; i++) {
            int later = score(next.get(i), depth - 1, -1000);
            rest = Math.min(rest, -later);
        }
        undo();
        return gain + rest;
    }
}
