package arbiter.bench.fairness;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A written fault must lose points in the requirement that was named for it, and nowhere else. */
final class WrittenFaults {
    private WrittenFaults() {}

    static void measure(GameBench bench) {
        List<Fault> faults = bench.game().faults(bench.settings().batches());
        if (faults.isEmpty()) {
            return;
        }
        ProgramGrader grader = bench.grader(bench.game().second().orElseThrow());
        List<Marks> marks = TwoThreads.map(faults, fault -> grader.grade(fault.edits()));
        Tally tally = bench.tally();
        for (int i = 0; i < faults.size(); i++) {
            Fault fault = faults.get(i);
            Map<String, BigDecimal> losses = marks.get(i).lossesBeyond(grader.correct());
            tally.add(
                    Measure.WRITTEN,
                    losses.keySet().equals(Set.of(fault.requirement())),
                    fault.id() + ", named for " + fault.requirement() + ", loses " + Marks.describe(losses));
            tally.add(Measure.IN_ONE_REQUIREMENT, losses.size() == 1);
            tally.addHonesty(fault.id(), marks.get(i));
        }
    }
}
