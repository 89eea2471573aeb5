package arbiter.assignment.yaml;

import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.assignment.LatePolicy;
import arbiter.assignment.Limits;
import arbiter.assignment.Reference;
import arbiter.assignment.Requirement;
import arbiter.assignment.Task;
import arbiter.assignment.Toolchain;
import arbiter.io.BadInput;
import arbiter.io.DateTimes;
import arbiter.io.Disk;
import arbiter.io.Quantities;
import arbiter.io.Sheet;
import arbiter.submission.intake.ClassPath;
import arbiter.submission.intake.Item;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads a rubric and everything that it points at. */
final class RubricReader {
    static final List<String> KEYS = List.of(
            "format",
            "title",
            "game",
            "reference",
            "board",
            "seed",
            "java",
            "libraries",
            "windows",
            "limits",
            "late",
            "curve",
            "tasks");
    static final List<String> TASK_KEYS =
            List.of("id", "title", "points", "cases", "generate", "junit", "manual", "hidden", "parts", "requirements");
    private static final Set<String> FORM_COLUMNS = Set.of("submission", "name", "submitted", "extension", "comment");
    private static final int FORMAT = 1;

    private final Path file;
    private final Problems problems = new Problems();
    private final Map<String, Node> taskIds = new HashMap<>();
    private final Set<String> formColumns = new HashSet<>(FORM_COLUMNS);

    RubricReader(Path file) {
        this.file = Files.isDirectory(file) ? file.resolve("rubric.yaml") : file;
    }

    Assignment read() {
        Optional<Node> root = YamlFile.read(file, problems);
        if (root.isEmpty()) {
            problems.throwIfAny();
        }
        Fields rubric = new Fields(root.orElseThrow(), "a rubric", KEYS, problems);
        rubric.require("game", "tasks");
        if (rubric.whole("format", 1, 9999).orElse(FORMAT) > FORMAT) {
            throw new BadInput(
                    rubric.get("format").orElseThrow().place() + ": this rubric's format needs a newer Arbiter");
        }
        Toolchain toolchain = toolchain(rubric);
        Optional<Reference> found = ReferenceReader.read(rubric, toolchain, problems);
        CaseReader cases = new CaseReader(found.orElse(new Reference.PlainClasses()), problems, found.isPresent());
        RecipeReader generator = new RecipeReader(found, rubric.text("seed").orElse(""), problems);
        RequirementReader requirements = new RequirementReader(rubric, problems);
        List<Task> tasks = rubric.list("tasks").stream()
                .map(node -> task(node, "", cases, generator, requirements))
                .toList();
        if (tasks.isEmpty() && rubric.has("tasks")) {
            problems.add(rubric.get("tasks").orElseThrow(), "a rubric needs at least one task");
        }
        Limits limits = rubric.get("limits").map(this::limits).orElse(Limits.DEFAULT);
        Optional<LatePolicy> late = rubric.get("late").flatMap(this::late);
        Optional<String> title = rubric.title();
        problems.throwIfAny();
        Reference reference = found.orElseThrow();
        return new Assignment(
                title.orElse(reference.name()),
                file,
                reference,
                toolchain,
                limits,
                late,
                tasks,
                problems.filesRead(),
                problems.disagreements(),
                problems.leftOut());
    }

    /** @param top the id of the task that this is a part of, or empty */
    private Task task(
            Node node, String top, CaseReader reader, RecipeReader generator, RequirementReader requirements) {
        Fields task = new Fields(node, "a task", TASK_KEYS, problems);
        task.require("id", "points");
        Optional<String> named = task.id();
        named.ifPresent(id -> claim(id, node));
        String id = named.orElse("?");
        String owner = top.isEmpty() ? id : top;
        String part = top.isEmpty() ? "" : id;
        int before = problems.count();
        List<Case> cases = new ArrayList<>();
        for (Node place : task.list("cases")) {
            Fields.locate(place, problems).ifPresent(path -> cases.addAll(reader.readAll(path, place, owner, part)));
        }
        for (Node recipe : task.list("generate")) {
            cases.addAll(generator.generate(recipe, id, owner, part, reader));
        }
        task.get("junit").ifPresent(place -> cases.addAll(reader.readJupiter(place, owner, part)));
        List<Task> parts = task.list("parts").stream()
                .map(inner -> task(inner, owner, reader, generator, requirements))
                .toList();
        boolean manual = task.flag("manual");
        long ways = Stream.of(manual, task.flag("hidden"), !cases.isEmpty(), !parts.isEmpty())
                .filter(way -> way)
                .count();
        boolean excused = problems.count() > before
                || !reader.hasReference()
                || Stream.of("cases", "manual", "parts").anyMatch(key -> task.meant(key) && !task.has(key));
        if (ways > 1 || (ways == 0 && !excused)) {
            problems.add(
                    node, "task '" + id + "' needs exactly one of: cases (or generate, or junit), manual: true, parts");
        }
        BigDecimal points = task.read("points", "a number that is not negative", Quantities::number)
                .orElse(BigDecimal.ZERO);
        List<Requirement> wanted = requirements.read(task, points);
        cases.replaceAll(one -> requirements.assign(one, wanted, reader.place(one)));
        if (problems.count() == before && reader.hasReference()) {
            requirements.requireCases(wanted, cases);
        }
        Task read = new Task(id, task.title().orElse(id), points, manual, cases, parts, wanted);
        if (read.takesManualMark()
                && named.isPresent()
                && problems.count() == before
                && !formColumns.add(Sheet.key(id))
                && node.equals(taskIds.get(id.toLowerCase(Locale.ROOT)))
                && !id.equals("submission")) {
            problems.add(
                    node, "the task id '" + id + "' is the name of another column of the marks form; choose another");
        }
        return read;
    }

