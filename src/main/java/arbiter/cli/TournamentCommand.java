package arbiter.cli;

import arbiter.course.tournament.Tournament;
import arbiter.grading.Grader;
import arbiter.io.Quantities;
import arbiter.io.Scratch;
import arbiter.io.Text;
import arbiter.submission.download.Download;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

@Command(
        description =
                "Lets the students' machine players meet each other and Arbiter's three levels. Run it again to resume.",
        footer = {"", "Example:", "  ./grader tournament submissions.zip --out tournament"})
final class TournamentCommand extends ArbiterCommand {
    @Parameters(paramLabel = "PATH", arity = "1..*", description = "The submissions, as for grade.")
    List<Path> paths = new ArrayList<>();

    @Option(
            names = "--out",
            paramLabel = "DIR",
            required = true,
            description = "The folder for the games and the standings.")
    Path folder;

    @CommandLine.Mixin
    DownloadOptions downloads = new DownloadOptions();

    @Option(
            names = "--move-time",
            paramLabel = "TIME",
            description = "The CPU time for one move (default: ${DEFAULT-VALUE}).")
    String moveTime = "1s";

    @Option(
            names = "--max-moves",
            paramLabel = "N",
            description = "The half-moves after which a game is drawn (default: ${DEFAULT-VALUE}).")
    int mostMoves = 150;

    @Option(names = "--seed", paramLabel = "N", description = "Chooses the openings (default: ${DEFAULT-VALUE}).")
    long seed = 1;

    @Option(names = "--jobs", paramLabel = "N", description = "Games to play at once (default: one for each core).")
    int jobs = Runtime.getRuntime().availableProcessors();

    @Option(names = "--anonymous", description = "Show students on the page by their rank alone.")
    boolean anonymous;

    @Option(names = "--require-sandbox", description = "Refuse to run without bubblewrap.")
    boolean requireSandbox;

    @Override
    public Integer call() {
        Optional<Duration> limit = Quantities.duration(moveTime).filter(time -> time.toMillis() >= 50);
        if (limit.isEmpty() || mostMoves < 1 || jobs < 1) {
            throw new ParameterException(
                    spec.commandLine(),
                    "--move-time must be 50ms or more, with its unit, and --max-moves and --jobs at least 1.");
        }
        Grader grader = grader(requireSandbox, UnaryOperator.identity());
        try (Scratch store = new Scratch()) {
            Download download = downloads.read(paths, grader.assignment(), store, encoding(), folder, out());
            download.unplaced().forEach(entry -> out().println(Text.printable(entry)));
            new Tournament(
                            grader,
                            folder,
                            new Tournament.Settings(limit.get(), mostMoves, seed, jobs, anonymous),
                            out())
                    .run(download, encoding());
        }
        return Main.OK;
    }
}
