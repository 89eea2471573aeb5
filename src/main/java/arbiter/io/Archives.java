package arbiter.io;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.zip.Deflater;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.ArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** Writes a zip, jar or tar whose bytes depend on its entries alone. */
public final class Archives {
    private static final long ENTRY_TIME = Instant.parse("2026-01-01T12:00:00Z").toEpochMilli();

    private Archives() {}

    /** A stream would need a trailer after each entry, which adds up in a kit's jar. A channel does not. */
    public static byte[] zip(Map<String, byte[]> entries) {
        SeekableInMemoryByteChannel bytes = new SeekableInMemoryByteChannel();
        try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(bytes)) {
            zip.setLevel(Deflater.BEST_COMPRESSION);
            write(zip, entries, (name, content) -> {
                ZipArchiveEntry entry = new ZipArchiveEntry(name);
                entry.setTime(ENTRY_TIME);
                entry.setSize(content.length);
                entry.setUnixMode(isScript(content) ? 0100755 : 0100644);
                return entry;
            });
            return Arrays.copyOf(bytes.array(), (int) bytes.size());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes files into a zip without compressing them: most of a project's bulk is sound and pictures. */
    public static void store(Map<String, Path> files, Path zip) throws IOException {
        Files.createDirectories(zip.toAbsolutePath().getParent());
        try (ZipArchiveOutputStream archive = new ZipArchiveOutputStream(zip)) {
            archive.setMethod(ZipArchiveOutputStream.STORED);
            for (Map.Entry<String, Path> file : files.entrySet()) {
                ZipArchiveEntry entry = new ZipArchiveEntry(file.getKey());
                entry.setTime(ENTRY_TIME);
                archive.putArchiveEntry(entry);
                Files.copy(file.getValue(), archive);
                archive.closeArchiveEntry();
            }
        }
    }

    public static byte[] tar(Map<String, byte[]> entries) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(bytes, "UTF-8")) {
            tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
            write(tar, entries, (name, content) -> {
                TarArchiveEntry entry = new TarArchiveEntry(name);
                entry.setModTime(ENTRY_TIME);
                entry.setSize(content.length);
                return entry;
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static <E extends ArchiveEntry> void write(
            ArchiveOutputStream<E> archive, Map<String, byte[]> entries, BiFunction<String, byte[], E> heading)
            throws IOException {
        for (Map.Entry<String, byte[]> file : entries.entrySet()) {
            archive.putArchiveEntry(heading.apply(file.getKey(), file.getValue()));
            archive.write(file.getValue());
            archive.closeArchiveEntry();
        }
        archive.finish();
    }

    public static boolean isScript(byte[] content) {
        return content.length > 1 && content[0] == '#' && content[1] == '!';
    }
}
