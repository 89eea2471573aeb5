package arbiter.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.io.Disk;
import arbiter.io.Text;
import arbiter.submission.intake.ClassPath;
import arbiter.testing.Fixtures;
import arbiter.testing.Run;
import arbiter.testing.Shared;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each student's own mark, whoever handed the work in. A correct program earns 10, a faulty one 8, and each late day costs a tenth. */
class StudentMarksTest {
    private static final byte[] GOOD = Fixtures.jar();
    private static final byte[] FAULTY = Fixtures.jar(Fixtures.NO_LEG);
    private static final Map<String, byte[]> FOUR = Map.of(
            "Ann Lee_7_assignsubmission_file/x.jar", GOOD,
            "Bo Wu_8_assignsubmission_file/x.jar", GOOD,
            "Cy Ito_9_assignsubmission_file/x.jar", GOOD,
            "Di Fox_10_assignsubmission_file/x.jar", GOOD);

    @TempDir
    Path folder;

    private Run grade(Map<String, byte[]> entries, Object... options) {
        Path rubric =
                Fixtures.smallRubric(folder.resolve("rubric"), "late: {due: 2031-03-14 23:59 +00:00, penalty: 10%}\n");
        return Run.grader(Stream.concat(
                                Stream.of(
                                        "grade",
                                        Fixtures.folder(folder.resolve("class"), entries),
                                        "--rubric",
                                        rubric,
                                        "--out",
                                        out("")),
                                Stream.of(options))
                        .toArray())
                .expect(0);
    }

    private Path out(String name) {
        return folder.resolve("out").resolve(name);
    }

    private Path sheet(String name, String text) {
        return Fixtures.file(folder.resolve(name), text.getBytes(UTF_8));
    }

    @Test
    void aTeamsPageGoesIntoTheFolderOfItsGroupAndNotOfAParticipant() {
        Run run = grade(
                Map.of(
                        "Team A_2_assignsubmission_file/x.jar",
                        GOOD,
                        "Team B_1_assignsubmission_file/x.jar",
                        FAULTY,
                        "Default group_assignsubmission_file/x.jar",
                        GOOD),
                "--gradebook",
                sheet("sheet.csv", """
                        Identifier,Full name,Group,Grade,Maximum Grade
                        Participant 1,Ann Lee,Team A,,15.00
                        Participant 2,Bo Wu,Team_B,,15.00
                        Participant 3,Cy Ito,Default group,,15.00
                        """));

        Map<String, byte[]> pages = ClassPath.files(out("moodle-feedback.zip"), any -> true);
        assertThat(pages)
                .containsOnlyKeys(
                        "Team A_2_assignsubmission_file/feedback.html", "Team B_1_assignsubmission_file/feedback.html");
        assertThat(new String(pages.get("Team B_1_assignsubmission_file/feedback.html"), UTF_8))
                .contains("Bo Wu")
                .doesNotContain("Ann Lee");
        assertThat(run.out()).contains("cannot reach Moodle's default group");
        assertThat(Fixtures.column(out("gradebook-moodle.csv"), "Grade").values())
                .containsExactlyInAnyOrder("10", "8", "10");
    }

    @Test
    void anExtensionAndAnOverrideInTheWorksheetAreNotLateAndADraftIsNoted() {
        grade(FOUR, "--gradebook", sheet("sheet.csv", """
                Identifier,Full name,Status,Due date,Grade,Maximum Grade,Last modified (submission)
                Participant 7,Ann Lee,"Submitted for grading - Extension granted until: Monday, 17 March 2031, 11:59 PM","Friday, 14 March 2031, 11:59 PM",,15,"Sunday, 16 March 2031, 11:59 AM"
                Participant 8,Bo Wu,Submitted for grading,"Monday, 17 March 2031, 11:59 PM",,15,"Sunday, 16 March 2031, 11:59 AM"
                Participant 9,Cy Ito,Submitted for grading - 1 day 12 hours late,"Friday, 14 March 2031, 11:59 PM",,15,"Sunday, 16 March 2031, 11:59 AM"
                Participant 10,Di Fox,Draft (not submitted),"Friday, 14 March 2031, 11:59 PM",,15,"Friday, 14 March 2031, 9:00 AM"
                """));

        assertThat(Fixtures.column(out("gradebook-moodle.csv"), "Grade"))
                .isEqualTo(Map.of(
                        "Participant 7", "10", "Participant 8", "10", "Participant 9", "8", "Participant 10", "10"));
        assertThat(Fixtures.column(out("grades.csv"), "needs attention").get("Di Fox_10"))
                .contains("is a draft");
        assertThat(Text.read(out("feedback/Cy Ito_9.html")))
                .contains(
                        "due at 2031-03-14 23:59 +00:00",
                        "came in at 2031-03-16 11:59 +00:00",
                        "it earned 10",
                        "provisional");
    }

