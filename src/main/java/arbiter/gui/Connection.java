package arbiter.gui;

import arbiter.api.Move;
import arbiter.rules.Rules;
import arbiter.rules.Side;
import arbiter.table.JoinCode;
import arbiter.table.Match;
import arbiter.table.MatchFiles;
import arbiter.table.Peer;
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
    private @Nullable Sitting sitting;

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

    private Sitting sit(Rules rules, Side side) {
        Sitting seated = new Sitting(
                app,
                new Match(rules, Optional.empty()),
                Optional.empty(),
                new Sitting.Seats(side, player, "", Optional.empty()));
        seated.attach(peer);
        sitting = seated;
        app.begin(seated);
        return seated;
    }

    @Override
    public void connected(Rules rules) {
        SwingUtilities.invokeLater(() -> {
            if (sitting != null || problem.isShowing()) {
                (sitting == null ? sit(rules, Side.SECOND) : sitting).connected();
            } else {
                // The player gave up waiting and went elsewhere.
                peer.close();
            }
        });
    }

    @Override
    public void moved(Move move) {
        SwingUtilities.invokeLater(() -> Optional.ofNullable(sitting).ifPresent(game -> game.received(move)));
    }

    @Override
    public void ended(Peer.Ending why) {
        SwingUtilities.invokeLater(() -> Optional.ofNullable(sitting)
                .ifPresentOrElse(
                        game -> game.disconnected(why),
                        () -> problem.setText(app.words().of(why))));
    }
}
