package arbiter.assignment.yaml;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
    /** Text that stands on no line of the file. */
    static Node text(String text, Path file) {
        return new Node(text, null, null, file, 0);
    }

    /** Other text at this place. */
    Node saying(String other) {
        return new Node(other, null, null, file, line);
    }

    String place() {
        return line == 0 ? file.toString() : file + ":" + line;
    }

    /** A list's items; any other value counts as a list of one. */
    List<Node> asList() {
        return items != null ? items : "".equals(text) ? List.of() : List.of(this);
    }

    /** The value as plain maps, lists and text. */
    private Object plain() {
        return entries != null
                ? plainEntries()
                : items != null ? items.stream().map(Node::plain).toList() : String.valueOf(text);
    }

    Map<String, Object> plainEntries() {
        Map<String, Object> plain = new LinkedHashMap<>();
        requireNonNull(entries).forEach((key, value) -> plain.put(key, value.plain()));
        return plain;
    }
}
