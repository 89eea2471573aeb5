package arbiter.submission.intake;

import arbiter.io.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.StringUtils;

/** Compiles a submission, leaving out the files that fail until the rest do, so that a broken file costs only what needs it. */
record Compilation(Intake.Wanted wanted, Layout layout, List<Path> libraries) {
    private static final int ERRORS_SHOWN = 5;

    private static final Pattern ABSENT_PACKAGE =
            Pattern.compile("package ((?!javax?\\.|arbiter\\b)\\w+\\.[\\w.]+|lombok) does not exist");
    private static final Pattern IMPORT = Pattern.compile("import [\\w.]+\\.(\\w+|\\*);");
    private static final Pattern AMBIGUOUS =
            Pattern.compile("(?s)reference to (\\w+) is ambiguous.*java\\.lang\\.\\1\\b.*");

    ClassIndex run(List<SourceFile> needed, Remarks remarks) throws NotGradable, IOException {
        List<Javac.Problem> problems = compileWhatCan(needed, List.of(), layout::emptyClasses);
        ClassIndex index = new ClassIndex(ClassPath.classes(layout.classes()), wanted.type());
        Message errors = Message.lines(
                problems.stream().limit(ERRORS_SHOWN).map(Javac.Problem::text).toList());
        if (!problems.isEmpty() && (wanted.game() ? index.games().isEmpty() : index.isEmpty())) {
            throw refusal(Message.of("intake.doesNotCompile", wanted.toolchain().java(), errors), problems, needed);
        }
        if (!problems.isEmpty()) {
            remarks.compilerErrors(errors);
        }
        return index;
    }

    /** Adds the classes that the program may load by name. Their errors are not its errors. */
    void addRest(List<SourceFile> rest) throws NotGradable, IOException {
        compileWhatCan(rest, List.of(layout.classes()), layout::classes);
    }

    /** Gives the errors of the first try. */
    private List<Javac.Problem> compileWhatCan(List<SourceFile> sources, List<Path> compiled, IOSupplier<Path> output)
            throws NotGradable, IOException {
        List<Path> classPath = new ArrayList<>(wanted.adapter().isPresent() ? List.of() : List.of(wanted.api()));
        classPath.addAll(compiled);
        classPath.addAll(libraries);
        if (sources.stream().anyMatch(source -> JavaFx.isUsedIn(source.text()))) {
            classPath.addAll(JavaFx.jars());
        }
        if (sources.stream().anyMatch(source -> SoundLibraries.mentionedIn(source.text()))) {
            classPath.add(SoundLibraries.classes(wanted.api()));
        }
        List<Javac.Problem> first = List.of();
        List<SourceFile> left = sources;
        for (Path classes = output.get(); !left.isEmpty(); classes = output.get()) {
            List<Javac.Problem> problems =
                    Javac.compile(left, classPath, classes, wanted.toolchain().java());
            if (problems.isEmpty()) {
                break;
            }
            first = first.isEmpty() ? problems : first;
            left = withoutWhatFails(left, problems);
        }
        return first;
    }

    /** Adds the remedy, where the cause is a common one. */
    private static NotGradable refusal(Message errors, List<Javac.Problem> problems, List<SourceFile> sources) {
        for (Javac.Problem problem : problems) {
            Matcher absent = ABSENT_PACKAGE.matcher(problem.reason().english());
            Matcher ambiguous = AMBIGUOUS.matcher(problem.reason().english());
            if (absent.matches()
                    && isUsed(problem, problems)
                    && sources.stream()
                            .noneMatch(source -> source.text()
                                    .contains("package " + StringUtils.substringBefore(absent.group(1), ".") + "."))) {
                return new NotGradable.WithoutLibrary(errors, absent.group(1));
            }
            if (ambiguous.matches()) {
                return new NotGradable(
                        Message.lines(List.of(errors, Message.of("intake.ambiguous", ambiguous.group(1)))));
            }
        }
        return new NotGradable(errors);
    }

    /** Whether a file needs the package that is absent. An import may be left over from something else. */
    private static boolean isUsed(Javac.Problem absent, List<Javac.Problem> problems) {
        Matcher imported = IMPORT.matcher(absent.source()
                .flatMap(source -> source.text().lines().skip(absent.line() - 1).findFirst())
                .orElse(""));
        if (!imported.find()) {
            return true;
        }
        Pattern lacked = Pattern.compile("symbol: +\\w+ " + imported.group(1).replace("*", "[A-Z]\\w*") + "\\b");
        return problems.stream()
                .anyMatch(other -> other.source().equals(absent.source())
                        && lacked.matcher(other.reason().english()).find());
    }

    /** A file first loses only its failing imports: an IDE leaves unused ones behind, of JavaFX or of a screen. */
    private static List<SourceFile> withoutWhatFails(List<SourceFile> sources, List<Javac.Problem> problems) {
        Map<SourceFile, Set<Long>> lines = new HashMap<>();
        problems.forEach(problem -> problem.source()
                .ifPresent(source ->
                        lines.computeIfAbsent(source, any -> new HashSet<>()).add(problem.line())));
        if (lines.isEmpty()) {
            return List.of();
        }
        return sources.stream()
                .flatMap(source -> lines.containsKey(source)
                        ? source.withoutImportsOn(lines.get(source)).stream()
                        : Stream.of(source))
                .toList();
    }
}
