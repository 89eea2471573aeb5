package arbiter.submission.download;

import arbiter.io.Encoding;
import arbiter.io.Fingerprint;
import arbiter.submission.intake.Item;
import java.util.List;

/** One student's or team's files. */
public record Submission(Submitter by, List<Item> items) {
    public String id() {
        return by.id();
    }

    /** Whether it belongs to share {@code index} of {@code count}. That depends on its id alone. */
    public boolean inShare(int index, int count) {
        return Long.parseLong(new Fingerprint().add(id()).finish(), 0, 12, 16) % count == index - 1;
    }

    /** Changes when its files or the way they are examined do. */
    public String fingerprint(String assignment, Encoding encoding) {
        Fingerprint print = new Fingerprint().add(assignment);
        encoding.stated().ifPresent(charset -> print.add(charset.name()));
        items.forEach(item -> print.add(item.name()).add(item.file()));
        return print.finish();
    }
}
