package arbiter.course.platform;

import static java.util.Objects.requireNonNull;

import arbiter.io.BadInput;
import arbiter.io.Disk;
import arbiter.io.Fingerprint;
import arbiter.io.Text;
import arbiter.submission.download.PulledCourse;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.apache.commons.io.FileUtils;

/** Brings a class from its platform into a folder, and later only what has changed. A pull that fails leaves the last one as it was. */
public record Pull(CoursePlatform platform, Path folder, PrintWriter out) {
    private static final String ARRIVING = ".arriving";

    /** @param progress is told how many files have come, and of how many */
    public void run(BiConsumer<Integer, Integer> progress) {
        Optional<PulledCourse> earlier = PulledCourse.in(folder);
        if (earlier.isEmpty() && !Files.isDirectory(folder.resolve(ARRIVING))) {
            Disk.requireEmpty(folder);
        }
        CoursePlatform.Listing listing = platform.list();
        PulledCourse course = earlier.map(listing.course()::withIdsOf).orElse(listing.course());
        if (earlier.filter(other -> !other.address().equals(course.address())).isPresent()) {
            throw new BadInput(folder + " holds the class of " + earlier.get().address() + ". Name another folder.");
        }
        Map<Path, PulledCourse.Upload> had = earlier.map(this::files).orElse(Map.of());
        Map<Path, PulledCourse.Upload> wanted = files(course);
        List<Path> changed = wanted.keySet().stream()
                .filter(file -> !requireNonNull(wanted.get(file)).equals(had.get(file)) || !Files.exists(file))
                .toList();
        for (int i = 0; i < changed.size(); i++) {
            PulledCourse.Upload upload = requireNonNull(wanted.get(changed.get(i)));
            fetch(changed.get(i), upload, requireNonNull(listing.addresses().get(upload)));
            progress.accept(i + 1, changed.size());
        }

        had.keySet().stream()
                .filter(file -> !wanted.containsKey(file))
                .forEach(file -> FileUtils.deleteQuietly(file.toFile()));
        for (Path file : changed) {
            // It may have been a folder.
            FileUtils.deleteQuietly(file.toFile());
            Disk.write(file, Disk.bytes(arrival(requireNonNull(wanted.get(file)))));
        }
        course.write(folder);
        FileUtils.deleteQuietly(folder.resolve(ARRIVING).toFile());
        report(listing, changed.size());
    }

    private Map<Path, PulledCourse.Upload> files(PulledCourse course) {
        Map<Path, PulledCourse.Upload> files = new LinkedHashMap<>();
        for (PulledCourse.Work work : course.submissions()) {
            work.files()
                    .forEach(file ->
                            files.put(PulledCourse.folderOf(folder, work).resolve(file.name()), file));
        }
        return files;
    }

    private Path arrival(PulledCourse.Upload upload) {
        return folder.resolve(ARRIVING)
                .resolve(new Fingerprint().add(upload.toString()).finish());
    }

    private void fetch(Path file, PulledCourse.Upload upload, String address) {
        if (Files.exists(arrival(upload))) {
            return;
        }
        byte[] content = platform.fetch(address, upload.size());
        if (content.length != upload.size()) {
            throw new BadInput(folder.relativize(file) + " came with " + content.length + " bytes in place of "
                    + upload.size() + ". Run this again.");
        }
        Disk.write(arrival(upload), content);
    }

    private void report(CoursePlatform.Listing listing, int fetched) {
        PulledCourse course = listing.course();
        List<String> lines = new ArrayList<>();
        lines.add(course.title() + ": " + Text.count(course.submissions().size(), "submission") + ", from "
                + course.students().stream()
                        .filter(one -> !one.submission().isEmpty())
                        .count() + " of "
                + Text.count(course.students().size(), "student") + ". " + Text.count(fetched, "file")
                + " fetched now.");
        List<String> ownDates = course.students().stream()
                .filter(one -> !one.due().isEmpty())
                .map(PulledCourse.Member::name)
                .toList();
        if (!ownDates.isEmpty()) {
            lines.add("With a due date of their own: " + String.join(", ", ownDates) + ".");
        }
        lines.addAll(listing.notes());
        if (course.ownLatePolicy()) {
            lines.add("Warning: " + course.platform().title()
                    + " deducts for lateness by itself. Leave 'late' out of the rubric, or students pay twice.");
        }
        lines.add("Next: grade " + Text.shellWord(folder.toString()) + " --out results");
        lines.forEach(line -> out.println(Text.printable(line)));
    }
}
