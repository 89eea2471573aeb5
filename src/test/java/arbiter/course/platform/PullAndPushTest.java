package arbiter.course.platform;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arbiter.assignment.Assignment;
import arbiter.assignment.yaml.Rubrics;
import arbiter.course.ClassOutcome;
import arbiter.course.GradedClass;
import arbiter.course.marks.Entry;
import arbiter.course.marks.Journal;
import arbiter.course.marks.Subject;
import arbiter.course.marks.Value;
import arbiter.course.platform.FakePlatform.Person;
import arbiter.course.platform.FakePlatform.Response;
import arbiter.io.Disk;
import arbiter.io.Fingerprint;
import arbiter.io.Text;
import arbiter.submission.download.Platform;
import arbiter.submission.download.PulledCourse;
import arbiter.testing.Fixtures;
import arbiter.testing.Run;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Ann and Bo hand in a correct program a day late, and Bo has an extension. Cy and Di hand in a faulty one two days late, and Di
 * has an override. Ed hands in nothing. Correct earns 10, faulty 8, and each late day costs a tenth.
 */
class PullAndPushTest {
    private static final byte[] GOOD = Fixtures.jar();
    private static final byte[] FAULTY = Fixtures.jar(Fixtures.NO_LEG);
    private static final Push.Settings PLAIN = new Push.Settings(false, false, false, false);
    private static final String ALL_MARKED = "submission,gui,adjustment,comment\ns1,5,,Use List<Move>\ns3,2,,\n";

    @TempDir
    Path folder;

    private FakePlatform course;
    private StringWriter said = new StringWriter();

    private void open(Platform platform) {
        course = platform == Platform.MOODLE ? new FakeMoodle() : new FakeCanvas();
        course.handIn(2, FakePlatform.DUE.plus(Duration.ofHours(5)), "x.jar", GOOD);
        course.handIn(1, FakePlatform.DUE.plus(Duration.ofHours(30)), "x.jar", FAULTY);
        course.person("2").extension = FakePlatform.DUE.plus(Duration.ofDays(3));
        course.person("4").override = FakePlatform.DUE.plus(Duration.ofDays(1));
    }

    @AfterEach
    void close() {
        if (course != null) {
            course.close();
        }
    }

    private CoursePlatform connect(String address, String token) {
        return CoursePlatform.of(
                course.kind(),
                new PlatformClient(
                        address, token, new PlatformClient.Patience(Duration.ofSeconds(3), Duration.ofMillis(1))));
    }

    private PrintWriter listening() {
        said = new StringWriter();
        return new PrintWriter(said, true);
    }

    private String pull() {
        new Pull(connect(course.page(), FakePlatform.TOKEN), folder.resolve("class"), listening())
                .run((done, all) -> {});
        return said.toString();
    }

    private Run grade(String marks) {
        Path rubric =
                Fixtures.smallRubric(folder.resolve("rubric"), "late: {due: 2031-03-14 23:59 +00:00, penalty: 10%}\n");
        Disk.write(folder.resolve("marks.csv"), marks);
        return Run.grader(
                        "grade",
                        folder.resolve("class"),
                        "--rubric",
                        rubric,
                        "--out",
                        folder.resolve("out"),
                        "--marks",
                        folder.resolve("marks.csv"))
                .expect(0);
    }

    private void prepare(Platform platform) {
        open(platform);
        pull();
        grade(ALL_MARKED);
    }

    private GradedClass graded() {
        Path out = folder.resolve("out");
        Function<String, Assignment> rubrics = source -> Rubrics.load(Path.of(source));
        return new GradedClass(
                out,
                run -> new GradedClass.Run(
                        run.source(), rubrics.apply(run.source()), run.outputs().in(out), run, PulledCourse.in(out)),
                rubrics);
    }

    private boolean push(Push.Settings settings, BooleanSupplier agreed) {
        GradedClass graded = graded();
        return new Push(connect(course.page(), FakePlatform.TOKEN), graded, settings, listening())
                .run(graded.run().pulled().orElseThrow(), agreed);
    }

    private boolean push() {
        return push(PLAIN, () -> true);
    }

