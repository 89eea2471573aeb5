package arbiter.submission.intake;

import static java.util.Objects.requireNonNull;

import arbiter.assignment.Assignment;
import arbiter.assignment.Script;
import arbiter.io.Scratch;
import arbiter.sandbox.Program;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import arbiter.sandbox.worker.Evaluator;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Compiles the steps of cases about plain classes against one submission. A step that does not compile fails its own case only. */
public final class StepCompiler {
    private static final Pattern ASSIGNMENT = Pattern.compile("(?s)\\s*([\\p{L}_$][\\p{L}\\d_$]*)\\s*=(?!=)(.*)");
    private static final Pattern NAME = Pattern.compile(
            "\"(?:\\\\.|[^\"\\\\])*+\"|'(?:\\\\.|[^'\\\\])'|(?<![.\\p{L}\\d_$])[\\p{L}_$][\\p{L}\\d_$]*+(?!\\s*\\()");
    private static final int FIRST_STEPS_LINE = 2;

    private final String name;
    private final List<Call> steps;
    private final Set<Integer> valueless = new HashSet<>();
    private Optional<Reply.Missing> missing = Optional.empty();

    private StepCompiler(String name, Script script) {
        this.name = name;
        steps = new ArrayList<>(script.calls());
    }

    public static Optional<String> syntaxError(String expression) {
        try {
            return Javac.syntaxErrors(source("A", "class A { Object a = (" + expression + "\n); }")).stream()
                    .findFirst()
                    .map(problem -> problem.text().english().replaceFirst("^[^ ]* ", ""));
        } catch (NotGradable tooSlow) {
            return Optional.of(tooSlow.reason().english());
        }
    }

    /** The assignment with each such case ready to send. Other cases stay as they are. */
    public static Assignment compile(Assignment assignment, Program program, Path api) throws NotGradable {
        if (assignment.reference().isGame()) {
            return assignment;
        }
        Map<String, StepCompiler> cases = new LinkedHashMap<>();
        assignment
                .cases()
                .forEach(one -> one.script()
                        .ifPresent(script ->
                                cases.put(one.id(), new StepCompiler(Call.Compiled.PREFIX + cases.size(), script))));
        try (Scratch out = new Scratch()) {
            compileAll(
                    List.copyOf(cases.values()),
                    Stream.concat(Stream.of(api), program.classPath().stream()).toList(),
                    out.path());
            Map<String, byte[]> classes = ClassPath.classes(out.path());
            return assignment.withTasks(assignment.tasks().stream()
                    .map(task -> task.mapping(one -> one.script()
                            .map(script -> one.with(script.sending(
                                    requireNonNull(cases.get(one.id())).compiled(classes))))
                            .orElse(one)))
                    .toList());
        }
    }

    /** Each round settles the first error of every case that has one. */
    private static void compileAll(List<StepCompiler> cases, List<Path> classPath, Path out) throws NotGradable {
        for (boolean done = cases.isEmpty(); !done; ) {
            List<SourceFile> sources = cases.stream().map(StepCompiler::source).toList();
            List<Javac.Problem> problems =
                    Javac.compile(sources, classPath, out, Runtime.version().feature());
            Map<SourceFile, Long> lines = problems.stream()
                    .collect(Collectors.toMap(
                            problem -> problem.source()
                                    .orElseThrow(() -> new IllegalStateException(
                                            problem.text().english())),
                            Javac.Problem::line,
                            Math::min));
            done = lines.isEmpty();
            if (!done) {
                Javac.analyze(
                        sources.stream().filter(lines::containsKey).toList(), classPath, (source, unit, trees) -> {
                            long line = requireNonNull(lines.get(source));
                            cases.get(sources.indexOf(source))
                                    .settle((int) line - FIRST_STEPS_LINE, new MissingMembers(unit, trees, line));
                            return source;
                        });
            }
        }
    }

    private void settle(int step, MissingMembers found) {
        if (found.first().isPresent() || !valueless.add(step)) {
            missing = Optional.of(found.first()
                    .orElse(new Reply.Missing(
                            Reply.Missing.What.OTHER, steps.get(step).code(), List.of())));
            steps.subList(step, steps.size()).clear();
        }
    }

    private Call.Compiled compiled(Map<String, byte[]> all) {
        Map<String, byte[]> own = new HashMap<>();
        all.forEach((path, code) -> {
            if (path.equals(name + ".class") || path.startsWith(name + "$")) {
                own.put(FilenameUtils.removeExtension(path), code);
            }
        });
        return new Call.Compiled(name, own, missing);
    }

    /** One step a line. A variable is declared anew at each assignment, so that it may change its type. */
    private SourceFile source() {
        String evaluator = Evaluator.class.getName();
        StringBuilder text = new StringBuilder("public class " + name + " implements " + evaluator
                + ".Steps { public void run(" + evaluator + " $) throws Throwable {\n");
        Map<String, String> variables = new HashMap<>();
        for (int i = 0; i < steps.size(); i++) {
            Matcher assignment = ASSIGNMENT.matcher(steps.get(i).code());
            String value = NAME.matcher(
                            assignment.matches()
                                    ? assignment.group(2)
                                    : steps.get(i).code())
                    .replaceAll(word -> Matcher.quoteReplacement(variables.getOrDefault(word.group(), word.group())))
                    .replace('\n', ' ');
            if (steps.get(i) instanceof Call.Supertypes asked) {
                text.append("$.supertypes(" + asked.type() + ".class);\n");
            } else if (assignment.matches()) {
                variables.put(assignment.group(1), assignment.group(1) + "$" + i);
                text.append((valueless.contains(i) ? "Object " : "var ") + assignment.group(1) + "$" + i + " = " + value
                        + "; $.done();\n");
            } else {
                text.append(valueless.contains(i) ? value + "; $.value(null);\n" : "$.value(" + value + ");\n");
            }
        }
        return source(name, text + "}}");
    }

    private static SourceFile source(String name, String text) {
        return new SourceFile(new Item(name + ".java", Path.of(name)), text);
    }
}
