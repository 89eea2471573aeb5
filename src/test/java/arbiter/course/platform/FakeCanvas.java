package arbiter.course.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbiter.course.platform.FakePlatform.Person;
import arbiter.course.platform.FakePlatform.Response;
import arbiter.io.Json;
import arbiter.sandbox.protocol.Request;
import arbiter.submission.download.Platform;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A group assignment behind Canvas's REST API. It gives two rows to a page, and keeps its files on another host. */
final class FakeCanvas extends FakePlatform {
    private static final String COURSE = "/api/v1/courses/4";
    private static final String ASSIGNMENT = COURSE + "/assignments/7";
    private static final int TEST_STUDENT = 99;

    boolean marksIndividually = true;
    final Set<Person> excused = new HashSet<>();
    final List<Request> toStorage = new java.util.concurrent.CopyOnWriteArrayList<>();
    private final String storage = serve(this::store);

    @Override
    Platform kind() {
        return Platform.CANVAS;
    }

    @Override
    String page() {
        return site + "/courses/4/assignments/7?module_item_id=3";
    }

    @Override
    boolean gives(Request request, Person person) {
        return request.method().equals("PUT") && request.path().endsWith("/" + person.id);
    }

    private Response store(Request request) {
        toStorage.add(request);
        if (request.method().equals("GET")) {
            return new Response(200, Map.of(), files.get(request.path()));
        }
        if (!List.copyOf(request.fields().keySet()).equals(List.of("policy", "key", "file"))) {
            return Response.json(400, object("message", "The parameters have been changed"));
        }
        uploads.put(request.get("key"), request);
        return new Response(201, Map.of("Location", site + "/api/v1/files/" + request.get("key")), new byte[0]);
    }

    private static Response error(int status, String message) {
        return Response.json(status, object("errors", List.of(object("message", message))));
    }

    @Override
    Response answer(Request request) {
        String path = request.path();
        if (!request.authorization().equals("Bearer " + TOKEN)) {
            return error(401, "Invalid access token.");
        }
        if (files.containsKey(path)) {
            return Response.redirect(storage + path + "?signature=grants-access");
        }
        if (path.startsWith("/api/v1/files/")) {
            return Response.json(200, object("id", Integer.valueOf(StringUtils.substringAfterLast(path, "/"))));
        }
        if (path.endsWith("/comments/files")) {
            return Response.json(
                    200,
                    object(
                            "upload_url",
                            storage + "/upload",
                            "upload_params",
                            object("policy", "p", "key", String.valueOf(requests.size()))));
        }
        if (path.startsWith(ASSIGNMENT + "/submissions/")) {
            Person one = person(StringUtils.substringAfterLast(path, "/"));
            if (request.method().equals("PUT")) {
                save(one, request);
            }
            return Response.json(200, submission(one));
        }
        return switch (path) {
            case ASSIGNMENT ->
                Response.json(
                        200,
                        object(
                                "name",
                                "Xiangqi",
                                "due_at",
                                DUE.toString(),
                                "points_possible",
                                (double) maximum,
                                "group_category_id",
                                3,
                                "grade_group_students_individually",
                                marksIndividually));
            case COURSE + "/late_policy" ->
                ownLatePolicy
                        ? Response.json(200, object("late_policy", object("late_submission_deduction_enabled", true)))
                        : error(404, "The specified resource does not exist.");
            case COURSE + "/sections" ->
                paged(request, List.of(object("id", 50, "name", "Lab 0"), object("id", 51, "name", "Lab 1")));
            case COURSE + "/enrollments" ->
                paged(
                        request,
                        people.stream()
                                .map(one -> object("user_id", one.id, "course_section_id", 50 + one.id % 2))
                                .toList());
            case ASSIGNMENT + "/submissions" ->
                paged(
                        request,
                        Stream.concat(people.stream().map(this::submission), Stream.of(object("user_id", TEST_STUDENT)))
                                .toList());
            default -> error(404, "The specified resource does not exist.");
        };
    }

    private Response paged(Request request, List<?> rows) {
        int first = Integer.parseInt(StringUtils.defaultIfEmpty(request.get("bookmark"), "0"));
        String address = "<" + site + request.path() + "?bookmark=";
        String links = address + first + ">; rel=\"current\""
                + (first + 2 < rows.size() ? "," + address + (first + 2) + ">; rel=\"next\"" : "");
        return new Response(
                200,
                Map.of("link", links),
                Json.line(rows.subList(first, Math.min(rows.size(), first + 2))).getBytes(UTF_8));
    }

    private Map<String, Object> submission(Person one) {
        Work work = works.get(one.team);
        List<Object> comments = new ArrayList<>(List.of(object("comment", "Sorry that it is late")));
        one.comments.forEach(text -> comments.add(object(
                "comment",
                text,
                "attachments",
                one.page.isEmpty()
                        ? List.of()
                        : List.of(object("display_name", one.pageName, "size", one.page.getBytes(UTF_8).length)))));
        return object(
                "user_id",
                one.id,
                "user",
                object("name", one.name, "sis_user_id", "s" + one.id),
                "group",
                object("id", work == null ? null : one.team, "name", work == null ? null : "Team & " + one.team),
                "submitted_at",
                work == null ? null : work.time().toString(),
                "cached_due_date",
                Stream.of(one.extension, one.override, DUE)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElseThrow()
                        .toString(),
                "excused",
                excused.contains(one),
                "entered_score",
                one.mark.isEmpty() ? null : Double.valueOf(one.mark),
                "score",
                one.mark.isEmpty() ? null : Double.parseDouble(one.mark) - (ownLatePolicy ? 1 : 0),
                "submission_comments",
                comments,
                "attachments",
                work == null
                        ? null
                        : List.of(object(
                                "id",
                                work.number(),
                                "display_name",
                                work.name(),
                                "size",
                                files.get(work.address()).length,
                                "url",
                                site + work.address() + "?verifier=grants-access")));
    }

    private void save(Person one, Request request) {
        one.sendings++;
        people.stream()
                .filter(other -> other.equals(one) || (!marksIndividually && other.team == one.team))
                .forEach(other -> other.mark = request.get("submission[posted_grade]"));
        if (!request.get("comment[text_comment]").isEmpty()) {
            one.comments.add(request.get("comment[text_comment]"));
            Request upload = uploads.get(request.get("comment[file_ids][]"));
            one.pageName = upload.fileName();
            one.page = upload.get("file");
        }
    }
}
