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
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** The chess games as a good student might write them. It shares no code with the reference. */
public class MyChess implements Game {
    private final Deque<State> history = new ArrayDeque<>();

    private State now() {
        return history.peek();
    }

    @Override
    public void newGame() {
        history.clear();
        history.push(Fen.opening());
    }

    @Override
    public char pieceAt(Square square) {
        return now().pieces.getOrDefault(square, '.');
    }

    @Override
    public Status status() {
        Status lost = now().whiteToMove ? Status.BLACK_WINS : Status.WHITE_WINS;
        if (now().king(now().whiteToMove) == null) {
            return lost;
        }
        if (Variant.CHECK_RULE && !canMove(now())) {
            return inCheck() ? lost : Status.DRAW;
        }
        if (Variant.CHECK_RULE && (now().clock >= 150 || repetitions() >= 5 || tooFewPieces())) {
            return Status.DRAW;
        }
        return now().whiteToMove ? Status.WHITE_TURN : Status.BLACK_TURN;
    }

    private long repetitions() {
        return history.stream()
                .filter(old -> old.whiteToMove == now().whiteToMove
                        && old.pieces.equals(now().pieces)
                        && old.rights.equals(now().rights))
                .count();
    }

    private boolean tooFewPieces() {
        Set<String> kinds = new HashSet<>();
        for (Map.Entry<Square, Character> entry : now().pieces.entrySet()) {
            char kind = Character.toLowerCase(entry.getValue());
            if (kind != 'k') {
                kinds.add(
                        kind == 'b'
                                ? "b" + (entry.getKey().file() + entry.getKey().rank()) % 2
                                : "" + kind);
            }
        }
        String only = kinds.size() == 1 && !Variant.HEX ? kinds.iterator().next() : "";
        return kinds.isEmpty()
                || only.startsWith("b")
                || (only.equals("n") && now().pieces.size() == 3);
    }

    @Override
    public void load(String boardFile) throws InvalidBoardException {
        State loaded = Fen.read(boardFile);
        history.clear();
        history.push(loaded);
    }

    @Override
    public String save() {
        return Fen.write(now());
    }

    @Override
    public void move(Move move) throws IllegalMoveException {
        if (!status().name().endsWith("TURN")) {
            throw new IllegalMoveException(MoveError.GAME_OVER);
        }
        if (!Variant.exists(move.from()) || !Variant.exists(move.to())) {
            throw new IllegalMoveException(MoveError.POSITION_OUT_OF_RANGE);
        }
        if (!now().owned(move.from(), now().whiteToMove)) {
            throw new IllegalMoveException(MoveError.INVALID_FROM_POSITION);
        }
        if (now().owned(move.to(), now().whiteToMove)) {
            throw new IllegalMoveException(MoveError.INVALID_TO_POSITION);
        }
        if (!now().moves(move.from()).contains(move)) {
            throw new IllegalMoveException(MoveError.INVALID_MOVE_PATTERN);
        }
        if (!safe(move)) {
            throw new IllegalMoveException(MoveError.LEAVES_CHECK);
        }
        history.push(now().after(move));
    }

    private boolean safe(Move move) {
        return safe(now(), move);
    }

    private static boolean safe(State state, Move move) {
        State next = state.after(move);
        return !Variant.CHECK_RULE || !next.attacked(next.king(state.whiteToMove), next.whiteToMove);
    }

    @Override
    public List<SkippedMove> play(String moveFile) {
        List<SkippedMove> skipped = new ArrayList<>();
        List<String> lines = moveFile.lines().filter(line -> !line.isBlank()).toList();
        for (int i = 0; i < lines.size(); i++) {
            try {
                move(Move.parse(lines.get(i)));
            } catch (IllegalMoveException e) {
                skipped.add(new SkippedMove(i + 1, e.error()));
            } catch (IllegalArgumentException e) {
                skipped.add(new SkippedMove(i + 1, MoveError.MALFORMED_STEP));
            }
        }
        return skipped;
    }

    @Override
    public Set<Square> targets(Square from) {
        Set<Square> targets = new HashSet<>();
        if (now().owned(from, now().whiteToMove)) {
            now().moves(from).stream().filter(this::safe).forEach(move -> targets.add(move.to()));
        }
        return targets;
    }

    @Override
    public boolean inCheck() {
        return inCheck(now());
    }

    private static boolean inCheck(State state) {
        return state.attacked(state.king(state.whiteToMove), !state.whiteToMove);
    }

    @Override
    public boolean undo() {
        if (history.size() == 1) {
            return false;
        }
        history.pop();
        return true;
    }

    /** Wins within two moves if it can, and otherwise takes the most that it safely can. */
    @Override
    public Move chooseMove() {
        List<Move> moves = tries(now()).stream()
                .filter(this::safe)
                .sorted(Comparator.comparingInt(move -> -"pnbrqk".indexOf(Character.toLowerCase(pieceAt(move.to())))))
                .toList();
        List<Predicate<State>> wishes =
                List.of(MyChess::lost, MyChess::hasNoDefence, next -> !winsAtOnce(next), next -> true);
        for (Predicate<State> wish : wishes) {
            for (Move move : moves) {
                if (wish.test(now().after(move))) {
                    return move;
                }
            }
        }
        return null;
    }

    /** The mover's moves, some of which may leave its king attacked. */
    private static List<Move> tries(State state) {
        List<Move> moves = new ArrayList<>();
        for (Square from : state.pieces.keySet()) {
            if (state.owned(from, state.whiteToMove)) {
                moves.addAll(state.moves(from));
            }
        }
        return moves;
    }

    private static boolean canMove(State state) {
        return tries(state).stream().anyMatch(move -> safe(state, move));
    }

    private static boolean lost(State state) {
        return state.king(state.whiteToMove) == null || (Variant.CHECK_RULE && inCheck(state) && !canMove(state));
    }

    private static boolean hasNoDefence(State state) {
        return inCheck(state)
                && tries(state).stream()
                        .filter(reply -> safe(state, reply))
                        .map(state::after)
                        .allMatch(next -> !lost(next) && winsAtOnce(next));
    }

    private static boolean winsAtOnce(State state) {
        return tries(state).stream().anyMatch(move -> lost(state.after(move)) && safe(state, move));
    }
}
