package arbiter.bench.fairness;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Draws seeded pairs and triples of faults that can stand together in one program. */
final class Combinations {
    private static final long SEED = 1;

    private Combinations() {}

    /** Two thirds are pairs, if there are that many. */
    static List<List<Fault>> draw(List<Fault> faults, int count, ProgramGrader grader) {
        List<List<Fault>> pairs = new ArrayList<>();
        List<List<Fault>> triples = new ArrayList<>();
        for (int a = 0; a < faults.size(); a++) {
            for (int b = a + 1; b < faults.size(); b++) {
                pairs.add(List.of(faults.get(a), faults.get(b)));
                for (int c = b + 1; c < faults.size(); c++) {
                    triples.add(List.of(faults.get(a), faults.get(b), faults.get(c)));
                }
            }
        }
        List<List<Fault>> drawn = firstThatFit(pairs, count - count / 3, grader);
        drawn.addAll(firstThatFit(triples, count - drawn.size(), grader));
        return drawn;
    }

    static List<Fault> without(List<Fault> faults, Fault mended) {
        List<Fault> rest = new ArrayList<>(faults);
        rest.remove(mended);
        return rest;
    }

    private static List<List<Fault>> firstThatFit(List<List<Fault>> candidates, int count, ProgramGrader grader) {
        Collections.shuffle(candidates, new Random(SEED));
        List<List<Fault>> drawn = new ArrayList<>();
        int next = 0;
        while (drawn.size() < count && next < candidates.size()) {
            List<List<Fault>> round =
                    candidates.subList(next, Math.min(candidates.size(), next + count - drawn.size()));
            List<Boolean> fits = TwoThreads.map(round, faults -> fit(faults, grader));
            for (int i = 0; i < round.size(); i++) {
                if (fits.get(i)) {
                    drawn.add(round.get(i));
                }
            }
            next += round.size();
        }
        return drawn;
    }

    /** Edits collide if their order matters. What is left after mending any one fault must fit too. */
    private static boolean fit(List<Fault> faults, ProgramGrader grader) {
        List<Fault> reversed = new ArrayList<>(faults);
        Collections.reverse(reversed);
        try {
            Program program = grader.program();
            if (!program.edited(Fault.editsOf(faults)).equals(program.edited(Fault.editsOf(reversed)))) {
                return false;
            }
            grader.classes(Fault.editsOf(faults));
        } catch (BadEdit collision) {
            return false;
        }
        return faults.size() == 2 || faults.stream().allMatch(mended -> fit(without(faults, mended), grader));
    }
}
