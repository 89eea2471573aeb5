package arbiter.play;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.adapter.Action;
import arbiter.assignment.Reference;
import arbiter.assignment.yaml.Rubrics;
import arbiter.game.model.Moment;
import arbiter.grading.Grader;
import arbiter.io.Language;
import arbiter.io.Message;
import arbiter.io.Scratch;
import arbiter.play.console.ConsoleModel;
import arbiter.publish.demo.ExampleClass;
import arbiter.sandbox.Sandbox;
import arbiter.sandbox.Session;
import arbiter.submission.intake.Item;
import arbiter.submission.intake.NotGradable;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelMatchTest {
    @Test
    void theConsoleSaysWhyAStepIsRefusedAndWhenTheLevelIsSolved() throws IOException {
        StringWriter out = new StringWriter();
        new ConsoleModel(
                        ModelMatch.builtIn("sokoban"),
                        false,
                        new Words(Language.EN),
                        new BufferedReader(new StringReader("up\nfly\nmove DOWN\nhint\nright\nright\n")),
                        new PrintWriter(out))
                .run();

        assertThat(out.toString())
                .containsSubsequence(
                        "A step into a wall is refused.", "Type a move such as", "> move RIGHT", "Steps: 3", "Solved!");
    }

    @Test
    void aStudentsProgramIsFollowedUntilItDiffers(@TempDir Path folder) throws NotGradable {
        Grader grader = new Grader(Rubrics.load(Rubrics.builtInRubric("2048")), Sandbox.best());
        Reference.Modelled reference = (Reference.Modelled) grader.assignment().reference();
        new ExampleClass("2048").write(folder);
        try (Scratch home = new Scratch();
                Session session =
                        grader.open(grader.prepare(List.of(Item.of(folder.resolve("half-the-score"))), home.path())
                                .program())) {
            ModelMatch match = new ModelMatch(
                    reference.model(),
                    Message.none(),
                    Optional.of(ModelMatch.following(reference, session, Duration.ofSeconds(20))),
                    new Random(1));
            match.make(Action.of(Moment.LOAD, "8 8" + " 0".repeat(14) + " score 0"));
            assertThat(match.remark().isEmpty()).isTrue();

            match.make(Action.parse("slide LEFT"));
            assertThat(match.remark().english())
                    .isEqualTo("Your program differs. After slide(LEFT), score() gave 8; expected 16.");
        }
    }
}
