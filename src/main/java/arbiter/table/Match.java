package arbiter.table;

import arbiter.api.InvalidMoveFileException;
import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.Square;
import arbiter.api.Status;
import arbiter.rules.FileFormat;
import arbiter.rules.PieceKind;
import arbiter.rules.Position;
import arbiter.rules.Referee;
import arbiter.rules.Rules;
import arbiter.rules.Side;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One game's moves, which can be taken back and made again, under the reference's rules or a student's. */
public final class Match {
    /** A position and how the game stands in it. */
    public record Moment(Position position, Status status) {}

    /** A step of a move file that was not played. */
    public record Skipped(int step, FileFormat.Line line, MoveError error) {}

    private final Rules rules;
    private final Referee referee;
    private final Optional<StudentRules> student;
    private final List<Moment> moments = new ArrayList<>();
    private final List<Move> moves = new ArrayList<>();
    private final Deque<Move> undone = new ArrayDeque<>();
    private final int[] undosUsed = new int[2];

    public Match(Rules rules, Optional<StudentRules> student) {
        this.rules = rules;
        this.student = student;
        referee = new Referee(rules);
        restart(rules.opening());
    }

    public Rules rules() {
        return rules;
    }

    public boolean onStudentRules() {
        return student.isPresent();
    }

    /** One more than the moves: the first is where the game began. */
    public List<Moment> moments() {
        return Collections.unmodifiableList(moments);
    }

    public List<Move> moves() {
        return Collections.unmodifiableList(moves);
    }

    public List<Position> positions() {
        return moments.stream().map(Moment::position).toList();
    }

    public Position position() {
        return moments.get(moves.size()).position();
    }

    public Status status() {
        return moments.get(moves.size()).status();
    }

    public boolean over() {
        return !status().name().endsWith("_TURN");
    }

    /** Whether the side to move is attacked. */
    public boolean inCheck() {
        return rules.attacked(position(), position().turn());
    }

    public Position start() {
        return moments.get(0).position();
    }

    public boolean beganAtOpening() {
        return start().equals(rules.opening());
    }

    public void restart(Position start) {
        Moment expected = new Moment(start, referee.status(List.of(start)));
        moves.clear();
        undone.clear();
        moments.clear();
        moments.add(student.map(own -> own.start(expected)).orElse(expected));
        Arrays.fill(undosUsed, 0);
    }

    /** Makes a move, or tells why not. */
    public Optional<MoveError> move(Move move) {
        Optional<MoveError> refusal = make(move);
        if (refusal.isEmpty()) {
            undone.clear();
        }
        return refusal;
    }

    private Optional<MoveError> make(Move move) {
        Optional<MoveError> refusal = over() ? Optional.of(MoveError.GAME_OVER) : referee.refusal(position(), move);
        Moment expected = moments.get(moves.size());
        if (refusal.isEmpty()) {
            List<Position> history = new ArrayList<>(positions());
            history.add(rules.after(position(), referee.ply(move)));
            expected = new Moment(history.get(history.size() - 1), referee.status(history));
        }
        if (student.isPresent() && !over()) {
            StudentRules.Answer answer = student.get().move(moves, move, refusal, expected);
            refusal = answer.refusal();
            expected = answer.after();
        }
        if (refusal.isEmpty()) {
            moves.add(move);
            moments.add(expected);
        }
        return refusal;
    }

    /** The legal moves of the piece on a square; several share a target when a pawn promotes. */
    public List<Move> movesFrom(Square from) {
        return over()
                ? List.of()
                : referee.legalMoves(position()).stream()
                        .filter(move -> move.from().equals(from))
                        .toList();
    }

    /** Where to show hints: by the student's {@code targets} if there is one. */
    public Set<Square> targets(Square from) {
        return student.flatMap(own -> own.targets(moves, from))
                .orElseGet(() -> movesFrom(from).stream().map(Move::to).collect(Collectors.toSet()));
    }

    public int undosLeft(Side side, int limit) {
        return Math.max(0, limit - undosUsed[side.ordinal()]);
    }

    /** Takes back the side's last move and any reply to it, if it has one and an undo left. */
    public boolean undo(Side side, int limit) {
        int last = moves.size() - 1;
        while (last >= 0 && moments.get(last).position().turn() != side) {
            last--;
        }
        if (last < 0 || undosLeft(side, limit) == 0) {
            return false;
        }
        undosUsed[side.ordinal()]++;
        while (moves.size() > last) {
            moments.remove(moves.size());
            undone.push(moves.remove(moves.size() - 1));
        }
        return true;
    }

    /** The side that made the last move. */
    public Side lastMover() {
        return moments.get(Math.max(0, moves.size() - 1)).position().turn();
    }

    public boolean canRedo() {
        return !undone.isEmpty();
    }

    public boolean redo() {
        return canRedo() && make(undone.pop()).isEmpty();
    }

    /** Plays a move file from the current position. */
    public List<Skipped> play(String moveFile) throws InvalidMoveFileException {
        List<FileFormat.Line> lines = rules.files().steps(moveFile);
        List<Skipped> skipped = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            Optional<Move> move =
                    rules.files().move(lines.get(i).text(), position().turn());
            Optional<MoveError> refusal = move.isPresent() ? move(move.get()) : Optional.of(MoveError.MALFORMED_STEP);
            if (refusal.isPresent()) {
                skipped.add(new Skipped(i + 1, lines.get(i), refusal.get()));
            }
        }
        return skipped;
    }

    /** The moves so far, to be played on the board that the game began from. */
    public String moveFile() {
        return rules.files()
                .moveFile(IntStream.range(0, moves.size())
                        .mapToObj(i -> rules.files()
                                .step(moves.get(i), moments.get(i).position().turn()))
                        .toList());
    }

    /** The pieces that a side has lost by the time of a move. A promoted pawn is not lost. */
    public String lost(Side side, int afterMoves) {
        StringBuilder lost = new StringBuilder();
        for (int i = 0; i < afterMoves; i++) {
            Position before = moments.get(i).position();
            for (PieceKind kind :
                    before.turn() == side ? List.<PieceKind>of() : rules.army().kinds()) {
                char piece = rules.army().letter(kind.letter(), side);
                lost.append(
                        before.count(piece) > moments.get(i + 1).position().count(piece) ? String.valueOf(piece) : "");
            }
        }
        return lost.toString();
    }
}
