package arbiter.grading.score;

import arbiter.io.Message;
import java.util.List;

/**
 * What running a submission found, before any points are given.
 *
 * @param reason why it was not graded, or empty
 * @param hold why it may have failed here as it would not on its author's machine, or empty
 * @param flags signs of cheating
 * @param doubts the choices that may not be what the student meant
 * @param notes what was chosen on the student's behalf
 */
public record Examination(
        Verdict verdict,
        Message reason,
        Message hold,
        String sandbox,
        List<Message> flags,
        List<Message> doubts,
        List<Message> notes,
        List<CaseResult> cases,
        List<Diagnosis> diagnoses) {
    public Examination with(List<Diagnosis> others) {
        return new Examination(verdict, reason, hold, sandbox, flags, doubts, notes, cases, others);
    }

    public static Examination without(Verdict verdict, Message reason, String sandbox) {
        return new Examination(
                verdict, reason, Message.none(), sandbox, List.of(), List.of(), List.of(), List.of(), List.of());
    }
}