    @Test
    void timesInTheZoneOfWhoeverDownloadedThemGiveWayToTheStatus() {
        Run run = grade(FOUR, "--gradebook", sheet("sheet.csv", """
                Identifier,Full name,Status,Grade,Maximum Grade,Last modified (submission)
                Participant 7,Ann Lee,Submitted for grading,,15,"Saturday, 15 March 2031, 6:59 AM"
                Participant 8,Bo Wu,Submitted for grading - 20 hours 1 min late,,15,"Sunday, 16 March 2031, 4:00 AM"
                Participant 9,Cy Ito,Submitted for grading,,15,"Tuesday, 18 March 2031, 9:00 AM"
                """));

        // No zone is three days off, so Moodle must have had a later date for Cy than the rubric has.
        assertThat(Fixtures.column(out("gradebook-moodle.csv"), "Grade"))
                .isEqualTo(Map.of("Participant 7", "10", "Participant 8", "9", "Participant 9", "6"));
        assertThat(run.out()).contains("disagree with its Status for Ann Lee_7, Bo Wu_8.");
    }

    @Test
    void aCommentReachesMoodleAsItWasTypedAndASecondUploadIsExplained() {
        Path worksheet = sheet(
                "sheet.csv",
                "Identifier,Full name,Grade,Maximum Grade,Feedback comments\nParticipant 7,Ann Lee,,15,\n");
        assertThat(grade(FOUR, "--gradebook", worksheet).out()).doesNotContain("Updated 0 grades");
        assertThat(Fixtures.column(out("gradebook-moodle.csv"), "Feedback comments"))
                .containsValue("<p>This mark is provisional. Still to be marked by hand: gui.</p>");

        Path marks = sheet("marks.csv", "submission,gui,comment\nAnn Lee_7,5,\"- use List<Move>\n- check x\"\n");
        assertThat(grade(FOUR, "--gradebook", worksheet, "--marks", marks).out())
                .contains("Updated 0 grades");
        assertThat(Fixtures.column(out("gradebook-moodle.csv"), "Feedback comments"))
                .containsValue("<p>- use List&lt;Move&gt;<br>- check x</p>");

        Disk.write(worksheet, Text.read(worksheet).replace("15,\n", "15,<p>This mark is provisional.</p>\n"));
        grade(FOUR, "--gradebook", worksheet, "--marks", sheet("marks.csv", "submission,gui\nAnn Lee_7,5\n"));
        assertThat(Fixtures.column(out("gradebook-moodle.csv"), "Feedback comments"))
                .containsValue("");
    }

    @Test
    void aRealMoodlesFilesGiveWhatItsStatusSays() {
        Path files = Shared.path("moodle-files");
        Path rubric = Fixtures.smallRubric(folder, "late: {due: 2026-03-01 23:59 +00:00, penalty: 10%}\n");
        for (String worksheet : List.of("one.csv", "one-shanghai.csv")) {
            Run.grader(
                            "grade",
                            files.resolve("one.zip"),
                            "--rubric",
                            rubric,
                            "--out",
                            out(""),
                            "--gradebook",
                            files.resolve(worksheet))
                    .expect(0);

            assertThat(Fixtures.column(out("grades.csv"), "late %"))
                    .isEqualTo(Map.of(
                            "Ann Lee_7", "0", "Bob ORoy_8", "0", "Di Fox_9", "0", "Eve Núñez_12", "0", "伟 张_10", "20"));
        }
    }

