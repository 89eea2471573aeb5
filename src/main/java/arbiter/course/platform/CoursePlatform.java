package arbiter.course.platform;

import arbiter.io.BadInput;
import arbiter.submission.download.Platform;
import arbiter.submission.download.PulledCourse;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One assignment on a course platform. Every method throws {@code BadInput} with what went wrong. */
public sealed interface CoursePlatform permits Moodle, Canvas {
    /**
     * @param addresses where each file is. They may grant access, and so are never stored
     * @param notes what the instructor should know
     */
    record Listing(
            PulledCourse course, Map<PulledCourse.Upload, String> addresses, Abilities abilities, List<String> notes) {}

    /**
     * @param extraMarks whether a mark may be above the maximum
     * @param ownMarks whether the members of a team can have different marks
     */
    record Abilities(boolean comments, boolean pages, boolean extraMarks, boolean ownMarks) {}

    /**
     * What a student has on the platform.
     *
     * @param feedbackHidden whether the platform shows only the mark, as Moodle does until it is released
     * @param comment the one that sending would replace, or else the last that Arbiter sent; {@code files} likewise
     */
    record Returned(
            Optional<BigDecimal> mark,
            boolean excused,
            boolean feedbackHidden,
            String comment,
            Map<String, Long> files) {}

    static CoursePlatform of(Platform platform, PlatformClient client) {
        return switch (platform) {
            case MOODLE -> new Moodle(client);
            case CANVAS -> new Canvas(client);
            default -> throw new BadInput("pull and push know moodle and canvas.");
        };
    }

    /** It comes before every other call. */
    Listing list();

    /** @param size as it was listed */
    byte[] fetch(String address, long size);

    Returned returned(String account);

    /** @param withFeedback false if the student has the comment and the page already */
    void send(String account, Delivery delivery, boolean withFeedback);
}
