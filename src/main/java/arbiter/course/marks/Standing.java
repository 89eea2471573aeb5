package arbiter.course.marks;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The entries on one subject that no other replaces. There are several when markers worked without seeing each other. */
public record Standing(List<Entry> entries) {
    static final Standing NONE = new Standing(List.of());

    static Map<Subject, Standing> among(List<Entry> made) {
        Set<String> undone =
                made.stream().map(Entry::undoes).filter(Objects::nonNull).collect(Collectors.toSet());
        List<Entry> entries = made.stream()
                .filter(entry -> entry.undoes() == null && !undone.contains(entry.id()))
                .toList();
        Set<String> replaced =
                entries.stream().flatMap(entry -> entry.replaces().stream()).collect(Collectors.toSet());
        return entries.stream()
                .filter(entry -> !replaced.contains(entry.id()))
                .collect(Collectors.groupingBy(
                        Entry::subject,
                        LinkedHashMap::new,
                        Collectors.collectingAndThen(Collectors.toList(), Standing::new)));
    }

    public List<String> ids() {
        return entries.stream().map(Entry::id).toList();
    }

    private Stream<Value> values() {
        return entries.stream().map(Entry::value).filter(value -> !value.withdraws());
    }

    /** Whether they give different marks. Different reasons for the same mark are no dispute. */
    public boolean disputed() {
        return values().map(value -> value.ticks() + " " + value.points())
                        .distinct()
                        .count()
                > 1;
    }

    /** Nothing while it is disputed. */
    public Optional<Value> value() {
        return disputed() ? Optional.empty() : values().reduce((older, newer) -> newer);
    }

    public String markers() {
        return entries.stream().map(Entry::marker).distinct().collect(joining(" and "));
    }
}
