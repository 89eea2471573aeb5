package arbiter.grading.score;

import arbiter.assignment.MarkItem;
import arbiter.assignment.Task;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the ticked items of a task come to. */
public final class ItemPoints {
    private ItemPoints() {}

    /**
     * A task that has only deductions starts from its full points.
     *
     * @param typed a number that the marker gave, to start from instead
     * @param ticked the points of each ticked item, by id
     */
    public static BigDecimal of(Task task, Optional<BigDecimal> typed, Map<String, BigDecimal> ticked) {
        boolean onlyDeducts =
                task.ticks().stream().allMatch(tick -> tick.points().signum() <= 0)
                        && task.ticks().stream().anyMatch(tick -> tick.points().signum() < 0);
        return sum(task.items(), ticked)
                .add(typed.orElse(onlyDeducts ? task.points() : BigDecimal.ZERO))
                .min(task.points())
                .max(BigDecimal.ZERO);
    }

    private static BigDecimal sum(List<MarkItem> items, Map<String, BigDecimal> ticked) {
        return items.stream().map(item -> of(item, ticked)).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    private static BigDecimal of(MarkItem item, Map<String, BigDecimal> ticked) {
        if (!(item instanceof MarkItem.Group group)) {
            return ticked.getOrDefault(item.id(), BigDecimal.ZERO);
        }
        // Two that exclude each other can both be ticked if the rubric has changed since. The kinder then counts.
        BigDecimal sum = group.oneOf()
                ? group.items().stream()
                        .filter(inner -> inner.ticks().anyMatch(tick -> ticked.containsKey(tick.id())))
                        .map(inner -> of(inner, ticked))
                        .max(BigDecimal::compareTo)
                        .orElse(BigDecimal.ZERO)
                : sum(group.items(), ticked);
        return group.cap()
                .map(cap -> cap.signum() < 0 ? sum.max(cap) : sum.min(cap))
                .orElse(sum);
    }
}
