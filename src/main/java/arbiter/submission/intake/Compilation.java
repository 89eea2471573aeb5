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
import java.util.stream.Stream;

/** Compiles a submission, leaving out the files that fail until the rest do, so that a broken file costs only what needs it. */
record Compilation(Intake.Wanted wanted, Layout layout, List<Path> libraries) {
    private static final int ERRORS_SHOWN = 5;

    ClassIndex run(List<SourceFile> needed, Remarks remarks) throws NotGradable, IOException {
        List<Path> classPath = new ArrayList<>(List.of(wanted.api()));
        classPath.addAll(libraries);
        if (needed.stream().anyMatch(source -> SoundLibraries.mentionedIn(source.text()))) {
            classPath.add(SoundLibraries.classes(wanted.api()));
        }
        int java = wanted.toolchain().java();
        List<Javac.Problem> firstProblems = new ArrayList<>();
        ClassIndex index = new ClassIndex(Map.of());
        for (List<SourceFile> left = needed; !left.isEmpty(); ) {
            List<Javac.Problem> problems = Javac.compile(left, classPath, layout.emptyClasses(), java);
            if (problems.isEmpty()) {
                index = new ClassIndex(ClassPath.classes(layout.classes()));
                break;
            }
            if (firstProblems.isEmpty()) {
                firstProblems.addAll(problems);
            }
            left = withoutWhatFails(left, problems);
        }
        Message errors = Message.lines(firstProblems.stream()
                .limit(ERRORS_SHOWN)
                .map(Javac.Problem::text)
                .toList());
        if (!firstProblems.isEmpty() && (wanted.game() ? index.games().isEmpty() : index.isEmpty())) {
            throw new NotGradable(Message.of("intake.doesNotCompile", java, errors));
        }
        if (!firstProblems.isEmpty()) {
            remarks.compilerErrors(errors);
        }
        return index;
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
