package arbiter.course.gradebook;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import arbiter.io.Sheet;
import arbiter.submission.download.Platform;
import arbiter.submission.download.Submitter;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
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
import org.apache.commons.lang3.Strings;

/** Who is in the class, and whose work each submission is. It starts from the roster's file, and the platforms add to it. */
public final class Roster {
    private static final int LARGE_TEAM = 6;

    // The maps go by a student's id.
    private final Map<String, Student> students = new LinkedHashMap<>();
    private final Map<String, Submitter> own = new LinkedHashMap<>();
    private final Map<String, Submitter> graded = new HashMap<>();
    private final Map<Submitter, List<String>> members = new HashMap<>();
    private final Map<Submitter, Submitter> replaced = new HashMap<>();
    private final Map<GradebookEntry, String> enrolled = new HashMap<>();
    private final Directory<String> people = new Directory<>();
    private final List<String> warnings = new ArrayList<>();

    /**
     * @param pulled the students of a pulled course, each with the submission that the platform has for them
     * @param submitted when each submission came in, if known
     */
    public Roster(
            List<Student> listed,
            List<Submitter> submitters,
            Map<GradebookEntry, Optional<Submitter>> pulled,
            Function<Submitter, Optional<Instant>> submitted) {
        for (Student student : listed) {
            students.put(student.id(), student);
            people.add(student.id(), student.name(), student.id());
        }
        Set<String> taken = new HashSet<>();
        pulled.forEach((entry, theirs) -> {
            // Two people on one platform are never the same student.
            String id = find(entry, Optional.empty())
                    .filter(known -> !taken.contains(known))
                    .orElseGet(() -> add(entry));
            taken.add(id);
            link(entry, id);
            theirs.ifPresent(one -> own.put(id, one));
        });
        Set<Submitter> stated = Set.copyOf(own.values());
        Directory<Submitter> work = directoryOf(
                submitters.stream().filter(one -> !stated.contains(one)).toList());
        matchTo(listed, work);
        listed.stream()
                .collect(Collectors.groupingBy(
                        student -> student.team().isEmpty()
                                ? "\0" + student.id()
                                : student.team().toLowerCase(Locale.ROOT),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .forEach(team -> assign(team, work, submitted));
        own.forEach(this::credit);
    }

    private Directory<Submitter> directoryOf(List<Submitter> submitters) {
        Directory<Submitter> work = new Directory<>();
        for (Submitter one : submitters) {
            // Moodle's number is a participant's or a group's, and may equal some student's id by chance.
            boolean byAccount = one.platform() != Platform.MOODLE
                    || (!isTeam(one.name())
                            && people.withId(one.account()).stream()
                                    .map(id -> student(id).name())
                                    .allMatch(name -> name.isEmpty() || Student.sameName(one.name(), name)));
            boolean identified = byAccount && !people.withId(one.account()).isEmpty() && !isTeam(one.name());
            work.add(one, identified ? "" : one.name(), one.id(), byAccount ? one.account() : "", ownerOfClone(one));
        }
        return work;
    }

    private void matchTo(List<Student> listed, Directory<Submitter> work) {
        for (Student student : listed) {
            exactly(student.id(), work.withId(student.id()))
                    .or(() -> exactly(student.login(), work.withId(student.login())))
                    .or(() -> people.onlyNamed(student.name()).flatMap(only -> work.onlyNamed(student.name())))
                    .ifPresent(one -> own.putIfAbsent(student.id(), one));
        }
    }

    /** A repository's name ends in its student's or team's. Any part may hold hyphens, so the longest that fits is taken. */
    private String ownerOfClone(Submitter one) {
        return students.values().stream()
                .filter(any -> one.platform() == Platform.GIT)
                .flatMap(student -> Stream.of(student.id(), student.login(), student.team()))
                .filter(name -> !name.isEmpty() && Strings.CI.endsWith(one.id(), "-" + name.replace(' ', '-')))
                .max(Comparator.comparingInt(String::length))
                .orElse("");
    }

    /** Of ids that a spreadsheet would make the same, such as 07 and 7, only the one that is written so. */
    private static Optional<Submitter> exactly(String id, Set<Submitter> alike) {
        return alike.stream()
                .filter(one -> alike.size() == 1 || one.id().equalsIgnoreCase(id))
                .findFirst();
    }

    private boolean isTeam(String name) {
        return students.values().stream()
                .anyMatch(student -> !Collections.disjoint(Student.spellings(student.team()), Student.spellings(name)));
    }

    /** A team's mark is that of its latest submission. Where the times are unknown, each keeps their own. */
    private void assign(
            List<Student> team, Directory<Submitter> work, Function<Submitter, Optional<Instant>> submitted) {
        String name = team.get(0).team();
        List<Submitter> handedIn = Stream.of(
                        work.withId(name).stream()
                                .filter(one -> one.platform().isPlain()
                                        || Sheet.key(one.id()).equals(Sheet.key(name))),
                        work.onlyNamed(name).stream(),
                        team.stream().map(student -> own.get(student.id())).filter(Objects::nonNull))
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
        team.forEach(student -> credit(student.id(), timed ? chosen : own.getOrDefault(student.id(), chosen)));
        handedIn.stream().filter(one -> !members.containsKey(one)).forEach(one -> replaced.put(one, chosen));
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

    private void credit(String student, Submitter work) {
        if (graded.putIfAbsent(student, work) == null) {
            members.computeIfAbsent(work, any -> new ArrayList<>()).add(student);
        }
    }

    /** Takes in a gradebook's row, if it is of a known student or a submission. */
    public void enrol(GradebookEntry entry, Uploads uploads) {
        Optional<Submitter> uploaded = uploads.onItsPlatform(entry);
        Optional<Submitter> work = withIds(entry).size() > 1 ? uploaded : uploads.of(entry);
        find(entry, uploaded).or(() -> work.map(any -> add(entry))).ifPresent(id -> {
            link(entry, id);
            work.ifPresent(one -> credit(id, replaced.getOrDefault(one, one)));
        });
    }

    private List<String> withIds(GradebookEntry entry) {
        return entry.otherIds().stream()
                .flatMap(id -> people.withId(id).stream())
                .distinct()
                .toList();
    }

    /** Nobody when the entry's ids point at several students. */
    private Optional<String> find(GradebookEntry entry, Optional<Submitter> uploaded) {
        List<String> byId = withIds(entry);
        return uploaded.filter(one -> entry.group().isEmpty())
                .flatMap(this::uploaderOf)
                .map(Student::id)
                .or(() -> byId.isEmpty()
                        ? people.onlyNamed(entry.name()).filter(only -> entry.nameIsUnique())
                        : Directory.only(byId.stream()));
    }

    private String add(GradebookEntry entry) {
        String id = entry.otherIds().stream()
                .filter(other -> !other.isEmpty() && people.withId(other).isEmpty())
                .findFirst()
                .orElse(entry.platform().name().toLowerCase(Locale.ROOT) + "-" + entry.account());
        students.put(id, new Student(id, "", entry.name(), "", "", List.of()));
        people.add(id, entry.name(), id);
        return id;
    }

    private void link(GradebookEntry entry, String id) {
        students.put(id, student(id).and(entry));
        enrolled.put(entry, id);
    }

    private Student student(String id) {
        return requireNonNull(students.get(id));
    }

    public List<Student> students() {
        return List.copyOf(students.values());
    }

    public List<String> warnings() {
        return warnings;
    }

    public Optional<Student> studentOf(GradebookEntry entry) {
        return Optional.ofNullable(enrolled.get(entry)).map(this::student);
    }

    /** The student with an id, however a spreadsheet has written it. */
    Optional<Student> withId(String id) {
        return Optional.ofNullable(students.get(id))
                .or(() -> Directory.only(people.withId(id).stream()).map(this::student));
    }

    /** The submission whose mark the student gets. */
    public Optional<Submitter> workOf(Student student) {
        return Optional.ofNullable(graded.get(student.id()));
    }

    public List<Student> membersOf(Submitter submitter) {
        return members.getOrDefault(submitter, List.of()).stream()
                .map(this::student)
                .toList();
    }

    /** The submission of the same team that counts in its place. */
    public Optional<Submitter> replacing(Submitter submitter) {
        return Optional.ofNullable(replaced.get(submitter));
    }

    /** The student who uploaded it, as opposed to their partners. */
    public Optional<Student> uploaderOf(Submitter submitter) {
        return Directory.only(students.values().stream().filter(student -> submitter.equals(own.get(student.id()))));
    }
}
