package arbiter.cli;

import arbiter.publish.hosts.Host;
import arbiter.publish.hosts.HostedRun;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        hidden = true,
        description = "Grades one submission inside a platform's container. The exported scripts call it.")
final class HostedCommand extends ArbiterCommand {
    @Parameters(index = "0", paramLabel = "PLATFORM")
    String platform;

    @Parameters(index = "1", paramLabel = "FOLDER")
    Path root;

    @Override
    public Integer call() {
        return Host.named(platform)
                .grade(new HostedRun(grader(false, UnaryOperator.identity()), language()), root, out());
    }
}
