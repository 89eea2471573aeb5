package arbiter.owngame;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.assignment.Assignment;
import arbiter.assignment.yaml.Rubrics;
import arbiter.grading.score.Result;
import arbiter.io.Disk;
import arbiter.io.Text;
import arbiter.publish.demo.ExampleClass;
import arbiter.testing.Fixtures;
import arbiter.testing.Run;
import arbiter.testing.Slow;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Games whose students have an interface of their own, as an instructor sets them. */
class AdapterTest {
    @TempDir
    Path folder;

    private Path maze(String kind) {
        Run.grader("init", folder, "--new", "Maze", "--" + kind).expect(0);
        return folder;
    }

    private void change(String file, String text, String with) {
        assertThat(Text.read(folder.resolve(file))).contains(text);
        Disk.write(folder.resolve(file), Text.read(folder.resolve(file)).replace(text, with));
    }

    @ParameterizedTest
    @ValueSource(strings = {"puzzle", "chance"})
    void aNewGameValidatesAndItsSkeletonEarnsNothing(String kind) {
        Run.grader("validate", "--rubric", maze(kind)).expect(0);
        Run.grader("audit", "--rubric", folder).expect(0);

        Result skeleton = Fixtures.grade(Rubrics.load(folder), folder.resolve("starter"));
        assertThat(skeleton.score()).isZero();
        assertThat(skeleton.diagnoses().get(0).text().english()).isEqualTo("Your newGame() is not written yet.");
    }

    @Test
    @Slow
    void theApisOtherNamesDoNotClashWithTheCourses() {
        new ExampleClass("sokoban")
                .edited(List.of())
                .forEach((name, text) -> Disk.write(
                        folder.resolve(name),
                        text.replaceFirst("(import sokoban.*\n)+", "import sokoban.*;\nimport arbiter.api.*;\n")));

        assertThat(Fixtures.grade(Rubrics.load(Rubrics.builtInRubric("sokoban")), folder)
                        .score())
                .isEqualByComparingTo("80");
    }

    @Test
    @Slow
    void aSubmissionCannotBringItsOwnAdapter() {
        new ExampleClass("sokoban")
                .edited(List.of(new ExampleClass.Edit("private int steps;", "private int steps; SokobanAdapter own;")))
                .forEach((name, text) -> Disk.write(folder.resolve(name), text));
        Disk.write(folder.resolve("SokobanAdapter.java"), "public class SokobanAdapter {}");

        assertThat(Fixtures.grade(Rubrics.load(Rubrics.builtInRubric("sokoban")), folder)
                        .score())
                .isEqualByComparingTo("80");
    }

    @Test
    void aRuleThatTheCodeNeverAsksFailsValidation() {
        maze("puzzle");
        change("rules/MazeModel.java", " && rules.on(WALL)", "");

        assertThat(Run.grader("validate", "--rubric", folder).expect(1).out()).contains("the rule 'wall' has no case");
    }

    @Test
    void aCrashInTheModelNamesItsLine() {
        maze("puzzle");
        change("rules/MazeModel.java", "cells[from] = '.';", "cells[from + 99] = '.';");

        assertThat(Run.grader("validate", "--rubric", folder).expect(2).err())
                .containsPattern("ArrayIndexOutOfBounds.* at MazeModel.java:\\d+");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "[move RIGHT, {look: steps, is: 1}, answer] | 0 | full marks",
                "[move RIGHT, {look: steps, is: 2}] | 2 | the case expects 2 for steps, but the game gives 1",
                "[mvoe RIGHT] | 2 | the game cannot take mvoe(RIGHT)",
                "[move NORTH] | 2 | the game cannot take move(NORTH)"
            })
    void aWrittenCaseIsCheckedAgainstTheModel(String steps, int exit, String said) {
        maze("puzzle");
        change("rubric.yaml", "tasks:\n", "tasks:\n  - {id: own, points: 1, cases: own.yaml}\n");
        Disk.write(folder.resolve("own.yaml"), "cases: [{id: one, steps: " + steps + "}]");

        Run run = Run.grader("validate", "--rubric", folder).expect(exit);
        assertThat(run.out() + run.err()).contains(said);
    }

    @Test
    @Slow
    void aBoardGameIsGradedThroughACoursesOwnSkeleton() {
        String skeleton = """
                public class Reversi {
                    private final MyOthello game = new MyOthello();

                    public void reset(String text) throws Exception {
                        game.newGame();
                        if (text != null) game.load(text);
                    }

                    public boolean put(String square) {
                        try {
                            game.move(arbiter.api.Move.parse(square));
                            return true;
                        } catch (arbiter.api.IllegalMoveException refused) {
                            return false;
                        }
                    }

                    public char at(int row, int column) {
                        return game.pieceAt(new arbiter.api.Square((char) ('a' + column), 8 - row));
                    }

                    public String standing() {
                        return game.status().name();
                    }
                }
                """;
        Disk.write(
                folder.resolve("rubric.yaml"),
                "game: othello\nadapter: adapter\ntasks: [{id: play, points: 10, derive: rules}]");
        Disk.write(folder.resolve("adapter/Joint.java"), """
                import arbiter.adapter.*;

                public class Joint implements Adapter<Reversi> {
                    public Object call(Reversi game, Action action) throws Exception {
                        switch (action.name()) {
                            case "move": return game.put(action.text(0));
                            case "board": return Adapter.board(8, 8, game::at);
                            case "turn": return game.standing().replace("_TURN", "");
                            case "status": return game.standing().endsWith("_TURN") ? "PLAYING" : game.standing();
                            default: game.reset(action.arguments().isEmpty() ? null : action.text(0));
                        }
                        return null;
                    }
                }
                """);
        ExampleClass example = new ExampleClass("othello");
        for (String student : List.of("starter", "correct", "no-diagonals")) {
            example.edited(example.students().getOrDefault(student, List.of()))
                    .forEach((name, text) -> Disk.write(folder.resolve(student).resolve(name), text));
            Disk.write(folder.resolve(student).resolve("Reversi.java"), skeleton);
        }
        Assignment assignment = Rubrics.load(folder);

        assertThat(Fixtures.grade(assignment, folder.resolve("correct")).failures())
                .isEmpty();
        Result faulty = Fixtures.grade(assignment, folder.resolve("no-diagonals"));
        assertThat(faulty.score()).isBetween(BigDecimal.valueOf(5), BigDecimal.valueOf(9.5));
    }
}
