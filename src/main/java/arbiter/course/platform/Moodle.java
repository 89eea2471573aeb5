package arbiter.course.platform;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import arbiter.io.BadInput;
import arbiter.io.Disk;
import arbiter.io.Text;
import arbiter.submission.download.Platform;
import arbiter.submission.download.PulledCourse;
import java.math.BigDecimal;
import java.net.URI;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;

/** An assignment on Moodle, through its web services. */
final class Moodle implements CoursePlatform {
    private static final Pattern PAGE = Pattern.compile("(.*)/mod/assign/view\\.php\\?(?:.*&)?id=(\\d+)(?:[&#].*)?");
    private static final int PARTICIPANTS_AT_ONCE = 100;
    /** The group of all who are in none, or in several. */
    private static final String DEFAULT_GROUP = "0";

    private final PlatformClient client;
    private final String site;
    private final String module;
    private String assignment = "";
    private Abilities abilities = new Abilities(false, false, false, true);
    private final Map<String, Data> flags = new HashMap<>();

    Moodle(PlatformClient client) {
        this.client = client;
        Matcher page = PAGE.matcher(client.home().toString());
        if (!page.matches()) {
            throw new BadInput(
                    "Give the address of the assignment's page, such as https://moodle.example.edu/mod/assign/view.php?id=123.");
        }
        site = page.group(1);
        module = page.group(2);
    }

    private Data call(String function, Map<String, String> arguments) {
        URI address = URI.create(site + "/webservice/rest/server.php");
        Map<String, String> fields = new TreeMap<>(arguments);
        fields.putAll(Map.of(
                "wstoken",
                client.tokenFor(address),
                "wsfunction",
                function,
                "moodlewsrestformat",
                "json",
                "moodlewssettingraw",
                "true"));
        // A second save_grade is no harm to the mark, but it may notify the student twice.
        return checked(
                function,
                client.send(PlatformClient.Call.form("POST", address, fields, !function.contains("save"), false)));
    }

    /** Moodle sends its errors with the status 200. */
    private Data checked(String doing, PlatformClient.Answer answer) {

        Data data = Data.parse(answer.body())
                .filter(any -> answer.status() == 200)
                .orElseThrow(() -> client.problem(site + " does not answer as Moodle's web services do (status "
                        + answer.status() + "). Check the address, and that web services and REST are on."));
        String code = data.text("errorcode");
        if (code.isEmpty()) {
            return data;
        }
        throw client.problem(
                code.equals("invalidtoken")
                        ? "Moodle does not know the token in ARBITER_TOKEN, or it has expired."
                        : code.startsWith("invalidrecord") && assignment.isEmpty()
                                ? "Moodle has no assignment at that address."
                                : "Moodle refuses " + doing + ": " + data.text("message") + data.text("error") + " ("
                                        + code
                                        + ")"
                                        + (code.equals("accessexception")
                                                ? ". The token's service must have that function."
                                                : ""));
    }

