package arbiter.cli;

import arbiter.io.BadInput;
import arbiter.io.Bundle;
import arbiter.io.Language;
import arbiter.io.Text;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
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

    private static final Map<String, Supplier<Object>> COMMANDS = commands();

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"Arbiter " + Bundle.version()};
        }
    }

    private Main() {}

    private static Map<String, Supplier<Object>> commands() {
        Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
        commands.put("demo", DemoCommand::new);
        commands.put("check", CheckCommand::new);
        commands.put("grade", GradeCommand::new);
        commands.put("mark", MarkCommand::new);
        commands.put("merge", MergeCommand::new);
        commands.put("tournament", TournamentCommand::new);
        commands.put("play", PlayCommand::new);
        commands.put("kit", KitCommand::new);
        commands.put("pack", PackCommand::new);
        commands.put("init", InitCommand::new);
        commands.put("house-rules", HouseRulesCommand::new);
        commands.put("validate", ValidateCommand::new);
        commands.put("audit", AuditCommand::new);
        commands.put("export", ExportCommand::new);
        commands.put("completion", CompletionCommand::new);
        commands.put("hosted", HostedCommand::new);
        return commands;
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
        boolean named = args.length > 0 && COMMANDS.containsKey(args[0]);
        COMMANDS.forEach((name, command) -> {
            if (!named || name.equals(args[0])) {
                line.addSubcommand(name, command.get());
            }
        });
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
