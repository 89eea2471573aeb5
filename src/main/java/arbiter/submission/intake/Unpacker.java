package arbiter.submission.intake;

import arbiter.io.Disk;
import arbiter.io.Encoding;
import arbiter.io.Message;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.output.TaggedOutputStream;

/** Opens zips within limits on size, entry count and nesting. */
public final class Unpacker {
    private static final int DEEPEST = 5;

    private final Path store;
    private final int mostMegabytes;
    private final int mostEntries;
    private final Encoding encoding;
    private final List<Message> unreadable = new ArrayList<>();
    private long bytes;
    private int entries;

    private Unpacker(Path store, Encoding encoding, int mostMegabytes, int mostEntries) {
        this.encoding = encoding;
        this.store = store;
        this.mostMegabytes = mostMegabytes;
        this.mostEntries = mostEntries;
    }

    public static Unpacker forSubmission(Path store, Encoding encoding) {
        return new Unpacker(store, encoding, 1024, 50_000);
    }

    public static Unpacker forClass(Path store, Encoding encoding) {
        return new Unpacker(store, encoding, 65_536, 1_000_000);
    }

    public Path store() {
        return store;
    }

    /** What {@link #flatten} had to say of each archive that it could not open. */
    List<Message> unreadable() {
        return unreadable;
    }

    /** Every file in the items, with folders walked and zips opened. A jar of classes stays whole. */
    public List<Item> flatten(List<Item> items) throws NotGradable, IOException {
        List<Item> files = new ArrayList<>();
        for (Item item : items) {
            flatten(item, 0, files);
        }
        return files;
    }

    private void flatten(Item item, int depth, List<Item> files) throws NotGradable, IOException {
        if (item.isClutter() || item.isTheKits()) {
            return;
        }
        if (Files.isDirectory(item.file())) {
            try (Stream<Path> links =
                    Files.find(item.file(), Integer.MAX_VALUE, (path, kind) -> kind.isSymbolicLink())) {
                links.forEach(link -> noteLink(Disk.name(link)));
            }
            for (Map.Entry<String, Path> file : Disk.files(item.file()).entrySet()) {
                Item inner = new Item(item.name() + "/" + file.getKey(), file.getValue());
                if (!inner.isClutter()) {
                    count(Files.size(inner.file()));
                    flatten(inner, depth, files);
                }
            }
        } else if (item.extension().equals("zip")
                || isTar(item)
                || (item.extension().equals("jar") && !holdsClasses(item))) {
            if (depth == DEEPEST) {
                throw new NotGradable(Message.of("intake.nested", DEEPEST));
            }
            try {
                List<Item> content = unzip(item);
                if (item.extension().equals("zip") && content.stream().noneMatch(SourceFile::isSource)) {
                    // It may be data, which the program opens itself.
                    files.add(item);
                }
                for (Item inner : content) {
                    flatten(new Item(item.name() + "/" + inner.name(), inner.file()), depth + 1, files);
                }
            } catch (NotGradable.Damaged damaged) {
                unreadable.add(damaged.reason());
            }
        } else {
            files.add(item);
        }
    }

    /** No link is followed, as it could lead to the reference. */
    private void noteLink(String name) {
        if (name.endsWith(".java")) {
            unreadable.add(Message.of("intake.link", name));
        }
    }

    private boolean holdsClasses(Item jar) throws NotGradable {
        try (java.util.zip.ZipFile zip = new java.util.zip.ZipFile(jar.file().toFile())) {
            if (zip.stream().noneMatch(entry -> entry.getName().endsWith(".class"))) {
                return false;
            }
            for (ZipEntry entry : zip.stream().toList()) {
                count(entry.getSize());
            }
            return true;
        } catch (IOException | IllegalArgumentException notForTheJvm) {
            // Names in GBK, for one, which unpacking can cope with.
            return false;
        }
    }

    public static boolean isTar(Item item) {
        return item.fileName().matches("(?i).*\\.(tar|tgz|tar\\.(gz|bz2))");
    }

