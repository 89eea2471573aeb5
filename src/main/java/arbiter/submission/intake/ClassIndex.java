package arbiter.submission.intake;

import static java.util.stream.Collectors.joining;

import arbiter.assignment.GameType;
import arbiter.io.Message;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/** The compiled classes of one jar or folder, and which of them implement the interface. */
final class ClassIndex {
    private final GameType wanted;

    private final Map<String, ClassFile> classes = new TreeMap<>();
    private final boolean misplaced;

    /** @param files the classes by path */
    ClassIndex(Map<String, byte[]> files, GameType wanted) {
        this.wanted = wanted;
        files.values().forEach(code -> ClassFile.read(code).ifPresent(type -> classes.putIfAbsent(type.name(), type)));
        misplaced = classes.keySet().stream().anyMatch(name -> !files.containsKey(name + ".class"));
    }

    /** Whether the jar was made from a folder above the classes, so that the JVM would not find them. */
    boolean misplaced() {
        return misplaced;
    }

    Set<String> names() {
        return classes.keySet();
    }

    boolean isEmpty() {
        return classes.isEmpty();
    }

    /** The concrete classes that implement the interface, narrowed to those that best fit the contract. */
    List<ClassFile> games() {
        List<ClassFile> games = classes.values().stream()
                .filter(type -> type.concrete() && implementsGame(type.name(), new HashSet<>()))
                .toList();
        return prefer(prefer(games, ClassFile::plainConstructor), ClassFile::isPublic);
    }

    private static List<ClassFile> prefer(List<ClassFile> types, Predicate<ClassFile> better) {
        return types.stream().anyMatch(better) ? types.stream().filter(better).toList() : types;
    }

    private boolean implementsGame(String name, Set<String> seen) {
        ClassFile type = classes.get(name);
        return name.equals(wanted.internalName())
                || (type != null
                        && seen.add(name)
                        && type.supertypes().stream().anyMatch(parent -> implementsGame(parent, seen)));
    }

    /** The one class to run. */
    ClassFile game(int java) throws NotGradable {
        List<ClassFile> games = games();
        if (games.isEmpty()) {
            throw noGame(wanted);
        }
        if (games.size() > 1) {
            throw severalGames(games, wanted);
        }
        ClassFile game = runnable(games.get(0), java);
        if (!game.plainConstructor()) {
            throw new NotGradable(Message.of("intake.noConstructor", game.javaName()));
        }
        return game;
    }

    /** For a homework of plain classes. */
    void requireRunnable(int java) throws NotGradable {
        for (ClassFile type : classes.values()) {
            runnable(type, java);
        }
    }

    private static ClassFile runnable(ClassFile type, int java) throws NotGradable {
        if (type.release() > java || type.preview()) {
            throw new NotGradable(Message.of(
                    type.preview() ? "intake.previewClass" : "intake.newerClass",
                    type.javaName(),
                    type.release(),
                    java));
        }
        return type;
    }

    static NotGradable noGame(GameType wanted) {
        return new NotGradable(Message.of(
                wanted.isInterface() ? "intake.noGame" : "intake.noSkeleton", wanted.name(), wanted.simpleName()));
    }

    static NotGradable severalGames(List<ClassFile> games, GameType wanted) {
        return new NotGradable(Message.of(
                "intake.severalGames",
                games.stream().map(ClassFile::javaName).distinct().limit(8).collect(joining(", ")),
                wanted.name()));
    }
}
