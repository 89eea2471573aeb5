package arbiter.bench.fairness;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A mutant that breaks a stated rule must lose points. Differential play comes first, since it usually stops within a
 * few calls, and a mutant that it cannot fault does not count and need not be graded.
 */
final class MutatedPrograms {
    private record Breach(Mutant mutant, Difference difference, Marks marks) {}

    private MutatedPrograms() {}

    static void measure(GameBench bench) {
        for (Program program : bench.programs()) {
            measure(bench, program);
        }
    }

    private static void measure(GameBench bench, Program program) {
        ProgramGrader grader = bench.graderWithoutStrength(program);
        DifferentialPlay play = bench.differentialPlay(program);
        List<Mutant> mutants = sample(bench, Mutant.allOf(program));
        for (Optional<Breach> found : TwoThreads.map(mutants, mutant -> breach(mutant, play, grader))) {
            if (found.isPresent()) {
                Breach breach = found.orElseThrow();
                String name = program.name() + " " + breach.mutant().describe();
                bench.tally()
                        .add(
                                Measure.MUTANTS,
                                !breach.marks().lossesBeyond(grader.correct()).isEmpty(),
                                name + "\n" + breach.difference().describe(bench.rules()));
                bench.tally().addHonesty(name, breach.marks());
            }
        }
    }

    static List<Mutant> sample(GameBench bench, List<Mutant> all) {
        // Several games share one example program, so each starts its sample at another mutant.
        int place = BenchGame.ALL.indexOf(bench.game());
        List<Mutant> sample = new ArrayList<>();
        for (Mutant mutant : all) {
            if (bench.settings().halves().contains(mutant.half())
                    && place++ % bench.settings().every() == 0) {
                sample.add(mutant);
            }
        }
        return sample;
    }

    private static Optional<Breach> breach(Mutant mutant, DifferentialPlay play, ProgramGrader grader) {
        if (!play.runs(mutant.className(), mutant.details().getLineNumber())) {
            return Optional.empty();
        }
        Map<String, byte[]> classes = mutant.classes();
        return play.firstDifference(classes)
                .map(difference -> new Breach(
                        mutant, difference, grader.gradeClasses(classes).withoutCases()));
    }
}
