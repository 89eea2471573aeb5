package arbiter.play.swing;

import arbiter.game.Notation;
import arbiter.play.Match;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.util.stream.IntStream;
import javax.swing.DefaultListModel;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JSlider;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/** The moves so far, and the controls that replay them. */
final class MoveList {
    private static final String PLAY = "M25 10 L85 50 L25 90 Z";
    private static final String PAUSE = "M20 12 L42 12 L42 88 L20 88 Z M58 12 L80 12 L80 88 L58 88 Z";

    private final GameController controller;
    private final Notation notation;
    private final DefaultListModel<String> names = new DefaultListModel<>();
    private final JList<String> list = new JList<>(names);
    private final JSlider slider = new JSlider(0, 0, 0);
    private final Timer player = new Timer(700, event -> advance());
    private final JButton play = new JButton();
    private boolean refreshing;

    MoveList(GameController controller, Notation notation) {
        this.controller = controller;
        this.notation = notation;
    }

    JComponent build() {
        list.setName("moves");
        list.setLayoutOrientation(JList.HORIZONTAL_WRAP);
        list.setVisibleRowCount(-1);
        list.setFixedCellWidth(168);
        list.setFixedCellHeight(28);
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setFocusable(false);
        Ui.styled(
                        list,
                        "background: #0000; selectionArc: 8; selectionInactiveBackground: $Component.accentColor; selectionInactiveForeground: #fff")
                .setOpaque(false);
        list.addListSelectionListener(event -> seek(list.getSelectedIndex() + 1));
        slider.setName("slider");
        slider.addChangeListener(event -> seek(slider.getValue()));
        JPanel buttons = Ui.grid(
                1,
                0,
                4,
                control(
                        new JButton(),
                        "replay.first",
                        "M15 15 L28 15 L28 85 L15 85 Z M85 15 L85 85 L30 50 Z",
                        () -> seek(0)),
                control(
                        new JButton(),
                        "replay.back",
                        "M62 12 L74 24 L48 50 L74 76 L62 88 L24 50 Z",
                        () -> seek(controller.viewed() - 1)),
                control(play, "replay.play", PLAY, this::playOrPause),
                control(
                        new JButton(),
                        "replay.forward",
                        "M38 12 L26 24 L52 50 L26 76 L38 88 L76 50 Z",
                        () -> seek(controller.viewed() + 1)),
                control(
                        new JButton(),
                        "replay.last",
                        "M85 15 L72 15 L72 85 L85 85 Z M15 15 L15 85 L70 50 Z",
                        () -> seek(Integer.MAX_VALUE)));
        return Ui.card(Ui.column(null, Ui.scrolling(list), Ui.row(buttons, slider, null)));
    }

    private JButton control(JButton button, String key, String outline, Runnable action) {
        button.setName(key);
        button.setToolTipText(controller.words().get(key));
        button.getAccessibleContext().setAccessibleName(button.getToolTipText());
        button.putClientProperty("JButton.buttonType", "toolBarButton");
        button.addActionListener(event -> action.run());
        setIcon(button, outline);
        return button;
    }

    private static void setIcon(JButton button, String outline) {
        Shape shape = Lettering.at(Symbols.parse(outline), new Point2D.Double(8, 8), 16, 16);
        button.setIcon(Ui.icon(16, 16, (g, owner) -> {
            g.setColor(owner.getForeground());
            g.fill(shape);
        }));
    }

    private void seek(int moves) {
        if (!refreshing) {
            player.stop();
            controller.view(moves);
        }
    }

    private void playOrPause() {
        if (player.isRunning()) {
            player.stop();
        } else {
            player.start();
        }
        controller.view(
                player.isRunning()
                                && controller.viewed()
                                        == controller.match().moves().size()
                        ? 0
                        : controller.viewed());
    }

    private void advance() {
        if (controller.viewed() + 1 >= controller.match().moves().size() || !list.isShowing()) {
            player.stop();
        }
        controller.view(controller.viewed() + 1);
    }

    void refresh() {
        Match match = controller.match();
        refreshing = true;
        names.clear();
        names.addAll(IntStream.range(0, match.moves().size())
                .mapToObj(i -> (i % 2 == 0 ? (i / 2 + 1) + ".  " : "") + match.name(i, notation))
                .toList());
        list.setSelectedIndex(controller.viewed() - 1);
        SwingUtilities.invokeLater(() -> list.ensureIndexIsVisible(list.getSelectedIndex()));
        slider.setMaximum(match.moves().size());
        slider.setValue(controller.viewed());
        setIcon(play, player.isRunning() ? PAUSE : PLAY);
        refreshing = false;
    }
}
