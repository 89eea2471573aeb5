package arbiter.grading.score;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.assignment.Procedure;
import arbiter.assignment.Requirement;
import arbiter.assignment.Task;
import arbiter.game.Topic;
import arbiter.io.Message;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A fault costs a third of 12 points, rising evenly to 9.60 (12 if nothing works) when three quarters of the rules are broken. */
class RequirementLossesTest {
    private final List<Requirement> requirements = new ArrayList<>();
    private final List<Case> cases = new ArrayList<>();
    private final Map<String, CaseResult> results = new HashMap<>();
    private final Set<String> voided = new HashSet<>();

    private void require(String id, int points, Requirement.Curve curve) {
        requirements.add(new Requirement(id, id, BigDecimal.valueOf(points), List.of(), curve));
    }

    /** Each rule is drawn with a letter a case: + passed, x failed, and ? blocked by the requirement {@code load}. */
    private void require(String id, int points, String kind, String... rules) {
        require(id, points, Requirement.Curve.DEFAULT);
        draw(id, kind, rules);
    }

    private void draw(String requirement, String kind, String... rules) {
        for (int rule = 0; rule < rules.length; rule++) {
            for (int i = 0; i < rules[rule].length(); i++) {
                char mark = rules[rule].charAt(i);
                Case one = new Case(
                        requirement + rule + i,
                        "",
                        "",
                        Topic.NONE,
                        "play",
                        "",
                        requirement,
                        kind + rule,
                        false,
                        false,
                        BigDecimal.ONE,
                        Optional.empty(),
                        new Procedure.Documented("Unused"));
                CaseResult result =
                        CaseResult.of(one, mark == '+' ? Outcome.PASSED : Outcome.FAILED, Message.none(), null);
                cases.add(one);
                results.put(
                        one.id(),
                        mark == '+' ? result.working() : mark == '?' ? result.blocked("load", "loads", false) : result);
            }
        }
    }

    /** A written case of leaps, which fails for a named rule or, given none, passes. */
    private void write(String id, String fault) {
        Case one = new Case(
                id,
                "",
                "",
                Topic.NONE,
                "play",
                "",
                "leaps",
                id,
                false,
                false,
                BigDecimal.ONE,
                Optional.empty(),
                new Procedure.Documented("Unused"));
        cases.add(one);
        results.put(
                id,
                fault.isEmpty()
                        ? CaseResult.of(one, Outcome.PASSED, Message.none(), null)
                                .working()
                        : CaseResult.of(one, Outcome.FAILED, Message.none(), null)
                                .failingFor(fault));
    }

    private BigDecimal lost(String id) {
        Task task = new Task("play", "", BigDecimal.TEN, false, cases, List.of(), requirements, List.of());
        Assignment assignment = new Assignment(
                "",
                Path.of("rubric.yaml"),
                null,
                null,
                null,
                Optional.empty(),
                List.of(task),
                voided,
                Set.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of());
        Requirement wanted = requirements.stream()
                .filter(one -> one.id().equals(id))
                .findFirst()
                .orElseThrow();
        return new RequirementLosses(assignment, results)
                .of(wanted)
                .orElseThrow()
                .points();
    }

    @Test
    void aFaultCostsTheSameWhetherItsOwnCasesMeetItOrOnlyOthersDo() {
        require("load", 12, Case.NAMED, "++", "++");
        require("leaps", 12, "written ", "+?");
        results.computeIfPresent("leaps01", (id, result) -> result.blocked("load", "0", false));

        // A quarter of one rule in two: 4 + 5.6 * 1/6
        assertThat(lost("load")).isEqualByComparingTo("4.94");
    }

    @ParameterizedTest
    @CsvSource({
        "+ + + +, 0",
        "x + + +, 5.87", // 4 + 5.6 * 1/3
        "xxxxx + + +, 5.87",
        "x+ + + +, 5.87",
        "x x + +, 7.74", // 4 + 5.6 * 2/3, rounded up
        "x x x +, 9.60",
        "x x x x +, 9.60",
        "x x x x, 12"
    })
    void theLossFollowsTheBrokenRulesAndNotTheFailedCases(String rules, String loss) {
        require("leaps", 12, "written ", rules.split(" ", -1));

        assertThat(lost("leaps")).isEqualByComparingTo(loss);
    }

    @Test
    void aNamedRuleThatIsKeptAtTimesIsAQuarterBroken() {
        require("leaps", 12, Case.NAMED, "xxx+", "+", "+", "+");
        require("traps", 12, Case.NAMED, "xxxx", "+", "+", "+");

        assertThat(lost("leaps")).as("4 + 5.6 * 1/12").isEqualByComparingTo("4.47");
        assertThat(lost("traps")).isEqualByComparingTo("5.87");
    }

    @ParameterizedTest
    @CsvSource({"x+, 5.87", "xx, 9.60"})
    void aSlipCountsOnceHoweverManyWrittenCasesMeetItButAMissingRuleCountsInEach(String named, String loss) {
        require("leaps", 12, Case.NAMED, named);
        write("a", "0");
        write("b", "0");
        write("c", "");

        assertThat(lost("leaps")).as("one rule of four, or three").isEqualByComparingTo(loss);
    }

