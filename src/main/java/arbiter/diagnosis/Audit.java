package arbiter.diagnosis;

import arbiter.api.Game;
import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.assignment.Recorder;
import arbiter.assignment.Reference;
import arbiter.assignment.generate.RandomCases;
import arbiter.assignment.yaml.CaseWriter;
import arbiter.assignment.yaml.Rubrics;
import arbiter.game.mistakes.Mistake;
import arbiter.grading.follow.FollowThrough;
import arbiter.grading.judge.Finding;
import arbiter.grading.judge.Judge;
import arbiter.grading.score.CaseResult;
import arbiter.grading.score.Scorer;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Runs every catalogued mistake against an assignment's cases. */
public final class Audit {
    private static final int RANDOM_ROUNDS = 120;

    /**
     * What the cases make of one mistake.
     * @param warning why its price is out of proportion
     * @param witness for a mistake that goes unnoticed, the files of a small case that would notice it, if one was found
     */
    public record Row(
            String id,
            String text,
            int failedCases,
            BigDecimal cost,
            Map<String, String> witness,
            Optional<String> warning) {}

    private final Assignment assignment;
    private final Reference.Ruled reference;
    private final Scorer scorer;
    private final FollowThrough followThrough;
    private final List<Case> pool = new ArrayList<>();

    public Audit(Assignment assignment, Reference.Ruled reference) {
        this.assignment = assignment;
        this.reference = reference;
        scorer = new Scorer(assignment);
        followThrough = new FollowThrough(assignment);
    }

    public List<Row> run() {
        List<CaseResult> model = followThrough.inProcess(reference::newGame);
        return reference.game().mistakes().parallelStream()
                .map(mistake -> {
                    Supplier<Game> games =
                            mistake.variation().games(reference.game().rules());
                    List<CaseResult> outcomes = followThrough.inProcess(games);
                    int failed = (int) outcomes.stream()
                            .filter(one -> one.outcome().wrong())
                            .count();
                    return new Row(
                            mistake.id(),
                            mistake.text().english(),
                            failed,
                            scorer.cost(model, outcomes),
                            failed > 0 ? Map.<String, String>of() : witness(mistake, games),
                            Optional.of(new PriceBounds(
                                            assignment, reference.game().rules()))
                                    .filter(any -> failed > 0)
                                    .flatMap(bounds -> bounds.broken(
                                            mistake, scorer.cost(model, outcomes), scorer.tasks(outcomes))));
                })
                .toList();
    }

    private Map<String, String> witness(Mistake mistake, Supplier<Game> games) {
        Function<Case, Optional<Finding>> program = one -> Optional.of(Judge.inProcess(one, games));
        Shrinker shrinker = new Shrinker(reference);
        return pool().stream()
                .flatMap(one -> program.apply(one).stream())
                .filter(found -> found.deviation().isPresent())
                .findFirst()
                .map(found -> shrinker.shrink(found, program, smaller -> true)
                        .map(shrunk -> shrinker.files(
                                shrunk.scenario(), mistake.id(), mistake.text().english()))
                        .orElseGet(() -> Map.of(
                                mistake.id() + ".yaml",
                                CaseWriter.write(
                                        List.of(Case.probe(
                                                mistake.id(),
                                                found.of().title(),
                                                found.of().topic(),
                                                found.of().script().orElseThrow())),
                                        reference,
                                        Map.of()))))
                .orElse(Map.of());
    }

    /** Where to look for a case that fills a gap: random cases, then those of the game's built-in assignment. */
    private synchronized List<Case> pool() {
        if (pool.isEmpty()) {
            RandomCases random = new RandomCases(reference.game().rules(), 1);
            for (int i = 0; i < RANDOM_ROUNDS; i++) {
                random.next(RandomCases.Recipe.POSITIONS, 0)
                        .ifPresent(draft -> pool.add(Case.probe(
                                "random",
                                draft.title(),
                                draft.topic(),
                                Recorder.record(reference, draft.plan()).script())));
            }
            if (reference.classes().isEmpty() && !reference.game().isChanged()) {
                pool.addAll(
                        Rubrics.load(Rubrics.builtInRubric(reference.name())).cases());
            }
        }
        return pool;
    }
}
