package arbiter.course.platform;

import static java.util.Objects.requireNonNull;

import arbiter.grading.score.State;
import arbiter.io.Text;
import arbiter.report.StudentMark;
import arbiter.submission.download.PulledCourse;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** What a push would do for each student of a pulled class. */
final class PushPlan {
    /** Why a student gets nothing. */
    enum Omission {
        ABSENT("with nothing graded", ""),
        HELD("held for a person to look at", ""),
        PROVISIONAL("provisional", "--provisional sends them"),
        RESUBMITTED("changed on the platform since the pull", "pull and grade again"),
        NOT_GRADED_AGAIN("with an earlier result, since the grader failed on their work", "grade again"),
        EXCUSED("excused on the platform", ""),
        ABOVE_MAXIMUM("above the maximum, which the platform would drop", ""),
        FOREIGN("marked by somebody else", "--overwrite replaces that"),
        UNEVEN_TEAM(
                "in a team whose members the platform gives one mark",
                "turn on 'Assign grades to each student individually'");

        final String words;
        final String remedy;

        Omission(String words, String remedy) {
            this.words = words;
            this.remedy = remedy;
        }

        /** Whether it comes of something that the instructor may not know. */
        boolean isObstacle() {
            return compareTo(RESUBMITTED) >= 0 && this != EXCUSED;
        }
    }

    /** @param overwritten what somebody else has given, or empty */
    record Step(
            PulledCourse.Member student,
            Delivery delivery,
            CoursePlatform.Returned there,
            boolean isDone,
            String overwritten) {}

    private final CoursePlatform platform;
    private final CoursePlatform.Listing now;
    private final PulledCourse pulled;
    private final PushLog log;
    private final Push.Settings settings;
    private final List<Step> steps = new ArrayList<>();
    private final Map<Omission, List<String>> omitted = new EnumMap<>(Omission.class);

    PushPlan(
            CoursePlatform platform,
            CoursePlatform.Listing now,
            PulledCourse pulled,
            PushLog log,
            Push.Settings settings) {
        this.platform = platform;
        this.now = now;
        this.pulled = pulled;
        this.log = log;
        this.settings = settings;
    }

    List<Step> steps() {
        return steps;
    }

    Map<Omission, List<String>> omitted() {
        return omitted;
    }

    /**
     * @param kept the submissions whose earlier results stand
     * @param delivery makes what would go back for a mark
     */
    void make(Map<String, StudentMark> marks, Set<String> kept, Function<StudentMark, Delivery> delivery) {
        Map<String, List<Object>> before = standings(pulled);
        Map<String, List<Object>> after = standings(now.course());
        for (PulledCourse.Member student : now.course().students()) {
            StudentMark mark = marks.get(student.account());
            if (!requireNonNull(after.get(student.account()))
                    .equals(before.getOrDefault(student.account(), List.of()))) {
                omit(Omission.RESUBMITTED, student, "");
            } else if (mark == null) {
                omit(Omission.ABSENT, student, "");
            } else if (kept.contains(mark.work().id())) {
                omit(Omission.NOT_GRADED_AGAIN, student, "");
            } else if (mark.state() == State.HELD || mark.score() == null) {
                omit(Omission.HELD, student, "");
            } else if (mark.state() == State.PROVISIONAL && !settings.provisional()) {
                omit(Omission.PROVISIONAL, student, "");
            } else {
                add(student, delivery.apply(mark));
            }
        }
        if (!now.abilities().ownMarks()) {
            omitUnevenTeams();
        }
    }

    /** By account, what a student's mark depends on: their files, their time and their due date. Nothing without a submission. */
    private static Map<String, List<Object>> standings(PulledCourse course) {
        Map<String, PulledCourse.Work> works = course.submissions().stream()
                .collect(Collectors.toMap(work -> work.by().id(), work -> work));
        Map<String, List<Object>> standings = new HashMap<>();
        for (PulledCourse.Member student : course.students()) {
            PulledCourse.Work work = works.get(student.submission());
            standings.put(
                    student.account(),
                    work == null ? List.of() : List.of(work.files(), work.by().submitted(), student.due()));
        }
        return standings;
    }

    private void add(PulledCourse.Member student, Delivery delivery) {
        CoursePlatform.Returned there = platform.returned(student.account());
        Optional<String> foreign = log.foreign(student.account(), delivery, there);
        if (there.excused()) {
            omit(Omission.EXCUSED, student, "");
        } else if (!now.abilities().extraMarks()
                && delivery.mark().compareTo(now.course().maximum()) > 0) {
            omit(Omission.ABOVE_MAXIMUM, student, Text.number(delivery.mark()));
        } else if (foreign.isPresent() && !settings.overwrite()) {
            omit(Omission.FOREIGN, student, foreign.get());
        } else {
            steps.add(new Step(
                    student, delivery, there, log.isThere(student.account(), delivery, there), foreign.orElse("")));
        }
    }

    /** One member's mark would become all the others', those who are left out too. */
    private void omitUnevenTeams() {
        Map<String, Long> sizes = now.course().students().stream()
                .collect(Collectors.groupingBy(PulledCourse.Member::submission, Collectors.counting()));
        Map<String, List<Step>> teams = steps.stream()
                .collect(Collectors.groupingBy(
                        step -> step.student().submission(), LinkedHashMap::new, Collectors.toList()));
        teams.forEach((submission, team) -> {
            long marks = team.stream()
                    .map(step -> Text.number(step.delivery().mark()))
                    .distinct()
                    .count();
            if (!submission.isEmpty() && (marks > 1 || team.size() < requireNonNull(sizes.get(submission)))) {
                steps.removeAll(team);
                team.forEach(step -> omit(
                        Omission.UNEVEN_TEAM,
                        step.student(),
                        Text.number(step.delivery().mark())));
            }
        });
    }

    private void omit(Omission why, PulledCourse.Member student, String detail) {
        omitted.computeIfAbsent(why, any -> new ArrayList<>())
                .add(name(student) + (detail.isEmpty() ? "" : " (" + detail + ")"));
    }

    static String name(PulledCourse.Member student) {
        return StringUtils.defaultIfEmpty(student.name(), student.account());
    }
}
