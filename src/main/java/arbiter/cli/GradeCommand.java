package arbiter.cli;

import static java.util.stream.Collectors.joining;

import arbiter.assignment.Assignment;
import arbiter.course.ClassRun;
import arbiter.course.Share;
import arbiter.course.Slurm;
import arbiter.grading.Grader;
import arbiter.io.BadInput;
import arbiter.io.Bundle;
import arbiter.io.Scratch;
import arbiter.sandbox.Desktop;
import arbiter.submission.download.Download;
import arbiter.submission.download.Platform;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Grades a class. Run it again to resume, or after changing marks; only what changed is run.",
            "Exits with 0 if every submission has a verdict, 1 if the grader failed on some, and 2 on any other error."
        },
        footer = {"", "Example:", "  ./grader grade submissions.zip --out results --roster roster.csv"})
final class GradeCommand extends ClassCommand {
    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description =
                    "A platform's download, a pulled folder, a folder of submissions or git repositories, or one submission.")
    List<Path> paths = new ArrayList<>();

    @Option(names = "--out", paramLabel = "DIR", required = true, description = "The results folder.")
    Path folder;

    @CommandLine.Mixin
    DownloadOptions downloads = new DownloadOptions();

    @Option(
            names = "--jobs",
            paramLabel = "N",
            description = "Submissions to grade at once (default: one for each core).")
    @Nullable
    Integer jobs;

    @Option(names = "--junit-xml", description = "Write JUnit XML for each submission.")
    boolean junitXml;

    @Option(
            names = "--screenshots",
            description = "Open each student's own window, in the sandbox, and keep pictures of it.")
    boolean screenshots;

    @Option(
            names = "--locate",
            description = "Prove each fault's line by trying small edits. Takes seconds for each fault.")
    boolean locate;

    @Option(names = "--require-sandbox", description = "Refuse to run without bubblewrap.")
    boolean requireSandbox;

    @Option(
            names = "--shard",
            paramLabel = "I/N",
            converter = Shares.class,
            description = "Grade only share I of N; join the shares with merge.")
    Share share = Share.WHOLE;

    @Option(names = "--slurm", description = "Submit the shares to Slurm, wait, and merge them.")
    boolean slurm;

    @Option(
            names = "--shares",
            paramLabel = "N",
            description = "With --slurm, how many shares (default: ${DEFAULT-VALUE}).")
    int shares = 8;

    @Option(
            names = "--sbatch",
            paramLabel = "OPTION",
            description = "An option for sbatch, such as --sbatch=--partition=short. May be repeated.")
    List<String> sbatch = new ArrayList<>();

    static final class Shares implements CommandLine.ITypeConverter<Share> {
        @Override
        public Share convert(String text) {
            return Share.parse(text)
                    .orElseThrow(
                            () -> new CommandLine.TypeConversionException("write I/N with I from 1 to N, such as 2/8"));
        }
    }

    @Override
    public Integer call() {
        if ((jobs != null && jobs < 1) || shares < 1 || shares > 1000) {
            throw new ParameterException(spec.commandLine(), "--jobs must be at least 1, and --shares from 1 to 1000.");
        }
        if (slurm && !share.equals(Share.WHOLE)) {
            throw new ParameterException(spec.commandLine(), "Give --slurm or --shard, not both.");
        }
        Scratch.removeAbandoned();
        Optional<Grader> here =
                slurm ? Optional.empty() : Optional.of(grader(requireSandbox, UnaryOperator.identity()));
        Assignment assignment = here.map(Grader::assignment).orElseGet(this::assignment);
        try (Scratch store = new Scratch()) {
            Download download = downloads.read(paths, assignment, store, encoding(), folder, out());
            if (download.submissions().isEmpty()) {
                throw new BadInput("There is no submission in "
                        + paths.stream().map(Path::toString).collect(joining(", ")) + ".\n"
                        + String.join("\n", download.unplaced()));
            }
            if (roster == null
                    && download.pulled().isEmpty()
                    && download.platforms().containsKey(Platform.CANVAS)) {
                out().println(
                                "Canvas names only one member of a group. If students worked in groups, give --roster with a team column, or the others get no mark.");
            }
            if (slurm) {
                return new Slurm(folder, slurmJobs(), out()).run(assignment, encoding(), download, progress());
            }
            Grader grader = here.orElseThrow();
            if (screenshots) {
                Desktop.obstacle(grader.sandbox()).ifPresent(obstacle -> {
                    throw new BadInput("--screenshots cannot work here. " + obstacle);
                });
            }
            int threads = Objects.requireNonNullElse(jobs, Runtime.getRuntime().availableProcessors());
            ClassRun run = new ClassRun(
                    grader,
                    folder,
                    new ClassRun.Settings(source(), share, threads, junitXml, screenshots, locate, outputs()));
            return summarise(grader.assignment(), run.run(download, progress()), folder);
        }
    }

    /** The jobs get this command's own options, with every path made absolute. */
    private Slurm.Jobs slurmJobs() {
        List<String> grade = again(
                "grade",
                "--assignment",
                "--rubric",
                "--lang",
                "--jobs",
                "--junit-xml",
                "--screenshots",
                "--locate",
                "--require-sandbox",
                "--platform",
                "--at",
                "--encoding");
        paths.forEach(path -> grade.add(path.toAbsolutePath().toString()));
        return new Slurm.Jobs(
                shares,
                sbatch,
                grade,
                again(
                        "merge",
                        "--assignment",
                        "--rubric",
                        "--lang",
                        "--marks",
                        "--roster",
                        "--gradebook",
                        "--column",
                        "--encoding"));
    }

    private List<String> again(String command, String... options) {
        List<String> words = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx400m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-jar",
                Bundle.jar().toString(),
                command));
        for (String name : options) {
            CommandLine.Model.OptionSpec option =
                    spec.commandLine().getParseResult().matchedOption(name);
            if (option != null) {
                option.stringValues()
                        .forEach(value -> words.add(name + "="
                                + (option.paramLabel().equals("FILE")
                                        ? Path.of(value).toAbsolutePath()
                                        : value)));
            }
        }
        return words;
    }
}
