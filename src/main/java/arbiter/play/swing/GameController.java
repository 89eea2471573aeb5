package arbiter.play.swing;

import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.Status;
import arbiter.game.Level;
import arbiter.game.Position;
import arbiter.game.Side;
import arbiter.io.Message;
import arbiter.play.Clocks;
import arbiter.play.GameOffer;
import arbiter.play.Match;
import arbiter.play.MatchFiles;
import arbiter.play.MatchFiles.Notice;
import arbiter.play.Opponent;
import arbiter.play.StudentRules;
import arbiter.play.Words;
import arbiter.play.network.Peer;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** A match with its players: who may move, the machine's and the network's turns, and which move is on view. */
final class GameController {

    private final App app;
    private final Match match;
    private final Optional<StudentRules> student;
    private final GameOffer game;
    private final Timer clockwork = new Timer(200, event -> tick());
    private Seats seats;
    private Agreements agreements;
    private Optional<Clocks> clocks = Optional.empty();
    private Runnable clockListener = () -> {};
    private String guestName = "";
    private String skipped = "";
    private Optional<Peer> peer = Optional.empty();
    private boolean connected;
    private @Nullable Thread thinker;
    private Consumer<Boolean> listener = slide -> {};
    private Notice notice = Notice.NONE;
    private Optional<StudentRules.Difference> difference = Optional.empty();
    private int viewed;
    private boolean ranked;

    GameController(App app, GameOffer game, Match match, Optional<StudentRules> student, Seats seats) {
        this.game = game;
        agreements = new Agreements(app, this);
        this.app = app;
        this.match = match;
        this.student = student;
        this.seats = seats;
        ranked = match.over();
    }

    GameOffer game() {
        return game;
    }

    Agreements agreements() {
        return agreements;
    }

    Optional<Clocks> clocks() {
        return clocks;
    }

    /** The name that came over the network, or empty. */
    String guestName() {
        return guestName;
    }

    /** The steps that the last move file skipped, until they are dismissed. */
    String skipped() {
        return skipped;
    }

    void showSkipped(String steps) {
        skipped = steps;
        listener.accept(false);
    }

    /** Whether the other side can hear of a resignation or an offer. */
    boolean mayNegotiate() {
        return peer.map(Peer::knowsWords).orElse(true);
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
        return !networked() && seats.opponent().isEmpty();
    }

    boolean thinking() {
        return thinker != null;
    }

    /** @param changed is told whether the last move should slide into place */
    void listen(Consumer<Boolean> changed, Runnable timePassed) {
        listener = changed;
        clockListener = timePassed;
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
            agreements.moved();
        }
    }

    private boolean make(Move move, boolean slide) {
        int before = match.position().count(Position.EMPTY);
        Optional<MoveError> refusal = match.move(move);
        notice = refusal.map(error -> new Notice(words().whyNot(match, move, error), true))
                .orElse(Notice.NONE);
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
        change(now -> {
            for (boolean more = true; more; ) {
                more = now.redo() && !twoPlayers() && now.position().turn() != seats.own();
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
        if (!match.over() && match.position().turn() != seats.own() && difference.isEmpty()) {
            seats.opponent().ifPresent(this::think);
        }
        runClocks();
        listener.accept(slide);
    }

    /** The clocks are set at the start of a game, and run from its first move. */
    private void runClocks() {
        if (match.moves().isEmpty() || clocks.isEmpty()) {
            clocks =
                    Optional.of(new Clocks(Duration.ofMinutes(seats.minutes()))).filter(any -> seats.minutes() > 0);
        }
        Optional<Side> running = clocks.filter(
                        any -> !match.over() && !match.moves().isEmpty())
                .map(any -> match.position().turn());
        clocks.ifPresent(both -> both.run(running, System.nanoTime()));
        if (running.isPresent()) {
            clockwork.start();
        } else {
            clockwork.stop();
        }
    }

    /** Over the network, each end judges its own clock alone. */
    private void tick() {
        Side mover = match.position().turn();
        if (clocks.filter(both -> both.left(mover, System.nanoTime()).isZero()).isPresent()
                && (!networked() || mover == seats.own())) {
            send(Peer.Word.TIMEOUT);
            agreements.lose(mover, "ending.time");
        }
        clockListener.run();
    }

    void conclude(Status status, Message why) {
        match.conclude(status, why);
        notice = Notice.NONE;
        app.play(Tune.WIN);
        rank();
        settle(false);
    }

    /** A new game with the sides swapped. */
    void rematch() {
        agreements = new Agreements(app, this);
        match.restart(match.rules().opening());
        ranked = false;
        skipped = "";
        notice = Notice.NONE;
        sit(seats.swapped());
    }

    void sit(Seats others) {
        seats = others;
        settle(false);
    }

    void send(Peer.Word word) {
        peer.ifPresent(other -> other.send(word));
    }

    void named(String name) {
        guestName = name;
        listener.accept(false);
    }

    private void think(Opponent opponent) {
        Supplier<Optional<Move>> thinking = opponent.thinking(match);
        Thread thread = new Thread(
                () -> {
                    Thread self = Thread.currentThread();
                    // The pause lets the player's own piece land first.
                    LockSupport.parkNanos(
                            TimeUnit.MILLISECONDS.toNanos(opponent.equals(new Opponent.Machine(Level.HARD)) ? 0 : 350));
                    Optional<Move> chosen = thinking.get();
                    SwingUtilities.invokeLater(() -> {
                        if (self.equals(thinker)
                                && !chosen.filter(move ->
                                                match.movesFrom(move.from()).contains(move))
                                        .map(move -> make(move, true))
                                        .orElse(false)) {
                            conclude(match.rules().pieces().win(seats.own()), Message.of("machine.noMove"));
                        }
                    });
                },
                "machine");
        thread.setDaemon(true);
        thinker = thread;
        thread.start();
    }

    boolean mayAskForAHint() {
        return mayMove() && !networked() && !match.onStudentRules() && !thinking();
    }

    /** @param show is given the machine's choice, unless the game has moved on by then */
    void hint(Consumer<Move> show) {
        Supplier<Optional<Move>> thinking = new Opponent.Machine(Level.MEDIUM).thinking(match);
        List<Position> asked = List.copyOf(match.positions());
        ForkJoinPool.commonPool().execute(() -> {
            Optional<Move> chosen = thinking.get();
            SwingUtilities.invokeLater(() -> chosen.filter(
                            any -> mayMove() && match.positions().equals(asked))
                    .ifPresent(move -> {
                        tell(new Notice(
                                move.equals(Move.PASS)
                                        ? words().get("hint.pass")
                                        : words().get(
                                                        "hint.move",
                                                        match.rules()
                                                                .moveName(
                                                                        match.position(),
                                                                        move,
                                                                        app.options()
                                                                                .notation())),
                                false));
                        show.accept(move);
                    }));
        });
    }

    private void stopThinking() {
        // An interrupt would break the channel to a student's worker.
        if (thinker != null && !match.onStudentRules()) {
            thinker.interrupt();
        }
        thinker = null;
    }

    void attach(Peer other) {
        peer = Optional.of(other);
    }

    void connected() {
        connected = true;
        tell(new Notice(words().get("net.connected", words().side(match.rules().pieces(), seats.own())), false));
    }

    void received(Move move) {
        // A move may cross a resignation on its way.
        if (networked() && !match.over() && (match.position().turn() == seats.own() || !make(move, true))) {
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
        clockwork.stop();
        peer.ifPresent(Peer::close);
        peer = Optional.empty();
    }
}
