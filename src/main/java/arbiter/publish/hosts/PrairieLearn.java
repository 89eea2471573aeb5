package arbiter.publish.hosts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import arbiter.assignment.Assignment;
import arbiter.grading.score.Result;
import arbiter.grading.score.Scorer;
import arbiter.grading.score.Verdict;
import arbiter.io.Disk;
import arbiter.io.Json;
import arbiter.io.Language;
import arbiter.io.Templates;
import arbiter.io.Text;
import arbiter.publish.ExportedFiles;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.apache.commons.io.FileUtils;

/** PrairieLearn's external grader: a question folder, and {@code results/results.json} with a score from 0 to 1. */
final class PrairieLearn implements Host {
    private static final int MOST_BYTES = 1_000_000;

    @Override
    public String export(Assignment assignment, Language language, Path out) {
        Map<String, byte[]> files = HostedRun.payload(assignment, language, "tests/");
        files.put("tests/run.sh", HostedRun.script("prairielearn-run.sh"));
        files.put(
                "question.html",
                Templates.fill("export/question.html", Map.of("title", assignment.title()))
                        .getBytes(UTF_8));
        ExportedFiles.write(files, out);
        Json.write(
                out.resolve("info.json"),
                new TreeMap<>(Map.of(
                        "uuid",
                        UUID.nameUUIDFromBytes((assignment.title() + Disk.name(out)).getBytes(UTF_8))
                                .toString(),
                        "title",
                        assignment.title(),
                        "topic",
                        "Programming",
                        "type",
                        "v3",
                        "singleVariant",
                        true,
                        "gradingMethod",
                        "External",
                        "externalGradingOptions",
                        new TreeMap<>(Map.of(
                                "enabled",
                                true,
                                "image",
                                "eclipse-temurin:" + assignment.toolchain().jdk() + "-jdk",
                                "entrypoint",
                                List.of("/bin/sh", "/grade/tests/run.sh"),
                                "timeout",
                                Math.min(
                                        600,
                                        3 * assignment.limits().perSubmission().toSeconds() + 240))))));
        return "Put " + out + " under your course's questions/ folder. A score of 1 stands for "
                + Text.number(new Scorer(assignment).automatic()) + " points.\n"
                + "Where bubblewrap cannot start, students' code runs as the user nobody, who cannot read the cases or the results.\n"
                + "Exposed: in an image that does not run as root, it can read and write both.";
    }

    @Override
    public int grade(HostedRun run, Path root, PrintWriter out) {
        Path results = root.resolve("results").resolve("results.json");
        FileUtils.deleteQuietly(results.toFile());
        Result result =
                run.examine(List.of(root.resolve("student")), BigDecimal.ZERO).forStudent();
        if (result.verdict() == Verdict.GRADER_ERROR) {
            out.println(run.overview(result));
            return 2;
        }
        if (result.verdict() == Verdict.NOT_GRADABLE) {
            // Only the output keeps its line breaks.
            Json.write(
                    results,
                    new TreeMap<>(Map.of(
                            "gradable",
                            false,
                            "format_errors",
                            List.of(run.language().say(result.verdict())),
                            "output",
                            run.overview(result))));
            return 0;
        }
        Scorer scorer = new Scorer(run.assignment());
        BigDecimal score = requireNonNull(result.score());
        Map<String, Object> answer = new LinkedHashMap<>();
        answer.put("gradable", true);
        answer.put("score", scorer.fraction(score));
        answer.put(
                "message",
                run.language().say("report.points", score, scorer.automatic())
                        + result.flags().stream()
                                .map(flag -> run.language().say("report.flaggedBriefly", flag))
                                .collect(joining()));
        answer.put("output", run.overview(result));
        answer.put(
                "tests",
                run.exactLines(result).stream()
                        .map(one -> new TreeMap<>(Map.of(
                                "name",
                                one.name(),
                                "points",
                                one.score(),
                                "max_points",
                                one.max(),
                                "output",
                                one.output())))
                        .toList());
        if (Json.line(answer).getBytes(UTF_8).length > MOST_BYTES) {
            answer.remove("tests");
        }
        Disk.write(results, Json.line(answer));
        return 0;
    }
}