    private Toolchain toolchain(Fields rubric) {
        Optional<Integer> java = rubric.whole("java", Toolchain.OLDEST_JAVA, 99);
        java.filter(level -> level > Runtime.version().feature()).ifPresent(level -> {
            throw new BadInput(rubric.get("java").orElseThrow().place() + ": the assignment is for Java " + level
                    + ", and this is Java " + Runtime.version().feature() + ". Install a JDK " + level
                    + " or later, and point JAVA_HOME at it.");
        });
        List<Path> libraries = rubric.get("libraries")
                .flatMap(node -> Fields.locate(node, problems).map(place -> jars(place, node)))
                .orElse(List.of());
        return new Toolchain(
                java,
                libraries,
                rubric.choice("windows", List.of("allowed", "forbidden"))
                        .orElse("allowed")
                        .equals("allowed"));
    }

    private List<Path> jars(Path place, Node named) {
        List<Path> jars = (Files.isDirectory(place) ? Disk.files(place).values() : List.of(place))
                .stream()
                        .filter(jar -> Item.of(jar).extension().equals("jar")
                                && !Item.of(jar).isClutter())
                        .toList();
        if (jars.isEmpty()) {
            problems.add(named, "there is no jar in '" + named.text() + "'");
        }
        for (Path jar : jars) {
            problems.used(jar);
            try {
                ClassPath.files(jar, name -> false);
            } catch (UncheckedIOException damaged) {
                problems.add(named, Disk.name(jar) + " is damaged, or is not really a jar");
            }
        }
        return jars;
    }

    private void claim(String id, Node node) {
        Node earlier = taskIds.putIfAbsent(id.toLowerCase(Locale.ROOT), node);
        if (earlier != null) {
            problems.add(node, "the task id '" + id + "' is repeated; it was first used at " + earlier.place());
        }
        if (Set.of("submission", "score").contains(id)) {
            problems.add(node, "the task id '" + id + "' is the name of a column of grades.csv; choose another");
        }
    }

    private Limits limits(Node node) {
        Fields limits = new Fields(node, "the limits", List.of("case", "submission", "memory"), problems);
        return new Limits(
                limits.duration("case").orElse(Limits.DEFAULT.perCase()),
                limits.duration("submission").orElse(Limits.DEFAULT.perSubmission()),
                limits.read(
                                "memory",
                                "a size from 16m to 16g, such as 256m",
                                text -> Quantities.bytes(text)
                                        .filter(bytes -> bytes >= 16L << 20 && bytes <= 16L << 30))
                        .orElse(Limits.DEFAULT.heapBytes()));
    }

    private Optional<LatePolicy> late(Node node) {
        Fields late = new Fields(node, "the late policy", List.of("due", "penalty", "per", "grace", "max"), problems);
        late.require("due", "penalty");
        BigDecimal all = BigDecimal.valueOf(100);
        Function<String, Optional<BigDecimal>> percent = text -> Optional.of(text.strip())
                .filter(typed -> typed.endsWith("%"))
                .flatMap(typed -> Quantities.number(typed.replace("%", "")))
                .filter(number -> number.compareTo(all) <= 0);
        BigDecimal penalty =
                late.read("penalty", "a percentage, such as 10%", percent).orElse(all);
        BigDecimal most = late.read("max", "a percentage, such as 50%", percent).orElse(all);
        Duration period = late.duration("per").orElse(Duration.ofDays(1));
        Duration grace =
                late.read("grace", "a time, such as 15m", Quantities::duration).orElse(Duration.ZERO);
        // The offset is required, since a cluster or a platform's container may keep another time zone.
        return late.read(
                        "due",
                        "a time with its offset, such as 2031-03-14 23:59 +08:00",
                        text -> DateTimes.read(text, ZoneOffset.MAX)
                                .filter(due -> !due.getZone().equals(ZoneOffset.MAX)))
                .map(due -> new LatePolicy(due.toInstant(), due.getZone(), penalty, period, grace, most));
    }
}
