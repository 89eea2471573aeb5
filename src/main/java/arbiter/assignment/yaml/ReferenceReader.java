package arbiter.assignment.yaml;

import arbiter.api.Game;
import arbiter.assignment.Reference;
import arbiter.assignment.Toolchain;
import arbiter.game.Board;
import arbiter.games.Games;
import arbiter.io.Disk;
import arbiter.io.Scratch;
import arbiter.sandbox.Program;
import arbiter.submission.intake.Intake;
import arbiter.submission.intake.Item;
import arbiter.submission.intake.NotGradable;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Finds the reference that a rubric names: a built-in game, the instructor's own jar, or none. */
final class ReferenceReader {
    private ReferenceReader() {}

    static Optional<Reference> read(Fields rubric, Toolchain toolchain, Problems problems) {
        if (!rubric.has("reference")) {
            List<String> names = Stream.concat(Games.NAMES.stream(), Stream.of(new Reference.PlainClasses().name()))
                    .toList();
            return rubric.choice("game", names)
                    .map(name -> Games.known(name)
                            .<Reference>map(Reference.Ruled::new)
                            .orElse(new Reference.PlainClasses()));
        }
        rubric.require("board");
        Optional<Board> board = rubric.get("board").flatMap(node -> geometry(node, problems));
        Node named = rubric.get("reference").orElseThrow();
        String name = rubric.text("game").orElse("game");
        return Fields.locate(named, problems)
                .flatMap(jar -> board.flatMap(geometry -> load(name, geometry, jar, named, toolchain, problems)));
    }

    private static Optional<Board> geometry(Node node, Problems problems) {
        Fields board = new Fields(node, "a board size", List.of("files", "ranks"), problems);
        board.require("files", "ranks");
        Optional<Integer> ranks = board.whole("ranks", 1, 26);
        return board.whole("files", 1, 26).flatMap(files -> ranks.map(height -> Board.squares(files, height)));
    }

    /** The instructor's code is trusted, and runs in this JVM. Its folder lasts until the JVM exits. */
    private static Optional<Reference> load(
            String name, Board board, Path jar, Node named, Toolchain toolchain, Problems problems) {
        try {
            (Files.isDirectory(jar) ? Disk.files(jar).values() : List.of(jar)).forEach(problems::used);
            Program program = Intake.trusted(Item.of(jar), toolchain, new Scratch().path());
            List<URL> places = new ArrayList<>();
            for (Path place : program.classPath()) {
                places.add(place.toUri().toURL());
            }
            var constructor = new URLClassLoader(places.toArray(URL[]::new), Game.class.getClassLoader())
                    .loadClass(program.gameClass())
                    .asSubclass(Game.class)
                    .getDeclaredConstructor();
            constructor.setAccessible(true);
            Supplier<Game> games = () -> {
                try {
                    return constructor.newInstance();
                } catch (ReflectiveOperationException e) {
                    throw new IllegalStateException("The reference's constructor failed: " + e.getCause(), e);
                }
            };
            return Optional.of(new Reference.Own(name, board, games, program.gameClass(), program.classPath()));
        } catch (NotGradable | ReflectiveOperationException | MalformedURLException | LinkageError e) {
            problems.add(named, "the reference cannot be used. " + e.getMessage());
            return Optional.empty();
        }
    }
}
