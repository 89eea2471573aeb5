package arbiter.play.swing;

import static java.util.Objects.requireNonNull;

import arbiter.game.FileFormat;
import arbiter.play.Match;
import arbiter.play.MatchFiles;
import arbiter.play.MatchFiles.Notice;
import arbiter.play.Profile;
import arbiter.play.Words;
import java.awt.FlowLayout;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.filechooser.FileNameExtensionFilter;

/** The buttons and keys of a game. In a network game, those that would change the match on one side only are off. */
final class GameCommands {
    private final App app;
    private final GameController controller;
    private final Match match;
    private final Words words;
    private final MatchFiles files;
    private final Map<String, JButton> buttons = new HashMap<>();
    private File lastFolder = new File(".");

    GameCommands(App app, GameController controller) {
        this.app = app;
        this.controller = controller;
        match = controller.match();
        words = app.words();
        files = new MatchFiles(match, words);
    }

    private JButton button(String key, Runnable action) {
        JButton button = Ui.button(words, key, action);
        button.setRequestFocusEnabled(false);
        buttons.put(key, button);
        return button;
    }

    JPanel toolbar() {
        FileFormat format = match.rules().files();
        JPanel fileButtons = new JPanel(new FlowLayout(FlowLayout.LEFT, 4, 0));
        Stream.of(
                        button(
                                "loadBoard",
                                () -> choose(format.boardExtension(), false)
                                        .ifPresent(file -> controller.change(game -> files.loadBoard(file)))),
                        button(
                                "saveBoard",
                                () -> choose(format.boardExtension(), true)
                                        .map(files::saveBoard)
                                        .ifPresent(controller::tell)),
                        button(
                                "loadMoves",
                                () -> choose(format.movesExtension(), false)
                                        .ifPresent(file -> controller.change(game -> files.loadMoves(file)))),
                        button(
                                "saveMoves",
                                () -> choose(format.movesExtension(), true)
                                        .map(files::saveMoves)
                                        .ifPresent(controller::tell)),
                        button("copyFen", this::copy),
                        button("pasteFen", this::paste))
                .forEach(fileButtons::add);
        JButton menu =
                button("menu", () -> leave(() -> app.showMenu(match.rules().name())));
        menu.setVisible(!match.onStudentRules());
        return Ui.row(menu, fileButtons, button("options", app::showOptions));
    }

    JPanel sidePanel() {
        Runnable restart = () -> controller.change(game -> {
            game.restart(game.rules().opening());
            return Notice.NONE;
        });
        return Ui.grid(
                2,
                2,
                6,
                button("undo", controller::undo),
                button("redo", controller::redo),
                button("new", () -> leave(restart)),
                button("keep", this::keep));
    }

    void bindKeys(JComponent screen) {
        for (String modifier : List.of("ctrl ", "meta ")) {
            Map.of("Z", "undo", "Y", "redo", "shift Z", "redo", "C", "copyFen", "V", "pasteFen")
                    .forEach((key, name) -> Ui.key(
                            screen,
                            JComponent.WHEN_IN_FOCUSED_WINDOW,
                            modifier + key,
                            () -> requireNonNull(buttons.get(name)).doClick(0)));
        }
    }

    void refresh() {
        boolean local = !controller.networked();
        Map.of(
                        "loadBoard",
                        local,
                        "loadMoves",
                        local,
                        "pasteFen",
                        local,
                        "new",
                        local,
                        "undo",
                        local && !match.moves().isEmpty(),
                        "redo",
                        local && match.canRedo())
                .forEach((name, enabled) -> requireNonNull(buttons.get(name)).setEnabled(enabled));
    }

    private void leave(Runnable then) {
        if (match.moves().isEmpty()
                || match.over()
                || app.store().profiles().stream().anyMatch(this::holdsThisGame)
                || app.confirm(words.get("leave"))) {
            then.run();
        }
    }

    private boolean holdsThisGame(Profile profile) {
        return profile.games().stream().anyMatch(game -> game.moves().equals(match.moveFile()));
    }

    private Optional<Path> choose(String extension, boolean saving) {
        JFileChooser chooser = new JFileChooser(lastFolder);
        chooser.setFileFilter(new FileNameExtensionFilter("*." + extension, extension));
        if ((saving ? chooser.showSaveDialog(app.frame()) : chooser.showOpenDialog(app.frame()))
                != JFileChooser.APPROVE_OPTION) {
            return Optional.empty();
        }
        lastFolder = chooser.getCurrentDirectory();
        File chosen = chooser.getSelectedFile();
        File file = saving && !chosen.getName().contains(".") ? new File(chosen + "." + extension) : chosen;
        return !saving || !file.exists() || app.confirm(words.get("overwrite", file.getName()))
                ? Optional.of(file.toPath())
                : Optional.empty();
    }

    private void copy() {
        try {
            String fen = match.rules()
                    .files()
                    .toFen(match.moments().get(controller.viewed()).position());
            Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(fen), null);
            controller.tell(new Notice(words.get("copied"), false));
        } catch (IllegalStateException busy) {
            controller.tell(new Notice(words.get("clipboard.empty"), true));
        }
    }

    private void paste() {
        try {
            String fen =
                    (String) Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor);
            controller.change(game -> files.loadFen(fen));
        } catch (UnsupportedFlavorException | IOException | IllegalStateException noText) {
            controller.tell(new Notice(words.get("clipboard.empty"), true));
        }
    }

    private void keep() {
        GameController.Seats seats = controller.seats();
        String name = seats.ownName().isEmpty()
                ? Objects.toString(JOptionPane.showInputDialog(app.frame(), words.get("keep.name")), "")
                        .strip()
                : seats.ownName();
        if (!name.isEmpty()) {
            Profile.SavedGame saved = new Profile.SavedGame(
                    LocalDateTime.now(ZoneId.systemDefault())
                            .format(DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT)),
                    match.rules().name(),
                    match.rules().files().write(match.start()),
                    match.moveFile(),
                    seats.machine().orElse(null),
                    seats.own());
            app.store()
                    .update(
                            name,
                            profile -> profile.withGames(Stream.concat(Stream.of(saved), profile.games().stream())));
            controller.tell(app.store()
                    .takeTrouble()
                    .map(trouble -> new Notice(words.get(trouble.key(), trouble.file()), true))
                    .orElse(new Notice(words.get("keep.done", name), false)));
        }
    }
}
