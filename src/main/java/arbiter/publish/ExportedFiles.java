package arbiter.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.assignment.Limits;
import arbiter.assignment.Procedure;
import arbiter.assignment.Reference;
import arbiter.assignment.Requirement;
import arbiter.assignment.Task;
import arbiter.assignment.Toolchain;
import arbiter.assignment.yaml.CaseWriter;
import arbiter.assignment.yaml.RecordedCases;
import arbiter.assignment.yaml.YamlFile;
import arbiter.game.Topic;
import arbiter.game.mistakes.HouseRule;
import arbiter.game.mistakes.KnownGame;
import arbiter.io.Archives;
import arbiter.io.Disk;
import arbiter.io.Text;
import arbiter.submission.intake.ClassPath;
import java.nio.file.Path;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** An assignment as files to carry elsewhere, holding nothing beyond the cases chosen. */
public final class ExportedFiles {
    private ExportedFiles() {}

    /** What a copy holds beside the visible cases. */
    public enum Reach {
        /** The answers of an instructor's rules, and none of their code. */
        RECORDED,
        WITH_REFERENCE,
        WITH_HIDDEN_CASES
    }

    /**
     * The rubric and cases, written afresh from what was loaded, so that no comment, stray file or seed comes along.
     * Generated cases are written out like the others.
     *
     * @param folder the prefix of every name, ending in a slash
     */
    public static Map<String, byte[]> assignment(Assignment whole, Reach reach, String folder) {
        Assignment assignment = whole.keeping(one -> reach == Reach.WITH_HIDDEN_CASES
                || (!one.hidden() && !whole.voided().contains(one.id())));
        Map<String, byte[]> files = new TreeMap<>();
        Limits limits = assignment.limits();
        Map<String, Object> rubric = new LinkedHashMap<>();
        rubric.put("format", 1);
        rubric.put("title", assignment.title());
        game(assignment, reach, rubric, files);
        Toolchain toolchain = assignment.toolchain();
        toolchain.statedJava().ifPresent(java -> rubric.put("java", java));
        if (!toolchain.windowsAllowed()) {
            rubric.put("windows", "forbidden");
        }
        libraries(assignment).forEach((name, jar) -> {
            rubric.put("libraries", "libraries");
            files.put("libraries/" + name, Disk.bytes(jar));
        });
        rubric.put(
                "limits",
                new TreeMap<>(Map.of(
                        "case",
                        limits.perCase().toMillis() + "ms",
                        "submission",
                        limits.perSubmission().toMillis() + "ms",
                        "memory",
                        (limits.heapBytes() >> 20) + "m")));
        assignment
                .late()
                .ifPresent(late -> rubric.put(
                        "late",
                        new TreeMap<>(Map.of(
                                "due",
                                DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(
                                        late.due().atZone(late.zone())),
                                "penalty",
                                Text.number(late.percent()) + "%",
                                "per",
                                late.period().toSeconds() + "s",
                                "grace",
                                late.grace().toSeconds() + "s",
                                "max",
                                Text.number(late.mostPercent()) + "%"))));
        if (reach == Reach.WITH_HIDDEN_CASES && !assignment.voided().isEmpty()) {
            rubric.put("void", List.copyOf(assignment.voided()));
        }
        rubric.put(
                "tasks",
                assignment.tasks().stream()
                        .map(task -> task(task, assignment.reference(), reach, files))
                        .toList());
        files.put("rubric.yaml", YamlFile.write(rubric).getBytes(UTF_8));
        Map<String, byte[]> placed = new TreeMap<>();
        files.forEach((name, bytes) -> placed.put(folder + name, bytes));
        return placed;
    }

    private static void game(
            Assignment assignment, Reach reach, Map<String, Object> rubric, Map<String, byte[]> files) {
        Reference reference = assignment.reference();
        rubric.put("game", reference.name());
        if (reach == Reach.RECORDED) {
            rubric.put("recorded", "recorded.json");
            files.put("recorded.json", RecordedCases.write(reference, assignment.cases()));
            return;
        }
        if (!reference.classPath().isEmpty()) {
            String key = reference instanceof Reference.Own ? "reference" : "rules";
            files.put(key + ".jar", Archives.zip(withoutSources(reference)));
            rubric.put(key, key + ".jar");
        }
        if (reference instanceof Reference.Modelled modelled) {
            rubric.put("adapter", "adapter.jar");
            files.put("adapter.jar", Disk.bytes(modelled.adapter().jar()));
        }
        if (reference instanceof Reference.Own) {
            rubric.put(
                    "board",
                    new TreeMap<>(Map.of(
                            "files",
                            reference.board().width(),
                            "ranks",
                            reference.board().height())));
        }
        reference.known().filter(KnownGame::isChanged).ifPresent(game -> {
            rubric.put(
                    "house-rules",
                    game.houseRules().stream().map(HouseRule::name).toList());
            game.start()
                    .ifPresent(start -> rubric.put("start", game.rules().files().write(start)));
            rubric.put("exported", true);
        });
    }

