package arbiter.diagnosis.locate;

import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import arbiter.sandbox.protocol.Request;
import arbiter.sandbox.worker.Coverage;
import arbiter.submission.intake.TracedProgram.Line;
import arbiter.submission.intake.TracedProgram.Mark;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Ranks a program's lines by how much more often they run in the calls that fail than in those that pass. */
final class LineRanking {
    /** What a compiler writes for a record or a class stands on the line that declares it, and a return on a closing brace. */
    private static final Pattern NO_STATEMENT = Pattern.compile("^[\\w\\s]*\\b(record|class|enum)\\s+\\w+[^;]*$|^}$");

    // The weights were fitted to the fairness benchmark's faults for tuning.
    private static final double FOR_RUNNING = 0.25;
    private static final double FOR_WORK = 0.3;
    private static final int MOST_WORK = 4;
    private static final double FOR_A_FORK = 0.3;
    private static final double FOR_UNFINISHED = 1;
    private static final double FOR_COMPARING_STRINGS = 3;

    /** @param suspicion 0 if no failing call ran it, and about 1.5 if they alone did */
    record Suspect(Line line, double suspicion, boolean comparesStrings) {}

    /** @param earlier what the calls before the failing one ran */
    record Trace(BitSet failing, BitSet earlier) {}

    private final List<Mark> marks;
    private final Locator.Runs runs;
    private final int[] passed;

    LineRanking(List<Mark> marks, Locator.Runs runs) {
        this.marks = marks;
        this.runs = runs;
        passed = new int[marks.size()];
    }

    /** Notes what each call of a case that passed has run. */
    void tracePassed(Replay replay) {
        trace(replay, new BitSet());
    }

    /** @param wanted the steps to trace; the others count as calls that passed */
    Optional<Trace> trace(Replay replay, BitSet wanted) {
        List<Call> calls = new ArrayList<>(List.of(Call.COVERAGE));
        replay.calls().forEach(call -> calls.addAll(List.of(call, Call.COVERAGE)));
        List<Reply> replies = new ArrayList<>(runs.one(Request.Mode.TRACED, calls));
        // A crash ends the case before its lines are asked for.
        if (replies.size() == calls.size() - 1) {
            replies.addAll(runs.one(Request.Mode.TRACED, List.of(Call.COVERAGE)));
        }
        if (replies.size() != calls.size()) {
            return Optional.empty();
        }
        Trace trace = new Trace(new BitSet(), new BitSet());
        int last = replay.steps().size() - 1;
        for (int step = 0; step <= last; step++) {
            BitSet ran = replies.get(2 * step + 2) instanceof Reply.Saved text
                    ? Coverage.read(text.text()).get(0, marks.size())
                    : new BitSet();
            if (wanted.get(step)) {
                trace.failing().or(ran);
            } else {
                trace.earlier().or(ran);
                if (!replay.isOverwritten(step)) {
                    ran.stream().forEach(mark -> passed[mark]++);
                }
            }
        }
        return Optional.of(trace);
    }

    /**
     * Where a missing rule belongs: the method that the failures ran, and in which other rules that give the wanted answer take
     * the most ways that the failures did not. A method that few other calls run counts for more.
     */
    Optional<Line> decider(List<Trace> failures, List<Trace> siblings) {
        BitSet failed = new BitSet();
        failures.forEach(trace -> failed.or(trace.failing()));
        BitSet apart = new BitSet();
        siblings.forEach(trace -> apart.or(trace.failing()));
        apart.andNot(failed);
        Function<Line, List<Object>> method = line -> List.of(line.source(), line.method());
        Map<List<Object>, Double> ran = new HashMap<>();
        rank(failures, List.of()).stream()
                .filter(one -> one.suspicion() > 0)
                .forEach(one -> ran.putIfAbsent(method.apply(one.line()), one.suspicion()));
        return apart.stream()
                .mapToObj(mark -> marks.get(mark).line())
                .filter(line -> ran.containsKey(method.apply(line)))
                .distinct()
                .collect(Collectors.groupingBy(method, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .max(Comparator.comparingDouble(
                        lines -> Math.sqrt(lines.size()) * ran.getOrDefault(method.apply(lines.get(0)), 0.0)))
                .map(lines -> lines.get(0));
    }

    /** The lines at which all the right answers of the same rule go a way that no failure does. */
    private Set<Line> forks(List<Trace> failures, List<Trace> twins) {
        Set<Line> forks = new HashSet<>();
        for (int i = 0; i < marks.size() && !twins.isEmpty(); i++) {
            int mark = i;
            if (twins.stream().allMatch(trace -> trace.failing().get(mark))
                    && failures.stream().noneMatch(trace -> trace.failing().get(mark))) {
                forks.add(marks.get(mark).line());
            }
        }
        return forks;
    }

    /**
     * The lines that could have had a part in the failures, the likeliest first.
     *
     * @param twins calls of the same rule that were answered rightly
     */
    List<Suspect> rank(List<Trace> failures, List<Trace> twins) {
        Set<Line> forks = forks(failures, twins);
        Map<Line, Suspect> suspects = new LinkedHashMap<>();
        for (int i = 0; i < marks.size(); i++) {
            int number = i;
            Mark mark = marks.get(number);
            long failed = failures.stream()
                    .filter(trace -> trace.failing().get(number))
                    .count();
            // A class is initialised once, so no trace tells of that.
            boolean ran = failed > 0
                    || mark.line().method().equals("static")
                    || failures.stream().allMatch(trace -> trace.earlier().get(number));
            // Ochiai's measure, with more weight on running in every failure, and on lines that decide or compute.
            double share = (double) failed / failures.size();
            double ochiai = share * share * Math.sqrt(failed / (failed + passed[number] + 1e-9));
            boolean strings = mark.comparesStrings() && failed > 0;
            double work = FOR_WORK * Math.min(mark.work(), MOST_WORK) / MOST_WORK;
            double suspicion = strings
                    ? FOR_COMPARING_STRINGS
                    : ochiai + share * (FOR_RUNNING + work + (mark.unfinished() ? FOR_UNFINISHED : 0));
            suspicion += share == 1 && forks.contains(mark.line()) ? FOR_A_FORK : 0;
            if (ran && !NO_STATEMENT.matcher(mark.line().code()).matches()) {
                suspects.merge(
                        mark.line(),
                        new Suspect(mark.line(), suspicion, strings),
                        BinaryOperator.maxBy(Comparator.comparingDouble(Suspect::suspicion)));
            }
        }
        return suspects.values().stream()
                .sorted(Comparator.comparingDouble(Suspect::suspicion).reversed())
                .toList();
    }
}
