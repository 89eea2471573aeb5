package arbiter.grading.score;

import arbiter.io.Message;
import arbiter.io.OmittedIfUnset;
import com.google.gson.annotations.JsonAdapter;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A submission's result, field for field as its JSON file holds it.
 *
 * @param score null after a fault of ours
 * @param hold why the mark is held until a person releases it
 * @param due the student's own, where something is deducted for lateness
 * @param fingerprint of the submission and the cases, to tell whether to run it again
 */
public record Result(
        int format,
        String submission,
        String name,
        String assignment,
        Verdict verdict,

        @JsonAdapter(value = OmittedIfUnset.class, nullSafe = false) @Nullable
        Message reason,

        @Nullable BigDecimal score,
        BigDecimal max,
        State state,
        Message stateReason,

        @JsonAdapter(value = OmittedIfUnset.class, nullSafe = false) @Nullable
        Message hold,

        String commit,
        String due,
        String submitted,
        BigDecimal latePercent,
        BigDecimal adjustment,
        String comment,
        List<Remark> remarks,
        String sandbox,
        List<Message> flags,
        List<Message> doubts,
        List<Message> notes,
        List<TaskScore> tasks,
        List<Diagnosis> diagnoses,
        List<CaseResult> cases,
        String fingerprint) {
    public static final int FORMAT = 1;

    public Result {
        // A result of an earlier release has none.
        state = Objects.requireNonNullElse(state, State.PROVISIONAL);
        stateReason = Objects.requireNonNullElse(stateReason, Message.none());
        commit = Objects.requireNonNullElse(commit, "");
        due = Objects.requireNonNullElse(due, "");
        submitted = Objects.requireNonNullElse(submitted, "");
        doubts = Objects.requireNonNullElse(doubts, List.of());
        name = Objects.requireNonNullElse(name, "");
        adjustment = Objects.requireNonNullElse(adjustment, BigDecimal.ZERO);
        remarks = Objects.requireNonNullElse(remarks, List.of());
    }

    public Examination examination() {
        return new Examination(
                verdict,
                Objects.requireNonNullElse(reason, Message.none()),
                Objects.requireNonNullElse(hold, Message.none()),
                sandbox,
                flags,
                doubts,
                notes,
                cases,
                diagnoses);
    }

    public List<CaseResult> failures() {
        return cases.stream().filter(CaseResult::countsAsFailed).toList();
    }

    /** The sum of the tasks, before lateness and any adjustment. */
    public BigDecimal earned() {
        return Scorer.sum(tasks);
    }

    /** The result with nothing of a hidden case but its title and points. */
    public Result forStudent() {
        return new Result(
                format,
                submission,
                name,
                assignment,
                verdict,
                reason,
                score,
                max,
                state,
                stateReason,
                hold,
                commit,
                due,
                submitted,
                latePercent,
                adjustment,
                comment,
                remarks,
                sandbox,
                flags,
                doubts,
                notes,
                tasks,
                diagnoses.stream().map(Diagnosis::forStudent).toList(),
                cases.stream().map(CaseResult::forStudent).toList(),
                fingerprint);
    }
}
