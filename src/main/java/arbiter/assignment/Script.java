package arbiter.assignment;

import arbiter.worker.Call;
import arbiter.worker.Reply;
import arbiter.worker.Wire;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The calls of a case with what each should give. The worker is sent {@link #encoded}, which holds the calls alone. */
public final class Script implements Procedure {
    /** @param before the reference's board before the call, one letter a cell */
    public record Step(Call call, Expectation expected, String before) {}

    /**
     * The first step at which a program went wrong.
     *
     * @param expected usually the step's own expectation
     */
    public record Deviation(int index, Expectation expected, Reply actual) {}

    private final List<Step> steps;
    private final List<Call> calls;
    private final String namedAtLeastOnce;
    private final byte[] encoded;

    /** @param namedAtLeastOnce an error that one of the refusals must name, or empty */
    Script(List<Step> steps, String namedAtLeastOnce) {
        this.steps = List.copyOf(steps);
        this.namedAtLeastOnce = namedAtLeastOnce;
        calls = steps.stream().map(Step::call).toList();
        encoded = Wire.encode(calls);
    }

    public List<Step> steps() {
        return steps;
    }

    public List<Call> calls() {
        return calls;
    }

    /** Shared, and not to be changed. */
    public byte[] encoded() {
        return encoded;
    }

    @Override
    public String fingerprint() {
        return steps + namedAtLeastOnce;
    }

    /** The first wrong reply. Replies that are missing at the end are not wrong. */
    public Optional<Deviation> deviation(List<Reply> replies) {
        String ownOpening = "";
        for (int i = 0; i < Math.min(steps.size(), replies.size()); i++) {
            Expectation expected = steps.get(i).expected();
            Reply reply = replies.get(i);
            if (expected instanceof Expectation.Opening) {
                ownOpening = reply.text();
            }
            if (!expected.metBy(reply)
                    && !(expected instanceof Expectation.Board board && board.metApartFrom(ownOpening, reply))) {
                return Optional.of(new Deviation(i, expected, reply));
            }
        }
        return namedAtLeastOnce.isEmpty() || replies.size() != steps.size() ? Optional.empty() : neverNamed(replies);
    }

    private Optional<Deviation> neverNamed(List<Reply> replies) {
        Expectation named = new Expectation.Refusal(List.of(namedAtLeastOnce), Expectation.Refusal.ANY_LINE);
        return replies.stream().anyMatch(named::metBy)
                ? Optional.empty()
                : IntStream.range(0, replies.size())
                        .filter(i -> replies.get(i).kind() == Reply.Kind.REFUSED)
                        .mapToObj(i -> new Deviation(i, named, replies.get(i)))
                        .findFirst();
    }

    /** The step that did something, at or before one that may only look. */
    public int actionAt(int index) {
        int action = index;
        while (action > 0 && calls.get(action).looks()) {
            action--;
        }
        return action;
    }

    /** Where the game that a step belongs to was started: a case may try several games. */
    public int startOf(int index) {
        int start = index;
        while (start > 0 && calls.get(start).op() != Call.Op.START) {
            start--;
        }
        return start;
    }
}
