package arbiter.grading.score;

import arbiter.assignment.Case;
import arbiter.io.Message;
import arbiter.io.OmittedIfUnset;
import com.google.gson.annotations.JsonAdapter;
import java.math.BigDecimal;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * One case's outcome.
 *
 * @param points its share by weight, to three decimals, for display; scores are not summed from it
 * @param requirement the one that it counts for, in a task that has them
 * @param blockedBy the requirement whose fault kept it from being judged
 * @param fault the id of the broken rule that it fails for, or is blocked by
 * @param agrees whether the answer that was wrong is the one that the program's own {@code move} gives
 * @param works whether its rule was seen to be kept at least in part, here or, if the case is blocked, by another route
 * @param voided whether the rubric makes it count against nobody
 */
public record CaseResult(
        String id,
        String task,
        String title,
        boolean hidden,
        Outcome outcome,
        BigDecimal points,
        Message message,

        @JsonAdapter(value = OmittedIfUnset.class, nullSafe = false) @Nullable
        String hint,

        @JsonAdapter(value = OmittedIfUnset.class, nullSafe = false) @Nullable
        Evidence evidence,

        @JsonAdapter(value = OmittedIfUnset.class, nullSafe = false) @Nullable
        String requirement,

        @JsonAdapter(value = OmittedIfUnset.class, nullSafe = false) @Nullable
        String blockedBy,

        @JsonAdapter(value = OmittedIfUnset.class, nullSafe = false) @Nullable
        String fault,

        @JsonAdapter(value = OmittedIfUnset.class, nullSafe = false) @Nullable
        Boolean agrees,

        @JsonAdapter(value = OmittedIfUnset.class, nullSafe = false) @Nullable
        Boolean works,

        @JsonAdapter(value = OmittedIfUnset.class, nullSafe = false)
        boolean voided) {
    public static final Comparator<CaseResult> MOST_TELLING_FIRST =
            Comparator.comparing(CaseResult::hidden).thenComparing(one -> one.blockedBy() != null);

    public static CaseResult of(Case one, Outcome outcome, Message message, @Nullable Evidence evidence) {
        String hint = outcome.wrong() && !one.hint().isEmpty() ? one.hint() : null;
        return new CaseResult(
                one.id(),
                one.task(),
                one.title(),
                one.hidden(),
                outcome,
                BigDecimal.ZERO,
                message,
                hint,
                evidence,
                one.requirement().isEmpty() ? null : one.requirement(),
                null,
                null,
                null,
                null,
                false);
    }

    public CaseResult working() {
        return judged(fault, true);
    }

    public CaseResult failingFor(String rule) {
        return judged(rule, works);
    }

    private CaseResult judged(@Nullable String rule, @Nullable Boolean seenToWork) {
        return new CaseResult(
                id,
                task,
                title,
                hidden,
                outcome,
                points,
                message,
                hint,
                evidence,
                requirement,
                blockedBy,
                rule,
                agrees,
                seenToWork,
                voided);
    }

    /** The hint goes, since it is about the case's own point. */
    public CaseResult blocked(String by, String rule, boolean sameAsMove) {
        return new CaseResult(
                id,
                task,
                title,
                hidden,
                outcome,
                points,
                message,
                null,
                evidence,
                requirement,
                by,
                rule,
                sameAsMove,
                null,
                voided);
    }

    /** Blocked by the fault that another case fails for. */
    CaseResult waitingFor(CaseResult cause) {
        return cause.requirement == null || cause.fault == null
                ? this
                : blocked(cause.requirement, cause.fault, Boolean.TRUE.equals(agrees))
                        .judged(cause.fault, works);
    }

    boolean failsByItself() {
        return outcome.wrong() && blockedBy == null;
    }

    CaseResult mended(boolean showsItsRule) {
        return new CaseResult(
                id,
                task,
                title,
                hidden,
                Outcome.PASSED,
                points,
                Message.none(),
                null,
                null,
                requirement,
                null,
                null,
                null,
                showsItsRule ? Boolean.TRUE : works,
                voided);
    }

    /** Whether it would not be known, even with the fault that blocks it mended, that its rule is kept. */
    public boolean isInDoubt() {
        return blockedBy != null && !blockedBy.equals(requirement) && works == null;
    }

    CaseResult worth(BigDecimal share, boolean isVoid) {
        return new CaseResult(
                id,
                task,
                title,
                hidden,
                outcome,
                share,
                message,
                hint,
                evidence,
                requirement,
                blockedBy,
                fault,
                agrees,
                works,
                isVoid);
    }

    public boolean countsAsFailed() {
        return outcome.wrong() && !voided;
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
                        null,
                        requirement,
                        blockedBy,
                        fault,
                        agrees,
                        works,
                        voided)
                : this;
    }
}
