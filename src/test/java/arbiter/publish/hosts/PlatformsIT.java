package arbiter.publish.hosts;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import arbiter.io.Archives;
import arbiter.io.Disk;
import arbiter.testing.Fixtures;
import arbiter.testing.Run;
import arbiter.testing.Slow;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Unpacks each bundle into its platform's own layout, in a private mount namespace, and runs the real entry script. */
@Slow
class PlatformsIT {
    @TempDir
    static Path folder;

    @BeforeAll
    static void export() {
        assumeTrue(Run.installed("unshare")
                && Run.process(folder, List.of("unshare", "--mount", "true")).exit() == 0);
        Path rubric =
                Fixtures.smallRubric(folder.resolve("rubric"), "late: {due: 2031-03-01 12:00 +00:00, penalty: 10%}\n");
        for (String platform : List.of("gradescope", "autolab", "prairielearn")) {
            Run.process(folder, Run.jar("export", platform, "--rubric", rubric, "--out", platform))
                    .expect(0);
        }
        // The correct program turns into a wrong one if it can read the cases or write the results.
        String peek =
                "if (new java.io.File(\"/autograder/source/assignment/rubric.yaml\").canRead() || new java.io.File(\"/grade/tests/assignment/rubric.yaml\").canRead()"
                        + " || new java.io.File(\"/autograder/results\").canWrite() || new java.io.File(\"/grade/results\").canWrite()) { return false; }";
        Fixtures.folder(
                folder,
                Map.of(
                        "correct.zip", Archives.zip(Fixtures.sources("", Fixtures.inHorse(peek))),
                        "faulty.zip", Archives.zip(Fixtures.sources("", Fixtures.NO_LEG)),
                        "broken.zip", Archives.zip(Fixtures.sources("", Fixtures.NO_SEMICOLON))));
        Disk.write(folder.resolve("metadata.json"), """
                {"created_at": "2031-03-15T10:00:00.000000-07:00", "assignment": {"due_date": "2031-03-10T23:59:00.000000-07:00"},
                 "users": [{"assignment": {"due_date": "2031-03-14T23:59:00.000000-07:00"}}]}""");
    }

    /** Runs a script as root in a new root folder that has the system's programs but no bubblewrap, and this folder as /given. */
    private static Run container(String script) {
        return Run.process(
                folder,
                Map.of("SCRIPT", script, "JDK", System.getProperty("java.home")),
                List.of("unshare", "--mount", "sh", "-ec", """
                mkdir -p root; mount -t tmpfs -o mode=755 none root; mkdir root/given root/tmp; chmod 1777 root/tmp
                for name in usr bin sbin lib lib64 etc dev proc opt; do
                    if [ -e /$name ]; then mkdir root/$name; mount --rbind /$name root/$name; fi
                done
                mount --bind . root/given
                if [ -e /usr/bin/bwrap ]; then mount --bind /bin/false root/usr/bin/bwrap; fi
                exec chroot root env PATH="$JDK/bin:/usr/bin:/bin" sh -ec "$SCRIPT"
                """));
    }

    private static JsonNode parse(Run run) throws IOException {
        List<String> lines = run.expect(0).out().strip().lines().toList();
        return new ObjectMapper().readTree(run.out().startsWith("{") ? run.out() : lines.get(lines.size() - 1));
    }

    private static Run gradescope(String handIn, String before) {
        return gradescope("gradescope", handIn, before);
    }

    private static Run gradescope(String bundle, String handIn, String before) {
        return container("""
                mkdir -p /autograder/source /autograder/submission /autograder/results; cd /autograder/source
                jar xf /given/%s/autograder.zip; bash -n setup.sh; install run_autograder ..; cd ..
                cp /given/%s.zip submission; cp /given/metadata.json submission_metadata.json; %s
                ./run_autograder >results/stdout 2>&1 || { ls results; exit 3; }; cat results/results.json
                """.formatted(bundle, handIn, before));
    }

    @Test
    void aBundleSpeaksItsLanguageAndGivesTheMarkAndCausesOfGrade() throws IOException {
        Run.process(folder, Run.jar("export", "gradescope", "--lang", "zh", "--out", "chinese"))
                .expect(0);
        Path json = folder.resolve("faulty.json");
        Run.grader("check", folder.resolve("faulty.zip"), "--all", "--json", json)
                .expect(1);
        JsonNode results = parse(gradescope("chinese", "faulty", ""));
        assertThat(results.get("score").decimalValue())
                .isEqualByComparingTo(Fixtures.json(json).get("score").decimalValue());
        assertThat(results.get("output").asText())
                .startsWith("1. 违反了这条规则：“直走的那个点（马腿）")
                .doesNotContain("\n2. ");
        assertThat(results.get("tests")
                        .valueStream()
                        .filter(test -> test.get("name").asText().equals("马")))
                .singleElement()
                .matches(horse -> horse.get("max_score").intValue() == 3);
    }

