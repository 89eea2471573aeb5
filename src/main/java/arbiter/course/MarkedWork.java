package arbiter.course;

import arbiter.io.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/**
 * Which files the marks of a submission were given for. A form does not say, so a cell counts as written for the files
 * that the run before had.
 *
 * @param work the fingerprint of the files at the last run
 * @param cells the same for each cell of a form, by its id as an entry
 */
record MarkedWork(String work, Map<String, String> cells) {
    static final String FILE = "marked.json";

    static MarkedWork read(Path folder, String workNow) {
        try {
            return Json.read(folder.resolve(FILE), MarkedWork.class);
        } catch (IOException neverScored) {
            return new MarkedWork(workNow, Map.of());
        }
    }

    String workOf(String cell) {
        return cells.getOrDefault(cell, work);
    }

    void write(Path folder) {
        if (!work.isEmpty() && !read(folder, "").equals(this)) {
            Json.write(folder.resolve(FILE), this);
        }
    }
}
