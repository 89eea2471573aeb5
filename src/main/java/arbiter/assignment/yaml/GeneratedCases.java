package arbiter.assignment.yaml;

import arbiter.assignment.Case;
import arbiter.assignment.Plan;
import arbiter.assignment.Reference;
import arbiter.assignment.generate.DerivedCases;
import arbiter.assignment.generate.Draft;
import arbiter.assignment.generate.HouseRuleCases;
import arbiter.assignment.generate.KeepingCases;
import arbiter.assignment.generate.ModelCases;
import arbiter.assignment.generate.StrengthCases;
import arbiter.game.Rule;
import arbiter.game.Topic;
import arbiter.game.mistakes.HouseRule;
import arbiter.game.mistakes.KnownGame;
import arbiter.game.model.MethodRules;
import arbiter.io.Fingerprint;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns drafts into the cases of a task. Visible ones come from a public seed and hidden ones from the rubric's. */
final class GeneratedCases {

    private static final int VISIBLE_STRENGTH_CASES = 4;
    private static final Duration LONG_LIMIT = Duration.ofSeconds(8);

    /** The task, and the part of it, that cases are for, and where the rubric asks for them. */
    record Owner(String task, String part, Node node) {
        String id() {
            return part.isEmpty() ? task : part;
        }
    }

    private final Reference reference;
    private final String privateSeed;
    private final CaseReader reader;
    private final Map<Boolean, Function<DerivedCases.Kind, List<Draft>>> derived = new HashMap<>();
    private final Map<String, Integer> made = new HashMap<>();

    GeneratedCases(Reference reference, String privateSeed, CaseReader reader) {
        this.reference = reference;
        this.privateSeed = privateSeed;
        this.reader = reader;
    }

    Reference reference() {
        return reference;
    }

    private KnownGame game() {
        return reference.known().orElseThrow();
    }

    private List<Draft> drafts(DerivedCases.Kind kind, boolean hidden) {
        long seed = hidden ? seed(true, "derived") : 1;
        if (kind == DerivedCases.Kind.SAVES || kind == DerivedCases.Kind.ACCOUNTS) {
            return KeepingCases.of(kind, seed(hidden, "keeping") >> Byte.SIZE);
        }
        return derived.computeIfAbsent(hidden, any -> {
                    if (reference instanceof Reference.Ruled ruled) {
                        return (hidden ? DerivedCases.hidden(ruled, seed) : DerivedCases.visible(ruled))::of;
                    }
                    return ModelCases.loaded((Reference.Modelled) reference, seed)::of;
                })
                .apply(kind);
    }

    private long seed(boolean hidden, String purpose) {
        return Long.parseUnsignedLong(
                new Fingerprint().add(hidden ? privateSeed : "").add(purpose).finish(), 0, 16, 16);
    }

    /** Visible cases, and hidden ones too if the rubric has a seed. */
    private List<Case> both(Owner owner, Function<Boolean, List<Draft>> drafts) {
        List<Draft> visible = drafts.apply(false);
        Set<Plan> shown = visible.stream().map(Draft::plan).collect(Collectors.toSet());
        return Stream.concat(
                        cases(owner, false, visible).stream(),
                        cases(
                                owner,
                                true,
                                privateSeed.isEmpty()
                                        ? List.of()
                                        : drafts.apply(true).stream()
                                                .filter(draft -> !shown.contains(draft.plan()))
                                                .toList())
                                .stream())
                .toList();
    }

    /** The wanted cases of one kind, each under the topic given for it. */
    List<Case> of(DerivedCases.Kind kind, Owner owner, Predicate<Draft> wanted, Function<Draft, Topic> topic) {
        return both(
                owner,
                hidden -> drafts(kind, hidden).stream()
                        .filter(wanted)
                        .map(draft -> new Draft(
                                draft.title(), topic.apply(draft), draft.plan(), draft.rule(), List.of(), draft.lead()))
                        .toList());
    }

    List<Case> ofTheOpening(Owner owner) {
        return both(owner, hidden -> DerivedCases.openingPosition(game().rules()));
    }

    /** None where play has too few positions to tell that step from luck. */
    List<Case> ofStrength(Topic step, Owner owner) {
        List<Case> decisive = strength(step, owner, !privateSeed.isEmpty(), 1, true);
        return decisive.isEmpty() || privateSeed.isEmpty()
                ? decisive
                : Stream.concat(strength(step, owner, false, VISIBLE_STRENGTH_CASES, false).stream(), decisive.stream())
                        .toList();
    }

    List<Case> of(HouseRule rule, Owner owner) {
        return both(owner, hidden -> HouseRuleCases.of(game(), rule, seed(hidden, rule.name())));
    }

    List<Case> strength(Topic step, Owner owner, boolean hidden, int least, boolean decisive) {
        return cases(
                owner,
                hidden,
                new StrengthCases((Reference.Ruled) reference, seed(hidden, "strength")).of(step, least, decisive));
    }

    /** A search needs time, and so do the restarts of a program that builds its window. */
    private Optional<Duration> limit(Draft draft) {
        if ((reference instanceof Reference.Modelled
                        && List.of(MethodRules.SOLVER, Topic.MACHINE).contains(draft.topic()))
                || draft.plan().keeping().isPresent()) {
            return Optional.of(LONG_LIMIT);
        }
        return Optional.of(StrengthCases.LIMIT).filter(any -> draft.topic().isStrength());
    }

    private List<Case> cases(Owner owner, boolean hidden, List<Draft> drafts) {
        return drafts.stream()
                .map(draft -> {
                    String prefix = owner.id() + (hidden ? "-secret-" : "-derived-")
                            + draft.rule()
                                    .map(Rule::id)
                                    .orElse(draft.topic().id())
                                    .replaceAll("[^\\p{L}\\d_]+", "-") + "-";
                    String id = prefix + made.merge(prefix, 1, Integer::sum);
                    reader.claim(id, owner.node());
                    return new Case(
                            id,
                            draft.title(),
                            "",
                            draft.topic(),
                            owner.task(),
                            owner.part(),
                            "",
                            draft.rule().map(rule -> Case.NAMED + rule.id()).orElse(draft.title()),
                            hidden,
                            true,
                            BigDecimal.valueOf(draft.rule().map(Rule::weight).orElse(1.0))
                                    .stripTrailingZeros(),
                            limit(draft),
                            reader.script(reference, draft.plan(), owner.node(), id));
                })
                .toList();
    }
}
