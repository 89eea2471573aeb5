package arbiter.play.swing;

import arbiter.game.Level;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.game.model.Moment;
import arbiter.games.Games;
import arbiter.play.GameOffer;
import arbiter.play.Match;
import arbiter.play.ModelMatch;
import arbiter.play.Opponent;
import arbiter.play.Options;
import arbiter.play.Profile;
import arbiter.play.ProfileStore;
import arbiter.play.Words;
import arbiter.play.network.JoinCode;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.ButtonGroup;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.JToggleButton;
import javax.swing.SwingConstants;

/** The start menu: the game, then who to play. */
final class StartScreen {
    /** What the player has picked, which outlives a change of theme or language. */
    static final class Choices {
        String game;
        ProfileStore.Remembered remembered;

        Choices(String game, ProfileStore.Remembered remembered) {
            this.game = game;
            this.remembered = remembered;
        }
    }

    private final App app;
    private final Words words;
    private final Choices choices;
    private final JComboBox<String> player;
    private final JComboBox<String> other;
    private final JComboBox<Integer> clock;
    private final JLabel problem = Ui.label(" ", "+0");

    StartScreen(App app, Choices choices) {
        this.app = app;
        this.choices = choices;
        words = app.words();
        player = names(app, "start.you", choices.remembered.name());
        other = names(app, "start.other", choices.remembered.otherName());
        clock = Ui.choice(
                "start.clock",
                List.of(0, 1, 3, 5, 10, 20, 60),
                choices.remembered.clockMinutes(),
                minutes -> minutes == 0 ? words.get("clock.none") : words.get("clock.minutes", minutes));
    }

    JComponent build() {
        Stream.of(player, other, clock).forEach(box -> box.addActionListener(event -> choices.remembered = chosen()));
        problem.setName("problem");
        problem.setForeground(Ui.alarm());
        JPanel links = Ui.grid(
                1,
                0,
                8,
                Ui.button(words, "profiles", () -> app.visit(back -> ProfilesScreen.build(app, back))),
                Ui.button(words, "options", app::showOptions));
        JPanel header =
                Ui.row(Ui.label("Arbiter", "bold +14"), Ui.soft(words.get("start.choose")), Ui.padded(links, 4));
        JPanel modes = Ui.grid(1, 3, 12, local(), machine(), network());
        return Ui.column(
                header,
                Ui.column(null, games(), app.games().size() > 1 ? models() : null),
                Ui.column(
                        Ui.card(Ui.grid(
                                1, 3, 36, field("start.you", player), field("start.clock", clock), new JLabel())),
                        modes,
                        problem));
    }

    private JPanel games() {
        JPanel games = Ui.grid(app.games().size() > 1 ? 2 : 1, 0, 10);
        ButtonGroup group = new ButtonGroup();
        for (GameOffer game : app.games()) {
            Rules rules = game.rules();
            String name = game.key();
            Options look = app.options();
            BoardView picture = new BoardView(
                    rules.board(),
                    Optional.of(rules.pieces()),
                    new Options(
                            false,
                            false,
                            0,
                            false,
                            false,
                            look.dark(),
                            look.symbols(),
                            look.language(),
                            look.notation(),
                            0),
                    rules.opening().letters());
            picture.setName(null);
            JLabel title = Ui.label(words.of(game.title()), "bold +1");
            JLabel about = Ui.soft(words.of(game.about()));
            Stream.of(title, about).forEach(label -> label.setHorizontalAlignment(SwingConstants.CENTER));
            JToggleButton tile = Ui.styled(
                    new JToggleButton(),
                    "arc: 14; margin: 8,8,8,8; selectedBackground: mix($Component.accentColor,$ToggleButton.background,22%)");
            tile.setName(name);
            tile.getAccessibleContext().setAccessibleName(title.getText());
            tile.setLayout(new BorderLayout());
            tile.add(Ui.column(null, picture, Ui.grid(2, 1, 0, title, about)));
            tile.setSelected(name.equals(choices.game));
            tile.addActionListener(event -> choices.game = name);
            group.add(tile);
            games.add(tile);
        }

        return games;
    }

