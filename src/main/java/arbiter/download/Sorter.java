package arbiter.download;

import arbiter.intake.Item;
import arbiter.intake.NotGradable;
import arbiter.intake.Unpacker;
import arbiter.support.BadInput;
import arbiter.support.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Decides which entries of a download are whose. */
final class Sorter {
    private static final Set<String> HANDED_IN =
            Set.of("jar", "zip", "java", "class", "rar", "7z", "tar", "gz", "tgz", "bz2", "xz", "kt", "scala");
    private static final Set<String> PROJECT_MARKS =
            Set.of("src", "pom.xml", "build.gradle", "build.gradle.kts", ".project", "META-INF");

    private final Unpacker unpacker;
    private final Path results;
    private final Map<String, List<PlatformFiles.Claimed>> claimed = new TreeMap<>();
    private final List<Submission> plain = new ArrayList<>();
    private final List<String> unplaced = new ArrayList<>();

    Sorter(Unpacker unpacker, Path results) {
        this.unpacker = unpacker;
        this.results = results;
    }

    void addPath(Path path) {
        Item whole = Item.of(path);
        if (Files.isDirectory(path)) {
            addFolder(whole);
        } else if (whole.extension().equals("zip")) {
            addZip(whole);
        } else {
            addPlain(whole.name(), false, List.of(whole));
        }
    }

    private void addFolder(Item folder) {
        List<Path> children = Disk.children(folder.file()).stream()
                .filter(child -> !child.toAbsolutePath().normalize().equals(results))
                .toList();
        if (children.stream().map(Disk::name).anyMatch(PROJECT_MARKS::contains)) {
            addPlain(folder.name(), true, List.of(folder));
            return;
        }
        for (Path child : children) {
            Item entry = Item.of(child);
            List<Item> files = !Files.isDirectory(child)
                    ? List.of(entry)
                    : Disk.files(child).entrySet().stream()
                            .map(file -> new Item(entry.name() + "/" + file.getKey(), file.getValue()))
                            .toList();
            if (!entry.isClutter()) {
                addEntry(entry.name(), Files.isDirectory(child), files);
            }
        }
    }

    /** A zip is one submission when it looks like a project, and otherwise holds one in each entry. */
    private void addZip(Item zip) {
        List<Item> files;
        try {
            files = unpacker.unzip(zip).stream()
                    .filter(file -> !file.isClutter())
                    .toList();
        } catch (NotGradable | IOException unreadable) {
            throw new BadInput(zip.file() + ": " + unreadable.getMessage(), unreadable);
        }
        while (!anyClaimed(files)
                && byTop(files).size() == 1
                && files.get(0).name().contains("/")
                && !PROJECT_MARKS.contains(top(files.get(0)))) {
            files = inside(files);
        }
        Map<String, List<Item>> entries = byTop(files);
        boolean project = entries.size() < 2
                || entries.keySet().stream()
                        .anyMatch(name -> PROJECT_MARKS.contains(name) || name.matches(".*\\.(java|class)"));
        if (project && !anyClaimed(files)) {
            addPlain(zip.name(), false, List.of(zip));
        } else {
            entries.forEach((name, inner) -> addEntry(name, !inner.get(0).name().equals(name), inner));
        }
    }

    private void addEntry(String name, boolean folder, List<Item> files) {
        if (anyClaimed(files)) {
            files.stream()
                    .filter(file -> !file.isClutter())
                    .forEach(file -> Platform.claim(file.name())
                            .ifPresentOrElse(
                                    claim -> claimed.computeIfAbsent(
                                                    claim.by().platform() + "/"
                                                            + claim.by().id(),
                                                    key -> new ArrayList<>())
                                            .add(new PlatformFiles.Claimed(claim, file)),
                                    () -> unplaced.add(file.name() + ": its name fits no student")));
        } else if (folder && wrapsAClass(inside(files).stream().map(Item::name))) {
            byTop(inside(files))
                    .forEach((inner, its) -> addEntry(inner, !its.get(0).name().equals(inner), its));
        } else if (!folder
                && files.get(0).extension().equals("zip")
                && wrapsAClass(Unpacker.names(files.get(0)).stream())) {
            addZip(files.get(0));
        } else if (folder || HANDED_IN.contains(files.get(0).extension())) {
            addPlain(name, folder, files);
        } else {
            unplaced.add(name + ": not a jar, zip, folder or Java file");
        }
    }

    /** A student's own {@code board_1_100_old.png} must not make a class of the folder, so most files have to fit. */
    private static boolean wrapsAClass(Stream<String> paths) {
        List<String> files = paths.filter(path -> !path.endsWith("/") && !path.startsWith("__MACOSX"))
                .toList();
        long fitting = files.stream()
                .filter(path -> Platform.claim(path)
                        .or(() -> Platform.claim(path.substring(path.indexOf('/') + 1)))
                        .filter(claim -> claim.by().platform() != Platform.CANVAS
                                || HANDED_IN.contains(FilenameUtils.getExtension(claim.file())))
                        .isPresent())
                .count();
        return fitting > 0 && fitting * 3 > files.size();
    }

    private static boolean anyClaimed(List<Item> files) {
        return files.stream().anyMatch(file -> Platform.claim(file.name()).isPresent());
    }

    private static String top(Item file) {
        return file.name().split("/", 2)[0];
    }

    private static Map<String, List<Item>> byTop(List<Item> files) {
        return files.stream().collect(Collectors.groupingBy(Sorter::top, TreeMap::new, Collectors.toList()));
    }

    private static List<Item> inside(List<Item> files) {
        return files.stream()
                .map(file -> new Item(file.name().substring(file.name().indexOf('/') + 1), file.file()))
                .toList();
    }

    static String stem(String name, boolean folder) {
        return folder ? name : name.replaceFirst("(?<=.)(\\.tar)?\\.\\w+$", "");
    }

    private void addPlain(String name, boolean folder, List<Item> files) {
        String id = stem(name, folder);
        plain.add(new Submission(new Submitter(id, "", Platform.PLAIN, id, "", false), files));
    }

    Download finish() {
        List<Submission> all = new ArrayList<>(plain);
        claimed.values().forEach(files -> all.add(PlatformFiles.join(files, unplaced::add)));
        Set<String> taken = new HashSet<>();
        List<Submission> named = new ArrayList<>();
        for (Submission submission : all) {
            String wanted = Disk.safeName(submission.id());
            String id = wanted;
            // Windows and macOS would give ids that differ only in case the same file.
            for (int copy = 2; !taken.add(id.toLowerCase(Locale.ROOT)); copy++) {
                id = wanted + "~" + copy;
            }
            if (!id.equals(wanted)) {
                unplaced.add(
                        submission.items().stream().findFirst().map(Sorter::top).orElse(wanted)
                                + ": another entry is also called " + wanted + ", so this one is graded as " + id);
            }
            named.add(new Submission(submission.by().renamed(id), submission.items()));
        }
        named.sort(Comparator.comparing(Submission::id));
        return new Download(named, unplaced);
    }
}
