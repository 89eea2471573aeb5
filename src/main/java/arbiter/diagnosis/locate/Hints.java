package arbiter.diagnosis.locate;

import arbiter.diagnosis.locate.LineRanking.Suspect;
import arbiter.grading.score.Diagnosis.Place.Ground;
import arbiter.submission.intake.TracedProgram.Line;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/** Chooses the few places that are likeliest to hold a fault whose line is not proved. */
final class Hints {
    static final int MOST = 3;

    private static final double FOR_MERIT = 3.5;
    private static final double FOR_THROWING = 2.4;
    private static final double LEAST_CHANCE = 0.03;

    /** A long method is often likelier than any one line, and still not likely. */
    private static final double LEAST_CHANCE_TO_LEAD = 0.4;

    /** A method tells a student less than a line does. */
    private static final double WORTH_OF_A_METHOD = 0.7;

    /** In the places before the last. The larger the program, the more a method narrows the search. */
    private static final double WORTH_OF_A_METHOD_IN_A_PROJECT = 0.45;

    /** @param chance that the fault lies there */
    record Hint(Line line, Ground ground, double chance) {}

    private Hints() {}

    /**
     * @param merits how near the edits of each line came to a proof
     * @param size of the program, from 0 to 1
     */
    static List<Hint> of(List<Suspect> suspects, Map<Line, Double> merits, Optional<Line> thrown, double size) {
        List<Hint> lines = byChance(
                suspects,
                line -> FOR_MERIT * merits.getOrDefault(line, 0.0)
                        + (thrown.equals(Optional.of(line)) ? FOR_THROWING : 0));
        thrown.ifPresent(line -> {
            lines.removeIf(hint -> hint.line().equals(line));
            lines.add(0, new Hint(line, Ground.THROWN, 1));
        });
        List<Hint> shown = new ArrayList<>();
        List<Hint> methods = new ArrayList<>();
        for (int place = 1; place <= MOST && !lines.isEmpty(); place++) {
            // Code that is not there leaves no line that stands out, only a method in which many are suspect.
            double worth = place == MOST ? WORTH_OF_A_METHOD : WORTH_OF_A_METHOD_IN_A_PROJECT * size;
            likeliestMethod(lines, methods)
                    .filter(method -> lines.get(0).ground() != Ground.THROWN
                            && worth * method.chance() >= lines.get(0).chance())
                    .ifPresentOrElse(methods::add, () -> shown.add(lines.remove(0)));
        }
        boolean methodsLead = !methods.isEmpty()
                && (shown.isEmpty()
                        || methods.get(0).chance() > Math.max(shown.get(0).chance(), LEAST_CHANCE_TO_LEAD));
        shown.addAll(methodsLead ? 0 : shown.size(), methods);
        return shown.stream().filter(hint -> hint.chance() >= LEAST_CHANCE).toList();
    }

    private static List<Hint> byChance(List<Suspect> suspects, ToDoubleFunction<Line> further) {
        double[] odds = suspects.stream()
                .mapToDouble(one -> Math.exp(one.suspicion() + further.applyAsDouble(one.line())))
                .toArray();
        double all = DoubleStream.of(odds).sum();
        List<Hint> lines = new ArrayList<>();
        for (int i = 0; i < odds.length; i++) {
            lines.add(new Hint(suspects.get(i).line(), Ground.HINT, odds[i] / all));
        }
        lines.sort(Comparator.comparingDouble(Hint::chance).reversed());
        return lines;
    }

    private static Optional<Hint> likeliestMethod(List<Hint> lines, List<Hint> chosen) {
        Map<Line, Hint> methods = new LinkedHashMap<>();
        for (Hint hint : lines) {
            methods.merge(
                    hint.line().wholeMethod(),
                    new Hint(hint.line(), Ground.METHOD, hint.chance()),
                    (first, other) -> new Hint(first.line(), Ground.METHOD, first.chance() + other.chance()));
        }
        chosen.forEach(method -> methods.remove(method.line().wholeMethod()));
        return methods.values().stream().max(Comparator.comparingDouble(Hint::chance));
    }
}
