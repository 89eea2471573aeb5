package arbiter.io;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.Set;

/**
 * How users' bytes become text.
 *
 * @param stated the encoding of whatever is not Unicode, when the user has named it
 */
public record Encoding(Optional<Charset> stated) {
    public static final Encoding DETECTED = new Encoding(Optional.empty());
    private static final Set<String> CANDIDATES = Set.of("UTF-8", "UTF-16LE", "UTF-16BE", "GB18030");

    /** The text, with no byte-order mark and with LF line ends. */
    public String decode(byte[] bytes) {
        return new String(bytes, of(bytes))
                .replace("\uFEFF", "")
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }

    public Charset of(byte[] bytes) {
        Charset detected = detect(bytes);
        return isUnicode(detected) ? detected : stated.orElse(detected);
    }

    /** The encoding taken for the bytes, if it may be the wrong one: a few words cannot tell GBK from a Western one. */
    public Optional<Charset> guessed(byte[] bytes) {
        return Optional.of(of(bytes)).filter(taken -> stated.isEmpty() && !isUnicode(taken));
    }

    private static boolean isUnicode(Charset charset) {
        return charset.name().startsWith("UTF-");
    }

    /** The candidates are narrowed because, given all, the detector takes a source with Chinese literals for Western. */
    @SuppressWarnings("deprecation")
    private static Charset detect(byte[] bytes) {
        CharsetDetector detector = new CharsetDetector();
        for (String name : CharsetDetector.getAllDetectableCharsets()) {
            detector.setDetectableCharset(name, CANDIDATES.contains(name));
        }
        CharsetMatch match = detector.setText(bytes).detect();
        // The detector gives UTF-16 a confidence of 10 for any bytes at all.
        boolean none = match == null || (match.getName().startsWith("UTF-16") && match.getConfidence() <= 10);
        return Charset.forName(none ? "windows-1252" : match.getName());
    }
}
