package arbiter.assignment;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A YAML value that remembers where it stood. Scalars stay text, so that {@code no} and {@code 010} mean what they say.
 *
 * @param text present for a scalar
 * @param items present for a list
 * @param entries present for a mapping, whose values carry the lines of their keys
 */
record Node(
        @Nullable String text,
        @Nullable List<Node> items,
        @Nullable Map<String, Node> entries,
        Path file,
        int line) {
    /** Wraps plain maps, lists and scalars that were made in memory. */
    static Node of(Object value, Path file) {
        if (value instanceof Map<?, ?> map) {
            Map<String, Node> entries = new LinkedHashMap<>();
            map.forEach((key, inner) -> entries.put(key.toString(), of(inner, file)));
            return new Node(null, null, entries, file, 0);
        }
        return value instanceof List<?> list
                ? new Node(null, list.stream().map(item -> of(item, file)).toList(), null, file, 0)
                : new Node(value.toString(), null, null, file, 0);
    }

    String place() {
        return line == 0 ? file.toString() : file + ":" + line;
    }

    /** A list's items; any other value counts as a list of one. */
    List<Node> asList() {
        return items != null ? items : "".equals(text) ? List.of() : List.of(this);
    }

    /** The value as plain maps, lists and text, with some scalars replaced. */
    Object plain(Function<Node, String> scalar) {
        if (entries != null) {
            return plainEntries(scalar);
        }
        return items != null ? items.stream().map(item -> item.plain(scalar)).toList() : scalar.apply(this);
    }

    Map<String, Object> plainEntries(Function<Node, String> scalar) {
        Map<String, Object> plain = new LinkedHashMap<>();
        requireNonNull(entries).forEach((key, value) -> plain.put(key, value.plain(scalar)));
        return plain;
    }
}
