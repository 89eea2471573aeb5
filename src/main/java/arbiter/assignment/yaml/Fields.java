package arbiter.assignment.yaml;

import arbiter.io.Disk;
import arbiter.io.Quantities;
import arbiter.io.Spelling;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The keys of one YAML mapping, read by type. A wrong value is reported and then treated as absent. */
final class Fields {
    private static final Pattern ID = Pattern.compile("[\\p{L}\\d_][\\p{L}\\d_.-]{0,99}");

    private final Node node;
    private final Map<String, Node> entries;
    private final Problems problems;
    private final Set<String> misspelt = new HashSet<>();

    /** @param what the kind of thing, with its article */
    Fields(Node node, String what, List<String> known, Problems problems) {
        this.node = node;
        this.problems = problems;
        if (node.entries() == null) {
            problems.add(
                    node,
                    "expected " + what + " with keys such as "
                            + String.join(", ", known.subList(0, Math.min(3, known.size()))));
            misspelt.addAll(known);
        }
        entries = Objects.requireNonNullElse(node.entries(), Map.of());
        entries.forEach((key, value) -> {
            if (!known.contains(key)) {
                problems.add(value, "unknown key '" + key + "' in " + what + Spelling.suggest(key, known));
                Spelling.nearest(key, known).ifPresent(misspelt::add);
            }
        });
    }

    Node node() {
        return node;
    }

    boolean has(String key) {
        return entries.containsKey(key);
    }

    /** Whether the key is there or was meant to be, so that one typo is not reported twice. */
    boolean meant(String key) {
        return has(key) || misspelt.contains(key);
    }

    Optional<Node> get(String key) {
        return Optional.ofNullable(entries.get(key));
    }

    List<Node> list(String key) {
        return get(key).map(Node::asList).orElse(List.of());
    }

    void require(String... keys) {
        for (String key : keys) {
            if (!meant(key)) {
                problems.add(node, "'" + key + "' is missing");
            }
        }
    }

    /** @param wanted what a right value looks like, to follow "must be" */
    <T> Optional<T> read(String key, String wanted, Function<String, Optional<T>> reader) {
        Node value = entries.get(key);
        if (value == null) {
            return Optional.empty();
        }
        Optional<T> read = Optional.ofNullable(value.text()).flatMap(reader);
        if (read.isEmpty()) {
            problems.add(
                    value,
                    "'" + key + "' must be " + wanted + (value.text() == null ? "" : ", not '" + value.text() + "'"));
        }
        return read;
    }

    Optional<String> text(String key) {
        return read(key, "text", text -> Optional.of(text.strip()));
    }

    /** A blank title counts as none. */
    Optional<String> title() {
        return text("title").filter(text -> !text.isBlank());
    }

    Optional<String> id() {
        return read(
                "id",
                "letters, digits, '-', '_' and '.'",
                text -> Optional.of(text.strip()).filter(ID.asMatchPredicate()));
    }

    boolean flag(String key) {
        return read(key, "true or false", Fields::truth).orElse(false);
    }

    static Optional<Boolean> truth(String text) {
        return switch (text.strip().toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on", "y" -> Optional.of(true);
            case "false", "no", "off", "n" -> Optional.of(false);
            default -> Optional.empty();
        };
    }

    Optional<BigDecimal> weight() {
        return read(
                "weight", "a number above 0", text -> Quantities.number(text).filter(number -> number.signum() > 0));
    }

    Optional<Integer> whole(String key, int least, int most) {
        return read(
                key,
                "a whole number from " + least + " to " + most,
                text -> Quantities.number(text)
                        .filter(number -> number.stripTrailingZeros().scale() <= 0)
                        .map(BigDecimal::intValue)
                        .filter(number -> number >= least && number <= most));
    }

    Optional<Duration> duration(String key) {
        return read(
                key,
                "a time with its unit, such as 500ms, 2s or 1d",
                text -> Quantities.duration(text).filter(time -> !time.isZero()));
    }

    /** One of the names, in any letter case. */
    Optional<String> choice(String key, List<String> names) {
        return get(key).flatMap(value -> choice(value, key, names, problems));
    }

    /** An error name may be spelt as the course spells it, with spaces. */
    static Optional<String> choice(Node value, String what, List<String> names, Problems problems) {
        String typed = Quantities.normal(Objects.toString(value.text(), ""));
        Optional<String> found = names.stream()
                .filter(name -> name.replace('-', '_')
                        .equalsIgnoreCase(typed.replace(' ', '_').replace('-', '_')))
                .findFirst();
        if (found.isEmpty()) {
            problems.add(
                    value, "unknown " + what + " '" + typed + "'" + Spelling.suggest(typed.replace(' ', '_'), names));
        }
        return found;
    }

    /** The file or folder that a value names, found as Windows would find it. */
    static Optional<Path> locate(Node value, Problems problems) {
        String name = Objects.toString(value.text(), "").strip().replace('\\', '/');
        Path path = value.file().resolveSibling(name.startsWith("/") ? "/" : "");
        for (String part : name.split("/")) {
            Path folder = path;
            path = part.chars().anyMatch(Character::isISOControl) ? path.resolve("?") : path.resolve(part);
            if (!Files.exists(path)) {
                List<String> beside = Files.isDirectory(folder)
                        ? Disk.children(folder).stream().map(Disk::name).toList()
                        : List.of();
                Optional<String> otherCase =
                        beside.stream().filter(part::equalsIgnoreCase).findFirst();
                if (otherCase.isEmpty()) {

                    problems.add(
                            value,
                            "there is no file or folder '" + name + "'"
                                    + Spelling.nearest(part, beside)
                                            .map(Spelling::didYouMean)
                                            .orElse(""));
                    return Optional.empty();
                }
                path = folder.resolve(otherCase.get());
            }
        }
        if (name.isEmpty()) {
            problems.add(value, "expected the name of a file or folder");
            return Optional.empty();
        }
        return Optional.of(path);
    }
}
