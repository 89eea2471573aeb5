package arbiter.diagnosis.locate;

import static java.util.Objects.requireNonNull;

import arbiter.assignment.Expectation;
import arbiter.game.Topic;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import arbiter.sandbox.protocol.Request;
import arbiter.sandbox.worker.Coverage;
import arbiter.submission.intake.TracedProgram;
import arbiter.submission.intake.TracedProgram.Line;
import arbiter.submission.intake.TracedProgram.Mark;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Ranks a program's lines by what the calls that fail and pass have run, and by how the lines read. */
final class LineRanking {
    /** What a compiler writes for a record or a class stands on the line that declares it, and a return on a closing brace. */
    private static final Pattern NO_STATEMENT = Pattern.compile("^[\\w\\s]*\\b(record|class|enum)\\s+\\w+[^;]*$|^}$");

    private static final Pattern FILLING = Pattern.compile("(\\w+)\\.(push|add|offer|clear)\\w*\\(");
    private static final Pattern TAKING = Pattern.compile("(\\w+)\\.(pop|poll|remove)\\w*\\(");
    private static final Pattern LOOP = Pattern.compile("for\\s*\\(");
    private static final Pattern PLAIN_RETURN = Pattern.compile("return( true| false| null)?;");

    // The weights are a logistic regression's, on the fairness benchmark's faults for tuning and on real projects'
    // faults.
    private static final double FOR_RUNNING = 1.7;
    private static final double FOR_RUNNING_MOSTLY_IN_FAILURES = 2;
    private static final double FOR_SERVING_NO_OTHER_METHOD = 1.25;
    private static final double FOR_THE_BEST_LINE_OF_ITS_METHOD = 2;
    private static final double FOR_A_METHOD_OF_THE_INTERFACE = -0.9;
    private static final double FOR_A_CONSTRUCTOR = -1;
    private static final double FOR_A_CONDITION = 0.85;
    private static final double FOR_A_FORK = 1;
    private static final double FOR_UNFINISHED = 3.8;
    private static final double FOR_A_PLAIN_RETURN = -2.2;
    private static final double FOR_OPENING_A_METHOD = -0.75;
    private static final double FOR_OPENING_A_LOOP = -1.15;
    private static final double FOR_RUNNING_IN_REFUSALS = -1.4;
    private static final double FOR_WORDS_OF_THE_LINE = 1.7;
    private static final double FOR_WORDS_OF_THE_METHOD = 2.3;
    private static final double FOR_WORDS_OF_THE_FILE = 0.9;

    /** Not fitted: such a comparison is nearly always the fault. */
    private static final double FOR_COMPARING_STRINGS = 10;

    /** Not fitted: code that is missing leaves no trace, and the call runs much else that is right. */
    private static final double FOR_A_METHOD_THAT_LACKS_CODE = 2.5;

    /** Not fitted: what a call takes out of a collection may have been put in wrongly, by one that seemed right. */
    private static final double FOR_FILLING_WHAT_IS_TAKEN = 5.5;

    /** In a program of the rules alone, only what a line's own marks say counts. In a whole project its method counts too. */
    private static final double LINES_OF_RULES_ALONE = 500;

    private static final double LINES_OF_A_PROJECT = 1000;
    private static final double LESS_FOR_A_LINE_IN_A_PROJECT = 0.5;

    /** @param suspicion the logarithm of its odds, beside the other lines' */
    record Suspect(Line line, double suspicion, boolean comparesStrings) {}

    /**
     * @param whole what all its calls ran, the failing ones too
     * @param methods those that the failing calls called
     * @param frames the stack of its last call, if that threw
     * @param answered the method that answered rightly, if only a look after it is wrong
     */
    record Trace(BitSet failing, BitSet whole, Set<String> methods, List<String> frames, Optional<String> answered) {
        /** Of the traces that pass a mark; 0 if there are none. */
        static double share(List<Trace> traces, Function<Trace, BitSet> part, int mark) {
            long passing =
                    traces.stream().filter(trace -> part.apply(trace).get(mark)).count();
            return (double) passing / Math.max(1, traces.size());
        }
    }

    private final List<Mark> marks;
    private final Locator.Runs runs;
    private final int[] passed;
    private final Map<String, BitSet> passedByMethod = new HashMap<>();
    private final Map<String, BitSet> refusedByMethod = new HashMap<>();

