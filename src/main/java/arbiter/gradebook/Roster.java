package arbiter.gradebook;

import static java.util.stream.Collectors.joining;

import arbiter.download.Submitter;
import arbiter.support.BadInput;
import arbiter.support.Sheet;
import arbiter.support.Spelling;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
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
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Who is in the class, and whose work each submission is. */
public final class Roster {
    private static final String[] IDS = {
        "id", "student id", "student number", "sis user id", "login", "username", "学号", "student"
    };
    private static final String[] NAMES = {"name", "full name", "student name", "姓名", "student"};
    private static final String[] TEAMS = {"team", "group", "pair", "submission", "小组"};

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
        submitters.forEach(one ->
                work.add(one, people.withId(one.account()).isEmpty() ? one.name() : "", one.id(), one.account()));
        for (Student student : students) {
            work.withId(student.id()).stream()
                    .findFirst()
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

    /** A team's mark is that of its latest submission. Where the times are unknown, each keeps their own. */
    private void assign(
            List<Student> team, Directory<Submitter> work, Function<Submitter, Optional<Instant>> submitted) {
        String name = team.get(0).team();
        List<Submitter> handedIn = Stream.of(
                        work.withId(name).stream(),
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
        if (handedIn.size() > 1) {
            warnings.add("Team " + name + " handed in "
                    + handedIn.stream().map(Submitter::id).collect(joining(" and ")) + "; "
                    + (timed
                            ? "the latest, " + chosen.id() + ", counts."
                            : "their times are unknown, so each member keeps their own."));
        }
    }

    /** @throws BadInput with every mistake in the file */
    public static List<Student> read(Path file, ZoneId zone) {
        Sheet sheet = Sheet.read(
                file, "a column 'id' (and 'name', 'team', 'extension' as needed)", row -> Sheet.column(row, IDS) >= 0);
        List<String> problems = new ArrayList<>(sheet.misalignments());
        for (String heading : sheet.header().cells()) {
            String suggestion = Spelling.suggest(heading, List.of("team", "extension"));
            if (suggestion.endsWith("?")
                    && !heading.isBlank()
                    && Sheet.column(new Sheet.Row(0, List.of(heading)), "term", "year", "exam") < 0
                    && (suggestion.contains("team") ? sheet.column(TEAMS) : sheet.column("extension")) < 0) {
                problems.add(sheet.place(sheet.header()) + ": the column '" + heading + "' is not read" + suggestion);
            }
        }
        Map<String, Student> students = new LinkedHashMap<>();
        for (Sheet.Row row : sheet.rows()) {
            Student student = new Student(
                    row.get(sheet.column(IDS)),
                    row.get(sheet.column(NAMES)),
                    row.get(sheet.column(TEAMS)),
                    Extension.read(row.get(sheet.column("extension")), zone, sheet.place(row), problems));
            Student earlier = students.putIfAbsent(student.id().toLowerCase(Locale.ROOT), student);
            if (student.id().isEmpty()) {
                problems.add(sheet.place(row) + ": the row has no id");
            } else if (student.id().matches("\\d[.,]\\d+[eE]\\+\\d+")) {
                problems.add(sheet.place(row) + ": a spreadsheet has rounded the id to " + student.id()
                        + "; format the column as text");
            } else if (earlier != null && !earlier.equals(student)) {
                problems.add(sheet.place(row) + ": the id '" + student.id() + "' is repeated");
            }
        }
        if (!problems.isEmpty()) {
            throw new BadInput(problems);
        }
        return List.copyOf(students.values());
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
        return own.entrySet().stream()
                .filter(entry -> entry.getValue().equals(submitter))
                .map(Map.Entry::getKey)
                .findFirst();
    }
}