    private List<String> marks() {
        return course.people.stream().map(one -> one.mark).toList();
    }

    private List<Integer> sendings() {
        return course.people.stream().map(one -> one.sendings).toList();
    }

    @ParameterizedTest
    @EnumSource(names = {"MOODLE", "CANVAS"})
    void eachStudentGetsTheirOwnMarkAndPageAndARegradeSendsOnlyWhatChanged(Platform platform) {
        open(platform);
        assertThat(pull())
                .contains("2 submissions, from 4 of 5 students. 2 files fetched", "of their own: Bo Wu, Di Fox.");
        assertThat(grade(ALL_MARKED).out()).contains("no submission: s5 Ed Roy");
        assertThat(Fixtures.column(folder.resolve("out/students.csv"), "section"))
                .containsEntry("s1", "Lab 1")
                .containsEntry("s2", "Lab 0");
        assertThat(Fixtures.column(folder.resolve("out/students.csv"), "team")).containsEntry("s1", "Team & 2");

        assertThat(push()).isTrue();
        assertThat(marks()).containsExactly("13.5", "15", "8", "9", "");
        assertThat(course.person("1").page).contains("<h1>Ann Lee</h1>", "Late: 10%");
        assertThat(course.person("2").page).contains("<h1>Bo Wu</h1>").doesNotContain("Late");
        assertThat(course.person("3").page)
                .contains("<h1>Cy &lt;Ito&gt;</h1>", "The secret leg")
                .doesNotContain("h1f2", "Secret hint");
        assertThat(course.person("2").comments.get(0))
                .contains(platform == Platform.MOODLE ? "Use List&lt;Move&gt;" : "Use List<Move>");

        assertThat(push()).isTrue();
        assertThat(said.toString()).contains("0 marks to send; 4 there already");

        course.handIn(1, FakePlatform.DUE.plus(Duration.ofHours(40)), "y.jar", GOOD);
        assertThat(push()).isFalse();
        assertThat(said.toString()).contains("2 changed on the platform since the pull");
        assertThat(pull()).contains("1 file fetched");
        grade(ALL_MARKED + "s2,,-1,\n");

        assertThat(push()).isTrue();
        assertThat(marks()).containsExactly("13.5", "14", "9.6", "10.8", "");
        assertThat(sendings()).containsExactly(1, 2, 2, 2, 0);
        assertThat(Disk.files(folder.resolve("class")).keySet()).noneMatch(name -> name.endsWith("team1/x.jar"));
        assertThat(Disk.files(folder).values())
                .noneMatch(file -> new String(Disk.bytes(file), UTF_8)
                        .matches("(?s).*(" + FakePlatform.TOKEN + "|grants-access).*"));
    }

    @ParameterizedTest
    @EnumSource(names = {"MOODLE", "CANVAS"})
    void nothingGoesWithoutConsentOrOutOfAnotherMaximumOrWhileItIsProvisional(Platform platform) {
        open(platform);
        pull();
        grade("submission,gui\ns1,5\n");
        assertThat(push(new Push.Settings(true, false, false, false), () -> true))
                .isTrue();
        assertThat(said.toString()).containsPattern("Ann Lee +none to 13.5").contains("Left out, 2 provisional");
        assertThat(push(PLAIN, () -> false)).isFalse();
        course.maximum = 30;
        assertThatThrownBy(this::push).hasMessageContainingAll("out of 30", "out of 15", "--scale");
        assertThat(sendings()).containsOnly(0);

        assertThat(push(new Push.Settings(false, true, true, false), () -> true))
                .isTrue();

        assertThat(marks()).containsExactly("27", "30", "12.8", "14.4", "");
        assertThat(course.person("4").comments.get(0))
                .contains("This mark is provisional", "7.2 of 15 points, scaled to 30");
    }

