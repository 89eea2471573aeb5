package arbiter.submission.intake;

import arbiter.adapter.Adapter;
import arbiter.assignment.CompiledAdapter;
import arbiter.assignment.GameType;
import arbiter.io.Archives;
import arbiter.io.BadInput;
import arbiter.io.Bundle;
import arbiter.io.Disk;
import arbiter.io.Fingerprint;
import arbiter.io.Scratch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Builds an instructor's adapter against the students' starting files. The jar is kept in the user's cache folder. */
public final class AdapterJar {
    private static final String API_FOLDER = "arbiter/api/";

    private AdapterJar() {}

    /**
     * @param place a source file, a folder of sources, or a jar that was built here
     * @throws BadInput if it does not compile, or holds no one adapter
     */
    public static CompiledAdapter of(Path place, Path starter) {
        if (Item.of(place).extension().equals("jar")) {
            return inside(place);
        }
        if (!Files.isDirectory(starter)) {
            throw new BadInput("an adapter needs the students' interface, in a folder named starter beside the rubric");
        }
        String name = new Fingerprint()
                        .add(Bundle.fingerprint("arbiter/(api/|adapter/|submission/intake/AdapterJar).*")
                                + Runtime.version())
                        .add(place)
                        .add(starter)
                        .finish()
                + ".jar";
        Path kept = Disk.cache().resolve("adapters").resolve(name);
        if (kept.isAbsolute() && Files.isRegularFile(kept)) {
            return inside(kept);
        }
        Path given = TrustedSources.compile(onDisk(starter), List.of(), "the starter files")
                .classes();
        Map<String, byte[]> all = ClassPath.classes(given);
        Map<String, byte[]> own =
                ClassPath.classes(TrustedSources.compile(onDisk(place), List.of(given), "the adapter's files")
                        .classes());
        all.putAll(own);
        Map<String, byte[]> used = new TreeMap<>();
        own.keySet().forEach(path -> used.putAll(ReachableClasses.from(FilenameUtils.removeExtension(path), all)));
        used.putAll(apiFor(all));
        // The rest of a named package goes along, so that a submission may leave all of it out.
        Set<String> packages = used.keySet().stream()
                .map(FilenameUtils::getPath)
                .filter(folder -> !folder.isEmpty())
                .collect(Collectors.toSet());
        all.keySet().removeIf(path -> !packages.contains(FilenameUtils.getPath(path)));
        used.putAll(all);
        return inside(written(Archives.zip(used), kept));
    }

    /** Only what a kit has of the API, since its other names, such as Status, could clash with the course's own. */
    private static Map<String, byte[]> apiFor(Map<String, byte[]> classes) {
        Map<String, byte[]> all = new TreeMap<>(
                ClassPath.files(Bundle.location(), path -> path.startsWith(API_FOLDER) && path.endsWith(".class")));
        all.putAll(classes);
        Map<String, byte[]> used = new TreeMap<>();
        Stream.concat(classes.keySet().stream(), Stream.of(API_FOLDER + "Saves", API_FOLDER + "Accounts"))
                .forEach(path -> used.putAll(ReachableClasses.from(FilenameUtils.removeExtension(path), all)));
        used.keySet().removeIf(path -> !path.startsWith(API_FOLDER));
        return used;
    }

    /** A built-in assignment's files lie in Arbiter's jar. */
    private static Path onDisk(Path place) {
        if (place.getFileSystem().equals(FileSystems.getDefault())) {
            return place;
        }
        Path copy = new Scratch().path();
        Disk.copyTree(place, copy);
        return copy;
    }

    private static Path written(byte[] jar, Path kept) {
        try {
            if (kept.isAbsolute()) {
                Disk.write(kept, jar);
                return kept;
            }
        } catch (UncheckedIOException noCache) {
            // The next command builds it again.
        }
        Path temporary = new Scratch().path().resolve("adapter.jar");
        Disk.write(temporary, jar);
        return temporary;
    }

    private static CompiledAdapter inside(Path jar) {
        List<CompiledAdapter> found = new ArrayList<>();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {jar.toUri().toURL()}, Adapter.class.getClassLoader())) {
            for (String path : ClassPath.classes(jar).keySet()) {
                Class<?> type =
                        loader.loadClass(FilenameUtils.removeExtension(path).replace('/', '.'));
                for (Type parent : type.getGenericInterfaces()) {
                    if (parent instanceof ParameterizedType adapter
                            && adapter.getRawType() == Adapter.class
                            && adapter.getActualTypeArguments()[0] instanceof Class<?> game) {
                        found.add(new CompiledAdapter(
                                type.getConstructor().getName(),
                                new GameType(game.getName(), game.isInterface()),
                                jar));
                    }
                }
            }
        } catch (NoSuchMethodException e) {
            throw new BadInput("the adapter must be a public class, with a public constructor without arguments", e);
        } catch (IOException | UncheckedIOException | ClassNotFoundException | LinkageError e) {
            throw new BadInput("the adapter cannot be loaded: " + e, e);
        }
        if (found.size() != 1) {
            throw new BadInput(
                    "exactly one class must implement arbiter.adapter.Adapter<...>, and " + found.size() + " do");
        }
        return found.get(0);
    }
}
