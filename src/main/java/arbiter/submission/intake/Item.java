package arbiter.submission.intake;

import arbiter.io.Disk;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A file or folder that was handed in. An unpacked entry is stored under a number, so its name can lead nowhere.
 *
 * @param name what the student called it, with its folders
 * @param file where its content is
 */
public record Item(String name, Path file) {
    private static final Pattern COPY_NUMBER = Pattern.compile("(?:-| ?\\()(\\d{1,4})\\)?\\.\\w+(?:/|$)");

    private static final Pattern KITS = Pattern.compile(
            "(?s)(.*/)?(arbiter-check\\.jar|assignment/((reference|rules)\\.jar|recorded\\.json|rubric\\.yaml|cases/[^/]*\\.yaml|libraries/[^/]*\\.jar|tests/.*)|smallest-failures/.*|src/test/java/CasesTest\\.java)");

    /** Puts first the copy that a platform numbered highest, as it does on resubmission, then the least buried. */
    static final Comparator<Item> LATEST_FIRST = Comparator.comparingInt(Item::copyNumber)
            .reversed()
            .thenComparingInt(item -> item.name().length())
            .thenComparing(Item::name);

    public static Item of(Path path) {
        return new Item(Disk.name(path), path);
    }

    public String fileName() {
        return name.substring(name.lastIndexOf('/') + 1);
    }

    public String extension() {
        int dot = fileName().lastIndexOf('.');
        return dot < 0 ? "" : fileName().substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    /** Whether an operating system or a tool made it, rather than the student. */
    public boolean isClutter() {
        return Stream.of(name.split("/"))
                .anyMatch(part -> part.startsWith("._")
                        || Set.of(
                                        "__MACOSX",
                                        ".DS_Store",
                                        "Thumbs.db",
                                        "desktop.ini",
                                        ".git",
                                        ".idea",
                                        ".mvn",
                                        ".gradle")
                                .contains(part));
    }

    private int copyNumber() {
        return COPY_NUMBER
                .matcher(name)
                .results()
                .mapToInt(number -> Integer.parseInt(number.group(1)))
                .sum();
    }

    /** Whether it came with the kit, which a student may hand in whole: the checker, or the assignment's own files. */
    boolean isTheKits() {
        return KITS.matcher(name).matches();
    }
}
