package arbiter.course.platform;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import arbiter.io.BadInput;
import arbiter.io.DateTimes;
import arbiter.io.Disk;
import arbiter.io.Text;
import arbiter.submission.download.Platform;
import arbiter.submission.download.PulledCourse;
import java.math.BigDecimal;
import java.net.URI;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An assignment on Canvas, through its REST API. */
final class Canvas implements CoursePlatform {
    private static final Pattern PAGE = Pattern.compile("(.*?)/courses/([\\d~]+)/assignments/([\\d~]+)([/?#].*)?");
    private static final Pattern NEXT = Pattern.compile("<([^>]*)>\\s*;\\s*rel=\"next\"");
    private static final int MOST_PAGES = 10_000;

    private final PlatformClient client;
    private final String page;
    private final String course;
    private final String assignment;

    Canvas(PlatformClient client) {
        this.client = client;
        Matcher parts = PAGE.matcher(client.home().toString());
        if (!parts.matches()) {
            throw new BadInput(
                    "Give the address of the assignment's page, such as https://canvas.example.edu/courses/12/assignments/345.");
        }
        page = parts.group(1) + "/courses/" + parts.group(2) + "/assignments/" + parts.group(3);
        course = parts.group(1) + "/api/v1/courses/" + parts.group(2);
        assignment = course + "/assignments/" + parts.group(3);
    }

    private Data checked(PlatformClient.Answer answer) {
        Optional<Data> data = Data.parse(answer.body());
        if (answer.status() / 100 == 2
                && data.isPresent()
                && data.get().get("errors").json().isJsonNull()) {
            return data.get();
        }
        String said = data.map(error -> error.list("errors").stream()
                                .map(one -> one.text("message"))
                                .collect(joining("; "))
                        + error.text("message"))
                .orElse("");
        throw client.problem(
                switch (answer.status()) {
                    case 401, 403 ->
                        "Canvas does not know the token in ARBITER_TOKEN, or its owner may not grade this assignment. "
                                + said;
                    case 404 ->
                        "Canvas has nothing at " + page + ", or not all that an assignment has. Check the address.";
                    default ->
                        data.isEmpty()
                                ? page + " does not answer as Canvas does (status " + answer.status()
                                        + "). Check the address."
                                : "Canvas refuses a request (status " + answer.status() + "). " + said;
                });
    }

    private PlatformClient.Answer ask(String address) {
        return client.send(PlatformClient.Call.get(PlatformClient.parse(address)));
    }

    private List<Data> everyPage(String first) {
        List<Data> all = new ArrayList<>();
        Optional<String> next = Optional.of(first + "per_page=100");
        for (int pages = 0; next.isPresent(); pages++) {
            if (pages == MOST_PAGES) {
                throw new BadInput("Canvas's pages do not end.");
            }
            PlatformClient.Answer answer = ask(next.get());
            all.addAll(checked(answer).items());
            next = NEXT.matcher(String.join(",", answer.headers().allValues("Link")))
                    .results()
                    .map(link -> link.group(1))
                    .findFirst();
        }
        return all;
    }

    @Override
    public Listing list() {
        Data settings = checked(ask(assignment + "?override_assignment_dates=false"));
        Map<String, String> sections = sectionsByStudent();
        String due = time(settings.text("due_at"));
        Gathered gathered = new Gathered(Platform.CANVAS);
        List<PulledCourse.Member> members = new ArrayList<>();
        List<String> notes = new ArrayList<>();
        // Canvas's test student has a submission too.
        List<Data> rows = everyPage(assignment + "/submissions?include%5B%5D=user&include%5B%5D=group&").stream()
                .filter(work -> sections.containsKey(work.text("user_id")))
                .toList();
        // One who joined a group late has an older attempt than the others, or none.
        Map<String, Data> latest = new HashMap<>();
        rows.forEach(work -> latest.merge(
                work.get("group").text("id"),
                work,
                BinaryOperator.maxBy(Comparator.comparing(one -> time(one.text("submitted_at"))))));
        for (Data work : rows) {
            String account = work.text("user_id");
            Data student = work.get("user");
            String group = work.get("group").text("id");
            Data attempt = group.isEmpty() ? work : requireNonNull(latest.get(group));
            String id = gathered.add(
                    work.get(group.isEmpty() ? "user" : "group").text("name"),
                    group.isEmpty() ? account : group,
                    !group.isEmpty(),
                    time(attempt.text("submitted_at")),
                    false,
                    files(attempt));
            if (id.isEmpty()
                    && files(work).isEmpty()
                    && !work.text("submitted_at").isEmpty()) {
                notes.add(student.text("name") + " handed in no file (" + work.text("submission_type")
                        + "), and is left out.");
            }
            members.add(new PulledCourse.Member(
                    account,
                    List.of(student.text("sis_user_id"), student.text("login_id")),
                    student.text("name"),
                    work.get("group").text("name"),
                    requireNonNull(sections.get(account)),
                    ownDue(work, due),
                    id));
        }
        notes.addAll(gathered.notes());
        boolean ownMarks =
                settings.text("group_category_id").isEmpty() || settings.isSet("grade_group_students_individually");
        PulledCourse pulled = new PulledCourse(
                PulledCourse.FORMAT,
                Platform.CANVAS,
                page,
                settings.text("name"),
                settings.number("points_possible").orElse(BigDecimal.ZERO),
                due,
                hasLatePolicy(),
                members,
                gathered.works());
        if (settings.isSet("post_manually")) {
            notes.add(
                    "The assignment's marks are posted by hand, so students see nothing until you post them in Canvas.");
        }
        return new Listing(pulled, gathered.addresses(), new Abilities(true, true, true, ownMarks), notes);
    }

