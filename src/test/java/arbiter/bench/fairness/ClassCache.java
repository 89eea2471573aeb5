package arbiter.bench.fairness;

import arbiter.io.Disk;
import arbiter.io.Fingerprint;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Keeps compiled programs on disk between runs, by the hash of their sources. It is safe to delete. */
final class ClassCache {
    private static final Path FOLDER = Path.of("target", "bench", "compiled");
    private static final String TOOLS = new Fingerprint()
            .add(Runtime.version() + " " + MemoryCompiler.OPTIONS)
            .add(Path.of("src", "main", "java", "arbiter", "api"))
            .finish();

    private ClassCache() {}

    static Map<String, byte[]> classesOf(Map<String, String> sources, Supplier<Map<String, byte[]>> compiler) {
        Fingerprint hash = new Fingerprint().add(TOOLS);
        sources.forEach((path, text) -> hash.add(path).add(text));
        Path file = FOLDER.resolve(hash.finish());
        try {
            if (Files.exists(file)) {
                return decoded(Disk.bytes(file));
            }
            Map<String, byte[]> classes = compiler.get();
            // A draft of its own, since both threads may have compiled the same program.
            Path draft = Files.createTempFile(Files.createDirectories(FOLDER), "draft", "");
            Files.move(Files.write(draft, encoded(classes)), file, StandardCopyOption.ATOMIC_MOVE);
            return classes;
        } catch (IOException e) {
            throw new UncheckedIOException("Delete " + file, e);
        }
    }

    private static byte[] encoded(Map<String, byte[]> classes) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        for (Map.Entry<String, byte[]> one : classes.entrySet()) {
            out.writeUTF(one.getKey());
            out.writeInt(one.getValue().length);
            out.write(one.getValue());
        }
        return bytes.toByteArray();
    }

    private static Map<String, byte[]> decoded(byte[] bytes) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
        Map<String, byte[]> classes = new TreeMap<>();
        while (in.available() > 0) {
            classes.put(in.readUTF(), in.readNBytes(in.readInt()));
        }
        return classes;
    }
}
