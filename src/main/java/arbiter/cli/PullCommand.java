package arbiter.cli;

import arbiter.course.platform.CoursePlatform;
import arbiter.course.platform.PlatformClient;
import arbiter.course.platform.Pull;
import arbiter.submission.download.Platform;
import arbiter.submission.download.PulledCourse;
import java.nio.file.Path;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Fetches an assignment's submissions, students, teams, times and extensions from Moodle or Canvas.",
            "The access token is read from ARBITER_TOKEN. Run it again to fetch what has changed."
        },
        footer = {
            "",
            "Example:",
            "  ./grader pull moodle 'https://moodle.example.edu/mod/assign/view.php?id=123' --out class"
        })
final class PullCommand extends ArbiterCommand {
    @Parameters(index = "0", paramLabel = "PLATFORM", description = "moodle or canvas.")
    Platform platform;

    @Parameters(index = "1", paramLabel = "URL", description = "The address of the assignment's page.")
    String address;

    @Option(names = "--out", paramLabel = "DIR", required = true, description = "The folder, to give to grade.")
    Path folder;

    static CoursePlatform connect(Platform platform, String address) {
        String token = Objects.toString(System.getenv(PulledCourse.TOKEN_VARIABLE), "");
        return CoursePlatform.of(platform, new PlatformClient(address, token, PlatformClient.Patience.USUAL));
    }

    @Override
    public Integer call() {
        new Pull(connect(platform, address), folder, out())
                .run((done, all) -> showProgress(done.equals(all) ? "" : "Fetched " + done + " of " + all + " files"));
        return Main.OK;
    }
}