    @Override
    public Listing list() {
        Data settings = settings();
        assignment = settings.text("id");
        BigDecimal maximum =
                settings.number("grade").filter(grade -> grade.signum() > 0).orElse(BigDecimal.ZERO);
        abilities = new Abilities(gives(settings, "comments"), gives(settings, "file"), false, true);
        ofAssignment("mod_assign_get_user_flags", "userflags").forEach(flag -> flags.put(flag.text("userid"), flag));
        boolean teams = settings.isSet("teamsubmission");
        Map<String, Data> submissions = new HashMap<>();
        for (Data one : ofAssignment("mod_assign_get_submissions", "submissions")) {
            if (teams == one.text("userid").equals("0")) {
                submissions.put(one.text(teams ? "groupid" : "userid"), one);
            }
        }

        Gathered gathered = new Gathered(Platform.MOODLE);
        List<PulledCourse.Member> members = new ArrayList<>();
        Set<String> unclaimed = new HashSet<>(submissions.keySet());
        List<String> notes = new ArrayList<>();
        for (Data student : participants()) {
            String account = student.text("id");
            String owner = teams ? StringUtils.defaultIfEmpty(student.text("groupid"), DEFAULT_GROUP) : account;
            String team =
                    !teams ? "" : owner.equals(DEFAULT_GROUP) ? "Default group" : plain(student.text("groupname"));
            Data work = submissions.get(owner);
            unclaimed.remove(owner);
            String id = work == null
                    ? ""
                    : gathered.add(
                            teams ? team : student.text("fullname"),
                            owner,
                            teams,
                            time(work.text("timemodified")),
                            work.text("status").equals("draft"),
                            files(work));
            if (work != null && files(work).isEmpty() && !work.text("status").equals("new")) {
                notes.add(student.text("fullname") + " has an attempt with no files (" + work.text("status")
                        + "), and is left out.");
            }
            members.add(new PulledCourse.Member(
                    account,
                    Stream.of("idnumber", "username", "email")
                            .map(student::text)
                            .toList(),
                    student.text("fullname"),
                    team,
                    student.list("groups").stream()
                            .filter(group -> !teams || !group.text("id").equals(owner))
                            .map(group -> plain(group.text("name")))
                            .sorted()
                            .collect(joining(", ")),
                    ownDue(account, settings.text("duedate")),
                    id));
        }
        notes.addAll(gathered.notes());
        unclaimed.removeIf(
                owner -> files(requireNonNull(submissions.get(owner))).isEmpty());
        if (!unclaimed.isEmpty()) {
            notes.add(
                    "Moodle does not list the authors of " + Text.count(unclaimed.size(), "submission")
                            + ". They may have left the course, or your grading table may have a filter on: clear it, and pull again.");
        }
        if (settings.isSet("markingworkflow")
                || (settings.isSet("blindmarking") && !settings.isSet("revealidentities"))) {
            notes.add(
                    "Students see nothing until you release the marks or reveal identities in Moodle. Until then it hides comments and files from push too, which replaces them unseen.");
        }
        PulledCourse course = new PulledCourse(
                PulledCourse.FORMAT,
                Platform.MOODLE,
                site + "/mod/assign/view.php?id=" + module,
                plain(settings.text("name")),
                maximum,
                time(settings.text("duedate")),
                settings.isSet("gradepenalty"),
                members,
                gathered.works());
        return new Listing(course, gathered.addresses(), abilities, notes);
    }

    private Data settings() {
        String course = call("core_course_get_course_module", Map.of("cmid", module))
                .get("cm")
                .text("course");
        return call("mod_assign_get_assignments", Map.of("courseids[0]", course, "includenotenrolledcourses", "1"))
                .list("courses")
                .stream()
                .flatMap(one -> one.list("assignments").stream())
                .filter(one -> one.text("cmid").equals(module))
                .findFirst()
                .orElseThrow(() -> new BadInput("Moodle shows this token no assignment at that address."));
    }

    private static boolean gives(Data settings, String feedback) {
        return settings.list("configs").stream()
                .anyMatch(setting -> setting.text("subtype").equals("assignfeedback")
                        && setting.text("plugin").equals(feedback)
                        && setting.text("name").equals("enabled")
                        && setting.isSet("value"));
    }

    private List<Data> ofAssignment(String function, String field) {
        return call(function, Map.of("assignmentids[0]", assignment)).list("assignments").stream()
                .flatMap(one -> one.list(field).stream())
                .toList();
    }

    private List<Data> participants() {
        List<Data> all = new ArrayList<>();
        for (int asked = 0; all.size() == asked; asked += PARTICIPANTS_AT_ONCE) {
            all.addAll(call(
                            "mod_assign_list_participants",
                            Map.of(
                                    "assignid",
                                    assignment,
                                    "groupid",
                                    "0",
                                    "filter",
                                    "",
                                    "includeenrolments",
                                    "0",
                                    "skip",
                                    String.valueOf(asked),
                                    "limit",
                                    String.valueOf(PARTICIPANTS_AT_ONCE)))
                    .items());
        }
        all.sort(Comparator.comparing(student -> student.text("fullname")));
        return all;
    }

    /** An extension comes before an override, and only a call for each student tells of overrides. */
    private String ownDue(String account, String usual) {
        String extension = time(flag(account, "extensionduedate"));
        if (!extension.isEmpty()) {
            return extension;
        }
        String due = call("mod_assign_get_participant", Map.of("assignid", assignment, "userid", account))
                .text("duedate");
        // An override may also take the due date away.
        return due.equals(usual) ? "" : StringUtils.defaultIfEmpty(time(due), PulledCourse.NEVER_DUE);
    }

    private String flag(String account, String name) {
        return Optional.ofNullable(flags.get(account))
                .map(flag -> flag.text(name))
                .orElse("");
    }

