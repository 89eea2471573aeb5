package arbiter.cli;

import arbiter.assignment.Assignment;
import arbiter.io.Disk;
import arbiter.io.Text;
import arbiter.publish.kit.AssignmentCopy;
import arbiter.publish.kit.NewGame;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

@Command(
        description = "Starts an assignment for you to edit: a copy of a built-in one, or a new game.",
        footer = {
            "",
            "Examples:",
            "  ./grader init --new Gomoku",
            "  ./grader init --new Maze --puzzle",
            "  ./grader init my-course --assignment chess"
        })
final class InitCommand extends ArbiterCommand {
    @Parameters(
            paramLabel = "DIR",
            arity = "0..1",
            description = "A new or empty folder. With --new, the default is the game's name.")
    @Nullable
    Path folder;

    @Option(
            names = "--new",
            paramLabel = "NAME",
            description = "Write a small working game of this name, to change into your own.")
    @Nullable
    String game;

    @Option(names = "--puzzle", description = "With --new: a puzzle for one player, with an interface of its own.")
    boolean puzzle;

    @Option(names = "--chance", description = "With --new: a game of chance, with an interface of its own.")
    boolean chance;

    @Override
    public Integer call() {
        if (game == null && (puzzle || chance)) {
            throw new ParameterException(spec.commandLine(), "--puzzle and --chance need --new.");
        }
        Path rubricFile;
        if (game != null) {
            rubricFile = NewGame.write(
                    game,
                    chance ? NewGame.Kind.CHANCE : puzzle ? NewGame.Kind.PUZZLE : NewGame.Kind.BOARD,
                    Objects.requireNonNullElse(folder, Path.of(Disk.safeName(game))));
        } else if (folder != null) {
            Assignment assignment = assignment();
            AssignmentCopy.write(assignment, folder);
            rubricFile = folder.resolve(Disk.name(assignment.rubric()));
        } else {
            throw new ParameterException(spec.commandLine(), "Name a folder, or give --new.");
        }
        out().println("Edit " + rubricFile + (game == null ? "" : " and the class in rules/ beside it")
                + ", then run: grader validate --rubric " + Text.shellWord(rubricFile.toString()));
        return Main.OK;
    }
}