    @Test
    void eachMemberHasTheirOwnRowPageSectionAndAdjustment() {
        Path roster = sheet(
                "roster.csv",
                "id,name,team,section,extension\n1,Ann Lee,t,A,\n2,José Wu,t,B,1d\n3,Cy Ito,,B,\nTotal,3,,,\n");
        Map<String, byte[]> entries = Map.of("t.jar", GOOD, "3.jar", FAULTY);
        grade(
                entries,
                "--roster",
                roster,
                "--marks",
                sheet("m.csv", "submission,gui,submitted\nt,5,2031-03-15 10:00\n"));
        assertThat(Fixtures.column(out("students.csv"), "score")).isEqualTo(Map.of("1", "13.5", "2", "15", "3", "8"));

        grade(
                entries,
                "--roster",
                roster,
                "--marks",
                sheet(
                        "m.csv",
                        "submission,gui,submitted,adjustment,reason\nt,5,2031-03-15 10:00,,\n2,,,-4,Wrote little\n"));

        assertThat(Fixtures.column(out("students.csv"), "score")).isEqualTo(Map.of("1", "13.5", "2", "11", "3", "8"));
        assertThat(Fixtures.column(out("students.csv"), "state"))
                .isEqualTo(Map.of("1", "final", "2", "final", "3", "provisional"));
        assertThat(Fixtures.column(out("changes.csv"), "why"))
                .containsOnlyKeys("2")
                .allSatisfy((id, why) -> assertThat(why).contains("adjustment -4 (Wrote little)"));
        assertThat(Text.read(out("feedback/students/2.html"))).contains("<h1>José Wu</h1>", "Wrote little");
        assertThat(Text.read(out("feedback/students/1.html")))
                .contains("<h1>Ann Lee</h1>")
                .doesNotContain("Wrote little");
        assertThat(Text.read(out("index.html")))
                .containsPattern("(?s)data-section=\"A\".{0,90}feedback/students/1.html.{0,700}<b>13.5</b>")
                .containsPattern("(?s)data-section=\"B\".{0,90}feedback/students/2.html.{0,700}<b>11</b>")
                .contains("Median 11 of 15, among 3 students");
        assertThat(Text.read(out("full/3.html"))).contains("For markers only");
        assertThat(Text.read(out("feedback/3.html"))).doesNotContain("For markers only");
    }

    @Test
    void theMemberWhoseIdNamesTheSubmissionIsAdjustedByTheColumnStudent() {
        grade(
                Map.of("1.jar", GOOD),
                "--roster",
                sheet("roster.csv", "id,team\n1,t\n2,t\n"),
                "--marks",
                sheet("m.csv", "submission,student,adjustment\n1,,1\n1,1,2\n"));

        assertThat(Fixtures.column(out("students.csv"), "score")).isEqualTo(Map.of("1", "13", "2", "11"));
    }

    @Test
    void aTeamsReplacedSubmissionCountsForNothing() {
        Run run = grade(
                Map.of("1.jar", FAULTY, "2.jar", GOOD),
                "--roster",
                sheet("roster.csv", "id,team\n1,t\n2,t\n"),
                "--marks",
                sheet("m.csv", "submission,submitted\n1,2031-03-01 10:00\n2,2031-03-02 10:00\n"));

        assertThat(run.out()).contains("Median 10 of");
        assertThat(Fixtures.column(out("grades.csv"), "needs attention").get("1"))
                .contains("is set aside, since its team's 2 counts");
        assertThat(Text.read(out("index.html"))).containsPattern("(?s)Mistakes made.{0,400}None\\.");
    }

