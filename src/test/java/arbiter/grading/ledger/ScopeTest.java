package arbiter.grading.ledger;

import static arbiter.grading.ledger.Riverside.leap;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.game.rulebook.Trait;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScopeTest {
    private static final Trait RED = new Trait(Trait.Kind.SIDE, "red");
    private static final Trait BLACK = new Trait(Trait.Kind.SIDE, "black");
    private static final Trait LION = new Trait(Trait.Kind.PIECE, "lion");
    private static final Trait TIGER = new Trait(Trait.Kind.PIECE, "tiger");

    private static Observation wrong(Trait... traits) {
        return leap(Observation.Symptom.REFUSES, traits);
    }

    private static Observation right(Trait... traits) {
        return leap(Observation.Symptom.NONE, traits);
    }

    @Test
    void withNoRightAnswerTheScopeIsEverything() {
        assertThat(Scope.exact(List.of(wrong(RED, LION)), List.of())).containsExactly(new Scope(List.of()));
    }

    @Test
    void oneTraitIsPreferredToTwo() {
        assertThat(Scope.exact(List.of(wrong(RED, TIGER)), List.of(right(RED, LION))))
                .containsExactly(new Scope(List.of(TIGER)));
    }

    @Test
    void twoTraitsAreNamedWhereEachAloneHasARightAnswer() {
        assertThat(Scope.exact(List.of(wrong(RED, TIGER)), List.of(right(RED, LION), right(BLACK, TIGER))))
                .containsExactly(new Scope(List.of(RED, TIGER)));
    }

    @Test
    void theWidestScopeMayLeaveAFailureOutButAnExactOneMayNot() {
        List<Observation> wrong = List.of(wrong(RED, TIGER), wrong(BLACK, TIGER), wrong(RED, LION));
        List<Observation> right = List.of(right(RED, LION), right(BLACK, LION));

        assertThat(Scope.widest(wrong, right)).containsExactly(new Scope(List.of(TIGER)));
        assertThat(Scope.exact(wrong, right)).isEmpty();
    }
}
