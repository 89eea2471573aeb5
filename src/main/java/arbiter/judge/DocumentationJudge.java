package arbiter.judge;

import arbiter.assignment.Case;
import arbiter.assignment.Procedure;
import arbiter.intake.Javadocs;
import arbiter.intake.NotGradable;
import arbiter.intake.SourceFile;
import arbiter.result.Outcome;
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
                    .map(one -> Finding.plain(
                            one, Outcome.NOT_ATTEMPTED, "There is no source, so the documentation is marked by hand."))
                    .toList();
        }
        try {
            Map<String, List<String>> gaps = Javadocs.gaps(sources);
            return asking.stream()
                    .map(one -> decide(one, ((Procedure.Documented) one.procedure()).className(), gaps))
                    .toList();
        } catch (NotGradable tooSlow) {
            throw new IllegalStateException(tooSlow.reason(), tooSlow);
        }
    }

    private static Finding decide(Case one, String className, Map<String, List<String>> gaps) {
        List<String> missing = gaps.get(className);
        if (missing == null) {
            return Finding.plain(one, Outcome.FAILED, "There is no source for the class " + className + ".");
        }
        return missing.isEmpty()
                ? Finding.plain(one, Outcome.PASSED, "")
                : Finding.plain(
                        one,
                        Outcome.FAILED,
                        className + " has no Javadoc comment on " + String.join(", ", missing) + ".");
    }
}
