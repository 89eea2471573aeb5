package arbiter.sandbox.worker.standin;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a file's name as Windows on its author's laptop would: with backslashes, in any letter case, on any drive. */
public final class FileNames {
    private static final Pattern LAPTOP = Pattern.compile("(?s)/?[A-Za-z]:/.*|/(Users|home)/.+");
    /** A name that was found in the project means the same file until the folder is put back, whatever the program makes or deletes. */
    private static final Map<String, String> FROM_LAPTOP = new ConcurrentHashMap<>();

    private static volatile File project = new File("").getAbsoluteFile();
    private static volatile boolean projectIsCurrent = true;
    private static volatile List<String> ownFolders = List.of();
    private static volatile @Nullable File resources;
    private static volatile boolean written;

    private FileNames() {}

    /**
     * @param folder where relative names start
     * @param own the folders whose full names the program may learn here, and that are on no laptop
     */
    public static void use(File folder, File resourceFolder, List<File> own) throws IOException {
        project = folder;
        projectIsCurrent = folder.getCanonicalFile().equals(new File("").getCanonicalFile());
        resources = resourceFolder;
        List<String> names = new ArrayList<>();
        for (File one : own) {
            names.add(one.getPath().replace('\\', '/').replaceFirst("^/", ""));
        }
        ownFolders = names;
    }

    /** Called before anything that can change a file. */
    public static void mayWrite() {
        written = true;
    }

    /** Whether a file may have changed since the last time of asking. */
    public static boolean takeWritten() {
        boolean was = written;
        written = false;
        FROM_LAPTOP.clear();
        return was;
    }

    public static @Nullable String file(@Nullable String name) {
        return name == null ? null : spelt(name);
    }

    public static String file(@Nullable String parent, String child) {
        return spelt(parent == null ? child : parent + "/" + child);
    }

    public static String file(@Nullable File parent, String child) {
        return file(parent == null ? null : parent.getPath(), child);
    }

    public static Path get(String first, String[] more) {
        return of(first, more);
    }

    public static Path of(String first, String[] more) {
        return Path.of(spelt(more.length == 0 ? first : (first.isEmpty() ? "" : first + "/") + String.join("/", more)));
    }

    public static Path resolve(Path folder, String name) {
        Path resolved = folder.resolve(name.replace('\\', '/'));
        return folder.getFileSystem().equals(FileSystems.getDefault()) ? Path.of(spelt(resolved.toString())) : resolved;
    }

    /** The name of a resource, from the root of the class path. */
    public static String resource(String name) {
        File root = resources;
        return root == null ? name : inTheCaseOnDisk(root, name.replace('\\', '/'));
    }

    private static String spelt(String name) {
        String path = name.replace('\\', '/');
        for (String own : ownFolders) {
            // On Windows, a URL's path must lose its first slash, so programs cut it off.
            if (path.startsWith(own) || path.startsWith("/" + own)) {
                return path.startsWith("/") || own.contains(":") ? inTheCaseOnDisk(null, path) : "/" + path;
            }
        }
        if ((path + "/").startsWith("/tmp/")) {
            return project.getParent() + path;
        }
        if (LAPTOP.matcher(path).matches()) {
            String[] parts = path.replace(":", "").split("/+");
            String found =
                    FROM_LAPTOP.computeIfAbsent(path, any -> privately(parts).exists() ? null : inProject(parts));
            return found == null ? onPrivateDrive(parts) : found;
        }
        if (path.startsWith("/")) {
            return path;
        }
        String relative = inTheCaseOnDisk(project, path);
        return projectIsCurrent ? relative : new File(project, relative).getPath();
    }

    /** The longest end of the name that is in the project, or whose folder is. */
    private static @Nullable String inProject(String[] parts) {
        List<String> names = List.of(parts);
        for (int depth = 1; depth <= 2; depth++) {
            for (int from = 1; from <= parts.length - depth; from++) {
                File file = new File(
                        project, inTheCaseOnDisk(project, String.join("/", names.subList(from, parts.length))));
                if (depth == 1
                        ? file.exists()
                        : requireNonNull(file.getParentFile()).isDirectory()) {
                    return file.getPath();
                }
            }
        }
        return null;
    }

    private static File privately(String[] parts) {
        return new File(project.getParentFile(), "drives/" + String.join("/", parts));
    }

    private static String onPrivateDrive(String[] parts) {
        File file = privately(parts);
        if (requireNonNull(file.getParentFile()).mkdirs()) {
            mayWrite();
        }
        return file.getPath();
    }

    private static String inTheCaseOnDisk(@Nullable File root, String path) {
        if (new File(root, path).exists()) {
            return path;
        }
        String[] parts = path.split("/", -1);
        File folder = root;
        for (int i = 0; i < parts.length; i++) {
            String[] present = folder == null || new File(folder, parts[i]).exists() ? null : folder.list();
            for (int j = 0; present != null && j < present.length; j++) {
                parts[i] = present[j].equalsIgnoreCase(parts[i]) ? present[j] : parts[i];
            }
            folder = new File(folder, parts[i] + "/");
        }
        return String.join("/", parts);
    }
}