    @Test
    void aGeneratedHiddenCaseGivesASmallExample() throws IOException {
        Path rubric = folder.resolve("generated/rubric.yaml");
        Disk.write(
                rubric,
                "{title: G, game: xiangqi, seed: s, tasks: [{id: a, points: 5, generate: [{kind: positions, count: 28, hidden: true}]}]}");
        Run.process(folder, Run.jar("export", "gradescope", "--rubric", rubric, "--out", "hidden"))
                .expect(0);
        assertThat(parse(gradescope("hidden", "faulty", "")).get("output").asText())
                .startsWith("1. This rule is broken")
                .contains("blocks the horse")
                .contains("should be refused");
    }

    @ParameterizedTest
    @CsvSource({
        "correct, 9, No case failed",
        "faulty, 7.2, 1. This rule is broken: \"Any piece on the first point",
        "broken, 0, This submission could not be graded"
    })
    void gradescopeGetsALateScoreAndTheDiagnosisFirst(String handIn, double score, String first) throws IOException {
        JsonNode results = parse(gradescope(handIn, ""));

        assertThat(results.get("score").doubleValue()).isEqualTo(score);
        assertThat(results.get("output").asText()).startsWith(first).doesNotContain("h1f2");
        assertThat(results.get("output_format").asText()).isEqualTo("text");
        assertThat(results.get("tests")).hasSize(score == 0 ? 0 : 5).allSatisfy(test -> {
            assertThat(test.get("status").asText())
                    .isEqualTo(test.get("score").equals(test.get("max_score")) ? "passed" : "failed");
            assertThat(test.get("visibility").asText())
                    .isEqualTo(
                            test.get("name").asText().matches("cannon|The secret leg") ? "after_published" : "visible");
        });
    }

    @Test
    void aFaultOfOursIsAFailedRunAndNoScore() {
        assertThat(gradescope("correct", "export JAVA_TOOL_OPTIONS=-Djava.io.tmpdir=/nowhere")
                        .expect(3)
                        .out())
                .isEqualTo("stdout\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            value = {
                "correct ~ true ~ {\"horse\":4,\"others\":6,\"grader-error\":0}",
                "faulty ~ true ~ {\"horse\":2,\"others\":6,\"grader-error\":0}",
                "broken ~ true ~ {\"horse\":0,\"others\":0,\"grader-error\":0}",
                "correct ~ export JAVA_TOOL_OPTIONS=-Djava.io.tmpdir=/nowhere ~ {\"grader-error\":0}"
            })
    void autolabGetsOneLastLineWithinAHundredThreads(String handIn, String before, String scores) throws IOException {
        JsonNode results = parse(container("""
                mkdir /job; cd /job; cp /given/autolab/autograde.tar .; cp /given/autolab/autograde-Makefile Makefile
                cp /given/%s.zip handin.zip; chown -R 61234 .; %s
                setpriv --reuid=61234 --regid=61234 --clear-groups prlimit --nproc=100 make 2>&1
                """.formatted(handIn, before)));
        assertThat(results.get("scores").toString()).isEqualTo(scores);
    }

    @ParameterizedTest
    @CsvSource({"correct, 1", "faulty, 0.8", "broken,"})
    void prairieLearnGetsAFractionOrFormatErrors(String handIn, Double score) throws IOException {
        String entry = Fixtures.json(folder.resolve("prairielearn/info.json"))
                .at("/externalGradingOptions/entrypoint")
                .valueStream()
                .map(JsonNode::asText)
                .collect(joining(" "));
        JsonNode results = parse(container("""
                mkdir -p /grade/student; cp -r /given/prairielearn/tests /grade; cp /given/%s.zip /grade/student/handin.zip
                %s >&2; cat /grade/results/results.json
                """.formatted(handIn, entry)));

        assertThat(results.get("gradable").booleanValue()).isEqualTo(score != null);
        assertThat(results.toString()).doesNotContain("h1f2", "Secret hint");
        if (score == null) {
            assertThat(results.at("/format_errors/0").asText()).contains("could not be graded");
            assertThat(results.get("output").asText().lines())
                    .hasSizeGreaterThan(2)
                    .anyMatch(line -> line.endsWith("';' expected"));
        } else {
            assertThat(results.get("score").doubleValue()).isEqualTo(score);
            assertThat(results.get("tests")
                            .valueStream()
                            .mapToDouble(test -> test.get("points").doubleValue())
                            .sum())
                    .isEqualTo(10 * score);
            assertThat(results.get("tests")
                            .valueStream()
                            .mapToDouble(test -> test.get("max_points").doubleValue())
                            .sum())
                    .isEqualTo(10);
        }
    }
}
