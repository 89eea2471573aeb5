package arbiter.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.Game;
import arbiter.assignment.Assignment;
import arbiter.grading.Grader;
import arbiter.intake.Item;
import arbiter.intake.Javac;
import arbiter.intake.NotGradable;
import arbiter.intake.SourceFile;
import arbiter.judge.Finding;
import arbiter.judge.Judge;
import arbiter.kit.ExampleClass;
import arbiter.kit.ExampleClass.Edit;
import arbiter.kit.Portable;
import arbiter.result.Examination;
import arbiter.result.Result;
import arbiter.result.Scorer;
import arbiter.sandbox.Sandbox;
import arbiter.support.Bundle;
import arbiter.support.Disk;
import arbiter.support.Encoding;
import arbiter.support.Json;
import arbiter.support.Scratch;
import arbiter.support.Sheet;
import arbiter.support.SheetReader;
import arbiter.support.Zip;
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

/** Submissions made from the example Xiangqi program, and a rubric small enough to mark by eye. */
public final class Fixtures {
    public static final ExampleClass EXAMPLE = new ExampleClass("xiangqi");
    public static final Edit NO_LEG = new Edit("return leg == Board.EMPTY;", "return true;");
    public static final Edit NO_SEMICOLON = new Edit("redToMove = true;", "redToMove = true");
    public static final Assignment XIANGQI = Assignment.load(Path.of("rubric.yaml"));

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
        Portable.write(files, folder);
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
        return Zip.of(classes(sources("", edits)));
    }

    /** The edited example as objects in this JVM. */
    public static Supplier<Game> inProcess(Edit... edits) {
        Map<String, byte[]> classes = classes(sources("", edits));
        ClassLoader loader = new ClassLoader(Game.class.getClassLoader()) {
            @Override
            protected Class<?> findClass(String name) {
                byte[] code = classes.get(name + ".class");
                return defineClass(name, code, 0, code.length);
            }
        };
        return () -> {
            try {
                return loader.loadClass("MyXiangqi")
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
                .map(one -> Judge.inProcess(one, games, assignment.reference().geometry()))
                .toList();
    }

    /** Grades one submission on all the cases of a rubric, through the real pipeline. */
    public static Result grade(Assignment assignment, Path submission) {
        Examination found =
                new Grader(assignment, Sandbox.best()).examine(List.of(Item.of(submission)), Optional.empty());
        return new Scorer(assignment).score("test", found);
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
            return Json.read(file, JsonNode.class);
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
}
