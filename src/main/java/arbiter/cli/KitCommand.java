package arbiter.cli;

import arbiter.assignment.Assignment;
import arbiter.publish.kit.Kit;
import arbiter.publish.kit.NewGame;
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

    @Option(names = "--no-window", description = "Leave out the bare window that students can build on.")
    boolean noWindow;

    @Option(
            names = "--with-reference",
            description =
                    "For your own rules: put them in the kit, compiled, so that students get full diagnosis and can play.")
    boolean withReference;

    @Override
    public Integer call() {
        Assignment assignment = assignment();
        Kit.write(assignment, folder, !noWindow, withReference);
        out().println("Wrote the kit to " + folder + ". Students start at its README.md.");
        if (!Files.isDirectory(assignment.home().resolve("handout"))) {
            out().println("It has no handout: put yours in a folder named handout beside the rubric.");
        }
        NewGame.outdatedHandout(assignment.rubric()).ifPresent(line -> out().println("Warning: " + line));
        return Main.OK;
    }
}
