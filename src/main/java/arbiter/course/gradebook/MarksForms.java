package arbiter.course.gradebook;

import static java.util.stream.Collectors.joining;

import arbiter.io.BadInput;
import arbiter.io.Spelling;
import arbiter.submission.download.Submitter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/** The marks forms of a class, read as one. The first is the one that Arbiter writes. */
public final class MarksForms {
    private record Said(String place, MarksForm.Entry entry) {}

    private final List<MarksForm> forms;
    private final List<Submitter> submitters;
    private final Map<String, MarksForm.Entry> ofSubmissions = new HashMap<>();
    private final Map<String, MarksForm.Entry> ofStudents = new HashMap<>();
    private final List<String> warnings = new ArrayList<>();
    private final List<String> problems = new ArrayList<>();

    /** Before the roster is known. It depends on the times that the forms give. */
    public MarksForms(List<MarksForm> forms, List<Submitter> submitters) {
        this(forms, submitters, new Roster(List.of(), List.of(), Map.of(), any -> Optional.empty()));
    }

    private MarksForms(List<MarksForm> forms, List<Submitter> submitters, Roster roster) {
        this.forms = forms;
        this.submitters = submitters;
        Map<String, List<Said>> bySubmission = new TreeMap<>();
        Map<String, List<Said>> byStudent = new TreeMap<>();
        for (MarksForm form : forms) {
            warnings.addAll(form.warnings());
            for (MarksForm.Row row : form.rows()) {
                String named = row.student().isEmpty() ? row.typed() : row.student();
                Optional<Student> student = roster.withId(named)
                        .filter(one -> !row.namesItsSubmission()
                                && (row.meant().isEmpty() || roster.workOf(one).equals(row.meant())));
                Optional<Submitter> work = row.meant().or(() -> student.flatMap(roster::workOf));
                if (work.isEmpty()) {
                    warnings.add(unused(row, named));
                    continue;
                }
                if (!row.student().isEmpty() && student.isEmpty()) {
                    warnings.add(row.place() + ": '" + row.student()
                            + "' under student is not the id of anyone who handed in "
                            + work.get().id() + ", so the row is for that whole submission");
                }
                boolean ofAMember =
                        student.isPresent() && roster.membersOf(work.get()).size() > 1;
                bySubmission
                        .computeIfAbsent(work.get().id(), any -> new ArrayList<>())
                        .add(new Said(row.place(), ofAMember ? row.entry().shared() : row.entry()));
                if (ofAMember) {
                    byStudent
                            .computeIfAbsent(student.orElseThrow().id(), any -> new ArrayList<>())
                            .add(new Said(row.place(), row.entry().own()));
                }
            }
        }
        bySubmission.forEach((id, rows) -> ofSubmissions.put(id, joined(id, rows)));
        byStudent.forEach((id, rows) -> ofStudents.put(id, joined(id, rows)));
    }

    /**
     * The same forms, in which a row may name a student.
     *
     * @throws BadInput where two rows differ on a mark or a time
     */
    public MarksForms knowing(Roster roster) {
        MarksForms known = new MarksForms(forms, submitters, roster);
        if (!known.problems.isEmpty()) {
            throw new BadInput(known.problems);
        }
        return known;
    }

    private String unused(MarksForm.Row row, String named) {
        return row.place() + ": the row is not used, as there is no submission "
                + (row.student().isEmpty() ? "'" : "of '") + named + "'"
                + Spelling.nearest(named, submitters.stream().map(Submitter::id).toList())
                        .map(Spelling::didYouMean)
                        .orElse("");
    }

    private MarksForm.Entry joined(String id, List<Said> rows) {
        Map<String, BigDecimal> marks = new TreeMap<>();
        for (String task : rows.stream()
                .flatMap(row -> row.entry().marks().keySet().stream())
                .distinct()
                .toList()) {
            agreed(id, rows, task, entry -> Optional.ofNullable(entry.marks().get(task)))
                    .ifPresent(mark -> marks.put(task, mark));
        }
        return new MarksForm.Entry(
                marks,
                agreed(id, rows, "submitted", MarksForm.Entry::submitted),
                agreed(id, rows, "extension", MarksForm.Entry::extension),
                lines(rows, MarksForm.Entry::comment),
                lines(rows, MarksForm.Entry::reason),
                rows.stream().anyMatch(row -> row.entry().released()));
    }

    private <T> Optional<T> agreed(
            String id, List<Said> rows, String column, Function<MarksForm.Entry, Optional<T>> cell) {
        Map<T, String> places = new LinkedHashMap<>();
        rows.forEach(row -> cell.apply(row.entry()).ifPresent(value -> places.putIfAbsent(value, row.place())));
        if (places.size() > 1) {
            problems.add(String.join(" and ", places.values()) + " differ on '" + column + "' for " + id
                    + ". Leave it in one of them.");
        }
        return places.keySet().stream().findFirst();
    }

    private static String lines(List<Said> rows, Function<MarksForm.Entry, String> cell) {
        return rows.stream()
                .map(row -> cell.apply(row.entry()))
                .filter(text -> !text.isEmpty())
                .distinct()
                .collect(joining("\n"));
    }

    public MarksForm.Entry of(Submitter submitter) {
        return ofSubmissions.getOrDefault(submitter.id(), MarksForm.Entry.BLANK);
    }

    /** The adjustment and extension that are one member's alone. */
    public MarksForm.Entry of(Student member) {
        return ofStudents.getOrDefault(member.id(), MarksForm.Entry.BLANK);
    }

    public MarksForm first() {
        return forms.get(0);
    }

    public List<String> warnings() {
        return warnings;
    }
}
