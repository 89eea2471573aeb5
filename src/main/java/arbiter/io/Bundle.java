package arbiter.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** Arbiter's own files, whether it runs from its jar or from a folder of classes. */
public final class Bundle {
    private static final Path LOCATION = locate();
    private static final Path ROOT = open();

    private Bundle() {}

    /** The jar or folder that Arbiter runs from. */
    public static Path location() {
        return LOCATION;
    }

    /** The jar, for commands that hand a copy of it out. */
    public static Path jar() {
        if (Files.isDirectory(LOCATION)) {
            throw new BadInput("This command copies arbiter.jar, so run it with ./grader or java -jar arbiter.jar.");
        }
        return LOCATION;
    }

    public static Path path(String name) {
        return ROOT.resolve(name);
    }

    public static String version() {
        return Objects.toString(Bundle.class.getPackage().getImplementationVersion(), "development");
    }

    private static Path locate() {
        try {
            return Path.of(Bundle.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Path open() {
        try {
            return Files.isDirectory(LOCATION)
                    ? LOCATION
                    : FileSystems.newFileSystem(LOCATION).getPath("/");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
