package arbiter.play.swing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.Square;
import arbiter.assignment.Case;
import arbiter.assignment.yaml.Rubrics;
import arbiter.game.Board;
import arbiter.game.Level;
import arbiter.game.Notation;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.game.sample.SampleGames;
import arbiter.game.sample.Turn;
import arbiter.games.Games;
import arbiter.grading.Grader;
import arbiter.io.Language;
import arbiter.io.Scratch;
import arbiter.io.Text;
import arbiter.play.CaseWalk;
import arbiter.play.GameOffer;
import arbiter.play.Match;
import arbiter.play.Opponent;
import arbiter.play.Options;
import arbiter.play.Profile;
import arbiter.play.ProfileStore;
import arbiter.play.network.JoinCode;
import arbiter.sandbox.Sandbox;
import arbiter.sandbox.Session;
import arbiter.submission.intake.Item;
import arbiter.submission.intake.NotGradable;
import arbiter.testing.Fixtures;
import arbiter.testing.Shared;
import java.awt.Toolkit;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JSlider;
import javax.swing.JTextField;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Takes over the mouse, so it runs only when asked for with {@code -Dgui}, as under {@code xvfb-run}. */
@org.junit.jupiter.api.condition.EnabledIfSystemProperty(named = "gui", matches = ".*")
@ExtendWith(TakesTheMouse.class)
class WindowTest {
    private static final Board POINTS = Games.named("xiangqi").orElseThrow().board();
    private static final List<String> FLYING_WIN = List.of("e1e2", "e10e9", "e2d2", "e9d9", "d2d9");

    @TempDir
    Path folder;

    private Driver window;

    @BeforeEach
    void open() throws Exception {
        window = new Driver(folder.resolve("profiles.json"), 0);
    }

    @AfterEach
    void close() {
        window.close();
    }

    @Test
    void aGameIsClickedToTheWinAndRanked() throws IOException {
        window.select("start.you", "Ann");
        window.click("start.local");
        FLYING_WIN.subList(0, 4).forEach(move -> window.clickMove(POINTS, move));
        window.expect("warning", "Check!");
        window.expect("whoseRules", "Arbiter's own rules");
        window.menu("file", "keep");
        window.clickMove(POINTS, FLYING_WIN.get(4));
        window.expect("result", "Red wins");
        window.clickMove(POINTS, "a10a9");
        window.photograph("won");

        assertThat(window.moves()).containsExactly("e1–e2", "e10–e9", "e2–d2", "e9–d9", "d2×d9");
        assertThat(new ProfileStore(folder.resolve("profiles.json")).profiles())
                .singleElement()
                .extracting(Profile::wins)
                .isEqualTo(1);
        window.menu("game", "menu");
        assertThat(window.find(JComboBox.class, "start.you").getSelectedItem()).isEqualTo("Ann");
        window.click("profiles");
        window.photograph("profiles");
        window.click("profiles.open");
        assertThat(window.moves()).hasSize(4);
    }

    @Test
    void theKeyboardMovesAndUndoesAndTheMachineAnswers() {
        window.click("start.machine");
        window.touch(POINTS, Square.parse("e6"));
        IntStream.of(KeyEvent.VK_UP, KeyEvent.VK_SPACE, KeyEvent.VK_UP, KeyEvent.VK_ENTER)
                .forEach(window::keys);
        JSlider slider = window.find(JSlider.class, "slider");
        window.await(
                "the machine's reply", () -> Optional.of(slider.getMaximum()).filter(moves -> moves == 2));
        assertThat(window.moves().get(0)).isEqualTo("e1–e2");

        window.keys(KeyEvent.VK_CONTROL, KeyEvent.VK_Z);
        assertThat(window.moves()).isEmpty();
        window.keys(KeyEvent.VK_CONTROL, KeyEvent.VK_Y);
        assertThat(window.moves()).hasSize(2);
    }

