package arbiter.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.io.Disk;
import arbiter.io.Fingerprint;
import arbiter.io.Text;
import arbiter.testing.Fixtures;
import arbiter.testing.HandIns;
import arbiter.testing.Run;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassRunTest {
    private static final byte[] GOOD = Fixtures.jar();
    private static final byte[] FAULTY = Fixtures.jar(Fixtures.NO_LEG);

    @TempDir
    Path folder;

    private Path out;
    private Path rubric;

    @BeforeEach
    void setUp() {
        out = folder.resolve("out");
        rubric = Fixtures.smallRubric(
                folder.resolve("rubric"), "late: {due: 2031-03-14 12:00 +00:00, penalty: 10%, grace: 10m, max: 30%}\n");
    }

    private Run grade(Map<String, byte[]> entries, Object... options) {
        Path download = Fixtures.folder(folder.resolve("class"), entries);
        return Run.grader(
                Stream.concat(Stream.of("grade", download, "--rubric", rubric, "--out", out), Stream.of(options))
                        .toArray());
    }

    private Path sheet(String name, String text) {
        return Fixtures.file(folder.resolve(name), text.getBytes(Charset.forName("GBK")));
    }

    private Map<String, String> scores() {
        return Fixtures.column(out.resolve("grades.csv"), "score");
    }

    @Test
    void marksAndPointsRescoreWithoutRunningAndAFilledFormIsKept() {
        Map<String, byte[]> entries = Map.of("ann.jar", GOOD, "张伟.jar", FAULTY);
        grade(entries).expect(0);
        assertThat(Text.read(out.resolve("marks.csv")))
                .isEqualTo("submission,name,gui,submitted,extension,comment\nann,,,,,\n张伟,,,,,\n");

        byte[] marks = "GUI marks\r\n\r\nSubmission;GUI;Comment\r\n张伟;4,5;界面很好\r\n".getBytes(Charset.forName("GBK"));
        Disk.write(out.resolve("marks.csv"), marks);
        Disk.write(rubric, Text.read(rubric).replace("points: 4", "points: 2"));

        assertThat(grade(entries).expect(0).out()).contains("0 run now; 2 unchanged");
        assertThat(scores()).isEqualTo(Map.of("ann", "8", "张伟", "11.5"));
        assertThat(out.resolve("marks.csv")).hasBinaryContent(marks);
        assertThat(out.resolve("feedback/张伟.html")).content(UTF_8).contains("界面很好");
        assertThat(grade(Map.of("ann.jar", FAULTY)).out()).contains("1 run now; 1 unchanged");

        grade(Map.of("李娜.jar", GOOD)).expect(0);
        assertThat(out.resolve("marks.csv"))
                .hasBinaryContent(ArrayUtils.addAll(marks, "李娜;;\r\n".getBytes(Charset.forName("GBK"))));
    }

    @Test
    void aSecondRunOnOneFolderIsRefused() {
        assertThat(new ResultsFolder(out)
                        .locked(() -> grade(Map.of("ann.jar", GOOD)))
                        .expect(2)
                        .err())
                .contains("Another run is writing");
        grade(Map.of("ann.jar", GOOD)).expect(0);
    }

    @Test
    void studentNumbersSurviveASpreadsheet() {
        grade(
                        Map.of("0042.jar", GOOD, "1001.jar", GOOD, "1002.jar", GOOD, "07.jar", GOOD, "7.jar", GOOD),
                        "--marks",
                        sheet("m.csv", "submission,gui\n42,1\n1001.0,2\n\"1,002\",3E+00\n7,4\n"))
                .expect(0);
        assertThat(scores()).isEqualTo(Map.of("0042", "11", "1001", "12", "1002", "13", "7", "14", "07", "10"));
    }

    @Test
    void aMarkMayNameItsSubmissionByThePlatformsStudentId() {
        grade(Map.of("quillmara_4107_880213_x.jar", GOOD), "--marks", sheet("m.csv", "submission,gui\n4107,3\n"))
                .expect(0);
        assertThat(scores()).isEqualTo(Map.of("quillmara_4107", "13"));
    }

    @Test
    void theBonusIsCapped() {
        rubric = Fixtures.smallRubric(
                folder.resolve("rubric"),
                "  - {id: bonus, points: 3, parts: [{id: a, points: 2, manual: true}, {id: b, points: 2, manual: true}]}\n");
        grade(Map.of("ann.jar", GOOD), "--marks", sheet("m.csv", "submission,a,b\nann,2,2\n"))
                .expect(0);
        assertThat(scores()).isEqualTo(Map.of("ann", "13"));
    }

    @Test
    void aBadMarkStopsTheRunWithItsLine() {
        Run run = grade(
                        Map.of("ann.jar", GOOD),
                        "--marks",
                        sheet("m.csv", "submission,gui,submitted\n\nann,6,3/4/2031\n"))
                .expect(2);
        assertThat(run.err())
                .contains(
                        "m.csv:3: the mark '6' for gui must be a number from 0 to 5",
                        "m.csv:3: the time '3/4/2031' is unclear; write the year first");
        assertThat(out).doesNotExist();
    }

    @Test
    void aPairSharesItsMarkAndEachHasTheirOwnExtension() {
        Map<String, byte[]> entries = HandIns.with(
                Map.of("Q, Mara(311)/a/x.jar", GOOD, "Z, Oda(313)/a/x.jar", GOOD),
                HandIns.with(
                        HandIns.text("Q, Mara(311)/timestamp.txt", "2031-03-15T12:30:00Z"),
                        HandIns.text("Z, Oda(313)/timestamp.txt", "2031-03-14T12:09:00Z")));
        Path roster = sheet(
                "roster.csv", "id,name,team,extension\n311,Mara Q,t1,\n312,李娜,T1,1d\n313,Oda Z,,\n314,Absent,,\n");
        Path sakai = sheet(
                "sakai.csv",
                "\"Small\",\"SCORE_GRADE_TYPE\"\n\"\"\n显示ID,ID,姓,名,分数\n312,312,李,娜,\n313,313,Z,Oda,\n314,314,A,B,\n");

        assertThat(grade(entries, "--roster", roster, "--gradebook", sakai)
                        .expect(0)
                        .out())
                .contains("no submission: 314 Absent");

        assertThat(Fixtures.column(out.resolve("students.csv"), "score"))
                .isEqualTo(Map.of("311", "8", "312", "9", "313", "10", "314", ""));
        assertThat(Text.read(out.resolve("gradebook-sakai.csv")).lines().skip(3))
                .containsExactly("312,312,李,娜,9", "313,313,Z,Oda,10", "314,314,A,B,");
        assertThat(out.resolve("feedback/students/311.html")).content(UTF_8).contains("Late: 20%");
        assertThat(out.resolve("feedback/students/312.html")).content(UTF_8).contains("Late: 10%");
    }

    @Test
    void usersTextStaysTextAndHiddenCasesStayHidden() {
        byte[] shouting = Fixtures.jar(Fixtures.inHorse("throw new IllegalStateException(\"<script>\\033[2J\");"));
        Run run = grade(Map.of("=SUM(A1).jar", shouting)).expect(0);

        assertThat(out.resolve("grades.csv"))
                .content(UTF_8)
                .startsWith("\uFEFFsubmission,horse,others,gui,score")
                .contains("\n'=SUM(A1),0,6,,6");
        assertThat(out.resolve("feedback/=SUM(A1).html"))
                .content(UTF_8)
                .contains("&lt;script&gt;", "The secret leg")
                .doesNotContain("<script>", "h1f2", "Secret hint");
        assertThat(run.out()
                        + Run.grader(
                                        "check",
                                        folder.resolve("class/=SUM(A1).jar"),
                                        "--rubric",
                                        rubric,
                                        "--failures",
                                        folder.resolve("f"))
                                .expect(1)
                                .out())
                .contains("<script>")
                .doesNotContain("\033");
    }

    @Test
    void sharesMergeIntoExactlyOneRun() {
        Map<String, byte[]> entries = IntStream.range(0, 7)
                .boxed()
                .collect(Collectors.toMap(i -> "s" + i + ".jar", i -> i % 2 == 0 ? GOOD : FAULTY));
        grade(entries).expect(0);
        String whole = new Fingerprint().add(out).finish();
        List<Path> shares = IntStream.rangeClosed(1, 3)
                .mapToObj(i -> folder.resolve("share" + i))
                .toList();
        for (int i = 0; i < 3; i++) {
            out = shares.get(i);
            grade(entries, "--shard", (i + 1) + "/3").expect(0);
        }
        Path merged = folder.resolve("merged");

        Run.grader("merge", shares.get(2), shares.get(0), shares.get(1), "--out", merged)
                .expect(0);
        assertThat(new Fingerprint().add(merged).finish()).isEqualTo(whole);

        assertThat(Run.grader("merge", shares.get(0), shares.get(0), shares.get(2), "--out", merged)
                        .expect(2)
                        .err())
                .contains("share 1/3 in", "is repeated", "share 2/3 is missing");
        Disk.write(rubric, Text.read(rubric).replace("700ms", "800ms"));
        grade(entries, "--shard", "3/3").expect(0);
        assertThat(Run.grader("merge", shares.get(0), shares.get(1), shares.get(2), "--out", merged)
                        .expect(2)
                        .err())
                .contains("share 1/3", "different assignment")
                .doesNotContain("share 3/3");
    }

    @Test
    void checkWritesTheContractsJsonAndJunitXml() {
        Path json = folder.resolve("r.json");
        Path jar = Fixtures.file(folder.resolve("team-07.jar"), FAULTY);
        Run.grader("check", jar, "--rubric", rubric).expect(0);
        Run.grader("check", jar, "--rubric", rubric, "--all", "--json", json, "--junit-xml", folder)
                .expect(1);

        JsonNode result = Fixtures.json(json);
        assertThat(Stream.of(
                                "/format",
                                "/submission",
                                "/verdict",
                                "/score",
                                "/max",
                                "/tasks/0/score",
                                "/tasks/2/score",
                                "/cases/1/outcome",
                                "/cases/1/task",
                                "/diagnoses/0/topic")
                        .map(path -> result.at(path).asText()))
                .containsExactly("1", "team-07", "graded", "8", "15", "2", "null", "failed", "horse", "horse");
        assertThat(folder.resolve("TEST-arbiter.xml"))
                .content()
                .contains("tests=\"5\"", "failures=\"1\"", "name=\"horse-leg\"");
        Run.grader("check", folder.resolve("absent.jar")).expect(2);
    }

    @Test
    void aSubmissionThatDoesNotCompileGetsJUnitXmlWithTheError() {
        Path broken = Fixtures.folder(folder.resolve("broken"), Fixtures.sources("", Fixtures.NO_SEMICOLON));
        Run.grader(
                        "check",
                        broken,
                        "--rubric",
                        Fixtures.smallRubric(folder.resolve("small"), ""),
                        "--junit-xml",
                        folder)
                .expect(1);
        assertThat(Text.read(folder.resolve("TEST-arbiter.xml"))).contains("<error", "';' expected");
    }
}
