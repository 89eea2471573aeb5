package arbiter.assignment.yaml;

import arbiter.assignment.MarkItem;
import arbiter.io.Quantities;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads the items of a task that is marked by hand. */
final class ItemReader {
    static final List<String> KEYS = List.of("id", "title", "points", "items", "one-of");

    private final Problems problems;
    private final Set<String> ids = new HashSet<>();

    private ItemReader(Problems problems) {
        this.problems = problems;
    }

    static List<MarkItem> read(Fields task, Problems problems) {
        task.get("items")
                .filter(any -> !task.flag("manual"))
                .ifPresent(node -> problems.add(node, "'items' belong to a task with manual: true"));
        return task.list("items").stream().map(new ItemReader(problems)::item).toList();
    }

    private MarkItem item(Node node) {
        Fields fields = new Fields(node, "an item", KEYS, problems);
        fields.require("id");
        String id = fields.id().orElse("?");
        if (!ids.add(id) && fields.has("id")) {
            problems.add(node, "the item id '" + id + "' is repeated in this task");
        }
        if (fields.has("items") && fields.has("one-of")) {
            problems.add(node, "give 'items' or 'one-of', not both");
        }
        List<MarkItem> inner = fields.list(fields.has("one-of") ? "one-of" : "items").stream()
                .map(this::item)
                .toList();
        String title = fields.title().orElse(id);
        Optional<BigDecimal> points = fields.read("points", "a number", Quantities::signedNumber);
        if (inner.isEmpty()) {
            fields.require("points");
        }
        return inner.isEmpty()
                ? new MarkItem.Tick(id, title, points.orElse(BigDecimal.ZERO))
                : new MarkItem.Group(id, title, points, fields.has("one-of"), inner);
    }
}
