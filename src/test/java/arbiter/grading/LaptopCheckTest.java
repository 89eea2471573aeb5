package arbiter.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import arbiter.assignment.Assignment;
import arbiter.assignment.yaml.Rubrics;
import arbiter.grading.score.Examination;
import arbiter.grading.score.Result;
import arbiter.grading.score.Scorer;
import arbiter.grading.score.State;
import arbiter.grading.score.Verdict;
import arbiter.io.Archives;
import arbiter.io.Disk;
import arbiter.io.Text;
import arbiter.publish.demo.ExampleClass.Edit;
import arbiter.sandbox.Sandbox;
import arbiter.submission.intake.Item;
import arbiter.submission.intake.JavaFx;
import arbiter.testing.Fixtures;
import arbiter.testing.Habits;
import arbiter.testing.HandIns;
import arbiter.testing.Run;
import java.io.IOException;
import java.io.Serializable;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.SerializationUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A correct program earns 10 and one without the horse's leg 8. Code in the horse runs in two cases, which are worth 4. */
class LaptopCheckTest {
    @TempDir
    Path folder;

    private Result grade(Sandbox sandbox, Map<String, byte[]> files) {
        Assignment small = Rubrics.load(Fixtures.smallRubric(folder, ""));
        Examination found = new Grader(small, sandbox)
                .examine(List.of(Item.of(Fixtures.folder(folder.resolve("work"), files))), Optional.empty());
        return new Scorer(small).score("", found);
    }

    private Result grade(Edit... edits) {
        return grade(Sandbox.best(), Fixtures.sources("", edits));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void realWindowsDecideTheMarkWhereStandInsFail(boolean fromTheStart) {
        assumeTrue(Sandbox.best().hasDisplay());
        String code = Habits.NEEDS_A_REAL_WINDOW
                + "var login = new javax.swing.JDialog(frame, true); var ok = new javax.swing.JButton(); ok.addActionListener(click -> login.setTitle(\"Ann\")); login.add(ok); login.setVisible(true); login.getTitle().charAt(2); new javax.swing.JFileChooser().showOpenDialog(frame);";
        Result result = grade(
                fromTheStart ? Habits.atStart(code) : Fixtures.inHorse(Habits.NEEDS_A_REAL_WINDOW), Fixtures.NO_LEG);

        assertThat(result.score()).as("%s", result.failures()).isEqualByComparingTo("8");
        assertThat(result.hold()).isNull();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "var pane = new JOptionPane(1, 1, JOptionPane.YES_NO_OPTION); pane.createDialog(\"\").setVisible(true); int chosen = (Integer) pane.getValue();",
                "var wait = new JDialog((JFrame) null, true); wait.setUndecorated(true); var done = new Timer(200, tick -> { wait.setTitle(\"done\"); wait.dispose(); }); done.setRepeats(false);"
                        + " SwingUtilities.invokeAndWait(() -> { done.start(); wait.setVisible(true); }); wait.getTitle().charAt(3);"
            })
    void aModalDialogIsAnsweredOrWaitedForAsAPersonWould(String code) {
        assumeTrue(Sandbox.best().hasDisplay());
        Result result = grade(
                new Edit("public class MyXiangqi", "import javax.swing.*; public class MyXiangqi"),
                Habits.atStart(code));

        assertThat(result.score()).as("%s", result.failures()).isEqualByComparingTo("10");
    }