    @Test
    void severalRulesThatAreKeptAtTimesCountAsOne() {
        require("leaps", 12, Case.NAMED, "x+", "x+", "+", "+");

        assertThat(lost("leaps")).as("4 + 5.6 * 1/12").isEqualByComparingTo("4.47");
    }

    @Test
    void mendingASlipLowersNoMarkWhereTheRuleThatItHidProvesMissing() {
        require("leaps", 12, Case.NAMED, "x+", "x+", "x+", "?", "+", "+", "+", "+");
        List.of("0", "1", "2").forEach(rule -> {
            results.computeIfPresent("leaps" + rule + "0", (id, result) -> result.failingFor(rule));
            write("written" + rule, rule);
        });
        results.computeIfPresent("leaps30", (id, result) -> result.blocked("leaps", "0", false));
        BigDecimal before = lost("leaps");
        List.of("leaps00", "written0").forEach(id -> results.put(id, results.get("leaps01")));
        results.put("leaps30", results.get("leaps10").failingFor("3"));

        assertThat(lost("leaps")).isLessThanOrEqualTo(before);
    }

    @Test
    void voidingOneOfASlipsCasesLowersNoMark() {
        require("leaps", 12, Case.NAMED, "x+");
        write("a", "0");
        write("b", "0");
        write("c", "");
        // No ledger looks at a void case.
        results.put("a", CaseResult.of(cases.get(2), Outcome.FAILED, Message.none(), null));
        voided.add("a");

        assertThat(lost("leaps")).isEqualByComparingTo("5.87");
    }

    @Test
    void mendingASlipLowersNoMarkWhereItsCasesThenMeetAMissingRule() {
        require("leaps", 12, Case.NAMED, "x+", "xx", "+", "+", "+");
        List.of("a", "b", "c").forEach(id -> write(id, "0"));
        BigDecimal before = lost("leaps");
        results.put("leaps00", results.get("leaps01"));
        List.of("a", "b", "c").forEach(id -> results.put(id, results.get(id).failingFor("1")));

        assertThat(lost("leaps")).isLessThanOrEqualTo(before);
    }

    @Test
    void aSlipCostsAtLeastWhatOneWouldInADearerRuleThatItHidesInPart() {
        require("load", 12, Case.NAMED, "x+", "+?");
        cases.replaceAll(one -> one.rule().endsWith("1") ? one.weighing(BigDecimal.valueOf(3)) : one);
        results.computeIfPresent(
                "load11", (id, result) -> result.blocked("load", "0", false).working());

        assertThat(lost("load"))
                .as("a quarter of three parts in four: 4 + 5.6 * 1/4")
                .isEqualByComparingTo("5.40");
    }

    @Test
    void randomCasesCountByThePartThatFails() {
        require("leaps", 12, Case.RANDOM, "x+++");

        assertThat(lost("leaps")).isEqualByComparingTo("5.87");
    }

    @ParameterizedTest
    @CsvSource({"6, 0", "2, 3.87"})
    void aHiddenRuleIsCoveredOnlyAsFarAsThePriceOfTheFaultThatHidesIt(int priceOfLoad, String loss) {
        require("load", priceOfLoad, Case.NAMED, "x");
        require("leaps", 12, Case.NAMED, "??", "+", "+", "+");

        assertThat(lost("leaps")).isEqualByComparingTo(loss);
    }

    @Test
    void aFaultThatHidesADearerRulePaysForItInItsOwnRequirement() {
        require("load", 9, Case.NAMED, "x+", "+", "+", "+");
        require("leaps", 12, Case.NAMED, "?", "+", "+", "+");

        assertThat(lost("load"))
                .as("not 3.35, but a whole rule of four: 4 + 5.6 * 1/3")
                .isEqualByComparingTo("5.87");
        assertThat(lost("leaps")).isZero();
    }

    @Test
    void onePriceDoesNotCoverTwoHiddenRules() {
        require("load", 6, Case.NAMED, "x");
        require("leaps", 12, Case.NAMED, "?", "+", "+", "+");
        require("traps", 12, Case.NAMED, "?", "+", "+", "+");

        assertThat(lost("leaps").add(lost("traps"))).as("2 * 5.87 - 6").isEqualByComparingTo("5.74");
    }

    @Test
    void aFaultThatItsOwnCasesMissedCostsTheLeastAndHidesNoRuleThatAnotherCaseShows() {
        require("load", 3, Case.NAMED, "+");
        require("leaps", 12, Case.NAMED, "?+");

        assertThat(lost("load")).isEqualByComparingTo("1");
        assertThat(lost("leaps")).isZero();
    }

    @Test
    void aVoidCaseCostsNothing() {
        require("leaps", 12, Case.NAMED, "x", "+");
        voided.add("leaps00");

        assertThat(lost("leaps")).isZero();
    }

    @ParameterizedTest
    @CsvSource({"x+++, 0", "xx++, 6"})
    void aForgivingCurveLetsItsPartOfTheCasesFail(String rule, String loss) {
        require("machine", 12, new Requirement.Curve(BigDecimal.ZERO, BigDecimal.ONE, new BigDecimal("0.25")));
        draw("machine", Case.NAMED, rule);

        assertThat(lost("machine")).isEqualByComparingTo(loss);
    }
}
