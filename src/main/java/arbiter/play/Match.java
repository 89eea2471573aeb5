package arbiter.play;

import arbiter.api.IllegalMoveException;
import arbiter.api.InvalidMoveFileException;
import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.Square;
import arbiter.api.Status;
import arbiter.assignment.ReplyText;
import arbiter.game.Colour;
import arbiter.game.Notation;
import arbiter.game.PieceKind;
import arbiter.game.Position;
import arbiter.game.Referee;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.io.Message;
import arbiter.io.Quantities;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One game's moves, which can be taken back and made again, under the reference's rules or a student's. */
public final class Match {
    /** A position and how the game stands in it. */
    public record Moment(Position position, Status status) {}

    /** An ending that the players or a clock brought about. */
    private record Conclusion(Status status, Message why) {}

    private final Rules rules;
    private final Referee referee;
    private final Optional<StudentRules> student;
    private final List<Moment> moments = new ArrayList<>();
    private final List<Move> moves = new ArrayList<>();
    private final Deque<Move> undone = new ArrayDeque<>();
    private final int[] undosUsed = new int[2];
    private Optional<Conclusion> conclusion = Optional.empty();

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
        return conclusion
                .map(Conclusion::status)
                .orElse(moments.get(moves.size()).status());
    }

    /** Ends a game that is not over. */
    public void conclude(Status status, Message why) {
        if (!over()) {
            conclusion = Optional.of(new Conclusion(status, why));
            undone.clear();
        }
    }

    /** How the game ended, where the status does not say it all. */
    public Optional<Message> ending() {
        return conclusion.map(Conclusion::why).or(() -> rules.ending(position()).filter(any -> over()));
    }

    /** Why the rules refuse a move, in the game's own words. */
    public Optional<Message> reason(Move move) {
        return over() ? Optional.empty() : referee.reason(positions(), move);
    }

    /** A move's name, with its squares beside a name that does not show them. */
    public String name(int index, Notation notation) {
        String name = rules.moveName(moments.get(index).position(), moves.get(index), notation);
        return moves.get(index).equals(Move.PASS)
                        || name.contains(moves.get(index).to().toString())
                ? name
                : name + " (" + ReplyText.name(moves.get(index)) + ")";
    }

    /** The move that a text names, in any notation or as a move file does. */
    public Move read(String typed) {
        UnaryOperator<String> plain =
                text -> Quantities.normal(text).toLowerCase(Locale.ROOT).replaceAll("(?<=\\d)[-–×x](?=[a-z])|\\s", "");
        return referee.legalMoves(positions()).stream()
                .filter(move -> Stream.of(Notation.values())
                        .anyMatch(notation -> plain.apply(rules.moveName(position(), move, notation))
                                .equals(plain.apply(typed))))
                .findFirst()
                .or(() -> rules.files().move(typed, position().turn()))
                .orElseGet(() -> Move.parse(plain.apply(typed)
                        .replaceFirst("^[a-z](?=[a-z]\\d)", "")
                        .replace("=", "")));
    }

    /** The move that the student's own machine player picks. It may be asked from another thread. */
    public Supplier<Optional<Move>> studentsChoice() {
        List<Move> made = List.copyOf(moves);
        return () -> student.flatMap(own -> own.choose(made));
    }

    public boolean over() {
        return !Colour.isToMove(status());
    }

    /** Whether the side to move is attacked. */
    public boolean inCheck() {
        return rules.checked(position()).isPresent();
    }

    public Position start() {
        return moments.get(0).position();
    }

    public boolean beganAtOpening() {
        return start().equals(rules.opening());
    }

    public void restart(Position start) {
        Moment expected = new Moment(start, rules.status(start));
        moves.clear();
        undone.clear();
        moments.clear();
        conclusion = Optional.empty();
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
        Optional<MoveError> refusal = Optional.empty();
        Moment expected = moments.get(moves.size());
        try {
            List<Position> history = new ArrayList<>(positions());
            history.add(referee.after(history, move));
            expected = new Moment(history.get(history.size() - 1), rules.status(history));
        } catch (IllegalMoveException refused) {
            refusal = Optional.of(refused.error());
        }
        if (over()) {
            return Optional.of(MoveError.GAME_OVER);
        }
        if (student.isPresent()) {
            StudentRules.Answer answer =
                    student.get().move(moves, positions(), move, new StudentRules.Answer(refusal, expected));
            refusal = answer.refusal();
            expected = answer.after();
        }
        if (refusal.isEmpty()) {
            moves.add(move);
            moments.add(expected);
        }
        return refusal;
    }

    public boolean mayPass() {
        return movesFrom(Move.PASS.from()).contains(Move.PASS);
    }

    /** The legal moves of the piece on a square; several share a target when a pawn promotes. */
    public List<Move> movesFrom(Square from) {
        return over()
                ? List.of()
                : referee.legalMoves(positions()).stream()
                        .filter(move -> move.from().equals(from))
                        .toList();
    }

    /** Where to show hints: on a student's rules, by their {@code targets} or else their {@code move}. */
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
        conclusion = Optional.empty();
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
    public List<Referee.Skipped> play(String moveFile) throws InvalidMoveFileException {
        return referee.play(moveFile, step -> {
            Optional<MoveError> refusal = move(referee.read(step, position().turn()));
            if (refusal.isPresent()) {
                throw new IllegalMoveException(refusal.get());
            }
        });
    }

    /** The squares where the side to move may place a piece. */
    public Set<Square> placements() {
        return referee.legalMoves(positions()).stream()
                .filter(move -> !over() && move.from().equals(move.to()))
                .map(Move::to)
                .collect(Collectors.toSet());
    }

    /** The pieces that can move, if every legal move captures; otherwise none. A game with check has its own word for that. */
    public Set<Square> mustCaptureWith() {
        List<Move> legal = rules.hasCheck() || onStudentRules() ? List.of() : referee.legalMoves(positions());
        boolean compulsory = legal.stream()
                .allMatch(move -> rules.after(position(), move).count(Position.EMPTY)
                        > position().count(Position.EMPTY));
        return legal.stream().filter(any -> compulsory).map(Move::from).collect(Collectors.toSet());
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
            for (PieceKind kind : before.turn() == side
                    ? List.<PieceKind>of()
                    : rules.pieces().kinds()) {
                char piece = kind.letter(side);
                lost.append(
                        before.count(piece) > moments.get(i + 1).position().count(piece) ? String.valueOf(piece) : "");
            }
        }
        return lost.toString();
    }
}
