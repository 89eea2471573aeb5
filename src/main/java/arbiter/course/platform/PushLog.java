package arbiter.course.platform;

import arbiter.io.BadInput;
import arbiter.io.Json;
import arbiter.io.Text;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a results folder has sent to each student, so that anything else on the platform is known for somebody else's doing. */
final class PushLog {
    private static final String FILE = "pushed.json";

    /** @param mark null for none */
    private record Sent(@Nullable BigDecimal mark, String comment, String page) {}

    /** @param students by account, each state that the platform may be in: several after a call whose answer was lost */
    private record Stored(int format, String address, Map<String, List<Sent>> students) {}

    private final Path file;
    private final Stored stored;

    PushLog(Path results, String address) {
        file = results.resolve(FILE);
        try {
            Stored fresh = new Stored(1, address, new TreeMap<>());
            stored = Optional.of(Files.exists(file) ? Json.read(file, Stored.class) : fresh)
                    .filter(read -> address.equals(read.address()))
                    .orElse(fresh);
        } catch (IOException damaged) {
            throw new BadInput(
                    file + " is damaged. Remove it, and push will take every mark that differs for somebody else's.",
                    damaged);
        }
    }

    private List<Sent> of(String account) {
        return stored.students().getOrDefault(account, List.of(new Sent(null, "", "")));
    }

    /** Where the platform hides the feedback, only this log can say that it is there. */
    boolean isThere(String account, Delivery delivery, CoursePlatform.Returned there) {
        return delivery.markIsIn(there)
                && (there.feedbackHidden()
                        ? of(account).equals(List.of(sent(delivery)))
                        : delivery.feedbackIsIn(there));
    }

    /** What somebody else has given the student, and sending would overwrite. */
    Optional<String> foreign(String account, Delivery delivery, CoursePlatform.Returned there) {
        boolean ourMark = delivery.markIsIn(there)
                || of(account).stream()
                        .anyMatch(sent ->
                                written(Optional.ofNullable(sent.mark())).equals(written(there.mark())));
        if (!ourMark) {
            return Optional.of("the mark there, " + written(there.mark()) + ", was not sent from here");
        }
        boolean ourComment = Stream.concat(
                        Stream.of("", delivery.comment()), of(account).stream().map(Sent::comment))
                .anyMatch(comment -> Delivery.sameText(comment, there.comment()));
        return ourComment && there.files().keySet().stream().allMatch(Delivery::isOurs)
                ? Optional.empty()
                : Optional.of("a comment or file there was not sent from here");
    }

    static String written(Optional<BigDecimal> mark) {
        return mark.map(Text::number).orElse("none");
    }

    /** It is on disk before the call is made. */
    void sending(String account, Delivery delivery) {
        keep(
                account,
                Stream.concat(of(account).stream(), Stream.of(sent(delivery)))
                        .distinct()
                        .toList());
    }

    void arrived(String account, Delivery delivery) {
        keep(account, List.of(sent(delivery)));
    }

    private static Sent sent(Delivery delivery) {
        return new Sent(delivery.mark(), delivery.comment(), delivery.pageName());
    }

    private void keep(String account, List<Sent> possible) {
        if (!possible.equals(stored.students().put(account, possible))) {
            Json.write(file, stored);
        }
    }
}
