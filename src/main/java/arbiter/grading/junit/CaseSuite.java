package arbiter.grading.junit;

import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.grading.judge.CaseListener;
import arbiter.grading.judge.Finding;
import arbiter.submission.intake.NotGradable;
import java.util.List;

/** An assignment, and a way to run its cases on one program. */
interface CaseSuite {
    Assignment assignment();

    void run(List<Case> cases, CaseListener listener) throws NotGradable;

    /** What a test report says of a case that did not pass. */
    String describe(Finding finding);
}
