package arbiter.grading.follow;

import arbiter.grading.judge.Finding;
import java.util.Optional;

/**
 * A case once its failure has been followed through.
 *
 * @param first how it fared as it is written
 * @param last what counts
 * @param revealed a failure that lay behind the first one, cut down to its own call
 * @param whole whether every call but those of the set-up was judged
 */
public record Followed(Finding first, Finding last, Optional<Finding> revealed, boolean whole) {
    static Followed asItIs(Finding finding) {
        return new Followed(finding, finding, Optional.empty(), true);
    }
}
