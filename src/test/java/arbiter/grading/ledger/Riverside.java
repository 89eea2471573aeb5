package arbiter.grading.ledger;

import static arbiter.testing.Boards.JUNGLE;
import static arbiter.testing.Boards.jungle;
import static arbiter.testing.Boards.loading;
import static arbiter.testing.Boards.moving;
import static arbiter.testing.Boards.rule;
import static arbiter.testing.Boards.script;

import arbiter.api.Game;
import arbiter.api.Square;
import arbiter.api.Status;
import arbiter.assignment.Case;
import arbiter.assignment.Reference;
import arbiter.assignment.Requirement;
import arbiter.assignment.Trial;
import arbiter.assignment.Trials;
import arbiter.assignment.trials.RuledTrials;
import arbiter.game.ReferenceGame;
import arbiter.game.Topic;
import arbiter.game.rulebook.Point;
import arbiter.game.rulebook.RuleOrder;
import arbiter.game.rulebook.Trait;
import arbiter.grading.judge.Judge;
import arbiter.sandbox.protocol.Call;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A few cases on one board of Jungle, and programs to put them to. */
final class Riverside {
    static final Trials TRIALS = RuledTrials.of(new Reference.Ruled(JUNGLE, Optional.empty()), List.of())
            .orElseThrow();
    static final Owners OWNERS = new Owners(List.of(requirement("steps", "steps"), requirement("leaps", "leaps")));
    static final Supplier<Game> CORRECT = () -> new ReferenceGame(JUNGLE.rules());

    static final Call LOAD = loading(jungle("""
            . . # * # . .
            . . . # . . .
            . . . . . D .
            . ~ ~ . ~ ~ .
            . R ~ t ~ ~ .
            . ~ ~ . ~ ~ .
            . . . . . l .
            . . . # . . .
            . . # * # . .
            red
            """));

    static final Case STEP = named("step", "steps", LOAD, moving("d5d6"));
    static final Case LEAP = named("leap", "leaps", LOAD, moving("d5g5"));
    static final Case LEAP_TAKES = named("leap-takes", "leaps", LOAD, moving("f3f7"));
    static final Case LEAP_BLOCKED = named("leap-blocked", "leaps", LOAD, moving("d5a5"));
    static final Case TARGETS = named("lists-targets", "targets", LOAD, new Call.Targets(Square.parse("d5")));
    /** The black rat swims on the way to the lion's leap. */
    static final Case SWIM_THEN_LEAP =
            named("leap-takes", "leaps", LOAD, moving("d5d6"), moving("b5b6"), moving("f3f7"));
    /** From the opening, with every look. The wolf's move is step 3 of its trial. */
    static final Case TWO_STEPS = named("step", "steps", moving("c3d3"), moving("c7d7"), Call.STATUS);

    private Riverside() {}

    static Requirement requirement(String id, String topic) {
        return new Requirement(id, id, BigDecimal.ONE, List.of(new Topic(topic)), Requirement.Curve.DEFAULT);
    }

    static Case named(String rule, String requirement, Call... calls) {
        return new Case(
                rule + List.of(calls),
                rule,
                "",
                Topic.NONE,
                "play",
                "",
                requirement,
                Case.NAMED + rule,
                false,
                true,
                BigDecimal.ONE,
                Optional.empty(),
                script(calls));
    }

    static Supplier<Game> lacking(String rule) {
        return JUNGLE.plainMistakes().stream()
                .filter(mistake -> mistake.id().equals(rule))
                .findFirst()
                .orElseThrow()
                .games();
    }

    /** Plays rightly, but its status always names Red. */
    static Game alwaysRed() {
        return new ReferenceGame(JUNGLE.rules()) {
            @Override
            public Status status() {
                return Status.RED_TURN;
            }
        };
    }

    static Run run(Case one, Supplier<Game> program) {
        Trial trial = TRIALS.of(one).get(0);
        return Run.of(trial, Judge.inProcess(one.with(one.script().orElseThrow().with(trial.asked())), program));
    }

    static Inquiry inquiry(Supplier<Game> program, Case... cases) {
        return new Inquiry(
                TRIALS,
                JUNGLE.rules().board(),
                Stream.of(cases).map(one -> Judge.inProcess(one, program)).toList(),
                one -> Optional.of(Judge.inProcess(one, program)));
    }

    static Evidence evidence(Inquiry inquiry) {
        return new Evidence(new RuleOrder(TRIALS.named()), inquiry.all());
    }

    static Attribution attribution(Inquiry inquiry) {
        return new Attribution(new RuleOrder(TRIALS.named()), inquiry, new MoveComparison(inquiry));
    }

    /** As in "leap REFUSES". */
    static List<String> described(List<Observation> seen) {
        return seen.stream().map(one -> one.rule() + " " + one.symptom()).toList();
    }

    static Observation firstWrong(Inquiry inquiry, Case one) {
        return inquiry.walks(one).get(0).seen().stream()
                .filter(Observation::wrong)
                .findFirst()
                .orElseThrow();
    }

    /** A made-up answer to a legal leap. */
    static Observation leap(Observation.Symptom symptom, Trait... traits) {
        return new Observation(
                run(TWO_STEPS, CORRECT),
                3,
                Point.of(Point.Aspect.ANSWER, rule(JUNGLE, "leap"), false, List.of(traits)),
                symptom);
    }
}
