package arbiter.play.swing;

import arbiter.api.Move;
import arbiter.game.Side;
import arbiter.play.GameOffer;
import arbiter.play.Match;
import arbiter.play.MatchFiles;
import arbiter.play.network.JoinCode;
import arbiter.play.network.Peer;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JLabel;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Carries a network game's events to the event thread. The host plays the first side. */
final class Connection implements Peer.Listener {
    private final App app;
    private final String player;
    private final JLabel problem;
    private final Peer peer;
    private @Nullable GameController controller;

    /** @param problem the start screen's line for what goes wrong before there is a game */
    Connection(App app, String player, JLabel problem) {
        this.app = app;
        this.player = player;
        this.problem = problem;
        peer = new Peer(this, player);
    }

    void host(GameOffer game, int minutes) {
        try {
            JoinCode code = peer.host(game.key(), minutes, app.hostAddress());
            sit(game, Side.FIRST, minutes)
                    .tell(new MatchFiles.Notice(app.words().get("net.waiting", code), false));
        } catch (IOException e) {
            problem.setText(app.words().get("net.cannotHost", e.toString()));
        }
    }

    void join(JoinCode code) {
        problem.setText(app.words().get("net.joining"));
        peer.join(code);
    }

    private GameController sit(GameOffer game, Side side, int minutes) {
        GameController seated = new GameController(
                app,
                game,
                new Match(game.rules(), Optional.empty()),
                Optional.empty(),
                new Seats(side, player, "", Optional.empty(), minutes));
        seated.attach(peer);
        controller = seated;
        app.begin(seated);
        return seated;
    }

    @Override
    public void connected(String game) {
        SwingUtilities.invokeLater(() -> {
            if (app.game(game).isEmpty()) {
                peer.close();
                problem.setText(app.words().get("net.otherGame"));
            } else if (controller != null || problem.isShowing()) {
                (controller == null ? sit(app.game(game).orElseThrow(), Side.SECOND, 0) : controller).connected();
            } else {
                // The player gave up waiting and went elsewhere.
                peer.close();
            }
        });
    }

    @Override
    public void moved(Move move) {
        inGame(game -> game.received(move));
    }

    @Override
    public void named(String name) {
        inGame(game -> game.named(name));
    }

    @Override
    public void timed(int minutes) {
        inGame(game -> game.sit(game.seats().timed(minutes)));
    }

    @Override
    public void said(Peer.Word word) {
        inGame(game -> game.agreements().heard(word));
    }

    private void inGame(Consumer<GameController> event) {
        SwingUtilities.invokeLater(() -> Optional.ofNullable(controller).ifPresent(event));
    }

    @Override
    public void ended(Peer.Ending why) {
        SwingUtilities.invokeLater(() -> Optional.ofNullable(controller)
                .ifPresentOrElse(
                        game -> game.disconnected(why),
                        () -> problem.setText(app.words().of(why))));
    }
}
