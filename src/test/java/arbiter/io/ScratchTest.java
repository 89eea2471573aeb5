package arbiter.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class ScratchTest {
    @Test
    void theFoldersOfAKilledProcessGoAndThoseOfALiveOneStay() throws IOException {
        try (Scratch own = new Scratch()) {
            Path lock = Files.createTempFile("arbiter", ".lock");
            Path left = Files.createTempDirectory(Disk.name(lock).replace(".lock", "-"));
            Files.setLastModifiedTime(lock, FileTime.from(Instant.now().minus(Duration.ofHours(1))));

            Scratch.removeAbandoned();

            assertThat(left).doesNotExist();
            assertThat(lock).doesNotExist();
            assertThat(own.path()).exists();
        }
    }
}
