package arbiter.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.Game;
import arbiter.assignment.Assignment;
import arbiter.assignment.yaml.Rubrics;
import arbiter.bench.fairness.BenchGame;
import arbiter.game.LegalMove;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.mistakes.KnownGame;
import arbiter.game.mistakes.Mistake;
import arbiter.grading.Grader;
import arbiter.grading.judge.Finding;
import arbiter.grading.judge.Judge;
import arbiter.grading.score.Diagnosis;
import arbiter.grading.score.Examination;
import arbiter.grading.score.Result;
import arbiter.grading.score.Scorer;
import arbiter.io.Archives;
import arbiter.io.Bundle;
import arbiter.io.Disk;
import arbiter.io.Encoding;
import arbiter.io.Scratch;
import arbiter.io.Sheet;
import arbiter.io.SheetReader;
import arbiter.publish.ExportedFiles;
import arbiter.publish.demo.ExampleClass;
import arbiter.publish.demo.ExampleClass.Edit;
import arbiter.sandbox.Sandbox;
import arbiter.submission.intake.Item;
import arbiter.submission.intake.Javac;
import arbiter.submission.intake.NotGradable;
import arbiter.submission.intake.SourceFile;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Submissions made from the example Xiangqi program, and a rubric small enough to mark by eye. */
public final class Fixtures {
    public static final ExampleClass EXAMPLE = new ExampleClass("xiangqi");
    public static final Edit NO_LEG = new Edit("return leg == Board.EMPTY;", "return true;");
    public static final Edit NO_SEMICOLON = new Edit("redToMove = true;", "redToMove = true");
    public static final Assignment XIANGQI = Rubrics.load(Path.of("rubric.yaml"));

    private Fixtures() {}

    /** Horse: two cases for 4 points, of which a missing leg rule fails one. Others: three cases for 6. By hand: 5. */
    public static Path smallRubric(Path folder, String more) {
        Disk.write(folder.resolve("horse.yaml"), """
                cases:
                  - {id: horse-jumps, topic: horse, allowed: [b1c3]}
                  - {id: horse-leg, title: The secret leg, hint: Secret hint, topic: horse, hidden: true, refused: [h1f2]}
                """);
        Disk.write(folder.resolve("others.yaml"), """
                cases:
                  - {id: soldier, topic: soldier, allowed: [a4a5], refused: [a4b4]}
                  - {id: chariot, topic: chariot, steps: [a1a2, a10a9, status]}
                  - {id: cannon, topic: cannon, hidden: true, allowed: [b3b10]}
                """);
        Path rubric = folder.resolve("rubric.yaml");
        Disk.write(rubric, """
                title: Small
                game: xiangqi
                limits: {case: 700ms, submission: 30s, memory: 64m}
                tasks:
                  - {id: horse, points: 4, cases: horse.yaml}
                  - {id: others, points: 6, cases: others.yaml}
                  - {id: gui, points: 5, manual: true}
                """ + more);
        return rubric;
    }

    /** Runs some code whenever a horse is asked to jump. */
    public static Edit inHorse(String code) {
        return new Edit(
                NO_LEG.find(),
                "try { if (rows > 0) { " + code
                        + " } } catch (RuntimeException e) { throw e; } catch (Exception e) { } " + NO_LEG.find());
    }

    public static Map<String, byte[]> sources(String prefix, Edit... edits) {
        Map<String, byte[]> files = new TreeMap<>();
        EXAMPLE.edited(List.of(edits)).forEach((name, text) -> files.put(prefix + name, text.getBytes(UTF_8)));
        return files;
    }

    public static Path folder(Path folder, Map<String, byte[]> files) {
        ExportedFiles.write(files, folder);
        return folder;
    }

    public static Path file(Path file, byte[] content) {
        Disk.write(file, content);
        return file;
    }

