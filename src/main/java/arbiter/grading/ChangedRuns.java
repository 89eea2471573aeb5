package arbiter.grading;

import arbiter.diagnosis.locate.Locator;
import arbiter.sandbox.Session;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import arbiter.sandbox.protocol.Request;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Runs traced and edited classes. It must come last, as it may show hidden cases to any worker. */
final class ChangedRuns implements Locator.Runs {
    private final Session session;
    private final Duration limit;
    private Duration left;

    /** @param limit for one game */
    ChangedRuns(Session session, Duration limit, Duration time) {
        this.session = session;
        this.limit = limit;
        left = time;
    }

    @Override
    public List<List<Reply>> all(Request.Mode mode, List<List<Call>> games) {
        List<List<Reply>> replies = new ArrayList<>();
        if (hasTime()) {
            games.forEach(calls -> session.send(mode, calls));
            while (replies.size() < games.size() && hasTime()) {
                long start = System.nanoTime();
                replies.add(session.next(limit).replies());
                left = left.minusNanos(System.nanoTime() - start);
            }
            if (replies.size() < games.size()) {
                session.reset();
            }
        }
        replies.addAll(Collections.nCopies(games.size() - replies.size(), List.of()));
        return replies;
    }

    @Override
    public boolean hasTime() {
        return !left.isNegative() && !left.isZero();
    }

    @Override
    public void allow(Duration time) {
        left = time;
    }
}
