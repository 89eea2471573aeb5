package arbiter.submission.download;

import java.util.Objects;

/**
 * Who handed a submission in, as far as the download says.
 *
 * @param id names the submission in every output
 * @param account the platform's id for the student; for a plain file, the submission's id
 * @param submitted an ISO date and time, with an offset if the platform gives one; or empty
 * @param markedLate whether the platform says late without saying how late
 * @param commit the one that was taken from a git repository, or empty
 */
public record Submitter(
        String id,
        String name,
        Platform platform,
        String account,
        String submitted,
        boolean markedLate,
        String commit) {
    public Submitter {
        // An earlier release wrote none.
        commit = Objects.requireNonNullElse(commit, "");
    }

    public Submitter(String id, String name, Platform platform, String account, String submitted, boolean markedLate) {
        this(id, name, platform, account, submitted, markedLate, "");
    }

    Submitter renamed(String other) {
        return new Submitter(other, name, platform, account, submitted, markedLate, commit);
    }
}
