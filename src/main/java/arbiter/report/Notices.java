package arbiter.report;

import arbiter.grading.score.Result;
import arbiter.grading.score.State;
import arbiter.io.Language;
import arbiter.io.Message;
import java.util.ArrayList;
import java.util.List;

/** What a student must know beside a mark, wherever it is shown. */
public final class Notices {
    private Notices() {}

    /** Why the mark may change, and what lateness took from it. */
    public static List<String> of(Result result, Language language) {
        List<String> notices = new ArrayList<>();
        if (result.state() != State.FINAL && result.score() != null) {
            notices.add(language.say("report." + result.state().label(), result.stateReason()));
        }
        if (result.latePercent().signum() > 0) {
            List<Message> late = new ArrayList<>(List.of(Message.of("report.late", result.latePercent())));
            if (!result.due().isEmpty()) {
                late.add(Message.of("report.lateTimes", result.due(), result.submitted(), result.earned()));
            }
            notices.add(language.say(Message.join("sentences", late)));
        }
        return notices;
    }

    /** Whether a comment is one of ours from when the mark was provisional. */
    public static boolean callsProvisional(String comment) {
        return Language.all().stream()
                .anyMatch(language ->
                        comment.contains(language.say("report.provisional", "").strip()));
    }

    /** The text for a gradebook's comment. */
    public static String withComment(Result result, Language language) {
        return (String.join("\n", of(result, language)) + "\n" + result.comment()).strip();
    }
}
