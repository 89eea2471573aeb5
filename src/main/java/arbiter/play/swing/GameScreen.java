package arbiter.play.swing;

import static java.util.Objects.requireNonNull;

import arbiter.api.Move;
import arbiter.game.Board;
import arbiter.game.Position;
import arbiter.game.Side;
import arbiter.play.Match;
import arbiter.play.MatchFiles;
import arbiter.play.Words;
import arbiter.report.Style;
import java.awt.BorderLayout;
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
import javax.swing.SwingConstants;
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
    private final GameMenu menu;
    private final JTextArea skipped = Ui.paragraph("");
    private final JPanel skippedCard = Ui.card(Ui.scrolling(skipped));
    private final JPanel top = Ui.grid(1, 1, 0);
    private final JPanel bottom = Ui.grid(1, 1, 0);
    private final JLabel result = Ui.label("", "bold +9");
    private final JPanel banner = Ui.card(new JLabel());
    private boolean flippedByHand;
    private boolean bannerClosed;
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
        menu = new GameMenu(
                app,
                controller,
                () -> {
                    flippedByHand = !flippedByHand;
                    turnBoard();
                },
                input::pointOut);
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
        skipped.setName("skipped");
        skippedCard.add(Ui.button(words, "dismiss", () -> controller.showSkipped("")), BorderLayout.SOUTH);
        skippedCard.setPreferredSize(new Dimension(0, 170));
        JLabel whoseRules = match.onStudentRules()
                ? Ui.label(words.whoseRules(match), "bold +0")
                : Ui.soft(words.whoseRules(match));
        whoseRules.setName("whoseRules");
        JPanel side = Ui.column(
                Ui.column(whoseRules, Ui.column(Ui.row(null, status, warning), top, null), null),
                Ui.column(null, moves.build(), Ui.column(null, skippedCard, noticeCard)),
                Ui.column(
                        match.rules().hasPass() ? menu.button("pass") : null,
                        bottom,
                        Ui.grid(
                                2,
                                0,
                                6,
                                Stream.of("undo", "hint", "flip", "draw", "resign")
                                        .filter(key -> !key.equals("draw")
                                                || match.rules().allowsAnAgreedDraw())
                                        .map(menu::button)
                                        .toArray(JComponent[]::new))));
        side.setPreferredSize(new Dimension(380, 0));
        JPanel screen = Ui.row(null, board, side);
        addBanner();
        app.frame().setJMenuBar(menu.bar());
        controller.listen(this::refresh, () -> players.values().forEach(PlayerCard::refresh));
        turnBoard();
        SwingUtilities.invokeLater(board::requestFocusInWindow);
        return screen;
    }

    private void addBanner() {
        result.setName("result");
        result.setHorizontalAlignment(SwingConstants.CENTER);
        banner.removeAll();
        banner.add(Ui.padded(
                Ui.column(
                        null,
                        result,
                        Ui.grid(1, 2, 8, Ui.primary(menu.button("rematch")), Ui.button(words, "close", () -> {
                            bannerClosed = true;
                            refresh(false);
                        }))),
                10));
        board.setLayout(new java.awt.GridBagLayout());
        board.add(banner);
    }

    private boolean shouldBeFlipped() {
        return flippedByHand
                != (!match.rules().places()
                        && (controller.twoPlayers() && app.options().turnBoard()
                                        ? match.position().turn()
                                        : controller.seats().own())
                                == Side.SECOND);
    }

    private void turnBoard() {
        flipped = shouldBeFlipped();
        Side near = flipped ? Side.SECOND : Side.FIRST;
        Stream.of(top, bottom).forEach(JPanel::removeAll);
        top.add(requireNonNull(players.get(near.other())).panel());
        bottom.add(requireNonNull(players.get(near)).panel());
        Stream.of(top, bottom).forEach(JPanel::revalidate);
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
                                : Optional.of(match.moves().get(viewed - 1)).filter(move -> !move.equals(Move.PASS)),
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
        warning.setText(
                king != Board.OFF && !(latest && match.over())
                        ? words.get("check")
                        : latest && !match.mustCaptureWith().isEmpty() ? words.get("mustCapture") : "");
        showNotice(controller.notice());
        players.values().forEach(PlayerCard::refresh);
        moves.refresh();
        menu.refresh();
        bannerClosed &= match.over();
        result.setText(words.status(match));
        banner.setVisible(latest && match.over() && !bannerClosed);
        if (!skipped.getText().equals(controller.skipped())) {
            skipped.setText(controller.skipped());
            skipped.setCaretPosition(0);
        }
        skippedCard.setVisible(!controller.skipped().isEmpty());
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
