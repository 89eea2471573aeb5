package arbiter.io;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;

/** Users' text: from bytes on the way in, and made harmless for a terminal on the way out. */
public final class Text {
    private static final int MOST_MEGABYTES = 8;

    private Text() {}

    /** The file's text, with no byte-order mark and with LF line ends. */
    public static String read(Path file) {
        return Encoding.DETECTED.decode(bytes(file));
    }

    /** The content of a file that a user typed or saved. */
    public static byte[] bytes(Path file) {
        try {
            if (!Files.isRegularFile(file)) {
                throw new BadInput(Message.of("input.noFile", file));
            }
            if (Files.size(file) > MOST_MEGABYTES << 20) {
                throw new BadInput(Message.of("input.tooLarge", file, MOST_MEGABYTES));
            }
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new BadInput(file + ": cannot be read: " + e, e);
        }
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

    /** One paragraph that shows the text as it was typed. */
    public static String asHtml(String text) {
        return "<p>"
                + StringEscapeUtils.escapeXml10(text).replace("&apos;", "&#39;").replace("\n", "<br>") + "</p>";
    }

    public static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    public static String number(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }

    /** For a sheet, where no number is an empty cell. */
    public static String cell(@Nullable BigDecimal number) {
        return number == null ? "" : number(number);
    }

    /** One word for this system's shell. */
    public static String shellWord(String word) {
        if (java.io.File.separatorChar == '\\') {
            // No path holds a double quote, and cmd.exe expands a percent sign even inside them.
            return word.matches("[\\w./:\\\\+-]+") ? word : '"' + word.replace("%", "\"^%\"") + '"';
        }
        return word.matches("[\\w./=:,+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