    private static Map<String, Object> task(Task task, Reference reference, Reach reach, Map<String, byte[]> files) {
        Map<String, Object> written = new LinkedHashMap<>();
        written.put("id", task.id());
        written.put("title", task.title());
        written.put("points", Text.number(task.points()));
        List<Case> cases = task.cases();
        List<Case> sources = cases.stream()
                .filter(one -> !(one.procedure() instanceof Procedure.JupiterTest))
                .toList();
        if (!sources.isEmpty() && reach != Reach.RECORDED) {
            written.put("cases", "cases/" + task.id() + ".yaml");
            files.put(
                    "cases/" + task.id() + ".yaml",
                    CaseWriter.write(sources, reference, Map.of()).getBytes(UTF_8));
        }
        // A source file cannot be cut in two, so one that holds a hidden test stays behind whole.
        List<Map.Entry<String, String>> tests = cases.stream()
                .map(Case::procedure)
                .filter(procedure -> procedure instanceof Procedure.JupiterTest && reach != Reach.RECORDED)
                .limit(1)
                .flatMap(procedure -> ((Procedure.JupiterTest) procedure)
                        .suite().sources(reach == Reach.WITH_HIDDEN_CASES).entrySet().stream())
                .toList();
        if (!tests.isEmpty()) {
            written.put("junit", "tests/" + task.id());
            tests.forEach(test -> files.put(
                    "tests/" + task.id() + "/" + test.getKey(), test.getValue().getBytes(UTF_8)));
        }
        if (!task.requirements().isEmpty()) {
            written.put(
                    "requirements",
                    task.requirements().stream()
                            .map(wanted -> requirement(wanted, cases))
                            .toList());
        }
        if (!task.parts().isEmpty()) {
            written.put(
                    "parts",
                    task.parts().stream()
                            .map(part -> task(part, reference, reach, files))
                            .toList());
        } else if (sources.isEmpty() && tests.isEmpty()) {
            written.put(task.manual() ? "manual" : "hidden", true);
        }
        return written;
    }

    /** The libraries by the names that their copies get, which keep their order and need no quoting. */
    public static Map<String, Path> libraries(Assignment assignment) {
        Map<String, Path> named = new LinkedHashMap<>();
        assignment
                .toolchain()
                .libraries()
                .forEach(jar -> named.put(
                        String.format(
                                Locale.ROOT,
                                "%02d-%s",
                                named.size() + 1,
                                Disk.name(jar).replaceAll("[^\\w.-]", "_")),
                        jar));
        return named;
    }

    private static Map<String, byte[]> withoutSources(Reference program) {
        Map<String, byte[]> entries = new TreeMap<>();
        program.classPath()
                .forEach(place -> ClassPath.files(place, name -> !name.matches(".*\\.(java|kt|scala)|META-INF/.*"))
                        .forEach(entries::putIfAbsent));
        return entries;
    }

    /** Writes files into a folder. Scripts become executable. */
    public static void write(Map<String, byte[]> files, Path folder) {
        files.forEach((name, bytes) -> {
            Disk.write(folder.resolve(name), bytes);
            if (Archives.isScript(bytes)) {
                folder.resolve(name).toFile().setExecutable(true, false);
            }
        });
    }

    private static Map<String, Object> requirement(Requirement wanted, List<Case> cases) {
        Map<String, Object> written = new LinkedHashMap<>();
        written.put("id", wanted.id());
        written.put("title", wanted.title());
        written.put("points", Text.number(wanted.points()));
        written.put("topics", wanted.topics().stream().map(Topic::id).toList());
        written.put(
                "curve",
                new TreeMap<>(Map.of(
                        "least",
                        wanted.curve().least().toPlainString(),
                        "useless-at",
                        wanted.curve().uselessAt().toPlainString(),
                        "forgives",
                        wanted.curve().forgives().toPlainString())));
        if (cases.stream()
                .noneMatch(one ->
                        one.requirement().equals(wanted.id()) && !(one.procedure() instanceof Procedure.JupiterTest))) {
            written.put("hidden", true);
        }
        return written;
    }
}
