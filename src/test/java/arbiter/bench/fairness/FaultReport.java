package arbiter.bench.fairness;

import arbiter.grading.score.CaseResult;
import arbiter.io.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Grades one program, with the faults or readings that are named, and tells all that it lost. */
final class FaultReport {
    private FaultReport() {}

    /** Empty if the game lacks one of the ids. */
    static Optional<String> of(GameBench bench, List<String> ids) {
        // Batches were written apart and may share an id, so the chosen ones come first.
        List<Fault> known = new ArrayList<>(bench.game().faults(bench.settings().batches()));
        known.addAll(bench.game().faults(Settings.FOR_TUNING));
        known.addAll(bench.game().readings());
        List<Fault> named = new ArrayList<>();
        for (String id : ids) {
            known.stream().filter(fault -> fault.id().equals(id)).findFirst().ifPresent(named::add);
        }
        if (named.size() < ids.size()) {
            return Optional.empty();
        }
        Marks marks = bench.grader(bench.game().second().orElseThrow()).grade(Fault.editsOf(named));
        return Optional.of(text(bench.game(), named, marks));
    }

    private static String text(BenchGame game, List<Fault> faults, Marks marks) {
        StringBuilder text = new StringBuilder();
        for (Fault fault : faults) {
            text.append("%s, %s (%s): %s\n"
                    .formatted(
                            game.name(),
                            fault.id(),
                            fault.requirement(),
                            fault.what().strip()));
        }
        text.append("Loses ").append(Marks.describe(marks.losses())).append('\n');
        for (CaseResult result : marks.notPassed()) {
            String blocked = result.blockedBy() == null ? "" : ", blocked by " + result.blockedBy();
            text.append("  %s (%s%s): %s\n"
                    .formatted(result.id(), result.requirement(), blocked, Language.EN.say(result.message())));
        }
        if (!marks.wronglyPassed().isEmpty()) {
            text.append("Passed although their own point failed: ")
                    .append(marks.wronglyPassed())
                    .append('\n');
        }
        return text.toString();
    }
}
