package arbiter.assignment.yaml;

import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.assignment.LatePolicy;
import arbiter.assignment.Limits;
import arbiter.assignment.Reference;
import arbiter.assignment.Task;
import arbiter.assignment.Toolchain;
import arbiter.io.BadInput;
import arbiter.io.DateTimes;
import arbiter.io.Disk;
import arbiter.io.Quantities;
import arbiter.submission.intake.ClassPath;
import arbiter.submission.intake.Item;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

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
            "tasks",
            "rules",
            "adapter",
            "house-rules",
            "start",
            "void",
            "recorded",
            "exported");

    private static final int FORMAT = 1;
    private static final Pattern DERIVED_ID = Pattern.compile("(?i)-(derived|secret)-");

    private final Path file;
    private final Problems problems = new Problems();

    RubricReader(Path file) {
        this.file = Files.isDirectory(file) ? file.resolve("rubric.yaml") : file;
    }

    Assignment read() {
        Optional<Node> root = YamlFile.read(file, problems);
        if (root.isEmpty()) {
            problems.throwIfAny();
        }
        Fields rubric = new Fields(root.orElseThrow(), "a rubric", KEYS, problems);
        if (!rubric.meant("rules")) {
            rubric.require("game", "tasks");
        }
        if (rubric.whole("format", 1, 9999).orElse(FORMAT) > FORMAT) {
            throw new BadInput(
                    rubric.get("format").orElseThrow().place() + ": this rubric's format needs a newer Arbiter");
        }
        Toolchain toolchain = toolchain(rubric);
        Optional<RecordedCases> recorded = rubric.get("recorded")
                .flatMap(node -> Fields.locate(node, problems))
                .map(RecordedCases::read);
        Optional<Reference> found = rubric.has("recorded")
                ? recorded.map(RecordedCases::reference)
                : ReferenceReader.read(rubric, toolchain, problems);
        List<Task> tasks;
        try {
            tasks = new TaskReader(
                            rubric, found, recorded.map(RecordedCases::cases).orElse(List.of()), problems)
                    .read();
        } catch (RuntimeException crash) {
            throw rubric.has("rules") && !(crash instanceof BadInput)
                    ? OwnRules.explain(found.orElseThrow(() -> crash), crash, file)
                    : crash;
        }
        Set<String> voided = voided(rubric, tasks);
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
                voided,
                problems.filesRead(),
                problems.disagreements(),
                problems.leftOut(),
                problems.warnings(),
                problems.untested());
    }

    private Set<String> voided(Fields rubric, List<Task> tasks) {
        List<String> known = tasks.stream()
                .flatMap(Task::leaves)
                .flatMap(task -> task.cases().stream())
                .map(Case::id)
                .toList();
        boolean casesAreWhole = problems.count() == 0;
        return rubric.list("void").stream()
                .filter(any -> casesAreWhole)
                .flatMap(node -> voidedCase(node, known).stream())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Another release may derive other cases from the same rules, and the rubric must still load. */
    private Optional<String> voidedCase(Node node, List<String> known) {
        String id = Objects.toString(node.text(), "");
        if (!DERIVED_ID.matcher(id).find()) {
            return Fields.choice(node, "case", known, problems);
        }
        Optional<String> found = Fields.choice(node, "case", known, new Problems());
        if (found.isEmpty()) {
            problems.warn(
                    node, "the derived case '" + id + "' no longer exists, so listing it under 'void' does nothing");
        }
        return found;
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
        return late.read("due", "a time with its offset, such as 2031-03-14 23:59 +08:00", DateTimes::readWithOffset)
                .map(due -> new LatePolicy(due.toInstant(), due.getZone(), penalty, period, grace, most));
    }
}
