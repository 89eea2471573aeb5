package arbiter.grading.ledger;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.game.rulebook.Trait;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CircumstancesTest {
    private static final Trait RED = new Trait(Trait.Kind.SIDE, "red");
    private static final Trait BLACK = new Trait(Trait.Kind.SIDE, "black");
    private static final Trait LION = new Trait(Trait.Kind.PIECE, "lion");
    private static final Trait TIGER = new Trait(Trait.Kind.PIECE, "tiger");
    private static final Trait LINE = new Trait(Trait.Kind.LAYOUT, "comment-line");
    private static final Trait AFTER = new Trait(Trait.Kind.LAYOUT, "comment-after");

    private static List<List<Trait>> tries(int count, Trait... traits) {
        return nCopies(count, List.of(traits));
    }

    private static List<List<Trait>> both(List<List<Trait>> some, List<List<Trait>> more) {
        return Stream.concat(some.stream(), more.stream()).toList();
    }

    private static Circumstances justWhen(Trait... traits) {
        return new Circumstances(List.of(new Scope(List.of(traits))), Circumstances.Fit.EXACT);
    }

    @Test
    void namesWhatAllTheFailuresHaveAndNoRightAnswerHas() {
        assertThat(Circumstances.among(both(tries(2, RED, TIGER), tries(2, BLACK, TIGER)), tries(6, RED, LION)))
                .contains(justWhen(TIGER));
    }

    @Test
    void saysNothingThatChanceWouldOftenGive() {
        assertThat(Circumstances.among(tries(1, RED, TIGER), tries(3, RED, LION)))
                .isEmpty();
    }

    @Test
    void namesBothOfTwoTraitsThatWereNeverTriedApart() {
        assertThat(Circumstances.among(tries(4, BLACK, TIGER), tries(6, RED, LION)))
                .contains(justWhen(BLACK, TIGER));
    }

    @Test
    void aSecondTraitMustMakeADifferenceOfItsOwn() {
        List<List<Trait>> lions = tries(20, BLACK, LION);

        assertThat(Circumstances.among(tries(5, BLACK, TIGER), both(lions, tries(1, RED, TIGER))))
                .as("one red tiger")
                .contains(new Circumstances(List.of(new Scope(List.of(TIGER))), Circumstances.Fit.WIDE));
        assertThat(Circumstances.among(tries(5, BLACK, TIGER), both(lions, tries(4, RED, TIGER))))
                .contains(justWhen(BLACK, TIGER));
    }

    @Test
    void aTraitThatOnlySomeFailuresHaveIsNotNamed() {
        assertThat(Circumstances.among(both(tries(20, RED, TIGER), tries(2, RED, LION)), tries(20, RED, LION)))
                .isEmpty();
    }

    @Test
    void aRareTraitOfEveryFailureIsNamedThoughSomeRightAnswersHaveIt() {
        List<List<Trait>> right = both(tries(3, RED, TIGER), tries(40, RED, LION));

        assertThat(Circumstances.among(tries(5, RED, TIGER), right))
                .contains(new Circumstances(List.of(new Scope(List.of(TIGER))), Circumstances.Fit.WIDE));
        assertThat(Circumstances.among(tries(3, RED, TIGER), right))
                .as("three failures")
                .isEmpty();
        assertThat(Circumstances.among(tries(5, RED, TIGER), both(right, tries(30, RED, TIGER))))
                .as("a common trait")
                .isEmpty();
    }

    @Test
    void aRuleThatBearsOnEveryRightAnswerAndOnNoFailureIsNamed() {
        Trait slides = new Trait(Trait.Kind.RULE, "Tiles slide.");
        Trait merges = new Trait(Trait.Kind.RULE, "Tiles merge.");

        assertThat(Circumstances.among(tries(6, slides), tries(6, slides, merges)))
                .contains(justWhen(new Trait(Trait.Kind.NO_RULE, "Tiles merge.")));
    }

    @Test
    void twoLayoutsAreNamedAsAlternativesAndAnotherFailureIsOwnedUpTo() {
        List<List<Trait>> commented = both(tries(2, RED, LINE), tries(1, RED, AFTER));
        List<Scope> either = List.of(new Scope(List.of(LINE)), new Scope(List.of(AFTER)));

        assertThat(Circumstances.among(commented, tries(1, RED)))
                .contains(new Circumstances(either, Circumstances.Fit.EXACT));
        assertThat(Circumstances.among(both(commented, tries(1, RED)), tries(1, RED)))
                .contains(new Circumstances(either, Circumstances.Fit.NARROW));
    }
}
