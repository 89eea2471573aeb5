package arbiter.play.swing;

import arbiter.assignment.Reference;
import arbiter.game.Side;
import arbiter.io.Language;
import arbiter.play.CaseWalk;
import arbiter.play.GameOffer;
import arbiter.play.Match;
import arbiter.play.ModelMatch;
import arbiter.play.Opponent;
import arbiter.play.Options;
import arbiter.play.ProfileStore;
import arbiter.play.StudentRules;
import arbiter.play.Words;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.net.InetAddress;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.WindowConstants;

/** The window, and the way from one screen to the next. Use it on the event thread only. */
public final class App {
    private final JFrame frame = new JFrame("Arbiter");
    private final Speaker speaker = new Speaker();
    private final ProfileStore store;
    private final InetAddress hostAddress;
    private final List<GameOffer> games;
    private Supplier<JComponent> screen = JPanel::new;
    private Optional<GameController> controller = Optional.empty();

    private Options options;

    /**
     * Makes the window, with no screen in it yet.
     *
     * @param hostAddress where to listen if the player hosts a game
     * @param language overrides the stored choice until the player makes another
     */
    public App(
            List<GameOffer> games,
            ProfileStore store,
            InetAddress hostAddress,
            Optional<Language> language,
            Runnable whenClosed) {
        this.games = games;
        this.store = store;
        this.hostAddress = hostAddress;
        options = language.map(store.options()::in).orElse(store.options());
        Ui.theme(options.dark());
        speaker.music(options.music());
        frame.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosed(WindowEvent event) {
                controller.ifPresent(GameController::close);
                speaker.music(false);
                whenClosed.run();
            }
        });
        Rectangle room = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        frame.setMinimumSize(new Dimension(860, 620));
        frame.setSize(Math.min(1080, room.width), Math.min(780, room.height));
        frame.setLocationRelativeTo(null);
    }

    JFrame frame() {
        return frame;
    }

    List<GameOffer> games() {
        return games;
    }

    Optional<GameOffer> game(String key) {
        return games.stream().filter(game -> game.key().equals(key)).findFirst();
    }

    ProfileStore store() {
        return store;
    }

    InetAddress hostAddress() {
        return hostAddress;
    }

    Options options() {
        return options;
    }

    Words words() {
        return new Words(options.language());
    }

    /** The screen is made again whenever the options change. */
    void show(Supplier<JComponent> next) {
        screen = next;
        frame.setTitle("Arbiter"
                + controller
                        .map(game -> " – " + words().whoseRules(game.match()))
                        .orElse(""));
        frame.setJMenuBar(null);
        JPanel content = Ui.padded(new JPanel(new BorderLayout(10, 10)), 14);
        content.add(screen.get());
        frame.setContentPane(content);
        reportTrouble();
        frame.setVisible(true);
        frame.validate();
        frame.repaint();
    }

    /** Shows a screen whose Back button, and Escape, return to the present one. */
    void visit(Function<Runnable, JComponent> next) {
        Supplier<JComponent> present = screen;
        show(() -> {
            JComponent visited = next.apply(() -> show(present));
            Ui.key(visited, JComponent.WHEN_IN_FOCUSED_WINDOW, "ESCAPE", () -> show(present));
            return visited;
        });
    }

    void showOptions() {
        visit(back -> OptionsScreen.build(this, back));
    }

    void reportTrouble() {
        store.takeTrouble().ifPresent(trouble -> {
            JTextArea text = Ui.paragraph(words().get(trouble.key(), trouble.file()));
            text.setName("trouble");
            text.setForeground(Ui.alarm());
            frame.add(Ui.card(text), BorderLayout.NORTH);
            frame.validate();
        });
    }

    public void showMenu(String game) {
        controller.ifPresent(GameController::close);
        controller = Optional.empty();
        StartScreen.Choices choices = new StartScreen.Choices(game, store.remembered());
        show(() -> new StartScreen(this, choices).build());
    }

    /** Opens a game straight away, on the student's rules if there are any. */
    public void showGame(GameOffer game, Optional<StudentRules> student, Optional<Opponent> opponent) {
        begin(new GameController(
                this, game, new Match(game.rules(), student), student, new Seats(Side.FIRST, "", "", opponent, 0)));
    }

    public void showModel(ModelMatch match, boolean againstMachine) {
        show(() -> new ModelScreen(this, match, againstMachine)
                .build(games.isEmpty() ? null : () -> showMenu(games.get(0).key())));
    }

    public void showCase(
            Reference reference, String title, String diagnosis, List<CaseWalk.Stage> stages, boolean student) {
        show(() -> CaseScreen.build(this, reference, title, diagnosis, stages, student));
    }

    void begin(GameController next) {
        controller.ifPresent(GameController::close);
        controller = Optional.of(next);
        next.settle(false);
        show(() -> new GameScreen(this, next).build());
    }

    void setOptions(Options chosen) {

        options = chosen;
        store.setOptions(chosen);
        Ui.theme(chosen.dark());
        speaker.music(chosen.music());
        show(screen);
    }

    void play(Tune tune) {
        if (options.sound()) {
            speaker.play(tune);
        }
    }

    void record(String player, int result) {
        if (!player.isEmpty()) {
            store.update(player, profile -> profile.after(result));
            reportTrouble();
        }
    }

    boolean confirm(String question) {
        return JOptionPane.showConfirmDialog(frame, Ui.label(question, "+0"), "Arbiter", JOptionPane.OK_CANCEL_OPTION)
                == JOptionPane.OK_OPTION;
    }
}
