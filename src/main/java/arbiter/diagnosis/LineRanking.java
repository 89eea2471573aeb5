package arbiter.diagnosis;

import arbiter.assignment.Script;
import arbiter.grading.judge.Finding;
import arbiter.grading.score.Diagnosis;
import arbiter.grading.score.Outcome;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import arbiter.sandbox.worker.Coverage;
import arbiter.submission.intake.TracedProgram;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Ranks a program's lines by how much more often they run in the calls that fail than in those that pass. */
public final class LineRanking {
    private static final int MOST_PLACES = 3;
    private static final int MOST_FAILURES = 8;
    private static final int PASSED_OF_EACH_RULE = 1;
    private static final int LONGEST_PASSED = 40;
    private static final double LEAST_SUSPICION = 0.2;
    private static final int MOST_METHODS_ALIKE = 8;

    private final List<TracedProgram.Line> lines;
    private final Function<List<Call>, List<Reply>> program;
    private final List<BitSet> passing = new ArrayList<>();

    /** @param program makes calls on the traced classes; it gives fewer replies, or none, when it cannot go on */
    public LineRanking(List<TracedProgram.Line> lines, Function<List<Call>, List<Reply>> program) {
        this.lines = lines;
        this.program = program;
    }

    /** The diagnoses, each with the likeliest places where the evidence is strong enough. */
    public List<Diagnosis> locate(List<Diagnosis> diagnoses, List<Finding> findings) {
        List<List<BitSet>> failing = diagnoses.stream()
                .map(diagnosis -> findings.stream()
                        .filter(found -> found.deviation()
                                        .filter(wrong -> !(wrong.actual() instanceof Reply.NotAttempted))
                                        .isPresent()
                                && !found.of().topic().isStrength()
                                && diagnosis.cases().contains(found.of().id()))
                        .sorted(Comparator.comparingInt(Finding::step))
                        .limit(MOST_FAILURES)
                        .flatMap(found -> run(found).stream())
                        .toList())
                .toList();
        Map<String, Integer> taken = new HashMap<>();
        findings.stream()
                .filter(found -> found.outcome() == Outcome.PASSED
                        && !found.of().topic().isStrength()
                        && found.of()
                                .script()
                                .filter(script -> script.steps().size() <= LONGEST_PASSED
                                        && script.steps().size()
                                                == found.replies().size())
                                .isPresent()
                        && taken.merge(found.of().title(), 1, Integer::sum) <= PASSED_OF_EACH_RULE)
                .forEach(this::run);
        return IntStream.range(0, diagnoses.size())
                .mapToObj(i -> diagnoses.get(i).at(places(failing.get(i))))
                .toList();
    }

    /** Notes what each call that passed has run, and gives what the failing one has. A look belongs to the call before it. */
    private Optional<BitSet> run(Finding found) {
        Script script = found.of().script().orElseThrow();
        int last = found.step() < 0 ? script.steps().size() - 1 : found.step();
        int first = found.step() < 0 ? 0 : script.startOf(last);
        List<Call> calls = new ArrayList<>(List.of(Call.COVERAGE));
        script.calls().subList(first, last + 1).forEach(call -> calls.addAll(List.of(call, Call.COVERAGE)));
        List<Reply> replies = new ArrayList<>(program.apply(calls));
        // A crash ends the case before its lines are asked for.
        if (replies.size() == calls.size() - 1) {
            replies.addAll(program.apply(List.of(Call.COVERAGE)));
        }
        if (replies.size() != calls.size()) {
            return Optional.empty();
        }
        BitSet failing = new BitSet();
        for (int step = first; step <= last; step++) {
            BitSet marks = replies.get(2 * (step - first) + 2) instanceof Reply.Saved text
                    ? Coverage.read(text.text()).get(0, lines.size())
                    : new BitSet();
            if (found.step() >= 0
                    && (step == last
                            || (step == script.actionAt(last)
                                    && !Reply.endsCase(
                                            found.deviation().orElseThrow().actual())))) {
                failing.or(marks);
            } else {
                passing.add(marks);
            }
        }
        return Optional.of(failing).filter(any -> found.step() >= 0);
    }

    private List<Diagnosis.Place> places(List<BitSet> failing) {
        int[] failed = counts(failing);
        int[] passed = counts(passing);
        Map<TracedProgram.Line, Double> suspicion = new LinkedHashMap<>();
        for (int mark = 0; mark < lines.size(); mark++) {
            TracedProgram.Line line = lines.get(mark);
            // Ochiai's measure, with more weight on running in every failure, and on lines that decide or compute
            // something.
            double share = failed[mark] == 0 ? 0 : (double) failed[mark] / failing.size();
            double ochiai = share * share * Math.sqrt(failed[mark] / (failed[mark] + passed[mark] + 1e-9));
            suspicion.merge(
                    line,
                    line.comparesStrings() && share == 1
                            ? 2
                            : ochiai * (1 + Math.min(line.work(), 4) / 4.0) / 2 * (line.work() == 0 ? 0.6 : 1),
                    Math::max);
        }
        List<Map.Entry<TracedProgram.Line, Double>> ranked = suspicion.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .toList();
        double best = ranked.get(0).getValue();
        if (best < LEAST_SUSPICION
                || ranked.stream()
                                .filter(line -> line.getValue() > 0.9 * best)
                                .map(line -> line.getKey().method())
                                .distinct()
                                .count()
                        > MOST_METHODS_ALIKE) {
            return List.of();
        }
        return ranked.stream()
                .filter(line -> line.getValue() > best / 4)
                .map(line -> place(line.getKey()))
                .distinct()
                .limit(MOST_PLACES)
                .toList();
    }

    private int[] counts(List<BitSet> runs) {
        int[] counts = new int[lines.size()];
        runs.forEach(marks -> marks.stream().forEach(mark -> counts[mark]++));
        return counts;
    }

    private static Diagnosis.Place place(TracedProgram.Line line) {
        return new Diagnosis.Place(
                line.source().item().fileName(),
                line.number(),
                line.method(),
                StringUtils.abbreviate(
                        line.source()
                                .text()
                                .lines()
                                .skip(line.number() - 1L)
                                .findFirst()
                                .orElse("")
                                .strip(),
                        120),
                line.comparesStrings());
    }
}
