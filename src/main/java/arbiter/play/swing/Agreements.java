package arbiter.play.swing;

import arbiter.api.Status;
import arbiter.game.PieceKind;
import arbiter.game.Pieces;
import arbiter.game.Side;
import arbiter.io.Message;
import arbiter.play.Match;
import arbiter.play.MatchFiles;
import arbiter.play.network.Peer;
import java.util.EnumSet;
import java.util.Set;

/** The ways to end a game, or to start the next, that the players choose: resigning, a draw and a rematch. */
final class Agreements {
    private static final int MOVES_BEFORE_A_DRAW = 40;

    private final App app;
    private final GameController controller;
    private final Set<Peer.Word> offered = EnumSet.noneOf(Peer.Word.class);
    private final Set<Peer.Word> received = EnumSet.noneOf(Peer.Word.class);

    Agreements(App app, GameController controller) {
        this.app = app;
        this.controller = controller;
    }

    void resign() {
        Side loser = controller.twoPlayers()
                ? controller.match().position().turn()
                : controller.seats().own();
        if (app.confirm(app.words().get("resign.sure", name(loser)))) {
            controller.send(Peer.Word.RESIGN);
            lose(loser, "ending.resigned");
        }
    }

    void lose(Side loser, String how) {
        controller.conclude(
                controller.match().rules().pieces().win(loser.other()),
                Message.of(how, name(loser), name(loser.other())));
    }

    private Message name(Side side) {
        return controller.match().rules().pieces().colour(side).title();
    }

    void offerDraw() {
        if (controller.networked()) {
            offer(Peer.Word.OFFER_DRAW, Peer.Word.ACCEPT_DRAW, this::draw);
        } else if (controller.twoPlayers()
                ? app.confirm(app.words()
                        .get(
                                "draw.ask",
                                name(controller.match().position().turn().other())))
                : machineAccepts()) {
            draw();
        } else {
            controller.tell(new MatchFiles.Notice(app.words().get("draw.declined"), false));
        }
    }

    /** In a game that has lasted, unless it is ahead in material. */
    private boolean machineAccepts() {
        Match match = controller.match();
        Pieces pieces = match.rules().pieces();
        return match.moves().size() >= MOVES_BEFORE_A_DRAW
                && match.position()
                                .letters()
                                .chars()
                                .map(letter -> pieces.kind((char) letter)
                                                .map(PieceKind::value)
                                                .orElse(0)
                                        * (pieces.owns(controller.seats().own(), (char) letter) ? 1 : -1))
                                .sum()
                        >= 0;
    }

    private void draw() {
        controller.conclude(Status.DRAW, Message.of("ending.agreed"));
    }

    void rematch() {
        if (controller.networked()) {
            offer(Peer.Word.REMATCH, Peer.Word.REMATCH, controller::rematch);
        } else {
            controller.rematch();
        }
    }

    /** Accepts what the other player has offered, or else offers it. */
    private void offer(Peer.Word offer, Peer.Word acceptance, Runnable agreed) {
        if (received.remove(offer)) {
            controller.send(acceptance);
            agreed.run();
        } else if (offered.add(offer) || offer == Peer.Word.OFFER_DRAW) {
            controller.send(offer);
            controller.tell(new MatchFiles.Notice(app.words().get("net.offered"), false));
        }
    }

    void heard(Peer.Word word) {
        switch (word) {
            case RESIGN, TIMEOUT ->
                lose(controller.seats().own().other(), word == Peer.Word.RESIGN ? "ending.resigned" : "ending.time");
            case ACCEPT_DRAW -> {
                if (offered.contains(Peer.Word.OFFER_DRAW)) {
                    draw();
                }
            }
            default -> {
                if (word == Peer.Word.REMATCH && offered.contains(word)) {
                    controller.rematch();
                } else {
                    received.add(word);
                    controller.tell(new MatchFiles.Notice(app.words().get("net." + word), false));
                }
            }
        }
    }

    /** A move declines a draw. */
    void moved() {
        received.remove(Peer.Word.OFFER_DRAW);
    }
}
