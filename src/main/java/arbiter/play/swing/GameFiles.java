package arbiter.play.swing;

import arbiter.play.Match;
import arbiter.play.MatchFiles;
import arbiter.play.MatchFiles.Notice;
import arbiter.play.Opponent;
import arbiter.play.Profile;
import arbiter.play.Words;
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
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JFileChooser;
import javax.swing.JOptionPane;
import javax.swing.filechooser.FileNameExtensionFilter;

/** Loads and saves a game's boards and moves: in files, on the clipboard and in a profile. */
final class GameFiles {
    private final App app;
    private final GameController controller;
    private final Match match;
    private final Words words;
    private final MatchFiles files;
    private File lastFolder = new File(".");

    GameFiles(App app, GameController controller) {
        this.app = app;
        this.controller = controller;
        match = controller.match();
        words = app.words();
        files = new MatchFiles(match, words);
    }

    void loadBoard() {
        choose(match.rules().files().boardExtension(), false)
                .ifPresent(file -> leave(() -> controller.change(game -> files.loadBoard(file))));
    }

    void saveBoard() {
        choose(match.rules().files().boardExtension(), true)
                .map(files::saveBoard)
                .ifPresent(controller::tell);
    }

    void loadMoves() {
        choose(match.rules().files().movesExtension(), false)
                .ifPresent(file -> controller.change(game -> {
                    Notice loaded = files.loadMoves(file);
                    controller.showSkipped(loaded.bad() ? loaded.text() : "");
                    return loaded.bad() ? Notice.NONE : loaded;
                }));
    }

    void saveMoves() {
        choose(match.rules().files().movesExtension(), true)
                .map(files::saveMoves)
                .ifPresent(controller::tell);
    }

    /** Asks before a game is discarded whose moves are kept nowhere. */
    void leave(Runnable then) {
        if (match.moves().isEmpty()
                || match.over()
                || app.store().profiles().stream()
                        .flatMap(profile -> profile.games().stream())
                        .anyMatch(game -> game.moves().equals(match.moveFile()))
                || app.confirm(words.get("leave"))) {
            then.run();
        }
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

    void copy() {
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

    void paste() {
        try {
            String fen =
                    (String) Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor);
            leave(() -> controller.change(game -> files.loadFen(fen)));
        } catch (UnsupportedFlavorException | IOException | IllegalStateException noText) {
            controller.tell(new Notice(words.get("clipboard.empty"), true));
        }
    }

    void keep() {
        Seats seats = controller.seats();
        String name = seats.ownName().isEmpty()
                ? Objects.toString(JOptionPane.showInputDialog(app.frame(), words.get("keep.name")), "")
                        .strip()
                : seats.ownName();
        if (!name.isEmpty()) {
            Profile.SavedGame saved = new Profile.SavedGame(
                    LocalDateTime.now(ZoneId.systemDefault())
                            .format(DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT)),
                    controller.game().key(),
                    match.rules().files().write(match.start()),
                    match.moveFile(),
                    seats.opponent().orElse(null) instanceof Opponent.Machine machine ? machine.level() : null,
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
