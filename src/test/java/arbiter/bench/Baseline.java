package arbiter.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbiter.io.Disk;
import arbiter.io.Scratch;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What an instructor does without Arbiter: {@code javac}, and one stock JUnit console launcher for each submission. */
final class Baseline {
    private static final Path LAUNCHER = Path.of("target/bench/junit-platform-console-standalone-6.1.3.jar");
    private static final Pattern COUNTS =
            Pattern.compile("tests=\"(\\d+)\" skipped=\"0\" failures=\"(\\d+)\" errors=\"(\\d+)\"");

    private final Path work;
    private final Path tests;
    private final int cases;

    Baseline(RealisticClass students, Path work) {
        this.work = work;
        cases = students.assignment().cases().size();
        tests = JupiterBaseline.write(students, work.resolve("tests"), LAUNCHER);
    }

    /** The folder that holds the API. */
    Path api() {
        return tests;
    }

    /**
     * The wall time for the submissions, which are jars or source folders.
     *
     * @throws IllegalStateException unless every test ran, and just the correct programs passed them all
     */
    double of(Map<Integer, Path> byStudent, int jobs) {
        try (Scratch out = new Scratch()) {
            double wall = Measure.of(
                            byStudent.entrySet().stream()
                                    .map(one ->
                                            command(one.getValue(), out.path().resolve("s" + one.getKey())))
                                    .toList(),
                            jobs)
                    .wall();
            for (int student : byStudent.keySet()) {
                Matcher counts = COUNTS.matcher(
                        new String(Disk.bytes(out.path().resolve("s" + student + "/TEST-junit-jupiter.xml")), UTF_8));
                if (!counts.find()
                        || Integer.parseInt(counts.group(1)) != cases
                        || (counts.group(2) + counts.group(3)).equals("00") != RealisticClass.isCorrect(student)) {
                    throw new IllegalStateException(
                            "The baseline went wrong on " + work.relativize(byStudent.get(student)));
                }
            }
            return wall;
        }
    }

    private List<String> command(Path submission, Path out) {
        boolean built = Files.isRegularFile(submission);
        return List.of(
                "sh",
                "-c",
                (built ? "" : "javac -cp " + tests + " -d " + out + " " + submission + "/*.java && ")
                        + "java -Djava.awt.headless=true -jar " + LAUNCHER + " execute -cp " + tests + ":"
                        + (built ? submission : out) + " -c CasesTest --reports-dir " + out);
    }
}