    public static Map<String, byte[]> classes(Map<String, byte[]> sources) {
        try (Scratch scratch = new Scratch()) {
            Path out = scratch.path().resolve("out");
            List<Item> files = Disk.files(folder(scratch.path(), sources)).values().stream()
                    .map(Item::of)
                    .toList();
            assertThat(Javac.compile(SourceFile.among(files, Encoding.DETECTED), List.of(Bundle.location()), out, 17))
                    .isEmpty();
            Map<String, byte[]> classes = new TreeMap<>();
            Disk.files(out).forEach((name, file) -> classes.put(name, Disk.bytes(file)));
            return classes;
        } catch (IOException | NotGradable e) {
            throw new IllegalStateException(e);
        }
    }

    public static byte[] jar(Edit... edits) {
        return Archives.zip(classes(sources("", edits)));
    }

    /** The edited example as objects in this JVM. */
    public static Supplier<Game> inProcess(Edit... edits) {
        return inProcess(sources("", edits), "MyXiangqi");
    }

    public static Supplier<Game> inProcess(Map<String, byte[]> sources, String gameClass) {
        Map<String, byte[]> classes = classes(sources);
        ClassLoader loader = new ClassLoader(Game.class.getClassLoader()) {
            @Override
            protected Class<?> findClass(String name) {
                byte[] code = classes.get(name + ".class");
                return defineClass(name, code, 0, code.length);
            }
        };
        return () -> {
            try {
                return loader.loadClass(gameClass)
                        .asSubclass(Game.class)
                        .getConstructor()
                        .newInstance();
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        };
    }

    public static List<Finding> findings(Assignment assignment, Supplier<Game> games) {
        return assignment.cases().stream()
                .map(one -> Judge.inProcess(one, games))
                .toList();
    }

    /** Grades one submission on all the cases of a rubric, through the real pipeline. */
    public static Result grade(Assignment assignment, Path submission) {
        Examination found =
                new Grader(assignment, Sandbox.best()).examine(List.of(Item.of(submission)), Optional.empty());
        return new Scorer(assignment).score("test", found);
    }

    /** The cards of the benchmark's second program of a game, once edited. The machine's strength is left out. */
    public static List<Diagnosis> cards(String game, List<Edit> edits, Path folder) {
        BenchGame.named(game)
                .second()
                .orElseThrow()
                .edited(edits)
                .forEach((name, text) -> Disk.write(folder.resolve(name), text));
        return grade(
                        Rubrics.load(Rubrics.builtInRubric(game))
                                .keeping(one -> !one.topic().isStrength()),
                        folder)
                .diagnoses();
    }

    /** A CSV file as one column's cells by the first column's. */
    public static Map<String, String> column(Path csv, String heading) {
        Sheet sheet = new SheetReader(Encoding.DETECTED, notice -> {})
                .read(csv, heading, row -> Sheet.column(row, heading) >= 0);
        return sheet.rows().stream()
                .collect(Collectors.toMap(row -> row.get(0), row -> row.get(sheet.column(heading))));
    }

    public static JsonNode json(Path file) {
        try {
            return new com.fasterxml.jackson.databind.ObjectMapper().readTree(file.toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Does the work while two threads for each core spin. */
    public static <T> T underLoad(Supplier<T> work) {
        AtomicBoolean busy = new AtomicBoolean(true);
        IntStream.range(0, 2 * Runtime.getRuntime().availableProcessors())
                .forEach(i -> new Thread(() -> {
                            while (busy.get()) {
                                Thread.onSpinWait();
                            }
                        })
                        .start());
        try {
            return work.get();
        } finally {
            busy.set(false);
        }
    }

    /** The game without each of its rules, and with each of its slips. */
    public static List<Mistake> mistakes(Assignment assignment) {
        KnownGame game = assignment.reference().known().orElseThrow();
        return Stream.concat(game.plainMistakes().stream(), game.slips().stream())
                .toList();
    }

    /** How many ways there are to make so many moves. */
    public static long moveCount(Rules rules, Position position, int depth) {
        List<LegalMove> legal = rules.moves(position);
        return depth == 1
                ? legal.size()
                : (depth > 3 ? legal.parallelStream() : legal.stream())
                        .mapToLong(one -> moveCount(rules, rules.after(position, one.move()), depth - 1))
                        .sum();
    }
}
