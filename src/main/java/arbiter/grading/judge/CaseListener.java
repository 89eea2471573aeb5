package arbiter.grading.judge;

import arbiter.assignment.Case;

/** Is told when a case is first tried, and once of what became of it. */
public interface CaseListener {
    void started(Case one);

    void finished(Finding finding);
}
