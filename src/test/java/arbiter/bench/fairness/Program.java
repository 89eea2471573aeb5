package arbiter.bench.fairness;

import arbiter.publish.demo.ExampleClass.Edit;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A correct program's sources, by path.
 *
 * @param library the adapter and the students' types, by class name, in a game that has them
 */
public record Program(String name, Map<String, String> sources, Map<String, byte[]> library) {
    /** The sources after the edits, each of which must find exactly one place, however that is broken across lines. */
    public Map<String, String> edited(List<Edit> edits) {
        Map<String, String> copy = new TreeMap<>(sources);
        for (Edit edit : edits) {
            Pattern find = pattern(edit.find());
            int places = 0;
            for (Map.Entry<String, String> file : copy.entrySet()) {
                String text = file.getValue();
                Matcher found = find.matcher(text);
                while (found.find()) {
                    places++;
                    file.setValue(text.substring(0, found.start()) + edit.with() + text.substring(found.end()));
                }
            }
            if (places != 1) {
                throw new BadEdit("The program has " + places + " places for the edit: " + edit.find());
            }
        }
        return copy;
    }

    private static Pattern pattern(String find) {
        StringJoiner words = new StringJoiner("\\s+");
        for (String word : find.strip().split("\\s+", -1)) {
            words.add(Pattern.quote(word));
        }
        return Pattern.compile(words.toString());
    }
}
