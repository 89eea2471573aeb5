package arbiter.course.gradebook;

import arbiter.io.Quantities;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds things by an id, in any letter case, or by a name that only one of them has. */
final class Directory<T> {
    private final Map<String, Set<T>> byId = new HashMap<>();
    private final Map<String, Set<T>> byName = new HashMap<>();

    void add(T thing, String name, String... ids) {
        Stream.of(ids)
                .forEach(id -> byId.computeIfAbsent(key(id), key -> new LinkedHashSet<>())
                        .add(thing));
        Student.spellings(name)
                .forEach(spelling -> byName.computeIfAbsent(spelling, key -> new LinkedHashSet<>())
                        .add(thing));
    }

    /** A spreadsheet takes a student number for a quantity: it drops leading zeros, groups digits or adds decimals. */
    private static String key(String id) {
        String plain = Quantities.normal(id).toLowerCase(Locale.ROOT).replaceFirst("^([\\d,. ]+)[.,]00?$", "$1");
        return (plain.matches("\\d{1,3}([,. ]\\d{3})+") ? plain.replaceAll("\\D", "") : plain)
                .replaceFirst("^0+(?=\\d+$)", "");
    }

    Set<T> withId(String id) {
        return id.isEmpty() ? Set.of() : byId.getOrDefault(key(id), Set.of());
    }

    Optional<T> onlyNamed(String name) {
        Set<T> named = new HashSet<>();
        Student.spellings(name).forEach(spelling -> named.addAll(byName.getOrDefault(spelling, Set.of())));
        return only(named.stream());
    }

    /** The one thing, or nothing when there are several. */
    static <T> Optional<T> only(Stream<T> things) {
        List<T> all = things.distinct().toList();
        return all.size() == 1 ? Optional.of(all.get(0)) : Optional.empty();
    }
}
