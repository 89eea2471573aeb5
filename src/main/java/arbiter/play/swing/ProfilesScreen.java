package arbiter.play.swing;

import arbiter.api.InvalidBoardException;
import arbiter.api.InvalidMoveFileException;
import arbiter.play.GameOffer;
import arbiter.play.Match;
import arbiter.play.Opponent;
import arbiter.play.Profile;
import arbiter.play.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.DefaultListModel;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JTable;
import javax.swing.ListSelectionModel;
import javax.swing.SwingConstants;
import javax.swing.table.DefaultTableModel;

/** The ranking list, and the saved games of the player chosen in it. */
final class ProfilesScreen {
    private ProfilesScreen() {}

    static JComponent build(App app, Runnable back) {
        Words words = app.words();
        List<Profile> profiles = app.store().profiles();
        JTable ranking = ranking(words, profiles);
        DefaultListModel<Profile.SavedGame> saved = new DefaultListModel<>();
        JList<Profile.SavedGame> games = new JList<>(saved);
        games.setFixedCellHeight(30);
        Ui.styled(games, "background: #0000; selectionArc: 8").setOpaque(false);
        games.setCellRenderer(Ui.renderer(game -> game.title() + "    "
                + app.game(game.game()).map(offer -> words.of(offer.title())).orElse("")));
        JLabel problem = Ui.label(profiles.isEmpty() ? words.get("profiles.none") : " ", "+0");
        Supplier<String> player = () -> profiles.get(ranking.getSelectedRow()).name();
        JButton open = Ui.primary(
                Ui.button(words, "profiles.open", () -> resume(app, player.get(), games.getSelectedValue(), problem)));
        JButton delete = Ui.button(words, "profiles.delete", () -> {
            Profile.SavedGame doomed = games.getSelectedValue();
            if (app.confirm(words.get("profiles.sure"))) {
                app.store()
                        .update(
                                player.get(),
                                profile -> profile.withGames(
                                        profile.games().stream().filter(game -> !game.equals(doomed))));
                app.show(() -> build(app, back));
            }
        });
        Runnable enable = () -> Stream.of(open, delete).forEach(button -> button.setEnabled(!games.isSelectionEmpty()));
        games.addListSelectionListener(event -> enable.run());
        ranking.getSelectionModel().addListSelectionListener(event -> {
            saved.clear();
            saved.addAll(
                    ranking.getSelectedRow() < 0
                            ? List.of()
                            : profiles.get(ranking.getSelectedRow()).games());
            games.setSelectedIndex(0);
        });
        enable.run();
        if (!profiles.isEmpty()) {
            ranking.setRowSelectionInterval(0, 0);
        }
        return Ui.column(
                Ui.row(Ui.button(words, "back", back), Ui.label(words.get("profiles"), "bold +7"), null),
                Ui.grid(
                        1,
                        2,
                        12,
                        Ui.card(Ui.column(
                                Ui.label(words.get("profiles.ranking"), "bold +3"), Ui.scrolling(ranking), null)),
                        Ui.card(Ui.column(
                                Ui.label(words.get("profiles.games"), "bold +3"),
                                Ui.scrolling(games),
                                Ui.grid(1, 2, 8, open, delete)))),
                problem);
    }

    private static JTable ranking(Words words, List<Profile> profiles) {
        Object[] headings = Stream.of("player", "points", "wins", "draws", "losses")
                .map(key -> words.get("profiles." + key))
                .toArray();
        DefaultTableModel rows = new DefaultTableModel(headings, 0);
        profiles.forEach(one -> rows.addRow(new Object[] {
            (rows.getRowCount() + 1) + ".  " + one.name(), one.points(), one.wins(), one.draws(), one.losses()
        }));
        JTable table = new JTable(rows);
        table.setDefaultEditor(Object.class, null);
        table.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        table.setRowHeight(30);
        table.getColumnModel().getColumn(0).setPreferredWidth(220);
        ((JLabel) table.getTableHeader().getDefaultRenderer()).setHorizontalAlignment(SwingConstants.LEADING);
        return table;
    }

    private static void resume(App app, String player, Profile.SavedGame saved, JLabel problem) {
        try {
            GameOffer game = app.game(saved.game()).orElseThrow(() -> new InvalidMoveFileException(saved.game()));
            Match match = new Match(game.rules(), Optional.empty());
            match.restart(match.rules().files().read(saved.board()));
            match.play(saved.moves());
            app.begin(new GameController(
                    app,
                    game,
                    match,
                    Optional.empty(),
                    new Seats(
                            saved.humanSide(),
                            player,
                            "",
                            Optional.ofNullable(saved.machine()).map(Opponent.Machine::new),
                            0)));
        } catch (InvalidBoardException | InvalidMoveFileException e) {
            problem.setText(app.words().get("profiles.unreadable"));
        }
    }
}
