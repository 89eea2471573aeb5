package arbiter.grading.score;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.assignment.MarkItem;
import arbiter.assignment.Task;
import arbiter.testing.Fixtures;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ItemPointsTest {
    private static final Task GUI = Fixtures.XIANGQI
            .leaves()
            .filter(task -> task.id().equals("gui"))
            .findFirst()
            .orElseThrow();

    private static MarkItem.Tick tick(String id, int points) {
        return new MarkItem.Tick(id, id, BigDecimal.valueOf(points));
    }

    private static int points(List<MarkItem> items, String... ids) {
        Task task = new Task("t", "t", BigDecimal.TEN, true, List.of(), List.of(), List.of(), items);
        return ItemPoints.of(
                        task,
                        Optional.empty(),
                        task.ticks().stream()
                                .filter(one -> List.of(ids).contains(one.id()))
                                .collect(Collectors.toMap(MarkItem::id, MarkItem.Tick::points)))
                .intValueExact();
    }

    @Test
    void capsHoldBothWaysAndATaskStaysWithinItsPoints() {
        List<MarkItem> items = List.of(
                tick("base", 8),
                new MarkItem.Group(
                        "extras", "", Optional.of(BigDecimal.valueOf(3)), false, List.of(tick("a", 2), tick("b", 2))),
                new MarkItem.Group(
                        "faults",
                        "",
                        Optional.of(BigDecimal.valueOf(-4)),
                        false,
                        List.of(tick("x", -3), tick("y", -3))));
        assertThat(points(items, "a", "b")).isEqualTo(3);
        assertThat(points(items, "base", "x", "y")).isEqualTo(4);
        assertThat(points(items, "base", "a", "b")).isEqualTo(10);
        assertThat(points(items, "x")).isZero();
    }

    @Test
    void deductionsAloneStartFromFullPoints() {
        assertThat(points(List.of(tick("x", -3), tick("y", -1)), "x")).isEqualTo(7);
    }

    @Test
    void ofItemsThatExcludeEachOtherOneCounts() {
        assertThat(points(
                        List.of(new MarkItem.Group(
                                "player", "", Optional.empty(), true, List.of(tick("random", 2), tick("search", 6)))),
                        "random",
                        "search"))
                .isEqualTo(6);
    }

    @Test
    void theBuiltInSheetCanGiveFullMarks() {
        assertThat(ItemPoints.of(
                        GUI,
                        Optional.empty(),
                        GUI.ticks().stream()
                                .filter(one -> one.points().signum() > 0)
                                .collect(Collectors.toMap(MarkItem::id, MarkItem.Tick::points))))
                .isEqualByComparingTo("20");
    }
}
