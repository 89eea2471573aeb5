package arbiter.assignment.yaml;

import arbiter.assignment.Case;
import arbiter.assignment.Reference;
import arbiter.assignment.Requirement;
import arbiter.assignment.Task;
import arbiter.assignment.generate.DerivedCases;
import arbiter.assignment.generate.StrengthCases;
import arbiter.game.Topic;
import arbiter.game.mistakes.KnownGame;
import arbiter.io.Quantities;
import arbiter.io.Sheet;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads a rubric's tasks with all their cases. */
final class TaskReader {
    static final List<String> KEYS = List.of(
            "id",
            "title",
            "points",
            "cases",
            "generate",
            "derive",
            "junit",
            "manual",
            "items",
            "hidden",
            "parts",
            "requirements");
    private static final Set<String> FORM_COLUMNS = Set.of("submission", "name", "submitted", "extension", "comment");

    private final Fields rubric;
    private final Optional<Reference> reference;
    private final List<Case> recorded;
    private final Problems problems;
    private final CaseReader reader;
    private final Optional<GeneratedCases> generated;
    private final RecipeReader recipes;
    private final RequirementReader requirements;
    private final boolean adapts;
    private final Map<String, Node> ids = new HashMap<>();
    private final Set<String> formColumns = new HashSet<>(FORM_COLUMNS);
    private boolean derivesPlay;

    /** @param recorded the cases that came with their answers */
    TaskReader(Fields rubric, Optional<Reference> reference, List<Case> recorded, Problems problems) {
        this.rubric = rubric;
        this.reference = reference;
        this.recorded = recorded;
        this.problems = problems;
        String seed = rubric.text("seed").orElse("");
        reader = new CaseReader(reference.orElse(new Reference.PlainClasses()), problems, reference.isPresent());
        generated = reference
                .filter(game -> game instanceof Reference.Ruled || game instanceof Reference.Modelled)
                .map(game -> new GeneratedCases(game, seed, reader));
        recipes = new RecipeReader(reference, generated, seed, problems);
        requirements = new RequirementReader(rubric, problems);
        adapts = !rubric.flag("exported")
                && reference
                        .flatMap(Reference::known)
                        .filter(KnownGame::isChanged)
                        .isPresent();
    }

    List<Task> read() {
        List<Task> tasks = tasks();
        if (derivesPlay && problems.count() == 0) {
            Node game = rubric.get("rules").or(() -> rubric.get("game")).orElseThrow();
            new UntestedRules(reference.orElseThrow(), game, problems).report(tasks);
        }
        return tasks;
    }

    private List<Task> tasks() {
        List<Node> nodes = rubric.meant("tasks") || generated.isEmpty()
                ? rubric.list("tasks")
                : YamlFile.of(DerivedTask.USUAL, rubric.node().file(), problems).asList();
        List<Task> tasks = nodes.stream().map(node -> task(node, "")).toList();
        if (tasks.isEmpty() && rubric.has("tasks")) {
            problems.add(rubric.get("tasks").orElseThrow(), "a rubric needs at least one task");
        }
        if (!adapts || problems.count() > 0) {
            return tasks;
        }
        List<Task> changed = new ChangedGame(
                        generated.orElseThrow(),
                        (Reference.Ruled) reference.orElseThrow(),
                        requirements.usualCurve(),
                        rubric.get("house-rules").or(() -> rubric.get("start")).orElseThrow(),
                        problems)
                .apply(tasks);
        changed.stream()
                .flatMap(Task::leaves)
                .forEach(task -> requirements.requireCases(task.requirements(), task.cases()));
        return changed;
    }

