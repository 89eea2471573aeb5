package arbiter.cli;

import static java.util.stream.Collectors.joining;

import arbiter.assignment.Assignment;
import arbiter.assignment.yaml.Rubrics;
import arbiter.games.Games;
import arbiter.grading.Grader;
import arbiter.io.BadInput;
import arbiter.io.Encoding;
import arbiter.io.Language;
import arbiter.io.Message;
import arbiter.io.Text;
import arbiter.report.Style;
import arbiter.sandbox.Sandbox;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** What every command has: help, a choice of assignment, and somewhere to print. */
@Command(sortOptions = false, abbreviateSynopsis = true)
abstract class ArbiterCommand implements Callable<Integer> {
    @CommandLine.Spec
    CommandLine.Model.CommandSpec spec;

    @Option(
            names = "--assignment",
            paramLabel = "NAME",
            order = 90,
            completionCandidates = Names.class,
            description = "A built-in assignment: ${COMPLETION-CANDIDATES}. The default is xiangqi.")
    @Nullable
    String name;

    @Option(names = "--rubric", paramLabel = "FILE", order = 91, description = "Your own assignment's rubric.")
    @Nullable
    Path rubric;

    @Option(
            names = "--lang",
            paramLabel = "CODE",
            order = 92,
            converter = Languages.class,
            description = "The language of feedback for students, such as en or zh.")
    @Nullable
    Language language;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            order = 99,
            description = "Show this help.")
    boolean help;

    /** A kit's scripts say so: students need no warning against their own code. */
    @Option(names = "--own-program", hidden = true)
    boolean ownProgram;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            order = 93,
            description =
                    "The encoding of sheets, sources and names in zips that are not Unicode, such as GBK or windows-1252.")
    @Nullable
    Charset charset;

    static final class Names implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Rubrics.BUILT_IN.iterator();
        }
    }

    static final class Languages implements CommandLine.ITypeConverter<Language> {
        @Override
        public Language convert(String code) {
            return Language.named(code)
                    .orElseThrow(() -> new CommandLine.TypeConversionException("the languages are "
                            + Language.all().stream().map(Language::code).collect(joining(", "))));
        }
    }

    PrintWriter out() {
        return spec.commandLine().getOut();
    }

    PrintWriter err() {
        return spec.commandLine().getErr();
    }

    /** Before Java 22 there is a console only on a terminal; from then on, picocli asks the console. */
    @SuppressWarnings("SystemConsoleNull")
    Style style() {
        return new Style(System.console() != null && CommandLine.Help.Ansi.AUTO.enabled());
    }

    /** Says on a terminal what is under way, in place of what it said before. */
    void showProgress(String doing) {
        if (style().colour()) {
            err().print("\r\033[K" + doing);
            err().flush();
        }
    }

    /** Does slow work with a word on the terminal. */
    <T> T showing(String doing, Supplier<T> work) {
        showProgress(doing + "...");
        try {
            return work.get();
        } finally {
            showProgress("");
        }
    }

    Language language() {
        return Objects.requireNonNullElse(language, Language.EN);
    }

    /** The language of whoever typed the command. An instructor's commands speak English. */
    Language ownLanguage() {
        return Language.EN;
    }

    /** The assignment's name, or its rubric's path. */
    String source() {
        if (name != null && rubric != null) {
            throw new ParameterException(spec.commandLine(), "Give --assignment or --rubric, not both.");
        }
        return rubric != null
                ? rubric.toAbsolutePath().normalize().toString()
                : Objects.toString(name, Games.DEFAULT).toLowerCase(Locale.ROOT);
    }

    Assignment load() {
        String source = source();
        return Rubrics.load(rubric != null ? rubric : Rubrics.builtInRubric(source));
    }

    /** Loads the assignment, and prints its warnings and the expectations that the reference does not meet. */
    Assignment assignment() {
        Assignment assignment = load();
        assignment.disagreements().forEach(line -> err().println("Warning: " + Text.printable(line)));
        assignment.warnings().forEach(line -> err().println("Warning: " + Text.printable(line)));
        return assignment;
    }

    Sandbox sandbox() {
        return Sandbox.best();
    }

    /** Looks for a sandbox while the assignment loads. */
    Grader grader(boolean requireSandbox, UnaryOperator<Assignment> choose) {
        CompletableFuture<Sandbox> probe = CompletableFuture.supplyAsync(this::sandbox);
        Assignment assignment = choose.apply(assignment());
        Sandbox sandbox = probe.join();
        sandbox.warning().ifPresent(warning -> {
            if (requireSandbox) {
                throw new BadInput(("No sandbox (" + sandbox.obstacle().english()
                                + "). --require-sandbox forbids going on.\n" + sandbox.remedy())
                        .strip());
            }
            if (!ownProgram) {
                err().println(Text.printable(ownLanguage().say(warning) + "\n" + sandbox.remedy())
                        .strip());
            }
        });
        return new Grader(assignment, sandbox, encoding());
    }

    static Path existing(Path path) {
        if (!Files.exists(path)) {
            throw new BadInput(Message.of("input.noPath", path));
        }
        return path;
    }

    Encoding encoding() {
        return new Encoding(Optional.ofNullable(charset));
    }
}
