package arbiter.diagnosis;

import arbiter.api.Game;
import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.assignment.Recorder;
import arbiter.assignment.Reference;
import arbiter.assignment.generate.DerivedCases;
import arbiter.assignment.yaml.CaseWriter;
import arbiter.assignment.yaml.Rubrics;
import arbiter.game.mistakes.Mistake;
import arbiter.grading.judge.Judge;
import arbiter.grading.ledger.LedgerKeeper;
import arbiter.grading.score.CaseResult;
import arbiter.grading.score.Scorer;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Runs the game without each of its rules, and each known slip, against an assignment's cases. */
public final class Audit {
    /**
     * What the cases make of one mistake.
     *
     * @param witness for a mistake that goes unnoticed, the files of a small case that would notice it, if one was found
     * @param warning why its price is out of proportion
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
    private final LedgerKeeper keeper;
    private final List<Case> pool = new ArrayList<>();

    public Audit(Assignment assignment, Reference.Ruled reference) {
        this.assignment = assignment;
        this.reference = reference;
        scorer = new Scorer(assignment);
        keeper = new LedgerKeeper(assignment);
    }

    public List<Row> run() {
        List<CaseResult> model = keeper.inProcess(reference::newGame).results();
        return Stream.concat(reference.game().plainMistakes().stream(), reference.game().slips().stream())
                .toList()
                .parallelStream()
                .map(mistake -> row(mistake, model))
                .toList();
    }

    private Row row(Mistake mistake, List<CaseResult> model) {
        List<CaseResult> outcomes = keeper.inProcess(mistake.games()).results();
        int failed =
                (int) outcomes.stream().filter(one -> one.outcome().wrong()).count();
        BigDecimal cost = scorer.cost(model, outcomes);
        return new Row(
                mistake.id(),
                mistake.text().english(),
                failed,
                cost,
                failed > 0 ? Map.of() : witness(mistake.id(), mistake.text().english(), mistake.games()),
                failed > 0
                        ? new PriceBounds(assignment, reference.game().rules())
                                .broken(mistake.topic(), cost, scorer.tasks(outcomes))
                        : Optional.empty());
    }

    /** The files of a case that tells a program from the rules; none if the search has found no such case. */
    public Map<String, String> witness(String id, String title, Supplier<Game> games) {
        return pool().stream()
                .map(one -> Judge.inProcess(one, games))
                .filter(found -> found.deviation().isPresent())
                .findFirst()
                .map(found -> Map.of(
                        id + ".yaml",
                        CaseWriter.write(
                                List.of(Case.probe(
                                        id,
                                        title,
                                        found.of().topic(),
                                        found.of().script().orElseThrow())),
                                reference,
                                Map.of())))
                .orElse(Map.of());
    }

    /** Where to look for a case that fills a gap: derived cases of another seed, then those of the game's built-in assignment. */
    private synchronized List<Case> pool() {
        if (pool.isEmpty()) {
            for (DerivedCases derived : List.of(DerivedCases.visible(reference), DerivedCases.hidden(reference, 0))) {
                for (DerivedCases.Kind kind : EnumSet.complementOf(EnumSet.of(DerivedCases.Kind.RULES))) {
                    derived.of(kind)
                            .forEach(draft -> pool.add(Case.probe(
                                    "derived",
                                    draft.title(),
                                    draft.topic(),
                                    Recorder.record(reference, draft.plan()).script())));
                }
            }
            if (reference.classes().isEmpty() && !reference.game().isChanged()) {
                pool.addAll(
                        Rubrics.load(Rubrics.builtInRubric(reference.name())).cases());
            }
        }
        return pool;
    }
}
