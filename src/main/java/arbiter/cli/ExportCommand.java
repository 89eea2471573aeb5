package arbiter.cli;

import arbiter.assignment.Assignment;
import arbiter.io.Scratch;
import arbiter.io.Text;
import arbiter.publish.hosts.Host;
import arbiter.publish.hosts.Jplag;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

@Command(
        description = "Writes what another platform needs: an autograder bundle, or a class's sources for JPlag.",
        footer = {
            "",
            "Examples:",
            "  ./grader export jplag submissions.zip --out similarity",
            "  ./grader export gradescope --out autograder.zip"
        })
final class ExportCommand extends ArbiterCommand {
    enum Target {
        gradescope,
        autolab,
        prairielearn,
        jplag
    }

    @Parameters(index = "0", paramLabel = "PLATFORM", description = "One of: ${COMPLETION-CANDIDATES}.")
    Target target;

    @Parameters(index = "1..*", paramLabel = "PATH", description = "For jplag, the submissions, as for grade.")
    List<Path> paths = new ArrayList<>();

    @Option(
            names = "--out",
            paramLabel = "PATH",
            required = true,
            description = "A folder; for gradescope, also a .zip file.")
    Path place;

    @CommandLine.Mixin
    DownloadOptions downloads = new DownloadOptions();

    @Override
    public Integer call() {
        if (paths.isEmpty() == (target == Target.jplag)) {
            throw new ParameterException(
                    spec.commandLine(), "Name the submissions for jplag, and for no other platform.");
        }
        Assignment assignment = assignment();
        try (Scratch store = new Scratch()) {
            out().println(Text.printable(
                    target == Target.jplag
                            ? Jplag.export(
                                    assignment,
                                    downloads.read(paths, assignment, store, encoding(), place, out()),
                                    encoding(),
                                    place)
                            : Host.named(target.name()).export(assignment, language(), place)));
        }
        return Main.OK;
    }
}
