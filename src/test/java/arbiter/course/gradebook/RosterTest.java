package arbiter.course.gradebook;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.submission.download.Platform;
import arbiter.submission.download.Submitter;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RosterTest {
    private static final Student ANN = new Student("07", "", "Ann Lee", "Owls", "", List.of());
    private static final Student BO = new Student("7", "", "Bo Wu", "owls", "", List.of());
    private static final Student CY = new Student("c3", "", "Cy Ito", "", "", List.of());

    private static Roster roster(Map<String, Instant> times, String... ids) {
        return new Roster(
                List.of(ANN, BO, CY),
                Stream.of(ids)
                        .map(id -> new Submitter(id, "", Platform.PLAIN, id, "", false))
                        .toList(),
                Map.of(),
                one -> Optional.ofNullable(times.get(one.id())));
    }

    private static List<String> work(Roster roster) {
        return roster.students().stream()
                .map(student -> roster.workOf(student).map(Submitter::id).orElse("none"))
                .toList();
    }

    @Test
    void aTeamSharesOneSubmissionAndAnAbsentStudentHasNone() {
        assertThat(work(roster(Map.of(), "owls"))).containsExactly("owls", "owls", "none");
    }

    @Test
    void theLatestOfATeamCounts() {
        Roster roster = roster(Map.of("07", Instant.ofEpochSecond(2), "7", Instant.ofEpochSecond(1)), "07", "7", "C3");
        assertThat(work(roster)).containsExactly("07", "07", "C3");
        assertThat(roster.warnings()).singleElement().asString().contains("the latest, 07, counts");
    }

    @Test
    void withNoTimesEachKeepsTheirOwn() {
        assertThat(work(roster(Map.of(), "07", "7"))).containsExactly("07", "7", "none");
    }
}