    /** Each line's marks, first the one that is passed as it is entered. */
    private final Map<Line, List<Integer>> lines = new LinkedHashMap<>();

    private final MethodRanking methods = new MethodRanking(lines);
    private final RuleWords words;

    LineRanking(List<Mark> marks, Locator.Runs runs) {
        this.marks = marks;
        this.runs = runs;
        passed = new int[marks.size()];
        for (int mark = 0; mark < marks.size(); mark++) {
            lines.computeIfAbsent(marks.get(mark).line(), any -> new ArrayList<>())
                    .add(mark);
        }
        words = new RuleWords(lines.keySet().stream()
                .map(line -> line.method() + " " + line.code())
                .toList());
    }

    /** Notes what each call of a case that passed has run. */
    void tracePassed(Replay replay, Topic topic) {
        trace(replay, new BitSet()).ifPresent(trace -> methods.notePassed(topic, trace));
    }

    /** From 0 for the rules alone to 1 for a whole project. */
    double size() {
        double part = (lines.size() - LINES_OF_RULES_ALONE) / (LINES_OF_A_PROJECT - LINES_OF_RULES_ALONE);
        return Math.max(0, Math.min(1, part));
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
        int last = replay.steps().size() - 1;
        Trace trace = new Trace(
                new BitSet(),
                new BitSet(),
                new HashSet<>(),
                replies.get(2 * last + 1) instanceof Reply.Threw threw ? threw.frames() : List.of(),
                replay.lookedAt().map(Call::method));
        for (int step = 0; step <= last; step++) {
            BitSet ran = replies.get(2 * step + 2) instanceof Reply.Saved text
                    ? Coverage.read(text.text()).get(0, marks.size())
                    : new BitSet();
            String method = Call.method(replay.steps().get(step).call());
            trace.whole().or(ran);
            if (wanted.get(step)) {
                trace.failing().or(ran);
                trace.methods().add(method);
            } else if (!replay.isOverwritten(step)) {
                ran.stream().forEach(mark -> passed[mark]++);
                passedByMethod.computeIfAbsent(method, any -> new BitSet()).or(ran);
                if (replay.steps().get(step).expected() instanceof Expectation.Refusal) {
                    refusedByMethod.computeIfAbsent(method, any -> new BitSet()).or(ran);
                }
            }
        }
        return Optional.of(trace);
    }

