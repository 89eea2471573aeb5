package arbiter.publish.hosts;

import arbiter.assignment.Assignment;
import arbiter.io.BadInput;
import arbiter.io.Language;
import java.io.PrintWriter;
import java.nio.file.Path;

/** A platform that runs the grader in its own container. */
public sealed interface Host permits Gradescope, Autolab, PrairieLearn {
    static Host named(String name) {
        return switch (name) {
            case "gradescope" -> new Gradescope();
            case "autolab" -> new Autolab();
            case "prairielearn" -> new PrairieLearn();
            default -> throw new BadInput("There is no platform '" + name + "'.");
        };
    }

    /** Writes the bundle, and tells the instructor what to do with it. */
    String export(Assignment assignment, Language language, Path out);

    /** Grades the submission in the platform's layout below {@code root}, and gives the exit code. */
    int grade(HostedRun run, Path root, PrintWriter out);
}
