package arbiter.play.swing;

import static java.util.stream.Collectors.joining;

import arbiter.game.PieceKind;
import arbiter.game.Rules;
import arbiter.io.Language;
import arbiter.play.GameOffer;
import arbiter.play.Words;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import org.apache.commons.lang3.StringUtils;

/** The rules of a game and of each of its pieces. */
final class RulesScreen {
    private RulesScreen() {}

    static JComponent build(App app, GameOffer game, Runnable back) {
        Words words = app.words();
        Rules rules = game.rules();
        PiecePainter painter =
                new PiecePainter(Optional.of(rules.pieces()), app.options().symbols(), words.language());
        JPanel pieces = Ui.grid(0, 1, 6);
        for (PieceKind kind : rules.pieces().kinds()) {
            String key = "rules." + rules.family() + "." + kind.name();
            JTextArea text = Ui.paragraph(StringUtils.capitalize(words.of(kind.title()))
                    + (Language.hasMessage(key) ? words.get("join.reason") + words.get(key) : ""));
            text.setRows(2);
            pieces.add(Ui.row(new JLabel(Ui.pieceIcon(painter, kind.letters(), 40)), text, null));
        }
        JTextArea overview = Ui.paragraph(game.help().stream().map(words::of).collect(joining("\n\n")));
        overview.setName("help");
        BoardView opening = new BoardView(
                rules.board(),
                Optional.of(rules.pieces()),
                app.options(),
                rules.opening().letters());
        return Ui.column(
                Ui.row(Ui.button(words, "back", back), Ui.label(words.of(game.title()), "bold +7"), null),
                Ui.grid(1, 2, 12, Ui.card(Ui.column(null, Ui.scrolling(overview), pieces)), opening),
                null);
    }
}
