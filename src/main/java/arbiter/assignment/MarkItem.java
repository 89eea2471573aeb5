package arbiter.assignment;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A line of a marking sheet. */
public sealed interface MarkItem {
    String id();

    String title();

    Stream<Tick> ticks();

    /** @param points what a tick adds, which may be negative */
    record Tick(String id, String title, BigDecimal points) implements MarkItem {
        @Override
        public Stream<Tick> ticks() {
            return Stream.of(this);
        }
    }

    /**
     * @param cap the most that its items add, or, if negative, take away
     * @param oneOf whether its items exclude each other
     */
    record Group(String id, String title, Optional<BigDecimal> cap, boolean oneOf, List<MarkItem> items)
            implements MarkItem {
        @Override
        public Stream<Tick> ticks() {
            return items.stream().flatMap(MarkItem::ticks);
        }
    }
}
