package arbiter.cli;

import arbiter.assignment.Assignment;
import arbiter.io.Disk;
import arbiter.io.Text;
import arbiter.publish.kit.AssignmentCopy;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        description = "Copies a built-in assignment for you to edit, with a private seed of its own.",
        footer = {"", "Example:", "  ./grader init my-course --assignment chess"})
final class InitCommand extends ArbiterCommand {
    @Parameters(paramLabel = "DIR", description = "A new or empty folder.")
    Path folder;

    @Override
    public Integer call() {
        Assignment assignment = assignment();
        AssignmentCopy.write(assignment, folder);
        Path copy = folder.resolve(Disk.name(assignment.rubric()));
        out().println("Edit " + copy + ", then run: grader validate --rubric " + Text.shellWord(copy.toString()));
        return Main.OK;
    }
}
