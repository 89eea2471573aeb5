package arbiter.owngame;

import static arbiter.owngame.OwnGame.GOATS;
import static arbiter.owngame.OwnGame.KO;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.io.Disk;
import arbiter.testing.Run;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UntestedRulesTest {
    @TempDir
    Path folder;

    private static String validate(Path rubric, int exit) {
        Run run = Run.grader("validate", "--rubric", rubric).expect(exit);
        return run.out() + run.err();
    }

    @Test
    void aRuleThatIsNeverAskedFailsValidateAndWarnsElsewhere() {
        Path rubric = KO.copy(folder, "", "KO.on(position) && ", "");
        assertThat(validate(rubric, 1))
                .containsOnlyOnce("the rule 'ko' has no case")
                .contains("on(position)", "examples()");
        assertThat(Run.grader("audit", "--rubric", rubric).err()).contains("Warning: ", "the rule 'ko' has no case");
    }

    @Test
    void aTopicThatNoRequirementHasIsNamed() {
        String task = """
            tasks:
              - id: play
                points: 2
                derive: rules
                requirements: [{id: takes, points: 1}, {id: ending, points: 1}]
            """;
        assertThat(validate(KO.copy(folder, task), 1))
                .contains("Give its topic 'ko' to a requirement")
                .doesNotContain("'takes'");
    }

    @Test
    void aClassWithNoNamedRulesMustEndInSomeCase() {
        String task = "tasks: [{id: play, points: 1, derive: rules, requirements: [{id: goat, points: 1}]}]";
        assertThat(validate(GOATS.copy(folder, task), 1)).contains("the game ends in no case");
    }

    @Test
    void writtenCasesAloneAreNotFailed() {
        Disk.write(folder.resolve("cases.yaml"), "cases: [{id: first, allowed: [a1]}]");
        validate(KO.copy(folder, "tasks: [{id: play, points: 1, cases: cases.yaml}]"), 0);
    }

    @Test
    void aRuleThatHouseRulesLeaveNothingToDecideIsLeftOut() {
        assertThat(validate(KO.copy(folder, "house-rules: [no-takes, no-corners]"), 0))
                .contains("the rule 'ko' has no case: the changes to the game leave it nothing to decide");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
        Example.of(opening(), "a1 b1 a1")         @ move 3 of example 1 of examples(), a1a1, is refused with INVALID_TO_POSITION
        Example.of(opening(), "pass pass a1")     @ is refused with GAME_OVER
        Example.of(this, "bw../black", "")        @ The board of an example is refused
        Example.of(opening().with(0, 'x'), "")    @ the board file of example 1 of examples() is refused
        Example.of(opening().remembering(new Memory(3, 0)), "") @ remembers what its board file cannot hold
        """)
    void aBadExampleIsAnError(String example, String error) {
        String method = "public List<Example> examples() { return List.of(" + example + "); }";
        assertThat(validate(KO.copy(folder, "", "public Board board()", method + " public Board board()"), 2))
                .contains(error);
    }

    @Test
    void anIdMayNotBeTakenTwice() {
        assertThat(validate(KO.copy(folder, "", "\"ko\"", "\"takes\""), 2)).contains("'takes' in rules() is taken");
    }
}
