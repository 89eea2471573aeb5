package arbiter.report;

import arbiter.grading.score.Diagnosis;
import arbiter.grading.score.Outcome;
import arbiter.grading.score.Result;
import arbiter.grading.score.State;
import arbiter.grading.score.TaskScore;
import arbiter.grading.score.Verdict;
import arbiter.io.Message;
import arbiter.io.Text;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * As much of a result as the class's tables need, so that a large class need not be held in memory.
 *
 * @param name the student's or team's, when known
 * @param failed the positions of its failed cases in the assignment
 * @param causes the diagnoses, the dearest first
 * @param costs by cause
 * @param attention why an instructor should look at it
 */
public record Summary(
        String id,
        String name,
        Context context,
        Verdict verdict,
        @Nullable BigDecimal score,
        List<TaskScore> tasks,
        BigDecimal latePercent,
        State state,
        BitSet failed,
        List<String> causes,
        Map<String, BigDecimal> costs,
        List<String> attention) {
    /**
     * What is known of a submission beside its result.
     *
     * @param sources a fingerprint of its Java sources; empty without any
     * @param fullPage whether it failed a hidden case, and so has a page for the instructor
     */
    public record Context(String sources, boolean fullPage) {}

    /** @param sentences of the rules, by id */
    public static Summary of(Result result, Context context, List<String> warnings, Map<String, String> sentences) {
        BitSet failed = new BitSet();
        IntStream.range(0, result.cases().size())
                .filter(i -> result.cases().get(i).countsAsFailed()
                        && result.cases().get(i).blockedBy() == null)
                .forEach(failed::set);
        List<String> attention = new ArrayList<>(warnings);
        if (result.state() == State.HELD && result.hold() != null) {
            attention.add(0, "held: " + result.stateReason().english());
        }
        if (result.reason() != null) {
            attention.add(result.verdict().label() + ": " + result.reason().english());
        }
        Stream.concat(result.flags().stream(), result.doubts().stream())
                .map(Message::english)
                .forEach(attention::add);
        for (Outcome outcome : List.of(Outcome.TIMED_OUT, Outcome.CRASHED)) {
            long count = result.cases().stream()
                    .filter(one -> one.outcome() == outcome && !one.voided())
                    .count();
            if (count > 0) {
                attention.add(Text.count(count, "case") + " " + outcome.label().replace('-', ' '));
            }
        }
        if (failed.cardinality() * 2 > result.cases().size()) {
            attention.add("fails more than half of the cases");
        }
        Map<String, BigDecimal> costs = new LinkedHashMap<>();
        result.diagnoses().stream()
                .sorted(Comparator.comparing(
                                (Diagnosis diagnosis) -> Objects.requireNonNullElse(diagnosis.cost(), BigDecimal.ZERO))
                        .reversed())
                .forEach(diagnosis -> costs.merge(
                        causeOf(diagnosis, sentences),
                        Objects.requireNonNullElse(diagnosis.cost(), BigDecimal.ZERO),
                        BigDecimal::add));
        for (Diagnosis diagnosis : result.diagnoses()) {
            // Its cost is counted once, with the card's first rule.
            Optional.ofNullable(diagnosis.alsoRule())
                    .map(sentences::get)
                    .ifPresent(rule -> costs.putIfAbsent(rule, BigDecimal.ZERO));
        }
        return new Summary(
                result.submission(),
                result.name(),
                context,
                result.verdict(),
                result.score(),
                result.tasks(),
                result.latePercent(),
                result.state(),
                failed,
                List.copyOf(costs.keySet()),
                costs,
                attention);
    }

    /** All who break one rule have one cause, however each breaks it. */
    private static String causeOf(Diagnosis diagnosis, Map<String, String> sentences) {
        String text = diagnosis.text().english();
        return diagnosis.kind() == Diagnosis.Kind.NOT_WRITTEN || diagnosis.rule() == null
                ? text
                : sentences.getOrDefault(diagnosis.rule(), text);
    }

    /** Null while the task is unmarked, and for a kept result from before the task existed. */
    public @Nullable BigDecimal scoreOf(String task) {
        return tasks.stream()
                .filter(one -> one.id().equals(task))
                .findFirst()
                .map(TaskScore::score)
                .orElse(null);
    }

    public Optional<TaskScore.Earned> earned(String requirement) {
        return tasks.stream()
                .flatMap(TaskScore::leaves)
                .flatMap(task -> task.requirements().stream())
                .filter(one -> one.id().equals(requirement))
                .findFirst();
    }
}
