package arbiter.result;

import java.util.List;

/**
 * What running a submission found, before any points are given.
 *
 * @param reason why it was not graded, or empty
 * @param flags signs of cheating
 * @param doubts the choices that may not be what the student meant
 * @param notes what was chosen on the student's behalf
 */
public record Examination(
        Verdict verdict,
        String reason,
        String sandbox,
        List<String> flags,
        List<String> doubts,
        List<String> notes,
        List<CaseResult> cases,
        List<Diagnosis> diagnoses) {
    public static Examination without(Verdict verdict, String reason, String sandbox) {
        return new Examination(verdict, reason, sandbox, List.of(), List.of(), List.of(), List.of(), List.of());
    }
}
