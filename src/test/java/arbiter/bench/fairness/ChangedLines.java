package arbiter.bench.fairness;

import arbiter.grading.score.Diagnosis;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** The lines of an edited program that are not the correct program's, or that stand next to lines which are gone. */
final class ChangedLines {
    private static final Pattern METHOD =
            Pattern.compile("^ {0,8}(?!return|throw|new|else)(?:[\\w<>\\[\\],.?]+ )+(\\w+)\\(.*\\{.*");

    private final Set<String> lines = new TreeSet<>();
    private final Set<String> methods = new TreeSet<>();

    private final boolean removes;

    ChangedLines(Map<String, String> before, Map<String, String> after) {
        removes = length(after) < length(before);
        after.forEach((name, text) -> compare(
                Path.of(name).getFileName().toString(),
                before.get(name).lines().toList(),
                text.lines().toList()));
    }

    private static int length(Map<String, String> sources) {
        return StringUtils.deleteWhitespace(String.join("", sources.values())).length();
    }

    private void compare(String file, List<String> before, List<String> after) {

        List<String> added = new ArrayList<>(after);
        before.forEach(added::remove);

        int first = Arrays.mismatch(before.toArray(), after.toArray());
        for (int i = Math.max(first, 0); first >= 0 && i < after.size(); i++) {
            if (i == first || added.contains(after.get(i))) {
                boolean gone = after.get(i).isBlank() || !added.contains(after.get(i));
                for (int line = gone ? i : i + 1; line <= (gone ? i + 2 : i + 1); line++) {
                    lines.add(file + ":" + line);
                }
                methods.add(file + ":" + methodAt(after, i));
                added.remove(after.get(i));
            }
        }
    }

    private static String methodAt(List<String> text, int index) {
        for (int i = index; i >= 0; i--) {
            Matcher method = METHOD.matcher(text.get(i));
            if (method.matches()) {
                return method.group(1);
            }
        }
        return "";
    }

    /** A method counts only where code is missing, which is where the fault makes the program shorter. */
    boolean holdsExactly(Diagnosis.Place place) {
        return holds(place) && (removes || place.ground() != Diagnosis.Place.Ground.METHOD);
    }

    boolean holds(Diagnosis.Place place) {
        return place.ground() == Diagnosis.Place.Ground.METHOD
                ? methods.contains(place.file() + ":" + place.method())
                : lines.contains(place.file() + ":" + place.line());
    }

    @Override
    public String toString() {
        return lines + " in " + methods;
    }
}
