package arbiter.assignment;

import arbiter.game.ReferenceGame;
import arbiter.io.Message;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import arbiter.sandbox.worker.Caller;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The calls of a case with what each should give. A worker is sent the calls alone. */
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
    private final List<Call> sent;
    private final Reference reference;
    private final Plan plan;

    public Script(Reference reference, Plan plan, List<Step> steps) {
        this(reference, plan, steps, steps.stream().map(Step::call).toList());
    }

    private Script(Reference reference, Plan plan, List<Step> steps, List<Call> sent) {
        this.reference = reference;
        this.plan = plan;
        this.steps = List.copyOf(steps);
        this.sent = sent;
        calls = steps.stream().map(Step::call).toList();
    }

    /** A case about plain classes, which writes down every answer. */
    public static Script ofClasses(List<Plan.Ask> steps) {
        return new Script(
                new Reference.PlainClasses(),
                Plan.of(Optional.empty(), steps),
                steps.stream()
                        .map(ask -> new Step(ask.call(), ask.written().orElseThrow(), ""))
                        .toList());
    }

    /** Steps whose answers were recorded elsewhere. */
    public static Script recorded(Reference reference, List<Step> steps, Optional<Enum<?>> namedAtLeastOnce) {
        Plan plan = new Plan(
                Optional.empty(),
                Optional.empty(),
                List.of(),
                Optional.empty(),
                List.of(),
                List.of(),
                false,
                namedAtLeastOnce);
        return new Script(reference, plan, steps);
    }

    /** The same script, with its class steps compiled for one submission. */
    public Script sending(Call.Compiled compiled) {
        return new Script(reference, plan, steps, List.of(compiled));
    }

    public Reference reference() {
        return reference;
    }

    public Plan plan() {
        return plan;
    }

    /** A step's call as a student would write it. */
    public String code(int index) {
        return reference.code(calls.get(index));
    }

    /** A step's call for a sentence. */
    public Message inWords(int index) {
        return CallText.inWords(calls.get(index), reference);
    }

    public List<Step> steps() {
        return steps;
    }

    public List<Call> calls() {
        return calls;
    }

    /** What to ask of a program to get a reply to each step. */
    public List<Call> sent() {
        return sent;
    }

    @Override
    public String fingerprint() {
        return steps + " " + plan.namedAtLeastOnce();
    }

    /** The first wrong reply. Replies that are missing at the end are not wrong. */
    public Optional<Deviation> deviation(List<Reply> replies) {
        return deviationFrom(0, replies);
    }

    /** The first wrong reply at or after a step. */
    public Optional<Deviation> deviationFrom(int first, List<Reply> replies) {
        String ownOpening = "";
        for (int i = 0; i < Math.min(steps.size(), replies.size()); i++) {
            Expectation expected = Expectation.given(steps.get(i).expected(), replies, i);
            Reply reply = replies.get(i);
            String letters = reply instanceof Reply.Letters board ? board.letters() : "";
            ownOpening = expected instanceof Expectation.Opening ? letters : ownOpening;
            if (i >= first
                    && !expected.metBy(reply)
                    && !(expected instanceof Expectation.WholeBoard board && board.metApartFrom(ownOpening, letters))) {
                return Optional.of(new Deviation(i, expected, reply));
            }
        }
        return plan.namedAtLeastOnce()
                .filter(any -> first == 0 && replies.size() == steps.size())
                .flatMap(error -> neverNamed(error, replies));
    }

    private Optional<Deviation> neverNamed(Enum<?> error, List<Reply> replies) {
        Expectation named = new Expectation.Refusal(List.of(error), Reply.Refused.NO_LINE);
        return replies.stream().anyMatch(named::metBy)
                ? Optional.empty()
                : IntStream.range(0, replies.size())
                        .filter(i -> replies.get(i) instanceof Reply.Refused)
                        .mapToObj(i -> new Deviation(i, named, replies.get(i)))
                        .findFirst();
    }

    /** Whether it tests saves or accounts, and so compares a program with itself and not with the reference. */
    public boolean keeps() {
        return calls.stream().anyMatch(call -> call.op() == Call.Op.KEEP);
    }

    /** The step that did something, at or before one that may only look. */
    public int actionAt(int index) {
        int action = index;
        while (action > 0 && calls.get(action).op().looks()) {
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

    /** Other calls on the same reference. */
    public Script with(List<Step> others) {
        return new Script(reference, Plan.of(Optional.empty(), List.of()), others);
    }

    /** The reference as it stands before a step, in a game whose rules are known. */
    public ReferenceGame gameBefore(int index) {
        ReferenceGame game = new ReferenceGame(reference.rules().orElseThrow());
        Caller.of(() -> game, List.of())
                .run(calls.subList(startOf(index), index).stream()
                        .filter(call -> call.op() == Call.Op.START || !call.op().looks())
                        .filter(call -> call.op() != Call.Op.CHOOSE_MOVE)
                        .toList());
        return game;
    }
}