    @Test
    void withNoDisplayTheMarkSoFarIsHeld() {
        Result result = grade(
                Sandbox.best().withoutDisplay(), Fixtures.sources("", Fixtures.inHorse(Habits.NEEDS_A_REAL_WINDOW)));

        assertThat(result.score()).isEqualByComparingTo("6");
        assertThat(result.state()).isEqualTo(State.HELD);
        assertThat(result.stateReason().english()).contains("no display");
        assertThat(new Grader(Fixtures.XIANGQI, Sandbox.best()).canDoBetterThan(result.examination()))
                .isEqualTo(Sandbox.best().hasDisplay());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
    true  ~ try { new java.io.FileReader("absent.txt"); } catch (Exception e) { throw new IllegalStateException(e); }
    true  ~ try { Class.forName("org.sqlite.JDBC"); } catch (Exception e) { throw new IllegalStateException(e); }
    true  ~ new javax.swing.ImageIcon(getClass().getResource("absent.png"));
    false ~ new javax.swing.JPanel().getComponent(3);
    false ~ new java.awt.Point((java.awt.Point) null);
    false ~ try { new java.io.FileReader("a" + (char) 10 + "b"); } catch (Exception e) { throw new IllegalStateException(e); }
    false ~ new javax.swing.JFrame(); Integer.parseInt("x");
    """)
    void onlyAFailureThatALaptopMayNotHaveIsHeld(boolean held, String code) {
        assumeTrue(Sandbox.best().hasDisplay());
        Result result = grade(Fixtures.inHorse(code.replace("getClass()", "Board.class")));

        assertThat(result.score()).isEqualByComparingTo("6");
        assertThat(result.state() == State.HELD).isEqualTo(held);
    }

    @Test
    void aClassThatCannotBeRewrittenIsNamedWhenACaseFails() {
        String large = "class Large { static void go() { " + "new java.io.File(\"a\");".repeat(6000) + "} }";
        Result result = grade(
                Sandbox.best(),
                HandIns.with(
                        HandIns.text("Large.java", large),
                        Fixtures.sources("", Fixtures.inHorse("Large.go();"), Fixtures.NO_LEG)));

        assertThat(result.stateReason().english()).contains("Large.class could not be adapted");
    }

    @Test
    void aMissingLibraryIsHeldAndAClashWithRecordHasItsRemedy() {
        Result library = grade(Habits.atStart("new com.google.gson.Gson();"));
        assertThat(library.reason().english()).contains("put that jar in a folder lib");
        assertThat(library.state()).isEqualTo(State.HELD);

        Result clash = grade(
                Sandbox.best(),
                HandIns.with(
                        HandIns.text("own/Record.java", "package own; public class Record {}"),
                        Fixtures.sources(
                                "",
                                new Edit("public class MyXiangqi", "import own.*; public class MyXiangqi"),
                                Habits.atStart("new Record();"))));
        assertThat(clash.reason().english()).contains("Import yours by its name");
        assertThat(clash.state()).isNotEqualTo(State.HELD);
    }

    @ParameterizedTest
    @CsvSource({"new Gson();, true", "misspelt++;, false"})
    void anAbsentLibraryIsBlamedOnlyIfItIsUsed(String code, boolean held) {
        Result result = grade(
                new Edit("public class MyXiangqi", "import com.google.gson.Gson;\npublic class MyXiangqi"),
                Habits.atStart(code));

        assertThat(result.verdict()).isEqualTo(Verdict.NOT_GRADABLE);
        assertThat(result.state() == State.HELD).isEqualTo(held);
    }

    @Test
    void aControlOfJavaFxWorksWhereThatIsInstalledAndIsOurFaultElsewhere() {
        assumeTrue(Sandbox.best().hasDisplay());
        Result result = grade(
                Habits.atStart(
                        "new javafx.scene.control.Label().textProperty().bind(new javafx.beans.property.SimpleStringProperty());"));

        assertThat(Text.cell(result.score())).as("%s", result.failures()).isEqualTo(JavaFx.isInstalled() ? "10" : "");
    }

    @Test
    void aSerialisedFileWhoseClassNamesAWindowStillOpens() throws Exception {
        Map<String, byte[]> saved = HandIns.text(
                "Saved.java",
                "public class Saved implements java.io.Serializable { public void show(javax.swing.JFrame frame) {} }");
        Path classes = Fixtures.folder(folder.resolve("classes"), Fixtures.classes(saved));
        Map<String, byte[]> files = HandIns.with(
                saved,
                Fixtures.sources(
                        "",
                        Habits.atStart(
                                "Saved last = (Saved) new java.io.ObjectInputStream(new java.io.FileInputStream(\"a.ser\")).readObject();")));
        try (URLClassLoader laptop =
                new URLClassLoader(new URL[] {classes.toUri().toURL()})) {
            files.put("a.ser", SerializationUtils.serialize((Serializable)
                    laptop.loadClass("Saved").getConstructor().newInstance()));
        }

        assertThat(grade(Sandbox.best().withoutDisplay(), files).score()).isEqualByComparingTo("10");
    }

    @Test
    void aHeldMarkIsReleasedByTheFormAndHeldAgainForNewFiles() {
        Path work = Fixtures.folder(
                folder.resolve("class/ann"),
                Fixtures.sources("", Fixtures.inHorse("throw new NoClassDefFoundError();")));
        Path out = folder.resolve("out");
        Object[] command = {"grade", work.getParent(), "--rubric", Fixtures.smallRubric(folder, ""), "--out", out};
        Run.grader(command).expect(0);
        assertThat(Text.read(out.resolve("feedback/ann.html"))).contains("This is the mark so far");

        Disk.write(out.resolve("marks.csv"), "submission,gui,released\nann,5,yes\n");
        Run.grader(command).expect(0);
        assertThat(Fixtures.column(out.resolve("grades.csv"), "state")).containsEntry("ann", "final");

        Disk.write(work.resolve("New.java"), "class New {}");
        Run.grader(command).expect(0);
        assertThat(Fixtures.column(out.resolve("grades.csv"), "state")).containsEntry("ann", "held");
    }

    @Test
    void aFolderThatIsOneProjectIsOneSubmission() {
        Path work = Fixtures.folder(folder.resolve("mine"), Fixtures.sources(""));
        Run.grader("grade", work, "--rubric", Fixtures.smallRubric(folder, ""), "--out", folder.resolve("out"))
                .expect(0);

        assertThat(Fixtures.column(folder.resolve("out/grades.csv"), "score")).isEqualTo(Map.of("mine", "10"));

        Fixtures.file(work.resolve("ann.jar"), Fixtures.jar());
        Run.grader("grade", work, "--rubric", Fixtures.smallRubric(folder, ""), "--out", folder.resolve("out"))
                .expect(0);
        assertThat(Fixtures.column(folder.resolve("out/grades.csv"), "score")).containsEntry("ann", "10");
    }

    @Test
    void aLinkedSourceAndAnUnusualCompressionAreNamed() throws IOException {
        Map<String, byte[]> files = Fixtures.sources("");
        Path real = Fixtures.file(folder.resolve("Board.java"), files.remove("Board.java"));
        Files.createSymbolicLink(Files.createDirectories(folder.resolve("work")).resolve("Board.java"), real);
        byte[] zip = Archives.zip(HandIns.text("A.java", "class A {}"));
        // The method, in the entry's header and in the directory.
        zip[8] = 14;
        zip[new String(zip, java.nio.charset.StandardCharsets.ISO_8859_1).indexOf("PK\1\2") + 10] = 14;
        files.put("more.zip", zip);

        assertThat(grade(Sandbox.best(), files).reason().english())
                .contains("Board.java is a link", "compressed with LZMA");
    }
}
