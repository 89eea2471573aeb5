package arbiter.play.swing;

import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.Status;
import arbiter.game.Level;
import arbiter.game.Position;
import arbiter.game.Side;
import arbiter.play.Match;
import arbiter.play.MatchFiles;
import arbiter.play.MatchFiles.Notice;
import arbiter.play.StudentRules;
import arbiter.play.Words;
import arbiter.play.network.Peer;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** A match with its players: who may move, the machine's and the network's turns, and which move is on view. */
final class GameController {
    /** Who plays. The names are those of profiles, or empty. */
    record Seats(Side own, String ownName, String otherName, Optional<Level> machine) {}

    private final App app;
    private final Match match;
    private final Optional<StudentRules> student;
    private final Seats seats;
    private Optional<Peer> peer = Optional.empty();
    private boolean connected;
    private @Nullable Thread thinker;
    private Consumer<Boolean> listener = slide -> {};
    private Notice notice = Notice.NONE;
    private Optional<StudentRules.Difference> difference = Optional.empty();
    private int viewed;
    private boolean ranked;

    GameController(App app, Match match, Optional<StudentRules> student, Seats seats) {
        this.app = app;
        this.match = match;
        this.student = student;
        this.seats = seats;
        ranked = match.over();
    }

    Match match() {
        return match;
    }

    Seats seats() {
        return seats;
    }

    Words words() {
        return app.words();
    }

    Notice notice() {
        return notice;
    }

    Optional<StudentRules.Difference> difference() {
        return difference;
    }

    /** How many moves of the game the board shows. */
    int viewed() {
        return viewed;
    }

    boolean networked() {
        return peer.isPresent();
    }

    boolean twoPlayers() {
        return !networked() && seats.machine().isEmpty();
    }

    boolean thinking() {
        return thinker != null;
    }

    /** @param changed is told whether the last move should slide into place */
    void listen(Consumer<Boolean> changed) {
        listener = changed;
    }

    /** Whether the person at this board may move now. */
    boolean mayMove() {
        Side turn = match.position().turn();
        boolean ours = twoPlayers() || (turn == seats.own() && (!networked() || connected));
        return ours && !match.over() && viewed == match.moves().size();
    }

    void view(int moves) {
        boolean step = moves == viewed + 1;
        viewed = Math.max(0, Math.min(moves, match.moves().size()));
        listener.accept(step && viewed == moves);
    }

    void tell(Notice news) {
        notice = news;
        listener.accept(false);
    }

    /** A move by the person at this board. */
    void move(Move move, boolean slide) {
        if (make(move, slide)) {
            peer.ifPresent(other -> other.send(move));
        }
    }

    private boolean make(Move move, boolean slide) {
        int before = match.position().count(Position.EMPTY);
        Optional<MoveError> refusal = match.move(move);
        notice = refusal.map(error -> new Notice(words().of(error), true)).orElse(Notice.NONE);
        if (refusal.isEmpty()) {
            app.play(
                    match.over()
                            ? Tune.WIN
                            : match.inCheck()
                                    ? Tune.CHECK
                                    : match.position().count(Position.EMPTY) > before ? Tune.CAPTURE : Tune.MOVE);
            rank();
        }
        settle(slide && refusal.isEmpty());
        return refusal.isEmpty();
    }

    /** A game counts once, and only if it was played from the opening on the reference's rules. */
    private void rank() {
        if (match.over() && !ranked && !match.onStudentRules() && match.beganAtOpening()) {
            ranked = true;
            int result = match.status() == Status.DRAW
                    ? 0
                    : match.status() == match.rules().pieces().win(seats.own()) ? 1 : -1;
            app.record(seats.ownName(), result);
            app.record(seats.otherName(), -result);
        }
    }

    /** Changes the match in some other way than by a move. */
    void change(Function<Match, Notice> edit) {
        notice = edit.apply(match);
        ranked &= !match.moves().isEmpty();
        settle(false);
    }

    /** Unlike a {@link #change}, undoing to the start does not let a game be ranked again. */
    void undo() {
        Side undoer = twoPlayers() ? match.lastMover() : seats.own();
        notice = match.undo(undoer, app.options().undoLimit())
                ? Notice.NONE
                : new Notice(words().get("undo.none"), true);
        settle(false);
    }

    void redo() {
        change(game -> {
            for (boolean more = true; more; ) {
                more = game.redo() && !twoPlayers() && game.position().turn() != seats.own();
            }
            return Notice.NONE;
        });
    }

    /** Brings the view and the machine into line with the match. */
    void settle(boolean slide) {
        stopThinking();
        viewed = match.moves().size();
        difference = student.flatMap(StudentRules::takeDifference);
        difference.ifPresent(found -> notice = MatchFiles.of(found, words()));
        if (seats.machine().isPresent()
                && !match.over()
                && match.position().turn() != seats.own()
                && difference.isEmpty()) {
            think(seats.machine().get());
        }
        listener.accept(slide);
    }

    private void think(Level level) {
        List<Position> history = match.positions();
        Thread thread = new Thread(
                () -> {
                    Thread self = Thread.currentThread();
                    // The pause lets the player's own piece land first.
                    LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(level == Level.HARD ? 0 : 350));
                    match.rules()
                            .choose(history, level, System.nanoTime(), Level.THINKING_TIME)
                            .ifPresent(move -> SwingUtilities.invokeLater(() -> {
                                if (self.equals(thinker)) {
                                    make(move, true);
                                }
                            }));
                },
                "machine");
        thread.setDaemon(true);
        thinker = thread;
        thread.start();
    }

    private void stopThinking() {
        if (thinker != null) {
            thinker.interrupt();
            thinker = null;
        }
    }

    void attach(Peer other) {
        peer = Optional.of(other);
    }

    void connected() {
        connected = true;
        tell(new Notice(words().get("net.connected", words().side(match.rules().pieces(), seats.own())), false));
    }

    void received(Move move) {
        if (networked() && (match.position().turn() == seats.own() || !make(move, true))) {
            disconnected(Peer.Ending.ILLEGAL_MOVE);
        }
    }

    void disconnected(Peer.Ending why) {
        close();
        ranked = true;
        tell(new Notice(words().of(why), true));
    }

    void close() {
        stopThinking();
        peer.ifPresent(Peer::close);
        peer = Optional.empty();
    }
}
