package arbiter.assignment;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A line of the rubric: marked by hand, or by its cases, or as the sum of its parts.
 *
 * @param points what it is worth; with parts, a cap on their sum
 * @param requirements empty when its points are shared among its cases by weight
 * @param items what a marker ticks, in a task that is marked by hand
 */
public record Task(
        String id,
        String title,
        BigDecimal points,
        boolean manual,
        List<Case> cases,
        List<Task> parts,
        List<Requirement> requirements,
        List<MarkItem> items) {
    public Stream<Task> leaves() {
        return parts.isEmpty() ? Stream.of(this) : parts.stream().flatMap(Task::leaves);
    }

    /** Whether the blank marks form has a column for it. Points from Javadoc are often overridden. */
    public boolean takesManualMark() {
        return manual || cases.stream().anyMatch(one -> one.procedure() instanceof Procedure.Documented);
    }

    public Stream<Task> withParts() {
        return Stream.concat(Stream.of(this), parts.stream().flatMap(Task::withParts));
    }

    public List<MarkItem.Tick> ticks() {
        return items.stream().flatMap(MarkItem::ticks).toList();
    }

    /** Whether all its cases are hidden ones that were left out. */
    public boolean hidden() {
        return !manual && cases.isEmpty() && parts.isEmpty();
    }

    Task keeping(Predicate<Case> wanted) {
        return with(
                cases.stream().filter(wanted).toList(),
                parts.stream().map(part -> part.keeping(wanted)).toList(),
                requirements);
    }

    /** The same task with each case replaced. */
    public Task mapping(UnaryOperator<Case> change) {
        return with(
                cases.stream().map(change).toList(),
                parts.stream().map(part -> part.mapping(change)).toList(),
                requirements);
    }

    /** Those worth a line of their own: a single one only repeats its task. */
    public List<Requirement> listedRequirements() {
        return requirements.size() > 1 ? requirements : List.of();
    }

    public Task with(List<Case> otherCases, List<Task> otherParts, List<Requirement> otherRequirements) {
        return new Task(id, title, points, manual, otherCases, otherParts, otherRequirements, items);
    }
}
