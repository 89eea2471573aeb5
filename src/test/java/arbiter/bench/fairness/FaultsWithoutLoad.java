package arbiter.bench.fairness;

import arbiter.publish.demo.ExampleClass.Edit;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Many students never write {@code load}. Their other faults should be charged as they would be with it. */
final class FaultsWithoutLoad {
    private static final Pattern LOAD = Pattern.compile("public void load\\([^{]*\\{");
    private static final List<String> OF_LOADING = List.of("loading", "refusing");

    private FaultsWithoutLoad() {}

    /** Makes the program's {@code load} throw as the skeleton's does. */
    private static Edit unwritingLoad(Program program) {
        String head = LOAD.matcher(String.join("\n", program.sources().values()))
                .results()
                .findFirst()
                .orElseThrow()
                .group();
        return new Edit(head, head + " if (true) throw new UnsupportedOperationException();");
    }

    static Marks grade(GameBench bench, List<Edit> edits) {
        Program program = bench.game().second().orElseThrow();
        List<Edit> all = new ArrayList<>(edits);
        all.add(unwritingLoad(program));
        return bench.graderWithoutStrength(program).grade(all);
    }

    static void measure(GameBench bench) {
        List<Fault> faults = bench.game().faults(bench.settings().batches()).stream()
                .filter(fault ->
                        !OF_LOADING.contains(fault.requirement()) && !GameBench.STRENGTH.contains(fault.requirement()))
                .toList();
        if (faults.isEmpty()) {
            return;
        }
        Marks sound = grade(bench, List.of());
        List<Marks> marks = TwoThreads.map(faults, fault -> grade(bench, fault.edits()));
        for (int i = 0; i < faults.size(); i++) {
            Fault fault = faults.get(i);
            Map<String, BigDecimal> losses = marks.get(i).lossesBeyond(sound);
            bench.tally()
                    .add(
                            Measure.WITHOUT_LOAD,
                            losses.keySet().equals(Set.of(fault.requirement())),
                            fault.id() + ", named for " + fault.requirement() + ", loses " + Marks.describe(losses));
        }
    }
}
