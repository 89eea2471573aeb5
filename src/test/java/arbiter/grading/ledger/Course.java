package arbiter.grading.ledger;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbiter.api.Game;
import arbiter.assignment.Assignment;
import arbiter.assignment.yaml.Rubrics;
import arbiter.grading.score.CaseResult;
import arbiter.grading.score.Scorer;
import arbiter.grading.score.TaskScore;
import arbiter.publish.demo.ExampleClass;
import arbiter.publish.demo.ExampleClass.Edit;
import arbiter.testing.Fixtures;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Marks programs in this JVM, on an assignment of a built-in game. */
final class Course {
    /** @param losses by requirement, for those that lose anything */
    record Marks(double cost, Map<String, Double> losses, List<CaseResult> cases) {
        double lost(String requirement) {
            return losses.getOrDefault(requirement, 0.0);
        }
    }

    private static final Map<String, Course> BUILT_IN = new ConcurrentHashMap<>();

    private final Assignment assignment;
    private final ExampleClass example;
    private final LedgerKeeper keeper;
    private final Scorer scorer;
    private final Map<List<Edit>, Marks> marked = new ConcurrentHashMap<>();

    Course(String game, Assignment assignment) {
        this.assignment = assignment;
        example = new ExampleClass(game);
        keeper = new LedgerKeeper(assignment);
        scorer = new Scorer(assignment);
    }

    static Course of(String game) {
        return BUILT_IN.computeIfAbsent(
                game,
                any -> new Course(
                        game, game.equals("xiangqi") ? Fixtures.XIANGQI : Rubrics.load(Rubrics.builtInRubric(game))));
    }

    Assignment assignment() {
        return assignment;
    }

    /** The game's example program, edited. */
    Supplier<Game> program(List<Edit> edits) {
        Map<String, byte[]> sources = new TreeMap<>();
        example.edited(edits).forEach((name, text) -> sources.put(name, text.getBytes(UTF_8)));
        String game = sources.keySet().stream()
                .filter(name -> name.startsWith("My"))
                .findFirst()
                .orElseThrow();
        return Fixtures.inProcess(sources, game.replace(".java", ""));
    }

    Marks mark(Edit... edits) {
        return mark(List.of(edits));
    }

    Marks mark(List<Edit> edits) {
        return marked.computeIfAbsent(edits, any -> mark(program(edits)));
    }

    Marks mark(Supplier<Game> games) {
        List<CaseResult> results = keeper.inProcess(games).results();
        Map<String, Double> losses = new LinkedHashMap<>();
        scorer.tasks(results).stream()
                .flatMap(TaskScore::leaves)
                .flatMap(task -> task.requirements().stream())
                .filter(one -> one.score().compareTo(one.max()) < 0)
                .forEach(one ->
                        losses.put(one.id(), one.max().subtract(one.score()).doubleValue()));
        return new Marks(scorer.automatic().subtract(scorer.total(results)).doubleValue(), losses, results);
    }

    Marks markMistake(String id) {
        return mark(Fixtures.mistakes(assignment).stream()
                .filter(mistake -> mistake.id().equals(id))
                .findFirst()
                .orElseThrow()
                .games());
    }
}
