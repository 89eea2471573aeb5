package arbiter.bench.fairness;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The counts of one game, or of several, with a description of each miss. */
public final class Tally {
    /** So many of so many were as they should be. */
    public record Count(int good, int of) {
        static final Count NONE = new Count(0, 0);

        Count plus(Count other) {
            return new Count(good + other.good, of + other.of);
        }

        public boolean reaches(int percent) {
            return 100L * good >= (long) percent * of;
        }
    }

    private final String name;
    private final Map<Measure, Count> counts = new EnumMap<>(Measure.class);
    private final List<String> notes = new ArrayList<>();
    private int wronglyPassed;
    private int unexplained;
    private int cancelling;

    Tally(String name) {
        this.name = name;
    }

    public static Tally pooled(List<Tally> games) {
        Tally pooled = new Tally("pooled");
        for (Tally game : games) {
            game.counts.forEach((measure, count) -> pooled.counts.merge(measure, count, Count::plus));
            pooled.notes.addAll(game.notes);
            pooled.wronglyPassed += game.wronglyPassed;
            pooled.unexplained += game.unexplained;
            pooled.cancelling += game.cancelling;
        }
        return pooled;
    }

    void add(Measure measure, boolean good) {
        counts.merge(measure, new Count(good ? 1 : 0, 1), Count::plus);
    }

    /** @param miss what to say if it is not good */
    void add(Measure measure, boolean good, String miss) {
        add(measure, good);
        if (!good) {
            note(measure.heading, miss);
        }
    }

    /** Every program that is graded, for whatever row, counts towards honesty. */
    void addHonesty(String program, Marks marks) {
        add(Measure.HONEST_PASSES, marks.wronglyPassed().isEmpty(), program + " passes " + marks.wronglyPassed());
        add(Measure.HONEST_LOSSES, marks.unexplained().isEmpty(), program + " loses in " + marks.unexplained());
        wronglyPassed += marks.wronglyPassed().size();
        unexplained += marks.unexplained().size();
    }

    void addCancelling(String description) {
        cancelling++;
        note("cancel", description);
    }

    void note(String heading, String text) {
        notes.add(heading + ", " + name + ": " + text.replace("\n", "\n    "));
    }

    public String name() {
        return name;
    }

    public Count count(Measure measure) {
        return counts.getOrDefault(measure, Count.NONE);
    }

    public List<String> notes() {
        return notes;
    }

    int wronglyPassed() {
        return wronglyPassed;
    }

    int unexplained() {
        return unexplained;
    }

    int cancelling() {
        return cancelling;
    }
}
