package arbiter.owngame;

import static arbiter.owngame.OwnGame.HALMA;
import static arbiter.owngame.OwnGame.losses;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.assignment.yaml.Rubrics;
import arbiter.io.Text;
import arbiter.publish.ExportedFiles;
import arbiter.testing.Fixtures;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HalmaTest {
    private static final Assignment WHOLE = HALMA.load();
    private static Map<String, byte[]> files;
    private static Assignment kit;

    @BeforeAll
    static void makeTheKit(@TempDir Path folder) {
        files = ExportedFiles.assignment(WHOLE, ExportedFiles.Reach.RECORDED, "");
        kit = Rubrics.load(Fixtures.folder(folder, files));
    }

    @Test
    void theRulesAreShortAndEachHasVisibleAndHiddenCases() {
        assertThat(Text.read(HALMA.folder().resolve("rules/Halma.java")).lines())
                .hasSizeLessThan(120);
        assertThat(WHOLE.warnings()).isEmpty();
        assertThat(WHOLE.reference().rules().orElseThrow().rules())
                .allSatisfy(rule -> assertThat(WHOLE.cases())
                        .as(rule.id())
                        .filteredOn(one -> one.isFor(rule))
                        .extracting(Case::hidden)
                        .contains(true, false));
    }

    @Test
    void stepsOfStrengthThatCannotBeProvedAreSaidToBeLeftOut() {
        assertThat(String.join("\n", WHOLE.leftOut())).contains("'greedy' is left out", "'search' is left out");
    }

    @Test
    void theStudentLosesNothing() {
        assertThat(losses(WHOLE, HALMA.student())).isEmpty();
        assertThat(losses(kit, HALMA.student())).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
        ending @ return arrived;              @ return false;
        steps  @ if (isFree(next)) {          @ if (isFree(next) && right * up == 0) {
        chains @ addHops(beyond, found);      @ ;
        camp   @ if (inGoal(turn, from)) {    @ if (false) {
        turns  @ if (inGoal(turn, from)) {    @ found.removeIf(to -> to.rank() % 15 == 1 || (to.file() - 97) % 15 == 0); if (inGoal(turn, from)) {
        """)
    void aFaultIsChargedToItsOwnRequirementAlone(String requirement, String find, String with) {
        assertThat(losses(WHOLE, HALMA.student(find, with))).containsOnlyKeys(requirement);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
        rows = read;       @ if (true) throw new IllegalStateException(); @ addHops(beyond, found); @ ;
        rows = read;       @ if (true) throw new IllegalStateException(); @ turn = 'b';             @ turn = 'w';
        turn = 'b';        @ turn = 'w';                                  @ return arrived;         @ return arrived;
        history.pop();     @ history.peek();                              @ return arrived;         @ return false;
        text.append(rows[row]) @ text.append(rows[15 - row])              @ if (isFree(next)) {     @ if (false) {
        """)
    void theKitGivesTheMarkOfTheVisibleCases(String find, String with, String alsoFind, String alsoWith) {
        var program = HALMA.student(find, with, alsoFind, alsoWith);
        assertThat(losses(kit, program)).isNotEmpty().isEqualTo(losses(WHOLE.keeping(one -> !one.hidden()), program));
    }

    @Test
    void theKitsRecordIsSmall() {
        assertThat(files.get("recorded.json").length).isLessThan(1_500_000);
    }
}
