package arbiter.play.swing;

import arbiter.game.Side;
import arbiter.play.Match;
import arbiter.play.Words;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** One side's name, what it has captured, and its undos. */
final class PlayerCard {
    private final GameController controller;
    private final Side side;
    private final PiecePainter pieces;
    private final int undoLimit;
    private final JLabel name = Ui.label("", "bold");
    private final JLabel detail = Ui.soft("");
    private final JLabel captured = new JLabel();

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
        return Ui.padded(Ui.card(Ui.row(king, Ui.grid(2, 1, 0, Ui.row(null, name, detail), captured), null)), 8);
    }

    void refresh() {
        Words words = controller.words();
        GameController.Seats seats = controller.seats();
        Match match = controller.match();
        boolean here = controller.twoPlayers() || side == seats.own();
        String player = side == seats.own()
                ? seats.ownName()
                : seats.machine()
                        .map(level -> words.get("machine", words.of(level)))
                        .orElse(controller.networked() ? words.get("guest") : seats.otherName());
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
