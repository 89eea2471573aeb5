package arbiter.diagnosis.locate;

import arbiter.diagnosis.locate.LineRanking.Trace;
import arbiter.game.Topic;
import arbiter.submission.intake.SourceFile;
import arbiter.submission.intake.TracedProgram.Line;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;

/**
 * Tells which methods are about a fault's topic. A whole project runs much code in every call, such as its window's, so that its
 * lines tie. The weights are fitted as those of {@link LineRanking} are.
 */
final class MethodRanking {
    private static final Pattern OF_THE_END = Pattern.compile(
            "^(win(?!dow)|end|judge|victor|lose|status)|Win(?!dow)|[oO]ver$|End|Judge|Victor|Los[et]|Won|Solved|Status|[dD]raw$|(^|check|stale)mate|(Check|Stale)mate|Mate");

    private static final double FOR_A_NAME_OF_THE_END = 3.3;
    private static final double FOR_RUNNING_MOSTLY_IN_THE_TOPIC = 2.2;
    private static final double FOR_PARTING_FROM_RIGHT_ANSWERS = 1.4;
    private static final double FOR_WORDS_OF_ITS_BEST_LINE = 1.3;

    /** The smaller a part of the program that class is, the likelier it only passes calls on. */
    private static final double FOR_THE_CLASS_OF_THE_INTERFACE = -2.3;

    private final Map<Line, List<Integer>> lines;
    private final Map<Topic, List<Trace>> passed = new HashMap<>();

    /** @param lines each with its marks */
    MethodRanking(Map<Line, List<Integer>> lines) {
        this.lines = lines;
    }

    void notePassed(Topic topic, Trace trace) {
        passed.computeIfAbsent(topic, any -> new ArrayList<>()).add(trace);
    }

    /**
     * What is added to the suspicion of each line of a method that the failures ran.
     *
     * @param called the methods of the interface
     * @param likeness how much a line speaks of the rule
     */
    Map<Line, Double> rank(
            Topic topic, List<Trace> failures, List<Trace> twins, Set<String> called, ToDoubleFunction<Line> likeness) {
        List<Trace> inTopic = new ArrayList<>(failures);
        List<Trace> outside = new ArrayList<>();
        passed.forEach((other, traces) -> (other.equals(topic) ? inTopic : outside).addAll(traces));
        Map<Line, Double> ofTopic = new HashMap<>();
        Map<Line, Double> parting = new HashMap<>();
        Map<Line, Double> worded = new HashMap<>();
        lines.forEach((line, own) -> {
            if (Trace.share(failures, Trace::whole, own.get(0)) > 0) {
                double entered = Trace.share(failures, Trace::failing, own.get(0));
                Line method = line.wholeMethod();
                worded.merge(method, likeness.applyAsDouble(line), Math::max);
                for (int mark : own) {
                    double more = Trace.share(inTopic, Trace::whole, mark) - Trace.share(outside, Trace::whole, mark);
                    double onlyRight = Trace.share(twins, Trace::failing, mark)
                            * (1 - Trace.share(failures, Trace::failing, mark));
                    ofTopic.merge(method, Math.max(0, more), Math::max);
                    parting.merge(method, mark == own.get(0) ? 0 : entered * onlyRight, Math::max);
                }
            }
        });
        SourceFile front = fileOf(called);
        double behind = (double) lines.keySet().stream()
                        .filter(line -> !line.source().equals(front))
                        .count()
                / lines.size();
        Map<Line, Double> methods = new HashMap<>();
        ofTopic.forEach((method, share) -> methods.put(
                method,
                FOR_RUNNING_MOSTLY_IN_THE_TOPIC * share
                        + FOR_PARTING_FROM_RIGHT_ANSWERS * parting.getOrDefault(method, 0.0)
                        + FOR_WORDS_OF_ITS_BEST_LINE * worded.getOrDefault(method, 0.0)
                        + (topic.equals(Topic.ENDING) && isNamedForTheEnd(method) ? FOR_A_NAME_OF_THE_END : 0)
                        + (method.source().equals(front) ? FOR_THE_CLASS_OF_THE_INTERFACE * behind : 0)));
        return methods;
    }

    static boolean isNamedForTheEnd(Line line) {
        return OF_THE_END.matcher(line.method()).find();
    }

    /** The one that has most of these methods. */
    private SourceFile fileOf(Set<String> called) {
        Map<SourceFile, Set<String>> files = new LinkedHashMap<>();
        for (Line line : lines.keySet()) {
            Set<String> own = files.computeIfAbsent(line.source(), any -> new HashSet<>());
            if (called.contains(line.method())) {
                own.add(line.method());
            }
        }
        return Collections.max(
                        files.entrySet(),
                        Comparator.comparingInt(file -> file.getValue().size()))
                .getKey();
    }
}