    @Test
    void theCoursesLongGameLoadsAndReplays() throws IOException {
        Path samples = Shared.path("course-files/teacher");
        window.click("start.local");
        window.chooseFile("loadMoves", samples.resolve("task3/demon.chessmoveseq"));
        assertThat(window.expect("skipped", "41 played, 43 skipped"))
                .contains("Step 1 (line 4) \"2 3 2 8\": Invalid Move Pattern");
        window.photograph("long-game");

        window.chooseFile("loadBoard", samples.resolve("task2/demo5.chessboard"));
        window.confirm();
        window.expect("notice", "demo5.chessboard, line 11: Space Missing");
        window.expect("skipped", "41 played");
        window.click("dismiss");
        window.chooseFile("saveBoard", folder.resolve("end"));
        window.expect("notice", "Saved end.chessboard");
        assertThat(folder.resolve("end.chessboard"))
                .content()
                .contains(Text.read(samples.resolve("task3/demon_result.chessboard")));
        window.click("replay.back");
        window.expect("status", "Move 40 of 41");
        window.click("replay.play");
        window.expect("status", "Black to move");
    }

    @Test
    void aDragSnapsOnATurnedAndTiltedBoard() throws IOException {
        Stream.of("options", "option.turnBoard").forEach(window::click);
        window.select("option.tilt", 60);
        Stream.of("back", "start.local").forEach(window::click);
        BoardView board = window.find(BoardView.class, "board");

        window.drag(POINTS, "b1c3", 0.6);
        window.await(
                "the board to turn",
                () -> Optional.of(board.projection())
                        .filter(view -> view.toScreen(view.plane(0, 9)).getY()
                                > view.toScreen(view.plane(0, 0)).getY()));
        window.photograph("tilted");
        window.drag(POINTS, "h8h1", -0.3);

        assertThat(window.moves()).containsExactly("b1–c3", "h8×h1");
        assertThat(new ProfileStore(folder.resolve("profiles.json")).options().tilt())
                .isEqualTo(60);
    }

    @Test
    void aPastedPawnPromotesToThePieceChosen() throws IOException {
        Stream.of("chess", "start.local").forEach(window::click);
        Toolkit.getDefaultToolkit()
                .getSystemClipboard()
                .setContents(new java.awt.datatransfer.StringSelection("8/2P5/8/8/8/8/7p/k3K3 w - - 0 1"), null);
        window.menu("file", "pasteFen");
        window.clickMove(Games.named("chess").orElseThrow().board(), "c7c8");
        window.photograph("promotion");
        window.click("promote-n");

        assertThat(window.moves()).containsExactly("c7–c8=N");
    }

    private String host() {
        window.click("start.network");
        return window.expect("notice", "Waiting").lines().toList().get(1);
    }

    @Test
    void twoWindowsFinishANetworkGame() throws Exception {
        window.select("start.you", "张伟");
        window.select("start.clock", 5);
        String code = host();
        window.photograph("hosting");
        try (Driver guest = new Driver(folder.resolve("guest.json"), 1100)) {
            JTextField field = guest.find(JTextField.class, "start.code");
            Driver.tell(() -> field.setText(code));
            guest.click("start.join");
            guest.expect("notice", "You play Black");
            guest.expect("player-FIRST", "张伟");
            guest.expect("clock-FIRST", "5:00");
            guest.clickMove(POINTS, "a1a2");
            for (int i = 0; i < FLYING_WIN.size(); i++) {
                Driver mover = i % 2 == 0 ? window : guest;
                mover.expect("status", i % 2 == 0 ? "Red to move" : "Black to move");
                mover.clickMove(POINTS, FLYING_WIN.get(i));
            }
            guest.expect("status", "Red wins");
            guest.click("rematch");
            window.expect("notice", "asks for a rematch");
            window.click("rematch");
            guest.expect("player-SECOND", "张伟");
            guest.awaitBottom(POINTS, "e1");
            guest.clickMove(POINTS, "a4a5");
            window.expect("status", "Black to move");
            window.photograph("rematch");
            window.click("draw");
            guest.expect("notice", "offers a draw");
            guest.click("draw");
            window.expect("result", "Draw by agreement");
        }
        window.expect("notice", "The connection was lost");
        assertThat(window.moves()).hasSize(1);
    }

