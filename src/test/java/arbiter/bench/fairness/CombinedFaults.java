package arbiter.bench.fairness;

import arbiter.io.Text;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Among several faults, mending one must not lower the mark, and together they must cost no more than apart. */
final class CombinedFaults {
    private static final BigDecimal SLACK = new BigDecimal("0.5");

    private final GameBench bench;
    private final ProgramGrader grader;
    private final Map<List<Fault>, Marks> marks = new HashMap<>();
    private final Map<List<Fault>, Boolean> cancelling = new HashMap<>();

    private CombinedFaults(GameBench bench) {
        this.bench = bench;
        grader = bench.graderWithoutStrength(bench.game().second().orElseThrow());
    }

    static void measure(GameBench bench) {
        List<Fault> faults =
                new ArrayList<>(bench.game().faults(bench.settings().batches()));
        faults.removeIf(fault -> GameBench.STRENGTH.contains(fault.requirement()));
        if (!faults.isEmpty()) {
            new CombinedFaults(bench).measureAmong(faults);
        }
    }

    private void measureAmong(List<Fault> faults) {
        List<List<Fault>> combinations =
                Combinations.draw(faults, bench.settings().combinations(), grader);
        gradeWithTheirParts(combinations);
        for (List<Fault> combination : combinations) {
            countMending(combination);
            countSum(combination);
        }
    }

    /** Each program is graded once, however many combinations it is a part of. */
    private void gradeWithTheirParts(List<List<Fault>> combinations) {
        Set<List<Fault>> needed = new LinkedHashSet<>();
        for (List<Fault> combination : combinations) {
            needed.add(combination);
            for (Fault fault : combination) {
                needed.add(List.of(fault));
                needed.add(Combinations.without(combination, fault));
            }
        }
        List<List<Fault>> programs = List.copyOf(needed);
        List<Marks> graded = TwoThreads.map(
                programs, faults -> grader.grade(Fault.editsOf(faults)).withoutCases());
        for (int i = 0; i < programs.size(); i++) {
            marks.put(programs.get(i), graded.get(i));
            bench.tally().addHonesty(Fault.names(programs.get(i)), graded.get(i));
        }
    }

    private void countMending(List<Fault> combination) {
        List<String> lowered = new ArrayList<>();
        List<String> excused = new ArrayList<>();
        for (Fault mended : combination) {
            List<Fault> rest = Combinations.without(combination, mended);
            if (price(rest).compareTo(price(combination)) > 0) {
                boolean cancels = rest.stream().anyMatch(other -> cancels(mended, other));
                (cancels ? excused : lowered).add("\nwith " + mended.id() + " mended, " + describe(rest));
            }
        }
        if (lowered.isEmpty() && !excused.isEmpty()) {
            bench.tally().addCancelling(describe(combination) + String.join("", excused));
        } else {
            bench.tally().add(Measure.MENDING, lowered.isEmpty(), describe(combination) + String.join("", lowered));
        }
    }

    private void countSum(List<Fault> combination) {
        BigDecimal apart = BigDecimal.ZERO;
        StringBuilder miss = new StringBuilder(describe(combination));
        for (Fault fault : combination) {
            apart = apart.add(price(List.of(fault)));
            miss.append('\n').append(describe(List.of(fault)));
        }
        bench.tally().add(Measure.SUM, price(combination).compareTo(apart.add(SLACK)) <= 0, miss.toString());
    }

    /** Whether the two together play like the mended fault alone, or like the correct program. */
    private boolean cancels(Fault mended, Fault other) {
        return cancelling.computeIfAbsent(List.of(mended, other), pair -> {
            DifferentialPlay play = bench.differentialPlay(grader.program());
            Map<String, byte[]> both = grader.classes(Fault.editsOf(pair));
            // A fault that differential play never sees, as in refusing boards, would seem to cancel with any other.
            return play.firstDifference(grader.classes(other.edits())).isPresent()
                    && (!play.tellsApart(both, grader.classes(mended.edits()))
                            || play.firstDifference(both).isEmpty());
        });
    }

    private BigDecimal price(List<Fault> faults) {
        return grader.correct().total().subtract(marks.get(faults).total());
    }

    private String describe(List<Fault> faults) {
        return Fault.names(faults) + " costs " + Text.number(price(faults)) + ": "
                + Marks.describe(marks.get(faults).lossesBeyond(grader.correct()));
    }
}