    /** These start at a click, since none of the choices below is for them. */
    private JPanel models() {
        JPanel row = Ui.grid(1, 0, 10);
        for (String name : Games.MODELS) {
            GridView picture = new GridView(Moment.first(Games.model(name).orElseThrow()));
            picture.setPreferredSize(new Dimension(76, 52));
            JButton tile = Ui.styled(new JButton(), "arc: 14; margin: 4,8,4,8");
            tile.setName(name);
            tile.getAccessibleContext().setAccessibleName(words.get("game." + name));
            tile.setLayout(new BorderLayout());
            tile.add(Ui.row(
                    picture,
                    Ui.grid(
                            2,
                            1,
                            0,
                            Ui.label(words.get("game." + name), "bold +1"),
                            Ui.soft(words.get("game." + name + ".about"))),
                    null));
            tile.addActionListener(event -> app.showModel(ModelMatch.builtIn(name), true));
            row.add(tile);
        }
        return row;
    }

    private static JComboBox<String> names(App app, String key, String chosen) {
        JComboBox<String> box = Ui.choice(
                key, app.store().profiles().stream().map(Profile::name).toList(), "", name -> name);
        box.setEditable(true);
        box.setSelectedItem(chosen);
        box.setPrototypeDisplayValue("a name of some length");
        return box;
    }

    private static String typed(JComboBox<String> box) {
        return String.valueOf(box.getEditor().getItem()).strip();
    }

    private GameOffer game() {
        return app.game(choices.game).orElseThrow();
    }

    private ProfileStore.Remembered chosen() {
        return new ProfileStore.Remembered(typed(player), typed(other), Ui.chosen(clock));
    }

    private Connection connection() {
        app.store().remember(chosen());
        return new Connection(app, typed(player), problem);
    }

    private JPanel mode(String key, Component first, Component second, JButton go) {
        go.setName(key);
        return Ui.card(Ui.grid(4, 1, 8, Ui.label(words.get(key), "bold +3"), first, second, Ui.primary(go)));
    }

    private JPanel field(String key, Component input) {
        return Ui.grid(1, 2, 8, Ui.label(words.get(key), "+0"), input);
    }

    private void begin(Side side, String otherName, Optional<Opponent> opponent) {
        app.store().remember(chosen());
        app.begin(new GameController(
                app,
                game(),
                new Match(game().rules(), Optional.empty()),
                Optional.empty(),
                new Seats(side, typed(player), otherName, opponent, Ui.chosen(clock))));
    }

    private JPanel local() {

        return mode(
                "start.local",
                field("start.other", other),
                new JLabel(),
                Ui.button(words, "start.begin", () -> begin(Side.FIRST, typed(other), Optional.empty())));
    }

    private JPanel machine() {
        JComboBox<Level> level = Ui.choice("start.level", List.of(Level.values()), Level.MEDIUM, words::of);
        JComboBox<Side> side = Ui.choice("start.side", List.of(Side.values()), Side.FIRST, words::of);
        return mode(
                "start.machine",
                field("start.level", level),
                field("start.side", side),
                Ui.button(
                        words,
                        "start.begin",
                        () -> begin(Ui.chosen(side), "", Optional.of(new Opponent.Machine(Ui.chosen(level))))));
    }

    private JPanel network() {
        JTextField code = new JTextField();
        code.setName("start.code");
        code.putClientProperty("JTextField.placeholderText", words.get("start.code"));
        Runnable join = () -> JoinCode.parse(code.getText())
                .ifPresentOrElse(parsed -> connection().join(parsed), () -> problem.setText(words.get("net.badCode")));
        code.addActionListener(event -> join.run());
        return mode(
                "start.network",
                Ui.row(null, code, Ui.button(words, "start.join", join)),
                new JLabel(),
                Ui.button(words, "start.host", () -> connection().host(game(), Ui.chosen(clock))));
    }
}
