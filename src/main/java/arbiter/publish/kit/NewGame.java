package arbiter.publish.kit;

import static java.util.stream.Collectors.joining;

import arbiter.io.Bundle;
import arbiter.io.Disk;
import arbiter.io.Json;
import arbiter.io.Templates;
import arbiter.io.Text;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Starts an assignment on an instructor's own game, with three in a row, or a maze, as the game to change. */
public final class NewGame {
    public enum Kind {
        /** For two players, whose students implement {@code Game}. */
        BOARD,
        PUZZLE,
        CHANCE
    }

    private NewGame() {}

    /** Gives the rubric's path. */
    public static Path write(String name, Kind kind, Path out) {
        String className = Stream.of(name.split("[^A-Za-z0-9]+"))
                .map(StringUtils::capitalize)
                .collect(joining());
        String folder = kind == Kind.BOARD ? "new-game/" : "new-model/";
        String source = filesOf(kind, "?").keySet().stream()
                .map(template -> Templates.fill(
                        folder + template,
                        Map.of("class", "?", "title", "", "quoted", "", "seed", "", "chance", false)))
                .collect(joining());
        if (!className.matches("[A-Z].*")
                || source.matches("(?s).*(import [\\w.]*\\.|enum |class )" + className + "\\b.*")) {
            className = "My" + className + "Rules";
        }
        Disk.requireEmpty(out);
        Map<String, Object> values = Map.of(
                "chance",
                kind == Kind.CHANCE,
                "class",
                className,
                "title",
                name,
                "quoted",
                Json.line(name),
                "seed",
                UUID.randomUUID().toString());
        filesOf(kind, className)
                .forEach((template, file) -> Disk.write(out.resolve(file), Templates.fill(folder + template, values)));
        Disk.copyTree(Bundle.path("bundled/schemas"), out.resolve("schemas"));
        return out.resolve("rubric.yaml");
    }

    /** By their templates. */
    private static Map<String, String> filesOf(Kind kind, String className) {
        return kind == Kind.BOARD
                ? Map.of(
                        "rubric.yaml",
                        "rubric.yaml",
                        "Rules.java",
                        "rules/" + className + ".java",
                        "en.md",
                        "handout/en.md")
                : Map.of(
                        "rubric.yaml",
                        "rubric.yaml",
                        "Model.java",
                        "rules/" + className + "Model.java",
                        "Adapter.java",
                        "adapter/" + className + "Adapter.java",
                        "Interface.java",
                        "starter/course/" + className + ".java",
                        "MyGame.java",
                        "starter/MyGame.java",
                        "en.md",
                        "handout/en.md");
    }

    /** A warning if the class beside the rubric has another board, and the handout still states the first one. */
    public static Optional<String> outdatedHandout(Path rubric) {
        Path handout = rubric.resolveSibling("handout/en.md");
        Path rules = rubric.resolveSibling("rules");
        boolean outdated = Files.isRegularFile(handout)
                && Files.isDirectory(rules)
                && Text.read(handout).contains("files `a` to `c` and ranks 1 to 3, and starts empty")
                && Disk.files(rules).values().stream()
                        .filter(file -> file.toString().endsWith(".java"))
                        .noneMatch(file -> Text.read(file).matches("(?s).*\\(\\s*3\\s*,\\s*3\\s*\\).*"));
        return outdated
                ? Optional.of(handout + " still states the board of three in a row, although the class has another.")
                : Optional.empty();
    }
}
