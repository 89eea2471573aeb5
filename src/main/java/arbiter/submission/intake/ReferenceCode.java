package arbiter.submission.intake;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import arbiter.assignment.Reference;
import arbiter.io.Bundle;
import arbiter.io.Watermark;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.apache.commons.lang3.ArrayUtils;

/** Recognises the classes of a reference, so that none reaches a worker. */
final class ReferenceCode {

    public static final ReferenceCode NONE = new ReferenceCode(Set.of());
    /** For an instructor's own code, from which nothing is kept back. */
    static final ReferenceCode UNCHECKED = new ReferenceCode(Set.of());

    private static final int LARGEST = 64 << 20;
    private static final Pattern FIRST_RELEASE =
            Pattern.compile("Larbiter/rules/(Plies|Referee|FileFormat\\$Line|Geometry\\$Style);");
    private static final int DEEPEST = 5;
    private static final int SMALLEST_HELPER = 1024;

    private final Set<ByteBuffer> own;

    private ReferenceCode(Set<ByteBuffer> own) {
        this.own = own;
    }

    /**
     * An instructor's own reference. A small helper or an enum could match a student's by chance, and is left alone.
     *
     * @param starters the simple names of the classes that every student is given
     */
    public static ReferenceCode of(Reference.Own reference, Set<String> starters) {
        Set<ByteBuffer> own = new HashSet<>();
        ClassPath.classes(reference.classPath().get(0))
                .values()
                .forEach(code -> ClassFile.read(code)
                        .filter(type -> type.javaName().equals(reference.gameClass())
                                || (code.length > SMALLEST_HELPER
                                        && !type.name().startsWith("arbiter/api/")
                                        && !type.supertypes().contains("java/lang/Enum")
                                        && !type.supertypes().contains("java/lang/Record")
                                        && !starters.contains(type.name().replaceAll(".*/|\\$.*", ""))))
                        .ifPresent(type -> own.add(ByteBuffer.wrap(code))));
        return new ReferenceCode(own);
    }

    /** Whether the bytes are a class of a reference or of Arbiter itself, or an archive with one inside, under any name. */
    boolean isIn(byte[] content) {
        return isIn(content, 0);
    }

    boolean isIn(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return isIn(in, 0);
        }
    }

    private boolean isIn(InputStream in, int depth) throws IOException {
        byte[] head = in.readNBytes(2);
        return head.length == 2
                && Set.of("\u00ca\u00fe", "PK", "\u001f\u008b").contains(new String(head, ISO_8859_1))
                && isIn(ArrayUtils.addAll(head, in.readNBytes(LARGEST)), depth);
    }

    private boolean isIn(byte[] content, int depth) {
        if (this == UNCHECKED) {
            return false;
        }
        String text = new String(content, 0, Math.min(content.length, 1 << 20), ISO_8859_1);
        if (text.startsWith("\u00ca\u00fe")) {
            return own.contains(ByteBuffer.wrap(content))
                    || text.contains(Watermark.TEXT)
                    || (text.contains("arbiter/") && isArbiters(content));
        }
        try {
            if (text.startsWith("\u001f\u008b") && depth < DEEPEST) {
                return isIn(new GZIPInputStream(new ByteArrayInputStream(content)), depth + 1);
            }
            if (text.startsWith("PK") && depth < DEEPEST) {
                ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(content), ISO_8859_1);
                for (long left = 4L * LARGEST; left > 0; ) {
                    ZipEntry entry = zip.getNextEntry();
                    if (entry == null) {
                        break;
                    }
                    if (isIn(zip, depth + 1)) {
                        return true;
                    }
                    left -= Math.max(entry.getSize(), 1 << 14);
                }
            }
            return false;
        } catch (IOException | IllegalArgumentException noArchive) {
            return false;
        }
    }

    /** The first release's rules bear no watermark, and lay in packages that are gone. */
    private static boolean isArbiters(byte[] code) {
        if (FIRST_RELEASE.matcher(new String(code, ISO_8859_1)).find()) {
            return true;
        }
        return ClassFile.read(code)
                .map(ClassFile::name)
                .filter(name -> name.matches("arbiter/(?!api/)[\\w/$]+") && Files.exists(Bundle.path(name + ".class")))
                .isPresent();
    }
}
