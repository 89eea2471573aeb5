package arbiter.play.swing;

import arbiter.api.Move;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.play.Match;
import arbiter.play.MatchFiles;
import arbiter.play.network.JoinCode;
import arbiter.play.network.Peer;
import java.io.IOException;
import java.util.Optional;
import javax.swing.JLabel;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Carries a network game's events to the event thread. The host plays the first side. */
final class Connection implements Peer.Listener {
    private final App app;
    private final String player;
    private final JLabel problem;
    private final Peer peer = new Peer(this);
    private @Nullable GameController controller;

    /** @param problem the start screen's line for what goes wrong before there is a game */
    Connection(App app, String player, JLabel problem) {
        this.app = app;
        this.player = player;
        this.problem = problem;
    }

    void host(Rules rules) {
        try {
            JoinCode code = peer.host(rules, app.hostAddress());
            sit(rules, Side.FIRST).tell(new MatchFiles.Notice(app.words().get("net.waiting", code), false));
        } catch (IOException e) {
            problem.setText(app.words().get("net.cannotHost", e.toString()));
        }
    }

    void join(JoinCode code) {
        problem.setText(app.words().get("net.joining"));
        peer.join(code);
    }

    private GameController sit(Rules rules, Side side) {
        GameController seated = new GameController(
                app,
                new Match(rules, Optional.empty()),
                Optional.empty(),
                new GameController.Seats(side, player, "", Optional.empty()));
        seated.attach(peer);
        controller = seated;
        app.begin(seated);
        return seated;
    }

    @Override
    public void connected(Rules rules) {
        SwingUtilities.invokeLater(() -> {
            if (controller != null || problem.isShowing()) {
                (controller == null ? sit(rules, Side.SECOND) : controller).connected();
            } else {
                // The player gave up waiting and went elsewhere.
                peer.close();
            }
        });
    }

    @Override
    public void moved(Move move) {
        SwingUtilities.invokeLater(() -> Optional.ofNullable(controller).ifPresent(game -> game.received(move)));
    }

    @Override
    public void ended(Peer.Ending why) {
        SwingUtilities.invokeLater(() -> Optional.ofNullable(controller)
                .ifPresentOrElse(
                        game -> game.disconnected(why),
                        () -> problem.setText(app.words().of(why))));
    }
}