    private List<Item> untar(Item archive) throws NotGradable, IOException {
        List<Item> files = new ArrayList<>();
        try (InputStream packed = new BufferedInputStream(Files.newInputStream(archive.file()))) {
            TarArchiveInputStream tar = readable(
                    archive,
                    () -> new TarArchiveInputStream(
                            archive.extension().equals("tar")
                                    ? packed
                                    : archive.extension().equals("bz2")
                                            ? new BZip2CompressorInputStream(packed)
                                            : new GZIPInputStream(packed),
                            "UTF-8"));
            for (TarArchiveEntry entry = readable(archive, tar::getNextEntry);
                    entry != null;
                    entry = readable(archive, tar::getNextEntry)) {
                count(entry.getRealSize());
                if (entry.isFile() && !entry.isLink() && !entry.isSymbolicLink()) {
                    Item file =
                            new Item(entry.getName().replaceFirst("^\\./", ""), Files.createTempFile(store, "", ""));
                    extract(archive, () -> CloseShieldInputStream.wrap(tar), entry.getRealSize(), file.file());
                    files.add(file);
                } else {
                    noteLink(entry.getName());
                }
            }
        }
        return files;
    }

    private static <T> T readable(Item archive, IOSupplier<T> reading) throws NotGradable {
        try {
            return reading.get();
        } catch (IOException | IllegalArgumentException e) {
            throw damaged(archive, e);
        }
    }

    /** The files of one zip or tar, by their names inside it. */
    public List<Item> unzip(Item archive) throws NotGradable, IOException {
        if (isTar(archive)) {
            return untar(archive);
        }
        List<Item> files = new ArrayList<>();
        try (ZipFile zip = open(archive)) {
            List<ZipArchiveEntry> listed = Collections.list(zip.getEntries());
            for (ZipArchiveEntry entry : listed) {
                count(entry.getSize());
            }
            for (ZipArchiveEntry entry : listed) {
                if (entry.isUnixSymlink()) {
                    noteLink(name(entry));
                } else if (!entry.isDirectory()) {
                    ZipMethod method = ZipMethod.getMethodByCode(entry.getMethod());
                    if (method != null
                            && Set.of(ZipMethod.LZMA, ZipMethod.XZ, ZipMethod.PPMD, ZipMethod.ZSTD)
                                    .contains(method)) {
                        throw new NotGradable.Damaged(
                                Message.of("intake.compression", archive.name(), method.name()),
                                new ZipException(method.name()));
                    }
                    Item file = new Item(name(entry), Files.createTempFile(store, "", ""));
                    extract(archive, () -> zip.getInputStream(entry), entry.getSize(), file.file());
                    files.add(file);
                }
            }
        }
        return files;
    }

    private static ZipFile open(Item archive) throws NotGradable, IOException {
        var content = Files.newByteChannel(archive.file());
        try {
            return ZipFile.builder().setSeekableByteChannel(content).get();
        } catch (IOException | IllegalArgumentException e) {
            content.close();
            throw damaged(archive, e);
        }
    }

    /** Only reading is blamed on the archive: a full disk is the machine's fault. */
    private static void extract(Item archive, IOSupplier<InputStream> entry, long size, Path target)
            throws NotGradable, IOException {
        var out = new TaggedOutputStream(Files.newOutputStream(target));
        try (out;
                InputStream in = entry.get()) {
            if (IOUtils.copyLarge(in, out, 0, size + 1) != size) {
                throw new ZipException("an entry is not of the size that the archive states");
            }
        } catch (IOException e) {
            out.throwIfCauseOf(e);
            throw damaged(archive, e);
        }
    }

    static NotGradable damaged(Item archive, Exception cause) {
        return new NotGradable.Damaged(Message.of("intake.damaged", archive.name()), cause);
    }

    /** Windows writes names in the system's encoding, and does not say which that is. */
    private String name(ZipArchiveEntry entry) {
        boolean stated = entry.getNameSource() != ZipArchiveEntry.NameSource.NAME;
        return (stated || entry.getName().indexOf('?') < 0 ? entry.getName() : encoding.decode(entry.getRawName()))
                .replace('\\', '/');
    }

    private void count(long size) throws NotGradable {
        bytes += Math.max(0, Math.min(size, 1L << 50));
        if (++entries > mostEntries) {
            throw new NotGradable(Message.of("intake.tooManyFiles", mostEntries));
        }
        if (bytes > (long) mostMegabytes << 20) {
            throw new NotGradable(Message.of("intake.tooLarge", mostMegabytes));
        }
    }

    /** The names in a zip; none if it cannot be read, which unpacking will report. */
    public List<String> names(Item archive) {
        try (ZipFile zip = open(archive)) {
            return Collections.list(zip.getEntries()).stream().map(this::name).toList();
        } catch (NotGradable | IOException unreadable) {
            return List.of();
        }
    }
}
