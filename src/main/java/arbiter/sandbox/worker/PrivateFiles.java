package arbiter.sandbox.worker;

import arbiter.sandbox.worker.standin.FileNames;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The folder that a program may write in. It holds a copy of the files handed in, and is put back after each case. */
public final class PrivateFiles {
    /** The working directory, below the scratch folder. */
    public static final String PROJECT = "project";

    private static final long LARGEST_COPY = 1 << 20;
    private static final long MOST_COPIED = 16 << 20;
    private static final List<String> IN_A_HOME = List.of(
            "Desktop",
            "Documents",
            "Downloads",
            "Music",
            "Pictures",
            "AppData",
            "AppData/Local",
            "AppData/Roaming",
            "tmp");

    private final File scratch;
    private final Path handedIn;
    private final Map<File, File> originals = new LinkedHashMap<>();
    private final Set<File> folders = new LinkedHashSet<>();
    private final Set<File> linked = new HashSet<>();
    private final Map<File, FileTime> copiedAt = new HashMap<>();

    /**
     * @param home the program's own folder, as intake laid it out
     * @param tight whether the scratch folder is small, so that large files are linked, read-only, and not copied
     */
    public PrivateFiles(File home, File scratch, boolean tight, List<File> classPath) throws IOException {
        this.scratch = scratch;
        File project = new File(scratch, PROJECT);
        handedIn = home.toPath().resolve(PROJECT);
        list(handedIn.toFile(), project);
        for (String usual : IN_A_HOME) {
            folders.add(new File(scratch, usual));
        }
        if (tight) {
            linkLargest();
        }
        restore();
        FileNames.use(
                project,
                privately(classPath).get(0),
                List.of(home, scratch, new File(System.getProperty("java.home"))));
    }

    /** The class path with the copy of the resources, which can be written. It comes first, as the place that a program takes for its own. */
    public List<File> privately(List<File> classPath) {
        List<File> places = new ArrayList<>();
        for (File place : classPath) {
            if (place.toPath().startsWith(handedIn)) {
                places.add(
                        0,
                        new File(
                                new File(scratch, PROJECT),
                                handedIn.relativize(place.toPath()).toString()));
            } else {
                places.add(place);
            }
        }
        return places;
    }

    private void list(File folder, File copy) {
        folders.add(copy);
        for (File file : children(folder)) {
            if (file.isDirectory()) {
                list(file, new File(copy, file.getName()));
            } else {
                originals.put(new File(copy, file.getName()), file);
            }
        }
    }

    private void linkLargest() {
        List<Map.Entry<File, File>> smallestFirst = new ArrayList<>(originals.entrySet());
        smallestFirst.sort(Comparator.comparingLong(file -> file.getValue().length()));
        long total = 0;
        for (Map.Entry<File, File> file : smallestFirst) {
            total += file.getValue().length() + 4096;
            if (file.getValue().length() > LARGEST_COPY || total > MOST_COPIED) {
                linked.add(file.getKey());
            }
        }
    }

    /** Undoes what the program wrote, and tells whether there was anything. */
    public boolean restoreIfWritten() throws IOException {
        return FileNames.takeWritten() && restore();
    }

    private boolean restore() throws IOException {
        Set<File> intact = new HashSet<>();
        boolean changed = sweep(scratch, intact);
        for (File folder : folders) {
            changed |= !intact.contains(folder) && folder.mkdirs();
        }
        for (Map.Entry<File, File> file : originals.entrySet()) {
            Path copy = file.getKey().toPath();
            if (!intact.contains(file.getKey())) {
                changed = true;
                if (linked.contains(file.getKey())) {
                    Files.createSymbolicLink(copy, file.getValue().toPath());
                } else {
                    // A time long past, so that even a write in the same instant shows.
                    Files.setLastModifiedTime(
                            Files.copy(file.getValue().toPath(), copy), FileTime.fromMillis(1L << 40));
                }
                copiedAt.put(file.getKey(), Files.getLastModifiedTime(copy, LinkOption.NOFOLLOW_LINKS));
            }
        }
        return changed;
    }

    /** Removes all that is not as it was handed in. A file that Windows holds open stays. */
    private boolean sweep(File folder, Set<File> intact) throws IOException {
        boolean changed = false;
        for (File file : children(folder)) {
            BasicFileAttributes now =
                    Files.readAttributes(file.toPath(), BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            changed |= now.isDirectory() && sweep(file, intact);
            boolean wanted = now.isDirectory()
                    ? folders.contains(file)
                    : now.lastModifiedTime().equals(copiedAt.get(file));
            if (wanted || !file.delete()) {
                intact.add(file);
            }
            changed |= !wanted;
        }
        return changed;
    }

    private static File[] children(File folder) {
        return Objects.requireNonNullElse(folder.listFiles(), new File[0]);
    }
}
