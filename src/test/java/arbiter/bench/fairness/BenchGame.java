package arbiter.bench.fairness;

import arbiter.assignment.yaml.Rubrics;
import arbiter.io.Disk;
import arbiter.io.Text;
import arbiter.publish.demo.ExampleClass;
import arbiter.submission.intake.AdapterJar;
import arbiter.submission.intake.ClassPath;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;

/** A game that the benchmark covers, and where its rubric, programs and faults lie. */
public record BenchGame(String name, Path rubric, Supplier<Map<String, String>> exampleSources) {
    public static final List<BenchGame> ALL = List.of(
            builtIn("xiangqi"),
            builtIn("xiangqi-standard"),
            builtIn("chess"),
            builtIn("chess-capture"),
            builtIn("glinski"),
            builtIn("mccooey"),
            builtIn("shafran"),
            builtIn("othello"),
            builtIn("draughts"),
            builtIn("jungle"),
            inExamples("connect-four"),
            inExamples("halma"),
            builtIn("sokoban"),
            builtIn("klotski"),
            builtIn("2048"),
            builtIn("dark-chess"));

    private static BenchGame builtIn(String name) {
        return new BenchGame(name, Rubrics.builtInRubric(name), () -> new ExampleClass(name).edited(List.of()));
    }

    private static BenchGame inExamples(String name) {
        Path folder = Path.of("examples", name);
        return new BenchGame(name, folder.resolve("rubric.yaml"), () -> sourcesIn(folder.resolve("student")));
    }

    public static BenchGame named(String name) {
        for (BenchGame game : ALL) {
            if (game.name.equals(name)) {
                return game;
            }
        }
        throw new IllegalArgumentException("The benchmark has no row or game named '" + name + "'.");
    }

    public Program example() {
        return new Program("example", exampleSources.get(), library());
    }

    /** The program that was written from the handout alone. The faults and readings are edits of it. */
    public Optional<Program> second() {
        Path folder = file("program");
        return Files.isDirectory(folder)
                ? Optional.of(new Program("second", sourcesIn(folder), library()))
                : Optional.empty();
    }

    private Map<String, byte[]> library() {
        Map<String, byte[]> classes = new TreeMap<>();
        Path adapter = rubric.resolveSibling("adapter");
        if (Files.isDirectory(adapter)) {
            ClassPath.files(
                            AdapterJar.of(adapter, rubric.resolveSibling("starter"))
                                    .jar(),
                            path -> !path.startsWith("arbiter/"))
                    .forEach((path, code) ->
                            classes.put(path.replace(".class", "").replace('/', '.'), code));
        }
        return classes;
    }

    public List<Fault> faults(List<Integer> batches) {
        List<Fault> faults = new ArrayList<>();
        for (int batch : batches) {
            faults.addAll(Fault.read(file("faults-" + batch + ".yaml"), "faults"));
        }
        return faults;
    }

    /** Other ways to read what the handout leaves open. Each is a correct program. */
    public List<Fault> readings() {
        return Fault.read(file("readings.yaml"), "readings");
    }

    private Path file(String file) {
        return Path.of("bench", "fairness", name, file);
    }

    private static Map<String, String> sourcesIn(Path folder) {
        Map<String, String> sources = new TreeMap<>();
        Disk.files(folder).forEach((name, file) -> {
            if (name.endsWith(".java")) {
                sources.put(name, Text.read(file));
            }
        });
        return sources;
    }
}