    @ParameterizedTest
    @EnumSource(names = {"MOODLE", "CANVAS"})
    void aMarkThatSomebodyChangedIsKeptUntilOverwritingIsAskedFor(Platform platform) {
        prepare(platform);
        course.person("1").mark = "12";

        assertThat(push(PLAIN, () -> {
                    course.person("3").mark = "1";
                    return true;
                }))
                .isFalse();
        assertThat(said.toString())
                .contains(
                        "Ann Lee (the mark there, 12, was not sent from here)",
                        "Cy <Ito>: not sent, since the mark there, 1,");
        assertThat(marks()).containsExactly("12", "15", "1", "9", "");

        course.person("2").mark = "14";
        assertThat(push(new Push.Settings(false, false, false, true), () -> true))
                .isTrue();
        assertThat(said.toString()).containsPattern("Bo Wu +14 to 15; OVERWRITES");
        assertThat(marks()).containsExactly("13.5", "15", "8", "9", "");
        assertThat(course.person("2").comments).hasSize(1);
    }

    @ParameterizedTest
    @EnumSource(names = {"MOODLE", "CANVAS"})
    void afterAnAnswerIsLostNothingIsSentTwice(Platform platform) {
        prepare(platform);
        Person bo = course.person("2");
        course.once(request -> course.gives(request, bo), Response.LOST);
        assertThatThrownBy(this::push).hasMessageContainingAll("Stopped at Bo Wu, after 1 of 4", "Run push again");

        assertThat(push()).isTrue();

        assertThat(marks()).containsExactly("13.5", "15", "8", "9", "");
        assertThat(sendings()).containsExactly(1, 1, 1, 1, 0);
    }

    @ParameterizedTest
    @EnumSource(names = {"MOODLE", "CANVAS"})
    void throttlingAFailingServerAndAStalledAnswerAreWaitedOut(Platform platform) {
        open(platform);
        course.once(any -> true, new Response(429, Map.of("Retry-After", "0"), new byte[0]));
        course.once(any -> true, new Response(503, Map.of(), new byte[0]));
        course.once(any -> true, Response.STALLED);
        assertThat(pull()).contains("2 submissions");
        grade(ALL_MARKED);
        course.once(
                request -> course.gives(request, course.person("1")),
                new Response(403, Map.of(), "403 Forbidden (Rate Limit Exceeded)".getBytes(UTF_8)));

        assertThat(push()).isTrue();
        assertThat(sendings()).containsExactly(1, 1, 1, 1, 0);
    }

    @ParameterizedTest
    @EnumSource(names = {"MOODLE", "CANVAS"})
    void aPullThatFailsLeavesTheLastOneAndGoesOnWhereItStopped(Platform platform) {
        prepare(platform);
        String before = new Fingerprint()
                .add(folder.resolve("class/submissions"))
                .add(folder.resolve("class/pulled.json"))
                .finish();
        course.handIn(2, FakePlatform.DUE.plus(Duration.ofHours(6)), "x.jar", FAULTY);
        course.handIn(1, FakePlatform.DUE.plus(Duration.ofHours(31)), "../../y.jar", GOOD);
        course.once(request -> request.path().equals("/files/3"), new Response(200, Map.of(), new byte[3]));

        assertThatThrownBy(this::pull).hasMessageContaining("came with 3 bytes");
        assertThat(new Fingerprint()
                        .add(folder.resolve("class/submissions"))
                        .add(folder.resolve("class/pulled.json"))
                        .finish())
                .isEqualTo(before);

        course.requests.clear();
        pull();
        assertThat(course.requests).noneMatch(request -> request.path().equals("/files/2"));
        assertThat(Disk.files(folder.resolve("class")).keySet())
                .filteredOn(name -> name.endsWith("y.jar"))
                .singleElement()
                .asString()
                .startsWith("submissions/Team & 1_team1/");
    }