    /**
     * The lines that could have had a part in the failures, the likeliest first.
     *
     * @param twins calls of the same rule that were answered rightly
     * @param rule the words of the rule that is broken
     * @param lacking the methods in which code is likely to be missing
     */
    List<Suspect> rank(
            Topic topic,
            List<Trace> failures,
            List<Trace> twins,
            Set<String> rule,
            Set<String> lacking,
            List<Clue> clues) {
        BitSet elsewhere = new BitSet();
        passedByMethod.forEach((method, ran) -> {
            if (failures.stream().noneMatch(trace -> trace.methods().contains(method))) {
                elsewhere.or(ran);
            }
        });
        Set<String> called = new HashSet<>(passedByMethod.keySet());
        failures.forEach(trace -> called.addAll(trace.methods()));
        // Where a call was rightly taken, the code that would have refused it has done its work.
        BitSet refusing = failures.get(0).answered().map(refusedByMethod::get).orElse(new BitSet());
        Map<Line, Double> bestInMethod = new HashMap<>();
        lines.forEach((line, own) -> bestInMethod.merge(line.wholeMethod(), ochiai(own, failures), Math::max));
        Set<String> taken = new HashSet<>();
        lines.forEach((line, own) -> {
            if (failures.stream().anyMatch(trace -> trace.methods().contains(line.method()))) {
                TAKING.matcher(line.code()).results().forEach(call -> taken.add(call.group(1)));
            }
        });
        Map<Line, Double> ofMethods = size() == 0
                ? Map.of()
                : methods.rank(topic, failures, twins, called, line -> words.likeness(line.code(), rule));
        List<Suspect> suspects = new ArrayList<>();
        lines.forEach((line, own) -> {
            int entry = own.get(0);
            double inCases = Trace.share(failures, Trace::whole, entry);
            // A class is initialised once, so no trace tells of that.
            if ((inCases > 0 || line.method().equals("static"))
                    && !NO_STATEMENT.matcher(line.code()).matches()) {
                double inCalls = Trace.share(failures, Trace::failing, entry);
                boolean strings = own.stream()
                        .anyMatch(mark -> marks.get(mark).kind() == TracedProgram.Kind.EQUAL_VALUES
                                && Trace.share(failures, Trace::failing, mark) > 0);
                double suspicion = FOR_RUNNING * inCalls
                        + FOR_RUNNING_MOSTLY_IN_FAILURES * ochiai(own, failures)
                        + FOR_THE_BEST_LINE_OF_ITS_METHOD * bestInMethod.getOrDefault(line.wholeMethod(), 0.0)
                        + (called.contains(line.method()) ? FOR_A_METHOD_OF_THE_INTERFACE : 0)
                        + (line.method().equals("constructor") ? FOR_A_CONSTRUCTOR : 0)
                        + (lacking.contains(line.method()) ? FOR_A_METHOD_THAT_LACKS_CODE : 0)
                        + (own.size() > 1 ? FOR_A_CONDITION : 0)
                        + (elsewhere.get(entry) ? 0 : FOR_SERVING_NO_OTHER_METHOD * inCalls)
                        + (inCalls == 1 && forks(own, failures, twins) ? FOR_A_FORK : 0)
                        + (marks.get(entry).unfinished()
                                ? FOR_UNFINISHED * inCases
                                : PLAIN_RETURN.matcher(line.code()).lookingAt() ? FOR_A_PLAIN_RETURN * inCalls : 0)
                        + (marks.get(entry).opensMethod() ? FOR_OPENING_A_METHOD : 0)
                        + (LOOP.matcher(line.code()).lookingAt() ? FOR_OPENING_A_LOOP : 0)
                        + (refusing.get(entry) ? FOR_RUNNING_IN_REFUSALS : 0)
                        + (strings ? FOR_COMPARING_STRINGS : 0)
                        + (inCalls == 0 && fills(line, taken) ? FOR_FILLING_WHAT_IS_TAKEN * inCases : 0)
                        + inCases
                                * clues.stream()
                                        .mapToDouble(clue -> clue.in(line.code()))
                                        .sum()
                        + forWords(line, rule);
                double weighed = (1 - LESS_FOR_A_LINE_IN_A_PROJECT * size()) * suspicion
                        + size() * ofMethods.getOrDefault(line.wholeMethod(), 0.0);
                suspects.add(new Suspect(line, weighed, strings));
            }
        });
        suspects.sort(Comparator.comparingDouble(Suspect::suspicion).reversed());
        return suspects;
    }

    /** Whether the failing calls of each trace have run it. */
    boolean runsInAll(Line line, List<Trace> failures) {
        return Trace.share(
                        failures,
                        Trace::failing,
                        requireNonNull(lines.get(line)).get(0))
                == 1;
    }

    /** Whether calls of a method that went right have run it. */
    boolean serves(Line line, String method) {
        return passedByMethod
                .getOrDefault(method, new BitSet())
                .get(requireNonNull(lines.get(line)).get(0));
    }

    /** Whether a line adds to one of these collections, or empties it. */
    private static boolean fills(Line line, Set<String> collections) {
        return FILLING.matcher(line.code()).results().anyMatch(call -> collections.contains(call.group(1)));
    }

    /** Ochiai's measure for a line's most telling mark, with more weight on being passed in every failure. */
    private double ochiai(List<Integer> own, List<Trace> failures) {
        double most = 0;
        for (int mark : own) {
            double share = Trace.share(failures, Trace::failing, mark);
            double failed = share * failures.size();
            most = Math.max(most, share * share * Math.sqrt(failed / (failed + passed[mark] + 1e-9)));
        }
        return most;
    }

    /** Whether all the right answers go a way from a line that no failure does. */
    private static boolean forks(List<Integer> own, List<Trace> failures, List<Trace> twins) {
        return !twins.isEmpty()
                && own.stream()
                        .anyMatch(mark -> Trace.share(twins, Trace::failing, mark) == 1
                                && Trace.share(failures, Trace::failing, mark) == 0);
    }

    private double forWords(Line line, Set<String> rule) {
        // Most programs have classes named for the game and the board, and most rules speak of those.
        String file = line.source().item().fileName().replaceAll("Game|Board|\\.java", "");
        return FOR_WORDS_OF_THE_LINE * words.likeness(line.code(), rule)
                + FOR_WORDS_OF_THE_METHOD * words.likeness(line.method(), rule)
                + (Collections.disjoint(RuleWords.of(file), rule) ? 0 : FOR_WORDS_OF_THE_FILE);
    }
}
