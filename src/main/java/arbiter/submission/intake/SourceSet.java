package arbiter.submission.intake;

import arbiter.assignment.GameType;
import arbiter.io.Bundle;
import arbiter.io.Message;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** A submission's sources, with one copy of each class and no copy of the API. */
public final class SourceSet {
    private final List<Outline> outlines = new ArrayList<>();
    private final IdentityHashMap<Outline, List<Outline>> passedOver = new IdentityHashMap<>();
    private final List<Outline> inInnerArchives;
    private final GameType wanted;
    private final Copies copies;
    private final Optional<Outline> likeliestGame;

    public SourceSet(List<SourceFile> sources, GameType wanted) throws NotGradable {
        this.wanted = wanted;
        List<Outline> all = new ArrayList<>(Javac.parse(sources, (source, unit, trees) -> Outline.of(source, unit)));
        all.removeIf(SourceSet::isApi);
        copies = new Copies(all.stream().map(outline -> outline.item().name()).toList());
        List<Item> projects = all.stream()
                .filter(outline -> isAGame(outline) && !outline.unwritten())
                .map(Outline::item)
                .toList();
        inInnerArchives = all.stream()
                .filter(outline ->
                        projects.stream().anyMatch(game -> copies.liesInAnArchiveWithin(outline.item(), game)))
                .toList();
        all.removeAll(inInnerArchives);
        likeliestGame = all.stream()
                .filter(this::isAGame)
                .min(Comparator.comparing(Outline::unwritten).thenComparing(Outline::item, copies.likeliestFirst("")));
        Comparator<Outline> likeliestFirst = Comparator.comparing(
                        (Outline outline) -> outline.unwritten() && isAGame(outline))
                .thenComparing(
                        Outline::item,
                        copies.likeliestFirst(
                                likeliestGame.map(game -> game.item().name()).orElse("")));
        Map<String, List<Outline>> byPath = all.stream()
                .sorted(likeliestFirst)
                .collect(Collectors.groupingBy(Outline::path, TreeMap::new, Collectors.toList()));
        for (List<Outline> same : byPath.values()) {
            outlines.add(same.get(0));
            passedOver.put(
                    same.get(0),
                    same.stream()
                            .filter(other -> !other.source()
                                    .text()
                                    .equals(same.get(0).source().text()))
                            .toList());
        }
    }

    private boolean isAGame(Outline outline) {
        return (wanted.isInterface() ? outline.supertypes() : outline.types()).contains(wanted.simpleName());
    }

    private static boolean isApi(Outline outline) {
        return outline.packageName().equals("arbiter.api")
                && Files.exists(Bundle.path(outline.path().replace(".java", ".class")));
    }

    public List<Outline> outlines() {
        return outlines;
    }

    /** Says which copy of each of these files was used. */
    void explain(List<SourceFile> used, Remarks remarks) {
        inInnerArchives.stream()
                .map(outline -> Copies.archiveOf(outline.item()))
                .distinct()
                // A kit's own check finds what pack wrote, which is no news.
                .filter(archive -> !archive.endsWith("/handin.zip/") && !archive.equals("handin.zip/"))
                .forEach(
                        archive -> remarks.choice(Message.of("intake.innerArchive", StringUtils.chop(archive)), false));
        passedOver.entrySet().stream()
                .filter(entry -> used.contains(entry.getKey().source()))
                .sorted(Comparator.comparing(entry -> entry.getKey().path()))
                .forEach(entry -> entry.getValue().forEach(other -> {
                    Item kept = entry.getKey().item();
                    remarks.choice(
                            Message.of("intake.copy", kept.name(), other.item().name()),
                            !other.unwritten() && (copies.setAside(kept) || !copies.setAside(other.item())));
                }));
        outlines.stream()
                .filter(outline -> isAGame(outline)
                        && !used.contains(outline.source())
                        && !outline.item().name().contains("src/test/"))
                .forEach(other -> remarks.choice(
                        Message.of("intake.otherGame", other.item().name(), wanted.simpleName()), false));
    }

    /** The name of the file that the program starts in, as far as can be told. */
    String mainFile() {
        return likeliestGame
                .or(() -> outlines.stream().min(Comparator.comparing(Outline::item, copies.likeliestFirst(""))))
                .map(outline -> outline.item().name())
                .orElse("");
    }

    /** A backup, a test or the kit's skeleton is no rival to the student's own class. */
    private boolean mayBeTheGame(Outline outline) {
        return !outline.item().name().contains("src/test/")
                && likeliestGame.stream()
                        .allMatch(game -> (game.unwritten() || !outline.unwritten())
                                && (copies.setAside(game.item()) || !copies.setAside(outline.item())));
    }

    /** The files that may hold the class implementing {@code Game}, and every file that those may need. */
    List<SourceFile> neededByGame() {
        List<Outline> candidates = outlines.stream().filter(this::mayBeTheGame).toList();
        Set<Outline> needed = Collections.newSetFromMap(new IdentityHashMap<>());
        Set<String> games = new HashSet<>(Set.of(wanted.simpleName()));
        grow(
                needed,
                candidates,
                outline -> isAGame(outline) || !Collections.disjoint(outline.supertypes(), games),
                outline -> games.addAll(outline.types()));
        Set<String> mentioned = new HashSet<>();
        needed.forEach(outline -> mentioned.addAll(outline.mentions()));
        grow(
                needed,
                withoutMovedClasses(),
                outline -> !Collections.disjoint(outline.types(), mentioned) || importedWhole(outline, mentioned),
                outline -> mentioned.addAll(outline.mentions()));
        return outlines.stream().filter(needed::contains).map(Outline::source).toList();
    }

    /** The other files, but for tests, rivals of the game and those that would replace one of its classes. */
    List<SourceFile> besides(List<SourceFile> needed) {
        Set<String> taken = outlines.stream()
                .filter(outline -> needed.contains(outline.source()))
                .flatMap(Outline::fullNames)
                .collect(Collectors.toSet());
        return outlines.stream()
                .filter(outline -> !outline.item().name().contains("src/test/")
                        && !isAGame(outline)
                        && outline.fullNames().noneMatch(taken::contains))
                .map(Outline::source)
                .toList();
    }

    /** An older copy of the project may have a class in another package, which would clash with the one in use. */
    private List<Outline> withoutMovedClasses() {
        Predicate<Outline> elsewhere = outline -> likeliestGame
                .filter(game -> copies.liesApart(outline.item(), game.item()))
                .isPresent();
        Set<String> own = new HashSet<>();
        outlines.stream().filter(elsewhere.negate()).forEach(outline -> own.addAll(outline.types()));
        return outlines.stream()
                .filter(outline -> !elsewhere.test(outline) || !own.containsAll(outline.types()))
                .toList();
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
