package arbiter.play.swing;

import static java.util.Objects.requireNonNull;

import arbiter.api.Move;
import arbiter.play.Match;
import arbiter.play.MatchFiles;
import arbiter.play.Opponent;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.KeyStroke;

/** The menus of a game, and the buttons that repeat some of their items. In a network game, what would change the match on one side only is off. */
final class GameMenu {
    private final App app;
    private final GameController controller;
    private final Map<AbstractButton, BooleanSupplier> enabledWhen = new HashMap<>();
    private final Map<String, JMenuItem> items = new HashMap<>();
    private final JMenuBar bar = new JMenuBar();

    GameMenu(App app, GameController controller, Runnable flip, Consumer<Move> showHint) {
        this.app = app;
        this.controller = controller;
        Match match = controller.match();
        GameFiles files = new GameFiles(app, controller);
        BooleanSupplier local = () -> !controller.networked();
        BooleanSupplier open = () -> !match.over() && !match.moves().isEmpty() && controller.mayNegotiate();
        menu(
                "menu.game",
                item(
                        "new",
                        "ctrl N",
                        local,
                        () -> files.leave(() -> controller.change(game -> {
                            game.restart(game.rules().opening());
                            return MatchFiles.Notice.NONE;
                        }))),
                item(
                        "rematch",
                        "",
                        () -> match.over() && controller.mayNegotiate(),
                        () -> controller.agreements().rematch()),
                item(
                        "undo",
                        "ctrl Z",
                        () -> local.getAsBoolean() && !match.moves().isEmpty(),
                        controller::undo),
                item("redo", "ctrl Y", () -> local.getAsBoolean() && match.canRedo(), controller::redo),
                item("draw", "", open, () -> controller.agreements().offerDraw()),
                item("resign", "", open, () -> controller.agreements().resign()),
                match.onStudentRules()
                        ? item(
                                "machine.student",
                                "",
                                local,
                                () -> controller.sit(controller
                                        .seats()
                                        .against(
                                                controller.twoPlayers()
                                                        ? Optional.of(new Opponent.Student())
                                                        : Optional.empty())))
                        : item(
                                "menu",
                                "",
                                () -> true,
                                () -> files.leave(
                                        () -> app.showMenu(controller.game().key()))));
        requireNonNull(items.get("draw")).setVisible(match.rules().allowsAnAgreedDraw());
        if (match.rules().hasPass()) {
            // On a student's rules, the program decides whether a pass is legal.
            bar.getMenu(0)
                    .insert(
                            item(
                                    "pass",
                                    "ctrl P",
                                    () -> controller.mayMove() && (match.mayPass() || match.onStudentRules()),
                                    () -> controller.move(Move.PASS, false)),
                            2);
        }
        menu(
                "menu.file",
                item("loadBoard", "ctrl O", local, files::loadBoard),
                item("saveBoard", "ctrl S", () -> true, files::saveBoard),
                item("loadMoves", "ctrl shift O", local, files::loadMoves),
                item("saveMoves", "ctrl shift S", () -> true, files::saveMoves),
                item("copyFen", "ctrl C", () -> true, files::copy),
                item("pasteFen", "ctrl V", local, files::paste),
                item("keep", "", () -> true, files::keep));
        menu("menu.view", item("flip", "ctrl F", () -> true, flip), item("options", "", () -> true, app::showOptions));
        menu(
                "menu.help",
                item("hint", "ctrl H", controller::mayAskForAHint, () -> controller.hint(showHint)),
                item(
                        "rules",
                        "F1",
                        () -> true,
                        () -> app.visit(back -> RulesScreen.build(app, controller.game(), back))));
    }

    private void menu(String key, JMenuItem... entries) {
        JMenu menu = new JMenu(app.words().get(key));
        menu.setName(key);
        Stream.of(entries).forEach(menu::add);
        bar.add(menu);
    }

    private JMenuItem item(String key, String stroke, BooleanSupplier enabled, Runnable action) {
        JMenuItem item = new JMenuItem(app.words().get(key));
        item.setName(key);
        item.setAccelerator(KeyStroke.getKeyStroke(
                com.formdev.flatlaf.util.SystemInfo.isMacOS ? stroke.replace("ctrl", "meta") : stroke));
        item.addActionListener(event -> action.run());
        enabledWhen.put(item, enabled);
        items.put(key, item);
        return item;
    }

    JMenuBar bar() {
        return bar;
    }

    JButton button(String key) {
        JMenuItem item = requireNonNull(items.get(key));
        JButton button = Ui.button(controller.words(), key, () -> item.doClick(0));
        button.setRequestFocusEnabled(false);
        enabledWhen.put(button, requireNonNull(enabledWhen.get(item)));
        return button;
    }

    void refresh() {
        enabledWhen.forEach((part, enabled) -> part.setEnabled(enabled.getAsBoolean()));
    }
}
