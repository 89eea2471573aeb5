package arbiter.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.io.Archives;
import arbiter.io.Disk;
import arbiter.io.Text;
import arbiter.submission.intake.ClassPath;
import arbiter.testing.Fixtures;
import arbiter.testing.Run;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whose mark goes in which cell. A correct program earns 10, and a faulty one 8. */
class GradebookTest {
    private static final byte[] GOOD = Fixtures.jar();
    private static final byte[] FAULTY = Fixtures.jar(Fixtures.NO_LEG);
    private static final Map<String, byte[]> CANVAS =
            Map.of("leeann_101_9001_x.jar", GOOD, "roybob_102_9002_x.jar", FAULTY);

    @TempDir
    Path folder;

    private int sheets;

    private Run grade(Map<String, byte[]> entries, Object... options) {
        Path rubric =
                Fixtures.smallRubric(folder.resolve("rubric"), "late: {due: 2031-03-14 12:00 +00:00, penalty: 10%}\n");
        return Run.grader(Stream.concat(
                        Stream.of(
                                "grade",
                                Fixtures.folder(folder.resolve("class"), entries),
                                "--rubric",
                                rubric,
                                "--out",
                                out("")),
                        Stream.of(options))
                .toArray());
    }

    private Path out(String name) {
        return folder.resolve("out").resolve(name);
    }

    private Path sheet(String text) {
        return Fixtures.file(folder.resolve(sheets++ + ".csv"), text.getBytes(UTF_8));
    }

    private Map<String, byte[]> zipped(String name) {
        return ClassPath.files(out(name), any -> true);
    }

    @Test
    void anotherAssignmentsColumnIsWrittenOnlyWhenNamedAndWhatItHeldIsListed() {
        String midterm =
                "Student,ID,SIS Login ID,Section,Midterm (55)\n\"Lee, Ann\",101,+ann,A ,%s\n\"Roy, Bob\",102,bob,A,EX\n";
        Path sheet = sheet(midterm.formatted("91.00"));
        assertThat(grade(CANVAS, "--gradebook", sheet).expect(2).err()).contains("--column", "Midterm (55)");

        assertThat(grade(CANVAS, "--gradebook", sheet, "--column", "Midterm")
                        .expect(0)
                        .out())
                .contains(
                        "2 submissions in a Canvas download",
                        "replaces existing marks: Lee, Ann 91.00 to 10",
                        "keeps as excused");
        assertThat(Text.read(out("gradebook-canvas.csv")).replace("\"A \"", "A "))
                .isEqualTo(midterm.formatted("10"));
    }

    @Test
    void twoSheetsGiveTwoFiles() {
        grade(
                        CANVAS,
                        "--gradebook",
                        sheet("Student,ID,Section,Small (5)\n\"Lee, Ann\",101,A,\n"),
                        "--gradebook",
                        sheet("LastName,FirstName,ID,Section,Small (5)\nRoy,Bob,102,B,\n"))
                .expect(0);

        assertThat(Fixtures.column(out("gradebook-canvas.csv"), "Small (5)")).isEqualTo(Map.of("Lee, Ann", "10"));
        assertThat(Fixtures.column(out("gradebook-canvas-2.csv"), "Small (5)")).isEqualTo(Map.of("Roy", "8"));
    }

    @Test
    void aCanvasGroupWithoutARosterIsPointedOut() {
        assertThat(grade(
                                Map.of("teamone_101_9001_x.jar", GOOD),
                                "--gradebook",
                                sheet("Student,ID,Section,Small (5)\n\"Lee, Ann\",101,A,\n"))
                        .expect(0)
                        .out())
                .contains("Give --roster with a team column for: teamone_101");
    }

    @Test
    void oneFileWithACanvasNameIsMatchedAsInsideItsDownload() {
        Path file = Fixtures.file(folder.resolve("leeann_LATE_101_9001_x.zip"), Archives.zip(Fixtures.sources("")));
        Run.grader(
                        "grade",
                        file,
                        "--rubric",
                        Fixtures.smallRubric(folder, ""),
                        "--out",
                        out(""),
                        "--roster",
                        sheet("id,name\ns1,Ann Lee\n"))
                .expect(0);

        assertThat(Fixtures.column(out("students.csv"), "score")).isEqualTo(Map.of("s1", "10"));
    }

