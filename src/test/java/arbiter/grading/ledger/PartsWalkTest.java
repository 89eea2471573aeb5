package arbiter.grading.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.assignment.yaml.Rubrics;
import arbiter.bench.fairness.BenchGame;
import arbiter.bench.fairness.ProgramGrader;
import arbiter.publish.demo.ExampleClass.Edit;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What is still seen of a program that is observed in parts, beside a fault that shows in every game. */
class PartsWalkTest {
    private static final ProgramGrader GRADER = new ProgramGrader(
            Rubrics.load(Rubrics.builtInRubric("2048")), BenchGame.named("2048").example());

    private static Map<String, BigDecimal> losses(String find, String with) {
        return GRADER.grade(List.of(new Edit(find, with))).losses();
    }

    @Test
    void aMissingNewTileSpoilsEveryBoardAndCostsOnlyItsOwnRequirement() {
        assertThat(losses("history.push(before); add(source);", "history.push(before);"))
                .containsOnlyKeys("new-tiles");
    }

    @Test
    void aScoreThatIsNotWrittenCostsNoOtherRuleOfPlay() {
        assertThat(losses("return score; }", "throw new UnsupportedOperationException(); }"))
                .containsKey("score")
                .doesNotContainKeys("sliding", "merging", "new-tiles", "ending");
    }

    @Test
    void anUndoThatOnlySaysSoEarnsNothing() {
        assertThat(losses("restore(history.pop());", "history.pop();").get("undo"))
                .isEqualByComparingTo("4");
    }

    @Test
    void aSaveThatNoUserCanLoadEarnsNothing() {
        assertThat(losses("return user != null && loadFrom(savedGame());", "throw new UnsupportedOperationException();")
                        .get("user-save"))
                .isEqualByComparingTo("7");
    }

    @Test
    void aSaveGameThatOnlySaysSoEarnsNothingBehindAFaultyLogin() {
        Map<String, BigDecimal> lost = GRADER.grade(List.of(
                        new Edit(
                                "return user != null && loadFrom(savedGame());",
                                "throw new UnsupportedOperationException();"),
                        new Edit("saveTo(savedGame());", "Files.delete(folder.resolve(user + \".user\"));"),
                        new Edit(
                                "public void logOut() { user = null;",
                                "public void logOut() { throw new UnsupportedOperationException();")))
                .losses();

        assertThat(lost.get("user-save")).isEqualByComparingTo("7");
    }

    @Test
    void loggingInIsShownWithoutLoggingOut() {
        assertThat(losses(
                        "public void logOut() { user = null;",
                        "public void logOut() { throw new UnsupportedOperationException();"))
                .containsOnlyKeys("user-save");
    }

    @Test
    void aProgramThatNeverSlidesEarnsNothingForItsRefusals() {
        Map<String, BigDecimal> lost =
                losses("if (status() != Status.PLAYING || !shift(direction)) {", "if (tiles != null) {");

        assertThat(Stream.of("sliding", "merging", "new-tiles", "answers", "undo")
                        .map(lost::get)
                        .reduce(BigDecimal::add)
                        .orElseThrow())
                .isEqualByComparingTo("24");
    }
}
