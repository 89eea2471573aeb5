package arbiter.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import arbiter.api.Game;
import arbiter.api.Square;
import arbiter.assignment.Case;
import arbiter.assignment.Script;
import arbiter.io.Archives;
import arbiter.io.Bundle;
import arbiter.io.Disk;
import arbiter.io.Json;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import arbiter.sandbox.worker.Caller;
import arbiter.testing.Fixtures;
import java.io.File;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** An assignment's cases as ordinary Jupiter tests, one method each, for the console launcher to run on a submission. */
final class JupiterBaseline {
    private static final String SOURCE = """
            import static org.junit.jupiter.api.Assertions.*;
            import arbiter.api.*;
            import arbiter.sandbox.protocol.*;
            import arbiter.sandbox.worker.*;
            import java.util.*;
            import org.junit.jupiter.api.Test;
            class CasesTest {
                static final List<Square> SQUARES = new ArrayList<>();
                static { for (String name : "%s".split(" ")) SQUARES.add(Square.parse(name)); }
                static void run(Object... steps) {
                    Caller caller = Caller.of(%s::new, SQUARES);
                    for (int i = 0; i < steps.length; i += 2) {
                        String reply = caller.call((Call) steps[i]).toString();
                        assertTrue(reply.startsWith((String) steps[i + 1]), reply);
                    }
                }
            """;

    private JupiterBaseline() {}

    /** Writes the tests, with the API, into one folder of classes. */
    static Path write(RealisticClass students, Path folder, Path launcher) {
        List<Square> squares = students.assignment().reference().board().squares();
        StringBuilder source = new StringBuilder(
                SOURCE.formatted(squares.stream().map(Square::toString).collect(joining(" ")), students.gameClass()));
        // These tests compare texts, so they expect the correct program's own reading of what the handout leaves open.
        Map<String, byte[]> correct = students.sources(0);
        Supplier<Game> games = Fixtures.inProcess(correct, students.gameClass());
        for (Case one : students.assignment().cases()) {
            Script script = one.script().orElseThrow();
            List<Reply> replies = Caller.of(games, squares).run(script.calls());
            String steps = IntStream.range(0, replies.size())
                    .mapToObj(i -> {
                        Call call = script.calls().get(i);
                        Reply reply = replies.get(i);
                        boolean exact = reply instanceof Reply.Returned && call.op() != Call.Op.CHOOSE_MOVE;
                        return source(call) + ","
                                + Json.line(
                                        exact
                                                ? reply.toString()
                                                : reply.getClass().getSimpleName());
                    })
                    .collect(joining(","));
            source.append("@Test void ")
                    .append(one.id().replace('-', '_'))
                    .append("() { run(")
                    .append(steps)
                    .append("); }\n");
        }
        Path classes = folder.resolve("classes");
        Stream.of("arbiter/api", "arbiter/sandbox")
                .forEach(name -> Disk.copyTree(Bundle.path(name), classes.resolve(name)));
        Path example = Fixtures.file(folder.resolve("example.jar"), Archives.zip(Fixtures.classes(correct)));
        Path file = Fixtures.file(folder.resolve("CasesTest.java"), (source + "}").getBytes(UTF_8));
        javac(classes, List.of(classes, example, launcher), List.of(file));
        return classes;
    }

    /** Compiles as a student's IDE would, with the compiler's own defaults. */
    static void javac(Path classes, List<Path> classPath, Collection<Path> sources) {
        String[] words = Stream.concat(Stream.of("-d", classes, "-cp", path(classPath)), sources.stream())
                .map(String::valueOf)
                .toArray(String[]::new);
        if (ToolProvider.getSystemJavaCompiler().run(null, null, null, words) != 0) {
            throw new IllegalStateException("The benchmark's sources do not compile.");
        }
    }

    static String path(List<Path> places) {
        return places.stream().map(Path::toString).collect(joining(File.pathSeparator));
    }

    private static String source(Call call) {
        if (call instanceof Call.Load load) {
            return "new Call.Load(" + Json.line(load.text()) + ")";
        }
        if (call instanceof Call.Play play) {
            return "new Call.Play(" + Json.line(play.text()) + ")";
        }
        if (call instanceof Call.MakeMove make) {
            return "new Call.MakeMove(Move.parse(\"" + make.move() + "\"))";
        }
        if (call instanceof Call.Targets targets) {
            return "new Call.Targets(Square.parse(\"" + targets.from() + "\"))";
        }
        return call instanceof Call.PieceAt at
                ? "new Call.PieceAt(Square.parse(\"" + at.square() + "\"))"
                : "Call." + call.op();
    }
}
