import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A file split into its header and its body, without comments and empty lines. */
public class TextFile {
    final Map<String, String> header = new HashMap<>();
    final List<String> body = new ArrayList<>();
    final List<Integer> lineNumbers = new ArrayList<>();
    boolean hasBody;

    public TextFile(String text) {
        String[] lines = text.split("\r?\n");
        for (int i = 0; i < lines.length; i++) {
            String line = lines[i];
            int hash = line.indexOf('#');
            if (hash >= 0) {
                line = line.substring(0, hash);
            }
            line = line.trim();
            if (line.isEmpty()) {
                continue;
            }
            if (hasBody) {
                body.add(line);
                lineNumbers.add(i + 1);
            } else if (line.equals("@@")) {
                hasBody = true;
            } else if (line.startsWith("@") && line.contains("=")) {
                int equals = line.indexOf('=');
                header.put(line.substring(1, equals).trim(), line.substring(equals + 1).trim());
            }
        }
    }
}
