package arbiter.course.gradebook;

import static java.util.stream.Collectors.joining;

import arbiter.io.BadInput;
import arbiter.submission.download.Submitter;
import java.math.BigDecimal;
import java.nio.file.Path;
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
    private final List<MarksForm> forms;
    private final Map<String, MarksForm.Entry> entries = new HashMap<>();

    /** @throws BadInput where two forms differ on a mark or a time */
    public MarksForms(List<MarksForm> forms, List<Submitter> submitters) {
        this.forms = forms;
        List<String> problems = new ArrayList<>();
        submitters.forEach(one -> entries.put(one.id(), joined(one, problems)));
        if (!problems.isEmpty()) {
            throw new BadInput(problems);
        }
    }

    private MarksForm.Entry joined(Submitter one, List<String> problems) {
        Map<String, BigDecimal> marks = new TreeMap<>();
        forms.stream()
                .flatMap(form -> form.of(one).marks().keySet().stream())
                .distinct()
                .forEach(task -> agreed(
                                one,
                                task,
                                entry -> Optional.ofNullable(entry.marks().get(task)),
                                problems)
                        .ifPresent(mark -> marks.put(task, mark)));
        return new MarksForm.Entry(
                marks,
                agreed(one, "submitted", MarksForm.Entry::submitted, problems),
                agreed(one, "extension", MarksForm.Entry::extension, problems),
                lines(one, MarksForm.Entry::comment),
                lines(one, MarksForm.Entry::reason));
    }

    private <T> Optional<T> agreed(
            Submitter one, String column, Function<MarksForm.Entry, Optional<T>> cell, List<String> problems) {
        Map<T, Path> values = new LinkedHashMap<>();
        forms.forEach(form -> cell.apply(form.of(one)).ifPresent(value -> values.putIfAbsent(value, form.file())));
        if (values.size() > 1) {
            problems.add(values.values().stream().map(Path::toString).collect(joining(" and ")) + " differ on '"
                    + column + "' for " + one.id() + ". Leave it in one of them.");
        }
        return values.keySet().stream().findFirst();
    }

    private String lines(Submitter one, Function<MarksForm.Entry, String> cell) {
        return forms.stream()
                .map(form -> cell.apply(form.of(one)))
                .filter(text -> !text.isEmpty())
                .distinct()
                .collect(joining("\n"));
    }

    public MarksForm.Entry of(Submitter submitter) {
        return entries.getOrDefault(submitter.id(), MarksForm.Entry.BLANK);
    }

    public MarksForm first() {
        return forms.get(0);
    }

    public List<String> warnings() {
        return forms.stream().flatMap(form -> form.warnings().stream()).toList();
    }
}
