package arbiter.cli;

import arbiter.io.BadInput;
import arbiter.io.Bundle;
import arbiter.io.Language;
import arbiter.io.Text;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The entry point. */
@Command(
        name = "grader",
        description = "Grades board-game programming assignments.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        footer = {"", "Example:", "  ./grader demo"})
public final class Main {
    static final int OK = 0;
    static final int FAILED = 1;
    static final int ERROR = 2;

    private static final List<String> COMMANDS = List.of(
            "demo",
            "check",
            "pull",
            "grade",
            "mark",
            "push",
            "merge",
            "tournament",
            "play",
            "kit",
            "pack",
            "init",
            "house-rules",
            "validate",
            "audit",
            "export",
            "completion",
            "hosted");

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"Arbiter " + Bundle.version()};
        }
    }

    private Main() {}

    /** Found by name, since the jars of kits and hosts hold only a few. */
    private static Optional<Class<?>> command(String name) {
        try {
            return Optional.of(Class.forName(
                    "arbiter.cli." + org.apache.commons.text.CaseUtils.toCamelCase(name, true, '-') + "Command"));
        } catch (ClassNotFoundException leftOut) {
            return Optional.empty();
        }
    }

    public static void main(String[] args) {
        // JUnit's only switch for its flight-recorder listeners, whose set-up takes an eighth of a second.
        System.setProperty("org.graalvm.nativeimage.imagecode", "none");
        Terminal.restartInUtf8().ifPresent(System::exit);
        CommandLine line = commandLine(args)
                .setOut(new PrintWriter(System.out, true, Terminal.charset("stdout")))
                .setErr(new PrintWriter(System.err, true, Terminal.charset("stderr")));
        int exitCode = line.execute(args);
        line.getOut().flush();
        System.exit(exitCode);
    }

    /** Builds only the command that the arguments name, since describing them all takes a tenth of a second. */
    public static CommandLine commandLine(String... args) {
        CommandLine line = new CommandLine(new Main());
        for (String name : args.length > 0 && COMMANDS.contains(args[0]) ? List.of(args[0]) : COMMANDS) {
            command(name).ifPresent(type -> line.addSubcommand(name, type));
        }
        return line.setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setUsageHelpWidth(100)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    command.getErr()
                            .println(Text.printable(explain(
                                    failure,
                                    command.getCommand() instanceof ArbiterCommand own
                                            ? own.ownLanguage()
                                            : Language.EN)));
                    return ERROR;
                });
    }

    private static String explain(Exception failure, Language language) {
        if (failure instanceof BadInput bad) {
            return language.say(bad.problem());
        }
        return failure instanceof UncheckedIOException
                ? failure.getMessage() + " (" + failure.getCause() + ")"
                : "Arbiter itself failed, through no fault of any submission: " + failure;
    }
}
