package arbiter.download;

import arbiter.intake.Unpacker;
import arbiter.support.BadInput;
import arbiter.support.Disk;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A class's submissions, from any mix of folders, zips and single files.
 *
 * @param submissions in the order of their ids
 * @param unplaced the entries that belong to no submission, each with the reason
 */
public record Download(List<Submission> submissions, List<String> unplaced) {
    /**
     * Reads the paths.
     *
     * @param store where zips are unpacked; it must outlive the result
     * @param results the output folder, which is no submission even if it lies among them
     */
    public static Download read(List<Path> paths, Path store, Path results) {
        Sorter sorter =
                new Sorter(Unpacker.forClass(store), results.toAbsolutePath().normalize());
        for (Path path : paths) {
            if (!Files.exists(path)) {
                throw new BadInput(path + ": there is no such file or folder");
            }
            sorter.addPath(path);
        }
        return sorter.finish();
    }

    /** A plain file's or folder's submission id. */
    public static String idOf(Path path) {
        return Sorter.stem(Disk.name(path), Files.isDirectory(path));
    }
}
