package arbiter.assignment.generate;

import arbiter.assignment.Reference;
import arbiter.io.Bundle;
import arbiter.io.Disk;
import arbiter.io.Fingerprint;
import arbiter.io.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** The file that keeps what one search of one game found, since a search takes seconds and always finds the same. */
record SearchCache(Path file) {
    private static final String SEARCHING_CODE = "arbiter/(api/|games?/|assignment/generate/(Search|Strength)).*";

    static SearchCache of(Reference reference, String purpose) {
        String name = new Fingerprint()
                .add(Bundle.fingerprint(SEARCHING_CODE))
                .add(reference.fingerprint())
                .add(purpose)
                .finish();
        return new SearchCache(Disk.cache().resolve("searches").resolve(name + ".json"));
    }

    /** @throws IOException if nothing is kept, or it is damaged */
    <T> T read(Class<T> type) throws IOException {
        return Json.read(file, type);
    }

    void keep(Object found) {
        try {
            if (file.isAbsolute()) {
                Json.write(file, found);
            }
        } catch (UncheckedIOException noCache) {
            // The next command searches again.
        }
    }
}
