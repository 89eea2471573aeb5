package arbiter.publish.kit;

import arbiter.io.Disk;
import arbiter.submission.intake.Item;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** What a student hands in of a kit. */
public final class HandIn {
    private static final Pattern NOT_THE_STUDENTS = Pattern.compile(
            "(assignment|handout|samples|target|out|bin|smallest-failures|src/main/java/arbiter/api)/.*|lib/arbiter-check\\.jar|(check|play|pack)(\\.cmd)?|handin\\.zip|(README|START|START\\.zh)\\.md|pom\\.xml|\\.gitignore|src/test/java/CasesTest\\.java");

    private HandIn() {}

    /** What a student has added to a kit, by name. */
    public static Map<String, byte[]> ownFiles(Path kit) {
        Map<String, byte[]> own = new TreeMap<>();
        Disk.files(kit).forEach((name, file) -> {
            if (isOwn(name, file)) {
                own.put(name, Disk.bytes(file));
            }
        });
        return own;
    }

    static boolean isOwn(String name, Path file) {
        return !isTheKits(name) && !new Item(name, file).isClutter();
    }

    static boolean isTheKits(String name) {
        return NOT_THE_STUDENTS.matcher(name).matches();
    }
}
