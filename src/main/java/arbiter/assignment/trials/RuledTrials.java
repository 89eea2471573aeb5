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
import arbiter.sandbox.protocol.Call;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Makes trials from the rules when they are first needed, which is never for a correct program. Safe for several threads. */
public final class RuledTrials implements Trials {
    private static final int STRENGTH_POSITIONS = 8;
    private static final int CASES_IN_A_SEED = 4;

    private final Reference.Ruled reference;
    private final Rulebook book;
    private final long seed;
    private final Map<String, List<Trial>> byCase = new ConcurrentHashMap<>();
    private final Map<List<Object>, List<Trial>> played = new HashMap<>();
    private final Map<Position, List<Draft>> drafts = new HashMap<>();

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
    public synchronized List<Trial> played(Rule rule, boolean otherSideFirst) {
        if (KeepingRules.ALL.contains(rule)) {
            return played.computeIfAbsent(List.of(rule), any -> KeepingTrial.brief(reference, rule, seed));
        }
        Position opening = book.rules().opening();
        Position start = otherSideFirst ? opening.with(opening.turn().other()) : opening;
        return played.computeIfAbsent(List.of(rule, otherSideFirst), any -> {
            List<Trial> trials = new ArrayList<>();
            for (Draft draft : draftsOf(rule, start)) {
                Recorder.Recording recording = Recorder.record(reference, draft.plan());
                // The reference starts again with its own first side, and this program would not.
                boolean restartsOtherwise =
                        otherSideFirst && recording.script().calls().contains(Call.NEW_GAME);
                if (recording.objections().isEmpty() && !restartsOtherwise) {
                    trials.add(TrialMaker.played(book, recording.script(), draft, rule, start));
                }
            }
            return trials;
        });
    }

    private List<Draft> draftsOf(Rule rule, Position start) {
        Rules rules = book.rules();
        if (rule.topic().isStrength()) {
            return start.equals(rules.opening())
                    ? new StrengthCases(reference, seed + 1).played(rule.topic(), STRENGTH_POSITIONS)
                    : List.of();
        }
        if (!rules.plausible(start) && !start.equals(rules.opening())) {
            return List.of();
        }
        Optional<String> board = Optional.of(start)
                .filter(other -> !other.equals(rules.opening()))
                .map(rules.files()::write);
        return drafts
                .computeIfAbsent(start, any -> {
                    DerivedCases derived = DerivedCases.played(reference, start, seed);
                    return DerivedCases.Kind.distinct().stream()
                            .flatMap(kind -> derived.of(kind).stream())
                            .toList();
                })
                .stream()
                .filter(draft -> draft.rule().equals(Optional.of(rule))
                        && !rule.topic().equals(Topic.BOARD_FILE)
                        && !rule.topic().equals(Topic.BAD_BOARD)
                        && draft.plan()
                                .board()
                                .map(load -> ((Call.Load) load.call()).text())
                                .equals(board))
                .toList();
    }
}
