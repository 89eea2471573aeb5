package arbiter.support;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;

/** Users' text: from bytes on the way in, and made harmless for a terminal on the way out. */
public final class Text {
    private static final int MOST_MEGABYTES = 8;
    private static final Set<String> ENCODINGS = Set.of("UTF-8", "UTF-16LE", "UTF-16BE", "GB18030");

    private Text() {}

    /** The file's text, with no byte-order mark and with LF line ends. */
    public static String read(Path file) {
        try {
            if (!Files.isRegularFile(file)) {
                throw new BadInput(file + ": there is no such file");
            }
            if (Files.size(file) > MOST_MEGABYTES << 20) {
                throw new BadInput(file + ": a text file may hold at most " + MOST_MEGABYTES + " MB");
            }
            return decode(Files.readAllBytes(file));
        } catch (IOException e) {
            throw new BadInput(file + ": cannot be read: " + e, e);
        }
    }

    public static String decode(byte[] bytes) {
        return new String(bytes, encoding(bytes))
                .replace("\uFEFF", "")
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }

    /** The candidates are narrowed because, given a short roster, the detector takes GBK for any Western encoding. */
    @SuppressWarnings("deprecation")
    private static Charset encoding(byte[] bytes) {
        CharsetDetector detector = new CharsetDetector();
        for (String name : CharsetDetector.getAllDetectableCharsets()) {
            detector.setDetectableCharset(name, ENCODINGS.contains(name));
        }
        CharsetMatch match = detector.setText(bytes).detect();
        // The detector gives UTF-16 a confidence of 10 for any bytes at all.
        boolean none = match == null || (match.getName().startsWith("UTF-16") && match.getConfidence() <= 10);
        return Charset.forName(none ? "windows-1252" : match.getName());
    }

    /** Replaces control characters, which a terminal would obey, but keeps line breaks. */
    public static String printable(String text) {
        char[] letters = text.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            char letter = letters[i];
            boolean reorders = (letter >= 0x202a && letter <= 0x202e) || (letter >= 0x2066 && letter <= 0x2069);
            if (reorders || (Character.isISOControl(letter) && letter != '\n')) {
                letters[i] = letter == '\t' || letter == '\r' ? ' ' : '?';
            }
        }
        return new String(letters);
    }

    public static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    public static String number(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }

    /** One word for a POSIX shell, whatever it holds. */
    public static String shellWord(String word) {
        return word.matches("[\\w./=:,+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
