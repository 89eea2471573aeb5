package arbiter.assignment.trials;

import arbiter.assignment.Case;
import arbiter.assignment.Recorder;
import arbiter.assignment.Reference;
import arbiter.assignment.Trial;
import arbiter.assignment.Trials;
import arbiter.assignment.generate.DerivedCases;
import arbiter.assignment.generate.Draft;
import arbiter.assignment.generate.StrengthCases;
import arbiter.game.Position;
import arbiter.game.Rule;
import arbiter.game.Rules;
import arbiter.game.Topic;
import arbiter.game.rulebook.KeepingRules;
import arbiter.game.rulebook.Rulebook;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Makes trials from the rules when they are first needed. Safe for several threads. */
public final class RuledTrials implements Trials {
    private static final int STRENGTH_POSITIONS = 8;
    private static final int CASES_IN_A_SEED = 4;
    private static final int MOST_OPENINGS_KEPT = 8;

    private final Reference.Ruled reference;
    private final Rulebook book;
    private final long seed;
    private final Map<String, List<Trial>> byCase = new ConcurrentHashMap<>();
    private final Map<Rule, List<Trial>> played = new HashMap<>();
    private final Map<Position, OtherOpening> otherOpenings = new ConcurrentHashMap<>();
    private @Nullable List<Draft> drafts;

    private RuledTrials(Reference.Ruled reference, long seed) {
        this.reference = reference;
        this.seed = seed;
        book = new Rulebook(reference.game());
    }

    /**
     * Nothing where the rules are neither known nor recorded.
     *
     * @param cases if any is hidden, the played games that may stand in for it cannot be foreseen either
     */
    public static Optional<Trials> of(Reference reference, List<Case> cases) {
        long seed = cases.stream()
                .filter(one -> one.hidden() && one.generated())
                .limit(CASES_IN_A_SEED)
                .map(one -> one.procedure().fingerprint())
                .toList()
                .hashCode();
        if (reference instanceof Reference.Recorded recorded) {
            return recorded.trials();
        }
        if (reference instanceof Reference.Modelled modelled) {
            return Optional.of(new ModelTrials(modelled, seed));
        }
        return reference instanceof Reference.Ruled ruled
                ? Optional.of(new RuledTrials(ruled, seed))
                : Optional.empty();
    }

    @Override
    public List<Rule> named() {
        return book.named();
    }

    @Override
    public List<Trial> of(Case one) {
        return byCase.computeIfAbsent(
                one.id(),
                any -> one.script()
                        .map(script -> KeepingTrial.of(script)
                                .orElseGet(() -> TrialMaker.of(book, script, rule -> isMadeFor(one, rule))))
                        .orElse(List.of()));
    }

    private static boolean isMadeFor(Case one, Rule rule) {
        return one.isFor(rule) || (rule.topic().isStrength() && rule.topic().equals(one.topic()));
    }

    @Override
    public List<Trial> played(Rule rule, boolean otherSideFirst) {
        return otherSideFirst && !KeepingRules.ALL.contains(rule)
                ? from("", true).map(other -> other.played(rule)).orElse(List.of())
                : played(rule);
    }

    @Override
    public Optional<OtherOpening> from(String letters, boolean otherSideFirst) {
        Rules rules = book.rules();
        Position start =
                otherSideFirst ? rules.opening().with(rules.opening().turn().other()) : rules.opening();
        for (int cell = 0; cell < letters.length(); cell++) {
            start = start.with(cell, letters.charAt(cell));
        }
        if (otherOpenings.size() > MOST_OPENINGS_KEPT) {
            otherOpenings.clear();
        }
        // A board file refuses what the rules cannot play, and drops a right to castle that has no king.
        String wanted = start.letters();
        return Rulebook.reloaded(rules, start)
                .filter(read -> read.letters().equals(wanted) && rules.plausible(read))
                .map(read -> otherOpenings.computeIfAbsent(read, this::startingFrom));
    }

    private OtherOpening startingFrom(Position start) {
        Reference.Ruled changed = new Reference.Ruled(reference.game().startingFrom(start), reference.classes());
        return new TrialsFromOtherOpening(changed, new RuledTrials(changed, seed), seed);
    }

    private synchronized List<Trial> played(Rule rule) {
        return played.computeIfAbsent(rule, any -> {
            if (KeepingRules.ALL.contains(rule)) {
                return KeepingTrial.brief(reference, rule, seed);
            }
            List<Trial> trials = new ArrayList<>();
            for (Draft draft : draftsOf(rule)) {
                Recorder.Recording recording = Recorder.record(reference, draft.plan());
                if (recording.objections().isEmpty()) {
                    trials.add(TrialMaker.played(book, recording.script(), draft, rule));
                }
            }
            return trials;
        });
    }

    private List<Draft> draftsOf(Rule rule) {
        if (rule.topic().isStrength()) {
            return new StrengthCases(reference, seed + 1).played(rule.topic(), STRENGTH_POSITIONS);
        }
        if (drafts == null) {
            DerivedCases derived = DerivedCases.played(reference, seed);
            drafts = DerivedCases.Kind.distinct().stream()
                    .flatMap(kind -> derived.of(kind).stream())
                    .toList();
        }
        return drafts.stream()
                .filter(draft -> draft.rule().equals(Optional.of(rule))
                        && !rule.topic().equals(Topic.BOARD_FILE)
                        && !rule.topic().equals(Topic.BAD_BOARD)
                        && draft.plan().board().isEmpty())
                .toList();
    }
}
