package arbiter.submission.download;

import arbiter.io.BadInput;
import arbiter.io.Disk;
import arbiter.io.Json;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;

/**
 * What a course platform says of one assignment. A pulled folder keeps it beside the files, and a results folder a copy.
 *
 * @param address the assignment's page
 * @param due an ISO time, or empty
 * @param ownLatePolicy whether the platform deducts for lateness by itself
 */
public record PulledCourse(
        int format,
        Platform platform,
        String address,
        String title,
        BigDecimal maximum,
        String due,
        boolean ownLatePolicy,
        List<Member> students,
        List<Work> submissions) {
    public static final int FORMAT = 1;
    /** The due date of a student for whom the platform has lifted it. */
    public static final String NEVER_DUE = "9999-01-01T00:00:00Z";

    public static final String FILE = "pulled.json";
    static final String SUBMISSIONS = "submissions";
    public static final String TOKEN_VARIABLE = "ARBITER_TOKEN";

    /**
     * @param account the platform's number for the student
     * @param otherIds those that a roster may use, the most usual first
     * @param due an ISO time, if the student has a due date of their own; otherwise empty
     * @param submission the id of theirs or their team's, or empty
     */
    public record Member(
            String account,
            List<String> otherIds,
            String name,
            String team,
            String section,
            String due,
            String submission) {}

    /** @param draft whether its author has yet to hand it in */
    public record Work(Submitter by, boolean draft, List<Upload> files) {}

    /** @param version differs when the content does */
    public record Upload(String name, long size, String version) {}

    /** Nothing if the folder has none. */
    public static Optional<PulledCourse> in(Path folder) {
        Path file = folder.resolve(FILE);
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        try {
            PulledCourse course = Json.read(file, PulledCourse.class);
            if (course.format() != FORMAT) {
                throw new IOException("it is of another format");
            }
            return Optional.of(course);
        } catch (IOException damaged) {
            throw new BadInput(
                    file + " cannot be read (" + damaged.getMessage() + "). Remove it, and run pull again.", damaged);
        }
    }

    public static Path folderOf(Path pulled, Work work) {
        return pulled.resolve(SUBMISSIONS).resolve(Disk.safeName(work.by().id()));
    }

    /** An id ends in the platform's number, and stays when the name before that changes, so that marks by hand do. */
    public PulledCourse withIdsOf(PulledCourse earlier) {
        Map<String, String> byNumber = new HashMap<>();
        earlier.submissions.forEach(
                work -> byNumber.put(number(work.by().id()), work.by().id()));
        UnaryOperator<String> kept = id -> byNumber.getOrDefault(number(id), id);
        return new PulledCourse(
                format,
                platform,
                address,
                title,
                maximum,
                due,
                ownLatePolicy,
                students.stream()
                        .map(one -> new Member(
                                one.account,
                                one.otherIds,
                                one.name,
                                one.team,
                                one.section,
                                one.due,
                                kept.apply(one.submission)))
                        .toList(),
                submissions.stream()
                        .map(work -> new Work(work.by.renamed(kept.apply(work.by.id())), work.draft, work.files))
                        .toList());
    }

    private static String number(String id) {
        return StringUtils.substringAfterLast(id, "_");
    }

    public void write(Path folder) {
        Json.write(folder.resolve(FILE), this);
    }
}