    private Map<String, String> sectionsByStudent() {
        Map<String, String> names = new HashMap<>();
        everyPage(course + "/sections?").forEach(section -> names.put(section.text("id"), section.text("name")));
        Map<String, String> sections = new HashMap<>();
        for (Data enrolment : everyPage(course + "/enrollments?type%5B%5D=StudentEnrollment&")) {
            sections.merge(
                    enrolment.text("user_id"),
                    names.getOrDefault(enrolment.text("course_section_id"), ""),
                    (one, other) -> one + ", " + other);
        }
        return sections;
    }

    /** A course with no policy has nothing at its address. */
    private boolean hasLatePolicy() {
        PlatformClient.Answer answer = ask(course + "/late_policy");
        return answer.status() != 404 && checked(answer).get("late_policy").isSet("late_submission_deduction_enabled");
    }

    /** A teacher may also have said of one submission that it is not late. */
    private static String ownDue(Data work, String usual) {
        String own = time(work.text("cached_due_date"));
        boolean lifted = own.isEmpty() && !usual.isEmpty() && work.texts().containsKey("cached_due_date");
        if (lifted || List.of("none", "extended").contains(work.text("late_policy_status"))) {
            return PulledCourse.NEVER_DUE;
        }
        return own.equals(usual) ? "" : own;
    }

    private static String time(String text) {
        return DateTimes.readWithOffset(text)
                .map(time -> time.toInstant().toString())
                .orElse("");
    }

    private static long size(Data file) {
        return file.number("size").orElse(BigDecimal.ZERO).longValue();
    }

    private static List<Gathered.Listed> files(Data work) {
        return work.list("attachments").stream()
                .map(file -> new Gathered.Listed(
                        Disk.safeName(file.text("display_name")), size(file), file.text("id"), file.text("url")))
                .toList();
    }

    @Override
    public byte[] fetch(String address, long size) {
        PlatformClient.Answer answer = client.fetchFile(PlatformClient.Call.get(PlatformClient.parse(address)));
        if (answer.status() != 200) {
            throw new BadInput("Canvas refuses a download (status " + answer.status() + ").");
        }
        return answer.body();
    }

    @Override
    public Returned returned(String account) {
        Data work = checked(ask(assignment + "/submissions/" + account + "?include%5B%5D=submission_comments"));
        String comment = "";
        Map<String, Long> files = Map.of();
        for (Data one : work.list("submission_comments")) {
            for (Data file : one.list("attachments")) {
                if (Delivery.isOurs(file.text("display_name"))
                        && !one.text("author_id").equals(account)) {
                    comment = one.text("comment");
                    files = Map.of(file.text("display_name"), size(file));
                }
            }
        }
        // The score is what is left after Canvas's own late policy.
        return new Returned(
                work.number("entered_score").or(() -> work.number("score")),
                work.isSet("excused"),
                false,
                comment,
                files);
    }

    /** A comment is added and never replaced, so the call is not repeated when its answer is lost. */
    @Override
    public void send(String account, Delivery delivery, boolean withFeedback) {
        String submission = assignment + "/submissions/" + account;
        Map<String, String> fields = new TreeMap<>(Map.of("submission[posted_grade]", Text.number(delivery.mark())));
        if (withFeedback) {
            fields.put("comment[text_comment]", delivery.comment());
            fields.put("comment[file_ids][]", upload(submission, delivery));
        }
        checked(client.send(PlatformClient.Call.form("PUT", URI.create(submission), fields, false, true)));
    }

    private String upload(String submission, Delivery delivery) {
        Map<String, String> about = Map.of(
                "name", delivery.pageName(), "size", String.valueOf(delivery.pageSize()), "content_type", "text/html");
        Data place = checked(client.send(
                PlatformClient.Call.form("POST", URI.create(submission + "/comments/files"), about, true, true)));
        PlatformClient.Answer stored = client.send(PlatformClient.Call.upload(
                PlatformClient.parse(place.text("upload_url")),
                place.get("upload_params").texts(),
                delivery.pageName(),
                Disk.bytes(delivery.page())));
        return checked(stored.headers().firstValue("Location").map(this::ask).orElse(stored))
                .text("id");
    }
}
