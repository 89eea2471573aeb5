package arbiter.cli;

import arbiter.assignment.Assignment;
import arbiter.io.Disk;
import arbiter.publish.kit.Kit;
import arbiter.publish.kit.NewGame;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

@Command(
        description = "Writes the project that students start from. It holds no hidden case.",
        footer = {"", "Example:", "  ./grader kit --out xiangqi-kit", "  ./grader kit --update --out update.zip"})
final class KitCommand extends ArbiterCommand {
    @Option(
            names = "--out",
            paramLabel = "DIR",
            required = true,
            description = "A new or empty folder; with --update, a zip.")
    Path target;

    @Option(
            names = "--update",
            description = "Write a zip that students unpack over their kit. It leaves their own files alone.")
    boolean update;

    @Option(names = "--no-window", description = "Leave out the bare window that students can build on.")
    boolean noWindow;

    @Option(
            names = "--with-reference",
            description =
                    "For your own rules: put them in the kit, compiled, so that students get full diagnosis and can play.")
    boolean withReference;

    @Override
    public Integer call() {
        if (!update) {
            Disk.requireEmpty(target);
        } else if (!target.toString().toLowerCase(Locale.ROOT).endsWith(".zip") || Files.isDirectory(target)) {
            throw new ParameterException(spec.commandLine(), "With --update, --out names a file that ends in .zip.");
        }
        Assignment assignment = assignment();
        Kit kit = Kit.of(assignment, !noWindow, withReference);
        if (update) {
            Disk.write(target, kit.update());
            out().println("Wrote the update to " + target
                    + ". Students unzip it in their kit's folder, replacing files.");
        } else {
            kit.write(target);
            out().println("Wrote the kit to " + target + ". Students start at its README.md.");
        }
        out().println("Its version is " + kit.version() + ".");
        if (!Files.isDirectory(assignment.home().resolve("handout"))) {
            out().println("It has no handout: put yours in a folder named handout beside the rubric.");
        }
        NewGame.outdatedHandout(assignment.rubric()).ifPresent(line -> out().println("Warning: " + line));
        return Main.OK;
    }
}
