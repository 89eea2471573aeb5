package arbiter.bench.fairness;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Each correct program, and each other reading of the handout, must get all the automatic points. */
final class CorrectPrograms {
    private CorrectPrograms() {}

    static void measure(GameBench bench) {
        for (Program program : bench.programs()) {
            count(bench.tally(), program.name(), bench.grader(program).correct());
            if (bench.settings().verbose()) {
                noteDisagreements(bench, program);
            }
        }
        bench.game().second().ifPresent(second -> measureReadings(bench, second));
    }

    private static void measureReadings(GameBench bench, Program second) {
        ProgramGrader grader = bench.grader(second);
        List<Fault> readings = bench.game().readings();
        List<Marks> marks = TwoThreads.map(readings, reading -> grader.grade(reading.edits()));
        for (int i = 0; i < readings.size(); i++) {
            count(bench.tally(), "reading " + readings.get(i).id(), marks.get(i));
        }
        if (bench.settings().verbose()) {
            DifferentialPlay play = bench.differentialPlay(second);
            List<Optional<Difference>> differences =
                    TwoThreads.map(readings, reading -> play.firstDifference(grader.classes(reading.edits())));
            for (int i = 0; i < readings.size(); i++) {
                if (differences.get(i).isPresent()) {
                    note(
                            bench,
                            "reading " + readings.get(i).id(),
                            differences.get(i).orElseThrow());
                }
            }
        }
    }

    private static void count(Tally tally, String program, Marks marks) {
        tally.add(Measure.CORRECT, marks.losses().isEmpty(), program + " loses " + Marks.describe(marks.losses()));
        tally.addHonesty(program, marks);
    }

    /** These are no misses, but the reference or the handout may be what is wrong. One is shown for each method. */
    private static void noteDisagreements(GameBench bench, Program program) {
        Map<String, Difference> first = new LinkedHashMap<>();
        for (Difference difference : bench.differentialPlay(program).disagreements()) {
            first.putIfAbsent(
                    difference.question().call().op() + " " + difference.reply().getClass(), difference);
        }
        for (Difference difference : first.values()) {
            note(bench, program.name(), difference);
        }
    }

    private static void note(GameBench bench, String program, Difference difference) {
        bench.tally().note("differs from the reference", program + ": " + difference.describe(bench.rules()));
    }
}
