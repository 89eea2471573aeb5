package arbiter.course.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbiter.course.platform.FakePlatform.Person;
import arbiter.course.platform.FakePlatform.Response;
import arbiter.sandbox.protocol.Request;
import arbiter.submission.download.Platform;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** A team assignment behind Moodle's web services. Its errors have the status 200. */
final class FakeMoodle extends FakePlatform {
    String filesAt = site;
    String teamName = "Team &amp; ";
    boolean unreleased;

    @Override
    Platform kind() {
        return Platform.MOODLE;
    }

    @Override
    String page() {
        return site + "/moodle/mod/assign/view.php?id=70&action=grading";
    }

    @Override
    boolean gives(Request request, Person person) {
        return request.get("wsfunction").equals("mod_assign_save_grade")
                && request.get("userid").equals(String.valueOf(person.id));
    }

    static Response error(String code, String message) {
        return Response.json(200, object("exception", "moodle_exception", "errorcode", code, "message", message));
    }

    @Override
    Response answer(Request request) {
        if (!TOKEN.equals(request.get("wstoken") + request.get("token"))) {
            return error("invalidtoken", "Invalid token - token not found");
        }
        if (files.containsKey(request.path())) {
            return new Response(200, Map.of(), files.get(request.path()));
        }
        if (request.path().equals("/moodle/webservice/upload.php")) {
            String item = String.valueOf(uploads.size() + 900);
            uploads.put(item, request);
            return Response.json(200, List.of(object("itemid", Integer.valueOf(item), "filename", request.fileName())));
        }
        return request.path().equals("/moodle/webservice/rest/server.php")
                ? Response.json(200, function(request))
                : new Response(404, Map.of(), "<html>Not found</html>".getBytes(UTF_8));
    }

    private Object function(Request request) {
        return switch (request.get("wsfunction")) {
            case "core_course_get_course_module" -> object("cm", object("course", 4, "instance", 7));
            case "mod_assign_get_assignments" ->
                object("courses", List.of(object("assignments", List.of(object("id", 6, "cmid", 60), settings()))));
            case "mod_assign_get_user_flags" ->
                ofAssignment(
                        "userflags",
                        people.stream()
                                .map(one -> object(
                                        "userid",
                                        one.id,
                                        "extensionduedate",
                                        one.extension == null ? 0 : one.extension.getEpochSecond(),
                                        "workflowstate",
                                        null))
                                .toList());
            case "mod_assign_get_submissions" -> ofAssignment("submissions", submissions());
            case "mod_assign_list_participants" ->
                people.stream()
                        .skip(Long.parseLong(request.get("skip")))
                        .map(one -> object(
                                "id",
                                one.id,
                                "fullname",
                                one.name,
                                "idnumber",
                                "s" + one.id,
                                "groupid",
                                one.team,
                                "groupname",
                                teamName + one.team,
                                "groups",
                                List.of(
                                        object("id", one.team, "name", teamName + one.team),
                                        object("id", 50 + one.id % 2, "name", "Lab " + one.id % 2))))
                        .toList();
            case "mod_assign_get_participant" ->
                object(
                        "duedate",
                        Objects.requireNonNullElse(person(request.get("userid")).override, DUE)
                                .getEpochSecond());
            case "mod_assign_get_submission_status" -> status(person(request.get("userid")));
            case "mod_assign_get_grades" ->
                ofAssignment(
                        "grades",
                        people.stream()
                                .filter(one -> !one.mark.isEmpty())
                                .map(one -> object("userid", one.id, "grade", one.mark))
                                .toList());
            case "mod_assign_save_grade" -> save(person(request.get("userid")), request);
            default -> object("errorcode", "invalidrecord");
        };
    }

    private Map<String, Object> settings() {
        List<Object> configs = Stream.of("comments", "file")
                .<Object>map(plugin ->
                        object("plugin", plugin, "subtype", "assignfeedback", "name", "enabled", "value", "1"))
                .toList();
        return object(
                "id",
                7,
                "cmid",
                70,
                "name",
                "Xiangqi",
                "duedate",
                DUE.getEpochSecond(),
                "grade",
                maximum,
                "teamsubmission",
                1,
                "gradepenalty",
                ownLatePolicy ? 1 : 0,
                "configs",
                configs);
    }

    private static Object ofAssignment(String field, List<?> rows) {
        return object("assignments", List.of(object("assignmentid", 7, field, rows)));
    }

    private static Object filePlugin(Object... files) {
        return object("type", "file", "fileareas", List.of(object("files", List.of(files))));
    }

    /** Each member has a row without files beside the team's. */
    private List<Object> submissions() {
        List<Object> rows = new ArrayList<>();
        people.forEach(one -> rows.add(object("id", 100 + one.id, "userid", one.id, "groupid", 0, "status", "new")));
        works.forEach((team, work) -> rows.add(object(
                "id",
                team,
                "userid",
                0,
                "groupid",
                team,
                "status",
                "submitted",
                "timemodified",
                work.time().getEpochSecond(),
                "plugins",
                List.of(filePlugin(object(
                        "filename",
                        work.name(),
                        "filepath",
                        "/",
                        "filesize",
                        files.get(work.address()).length,
                        "fileurl",
                        filesAt + work.address(),
                        "timemodified",
                        work.time().getEpochSecond()))))));
        return rows;
    }

    private Object status(Person one) {
        if (unreleased || (one.mark.isEmpty() && one.comments.isEmpty())) {
            return object("warnings", List.of());
        }
        return object(
                "feedback",
                object(
                        "grade",
                                object(
                                        "grade",
                                        one.mark.isEmpty()
                                                ? "-1.00000"
                                                : new BigDecimal(one.mark)
                                                        .setScale(5, RoundingMode.UNNECESSARY)
                                                        .toString()),
                        "plugins",
                                List.of(
                                        object(
                                                "type",
                                                "comments",
                                                "editorfields",
                                                List.of(object("text", String.join("", one.comments)))),
                                        one.page.isEmpty()
                                                ? filePlugin()
                                                : filePlugin(object(
                                                        "filename",
                                                        one.pageName,
                                                        "filesize",
                                                        one.page.getBytes(UTF_8).length)))));
    }

    /** A mark above the maximum is dropped without a word. */
    private Object save(Person one, Request request) {
        one.sendings++;
        if (Double.parseDouble(request.get("grade")) <= maximum) {
            one.mark = request.get("grade");
        }
        one.comments.clear();
        one.comments.add(request.get("plugindata[assignfeedbackcomments_editor][text]"));
        Request upload = uploads.get(request.get("plugindata[files_filemanager]"));
        one.pageName = upload.fileName();
        one.page = upload.get("file");
        return null;
    }
}