    @Test
    void anIllegalMoveFromTheNetworkIsRefusedAndTheGameKept() throws IOException {
        JoinCode code = JoinCode.parse(host()).orElseThrow();
        try (Socket guest = new Socket(InetAddress.getLoopbackAddress(), code.port())) {
            guest.getOutputStream().write(("JOIN 1 " + code.secret() + "\n").getBytes(UTF_8));
            window.expect("notice", "Connected");
            window.clickMove(POINTS, "a4a5");
            window.expect("status", "Black to move");
            guest.getOutputStream().write("MOVE a10e1\n".getBytes(UTF_8));
            window.expect("notice", "illegal move");
        }
        assertThat(window.moves()).containsExactly("a4–a5");
    }

    @ParameterizedTest
    @CsvSource({"false, en", "true, zh", "true, en", "false, zh"})
    void everyScreenOpensInEachThemeAndLanguage(boolean dark, String code) throws IOException {
        Language language = new Language(code);
        String look = (dark ? "-dark-" : "-light-") + code;
        boolean plain = dark == !language.equals(Language.EN);
        Driver.tell(() -> window.app.setOptions(new Options(
                true,
                false,
                plain ? 0 : 30,
                true,
                true,
                dark,
                dark && !plain,
                language,
                !language.equals(Language.EN) ? Notation.CHINESE : Notation.COORDINATES,
                10)));
        window.photograph("start" + look);
        for (String screen : List.of("options", "profiles")) {
            window.click(screen);
            window.photograph(screen + look);
            window.click("back");
        }
        for (String name : plain ? Games.NAMES : List.of("xiangqi")) {
            Rules rules = Games.named(name).orElseThrow();
            Match match = new Match(rules, Optional.empty());
            IntStream.iterate(0, i -> i < 16 || match.position().turn() != Side.FIRST, i -> i + 1)
                    .forEach(i -> match.move(rules.choose(
                                    match.positions(), i % 2 == 0 ? Level.MEDIUM : Level.EASY, 3, Level.THINKING_TIME)
                            .orElseThrow()));
            Driver.tell(() -> window.app.begin(new GameController(
                    window.app,
                    window.app.game(name).orElseThrow(),
                    match,
                    Optional.empty(),
                    new Seats(Side.FIRST, "", "", Optional.of(new Opponent.Machine(Level.MEDIUM)), 10))));
            assertThat(window.moves()).hasSizeGreaterThanOrEqualTo(16);
            window.touch(
                    rules.board(),
                    rules.choose(match.positions(), Level.MEDIUM, 1, Level.THINKING_TIME)
                            .orElseThrow()
                            .from());
            window.photograph(name + look);
        }
        window.menu("help", "rules");
        window.photograph("rules" + look);
        Grader grader = new Grader(Fixtures.XIANGQI.only(List.of("horse-leg-red")), Sandbox.best());
        try (Scratch home = new Scratch();
                Session session = grader.open(grader.prepare(
                                List.of(Item.of(Fixtures.file(folder.resolve("a.jar"), Fixtures.jar(Fixtures.NO_LEG)))),
                                home.path())
                        .program())) {
            Case one = grader.assignment().cases().get(0);
            List<CaseWalk.Stage> stages = CaseWalk.of(grader.assignment(), one, Optional.of(session));
            Driver.tell(() -> window.app.showCase(
                    Fixtures.XIANGQI.reference(), one.title(), language.say("mistake.horse-leg"), stages, true));
            window.photograph("case" + look);
            assertThat(((CaseWalk.Stage) window.find(JList.class, "calls").getSelectedValue())
                            .call()
                            .code())
                    .isEqualTo("move(e5d7)");
        } catch (NotGradable e) {
            throw new AssertionError(e);
        }
    }