    @ParameterizedTest
    @EnumSource(names = {"MOODLE", "CANVAS"})
    void aWrongTokenOrAddressIsNamed(Platform platform) {
        open(platform);

        assertThatThrownBy(() -> connect(course.page(), "wrong").list())
                .hasMessageContaining("does not know the token in ARBITER_TOKEN");
        assertThatThrownBy(() -> connect(course.page(), "")).hasMessageContaining("ARBITER_TOKEN");
        assertThatThrownBy(() -> connect(course.site + "/course/view.php?id=4", "t"))
                .hasMessageContaining("the assignment's page, such as");
        assertThatThrownBy(() -> connect(
                                course.page().replace("/moodle/", "/other/").replace("/7?", "/8?"), FakePlatform.TOKEN)
                        .list())
                .hasMessageContaining("Check the address");
        assertThatThrownBy(() -> connect(course.page().replace("127.0.0.1", "school.invalid"), "t"))
                .hasMessageContaining("https://");
        course.close();
        assertThatThrownBy(this::pull).hasMessageContaining("does not answer");
    }

    @ParameterizedTest
    @EnumSource(names = {"MOODLE", "CANVAS"})
    void aLatePolicyOfThePlatformsOwnIsPointedOut(Platform platform) {
        open(platform);
        course.ownLatePolicy = true;

        assertThat(pull()).contains("deducts for lateness by itself");
        assertThat(grade(ALL_MARKED).out()).contains("charged twice");
        assertThat(push()).isTrue();
        assertThat(said.toString()).contains("will deduct again");
    }

    @Test
    void theTokenReachesNoOtherHostAndNoMessage() {
        prepare(Platform.CANVAS);
        push();
        assertThat(((FakeCanvas) course).toStorage)
                .hasSize(6)
                .noneMatch(request -> request.toString().contains(FakePlatform.TOKEN));
        course.close();

        open(Platform.MOODLE);
        ((FakeMoodle) course).filesAt = course.serve(any -> Response.json(200, "another host"));
        CoursePlatform moodle = connect(course.page(), FakePlatform.TOKEN);
        String elsewhere = moodle.list().addresses().values().iterator().next();
        assertThatThrownBy(() -> moodle.fetch(elsewhere, 1)).hasMessageContaining("the token goes only to");
        assertThat(course.requests).noneMatch(request -> request.path().startsWith("/files"));

        course.once(any -> true, FakeMoodle.error("invalidparameter", "Bad value " + FakePlatform.TOKEN));
        assertThatThrownBy(moodle::list).hasMessageContaining("Bad value (the token)");
    }

    @Test
    void moodleIsSentNoMarkThatItWouldDropAndKeepsATeachersComment() {
        prepare(Platform.MOODLE);
        grade(ALL_MARKED + "s2,,1,\n");
        course.person("3").comments.add("<p>See me</p>");
        course.once(request -> course.gives(request, course.person("4")), Response.json(200, null));

        assertThat(push()).isFalse();

        assertThat(said.toString())
                .contains(
                        "would drop: Bo Wu (16)",
                        "Cy <Ito> (a comment or file there",
                        "Di Fox: 9 was sent, but the platform has none");
        assertThat(marks()).containsExactly("13.5", "", "", "", "");
    }

    @Test
    void marksThatMoodleHasNotReleasedAreSentOnceAndARenamedTeamKeepsItsId() {
        prepare(Platform.MOODLE);
        FakeMoodle moodle = (FakeMoodle) course;
        moodle.unreleased = true;
        assertThat(push()).isTrue();
        moodle.teamName = "Crew ";

        assertThat(pull()).contains("0 files fetched");
        assertThat(push()).isTrue();

        assertThat(sendings()).containsExactly(1, 1, 1, 1, 0);
        assertThat(Disk.children(folder.resolve("class/submissions")))
                .extracting(Disk::name)
                .containsExactly("Team & 1_team1", "Team & 2_team2");
    }

    @Test
    void aCanvasTeamThatGetsOneMarkIsSentOnlyIfAllItsMarksAgree() {
        prepare(Platform.CANVAS);
        FakeCanvas canvas = (FakeCanvas) course;
        canvas.marksIndividually = false;
        grade(ALL_MARKED + "s2,,-1.5,\ns4,,-1,\n");
        canvas.excused.add(course.person("4"));

        assertThat(push()).isFalse();

        assertThat(said.toString()).contains("1 excused on the platform: Di Fox", "individually'): Cy <Ito> (8)");
        assertThat(marks()).containsExactly("13.5", "13.5", "", "", "");
    }

