package arbiter.grading.score;

import arbiter.assignment.Case;
import arbiter.io.Message;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * One case's outcome.
 *
 * @param points what the case is worth, to three decimals, for display; scores are not summed from it
 */
public record CaseResult(
        String id,
        String task,
        String title,
        boolean hidden,
        Outcome outcome,
        BigDecimal points,
        Message message,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String hint,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Evidence evidence) {
    public static CaseResult of(Case one, Outcome outcome, Message message, @Nullable Evidence evidence) {
        String hint = outcome.wrong() && !one.hint().isEmpty() ? one.hint() : null;
        return new CaseResult(
                one.id(), one.task(), one.title(), one.hidden(), outcome, BigDecimal.ZERO, message, hint, evidence);
    }

    CaseResult worth(BigDecimal share) {
        return new CaseResult(id, task, title, hidden, outcome, share, message, hint, evidence);
    }

    /** What a student may see: of a hidden case, only its title, its points and whether they were earned. */
    public CaseResult forStudent() {
        return hidden
                ? new CaseResult(
                        id,
                        task,
                        title,
                        true,
                        outcome.wrong() ? Outcome.FAILED : outcome,
                        points,
                        Message.none(),
                        null,
                        null)
                : this;
    }
}
