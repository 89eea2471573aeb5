package arbiter.insight;

import static java.util.Objects.requireNonNull;

import arbiter.api.Game;
import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.assignment.RandomCases;
import arbiter.assignment.Reference;
import arbiter.assignment.YamlFile;
import arbiter.judge.Finding;
import arbiter.judge.Judge;
import arbiter.mistakes.Catalogue;
import arbiter.mistakes.Mistake;
import arbiter.result.CaseResult;
import arbiter.result.Examination;
import arbiter.result.Scorer;
import arbiter.result.Verdict;
import arbiter.rules.Rules;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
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
     *
     * @param witness for a mistake that goes unnoticed, the files of a small case that would notice it, if one was found
     */
    public record Row(String id, String text, int failedCases, BigDecimal cost, Map<String, String> witness) {}

    private final Assignment assignment;
    private final Reference reference;
    private final Scorer scorer;
    private final List<Case> pool = new ArrayList<>();

    public Audit(Assignment assignment) {
        this.assignment = assignment;
        reference = assignment.reference();
        scorer = new Scorer(this.assignment);
    }

    public List<Row> run() {
        Rules rules = reference.rules().orElseThrow();
        BigDecimal full = score(findings(reference.games().orElseThrow()));
        return Catalogue.of(rules).stream()
                .map(mistake -> {
                    List<Finding> findings = findings(mistake.games());
                    int failed = (int) findings.stream()
                            .filter(found -> found.outcome().wrong())
                            .count();
                    return new Row(
                            mistake.id(),
                            mistake.english(),
                            failed,
                            full.subtract(score(findings)),
                            failed > 0 ? Map.<String, String>of() : witness(mistake, rules));
                })
                .toList();
    }

    private List<Finding> findings(Supplier<Game> games) {
        return assignment.cases().stream()
                .map(one -> Judge.inProcess(one, games, reference.geometry()))
                .toList();
    }

    private BigDecimal score(List<Finding> findings) {
        List<CaseResult> cases = findings.stream().map(Finding::result).toList();
        return requireNonNull(scorer.score(
                        "", new Examination(Verdict.GRADED, "", "", List.of(), List.of(), List.of(), cases, List.of()))
                .score());
    }

    private Map<String, String> witness(Mistake mistake, Rules rules) {
        Function<Case, Optional<Finding>> program =
                one -> Optional.of(Judge.inProcess(one, mistake.games(), reference.geometry()));
        Shrinker shrinker = new Shrinker(reference);
        return pool(rules).stream()
                .flatMap(one -> program.apply(one).stream())
                .filter(found -> found.deviation().isPresent())
                .findFirst()
                .map(found -> shrinker.shrink(found, program, smaller -> true)
                        .map(shrunk -> shrinker.files(shrunk.scenario(), mistake.id(), mistake.english()))
                        .orElseGet(() -> Map.of(
                                mistake.id() + ".yaml",
                                YamlFile.write(Map.of("cases", List.of(renamed(found.of(), mistake.id())))))))
                .orElse(Map.of());
    }

    /** Where to look for a case that fills a gap: random cases, then those of the game's built-in assignment. */
    private List<Case> pool(Rules rules) {
        if (pool.isEmpty()) {
            RandomCases random = new RandomCases(rules, 1);
            for (int i = 0; i < RANDOM_ROUNDS; i++) {
                Map<String, Object> source = new LinkedHashMap<>(Map.of("id", "random-" + i));
                source.putAll(random.next("positions", 0));
                pool.add(Case.of(source, reference));
            }
            pool.addAll(Assignment.load(Assignment.builtInRubric(rules.name())).cases());
        }
        return pool;
    }

    private static Map<String, Object> renamed(Case one, String id) {
        Map<String, Object> source = new LinkedHashMap<>(one.source());
        source.put("id", id);
        return source;
    }
}
