package arbiter.grading.ledger;

import arbiter.grading.judge.Finding;
import arbiter.grading.score.CaseResult;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A program's faults, and what they make of each case.
 *
 * @param findings what counts of each case, in the assignment's order
 * @param entries in the order of their rules, so that each comes after those that it builds on
 */
public record Ledger(List<Finding> findings, List<Entry> entries) {
    /** @param cases those that fail for the fault, or are blocked by it */
    public record Entry(Fault fault, List<Finding> cases) {}

    public List<CaseResult> results() {
        return findings.stream().map(Finding::result).toList();
    }

    /** The failed cases that no fault accounts for, because the rules are unknown or say nothing of them. */
    public List<Finding> unexplained() {
        Set<String> explained = new HashSet<>();
        entries.forEach(
                entry -> entry.cases().forEach(found -> explained.add(found.of().id())));
        return findings.stream()
                .filter(found -> found.outcome().wrong()
                        && !explained.contains(found.of().id()))
                .toList();
    }
}