    @Test
    void aMoodleTeamsNumberIsNoParticipants() {
        grade(
                        Map.of(
                                "Team A_12_assignsubmission_file/x.jar",
                                GOOD,
                                "Team B_11_assignsubmission_file/x.jar",
                                FAULTY),
                        "--gradebook",
                        sheet("""
Identifier,Full name,Group,Grade,Maximum Grade,Last modified (submission)
Participant 11,Ann Lee,Team A,,15.00,"Friday, 14 March 2031, 1:00 PM"
Participant 12,Bob Roy,Team B,,15.00,"Friday, 14 March 2031, 11:00 AM"
Participant 13,Cy Dunn,Team A,,15.00,"Friday, 14 March 2031, 1:00 PM"
Participant 14,Di Fox,Team C,,15.00,-
"""))
                .expect(0);

        assertThat(Fixtures.column(out("gradebook-moodle.csv"), "Grade"))
                .isEqualTo(Map.of(
                        "Participant 11", "9", "Participant 12", "8", "Participant 13", "9", "Participant 14", ""));
    }

    @Test
    void aGermanWorksheetIsFilledInWithItsDecimalCommaAndItsTime() {
        grade(Map.of("Ann Lee_12_assignsubmission_file/x.jar", FAULTY), "--gradebook", sheet("""
ID,Vollständiger Name,Bewertung,Bestwertung,Zuletzt geändert (Abgabe)
Teilnehmer/in12,Ann Lee,,"15,00","Freitag, 14. März 2031, 13:00"
"""))
                .expect(0);

        assertThat(Fixtures.column(out("gradebook-moodle.csv"), "Bewertung")).containsValue("7,2");
    }

    @Test
    void sakaiGroupsGetAZip() {
        String id = "0a1b2c3d-1111-4222-8333-944455556666";
        grade(
                        Map.of("HW/Team A (" + id + ")/Submission attachment(s)/x.jar", GOOD),
                        "--gradebook",
                        sheet("HW,SCORE_GRADE_TYPE\n\"\"\nGroup,ID,Users,grade,Submission date\nTeam A," + id
                                + ",Ann,,2031-03-15T08:30:00Z\n"))
                .expect(0);

        assertThat(new String(zipped("gradebook-sakai.zip").get("HW/grades.csv"), UTF_8))
                .contains("Ann,9,2031");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-", "N/A", "none", "无"})
    void peopleWhoWorkAloneAreNoTeam(String team) {
        grade(Map.of("1.jar", GOOD), "--roster", sheet("id,team\n1,%1$s\n2,%1$s\n".formatted(team)))
                .expect(0);

        assertThat(Fixtures.column(out("students.csv"), "score")).isEqualTo(Map.of("1", "10", "2", ""));
    }

    @Test
    void aGuessedEncodingIsNamedAndMayBeStated() {
        Path roster = Fixtures.file(
                folder.resolve("roster.csv"), "id,name\n1,Müller Don’t\n".getBytes(Charset.forName("windows-1252")));
        assertThat(grade(Map.of("1.jar", GOOD), "--roster", roster).out())
                .contains("roster.csv was read as", "--encoding");

        assertThat(grade(Map.of(), "--roster", roster, "--encoding", "windows-1252")
                        .out())
                .doesNotContain("was read as");
        assertThat(Fixtures.column(out("students.csv"), "name")).containsValue("Müller Don’t");
    }

    @Test
    void aWorkbookIsRead() {
        String cells =
                "<row r='1'><c r='A1' t='inlineStr'><is><t>submission</t></is></c><c r='C1' t='inlineStr'><is><t>gui</t></is></c><c r='D1' t='inlineStr'><is><t>submitted</t></is></c></row>"
                        + "<row r='3'><c r='A3'><v>1.2010001E7</v></c><c r='C3'><v>3.2999999999999998</v></c><c r='D3' s='1'><v>47921.75</v></c></row>";
        String relation = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        Map<String, byte[]> parts = new TreeMap<>();
        Map.of(
                        "[Content_Types].xml",
                        "<Types><Override PartName='/xl/workbook.xml' ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml'/><Override PartName='/xl/styles.xml' ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.styles+xml'/></Types>",
                        "xl/workbook.xml",
                        "<workbook xmlns:r='" + relation
                                + "'><sheets><sheet name='a' sheetId='1' r:id='r1'/></sheets></workbook>",
                        "xl/_rels/workbook.xml.rels",
                        "<Relationships><Relationship Id='r1' Type='" + relation
                                + "/worksheet' Target='worksheets/sheet1.xml'/></Relationships>",
                        "xl/styles.xml",
                        "<styleSheet><cellXfs><xf numFmtId='0'/><xf numFmtId='31'/></cellXfs></styleSheet>",
                        "xl/worksheets/sheet1.xml",
                        "<worksheet><sheetData>" + cells + "</sheetData></worksheet>")
                .forEach((name, xml) -> parts.put(name, xml.getBytes(UTF_8)));
        Disk.write(out("marks.xlsx"), Archives.zip(parts));

        grade(Map.of("12010001.jar", GOOD)).expect(0);
        // 13.3, less a tenth for 18:00 on the due day.
        assertThat(Fixtures.column(out("grades.csv"), "score")).containsValue("11.97");
    }
}