    /** @param top the id of the task that this is a part of, or empty */
    private Task task(Node node, String top) {
        Fields task = new Fields(node, "a task", KEYS, problems);
        task.require("id", "points");
        Optional<String> named = task.id();
        named.ifPresent(id -> claim(id, node));
        String id = named.orElse("?");
        GeneratedCases.Owner owner = new GeneratedCases.Owner(top.isEmpty() ? id : top, top.isEmpty() ? "" : id, node);
        int before = problems.count();
        BigDecimal points = task.read("points", "a number that is not negative", Quantities::number)
                .orElse(BigDecimal.ZERO);
        List<Case> cases = cases(task, owner);
        List<Requirement> written = requirements.read(task, points);
        Optional<DerivedTask> derived = derived(task, written, points, owner);
        derived.ifPresent(found -> cases.addAll(found.cases()));
        List<Task> parts = task.list("parts").stream()
                .map(inner -> task(inner, owner.task()))
                .toList();
        boolean manual = task.flag("manual");
        long ways = Stream.of(manual, task.flag("hidden"), !cases.isEmpty(), !parts.isEmpty())
                .filter(way -> way)
                .count();
        boolean excused = problems.count() > before
                || !reader.hasReference()
                || Stream.of("cases", "manual", "parts", "derive").anyMatch(key -> task.meant(key) && !task.has(key));
        if (ways > 1 || (ways == 0 && !excused)) {
            problems.add(
                    node,
                    "task '" + id
                            + "' needs exactly one of: cases (or generate, derive or junit), manual: true, parts");
        }
        List<Requirement> wanted = derived.map(DerivedTask::requirements).orElse(written);
        cases.replaceAll(one -> requirements.assign(one, wanted, reader.place(one)));
        if (problems.count() == before && reader.hasReference() && !adapts) {
            requirements.requireCases(wanted, cases);
        }
        Task read = new Task(
                id, task.title().orElse(id), points, manual, cases, parts, wanted, ItemReader.read(task, problems));
        if (read.takesManualMark()
                && named.isPresent()
                && problems.count() == before
                && !formColumns.add(Sheet.key(id))
                && node.equals(ids.get(id.toLowerCase(Locale.ROOT)))
                && !id.equals("submission")) {
            problems.add(
                    node, "the task id '" + id + "' is the name of another column of the marks form; choose another");
        }
        return read;
    }

    private List<Case> cases(Fields task, GeneratedCases.Owner owner) {
        List<Case> cases = new ArrayList<>(recorded.stream()
                .filter(one -> one.task().equals(owner.task()) && one.part().equals(owner.part()))
                .toList());
        cases.forEach(one -> reader.claim(one.id(), owner.node()));
        for (Node place : task.list("cases")) {
            Fields.locate(place, problems)
                    .ifPresent(path -> cases.addAll(reader.readAll(path, place, owner.task(), owner.part())));
        }
        for (Node recipe : task.list("generate")) {
            cases.addAll(recipes.generate(recipe, owner.id(), owner.task(), owner.part(), reader));
        }
        task.get("junit").ifPresent(place -> cases.addAll(reader.readJupiter(place, owner.task(), owner.part())));
        return cases;
    }

    private Optional<DerivedTask> derived(
            Fields task, List<Requirement> written, BigDecimal points, GeneratedCases.Owner owner) {
        if (task.has("derive") && reference.isPresent() && generated.isEmpty()) {
            problems.add(owner.node(), "'derive' needs a built-in game, or 'rules'");
        }
        Optional<DerivedCases.Kind> kind = task.choice("derive", DerivedTask.KINDS)
                .map(word -> DerivedCases.Kind.valueOf(word.toUpperCase(Locale.ROOT)));
        if (kind.isEmpty() || generated.isEmpty()) {
            return Optional.empty();
        }
        DerivedTask derived =
                DerivedTask.of(kind.get(), written, points, requirements.usualCurve(), generated.get(), owner);
        if (derived.cases().isEmpty() && !(adapts && !written.isEmpty())) {
            problems.add(owner.node(), "this game has nothing to derive that task from");
        }
        derivesPlay |= kind.get() == DerivedCases.Kind.PLAY || kind.get() == DerivedCases.Kind.RULES;
        for (Topic step : StrengthCases.STEPS) {
            if (kind.get() == DerivedCases.Kind.MACHINE
                    && reference.flatMap(Reference::known).isPresent()
                    && written.isEmpty()
                    && derived.cases().stream().noneMatch(one -> one.topic().equals(step))) {
                problems.leaveOut(
                        owner.node(),
                        "the machine's step '" + step
                                + "' is left out: the search found too few positions that prove it");
            }
        }
        return Optional.of(derived);
    }

    private void claim(String id, Node node) {
        Node earlier = ids.putIfAbsent(id.toLowerCase(Locale.ROOT), node);
        if (earlier != null) {
            problems.add(node, "the task id '" + id + "' is repeated; it was first used at " + earlier.place());
        }
        if (Set.of("submission", "score").contains(id)) {
            problems.add(node, "the task id '" + id + "' is the name of a column of grades.csv; choose another");
        }
    }
}
