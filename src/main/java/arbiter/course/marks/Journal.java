package arbiter.course.marks;

import arbiter.io.BadInput;
import arbiter.io.Disk;
import arbiter.io.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The entries of a results folder, a file each. No file is ever rewritten, so any number of markers can share the folder,
 * and copies of it are joined by copying files.
 */
public final class Journal {
    private final Path folder;
    private final Set<Path> read = new HashSet<>();
    private final Map<String, Map<String, Entry>> bySubmission = new HashMap<>();

    public Journal(Path results) {
        folder = results.resolve("marking");
    }

    /** Reads the files that have appeared since the last time. */
    public synchronized Journal refresh() {
        for (Path file : Files.isDirectory(folder) ? Disk.children(folder) : List.<Path>of()) {
            if (Disk.name(file).matches("[^.].*\\.json") && !read.contains(file)) {
                remember(entry(file));
                read.add(file);
            }
        }
        return this;
    }

    private static Entry entry(Path file) {
        try {
            Entry entry = Json.read(file, Entry.class);
            if (entry.format() > Entry.FORMAT) {
                throw new BadInput(file + " was written by a newer Arbiter. Use that one.");
            }
            if (Stream.of(
                            entry.id(),
                            entry.time(),
                            entry.marker(),
                            entry.work(),
                            entry.subject(),
                            entry.value(),
                            entry.replaces())
                    .anyMatch(Objects::isNull)) {
                throw new IOException("a field is missing");
            }
            return entry;
        } catch (IOException damaged) {
            throw new BadInput(
                    file + " is damaged, and may hold a mark. Restore it from a copy, or remove it.", damaged);
        }
    }

    private void remember(Entry entry) {
        bySubmission
                .computeIfAbsent(entry.subject().submission(), any -> new HashMap<>())
                .put(entry.id(), entry);
    }

    /** The entry is on disk when this returns. */
    public synchronized void add(Entry entry) {
        Json.write(folder.resolve(Disk.safeName(entry.id()) + ".json"), entry);
        remember(entry);
    }

    /** Adds the entries of another copy of the results, and tells how many were new. */
    public synchronized int join(Path results) {
        Set<Entry> known = Set.copyOf(refresh().all());
        List<Entry> added = new Journal(results)
                .refresh().all().stream()
                        .filter(entry -> !known.contains(entry))
                        .toList();
        added.forEach(this::add);
        return added.size();
    }

    public synchronized Optional<Entry> find(String id) {
        return bySubmission.values().stream()
                .map(entries -> entries.get(id))
                .filter(Objects::nonNull)
                .findFirst();
    }

    public synchronized List<Entry> all() {
        return bySubmission.keySet().stream().flatMap(id -> of(id).stream()).toList();
    }

    /** The oldest first. */
    public synchronized List<Entry> of(String submission) {
        return bySubmission.getOrDefault(submission, Map.of()).values().stream()
                .sorted(Comparator.comparing(Entry::time).thenComparing(Entry::id))
                .toList();
    }
}
