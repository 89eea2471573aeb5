package arbiter.publish.kit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.assignment.Reference;
import arbiter.assignment.StarterFiles;
import arbiter.games.Games;
import arbiter.io.Archives;
import arbiter.io.Bundle;
import arbiter.io.Disk;
import arbiter.io.Encoding;
import arbiter.io.Fingerprint;
import arbiter.io.Language;
import arbiter.io.Templates;
import arbiter.publish.ExportedFiles;
import arbiter.publish.ExportedJar;
import arbiter.submission.intake.ClassPath;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The Maven project that students start from.
 *
 * @param version Arbiter's, and a fingerprint of the rubric and cases that the kit holds
 */
public record Kit(String version, Map<String, byte[]> files) {
    private static final Map<String, String> FROM_TEMPLATES = Map.of(
            "pom.xml", "pom.xml",
            "README.md", "README.md",
            ".gitignore", "gitignore",
            "src/test/java/CasesTest.java", "CasesTest.java");

    /** Each script, with what it asks of Arbiter. */
    private static final Map<String, String> SCRIPTS =
            Map.of("check", "check . --own-program", "play", "play --with . --own-program", "pack", "pack .");

    private static byte[] filled(String template, Map<String, Object> values) {
        String text = Templates.fill("kit/" + template, values).replace("\r\n", "\n");
        return (template.endsWith(".cmd") ? text.replace("\n", "\r\n") : text).getBytes(UTF_8);
    }

    public void write(Path folder) {
        ExportedFiles.write(files, folder);
    }

    /** A zip to unpack over an earlier kit. It leaves out the code that a student starts from, and the settings that they may edit. */
    public byte[] update() {
        Map<String, byte[]> own = new TreeMap<>(files);
        own.keySet().removeIf(name -> !HandIn.isTheKits(name) || name.equals("pom.xml") || name.equals(".gitignore"));
        return Archives.zip(own);
    }

    /** @param withReference whether an instructor's own rules go along, in place of their recorded answers */
    public static Kit of(Assignment assignment, boolean withWindow, boolean withReference) {
        boolean recorded = !withReference
                && assignment.reference() instanceof Reference.Ruled ruled
                && ruled.classes().isPresent();
        boolean playable = assignment.reference() instanceof Reference.Modelled
                || (!recorded && assignment.reference().rules().isPresent());
        Map<String, byte[]> files = ExportedFiles.assignment(
                assignment,
                recorded ? ExportedFiles.Reach.RECORDED : ExportedFiles.Reach.WITH_REFERENCE,
                "assignment/");
        Fingerprint cases = new Fingerprint();
        files.forEach((name, bytes) -> cases.add(name).add(bytes));
        String version =
                "Arbiter " + Bundle.version() + ", cases " + cases.finish().substring(0, 8);
        boolean isGame = assignment.reference().isGame();
        List<String> ownTests = files.keySet().stream()
                .filter(name -> name.startsWith("assignment/tests/"))
                .map(name -> new String(files.get(name), UTF_8))
                .toList();
        byte[] jar = ExportedJar.forStudents(
                recorded ? List.of() : builtInGames(assignment.reference()), playable, ownTests);
        files.put("lib/arbiter-check.jar", jar);
        StarterFiles.of(assignment).forEach((name, bytes) -> files.put("src/main/java/" + name, bytes));
        if (!withWindow) {
            files.remove("src/main/java/" + StarterFiles.WINDOW);
        }
        Map<String, Object> values = new HashMap<>();
        if (isGame) {
            StartPage.of(assignment, files.containsKey("src/main/java/" + StarterFiles.WINDOW))
                    .forEach((name, page) -> files.put(name, page.getBytes(UTF_8)));
        }
        values.put("startPage", isGame);
        values.put("version", version);
        values.put("jar", new Fingerprint().add(jar).finish().substring(0, 8));
        values.put("title", assignment.title());
        values.put("tasks", assignment.leaves().toList());
        values.put(
                "example",
                assignment.cases().stream()
                        .filter(one -> !one.hidden())
                        .map(Case::id)
                        .findFirst()
                        .orElse("ID"));
        values.put("java", assignment.toolchain().java());
        values.put("libraries", ExportedFiles.libraries(assignment).keySet());
        values.put("windows", assignment.toolchain().windowsAllowed());
        values.put("limit", assignment.limits().perCase().toMillis());
        values.put("game", playable);
        values.put("examples", playable);
        FROM_TEMPLATES.forEach((name, template) -> files.put(name, filled(template, values)));
        SCRIPTS.forEach((name, command) -> {
            if (!name.equals("play") || playable) {
                values.put("command", command);
                values.put("archived", name.equals("check"));
                files.put(name, filled("script.sh", values));
                files.put(name + ".cmd", filled("script.cmd", values));
            }
        });
        Map<String, String> samples =
                assignment.reference().rules().map(StarterFiles::samples).orElse(Map.of());
        samples.forEach((name, text) -> files.put(name, text.getBytes(UTF_8)));
        Path handout = assignment.home().resolve("handout");
        if (Files.isDirectory(handout)) {
            Disk.files(handout)
                    .forEach((name, file) -> files.put("handout/" + name, HandoutParts.page(file, assignment)));
        }
        for (Language language : Language.all()) {
            files.computeIfPresent(
                    "handout/" + language.code() + ".md",
                    (name, page) -> (HandoutParts.afterTitle(
                                            RulesSection.fill(Encoding.DETECTED.decode(page), assignment, language),
                                            HandoutParts.changes(assignment, language))
                                    + HandoutParts.strength(assignment, language)
                                    + HandoutParts.keeping(assignment, language)
                                    + HandoutParts.samples(samples, language)
                                    + PointsTable.of(assignment, language))
                            .getBytes(UTF_8));
        }
        return new Kit(version, files);
    }

    /** Those that the reference needs. An instructor's own needs none, unless its code is built on one. */
    private static List<String> builtInGames(Reference reference) {
        if (reference.classPath().isEmpty()) {
            return reference.isGame() ? List.of(reference.name()) : List.of();
        }
        boolean buildsOnOne = reference.classPath().stream()
                .flatMap(place -> ClassPath.files(place, name -> name.endsWith(".class")).values().stream())
                .anyMatch(code -> new String(code, ISO_8859_1).contains("arbiter/games/"));
        return buildsOnOne ? Games.NAMES : List.of();
    }
}
