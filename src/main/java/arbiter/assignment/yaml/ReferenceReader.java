package arbiter.assignment.yaml;

import arbiter.api.Game;
import arbiter.api.InvalidBoardException;
import arbiter.assignment.Reference;
import arbiter.assignment.Toolchain;
import arbiter.game.Board;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.game.mistakes.HouseRule;
import arbiter.game.mistakes.KnownGame;
import arbiter.game.model.Model;
import arbiter.game.model.RulesModel;
import arbiter.games.Games;
import arbiter.io.BadInput;
import arbiter.io.Disk;
import arbiter.io.Scratch;
import arbiter.sandbox.Program;
import arbiter.submission.intake.AdapterJar;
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
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Finds the reference that a rubric names: a built-in game, the instructor's own rules or program, or none. */
final class ReferenceReader {
    private ReferenceReader() {}

    static Optional<Reference> read(Fields rubric, Toolchain toolchain, Problems problems) {
        if (rubric.has("rules") && rubric.has("reference")) {
            problems.add(rubric.node(), "give 'rules' or 'reference', not both");
            return Optional.empty();
        }
        if (rubric.has("reference")) {
            rubric.get("adapter").ifPresent(node -> problems.add(node, "'adapter' needs a built-in game, or 'rules'"));
        }
        Optional<Reference> found = rubric.has("reference")
                ? program(rubric, toolchain, problems)
                : rubric.has("rules") ? ownRules(rubric, problems) : builtIn(rubric, problems);
        return found.map(reference -> changed(reference, rubric, problems));
    }

    private static Optional<Reference> builtIn(Fields rubric, Problems problems) {
        List<String> names = Stream.concat(Games.ALL.stream(), Stream.of(new Reference.PlainClasses().name()))
                .toList();
        return rubric.choice("game", names).flatMap(name -> {
            Optional<Model<?>> model = Games.model(name);
            return model.isPresent()
                    ? adapted(model.get(), Optional.empty(), rubric, problems)
                    : Games.known(name)
                            .map(game -> ruled(game, Optional.empty(), rubric, problems))
                            .orElse(Optional.of(new Reference.PlainClasses()));
        });
    }

    private static Optional<Reference> ownRules(Fields rubric, Problems problems) {
        return loaded(rubric.get("rules").orElseThrow(), problems, OwnRules::load)
                .flatMap(own -> own.game() instanceof Model<?> model
                        ? adapted(model, Optional.of(own.classes()), rubric, problems)
                        : ruled(new KnownGame((Rules) own.game()), Optional.of(own.classes()), rubric, problems));
    }

    /** With an adapter, a board game is a model like any other. */
    private static Optional<Reference> ruled(KnownGame game, Optional<Path> classes, Fields rubric, Problems problems) {
        return rubric.has("adapter")
                ? adapted(new RulesModel(game), classes, rubric, problems)
                : Optional.of(new Reference.Ruled(game, classes));
    }

    private static Optional<Reference> adapted(
            Model<?> model, Optional<Path> classes, Fields rubric, Problems problems) {
        rubric.require("adapter");
        Path starter = rubric.node().file().resolveSibling("starter");
        return rubric.get("adapter")
                .flatMap(named -> loaded(named, problems, place -> AdapterJar.of(place, starter)))
                .map(adapter -> new Reference.Modelled(model, adapter, classes));
    }

    private static <T> Optional<T> loaded(Node named, Problems problems, Function<Path, T> loader) {
        return Fields.locate(named, problems).flatMap(place -> {
            (Files.isDirectory(place) ? Disk.files(place).values() : List.of(place)).forEach(problems::used);
            try {
                return Optional.of(loader.apply(place));
            } catch (BadInput unusable) {
                problems.add(named, String.valueOf(unusable.getMessage()));
                return Optional.empty();
            }
        });
    }

    /** The game under the rubric's house rules, and from its opening. */
    private static Reference changed(Reference reference, Fields rubric, Problems problems) {
        if (!(reference instanceof Reference.Ruled ruled)) {
            Stream.of("house-rules", "start")
                    .forEach(key -> rubric.get(key)
                            .ifPresent(node -> problems.add(
                                    node,
                                    "'" + key
                                            + (reference instanceof Reference.Modelled
                                                    ? "' does not go with 'adapter'"
                                                    : "' needs a built-in game, or 'rules'"))));
            return reference;
        }
        List<String> offered =
                ruled.game().offered().stream().map(HouseRule::name).toList();
        List<String> names = rubric.list("house-rules").stream()
                .flatMap(node -> Fields.choice(node, "house rule", offered, problems).stream())
                .toList();
        Optional<Position> start = rubric.get("start")
                .flatMap(node -> new Values(ruled, problems)
                        .content(node)
                        .flatMap(text -> start(
                                ruled.game().changed(names, Optional.empty()).rules(), text, node, problems)));
        return new Reference.Ruled(ruled.game().changed(names, start), ruled.classes());
    }

    private static Optional<Position> start(Rules rules, String text, Node named, Problems problems) {
        try {
            Position start = rules.files().read(text);
            if (start.turn() == Side.FIRST
                    && rules.status(start) == rules.pieces().toMove(Side.FIRST)) {
                return Optional.of(start);
            }
            problems.add(
                    named,
                    "in the start position the game must not be over, and "
                            + rules.pieces().colour(Side.FIRST).title().english() + " must be to move");
        } catch (InvalidBoardException refused) {
            problems.add(
                    named,
                    "the start position is refused: " + refused.getMessage()
                            + rules.files()
                                    .reason(text)
                                    .map(why -> ". " + why.english())
                                    .orElse(""));
        }
        return Optional.empty();
    }

    private static Optional<Reference> program(Fields rubric, Toolchain toolchain, Problems problems) {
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
