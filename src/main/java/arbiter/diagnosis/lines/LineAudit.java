package arbiter.diagnosis.lines;

import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.assignment.Procedure;
import arbiter.assignment.Reference;
import arbiter.assignment.Script;
import arbiter.diagnosis.lines.RuleClasses.Site;
import arbiter.game.ReferenceGame;
import arbiter.grading.judge.Judge;
import arbiter.sandbox.protocol.Call;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;

/** Changes each line of an instructor's rules in small ways, and finds the lines where the cases notice nothing. */
public final class LineAudit {
    /** @param witness a case that notices the change; none where a branch is one that nothing was found to take */
    public record Gap(String file, int line, String change, Optional<Case> witness) {}

    /** A changed copy may take so many times the steps of the original's longest case, and is then taken not to end. */
    private static final int PATIENCE = 20;

    private final Reference.Ruled reference;
    private final RuleClasses classes;
    private final List<Case> cases;
    private final List<Case> others;
    private final RandomWalks walks;
    private final long[] hitsOfCases;
    private final long[] hits;
    private long steps = 10_000;

    /** @param pool cases beyond the assignment's, among which to look for a witness */
    public LineAudit(Assignment assignment, Reference.Ruled reference, List<Case> pool) {
        this.reference = reference;
        classes = new RuleClasses(reference.classes().orElseThrow());
        cases = usable(assignment
                .keeping(one -> !assignment.voided().contains(one.id()))
                .cases());
        // Cases of one kind lie together, and a change is noticed sooner if they do not.
        Collections.shuffle(cases, new Random(0));
        Set<List<Call>> asked = cases.stream().map(LineAudit::calls).collect(Collectors.toSet());
        others = usable(pool);
        walks = new RandomWalks(reference, others);
        others.removeIf(one -> asked.contains(calls(one)));
        MeteredRules original = load(classes.probed()).orElseThrow();
        cases.removeIf(one -> !measured(original, () -> passes(one, original)));
        hitsOfCases = original.hits();
        others.removeIf(one -> !measured(original, () -> passes(one, original)));
        walks.walks()
                .forEach(walk -> measured(
                        original,
                        () -> walks.differences(walk, original.rules()).isEmpty()));
        hits = original.hits();
    }

    /** The machine's choice is slow, and notices a change of the rules only by luck. */
    private static List<Case> usable(List<Case> all) {
        List<Case> usable = new ArrayList<>(all);
        usable.removeIf(one ->
                one.procedure() instanceof Procedure.Documented || calls(one).contains(Call.CHOOSE_MOVE));
        return usable;
    }

    private static List<Call> calls(Case one) {
        return one.script().map(Script::calls).orElse(List.of());
    }

    private boolean measured(MeteredRules original, BooleanSupplier run) {
        original.allow(Long.MAX_VALUE);
        boolean passes = run.getAsBoolean();
        steps = Math.max(steps, Long.MAX_VALUE - original.stepsLeft());
        return passes;
    }

    /** @param progress is told how many lines are done, and of how many */
    public List<Gap> run(BiConsumer<Integer, Integer> progress) {
        Map<Site, List<Site>> lines =
                new TreeMap<>(Comparator.comparing(Site::file).thenComparing(Site::line));
        for (Site site : classes.sites()) {
            if (hits[site.before()] > 0) {
                lines.computeIfAbsent(site, any -> new ArrayList<>()).add(site);
            }
        }
        AtomicInteger done = new AtomicInteger();
        return List.copyOf(lines.values()).parallelStream()
                .flatMap(sites -> {
                    Optional<Gap> gap = gap(sites);
                    progress.accept(done.incrementAndGet(), lines.size());
                    return gap.stream();
                })
                .toList();
    }

    private Optional<Gap> gap(List<Site> line) {
        Optional<Gap> untaken = Optional.empty();
        for (Site site : line) {
            for (Change change : site.changes()) {
                if (goesOneWay(site, change, hits)) {
                    untaken =
                            Optional.of(new Gap(site.file(), site.line(), "no case takes a branch", Optional.empty()));
                    continue;
                }
                Optional<Case> witness = load(classes.changed(site, change))
                        .filter(changed -> cases.stream().allMatch(one -> passesInTime(one, changed)))
                        .flatMap(this::witness);
                if (witness.isPresent()) {
                    String what = goesOneWay(site, change, hitsOfCases) ? "no case takes a branch" : change.text;
                    return Optional.of(new Gap(site.file(), site.line(), what, witness));
                }
            }
        }
        return untaken;
    }

    /** Whether the change makes a branch do just what it was always seen to do. */
    private static boolean goesOneWay(Site site, Change change, long[] hits) {
        long straightOn = hits[site.after()];
        return (change == Change.ALWAYS_JUMPS && straightOn == 0)
                || (change == Change.NEVER_JUMPS && straightOn == hits[site.before()]);
    }

    /** Nothing if the changed rules behave as the true ones do. */
    private Optional<Case> witness(MeteredRules changed) {
        for (RandomWalks.Walk walk : walks.walks()) {
            changed.allow(PATIENCE * steps);
            for (Case one : walks.differences(walk, changed.rules())) {
                if (!passesInTime(one, changed)) {
                    return Optional.of(one);
                }
            }
        }
        return others.stream().filter(one -> !passesInTime(one, changed)).findFirst();
    }

    private boolean passesInTime(Case one, MeteredRules changed) {
        changed.allow(PATIENCE * steps);
        return passes(one, changed);
    }

    private static boolean passes(Case one, MeteredRules copy) {
        return Judge.inProcess(one, () -> new ReferenceGame(copy.rules()))
                .failure()
                .isEmpty();
    }

    /** Nothing if the class does not even start, which every case would notice. */
    private Optional<MeteredRules> load(Map<String, byte[]> copy) {
        try {
            return Optional.of(new MeteredRules(copy, classes.sites().size(), reference.game()));
        } catch (ReflectiveOperationException
                | RuntimeException
                | LinkageError
                | AssertionError
                | StackOverflowError broken) {
            return Optional.empty();
        }
    }
}
