package arbiter.publish.kit;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbiter.assignment.Toolchain;
import arbiter.io.Bundle;
import arbiter.io.Disk;
import arbiter.io.Encoding;
import arbiter.io.Language;
import arbiter.io.Scratch;
import arbiter.report.Style;
import arbiter.submission.intake.Item;
import arbiter.submission.intake.SourceFile;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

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
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        try (Scratch classes = new Scratch();
                StandardJavaFileManager files = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes.path()));
            List<String> options = List.of("-proc:none", "--release", String.valueOf(toolchain.java()));
            compiler.getTask(Writer.nullWriter(), files, found, options, null, sources)
                    .call();
        }
        return found.getDiagnostics().stream()
                .filter(one -> one.getKind() == Diagnostic.Kind.ERROR)
                .limit(MOST_SHOWN)
                .map(error -> shown(error, language))
                .toList();
    }

    private static String shown(Diagnostic<? extends JavaFileObject> error, Language language) {
        String message = error.getMessage(language.equals(Language.EN) ? Locale.ROOT : language.locale());
        if (!(error.getSource() instanceof SourceFile source) || error.getPosition() == Diagnostic.NOPOS) {
            return message;
        }
        String text = source.text();
        int at = (int) Math.min(error.getPosition(), text.length());
        int start = text.lastIndexOf('\n', at - 1) + 1;
        return language.say("intake.errorAt", source.item().name(), error.getLineNumber(), message) + "\n"
                + text.substring(start).lines().findFirst().orElse("") + "\n"
                + " ".repeat(Style.columns(text.substring(start, at))) + "^";
    }
}
