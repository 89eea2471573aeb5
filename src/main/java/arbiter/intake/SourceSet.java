package arbiter.intake;

import arbiter.support.Bundle;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A submission's sources, with one copy of each class and no copy of the API. */
public final class SourceSet {
    private final List<Outline> outlines = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    public SourceSet(List<SourceFile> sources) throws NotGradable {
        Map<String, Outline> byPath = new TreeMap<>();
        List<Outline> latestFirst = Javac.parse(sources, (source, unit, trees) -> Outline.of(source, unit)).stream()
                .sorted(Comparator.comparing(outline -> outline.source().item(), Item.LATEST_FIRST))
                .toList();
        for (Outline outline : latestFirst) {
            Outline kept = byPath.putIfAbsent(outline.path(), outline);
            if (kept != null && !kept.source().text().equals(outline.source().text())) {
                notes.add("Used " + kept.source().item().name() + " and not "
                        + outline.source().item().name() + ", which declares the same class.");
            }
        }
        byPath.values().stream().filter(outline -> !isApi(outline)).forEach(outlines::add);
    }

    private static boolean isApi(Outline outline) {
        return outline.packageName().equals("arbiter.api")
                && Files.exists(Bundle.path(outline.path().replace(".java", ".class")));
    }

    public List<Outline> outlines() {
        return outlines;
    }

    List<String> notes() {
        return notes;
    }

    /** The files that may hold the class implementing {@code Game}, and every file that those may need. */
    List<SourceFile> neededByGame() {
        List<Outline> candidates = outlines.stream()
                .filter(outline -> !outline.source().item().name().contains("src/test/"))
                .toList();
        Set<Outline> needed = Collections.newSetFromMap(new IdentityHashMap<>());
        Set<String> games = new HashSet<>(Set.of("Game"));
        grow(
                needed,
                candidates,
                outline -> !Collections.disjoint(outline.supertypes(), games),
                outline -> games.addAll(outline.types()));
        Set<String> mentioned = new HashSet<>();
        needed.forEach(outline -> mentioned.addAll(outline.mentions()));
        grow(
                needed,
                outlines,
                outline -> !Collections.disjoint(outline.types(), mentioned) || importedWhole(outline, mentioned),
                outline -> mentioned.addAll(outline.mentions()));
        return outlines.stream().filter(needed::contains).map(Outline::source).toList();
    }

    /** An unused {@code import ui.*} compiles only if the package exists. */
    private boolean importedWhole(Outline outline, Set<String> mentioned) {
        String name = outline.packageName();
        return mentioned.contains("*")
                && mentioned.contains(name.substring(name.lastIndexOf('.') + 1))
                && outlines.stream().anyMatch(other -> other.source().text().contains("import " + name + ".*"));
    }

    private static void grow(
            Set<Outline> set, List<Outline> pool, Predicate<Outline> belongs, Consumer<Outline> added) {
        for (int before = -1; before != set.size(); ) {
            before = set.size();
            for (Outline outline : pool) {
                if (!set.contains(outline) && belongs.test(outline)) {
                    set.add(outline);
                    added.accept(outline);
                }
            }
        }
    }
}
