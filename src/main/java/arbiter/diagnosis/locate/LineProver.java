package arbiter.diagnosis.locate;

import arbiter.grading.judge.Finding;
import arbiter.io.Lists;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import arbiter.sandbox.protocol.Request;
import arbiter.sandbox.worker.Edits;
import arbiter.submission.intake.EditedProgram.Edit;
import arbiter.submission.intake.TracedProgram.Line;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Looks for one small edit that mends a fault's cases and breaks no other. */
final class LineProver {
    private static final int EDITS_AT_ONCE = 64;
    private static final int EDITS_AFTER_A_PROOF = 512;
    private static final int SAMPLE = 16;

    /** @param merits for each line, how near its best edit comes to mending the fault and breaking nothing, from 0 to 1 */
    record Outcome(Optional<Edit> proof, Map<Line, Double> merits) {}

    /** @param wanted the steps that must come out right */
    private record Test(Replay replay, BitSet wanted) {
        static Test allOf(Replay replay) {
            BitSet all = new BitSet();
            all.set(0, replay.steps().size());
            return new Test(replay, all);
        }

        boolean isMetBy(List<Reply> replies) {
            BitSet missed = (BitSet) wanted.clone();
            missed.andNot(replay.right(replies));
            return missed.isEmpty();
        }
    }

    private final List<Edit> edits;
    private final Locator.Runs runs;
    private final List<Test> sample;
    private final List<Test> others = new ArrayList<>();

    /** A slow program may not get through all of them, and then no edit can be said to break none. */
    private final boolean knowsAllOthers;

    private final List<Test> allFailed;
    private boolean initialiserEdited;

    /** @param passed what these get right must stay right */
    LineProver(List<Edit> edits, Locator.Runs runs, List<Replay> passed, List<Replay> failed) {
        this.edits = edits;
        this.runs = runs;
        // The sample goes first, since the time may not last for all.
        List<Replay> few = Lists.spread(passed, SAMPLE);
        sample = unedited(few);
        others.addAll(sample);
        others.addAll(unedited(passed.stream().filter(one -> !few.contains(one)).toList()));
        knowsAllOthers = runs.hasTime();
        allFailed = Lists.spread(failed, 4 * SAMPLE).stream().map(Test::allOf).toList();
    }

    private List<Test> unedited(List<Replay> replays) {
        List<List<Reply>> replies = run(Collections.nCopies(replays.size(), Optional.empty()), replays);
        return IntStream.range(0, replays.size())
                .mapToObj(i -> new Test(replays.get(i), replays.get(i).right(replies.get(i))))
                .toList();
    }

    /** @param lines in the order to try them */
    Outcome prove(List<Finding> failures, List<Line> lines) {
        List<Test> failing =
                new ArrayList<>(unedited(failures.stream().map(Replay::of).toList()));
        List<Test> whole = new ArrayList<>(
                failures.stream().map(Replay::whole).map(Test::allOf).toList());
        Map<Line, Double> merits = new HashMap<>();
        // A failure that does not come again, as one of chance may not, would seem mended by anything.
        if (failing.isEmpty()
                || failing.stream()
                        .anyMatch(
                                test -> test.wanted().get(test.replay().steps().size() - 1))) {
            return new Outcome(Optional.empty(), merits);
        }
        failing.forEach(test -> test.wanted().set(test.replay().steps().size() - 1));
        List<Edit> queue = edits.stream()
                .filter(edit -> lines.contains(edit.line()))
                .sorted(Comparator.comparingInt(edit -> (lines.indexOf(edit.line()) + 5) * edit.boldness()))
                .toList();
        Optional<Edit> proof = Optional.empty();
        double widest = -1;
        int end = queue.size();
        for (int start = 0; start < end && widest < 1 && runs.hasTime(); start += EDITS_AT_ONCE) {
            for (Edit edit : meeting(failing.get(0), queue.subList(start, Math.min(end, start + EDITS_AT_ONCE)))) {
                double mended = share(edit, Lists.spread(failing, SAMPLE / 2));
                double kept = share(edit, sample);
                double merit = mended * kept;
                merits.merge(edit.line(), merit, Math::max);
                double width = merit == 1 && knowsAllOthers ? share(edit, allFailed) : -1;
                // An edit near the fault mends what follows from it too, and one that only makes up for it does not.
                if (width > widest && meets(edit, whole) && meets(edit, others)) {
                    proof = Optional.of(edit);
                    widest = width;
                    end = Math.min(end, start + EDITS_AT_ONCE + EDITS_AFTER_A_PROOF);
                }
                if (widest == 1) {
                    break;
                }
            }
        }
        return new Outcome(proof, merits);
    }

    private List<Edit> meeting(Test test, List<Edit> some) {
        List<List<Reply>> replies =
                run(some.stream().map(Optional::of).toList(), Collections.nCopies(some.size(), test.replay()));
        return IntStream.range(0, some.size())
                .filter(i -> test.isMetBy(replies.get(i)))
                .mapToObj(some::get)
                .toList();
    }

    private List<Test> missed(Edit edit, List<Test> tests) {
        List<List<Reply>> replies = run(
                Collections.nCopies(tests.size(), Optional.of(edit)),
                tests.stream().map(Test::replay).toList());
        return IntStream.range(0, tests.size())
                .filter(i -> !tests.get(i).isMetBy(replies.get(i)))
                .mapToObj(tests::get)
                .toList();
    }

    private double share(Edit edit, List<Test> tests) {
        return 1 - (double) missed(edit, tests).size() / Math.max(1, tests.size());
    }

    /** Moves the test that an edit misses to the front, since the next edit is likely to miss it too. */
    private boolean meets(Edit edit, List<Test> tests) {
        for (int start = 0, size = 2; start < tests.size(); start += size, size = Math.min(2 * size, EDITS_AT_ONCE)) {
            List<Test> missed = missed(edit, tests.subList(start, Math.min(tests.size(), start + size)));
            if (!missed.isEmpty()) {
                tests.remove(missed.get(0));
                tests.add(0, missed.get(0));
                return false;
            }
        }
        return true;
    }

    private List<List<Reply>> run(List<Optional<Edit>> chosen, List<Replay> replays) {
        List<List<Call>> games = new ArrayList<>();
        for (int i = 0; i < replays.size(); i++) {
            boolean initialiser = chosen.get(i).filter(Edit::isInAnInitialiser).isPresent();
            boolean same = i > 0 && chosen.get(i).equals(chosen.get(i - 1));
            List<Call> calls = new ArrayList<>(replays.get(i).calls());
            calls.add(
                    0,
                    new Call.Edit(
                            chosen.get(i).map(Edit::number).orElse(Edits.NONE),
                            !same && (initialiser || initialiserEdited)));
            initialiserEdited = initialiser;
            games.add(calls);
        }
        return runs.all(Request.Mode.EDITED, games).stream()
                .map(replies -> replies.subList(Math.min(1, replies.size()), replies.size()))
                .toList();
    }
}