    @Test
    void aRefusalGivesItsReasonTheCardsFollowAFlipAndAPlayerResigns() throws IOException {
        window.click("start.local");
        window.clickMove(POINTS, "b1d2");
        window.expect("notice", "(its leg) blocks the horse");
        window.clickMove(POINTS, "b1c3");
        window.click("flip");
        window.awaitBottom(POINTS, "e10");
        assertThat(window.find(JLabel.class, "player-SECOND").getLocationOnScreen().y)
                .isGreaterThan(window.find(JLabel.class, "player-FIRST").getLocationOnScreen().y);
        window.click("resign");
        window.confirm();
        window.expect("result", "Black resigns. Red wins");
        window.photograph("resigned");
    }

    @Test
    void everyGameIsPlayedToItsEnd() throws IOException {
        for (GameOffer game : window.app.games()) {
            List<Turn> turns = SampleGames.play(game.rules(), 5, 4000).stream()
                    .filter(Turn::ends)
                    .min(Comparator.comparingInt(turn -> turn.path().size()))
                    .map(last ->
                            Stream.concat(last.path().stream(), Stream.of(last)).toList())
                    .orElseThrow();
            Match match = new Match(game.rules(), Optional.empty());
            turns.subList(0, turns.size() - 2).forEach(turn -> match.move(turn.move()));
            Driver.tell(() -> window.app.begin(new GameController(
                    window.app, game, match, Optional.empty(), new Seats(Side.FIRST, "", "", Optional.empty(), 0))));
            for (Turn turn : turns.subList(turns.size() - 2, turns.size())) {
                Stream.of(turn.move().from(), turn.move().to())
                        .distinct()
                        .forEach(square -> window.touch(game.rules().board(), square));
                if (turn.move().promotion() != Position.EMPTY) {
                    window.click("promote-" + turn.move().promotion());
                }
            }
            window.find(JLabel.class, "result");
            assertThat(match.status()).isEqualTo(turns.get(turns.size() - 1).status());
            window.photograph("end-" + game.key());
        }
    }

    @Test
    void theButtonPassesWhenThatIsLegal() throws Exception {
        GameOffer game = GameOffer.of(Rubrics.load(Path.of("src/test/resources/passing")));
        Rules rules = game.rules();
        Match match = new Match(rules, Optional.empty());
        match.restart(rules.files().fromFen("bbbb/..../..../bbbb/black"));
        Driver.tell(() -> window.app.begin(new GameController(
                window.app, game, match, Optional.empty(), new Seats(Side.FIRST, "", "", Optional.empty(), 0))));
        JButton pass = window.find(JButton.class, "pass");
        assertThat(Driver.ask(pass::isEnabled)).isFalse();
        window.touch(rules.board(), Square.parse("a2"));
        window.expect("status", "White to move");
        window.photograph("may-pass");
        window.click("pass");
        window.expect("status", "Black to move");
        // A step forwards slides the move that it shows.
        window.click("replay.back");
        window.click("replay.forward");
        window.expect("status", "Black to move");
        window.photograph("passed");
        assertThat(window.moves()).containsExactly("a2", "pass");
    }

    @Test
    void aHintIsPlayedWithEnterAndEscapeClosesTheRules() throws IOException {
        window.click("jungle");
        window.click("start.local");
        window.click("hint");
        window.expect("notice", "Try ");
        window.photograph("hint");
        window.keys(KeyEvent.VK_ENTER);
        window.expect("status", "Black");

        window.menu("help", "rules");
        window.expect("help", "den");
        window.keys(KeyEvent.VK_ESCAPE);
        assertThat(window.moves()).hasSize(1);
    }

    @Test
    void aCompulsoryCaptureIsAnnounced() throws IOException {
        Board board = Games.named("draughts").orElseThrow().board();
        window.click("draughts");
        window.click("start.local");
        Stream.of("c3d4", "f6e5").forEach(move -> window.clickMove(board, move));
        window.expect("warning", "Must capture");
        window.photograph("must-capture");
        window.clickMove(board, "d4f6");
        assertThat(window.moves()).hasSize(3);
    }
}
