package arbiter.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbiter.io.Archives;
import arbiter.io.Bundle;
import arbiter.io.Disk;
import arbiter.publish.demo.ExampleClass.Edit;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The shapes in which students hand in the same program. */
public final class HandIns {
    /** A file name's ending, or none for a folder, and the files. */
    public record Shape(String name, String extension, Map<String, byte[]> files) {
        public Path write(Path folder, String id) {
            return extension.isEmpty()
                    ? Fixtures.folder(folder.resolve(id), files)
                    : Fixtures.file(folder.resolve(id + extension), Archives.zip(files));
        }

        @Override
        public String toString() {
            return name;
        }
    }

    private HandIns() {}

    public static List<Shape> of(Edit... edits) {
        Map<String, byte[]> sources = Fixtures.sources("", edits);
        Map<String, byte[]> classes = Fixtures.classes(sources);
        Map<String, byte[]> api = new TreeMap<>();
        Disk.files(Bundle.path("arbiter/api"))
                .forEach((name, file) -> api.put("arbiter/api/" + name, Disk.bytes(file)));
        Edit refuses = new Edit("make(move); }", "throw new IllegalMoveException(MoveError.GAME_OVER); }");
        String screen = "import javafx.application.Application; class Screen extends Application { MyXiangqi game; }";
        String test = "import org.junit.Test; class GameTest { @Test void t() { new MyXiangqi() } }";
        return List.of(
                new Shape("thin jar", ".jar", classes),
                new Shape(
                        "fat jar with the API",
                        ".jar",
                        with(with(classes, api), text("kotlin/Unit.class", "a runtime"))),
                new Shape("jar made from the wrong folder", ".jar", under("out/production/", classes)),
                new Shape("jar of sources", ".jar", sources),
                new Shape("jar in a zip", ".zip", Map.of("作业/game.jar", Archives.zip(classes))),
                new Shape("folder of classes", "", under("bin/", classes)),
                new Shape("loose sources", "", sources),
                new Shape("zip in a zip", ".zip", Map.of("final/最终版.zip", Archives.zip(under("a/b/src/", sources)))),
                new Shape(
                        "from a Mac",
                        ".zip",
                        with(under("game/", sources), text("__MACOSX/game/._Board.java", "\0\5\26"))),
                new Shape(
                        "Maven project with a broken screen and test",
                        "",
                        with(
                                under("src/main/java/", sources),
                                with(
                                        text("pom.xml", "<project/>"),
                                        with(
                                                text("src/main/java/Screen.java", screen),
                                                text("src/test/java/GameTest.java", test))))),
                new Shape(
                        "unused imports of JavaFX and of a broken screen",
                        "",
                        with(
                                recoded(sources, "import javafx.scene.Node;\nimport ui.Screen;\n", "", "UTF-8"),
                                text(
                                        "ui/Screen.java",
                                        "package ui; public class Screen extends javafx.stage.Stage {}"))),
                new Shape(
                        "own copy of the API",
                        ".zip",
                        with(
                                under("src/", sources),
                                under("src/", arbiter.assignment.StarterFiles.of(Fixtures.XIANGQI)).entrySet().stream()
                                        .filter(file -> file.getKey().contains("/api/"))
                                        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)))),
                new Shape("GBK", "", recoded(sources, "// 中国象棋\n", "\nclass 棋%d { char 车 = '车'; }", "GBK")),
                new Shape("UTF-16", "", recoded(sources, "", "", "UTF-16")),
                new Shape("byte-order mark", "", recoded(sources, "\uFEFF", "", "UTF-8")),
                new Shape("Western comment", "", recoded(sources, "// José, 2031\n", "", "windows-1252")),
                new Shape(
                        "package that is not its folder",
                        "",
                        under("src/other/", recoded(sources, "package edu.game;\n", "", "UTF-8"))),
                new Shape(
                        "resubmitted file",
                        "",
                        with(
                                with(sources, Fixtures.sources("", refuses)),
                                Map.of(
                                        "MyXiangqi-1.java",
                                        sources.get("MyXiangqi.java"),
                                        "Pieces-1.java",
                                        sources.get("Pieces.java")))),
                new Shape(
                        "zip of an older project with a class in another package",
                        "",
                        with(
                                under(
                                        "src/",
                                        recoded(
                                                sources,
                                                "import old.*;\nimport now.*;\n",
                                                "\nclass Uses%d { Moved moved; }",
                                                "UTF-8")),
                                with(
                                        with(
                                                text("src/now/Moved.java", "package now; public class Moved {}"),
                                                text("src/old/Kept.java", "package old; public class Kept {}")),
                                        Map.of(
                                                "template.zip",
                                                Archives.zip(text(
                                                        "src/old/Moved.java",
                                                        "package old; public class Moved {}")))))),
                new Shape(
                        "stale jar beside the sources",
                        "",
                        with(under("src/", sources), Map.of("out/game.jar", Fixtures.jar(refuses)))));
    }

    public static Map<String, byte[]> text(String name, String text) {
        return Map.of(name, text.getBytes(UTF_8));
    }

    public static Map<String, byte[]> with(Map<String, byte[]> files, Map<String, byte[]> more) {
        Map<String, byte[]> all = new TreeMap<>(files);
        all.putAll(more);
        return all;
    }

    public static Map<String, byte[]> under(String folder, Map<String, byte[]> files) {
        return files.entrySet().stream().collect(Collectors.toMap(file -> folder + file.getKey(), Map.Entry::getValue));
    }

    private static Map<String, byte[]> recoded(
            Map<String, byte[]> sources, String before, String after, String encoding) {
        Map<String, byte[]> files = new TreeMap<>();
        sources.forEach((name, bytes) -> files.put(
                name,
                (before + new String(bytes, UTF_8) + after.formatted(files.size()))
                        .getBytes(Charset.forName(encoding))));
        return files;
    }

    /** Submissions that cannot be graded, by a pattern that the reason must hold. */
    public static Map<String, Map<String, byte[]>> unusable() {
        Map<String, byte[]> future = Fixtures.classes(Fixtures.sources(""));
        future.get("MyXiangqi.class")[7] = 99;
        Map<String, byte[]> nested = Fixtures.sources("");
        for (int depth = 0; depth < 6; depth++) {
            nested = Map.of("inner.zip", Archives.zip(nested));
        }
        return new TreeMap<>(Map.of(
                "MyXiangqi.java:\\d+: ';' expected", Fixtures.sources("", Fixtures.NO_SEMICOLON),
                "No class implements", text("Main.java", "class Main {}"),
                "Several classes .* MyXiangqi, Second",
                        with(Fixtures.sources(""), text("Second.java", "public class Second extends MyXiangqi {}")),
                "built for Java 55.*--release", Map.of("game.jar", Archives.zip(future)),
                "work.rar is a .rar archive", text("work.rar", "Rar!"),
                "game.jar is damaged", text("game.jar", "half a download"),
                "nested more than 5", nested,
                "no Java source, class or jar", text("report.pdf", "%PDF")));
    }
}
