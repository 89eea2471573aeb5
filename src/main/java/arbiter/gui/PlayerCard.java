package arbiter.gui;

import arbiter.rules.Side;
import arbiter.table.Match;
import arbiter.table.Words;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** One side's name, what it has captured, and its undos. */
final class PlayerCard {
    private final Sitting sitting;
    private final Side side;
    private final PiecePainter pieces;
    private final int undoLimit;
    private final JLabel name = Ui.label("", "bold");
    private final JLabel detail = Ui.soft("");
    private final JLabel captured = new JLabel();

    PlayerCard(Sitting sitting, Side side, PiecePainter pieces, int undoLimit) {
        this.sitting = sitting;
        this.side = side;
        this.pieces = pieces;
        this.undoLimit = undoLimit;
    }

    JPanel panel() {
        JLabel king = new JLabel(Ui.pieceIcon(
                pieces, String.valueOf(sitting.match().rules().army().king(side)), 42));
        return Ui.padded(Ui.card(Ui.row(king, Ui.grid(2, 1, 0, Ui.row(null, name, detail), captured), null)), 8);
    }

    void refresh() {
        Words words = sitting.words();
        Sitting.Seats seats = sitting.seats();
        Match match = sitting.match();
        boolean here = sitting.twoPlayers() || side == seats.own();
        String player = side == seats.own()
                ? seats.ownName()
                : seats.machine()
                        .map(level -> words.get("machine", words.of(level)))
                        .orElse(sitting.networked() ? words.get("guest") : seats.otherName());
        name.setText(player.isEmpty() ? words.side(match.rules().army(), side) : player);
        detail.setText(
                here && !sitting.networked()
                        ? words.get("undo.left", match.undosLeft(side, undoLimit))
                        : !here && sitting.thinking() ? words.get("thinking") : "");
        captured.setIcon(Ui.pieceIcon(pieces, match.lost(side.other(), sitting.viewed()), 26));
    }
}
