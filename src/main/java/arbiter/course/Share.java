package arbiter.course;

import arbiter.submission.download.Download;
import arbiter.submission.download.Submission;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Share {@code index} of {@code count}, counted from 1. */
public record Share(int index, int count) {
    public static final Share WHOLE = new Share(1, 1);

    public static Optional<Share> parse(String text) {
        Matcher parts = Pattern.compile("(\\d{1,4})/(\\d{1,4})").matcher(text.strip());
        Share share = parts.matches()
                ? new Share(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)))
                : new Share(0, 0);
        return Optional.of(share).filter(read -> read.index() >= 1 && read.index() <= read.count());
    }

    List<Submission> of(Download download) {
        return download.submissions().stream()
                .filter(one -> one.inShare(index, count))
                .toList();
    }

    @Override
    public String toString() {
        return index + "/" + count;
    }
}
