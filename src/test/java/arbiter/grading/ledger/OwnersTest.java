package arbiter.grading.ledger;

import static arbiter.grading.ledger.Riverside.LEAP;
import static arbiter.grading.ledger.Riverside.LOAD;
import static arbiter.grading.ledger.Riverside.OWNERS;
import static arbiter.grading.ledger.Riverside.SWIM_THEN_LEAP;
import static arbiter.grading.ledger.Riverside.TRIALS;
import static arbiter.grading.ledger.Riverside.attribution;
import static arbiter.grading.ledger.Riverside.inquiry;
import static arbiter.grading.ledger.Riverside.lacking;
import static arbiter.grading.ledger.Riverside.named;
import static arbiter.grading.ledger.Riverside.requirement;
import static arbiter.testing.Boards.JUNGLE;
import static arbiter.testing.Boards.moving;
import static arbiter.testing.Boards.rule;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.assignment.Case;
import arbiter.assignment.Requirement;
import arbiter.game.Rule;
import arbiter.game.rulebook.CommonRules;
import arbiter.game.rulebook.Point;
import arbiter.game.rulebook.Trait;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OwnersTest {
    private static final Rule BLOCKED = rule(JUNGLE, "leap-blocked");
    private static final List<Trait> TIGER = List.of(new Trait(Trait.Kind.PIECE, "tiger"));

    /** In a rubric with a requirement for each of the topics. */
    private static List<String> owners(Rule rule, Point.Aspect aspect, String... topics) {
        return new Owners(Stream.of(topics)
                        .map(topic -> requirement(topic, topic))
                        .toList())
                .of(rule, Point.of(aspect, rule, false, TIGER)).stream()
                        .map(Requirement::id)
                        .toList();
    }

    private static List<String> ownRules(Case one) {
        return TRIALS.of(one).get(0).steps().stream()
                .flatMap(step -> step.points().stream())
                .filter(OWNERS.ownPoints(one, TRIALS.of(one)))
                .map(point -> point.rule().id())
                .toList();
    }

    @Test
    void aRuleGoesToItsOwnNameElseItsTopicElseItsPieceOrTheTurn() {
        assertThat(owners(BLOCKED, Point.Aspect.ANSWER, "tiger", "leaps", "leap-blocked"))
                .containsExactly("leap-blocked");
        assertThat(owners(BLOCKED, Point.Aspect.ANSWER, "tiger", "leaps")).containsExactly("leaps");
        assertThat(owners(BLOCKED, Point.Aspect.ANSWER, "turn", "tiger")).containsExactly("tiger");
        assertThat(owners(BLOCKED, Point.Aspect.TURN, "turn", "tiger")).containsExactly("turn");
    }

    @Test
    void aCommonRuleNeverGoesToAPiece() {
        assertThat(owners(CommonRules.CAPTURES, Point.Aspect.BOARD, "tiger")).isEmpty();
        assertThat(owners(CommonRules.CAPTURES, Point.Aspect.BOARD, "tiger", "capture"))
                .containsExactly("capture");
    }

    @Test
    void aFaultInASharedTopicIsChargedWhereItWasSeenAndOneInNoTopicIsWorthNothing() {
        Fault fault = attribution(inquiry(lacking("leap"), LEAP)).faults().get(0);
        Owners sharing = new Owners(List.of(requirement("lion", "leaps"), requirement("leaps", "leaps")));

        assertThat(sharing.of(fault).id()).isEqualTo("leaps");
        assertThat(new Owners(List.of(requirement("steps", "steps"))).of(fault).points())
                .isZero();
    }

    @Test
    void aCaseOwnsThePointsOfItsRuleOrElseThoseOfItsLastCall() {
        assertThat(ownRules(SWIM_THEN_LEAP)).containsExactly("leap-takes");
        assertThat(ownRules(named("own-den", "dens", LOAD, moving("d5g5")))).containsExactly("leap", "moves-piece");
    }
}
