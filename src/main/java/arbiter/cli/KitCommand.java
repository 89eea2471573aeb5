package arbiter.cli;

import arbiter.assignment.Assignment;
import arbiter.publish.kit.Kit;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        description = "Writes the project that students start from. It holds no hidden case.",
        footer = {"", "Example:", "  ./grader kit --out xiangqi-kit"})
final class KitCommand extends ArbiterCommand {
    @Option(names = "--out", paramLabel = "DIR", required = true, description = "A new or empty folder.")
    Path folder;

    @Override
    public Integer call() {
        Assignment assignment = assignment();
        Kit.write(assignment, folder);
        out().println("Wrote the kit to " + folder + ". Students start at its README.md.");
        if (!Files.isDirectory(assignment.home().resolve("handout"))) {
            out().println("It has no handout: put yours in a folder named handout beside the rubric.");
        }
        return Main.OK;
    }
}
