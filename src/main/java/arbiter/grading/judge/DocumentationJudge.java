package arbiter.grading.judge;

import arbiter.assignment.Case;
import arbiter.assignment.Procedure;
import arbiter.grading.score.Outcome;
import arbiter.io.Message;
import arbiter.submission.intake.Javadocs;
import arbiter.submission.intake.NotGradable;
import arbiter.submission.intake.SourceFile;
import java.util.List;
import java.util.Map;

/** Decides the cases that ask for Javadoc. With no source to read they are not attempted, and wait for a mark by hand. */
final class DocumentationJudge {
    private DocumentationJudge() {}

    static List<Finding> decide(List<Case> cases, List<SourceFile> sources) {
        List<Case> asking = cases.stream()
                .filter(one -> one.procedure() instanceof Procedure.Documented)
                .toList();
        if (asking.isEmpty() || sources.isEmpty()) {
            return asking.stream()
                    .map(one -> Finding.stated(one, Outcome.NOT_ATTEMPTED, Message.of("failure.noSource")))
                    .toList();
        }
        try {
            Map<String, List<Message>> gaps = Javadocs.gaps(sources);
            return asking.stream()
                    .map(one -> decide(one, ((Procedure.Documented) one.procedure()).className(), gaps))
                    .toList();
        } catch (NotGradable tooSlow) {
            throw new IllegalStateException(tooSlow.reason().english(), tooSlow);
        }
    }

    private static Finding decide(Case one, String className, Map<String, List<Message>> gaps) {
        List<Message> missing = gaps.get(className);
        if (missing == null) {
            return Finding.stated(one, Outcome.FAILED, Message.of("failure.noSourceFor", className));
        }
        return missing.isEmpty()
                ? Finding.passed(one)
                : Finding.stated(
                        one,
                        Outcome.FAILED,
                        Message.of("failure.undocumented", className, Message.join("list", missing)));
    }
}
