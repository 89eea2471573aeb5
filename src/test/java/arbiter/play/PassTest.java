package arbiter.play;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.Move;
import arbiter.assignment.Assignment;
import arbiter.assignment.yaml.Rubrics;
import arbiter.game.Notation;
import arbiter.game.Rules;
import arbiter.games.Games;
import arbiter.io.Disk;
import arbiter.io.Language;
import arbiter.io.Text;
import arbiter.play.console.ConsoleGame;
import arbiter.play.network.Peer;
import arbiter.publish.ExportedFiles;
import arbiter.sandbox.protocol.Call;
import arbiter.testing.Fixtures;
import arbiter.testing.Run;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.net.InetAddress;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PassTest {
    private static final Path HOME = Path.of("src/test/resources/passing");
    private static final Rules FENCES = Rubrics.load(HOME).reference().rules().orElseThrow();

    /** Black's discs leave White no square. */
    private static final String MUST_PASS = "bbbb/..../..../bbbb/white";

    @TempDir
    Path folder;

    private static String console(Rules rules, String typed) throws IOException {
        StringWriter out = new StringWriter();
        new ConsoleGame(
                        rules,
                        Optional.empty(),
                        Optional.empty(),
                        new Words(Language.EN),
                        new BufferedReader(new StringReader(typed)),
                        new PrintWriter(out))
                .run();
        return out.toString();
    }

    @Test
    void aPassIsListedAndSaved() throws Exception {
        Match match = new Match(FENCES, Optional.empty());
        assertThat(match.mayPass()).isFalse();
        match.restart(FENCES.files().fromFen(MUST_PASS));
        assertThat(match.mayPass()).isTrue();
        assertThat(match.play("pass\na2\n")).isEmpty();
        assertThat(match.name(0, Notation.values()[0])).isEqualTo("pass");
        assertThat(match.moveFile()).contains("pass\na2");
    }

    @Test
    void theConsoleTakesAPassWhenItIsLegal() throws IOException {
        assertThat(console(FENCES, "pass\nfen " + MUST_PASS + "\nPass\nundo\ngo\n"))
                .containsSubsequence(
                        "Type pass",
                        "Invalid Move Pattern",
                        "White to move",
                        "Black to move",
                        "White to move",
                        "The machine plays pass");
    }

    @Test
    void aGameWithoutAPassRefusesOne() throws IOException {
        for (String name : Games.NAMES) {
            assertThat(console(Games.named(name).orElseThrow(), "pass\n"))
                    .doesNotContain("Type pass")
                    .containsPattern("Invalid Move Pattern|Out Of Range");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "xiangqi, b1d2, (its leg) blocks the horse",
        "xiangqi, a4b4, cannot move sideways before",
        "jungle, c3c4, No other animal enters the river",
        "draughts, c3d4 f6e5 a3b4, A side that can capture must do so"
    })
    void aRefusalGivesItsRulesSentence(String game, String moves, String sentence) throws IOException {
        assertThat(console(Games.named(game).orElseThrow(), moves.replace(' ', '\n')))
                .contains(sentence);
    }

    @Test
    void aPassCrossesTheNetwork() throws Exception {
        BlockingQueue<Object> heard = new LinkedBlockingQueue<>();
        Peer.Listener listener = new Peer.Listener() {
            @Override
            public void connected(String game) {
                heard.add(game);
            }

            @Override
            public void moved(Move move) {
                heard.add(move);
            }

            @Override
            public void ended(Peer.Ending why) {
                heard.add(why);
            }
        };
        try (Peer host = new Peer(listener, "");
                Peer guest = new Peer(listener, "")) {
            guest.join(host.host("fences", 0, InetAddress.getLoopbackAddress()));
            assertThat(heard.poll(20, TimeUnit.SECONDS)).isEqualTo("fences");
            assertThat(heard.poll(20, TimeUnit.SECONDS)).isEqualTo("fences");
            host.send(Move.PASS);
            assertThat(heard.poll(20, TimeUnit.SECONDS)).isEqualTo(Move.PASS);
        }
    }

    @Test
    void aCaseWithAPassIsWrittenIntoAKitAndJudgedThere() {
        Path home = folder.resolve("home");
        Disk.copyTree(HOME, home);
        Disk.write(
                home.resolve("rubric.yaml"),
                "title: T\nrules: rules\nseed: s\ntasks: [{id: play, points: 1, cases: cases.yaml}]\n");
        Disk.write(home.resolve("cases.yaml"), """
            cases:
              - id: passes
                board: "bbbb\\n....\\n....\\nbbbb\\nwhite\\n"
                steps: [pass, a2]
              - id: early
                refused: [pass]
            """);
        Path kit = Fixtures.folder(
                folder.resolve("kit"),
                ExportedFiles.assignment(Rubrics.load(home), ExportedFiles.Reach.WITH_REFERENCE, ""));
        Assignment written = Rubrics.load(kit);
        assertThat(written.cases())
                .hasSize(2)
                .allSatisfy(
                        one -> assertThat(one.script().orElseThrow().calls()).contains(new Call.MakeMove(Move.PASS)));

        Path source = home.resolve("student/MyFences.java");
        Disk.write(source, Text.read(source).replace("!placements(black).isEmpty() || ", ""));
        assertThat(Run.grader(
                                "check",
                                source.getParent(),
                                "--rubric",
                                kit,
                                "--verbose",
                                "--failures",
                                folder.resolve("f"))
                        .out())
                .contains("move(pass) was accepted");
    }

    @Test
    void playersPassInATournament() {
        for (String id : new String[] {"ann", "bo"}) {
            Disk.copyTree(HOME.resolve("student"), folder.resolve("class/" + id));
        }
        Path out = folder.resolve("out");
        Run.grader("tournament", folder.resolve("class"), "--rubric", HOME, "--out", out, "--move-time", "2s")
                .expect(0);
        assertThat(Fixtures.column(out.resolve("standings.csv"), "forfeits"))
                .containsEntry("ann", "0")
                .containsEntry("bo", "0");
        assertThat(Disk.files(out).values()).anyMatch(file -> Text.read(file).matches("(?s).*[a-d][1-4] pass .*"));
    }
}
