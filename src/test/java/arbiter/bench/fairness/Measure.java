package arbiter.bench.fairness;

/** A column of the table: how many of some things are as they should be. */
public enum Measure {
    CORRECT("correct", 100),
    MUTANTS("mutants", 99),
    WRITTEN("written", 95),
    /** Written faults that lose points in exactly one requirement, whatever its id. */
    IN_ONE_REQUIREMENT("in one", 0),
    /** As {@link #WRITTEN}, in a program whose {@code load} is not written. */
    WITHOUT_LOAD("no load", 0),
    /** Programs with no case that is shown as passed although its own point failed. */
    HONEST_PASSES("honest a", 100),
    /** Programs with no loss that belongs to no case. */
    HONEST_LOSSES("honest b", 100),
    MENDING("mending", 100),
    SUM("sum", 97),
    /** Programs that are wrong on any computer, and whose marks are therefore not held. */
    NOT_HELD("not held", 100),
    ONE_CARD("one card", 90),
    COSTS("costs", 95),
    MUTANT_LINE("mutant line", 85),
    WRITTEN_LINE("written line", 75),
    /** As that, but the method counts for a wrong line too. */
    LINE_OR_METHOD("or method", 0);

    final String heading;
    /** The percentage that the games together must reach. */
    final int target;

    Measure(String heading, int target) {
        this.heading = heading;
        this.target = target;
    }
}
