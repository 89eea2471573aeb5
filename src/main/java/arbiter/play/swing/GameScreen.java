package arbiter.play.swing;

import static java.util.Objects.requireNonNull;

import arbiter.game.Board;
import arbiter.game.Position;
import arbiter.game.Side;
import arbiter.play.Match;
import arbiter.play.MatchFiles;
import arbiter.play.Words;
import arbiter.report.Style;
import java.awt.Dimension;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import javax.swing.UIManager;

/** The board, with the players, the moves and the commands beside it. */
final class GameScreen {
    private final App app;
    private final GameController controller;
    private final Match match;
    private final Words words;
    private final BoardView board;
    private final BoardInput input;
    private final MoveList moves;
    private final GameCommands commands;
    private final JLabel status = Ui.label("", "bold +7");
    private final JLabel warning = Ui.label("", "bold +3");
    private final JTextArea notice = Ui.paragraph("");
    private final JPanel noticeCard = Ui.card(Ui.scrolling(notice));
    private final Map<Side, PlayerCard> players = new EnumMap<>(Side.class);
    private final Timer turning = new Timer(450, event -> turnBoard());
    private boolean flipped;

    GameScreen(App app, GameController controller) {
        this.app = app;
        this.controller = controller;
        match = controller.match();
        words = app.words();
        board = new BoardView(
                match.rules().board(),
                Optional.of(match.rules().pieces()),
                app.options(),
                match.position().letters());
        input = new BoardInput(board, controller);
        moves = new MoveList(controller, app.options().notation());
        commands = new GameCommands(app, controller);
    }

    JComponent build() {
        input.install();
        board.getAccessibleContext().setAccessibleName(words.get("board"));
        turning.setRepeats(false);
        status.setName("status");
        warning.setName("warning");
        warning.setForeground(Ui.alarm());
        notice.setName("notice");
        Stream.of(Side.values())
                .forEach(side -> players.put(
                        side,
                        new PlayerCard(
                                controller, side, board.pieces(), app.options().undoLimit())));
        Side own = controller.seats().own();
        JPanel top = Ui.column(
                Ui.row(null, status, warning),
                Ui.grid(
                        2,
                        1,
                        8,
                        requireNonNull(players.get(own.other())).panel(),
                        requireNonNull(players.get(own)).panel()),
                null);
        JPanel side = Ui.column(top, Ui.column(null, moves.build(), noticeCard), commands.sidePanel());
        side.setPreferredSize(new Dimension(330, 0));
        JPanel screen = Ui.column(commands.toolbar(), Ui.row(null, board, side), null);
        commands.bindKeys(screen);
        controller.listen(this::refresh);
        turnBoard();
        SwingUtilities.invokeLater(board::requestFocusInWindow);
        return screen;
    }

    private boolean shouldBeFlipped() {
        return !match.rules().places()
                && (controller.twoPlayers() && app.options().turnBoard()
                                ? match.position().turn()
                                : controller.seats().own())
                        == Side.SECOND;
    }

    private void turnBoard() {
        flipped = shouldBeFlipped();
        refresh(false);
    }

    private void refresh(boolean slide) {
        int viewed = controller.viewed();
        boolean latest = viewed == match.moves().size();
        Position position = match.moments().get(viewed).position();
        int king =
                match.rules().checked(position).map(match.rules().board()::cell).orElse(Board.OFF);
        IntPredicate differs = cell -> latest
                && controller
                        .difference()
                        .filter(found -> found.expectedBoard().charAt(cell)
                                != found.actualBoard().charAt(cell))
                        .isPresent();
        board.show(
                new BoardView.Scene(
                        position.letters(),
                        viewed == 0
                                ? Optional.empty()
                                : Optional.of(match.moves().get(viewed - 1)),
                        differs.or(cell -> cell == king),
                        flipped),
                slide);
        input.release();
        if (flipped != shouldBeFlipped()) {
            turning.restart();
        }
        status.setText(
                latest
                        ? words.status(match)
                        : words.get("replay.at", viewed, match.moves().size()));
        status.setToolTipText(status.getText());
        Ui.styled(
                status,
                "font: bold " + (status.getText().length() > 20 ? "+1" : "+7")
                        + (latest && match.over() ? "; foreground: $Component.accentColor" : ""));
        warning.setText(king != Board.OFF && !(latest && match.over()) ? words.get("check") : "");
        showNotice(controller.notice());
        players.values().forEach(PlayerCard::refresh);
        moves.refresh();
        commands.refresh();
    }

    private void showNotice(MatchFiles.Notice news) {
        notice.setText(news.text());
        notice.setCaretPosition(0);
        notice.setForeground(news.bad() ? Ui.alarm() : UIManager.getColor("Label.foreground"));
        int lines = news.text()
                .lines()
                .mapToInt(line -> 1 + Style.columns(line) / 40)
                .sum();
        noticeCard.setPreferredSize(new Dimension(
                0,
                32
                        + Math.min(7, lines)
                                * notice.getFontMetrics(notice.getFont()).getHeight()));
        noticeCard.setVisible(!news.text().isEmpty());
        noticeCard.revalidate();
    }
}
