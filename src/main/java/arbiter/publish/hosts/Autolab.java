package arbiter.publish.hosts;

import static java.util.stream.Collectors.joining;

import arbiter.assignment.Assignment;
import arbiter.grading.score.Result;
import arbiter.grading.score.Verdict;
import arbiter.io.Archives;
import arbiter.io.Disk;
import arbiter.io.Json;
import arbiter.io.Language;
import arbiter.io.Text;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Autolab's autograder: a makefile and a tar, and one line of JSON at the end of the output. */
final class Autolab implements Host {
    /** Autolab turns any error into zeros, so a fault of ours is a valid answer that scores only this problem. */
    private static final String FAULT = "grader-error";

    @Override
    public String export(Assignment assignment, Language language, Path out) {
        Disk.write(out.resolve("autograde-Makefile"), HostedRun.script("autolab-Makefile"));
        Disk.write(out.resolve("autograde.tar"), Archives.tar(HostedRun.payload(assignment, language, "arbiter/")));
        String problems = assignment.tasks().stream()
                .map(task -> "  " + task.id() + " (" + Text.number(task.points()) + " points)\n")
                .collect(joining());
        return "Upload autograde-Makefile and autograde.tar from " + out
                + ". Use an image with a JDK " + assignment.toolchain().java()
                + " or later, a font and Xvfb, name the hand-in\n"
                + "handin.zip or handin.jar, and define these problems:\n" + problems + "  " + FAULT
                + " (0 points; scored alone when a run must be repeated)\n"
                + "A student sees a final score once every problem has one, those that you mark by hand included.\n"
                + "Exposed: Autolab runs everything as one user. Unless bubblewrap works in your image, students' code can read the\n"
                + "hidden cases and write to the output that carries the scores. Confirm final marks with grade.";
    }

    @Override
    public int grade(HostedRun run, Path root, PrintWriter out) {
        List<Path> handedIn = Disk.children(root).stream()
                .filter(path -> Files.isRegularFile(path)
                        && !Disk.name(path).matches("(autograde-)?Makefile|autograde\\.tar|settings\\.json|\\..*"))
                .toList();
        Result result = run.examine(handedIn, BigDecimal.ZERO);
        out.println(run.overview(result));
        if (result.verdict() == Verdict.GRADER_ERROR) {
            // The makefile prints the last line then, as it must also do when Java itself fails.
            return 2;
        }
        result.flags().forEach(flag -> out.println(run.language().say("report.flagged", flag)));
        Map<String, BigDecimal> scores = new LinkedHashMap<>();
        result.tasks().stream()
                .filter(task -> task.score() != null)
                .forEach(task -> scores.put(task.id(), task.score()));
        // Autolab shows no final score while any problem lacks one.
        scores.put(FAULT, BigDecimal.ZERO);
        out.println(Json.line(Map.of("scores", scores)));
        return 0;
    }
}
