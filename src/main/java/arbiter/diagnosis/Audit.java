package arbiter.diagnosis;

import arbiter.api.Game;
import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.assignment.Recorder;
import arbiter.assignment.Reference;
import arbiter.assignment.generate.DerivedCases;
import arbiter.assignment.yaml.CaseWriter;
import arbiter.assignment.yaml.Rubrics;
import arbiter.diagnosis.lines.LineAudit;
import arbiter.game.mistakes.Mistake;
import arbiter.game.model.ModelProgram;
import arbiter.grading.judge.Judge;
import arbiter.grading.ledger.LedgerKeeper;
import arbiter.grading.score.CaseResult;
import arbiter.grading.score.Scorer;
import arbiter.io.Disk;
import arbiter.io.Message;
import arbiter.io.Text;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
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

    /**
     * A line of an instructor's rules that can be changed unnoticed.
     *
     * @param witness the files of a case that would notice; none for a branch that nothing was found to take
     */
    public record Line(String place, String source, String change, Map<String, String> witness) {}

    private final Assignment assignment;
    private final Reference.Ruled reference;
    private final Scorer scorer;
    private final LedgerKeeper keeper;
    private final List<Case> pool = new ArrayList<>();

    public Audit(Assignment assignment, Reference.Ruled reference) {
        this.assignment = assignment.answeredByTheReference();
        this.reference = reference;
        scorer = new Scorer(this.assignment);
        keeper = new LedgerKeeper(this.assignment);
    }

    public List<Row> run() {
        List<CaseResult> model = keeper.inProcess(reference::newGame).results();
        return Stream.concat(reference.game().plainMistakes().stream(), reference.game().slips().stream())
                .toList()
                .parallelStream()
                .map(mistake -> row(mistake, model))
                .toList();
    }

    /** A model's game without each of its rules. */
    public static List<Row> of(Assignment whole, Reference.Modelled reference) {
        Assignment assignment = whole.answeredByTheReference();
        Scorer scorer = new Scorer(assignment);
        LedgerKeeper keeper = new LedgerKeeper(assignment);
        List<CaseResult> right = keeper.inProcess(() -> new ModelProgram(reference.model(), null))
                .results();
        return reference.namedRules().parallelStream()
                .map(rule -> {
                    List<CaseResult> outcomes = keeper.inProcess(() -> new ModelProgram(reference.model(), rule))
                            .results();
                    return new Row(
                            rule.id(),
                            Message.of("mistake.lacks", rule.sentence()).english(),
                            (int) outcomes.stream()
                                    .filter(one -> one.outcome().wrong())
                                    .count(),
                            scorer.cost(right, outcomes),
                            Map.of(),
                            Optional.empty());
                })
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
                .map(found -> files(id, title, found.of()))
                .orElse(Map.of());
    }

    /** The lines of an instructor's own rules that no case tests; none for a built-in game. */
    public List<Line> lines(BiConsumer<Integer, Integer> progress) {
        List<Line> lines = new ArrayList<>();
        if (reference.classes().isPresent()) {
            for (LineAudit.Gap gap : new LineAudit(assignment, reference, pool()).run(progress)) {
                String id = gap.file().replaceFirst("\\.\\w+$", "").replaceAll("\\W+", "-") + "-line-" + gap.line();
                lines.add(new Line(
                        gap.file() + ":" + gap.line(),
                        source(gap),
                        gap.change(),
                        // Students may see the title, and do not have the class.
                        gap.witness()
                                .map(one -> files(id, "A rare position", one))
                                .orElse(Map.of())));
            }
        }
        return lines;
    }

    /** Empty for rules in a jar. */
    private String source(LineAudit.Gap gap) {
        return assignment.files().stream()
                .filter(file -> Disk.name(file).equals(gap.file()) && gap.line() > 0)
                .flatMap(file -> Text.read(file).lines().skip(gap.line() - 1L))
                .findFirst()
                .orElse("")
                .strip();
    }

    private Map<String, String> files(String id, String title, Case found) {
        Case named = Case.probe(id, title, found.topic(), found.script().orElseThrow());
        return Map.of(id + ".yaml", CaseWriter.write(List.of(named), reference, Map.of()));
    }

    /** Where to look for a case that fills a gap: derived cases of another seed, then those of the game's built-in assignment. */
    private synchronized List<Case> pool() {
        if (pool.isEmpty()) {
            for (DerivedCases derived : List.of(DerivedCases.visible(reference), DerivedCases.hidden(reference, 0))) {
                for (DerivedCases.Kind kind : DerivedCases.Kind.distinct()) {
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
