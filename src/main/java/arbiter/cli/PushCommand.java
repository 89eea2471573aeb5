package arbiter.cli;

import arbiter.course.GradedClass;
import arbiter.course.platform.Push;
import arbiter.io.BadInput;
import arbiter.submission.download.PulledCourse;
import java.nio.file.Path;
import java.util.Scanner;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Returns each student's mark, comment and feedback page to the platform that the class was pulled from.",
            "The access token is read from ARBITER_TOKEN. It shows what will change, and asks first.",
            "Exits with 1 if a mark that was ready was refused or left out, and 2 if it stopped. It is safe to run again."
        },
        footer = {"", "Example:", "  ./grader push results --dry-run"})
final class PushCommand extends ClassCommand {
    @Parameters(paramLabel = "RESULTS", description = "The results folder.")
    Path folder;

    @Option(names = "--dry-run", description = "Only show what would change.")
    boolean dryRun;

    @Option(names = "--yes", description = "Do not ask.")
    boolean yes;

    @Option(names = "--provisional", description = "Also send marks whose parts by hand are missing.")
    boolean provisional;

    @Option(names = "--scale", description = "Scale the marks, if the platform's maximum is not the rubric's.")
    boolean scale;

    @Option(names = "--overwrite", description = "Replace marks and feedback that somebody gave on the platform.")
    boolean overwrite;

    @Override
    public Integer call() {
        GradedClass graded = open(folder);
        PulledCourse pulled = graded.run()
                .pulled()
                .orElseThrow(
                        () -> new BadInput(
                                folder
                                        + " is not of a class that was pulled. Run pull, and grade its folder; or upload a sheet, with grade --gradebook."));
        Push push = new Push(
                PullCommand.connect(pulled.platform(), pulled.address()),
                graded,
                new Push.Settings(dryRun, provisional, scale, overwrite),
                out());
        return push.run(pulled, () -> yes || agrees()) ? Main.OK : Main.FAILED;
    }

    private boolean agrees() {
        out().print("Send these? Type yes: ");
        out().flush();
        Scanner typed = new Scanner(System.in, Terminal.charset("stdin"));
        return typed.hasNextLine() && typed.nextLine().strip().matches("(?i)y(es)?");
    }
}
