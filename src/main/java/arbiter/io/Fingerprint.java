package arbiter.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import org.apache.commons.codec.digest.DigestUtils;

/** A SHA-256 over a sequence of values, to tell whether something has changed. */
public final class Fingerprint {
    private final MessageDigest digest = DigestUtils.getSha256Digest();

    public Fingerprint add(String text) {
        return add(text.getBytes(UTF_8));
    }

    public Fingerprint add(byte[] bytes) {
        digest.update(ByteBuffer.allocate(Integer.BYTES).putInt(bytes.length).array());
        digest.update(bytes);
        return this;
    }

    /** Adds a file's content, or the name and content of every file in a folder. */
    public Fingerprint add(Path path) {
        if (Files.isDirectory(path)) {
            Disk.files(path).forEach((name, file) -> add(name).add(file));
            return this;
        }
        try (InputStream in = Files.newInputStream(path)) {
            DigestUtils.updateDigest(digest, in);
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + path, e);
        }
    }

    public String finish() {
        return HexFormat.of().formatHex(digest.digest(), 0, 16);
    }
}
