package arbiter.diagnosis.locate;

import arbiter.grading.judge.Finding;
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
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Looks for one small edit that mends a fault's cases and breaks no other. */
final class LineProver {
    private static final int EDITS_AT_ONCE = 64;

    /** @param mending the lines at which some edit mends the first wrong answer of each of the fault's cases, whatever else it does */
    record Outcome(Optional<Edit> proof, Set<Line> mending) {}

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
    private final List<Test> others = new ArrayList<>();
    private boolean initialiserEdited;

    /** @param all every case; what it gets right must stay right */
    LineProver(List<Edit> edits, Locator.Runs runs, List<Replay> all) {
        this.edits = edits;
        this.runs = runs;
        others.addAll(unedited(all));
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
        Set<Line> mending = new LinkedHashSet<>();
        // A failure that does not come again, as one of chance may not, would seem mended by anything.
        if (failing.isEmpty()
                || failing.stream()
                        .anyMatch(
                                test -> test.wanted().get(test.replay().steps().size() - 1))) {
            return new Outcome(Optional.empty(), mending);
        }
        failing.forEach(test -> test.wanted().set(test.replay().steps().size() - 1));
        List<Edit> queue = edits.stream()
                .filter(edit -> lines.contains(edit.line()))
                .sorted(Comparator.comparingInt(edit -> (lines.indexOf(edit.line()) + 5) * edit.boldness()))
                .toList();
        for (int start = 0; start < queue.size() && runs.hasTime(); start += EDITS_AT_ONCE) {
            List<Edit> some = queue.subList(start, Math.min(queue.size(), start + EDITS_AT_ONCE));
            Test first = failing.get(0);
            List<List<Reply>> replies =
                    run(some.stream().map(Optional::of).toList(), Collections.nCopies(some.size(), first.replay()));
            for (int i = 0; i < some.size(); i++) {
                if (first.isMetBy(replies.get(i)) && meets(some.get(i), failing)) {
                    mending.add(some.get(i).line());
                    if (meets(some.get(i), whole) && meets(some.get(i), others)) {
                        return new Outcome(Optional.of(some.get(i)), mending);
                    }
                }
            }
        }
        return new Outcome(Optional.empty(), mending);
    }

    /** Moves the test that an edit misses to the front, since the next edit is likely to miss it too. */
    private boolean meets(Edit edit, List<Test> tests) {
        for (int start = 0, size = 2; start < tests.size(); start += size, size = Math.min(2 * size, EDITS_AT_ONCE)) {
            List<Test> some = tests.subList(start, Math.min(tests.size(), start + size));
            List<List<Reply>> replies = run(
                    Collections.nCopies(some.size(), Optional.of(edit)),
                    some.stream().map(Test::replay).toList());
            for (int i = 0; i < some.size(); i++) {
                if (!some.get(i).isMetBy(replies.get(i))) {
                    tests.add(0, tests.remove(start + i));
                    return false;
                }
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
