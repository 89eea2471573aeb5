package arbiter.play.swing;

import static java.util.stream.Collectors.joining;

import arbiter.adapter.Action;
import arbiter.game.model.Direction;
import arbiter.game.model.Gesture;
import arbiter.game.model.Grid;
import arbiter.game.model.Hints;
import arbiter.game.model.MethodRules;
import arbiter.game.model.Model;
import arbiter.game.model.Moment;
import arbiter.io.Text;
import arbiter.play.ModelMatch;
import arbiter.play.Words;
import java.awt.Dimension;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** A model's game in the window: its board, how it stands, and its rules. */
final class ModelScreen {
    private static final int MACHINE_PAUSE_MILLIS = 450;

    private final App app;
    private final ModelMatch match;
    private final Words words;
    private final GridView view;
    private final JLabel standing = Ui.label(" ", "bold +5");
    private final JLabel facts = Ui.label(" ", "+3");
    private final JTextArea remark = Ui.paragraph("");
    private final JComboBox<Integer> level;
    private final JComboBox<Boolean> machine;
    private int row = -1;
    private int column = -1;
    private Optional<Action> hint = Optional.empty();
    private @Nullable Thread thinker;

    ModelScreen(App app, ModelMatch match, boolean againstMachine) {
        this.app = app;
        this.match = match;
        words = app.words();
        view = new GridView(match.now());
        level = Ui.choice(
                "level",
                IntStream.rangeClosed(1, match.now().model().levels()).boxed().toList(),
                match.level(),
                number -> words.get("model.level", number));
        machine = Ui.choice(
                "opponent",
                List.of(true, false),
                againstMachine,
                plays -> words.get(plays ? "start.machine" : "start.local"));
    }

    /** @param back null where there is no start menu */
    JComponent build(@Nullable Runnable back) {
        Model<?> model = match.now().model();
        view.setName("grid");
        standing.setName("standing");
        facts.setName("facts");
        remark.setName("remark");
        remark.setRows(4);
        view.onGesture(this::obey);
        level.addActionListener(event -> restart());
        machine.addActionListener(event -> refresh());
        JPanel controls = Ui.grid(
                0,
                2,
                8,
                Ui.button(words, "undo", this::undo),
                Ui.primary(Ui.button(words, "hint", this::askForAHint)),
                Ui.button(words, "new", this::restart));
        if (back != null) {
            controls.add(Ui.button(words, "menu", () -> {
                stopThinking();
                back.run();
            }));
        }
        JPanel top = Ui.grid(0, 1, 6, Ui.label(words.of(match.title()), "bold +10"), standing, facts);
        Stream.of(level, machine)
                .filter(box -> box == level ? model.levels() > 1 : model.players() > 1)
                .forEach(top::add);
        JTextArea rules = Ui.paragraph(Stream.concat(
                        Stream.of(words.get("model.controls"), match.isFollowed() ? words.get("model.followed") : ""),
                        MethodRules.mainFirst(model).stream()
                                .map(rule -> "• " + words.language().title(rule.sentence())))
                .filter(line -> !line.isEmpty())
                .collect(joining("\n")));
        rules.setCaretPosition(0);
        JPanel side = Ui.column(Ui.card(Ui.column(top, remark, controls)), Ui.card(Ui.scrolling(rules)), null);
        side.setPreferredSize(new Dimension(330, 0));
        // The arrow keys are the board's.
        Stream.concat(Stream.of(controls.getComponents()), Stream.of(level, machine, rules, remark))
                .forEach(part -> part.setFocusable(false));
        JPanel screen = Ui.row(null, view, side);
        addKeys(screen);
        view.setFocusable(true);
        SwingUtilities.invokeLater(view::requestFocusInWindow);
        refresh();
        return screen;
    }

    private void addKeys(JComponent screen) {
        int always = JComponent.WHEN_IN_FOCUSED_WINDOW;
        for (Direction way : Direction.values()) {
            for (String stroke : List.of(way.name(), "WSAD".substring(way.ordinal(), way.ordinal() + 1))) {
                Ui.key(screen, always, stroke, () -> obey(new Gesture(row, column, way.down(), way.right())));
            }
        }
        Ui.key(screen, always, "ctrl Z", this::undo);
        Ui.key(screen, always, "ctrl N", this::restart);
        Ui.key(screen, always, "ctrl H", this::askForAHint);
        Ui.key(screen, always, "ENTER", () -> hint.ifPresent(this::make));
    }

