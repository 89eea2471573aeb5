package arbiter.play.swing;

import arbiter.game.Side;
import arbiter.play.Match;
import arbiter.play.Opponent;
import arbiter.play.Words;
import java.util.Locale;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.apache.commons.lang3.StringUtils;

/** One side's name, what it has captured, and its undos. */
final class PlayerCard {
    private final GameController controller;
    private final Side side;
    private final PiecePainter pieces;
    private final int undoLimit;
    private final JLabel name = Ui.label("", "bold");
    private final JLabel detail = Ui.soft("");
    private final JLabel captured = new JLabel();
    private final JLabel clock = Ui.label("", "bold +9");

    PlayerCard(GameController controller, Side side, PiecePainter pieces, int undoLimit) {
        this.controller = controller;
        this.side = side;
        this.pieces = pieces;
        this.undoLimit = undoLimit;
    }

    JPanel panel() {
        JLabel king = new JLabel(Ui.pieceIcon(
                pieces,
                String.valueOf(
                        controller.match().rules().pieces().kinds().get(0).letter(side)),
                42));
        return Ui.padded(Ui.card(Ui.row(king, Ui.grid(2, 1, 0, Ui.row(null, name, detail), captured), clock)), 8);
    }

    void refresh() {
        Words words = controller.words();
        Seats seats = controller.seats();
        Match match = controller.match();
        boolean here = controller.twoPlayers() || side == seats.own();
        String player = side == seats.own()
                ? seats.ownName()
                : seats.opponent()
                        .map(opponent -> opponent instanceof Opponent.Machine machine
                                ? words.get("machine", words.of(machine.level()))
                                : words.get("student"))
                        .orElse(
                                controller.networked()
                                        ? StringUtils.defaultIfBlank(controller.guestName(), words.get("guest"))
                                        : seats.otherName());
        name.setName("player-" + side);
        clock.setName("clock-" + side);
        clock.setText(controller
                .clocks()
                .map(both -> both.left(side, System.nanoTime()).plusMillis(999))
                .map(left -> String.format(Locale.ROOT, "%d:%02d", left.toMinutes(), left.toSecondsPart()))
                .orElse(""));
        clock.setEnabled(!match.over() && match.position().turn() == side);
        name.setText(player.isEmpty() ? words.side(match.rules().pieces(), side) : player);
        detail.setText(
                here && !controller.networked()
                        ? words.get("undo.left", match.undosLeft(side, undoLimit))
                        : !here && controller.thinking() ? words.get("thinking") : "");
        boolean places = match.rules().places();
        captured.setIcon(
                Ui.pieceIcon(pieces, places ? "" : match.lost(side.other(), controller.viewed()), places ? 0 : 26));
        captured.setText(
                !places
                        ? ""
                        : words.get(
                                "play.pieces",
                                match.moments()
                                        .get(controller.viewed())
                                        .position()
                                        .letters()
                                        .chars()
                                        .filter(piece -> match.rules().pieces().owns(side, (char) piece))
                                        .count()));
    }
}
