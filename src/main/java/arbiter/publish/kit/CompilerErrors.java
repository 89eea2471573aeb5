package arbiter.publish.kit;

import arbiter.assignment.Toolchain;
import arbiter.io.Bundle;
import arbiter.io.Disk;
import arbiter.io.Encoding;
import arbiter.io.Language;
import arbiter.io.Scratch;
import arbiter.report.Style;
import arbiter.submission.intake.Item;
import arbiter.submission.intake.Javac;
import arbiter.submission.intake.NotGradable;
import arbiter.submission.intake.SourceFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.Diagnostic;

/** What the compiler says of all of a kit's {@code src/main/java}. Grading compiles only the game, and not its window. */
public final class CompilerErrors {
    private static final int MOST_SHOWN = 5;

    private CompilerErrors() {}

    /** The first few errors, each with its source line and a caret. */
    public static List<String> of(Path kit, Toolchain toolchain, Encoding encoding, Language language)
            throws IOException {
        List<Item> own = new ArrayList<>();
        List<Path> classPath = new ArrayList<>(List.of(Bundle.location()));
        classPath.addAll(toolchain.libraries());
        Disk.files(kit).forEach((name, file) -> {
            if (HandIn.isOwn(name, file) && name.startsWith("src/main/java/")) {
                own.add(new Item(name, file));
            } else if (HandIn.isOwn(name, file) && name.endsWith(".jar")) {
                classPath.add(file);
            }
        });
        List<SourceFile> sources = SourceFile.among(own, encoding);
        if (sources.isEmpty()) {
            return List.of();
        }
        try (Scratch classes = new Scratch()) {
            return Javac.compile(sources, classPath, classes.path(), toolchain.java()).stream()
                    .limit(MOST_SHOWN)
                    .map(error -> shown(error, language))
                    .toList();
        } catch (NotGradable tooSlow) {
            return List.of(language.say(tooSlow.reason()));
        }
    }

    private static String shown(Javac.Problem error, Language language) {
        if (error.source().isEmpty() || error.position() == Diagnostic.NOPOS) {
            return language.say(error.reason());
        }
        SourceFile source = error.source().get();
        String text = source.text();
        int at = (int) Math.min(error.position(), text.length());
        int start = text.lastIndexOf('\n', at - 1) + 1;
        return language.say("intake.errorAt", source.item().name(), error.line(), error.reason()) + "\n"
                + text.substring(start).lines().findFirst().orElse("") + "\n"
                + " ".repeat(Style.columns(text.substring(start, at))) + "^";
    }
}
