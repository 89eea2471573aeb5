package arbiter.submission.download;

import arbiter.assignment.GameType;
import arbiter.io.BadInput;
import arbiter.submission.intake.Unpacker;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A class's submissions, from any mix of folders, zips and single files.
 *
 * @param submissions in the order of their ids
 * @param unplaced the entries that belong to no submission, each with the reason
 * @param pulled what the platform says of the class, if the submissions were pulled from one
 */
public record Download(List<Submission> submissions, List<String> unplaced, Optional<PulledCourse> pulled) {
    /**
     * @param platform where the entries are from, if the user has said
     * @param at the time at which to take each git repository, in place of its files as they are
     */
    public record Reading(Optional<Platform> platform, Optional<Instant> at, GameType game) {}

    /**
     * Reads the paths.
     *
     * @param results the output folder, which is no submission even if it lies among them
     */
    public static Download read(List<Path> paths, Unpacker unpacker, Reading reading, Path results) {
        for (Path path : paths) {
            if (!Files.exists(path)) {
                throw new BadInput(path + ": there is no such file or folder");
            }
        }
        return new Sorter(unpacker, reading, results.toAbsolutePath().normalize()).sort(paths);
    }

    /** How many submissions have each platform's names. */
    public Map<Platform, Long> platforms() {
        return submissions.stream()
                .collect(Collectors.groupingBy(one -> one.by().platform(), TreeMap::new, Collectors.counting()));
    }
}
