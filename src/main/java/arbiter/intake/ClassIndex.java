package arbiter.intake;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The compiled classes of one jar or folder: which implement the interface, and whether the reference is among them. */
final class ClassIndex {
    private static final String GAME = "arbiter/api/Game";
    private static final int LARGEST_CLASS = 8 << 20;

    private final Predicate<byte[]> isReference;
    private final Map<String, ClassFile> classes = new TreeMap<>();
    private boolean holdsReference;
    private boolean misplaced;

    ClassIndex(Predicate<byte[]> isReference) {
        this.isReference = isReference;
    }

    ClassIndex addJar(Item jar) throws NotGradable {
        try (ZipFile zip = new ZipFile(jar.file().toFile())) {
            for (ZipEntry entry : zip.stream().toList()) {
                String path = entry.getName();
                if (path.endsWith(".class") && !path.matches("(kotlin|scala|META-INF|__MACOSX)/.*")) {
                    try (InputStream in = zip.getInputStream(entry)) {
                        add(in).ifPresent(type -> misplaced |= !path.equals(type.name() + ".class"));
                    }
                }
            }
        } catch (IOException e) {
            throw Unpacker.damaged(jar, e);
        }
        return this;
    }

    Optional<ClassFile> add(InputStream in) throws IOException {
        byte[] code = in.readNBytes(LARGEST_CLASS);
        holdsReference |= isReference.test(code);
        Optional<ClassFile> type = ClassFile.read(code);
        type.ifPresent(read -> classes.putIfAbsent(read.name(), read));
        return type;
    }

    boolean holdsReference() {
        return holdsReference;
    }

    /** Whether the jar was made from a folder above the classes, so that the JVM would not find them. */
    boolean misplaced() {
        return misplaced;
    }

    boolean isEmpty() {
        return classes.isEmpty();
    }

    /** The concrete classes that implement the interface, narrowed to those that best fit the contract. */
    List<ClassFile> games() {
        List<ClassFile> games = classes.values().stream()
                .filter(type -> type.concrete() && implementsGame(type.name(), new HashSet<>()))
                .filter(type -> !type.name().matches("arbiter/(worker|sandbox|mistakes)/.*"))
                .toList();
        return prefer(prefer(games, ClassFile::plainConstructor), ClassFile::isPublic);
    }

    private static List<ClassFile> prefer(List<ClassFile> types, Predicate<ClassFile> better) {
        return types.stream().anyMatch(better) ? types.stream().filter(better).toList() : types;
    }

    private boolean implementsGame(String name, Set<String> seen) {
        ClassFile type = classes.get(name);
        return name.equals(GAME)
                || (type != null
                        && seen.add(name)
                        && type.supertypes().stream().anyMatch(parent -> implementsGame(parent, seen)));
    }

    /** The one class to run. */
    ClassFile game() throws NotGradable {
        List<ClassFile> games = games();
        if (games.isEmpty()) {
            throw noGame();
        }
        if (games.size() > 1) {
            throw severalGames(games);
        }
        ClassFile game = runnable(games.get(0));
        if (!game.plainConstructor()) {
            throw new NotGradable(game.javaName() + " has no constructor without arguments. Add one.");
        }
        return game;
    }

    /** For a homework of plain classes. */
    void requireRunnable() throws NotGradable {
        for (ClassFile type : classes.values()) {
            runnable(type);
        }
    }

    private static ClassFile runnable(ClassFile type) throws NotGradable {
        int release = Runtime.version().feature();
        if (type.release() > release || type.preview()) {
            throw new NotGradable(type.javaName() + " was built for Java " + type.release()
                    + (type.preview() ? " with preview features" : "") + ", newer than the grader's Java " + release
                    + ". Compile with --release " + release + ", or hand in the source.");
        }
        return type;
    }

    static NotGradable noGame() {
        return new NotGradable(
                "No class implements arbiter.api.Game. Write one public class that says `implements Game`,"
                        + " and keep the interface in the package arbiter.api.");
    }

    static NotGradable severalGames(List<ClassFile> games) {
        return new NotGradable("Several classes implement arbiter.api.Game: "
                + games.stream().map(ClassFile::javaName).distinct().limit(8).collect(joining(", "))
                + ". Keep one, and delete the others or make them abstract.");
    }
}
