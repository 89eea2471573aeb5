package arbiter.submission.download;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arbiter.assignment.GameType;
import arbiter.io.Archives;
import arbiter.io.Encoding;
import arbiter.submission.intake.Item;
import arbiter.submission.intake.Unpacker;
import arbiter.testing.Fixtures;
import arbiter.testing.HandIns;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DownloadTest {
    @TempDir
    Path folder;

    private Optional<Platform> platform = Optional.empty();

    /** Reads the entries zipped, unpacked and inside a wrapper folder, which must all give the same. */
    private List<String> read(Map<String, byte[]> entries) {
        List<List<String>> readings = Stream.of(
                        Fixtures.file(folder.resolve("class.zip"), Archives.zip(entries)),
                        Fixtures.folder(folder.resolve("unpacked"), entries),
                        Fixtures.file(folder.resolve("wrapped.zip"), Archives.zip(HandIns.under("Week 9/", entries))))
                .map(path -> Download.read(
                        List.of(path),
                        Unpacker.forClass(folder, Encoding.DETECTED),
                        new Download.Reading(platform, Optional.empty(), GameType.GAME),
                        folder.resolve("out")))
                .map(download -> Stream.concat(
                                download.submissions().stream().map(DownloadTest::describe),
                                download.unplaced().stream()
                                        .filter(entry -> !entry.contains("--platform"))
                                        .map(entry -> "! " + entry.split(":")[0]))
                        .toList())
                .distinct()
                .toList();
        assertThat(readings).hasSize(1);
        return readings.get(0);
    }

    private static String describe(Submission one) {
        return String.join(
                "|",
                one.id(),
                one.by().name(),
                one.by().markedLate() ? "LATE" : one.by().submitted(),
                one.items().stream().map(Item::fileName).sorted().collect(joining(" ")));
    }

    private static Map<String, byte[]> empty(String... names) {
        return Stream.of(names).collect(Collectors.toMap(name -> name, name -> new byte[0]));
    }

    @Test
    void brightspaceGivesTheLatestAttemptThoughItsNameSortsFirst() {
        assertThat(read(empty(
                        "271836-442356 - Mara Quill - Dec 5, 2031 926 AM - old.zip",
                        "271836-442356 - Mara Quill - Dec 5, 2031 1149 PM - new.zip",
                        "271836-442356 - Mara Quill - Dec 5, 2031 1148 PM - notes.txt",
                        "271840-442356 - Ben Voss - Dec 4, 2031 926 PM/reversi.zip")))
                .containsExactly(
                        "Ben Voss_271840|Ben Voss|2031-12-04T21:26|reversi.zip",
                        "Mara Quill_271836|Mara Quill|2031-12-05T23:49|new.zip notes.txt",
                        "! 271836-442356 - Mara Quill - Dec 5, 2031 926 AM - old.zip");
    }

    @Test
    void vplGivesTheLatestAttemptWithoutItsResults() {
        assertThat(read(empty(
                        "Quill Mara 41 mquill/2031-03-13-09-00-00/Old.java",
                        "Quill Mara 41 mquill/2031-03-14-09-00-00/New.java",
                        "Quill Mara 41 mquill/2031-03-14-09-00-00.ceg/execution.txt",
                        "Voss Ben 42 bvoss/2031-03-12-10-00-00/Game.java")))
                .containsExactly(
                        "bvoss|Voss Ben|2031-03-12T10:00:00|Game.java",
                        "mquill|Quill Mara|2031-03-14T09:00:00|New.java",
                        "! Quill Mara 41 mquill/2031-03-13-09-00-00/Old.java");
    }

    @Test
    void canvas() {
        assertThat(read(empty(
                        "quillmara_4107_880213_Board-1.java",
                        "quillmara_4107_880214_my_12_345_Game.java",
                        "voss_ben_LATE_4112_880377_x.zip",
                        "LATE_anon_k3Zp9_880401_x.jar",
                        "张伟_4120_text.html",
                        "notes.txt")))
                .containsExactly(
                        "anon_k3Zp9||LATE|x.jar",
                        "quillmara_4107|quillmara||Board-1.java my_12_345_Game.java",
                        "voss_ben_4112|voss_ben|LATE|x.zip",
                        "张伟_4120|张伟||text.html",
                        "! notes.txt");
    }

    @Test
    void moodle() {
        assertThat(read(empty(
                        "Mara Quill_90311_assignsubmission_file/a.jar",
                        "Ben Voss_90312_assignsubmission_file_/b.jar",
                        "Oda L_90313_assignsubmission_file_c_1.jar")))
                .containsExactly(
                        "Ben Voss_90312|Ben Voss||b.jar",
                        "Mara Quill_90311|Mara Quill||a.jar",
                        "Oda L_90313|Oda L||c_1.jar");
    }

    @Test
    void sakai() {
        assertThat(read(HandIns.with(
                        empty(
                                "Game/grades.csv",
                                "Game/Quill, Mara (M)(311)/Submission attachment(s)/a.jar",
                                "Game/Quill, Mara (M)(311)/Feedback Attachment(s)/old.jar",
                                "Game/张伟,(312)/提交作业的附件/b.jar",
                                "Game/Voss, Ben(313)/comments.txt"),
                        HandIns.text("Game/Quill, Mara (M)(311)/timestamp.txt", "2031-03-14T14:05:09Z"))))
                .containsExactly(
                        "311|Quill, Mara (M)|2031-03-14T14:05:09Z|a.jar",
                        "312|张伟||b.jar",
                        "313|Voss, Ben||",
                        "! grades.csv");
    }

    @Test
    void blackboard() {
        assertThat(read(HandIns.with(
                        empty(
                                "Lab_1_m_quill_attempt_2031-03-13-10-00-00_old.jar",
                                "Lab_1_m_quill_attempt_2031-03-14-22-05-09_new.jar"),
                        HandIns.text(
                                "Lab_1_m_quill_attempt_2031-03-14-22-05-09.txt",
                                "Name: Mara Quill (m_quill)\nAssignment: Lab_1\n"))))
                .containsExactly(
                        "m_quill|Mara Quill|2031-03-14T22:05:09|new.jar",
                        "! Lab_1_m_quill_attempt_2031-03-13-10-00-00_old.jar");
    }

    @Test
    void plainEntriesWithOneNameAreBothKept() {
        assertThat(read(empty("ann.jar", "Ann.zip", "bo/src/Game.java", "bo/img_1_100_a.png", "list.pdf", ".DS_Store")))
                .containsExactly(
                        "Ann|||Ann.zip",
                        "ann~2|||ann.jar",
                        "bo|||Game.java img_1_100_a.png",
                        "! list.pdf",
                        "! ann.jar");
    }

    @ParameterizedTest
    @ValueSource(strings = {"CS101", "cs101", "xiangqi"})
    void aCourseCodeAndAYearJoinNobody(String course) {
        assertThat(read(empty(course + "_2031_12010001_Zhang.jar", course + "_2031_12010002_Li.jar")).stream()
                        .filter(line -> !line.startsWith("!"))
                        .map(line -> line.split("\\|")[0]))
                .containsExactly(course + "_2031_12010001_Zhang", course + "_2031_12010002_Li");
    }

    @Test
    void thePlatformMayBeStated() {
        platform = Optional.of(Platform.PLAIN);
        assertThat(read(empty("ann_1_100_a.jar", "bo_2_101_a.jar")))
                .containsExactly("ann_1_100_a|||ann_1_100_a.jar", "bo_2_101_a|||bo_2_101_a.jar");
        platform = Optional.of(Platform.MOODLE);
        assertThatThrownBy(() -> read(empty("ann_1_100_a.jar", "bo_2_101_a.jar")))
                .hasMessageContaining("No entry is named as Moodle");
    }

    @Test
    void aLooseSourceBesideOtherProgramsIsAStudentToo() {
        assertThat(read(empty("alice.zip", "bob.zip", "carol.java")))
                .containsExactly("alice|||alice.zip", "bob|||bob.zip", "carol|||carol.java");
    }

    @Test
    void blackboardInChineseWithLooseSources() {
        assertThat(read(empty(
                        "象棋_m_q_尝试_2031-03-14-22-05-09_A.java",
                        "象棋_m_q_尝试_2031-03-14-22-05-09_B.java",
                        "象棋_bo_尝试_2031-03-14-20-00-00_A.java")))
                .containsExactly("bo||2031-03-14T20:00:00|A.java", "m_q||2031-03-14T22:05:09|A.java B.java");
    }

    @Test
    void aWordInBracketsIsNoSakaiAccount() {
        assertThat(read(empty("Lee, Ann(final)/a.jar", "Roy, Bob(final)/a.jar")).subList(0, 2))
                .containsExactly("Lee, Ann(final)|||a.jar", "Roy, Bob(final)|||a.jar");
    }

    @Test
    void anUnclearDownloadInsideAFolderIsNotOneSubmission() {
        assertThat(read(Map.of(
                        "ann.jar",
                        new byte[0],
                        "week9.zip",
                        Archives.zip(empty("cs101_2031_1001_li.jar", "cs101_2031_1002_wu.jar")))))
                .hasSize(3);
    }
}
