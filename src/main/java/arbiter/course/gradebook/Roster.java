package arbiter.course.gradebook;

import static java.util.stream.Collectors.joining;

import arbiter.io.Sheet;
import arbiter.submission.download.Platform;
import arbiter.submission.download.Submitter;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Who is in the class, and whose work each submission is. */
public final class Roster {

    private static final int LARGE_TEAM = 6;

    private final List<Student> students;
    private final Map<Student, Submitter> own = new HashMap<>();
    private final Map<Student, Submitter> graded = new HashMap<>();
    private final Map<String, List<Student>> members = new HashMap<>();
    private final List<String> warnings = new ArrayList<>();

    /** @param submitted when each submission came in, if known */
    public Roster(
            List<Student> students, List<Submitter> submitters, Function<Submitter, Optional<Instant>> submitted) {
        this.students = students;
        Directory<Submitter> work = new Directory<>();
        Directory<Student> people = new Directory<>();
        students.forEach(student -> people.add(student, student.name(), student.id()));
        for (Submitter one : submitters) {
            // Moodle's number is a participant's or a group's, and may equal some student's id by chance.
            boolean byAccount = one.platform() != Platform.MOODLE
                    || (!isTeam(one.name())
                            && people.withId(one.account()).stream()
                                    .allMatch(student ->
                                            student.name().isEmpty() || Student.sameName(one.name(), student.name())));
            boolean identified = byAccount && !people.withId(one.account()).isEmpty() && !isTeam(one.name());
            work.add(one, identified ? "" : one.name(), one.id(), byAccount ? one.account() : "");
        }
        for (Student student : students) {
            exactly(student.id(), work.withId(student.id()))
                    .or(() -> people.onlyNamed(student.name()).flatMap(only -> work.onlyNamed(student.name())))
                    .ifPresent(one -> own.put(student, one));
        }
        students.stream()
                .collect(Collectors.groupingBy(
                        student -> student.team().isEmpty()
                                ? "\0" + student.id()
                                : student.team().toLowerCase(Locale.ROOT),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .forEach(team -> assign(team, work, submitted));
    }

    /** Of ids that a spreadsheet would make the same, such as 07 and 7, only the one that is written so. */
    private static Optional<Submitter> exactly(String id, Set<Submitter> alike) {
        return alike.stream()
                .filter(one -> alike.size() == 1 || one.id().equalsIgnoreCase(id))
                .findFirst();
    }

    public boolean isTeam(String name) {
        return students.stream()
                .anyMatch(student -> !Collections.disjoint(Student.spellings(student.team()), Student.spellings(name)));
    }

    /** A team's mark is that of its latest submission. Where the times are unknown, each keeps their own. */
    private void assign(
            List<Student> team, Directory<Submitter> work, Function<Submitter, Optional<Instant>> submitted) {
        String name = team.get(0).team();
        List<Submitter> handedIn = Stream.of(
                        work.withId(name).stream()
                                .filter(one -> one.platform() == Platform.PLAIN
                                        || Sheet.key(one.id()).equals(Sheet.key(name))),
                        work.onlyNamed(name).stream(),
                        team.stream().map(own::get).filter(Objects::nonNull))
                .flatMap(Function.identity())
                .distinct()
                .toList();
        if (handedIn.isEmpty()) {
            return;
        }
        boolean timed = handedIn.stream().allMatch(one -> submitted.apply(one).isPresent());
        Submitter chosen = timed
                ? Collections.max(
                        handedIn,
                        Comparator.comparing(one -> submitted.apply(one).orElseThrow()))
                : handedIn.get(0);
        for (Student student : team) {
            Submitter theirs = timed ? chosen : own.getOrDefault(student, chosen);
            graded.put(student, theirs);
            members.computeIfAbsent(theirs.id(), id -> new ArrayList<>()).add(student);
        }
        if (team.size() > LARGE_TEAM) {
            warnings.add("Team " + name + " has " + team.size()
                    + " members, who all get one mark. If that column holds lab groups, rename it.");
        }
        if (handedIn.size() > 1) {
            warnings.add("Team " + name + " handed in "
                    + handedIn.stream().map(Submitter::id).collect(joining(" and ")) + "; "
                    + (timed
                            ? "the latest, " + chosen.id() + ", counts."
                            : "their times are unknown, so each member keeps their own."));
        }
    }

    public List<Student> students() {
        return students;
    }

    public List<String> warnings() {
        return warnings;
    }

    /** The submission whose mark the student gets. */
    public Optional<Submitter> workOf(Student student) {
        return Optional.ofNullable(graded.get(student));
    }

    public List<Student> membersOf(Submitter submitter) {
        return members.getOrDefault(submitter.id(), List.of());
    }

    /** The student who uploaded it, as opposed to their partners. */
    public Optional<Student> uploaderOf(Submitter submitter) {
        return students.stream()
                .filter(student -> submitter.equals(own.get(student)))
                .findFirst();
    }
}
