package arbiter.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;

/** Arbiter's own files, whether it runs from its jar or from a folder of classes. */
public final class Bundle {
    private static final Path LOCATION = locate();
    private static final Path ROOT = open();
    private static final Map<String, String> PRINTS = new ConcurrentHashMap<>();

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

    /** A fingerprint of every class and message that can bear on a finding. */
    public static String judgingCode() {
        return fingerprint(
                "arbiter/(?!cli/|course/|play/|publish/|report/).*\\.class|messages/.+|templates/sound-libraries.txt");
    }

    /** A fingerprint of the files whose paths match a pattern. */
    public static String fingerprint(String paths) {
        return PRINTS.computeIfAbsent(paths, any -> compute(Pattern.compile(paths)));
    }

    /** A jar's own checksums spare reading the files. */
    private static String compute(Pattern paths) {
        Fingerprint print = new Fingerprint();
        if (Files.isDirectory(LOCATION)) {
            Disk.files(LOCATION).entrySet().stream()
                    .filter(file -> paths.matcher(file.getKey()).matches())
                    .forEach(file -> print.add(file.getValue()));
            return print.finish();
        }
        try (java.util.zip.ZipFile jar = new java.util.zip.ZipFile(LOCATION.toFile())) {
            jar.stream()
                    .filter(entry -> paths.matcher(entry.getName()).matches())
                    .sorted(Comparator.comparing(ZipEntry::getName))
                    .forEach(entry -> print.add(entry.getName() + entry.getCrc()));
            return print.finish();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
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
