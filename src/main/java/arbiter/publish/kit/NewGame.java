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

/** Starts an assignment on an instructor's own game, with three in a row as the game to change. */
public final class NewGame {
    private NewGame() {}

    /** Gives the rubric's path. */
    public static Path write(String name, Path out) {
        String className = Stream.of(name.split("[^A-Za-z0-9]+"))
                .map(StringUtils::capitalize)
                .collect(joining());
        String source = Templates.fill("new-game/Rules.java", Map.of("class", "?"));
        if (!className.matches("[A-Z].*") || source.matches("(?s).*import [\\w.]*\\." + className + ";.*")) {
            className = "My" + className + "Rules";
        }
        Disk.requireEmpty(out);
        Map<String, String> values = Map.of(
                "class",
                className,
                "title",
                name,
                "quoted",
                Json.line(name),
                "seed",
                UUID.randomUUID().toString());
        Map.of("rubric.yaml", "rubric.yaml", "Rules.java", "rules/" + className + ".java", "en.md", "handout/en.md")
                .forEach((template, file) ->
                        Disk.write(out.resolve(file), Templates.fill("new-game/" + template, values)));
        Disk.copyTree(Bundle.path("bundled/schemas"), out.resolve("schemas"));
        return out.resolve("rubric.yaml");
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