    private static String time(String seconds) {
        return seconds.matches("[1-9]\\d{0,10}")
                ? Instant.ofEpochSecond(Long.parseLong(seconds)).toString()
                : "";
    }

    private static String plain(String html) {
        return StringEscapeUtils.unescapeHtml4(html.replaceAll("<[^>]*>", ""));
    }

    private static Stream<Data> filesOf(Data owner) {
        return owner.list("plugins").stream()
                .filter(plugin -> plugin.text("type").equals("file"))
                .flatMap(plugin -> plugin.list("fileareas").stream())
                .flatMap(area -> area.list("files").stream());
    }

    private static List<Gathered.Listed> files(Data work) {
        return filesOf(work)
                .map(file -> new Gathered.Listed(
                        file.text("filepath") + file.text("filename"),
                        size(file),
                        work.text("id") + " " + work.text("timemodified") + " " + file.text("timemodified"),
                        file.text("fileurl")))
                .toList();
    }

    private static long size(Data file) {
        return file.number("filesize").orElse(BigDecimal.ZERO).longValue();
    }

    @Override
    public byte[] fetch(String address, long size) {
        URI file = PlatformClient.parse(address);
        PlatformClient.Answer answer = client.fetchFile(
                PlatformClient.Call.form("POST", file, Map.of("token", client.tokenFor(file)), true, false));
        boolean refused =
                answer.body().length != size && Data.parse(answer.body()).isPresent();
        if (refused || answer.status() != 200) {
            checked("a download, which the token's service must allow", answer);
        }
        return answer.body();
    }

    @Override
    public Returned returned(String account) {
        Data feedback = call("mod_assign_get_submission_status", Map.of("assignid", assignment, "userid", account))
                .get("feedback");
        if (feedback.json().isJsonNull()) {
            Optional<BigDecimal> unreleased = ofAssignment("mod_assign_get_grades", "grades").stream()
                    .filter(grade -> grade.text("userid").equals(account))
                    .flatMap(grade -> mark(grade).stream())
                    .findFirst();
            return new Returned(unreleased, false, unreleased.isPresent(), "", Map.of());
        }
        String comment = feedback.list("plugins").stream()
                .filter(plugin -> plugin.text("type").equals("comments"))
                .flatMap(plugin -> plugin.list("editorfields").stream())
                .map(field -> plain(field.text("text")))
                .collect(joining());
        return new Returned(
                mark(feedback.get("grade")),
                false,
                false,
                comment,
                filesOf(feedback)
                        .collect(
                                Collectors.toMap(file -> file.text("filename"), Moodle::size, (one, namesake) -> one)));
    }

    /** No mark is written as -1. */
    private static Optional<BigDecimal> mark(Data grade) {
        return grade.number("grade").filter(mark -> mark.signum() >= 0);
    }

    /** Moodle clears the feedback that a call leaves out, so all of it is sent each time. */
    @Override
    public void send(String account, Delivery delivery, boolean withFeedback) {
        Map<String, String> fields = new HashMap<>(Map.of(
                "assignmentid",
                assignment,
                "userid",
                account,
                "grade",
                Text.number(delivery.mark()),
                "attemptnumber",
                "-1",
                "addattempt",
                "0",
                "workflowstate",
                flag(account, "workflowstate"),
                "applytoall",
                "0"));
        if (abilities.comments()) {
            fields.put(
                    "plugindata[assignfeedbackcomments_editor][text]",
                    delivery.comment().isEmpty() ? "" : Text.asHtml(delivery.comment()));
            fields.put("plugindata[assignfeedbackcomments_editor][format]", "1");
        }
        if (abilities.pages()) {
            fields.put("plugindata[files_filemanager]", upload(delivery));
        }
        call("mod_assign_save_grade", fields);
    }

    private String upload(Delivery delivery) {
        URI address = URI.create(site + "/webservice/upload.php");
        PlatformClient.Answer answer = client.send(PlatformClient.Call.upload(
                address, Map.of("token", client.tokenFor(address)), delivery.pageName(), Disk.bytes(delivery.page())));
        Data file = checked("an upload, which the token's service must allow", answer).items().stream()
                .findFirst()
                .orElseThrow(
                        () -> new BadInput("Moodle took no feedback page. It may be larger than the site allows."));
        if (file.text("itemid").isEmpty()) {
            throw client.problem("Moodle refuses a feedback page: " + file.text("error"));
        }
        return file.text("itemid");
    }
}