    @Test
    void blackboardGetsEveryCellQuotedAndBrightspaceOnlyIdsAndTheMark() {
        Path blackboard = Fixtures.file(
                folder.resolve("gc.xls"),
                "\"Last Name\"\t\"First Name\"\t\"Username\"\t\"Small [Total Pts: 15 Score] |664617\"\t\"Quiz [Total Pts: 5 Score] |1\"\n\"Lee\"\t\"Ann\"\t\"ann\"\t\"\"\t\"4\"\n"
                        .getBytes(StandardCharsets.UTF_16));
        Path brightspace = sheet("d2l.csv", """
                OrgDefinedId,Username,Last Name,First Name,Quiz Points Grade <Numeric MaxPoints:5>,Small Points Grade <Numeric MaxPoints:20>,End-of-Line Indicator
                #1001,#ann,Lee,Ann,4,,#
                """);

        assertThat(grade(Map.of("ann.jar", FAULTY), "--gradebook", blackboard, "--gradebook", brightspace)
                        .out())
                .contains("is out of 20");

        assertThat(Text.read(out("gradebook-blackboard.csv")).lines().skip(1))
                .containsExactly("\"Lee\",\"Ann\",\"ann\",\"8\",\"4\"");
        assertThat(Text.read(out("gradebook-brightspace.csv")).lines())
                .containsExactly(
                        "OrgDefinedId,Username,Small Points Grade <Numeric MaxPoints:20>,End-of-Line Indicator",
                        "#1001,#ann,8,#");
    }

    @Test
    void canvasIsSaidToOverwriteMembersAndToChargeLatenessAgain() {
        Run run = grade(
                Map.of("t.jar", GOOD),
                "--roster",
                sheet("roster.csv", "id,team,extension\n101,t,\n102,t,1d\n"),
                "--marks",
                sheet("m.csv", "submission,submitted\nt,2031-03-15 10:00\n"),
                "--gradebook",
                sheet("canvas.csv", "Student,ID,Small (5)\nAnn,101,\nBo,102,\n"));

        assertThat(run.out())
                .contains("Members' marks differ in: t", "its 2 provisional marks", "it will deduct again");
    }

    @Test
    void aWorksheetInAnUnknownLanguageGivesNobodyAnotherTeamsMark() {
        grade(
                Map.of(
                        "Team A_2_assignsubmission_file/x.jar",
                        GOOD,
                        "Team B_1_assignsubmission_file/x.jar",
                        FAULTY,
                        "Cy Ito_3_assignsubmission_file/x.jar",
                        GOOD),
                "--column",
                "Voto",
                "--gradebook",
                sheet("sheet.csv", """
Identificativo,Nome completo,Gruppo,Voto
Partecipante 1,Ann Lee,Team A,
Partecipante 2,Bo Wu,Team B,
Partecipante 3,Cy Ito,,
"""));

        assertThat(Fixtures.column(out("gradebook-moodle.csv"), "Voto").values())
                .containsExactlyInAnyOrder("", "", "10");
    }

    @Test
    void anOverrideThatMostOfTheClassHasIsStillAnOverride() {
        grade(FOUR, "--gradebook", sheet("sheet.csv", """
Identifier,Full name,Due date,Grade,Maximum Grade,Last modified (submission)
Participant 7,Ann Lee,2031-03-21 23:59,,15,2031-03-20 10:00
Participant 8,Bo Wu,2031-03-21 23:59,,15,2031-03-20 10:00
Participant 9,Cy Ito,2031-03-14 23:59,,15,2031-03-15 10:00
"""));

        assertThat(Fixtures.column(out("gradebook-moodle.csv"), "Grade"))
                .isEqualTo(Map.of("Participant 7", "10", "Participant 8", "10", "Participant 9", "9"));
    }

    @Test
    void aFormKeepsItsMeaningWhereItsCellsCouldNameOtherStudents() {
        Run run = grade(
                FOUR,
                "--roster",
                sheet("roster.csv", "id,name\n8,Ann Lee\n2,Bo Wu\n3,Cy Ito\n"),
                "--marks",
                sheet("m.csv", "submission,Student,gui\n8,,1\nCy Ito_9,Cy Ito,2\n"));

        assertThat(Fixtures.column(out("grades.csv"), "gui"))
                .containsEntry("Ann Lee_7", "")
                .containsEntry("Bo Wu_8", "1")
                .containsEntry("Cy Ito_9", "2");
        assertThat(run.out()).contains("'Cy Ito' under student is not the id");
    }
}
