package arbiter.diagnosis.locate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RuleWordsTest {
    @Test
    void namesAreCutIntoWordsWhateverTheirStyleAndEnding() {
        assertThat(RuleWords.of("canJump(KING_ROW, x)")).containsOnly("can", "jump", "king", "row");
        assertThat(RuleWords.of("Kings jumping")).containsOnly("king", "jump");
    }

    @Test
    void aWordThatEveryLineHasTellsNothing() {
        RuleWords words = new RuleWords(List.of("piece.jump()", "piece.step()", "piece.step(2)"));
        Set<String> rule = RuleWords.of("A piece steps or jumps.");

        assertThat(words.likeness("piece", rule)).isZero();
        assertThat(words.likeness("piece.jump()", rule)).isGreaterThan(words.likeness("piece.step()", rule));
    }
}
