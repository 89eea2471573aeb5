package arbiter.game;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * A board or move file: perhaps {@code @KEY=VALUE} lines and {@code @@}, then a body, with {@code
 * #} comments anywhere. Blank lines, stray spaces and the case of the header are forgiven.
 *
 * @param header the value of each key, both in upper case
 * @param closed whether the line {@code @@} is there
 * @param blanks the numbers of the blank lines that stand between body lines
 */
public record CommentedText(
        Map<String, FileFormat.Line> header, boolean closed, List<FileFormat.Line> body, List<Integer> blanks) {
    public static CommentedText parse(String text) {
        Map<String, FileFormat.Line> header = new HashMap<>();
        List<FileFormat.Line> body = new ArrayList<>();
        List<Integer> blanks = new ArrayList<>();
        boolean closed = false;
        int number = 0;
        for (String raw : text.replace("\uFEFF", "").lines().toList()) {
            number++;
            int comment = raw.indexOf('#');
            String line = (comment < 0 ? raw : raw.substring(0, comment)).strip();
            if (line.isEmpty()) {
                if (comment < 0 && !body.isEmpty()) {
                    blanks.add(number);
                }
            } else if (closed || !line.startsWith("@")) {
                body.add(new FileFormat.Line(number, line));
            } else {
                // What stands above the header is a title.
                body.clear();
                blanks.clear();
                closed = line.equals("@@");
                String[] pair = line.substring(1).toUpperCase(Locale.ROOT).split("=", 2);
                if (pair.length == 2) {
                    header.put(pair[0].strip(), new FileFormat.Line(number, pair[1].strip()));
                }
            }
        }
        blanks.removeIf(blank -> blank > body.get(body.size() - 1).number());
        return new CommentedText(header, closed, body, blanks);
    }
}
