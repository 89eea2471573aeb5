package arbiter.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.Move;
import arbiter.game.Notation;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.games.Games;
import arbiter.grading.Grader;
import arbiter.io.Disk;
import arbiter.io.Language;
import arbiter.play.console.ConsoleGame;
import arbiter.play.network.JoinCode;
import arbiter.play.network.Peer;
import arbiter.publish.demo.ExampleClass.Edit;
import arbiter.sandbox.Sandbox;
import arbiter.sandbox.Session;
import arbiter.submission.intake.Item;
import arbiter.submission.intake.NotGradable;
import arbiter.testing.Fixtures;
import arbiter.testing.Run;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayTest {
    private static final Rules XIANGQI = Games.named("xiangqi").orElseThrow();

    @TempDir
    Path folder;

    private static String console(String game, Optional<StudentRules> student, String typed) throws IOException {
        StringWriter out = new StringWriter();
        new ConsoleGame(
                        Games.named(game).orElseThrow(),
                        student,
                        Optional.empty(),
                        new Words(Language.EN),
                        new BufferedReader(new StringReader(typed)),
                        new PrintWriter(out))
                .run();
        return out.toString();
    }

    @Test
    void theConsolePlaysToTheWinAndThenStops() throws IOException {
        assertThat(console(
                        "xiangqi",
                        Optional.empty(),
                        "hints b1\na1a9\nwhat\n5 1 5 2\ne10 e9\ne2d2\ne9d9\nd2d9\na10a9\nundo\nredo\n"))
                .containsSubsequence(
                        "3 [.] n [.]",
                        "Invalid Move Pattern",
                        "neither a move",
                        "Check!",
                        "Red wins",
                        "The game is over",
                        "Red to move",
                        "Red wins");
    }

    @Test
    void theConsoleAsksWhatAPawnBecomesAndScoresGlinskisStalemate() throws IOException {
        assertThat(console("chess", Optional.empty(), "fen 8/P7/8/8/8/8/7p/k3K3 w - - 0 1\na7a8\nn\nfen\n"))
                .contains("Promote to", "N7/8/8/8/8/8/7p/k3K3 b");
        assertThat(console("glinski", Optional.empty(), "fen 1/3/5/7/2R6/11/k1K8/11/7Q3/11/11 w - - 0 1\nh3e2"))
                .contains("¾ to White");
    }

    @Test
    void aStudentsRulesDecideAndTheDifferenceIsPointedOut() throws IOException, NotGradable {
        Grader grader = new Grader(Fixtures.XIANGQI, Sandbox.best());
        Path jar = Fixtures.file(folder.resolve("a.jar"), Fixtures.jar(Fixtures.NO_LEG));
        try (Session session =
                grader.open(grader.prepare(List.of(Item.of(jar)), Files.createDirectory(folder.resolve("home")))
                        .program())) {
            String out = console(
                    "xiangqi",
                    Optional.of(new StudentRules(XIANGQI, session, Duration.ofSeconds(1))),
                    "a4a5\na7a6\nundo\nc7c6\nb1d2\nfen\n");

            assertThat(out)
                    .containsOnlyOnce("differs from the reference")
                    .contains("Your program's rules are running", "at move(b1d2)", "/3N5/R1BAKABNR b")
                    .contains("The rule: Any piece on the first point of its move (its leg) blocks the horse.")
                    .contains("Expected: the move is refused", "Yours: the move is made")
                    .doesNotContain("INVALID_", "_TURN");
        }
        assertThat(Run.grader("play", "--console", "--case", "horse-first-step-red", "--with", jar)
                        .expect(0)
                        .out())
                .contains("move(b1d2): expected a refusal; got OK  <- wrong");
    }

    @Test
    void eachPlayerHasTheirOwnUndos() {
        Match match = new Match(XIANGQI, Optional.empty());
        Stream.of("b3b10", "a10b10").map(Move::parse).forEach(match::move);
        assertThat(match.lost(Side.FIRST, 2) + match.lost(Side.SECOND, 2)).isEqualTo("nH");

        assertThat(List.of(
                        match.undo(Side.SECOND, 1),
                        match.redo(),
                        match.undo(Side.SECOND, 1),
                        match.undo(Side.FIRST, 1)))
                .containsExactly(true, true, false, true);
        assertThat(match.position()).isEqualTo(XIANGQI.opening());
    }

    @ParameterizedTest
    @CsvSource({
        "h3e3, 炮二平五, C2=5",
        "h3e3 h10g8, 马８进７, H8+7",
        "c1e3 a10a9, 车１进１, R1+1",
        "b3b5 a7a6 b5h5 a6a5 h5h4, 前炮退一, C+-1"
    })
    void movesAreNamedInBothNotations(String moves, String chinese, String wxf) {
        Match match = new Match(XIANGQI, Optional.empty());
        Stream.of(moves.split(" ")).map(Move::parse).forEach(match::move);
        int last = match.moves().size() - 1;

        assertThat(Stream.of(Notation.CHINESE, Notation.WXF)
                        .map(notation -> XIANGQI.moveName(
                                match.positions().get(last), match.moves().get(last), notation)))
                .containsExactly(chinese, wxf);
    }

    @Test
    void aDamagedProfilesFileIsKeptAndANewerOneIsLeftAlone() {
        Path file = Fixtures.file(folder.resolve("profiles.json"), "{\"format\": 1, \"prof".getBytes(UTF_8));
        ProfileStore store = new ProfileStore(file);
        assertThat(store.takeTrouble().orElseThrow().file()).hasContent("{\"format\": 1, \"prof");
        store.update("Ann", profile -> profile.after(-1));
        new ProfileStore(file).update("张伟", profile -> profile.after(1));
        store.update("Ann", profile -> profile.after(0));
        assertThat(new ProfileStore(file).profiles())
                .extracting(one -> one.name() + one.points())
                .containsExactly("张伟2", "Ann1");

        Disk.write(file, "{\"format\": 2}");
        store.update("Ann", profile -> profile.after(1));
        assertThat(store.takeTrouble().orElseThrow().key()).isEqualTo("store.newer");
        assertThat(file).hasContent("{\"format\": 2}");
    }

    @ParameterizedTest
    @CsvSource({"MOVE a1, 1, MALFORMED", "xxxxxxxxxx, 100, OVERSIZED", "NAME 41, 1, DROPPED"})
    void aBadGuestEndsTheConnectionWithAReason(String message, int times, Peer.Ending ending) throws Exception {
        BlockingQueue<Object> events = new LinkedBlockingQueue<>();
        try (Peer host = new Peer(
                new Peer.Listener() {
                    @Override
                    public void connected(String game) {
                        events.add(game);
                    }

                    @Override
                    public void moved(Move move) {
                        events.add(move);
                    }

                    @Override
                    public void ended(Peer.Ending why) {
                        events.add(why);
                    }
                },
                "Ann")) {
            JoinCode code = JoinCode.parse(host.host("xiangqi", 0, InetAddress.getLoopbackAddress())
                            .toString()
                            .toLowerCase(Locale.ROOT))
                    .orElseThrow();
            for (int secret : new int[] {code.secret() + 1, code.secret()}) {
                try (Socket guest = new Socket(InetAddress.getLoopbackAddress(), code.port())) {
                    guest.getOutputStream().write(("JOIN 1 " + secret + "\n").getBytes(UTF_8));
                    if (new BufferedReader(new InputStreamReader(guest.getInputStream(), UTF_8)).readLine() != null) {
                        guest.getOutputStream().write(("MOVE a7a6\n" + message.repeat(times) + "\n").getBytes(UTF_8));
                    }
                }
            }
            for (Object expected : List.of("xiangqi", Move.parse("a7a6"), ending)) {
                assertThat(events.poll(30, TimeUnit.SECONDS)).isEqualTo(expected);
            }
        }
    }

    @Test
    void theConsoleReadsEveryNotationOfTheMoveListAndGivesReasons() throws IOException {
        assertThat(console("xiangqi", Optional.empty(), "b1d2\nh3–e3\nH8+7\n炮五进四\nresign\n"))
                .contains("(its leg) blocks the horse", "Black resigns")
                .doesNotContain("neither");
        assertThat(console("chess", Optional.empty(), "Ng1–f3\ne7-e5\nNf3xe5\nfen\n"))
                .contains("/4N3/8/8/PPPPPPPP/RNBQKB1R b");
    }

    @Test
    void aPersonPlaysAgainstTheStudentsOwnPlayer() {
        Path jar = Fixtures.file(
                folder.resolve("a.jar"), Fixtures.jar(new Edit("new Player(this).choose()", "Move.parse(\"i7i6\")")));
        InputStream keyboard = System.in;
        try {
            System.setIn(new ByteArrayInputStream("a4a5\n".getBytes(UTF_8)));
            assertThat(Run.grader("play", "--console", "--lang", "en", "--with", jar, "--machine", "student")
                            .expect(0)
                            .out())
                    .contains("The machine plays i7i6");
        } finally {
            System.setIn(keyboard);
        }
    }

    @Test
    void onlyTheMoversClockRuns() {
        Clocks clocks = new Clocks(Duration.ofNanos(100));
        clocks.run(Optional.of(Side.SECOND), 1000);
        clocks.run(Optional.of(Side.FIRST), 1030);
        assertThat(List.of(
                        clocks.left(Side.FIRST, 1040), clocks.left(Side.SECOND, 1040), clocks.left(Side.FIRST, 5000)))
                .extracting(Duration::toNanos)
                .containsExactly(90L, 70L, 0L);
    }
}
