package arbiter.play.swing;

import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.game.Board;
import arbiter.game.Notation;
import arbiter.game.Referee;
import arbiter.game.Rules;
import arbiter.games.Games;
import arbiter.io.Language;
import arbiter.play.GameOffer;
import arbiter.play.Options;
import arbiter.play.Words;
import java.awt.event.ActionListener;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** The options, beside a board that shows what they do. Each change is applied and stored at once. */
final class OptionsScreen {
    private OptionsScreen() {}

    static JComponent build(App app, Runnable back) {
        Options now = app.options();
        Words words = app.words();
        JCheckBox hints = box(words, "option.hints", now.hints());
        JCheckBox turnBoard = box(words, "option.turnBoard", now.turnBoard());
        JCheckBox sound = box(words, "option.sound", now.sound());
        JCheckBox music = box(words, "option.music", now.music());
        JCheckBox dark = box(words, "option.dark", now.dark());
        JCheckBox symbols = box(words, "option.symbols", now.symbols());
        JComboBox<Integer> tilt = Ui.choice("option.tilt", List.of(0, 30, 60), now.tilt(), degrees -> degrees + "°");
        JComboBox<Language> language =
                Ui.choice("option.language", Language.all(), words.language(), each -> each.say("language.name"));
        JComboBox<Notation> notation =
                Ui.choice("option.notation", List.of(Notation.values()), now.notation(), words::of);
        JComboBox<Integer> undos =
                Ui.choice("option.undoLimit", List.of(0, 1, 3, 5, 10, 20, 50, 999), now.undoLimit(), String::valueOf);
        ActionListener apply = event -> SwingUtilities.invokeLater(() -> app.setOptions(new Options(
                hints.isSelected(),
                turnBoard.isSelected(),
                Ui.chosen(tilt),
                sound.isSelected(),
                music.isSelected(),
                dark.isSelected(),
                symbols.isSelected(),
                Ui.chosen(language),
                Ui.chosen(notation),
                Ui.chosen(undos))));
        JPanel form = Ui.grid(0, 1, 12);
        for (JCheckBox box : List.of(hints, turnBoard, symbols, dark, sound, music)) {
            box.addActionListener(apply);
            form.add(box);
        }
        for (JComboBox<?> box : List.of(tilt, language, notation, undos)) {
            box.addActionListener(apply);
            form.add(Ui.grid(1, 2, 8, Ui.label(words.get(box.getName()), "+0"), box));
        }
        // A kit may hold no built-in game, and stepping through a case offers none.
        JComponent preview = app.games().stream()
                .findFirst()
                .map(GameOffer::rules)
                .or(() -> Games.NAMES.stream().findFirst().flatMap(Games::named))
                .map(sample -> preview(sample, now))
                .orElseGet(JLabel::new);
        return Ui.column(
                Ui.row(Ui.button(words, "back", back), Ui.label(words.get("options"), "bold +7"), null),
                Ui.row(Ui.card(Ui.column(form, new JLabel(), null)), preview, null),
                null);
    }

    private static JComponent preview(Rules sample, Options now) {
        BoardView preview = new BoardView(
                sample.board(),
                Optional.of(sample.pieces()),
                now,
                sample.opening().letters());
        Board board = sample.board();
        List<Move> moves = new Referee(sample).legalMoves(List.of(sample.opening()));
        Square held = moves.stream()
                .map(Move::from)
                .filter(board::contains)
                .findFirst()
                .orElse(board.square(0));
        preview.show(new BoardView.Hand(
                board.cell(held),
                moves.stream()
                        .filter(move -> move.from().equals(held))
                        .map(move -> board.cell(move.to()))
                        .collect(Collectors.toSet()),
                Board.OFF,
                Optional.empty()));
        return preview;
    }

    private static JCheckBox box(Words words, String key, boolean on) {
        JCheckBox box = new JCheckBox(words.get(key), on);
        box.setName(key);
        box.setOpaque(false);
        return box;
    }
}
