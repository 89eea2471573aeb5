package arbiter.publish.hosts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import arbiter.assignment.Assignment;
import arbiter.assignment.LatePolicy;
import arbiter.grading.score.Result;
import arbiter.grading.score.Scorer;
import arbiter.grading.score.Verdict;
import arbiter.io.Archives;
import arbiter.io.BadInput;
import arbiter.io.Disk;
import arbiter.io.Json;
import arbiter.io.Language;
import arbiter.io.Templates;
import arbiter.io.Text;
import java.io.IOException;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** Gradescope's autograder: a zip with two scripts, and {@code results/results.json}. */
final class Gradescope implements Host {
    private static final long MOST_HEAP = 320L << 20;

    /** A user's entry has the same form, with their own due date. */
    private record Metadata(
            @Nullable String createdAt,
            @Nullable Dates assignment,
            @Nullable List<Metadata> users) {}

    private record Dates(@Nullable String dueDate) {}

    @Override
    public String export(Assignment assignment, Language language, Path out) {
        Path zip = Disk.name(out).endsWith(".zip") ? out : out.resolve("autograder.zip");
        Map<String, byte[]> files = HostedRun.payload(assignment, language, "");
        files.put(
                "setup.sh",
                Templates.fill(
                                "export/gradescope-setup.sh",
                                Map.of("jdk", assignment.toolchain().jdk()))
                        .getBytes(UTF_8));
        files.put("run_autograder", HostedRun.script("gradescope-run.sh"));
        Disk.write(zip, Archives.zip(files));
        return "Upload " + zip + " as the autograder, worth " + Text.number(new Scorer(assignment).automatic())
                + " points.\n"
                + "Where bubblewrap cannot start, students' code runs as the user nobody. It cannot read the cases or the results,"
                + " but it can use the container's network."
                + (assignment.limits().heapBytes() > MOST_HEAP
                        ? "\nThe rubric's memory limit needs a container larger than the default 768 MB."
                        : "");
    }

    @Override
    public int grade(HostedRun run, Path root, PrintWriter out) {
        Path results = root.resolve("results").resolve("results.json");
        FileUtils.deleteQuietly(results.toFile());
        Result result = run.examine(
                List.of(root.resolve("submission")),
                lateness(run.assignment(), root.resolve("submission_metadata.json")));
        if (result.verdict() == Verdict.GRADER_ERROR) {
            // With no results file, Gradescope shows a failed run and not a score.
            out.println(run.overview(result));
            return 2;
        }

        List<Map<String, Object>> tests = new ArrayList<>();
        result.flags()
                .forEach(flag -> tests.add(Map.of(
                        "name",
                        "Flagged: this submission " + flag.english(),
                        "status",
                        "failed",
                        "visibility",
                        "hidden")));
        for (HostedRun.Line one : run.lines(result)) {
            Map<String, Object> test = new LinkedHashMap<>();
            test.put("name", one.name());
            test.put("score", one.score());
            test.put("max_score", one.max());
            test.put("status", one.passed() ? "passed" : "failed");
            test.put("output", one.hidden() ? "" : one.output());
            test.put("visibility", one.hidden() ? "after_published" : "visible");
            test.put("tags", List.of(one.task()));
            tests.add(test);
        }
        Json.write(
                results,
                new TreeMap<>(Map.of(
                        "score", requireNonNull(result.score()),
                        "output", run.overview(result),
                        "output_format", "text",
                        "test_output_format", "text",
                        "test_name_format", "text",
                        "stdout_visibility", "hidden",
                        "tests", tests)));
        return 0;
    }

    /** From the metadata's times and never the clock, since a regrade runs later. */
    private static BigDecimal lateness(Assignment assignment, Path file) {
        if (assignment.late().isEmpty()) {
            return BigDecimal.ZERO;
        }
        try {
            Metadata metadata = Json.read(file, Metadata.class);
            LatePolicy policy = assignment.late().get();
            Instant due = Stream.concat(
                            Stream.ofNullable(metadata.users())
                                    .flatMap(List::stream)
                                    .limit(1),
                            Stream.of(metadata))
                    .flatMap(one -> Stream.ofNullable(one.assignment()))
                    .flatMap(one -> Stream.ofNullable(one.dueDate()))
                    .map(time -> OffsetDateTime.parse(time).toInstant())
                    .findFirst()
                    .orElse(policy.due());
            return policy.deduction(
                    OffsetDateTime.parse(String.valueOf(metadata.createdAt())).toInstant(), due);
        } catch (IOException | DateTimeParseException e) {
            throw new BadInput(file + ": the submission's time cannot be read: " + e.getMessage(), e);
        }
    }
}
