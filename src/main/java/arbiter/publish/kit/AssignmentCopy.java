package arbiter.publish.kit;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbiter.assignment.Assignment;
import arbiter.io.Bundle;
import arbiter.io.Disk;
import arbiter.io.Encoding;
import arbiter.publish.ExportedFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;

/** Starts an instructor's own assignment from an existing one. */
public final class AssignmentCopy {
    private AssignmentCopy() {}

    /** The copy gets a seed of its own, since the built-in ones are public, and the schemas for an editor. */
    public static void write(Assignment assignment, Path out) {
        Disk.requireEmpty(out);
        Path home = assignment.home().normalize();
        Map<String, byte[]> files = new TreeMap<>();
        for (Path file : assignment.files()) {
            // A built-in assignment may borrow cases from another; the copy keeps them under borrowed/.
            String name = home.relativize(file).toString().replace('\\', '/').replaceFirst("^(\\.\\./)+", "borrowed/");
            files.put(name, Disk.bytes(file));
        }
        files.replaceAll((name, bytes) -> name.matches(".*\\.ya?ml")
                ? withSchema(name, Encoding.DETECTED.decode(bytes), name.equals(Disk.name(assignment.rubric())))
                : bytes);
        for (String folder : List.of("handout", "starter")) {
            if (Files.isDirectory(home.resolve(folder))) {
                Disk.files(home.resolve(folder))
                        .forEach((name, file) -> files.put(folder + "/" + name, HandoutParts.page(file, assignment)));
            }
        }
        Disk.files(Bundle.path("bundled/schemas"))
                .forEach((name, file) -> files.put("schemas/" + name, Disk.bytes(file)));
        ExportedFiles.write(files, out);
    }

    private static byte[] withSchema(String name, String yaml, boolean rubric) {
        String up = "../".repeat(name.split("/").length - 1);
        String body = yaml.replaceFirst("^# yaml-language-server.*\n", "");
        if (rubric) {
            body = body.replaceAll("(?m)^seed: .*$", "seed: " + UUID.randomUUID())
                    .replaceAll("(?<=[ \\[])(\\.\\./)+", "borrowed/");
        }
        return ("# yaml-language-server: $schema=" + up + "schemas/" + (rubric ? "rubric" : "cases") + ".schema.json\n"
                        + body)
                .getBytes(UTF_8);
    }
}