    private boolean isTheMachinesTurn() {
        return Ui.chosen(machine) && match.now().player() == 1 && !match.now().over();
    }

    /** A click is a move if the game takes it for one. Otherwise it chooses a piece, or says where the chosen one goes. */
    private void obey(Gesture gesture) {
        view.requestFocusInWindow();
        if (isTheMachinesTurn()) {
            return;
        }
        Gesture fromChosen = new Gesture(row, column, gesture.row() - row, gesture.column() - column);
        Optional<Action> move = match.now().move(gesture);
        Gesture meant = gesture;
        if (gesture.isClick() && move.isEmpty() && row >= 0 && !fromChosen.isClick()) {
            move = match.now()
                    .move(fromChosen)
                    .filter(one -> match.now().then(one).accepted());
            meant = move.isPresent() ? fromChosen : gesture;
        }
        boolean made = move.filter(this::make).isPresent();
        // The choice follows a puzzle's piece, so that the arrow keys can take it further.
        row = meant.row() + (made ? Integer.signum(meant.down()) : 0);
        column = meant.column() + (made ? Integer.signum(meant.right()) : 0);
        Grid board = match.now().board();
        if ((made && (meant.isClick() || match.now().model().players() > 1))
                || board.at(row, column).isEmpty()
                || !choosesPieces()) {
            row = -1;
            column = -1;
        } else {
            view.mark(List.of(row * board.columns() + column));
        }
    }

    private boolean choosesPieces() {
        return match.now().tries().stream()
                .anyMatch(move -> move.arguments().stream().anyMatch(word -> word.matches(".*\\d.*")));
    }

    private boolean make(Action move) {
        boolean made = match.make(move);
        if (made) {
            app.play(match.now().over() ? Tune.WIN : Tune.MOVE);
        }
        refresh();
        return made;
    }

    private void undo() {
        boolean undone = match.undo();
        while (undone && isTheMachinesTurn()) {
            undone = match.undo();
        }
        refresh();
    }

    private void restart() {
        match.start(Ui.chosen(level));
        refresh();
    }

    private void refresh() {
        stopThinking();
        hint = Optional.empty();
        Moment<?> now = match.now();
        view.show(now);
        view.mark(
                now.model().players() > 1 && now.accepted()
                        ? now.earlier()
                                .map(before -> before.board().differences(now.board()))
                                .orElse(List.of())
                        : List.of());
        standing.setText(words.of(match.standing()) + " ");
        standing.setForeground(now.progress() == Model.Progress.LOST ? Ui.alarm() : facts.getForeground());
        facts.setText(match.facts().stream().map(words::of).collect(joining("    ", "", " ")));
        remark.setText(Text.printable(words.of(match.remark())));
        if (isTheMachinesTurn()) {
            think(MACHINE_PAUSE_MILLIS, move -> move.ifPresent(this::make));
        }
    }

    private void askForAHint() {
        if (!isTheMachinesTurn() && !match.now().over()) {
            remark.setText(words.get("model.thinking"));
            think(0, this::showHint);
        }
    }

    private void showHint(Optional<Action> found) {
        hint = found;
        remark.setText(found.map(move -> choosesPieces()
                        ? words.get("model.hintMarked")
                        : words.get("hint.move", ModelMatch.inWords(move)))
                .orElse(words.get("model.noHint")));
        found.filter(any -> choosesPieces())
                .ifPresent(move -> view.mark(
                        match.now().board().differences(match.now().then(move).board())));
    }

    /** Searches off the event thread, and drops the answer if the game has moved on. */
    private void think(int leastMillis, Consumer<Optional<Action>> then) {
        stopThinking();
        Moment<?> now = match.now();
        thinker = new Thread(() -> {
            Thread self = Thread.currentThread();
            Optional<Action> best = Hints.best(now, new Random());
            LockSupport.parkNanos(leastMillis * 1_000_000L);
            SwingUtilities.invokeLater(() -> {
                if (self.equals(thinker) && view.isShowing()) {
                    then.accept(best);
                }
            });
        });
        thinker.setDaemon(true);
        thinker.start();
    }

    private void stopThinking() {
        if (thinker != null) {
            thinker.interrupt();
            thinker = null;
        }
    }
}
