package arbiter.course.platform;

import static java.util.stream.Collectors.joining;

import arbiter.io.Disk;
import arbiter.submission.download.Platform;
import arbiter.submission.download.PulledCourse;
import arbiter.submission.download.Submitter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** The submissions of a listing, as they are read from a platform. */
final class Gathered {
    private static final long LARGEST_FILE = 256L << 20;

    private final Platform platform;
    private final Set<String> notes = new LinkedHashSet<>();
    private final Map<String, PulledCourse.Work> byOwner = new LinkedHashMap<>();
    private final Map<PulledCourse.Upload, String> addresses = new HashMap<>();

    Gathered(Platform platform) {
        this.platform = platform;
    }

    /**
     * A file as the platform names it.
     *
     * @param version differs from that of every other file and content
     */
    record Listed(String path, long size, String version, String address) {}

    /**
     * Adds a submission, unless a partner's row has brought it already. Gives its id, or nothing if it has no files that can be fetched.
     *
     * @param number the platform's, for the student or the team
     */
    String add(String name, String number, boolean team, String submitted, boolean draft, List<Listed> files) {
        String owner = (team ? "team " : "") + number;
        if (files.stream().anyMatch(file -> file.size() > LARGEST_FILE)) {
            notes.add(name + " handed in a file of more than " + (LARGEST_FILE >> 20) + " MB, and is left out.");
        } else if (!files.isEmpty() && !byOwner.containsKey(owner)) {
            String id = Disk.safeName(StringUtils.left(name, 40) + (team ? "_team" : "_") + number);
            byOwner.put(
                    owner,
                    new PulledCourse.Work(
                            new Submitter(id, name, platform, team ? "" : number, submitted, false),
                            draft,
                            uploads(files)));
        }
        return Optional.ofNullable(byOwner.get(owner))
                .map(work -> work.by().id())
                .orElse("");
    }

    /** A student chooses the names, so none may lead out of their folder or onto another file. */
    private List<PulledCourse.Upload> uploads(List<Listed> files) {
        Set<String> taken = new HashSet<>();
        List<PulledCourse.Upload> uploads = new ArrayList<>();
        for (Listed file : files) {
            String name = Stream.of(file.path().split("/"))
                    .filter(part -> !part.isEmpty())
                    .map(Disk::safeName)
                    .collect(joining("/"));
            String free = name;
            for (int copy = 2; clashes(free, taken); copy++) {
                free = "copy-" + copy + "/" + name;
            }
            taken.add(free);
            PulledCourse.Upload upload = new PulledCourse.Upload(free, file.size(), file.version());
            uploads.add(upload);
            addresses.put(upload, file.address());
        }
        return uploads;
    }

    private static boolean clashes(String path, Set<String> others) {
        return others.stream()
                .anyMatch(other -> Strings.CI.startsWith(other + "/", path + "/")
                        || Strings.CI.startsWith(path + "/", other + "/"));
    }

    Set<String> notes() {
        return notes;
    }

    List<PulledCourse.Work> works() {
        return List.copyOf(byOwner.values());
    }

    Map<PulledCourse.Upload, String> addresses() {
        return addresses;
    }
}