    private void enter(String marker, String member, int points) {
        new Journal(folder.resolve("out"))
                .add(new Entry(
                        Entry.FORMAT,
                        marker,
                        "2031",
                        marker,
                        "",
                        new Subject(Subject.Kind.ADJUSTMENT, "Team & 2_team2", member),
                        new Value(null, BigDecimal.valueOf(points), "why", "", ""),
                        List.of(),
                        null));
    }

    @ParameterizedTest
    @CsvSource({"'', Kim and Lou differ on adjustment", "s9, the adjustment for s9 alone does not count"})
    void aMarkWithAnAdjustmentThatDoesNotCountYetIsProvisional(String member, String warning) {
        prepare(Platform.MOODLE);
        enter("Kim", member, -1);
        enter("Lou", member, member.isEmpty() ? -2 : -1);

        assertThat(push()).isTrue();
        assertThat(marks()).containsExactly("", "", "8", "9", "");
        push(new Push.Settings(true, true, false, false), () -> true);
        assertThat(said.toString()).contains(warning);
    }

    @Test
    void anEntryThatIsMadeWhilePushWaitsIsPointedOut() {
        prepare(Platform.MOODLE);
        push(PLAIN, () -> {
            enter("Kim", "", -1);
            return true;
        });
        assertThat(said.toString()).contains("Push again");
    }

    @Test
    void aResultThatIsKeptForWantOfANewOneIsNotSent() {
        prepare(Platform.MOODLE);
        Path run = folder.resolve("out/run.json");
        Disk.write(
                run, Text.read(run).replace("\"kept\": {}", "\"kept\": {\"Team & 2_team2\": \"The disk is full.\"}"));

        assertThat(push()).isFalse();
        assertThat(marks()).containsExactly("", "", "8", "9", "");
    }

    @Test
    void aFolderThatIsOpenGoesByTheRubricAsItIsSavedNow() throws IOException {
        prepare(Platform.MOODLE);
        GradedClass open = graded();
        Path rubric = open.assignment().rubric();
        Disk.write(rubric, Text.read(rubric).replace("10%", "20%"));
        Files.setLastModifiedTime(rubric, FileTime.from(FakePlatform.DUE));

        assertThat(open.published(ClassOutcome::byAccount).get("1").score()).isEqualByComparingTo("12");
    }

    @Test
    void aStudentsFilesAreNeitherTakenForTheCourseNorForAnError() {
        prepare(Platform.MOODLE);
        course.handIn(1, FakePlatform.DUE, PulledCourse.FILE, Disk.bytes(folder.resolve("class/pulled.json")));
        course.handIn(2, FakePlatform.DUE, "a.json", "{\"errorcode\": \"mine\"}".getBytes(UTF_8));
        assertThat(pull()).contains("2 files fetched");

        Fixtures.file(folder.resolve("class/submissions/Team & 1_team1/x.jar"), GOOD);
        Run.grader(
                        "grade",
                        folder.resolve("class/submissions/Team & 1_team1"),
                        "--rubric",
                        graded().assignment().rubric(),
                        "--out",
                        folder.resolve("other"))
                .expect(0);
        assertThat(PulledCourse.in(folder.resolve("other"))).isEmpty();
    }

    @Test
    void noFileLiesOnAnotherAndOneThatIsTooLargeLeavesOutOnlyItsOwner() {
        Gathered gathered = new Gathered(Platform.MOODLE);
        Gathered.Listed huge = new Gathered.Listed("video.mp4", 1L << 30, "1", "");
        assertThat(gathered.add("Ann", "1", false, "", false, List.of(huge))).isEmpty();
        gathered.add(
                "Bo",
                "2",
                false,
                "",
                false,
                Stream.of("a/b", "A", "copy-2", "a/B")
                        .map(path -> new Gathered.Listed(path, 1, path, ""))
                        .toList());

        assertThat(gathered.notes()).singleElement().asString().contains("Ann", "256 MB");
        assertThat(gathered.works().get(0).files())
                .extracting(PulledCourse.Upload::name)
                .containsExactly("a/b", "copy-2/A", "copy-2/copy-2", "copy-3/a/B");
    }
}
