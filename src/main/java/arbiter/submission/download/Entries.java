package arbiter.submission.download;

import arbiter.io.Disk;
import arbiter.submission.intake.Item;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** What the names in a folder or zip tell. */
public final class Entries {
    private static final Set<String> ARCHIVES = Set.of("jar", "zip", "rar", "7z", "tar", "gz", "tgz", "bz2", "xz");
    private static final Set<String> CODE = Set.of("java", "class", "kt", "scala");
    private static final Set<String> PROJECT_MARKS =
            Set.of("src", "pom.xml", "build.gradle", "build.gradle.kts", ".project", "META-INF");

    private Entries() {}

    static boolean isArchive(Item file) {
        return ARCHIVES.contains(file.extension());
    }

    static boolean isCode(Item file) {
        return CODE.contains(file.extension());
    }

    static boolean mayHoldAProgram(Item file) {
        return isArchive(file) || isCode(file);
    }

    static boolean marksAProject(String name) {
        return PROJECT_MARKS.contains(name);
    }

    static String top(Item file) {
        return file.name().split("/", 2)[0];
    }

    static Map<String, List<Item>> byTop(List<Item> files) {
        return files.stream().collect(Collectors.groupingBy(Entries::top, TreeMap::new, Collectors.toList()));
    }

    /** The files of one folder, without its name. */
    static List<Item> inside(List<Item> files) {
        return files.stream()
                .map(file -> new Item(file.name().substring(file.name().indexOf('/') + 1), file.file()))
                .toList();
    }

    /** The files without the folders that wrap them all, down to one that is a student's or a project's. */
    static List<Item> unwrapped(List<Item> files, Predicate<List<Item>> recognised) {
        boolean wrapped = byTop(files).size() == 1
                && files.get(0).name().contains("/")
                && !marksAProject(top(files.get(0)))
                && !recognised.test(files);
        return wrapped ? unwrapped(inside(files), recognised) : files;
    }

    /** A plain file's or folder's submission id. */
    public static String idOf(Path path) {
        return stem(Disk.name(path), Files.isDirectory(path));
    }

    static String stem(String name, boolean folder) {
        return folder ? name : name.replaceFirst("(?<=.)(\\.tar)?\\.\\w+$", "");
    }
}
