package arbiter.assignment;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;

/**
 * A line of a marking sheet: something to tick, or a group of such.
 *
 * @param points what a tick adds, which may be negative; for a group, the cap on its items' sum
 * @param oneOf whether the group's items exclude each other
 */
public record MarkItem(String id, String title, BigDecimal points, boolean oneOf, List<MarkItem> items) {
    public Stream<MarkItem> leaves() {
        return items.isEmpty() ? Stream.of(this) : items.stream().flatMap(MarkItem::leaves);
    }
}
