package arbiter.bench.fairness;

import arbiter.io.Text;
import arbiter.publish.demo.ExampleClass.Edit;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.Yaml;

/**
 * A written change to a correct program: a fault, or another reading of the handout.
 *
 * @param requirement the one that its writer said should pay for it
 */
public record Fault(String id, String requirement, String what, List<Edit> edits) {
    /** The list under the key; empty if there is no such file. */
    static List<Fault> read(Path file, String key) {
        List<Fault> faults = new ArrayList<>();
        if (!Files.exists(file)) {
            return faults;
        }
        Map<String, List<Map<String, Object>>> lists = new Yaml().load(Text.read(file));
        for (Map<String, Object> entry : lists.get(key)) {
            List<Edit> edits = new ArrayList<>();
            for (Object item : (List<?>) entry.get("edits")) {
                Map<?, ?> edit = (Map<?, ?>) item;
                edits.add(new Edit(text(edit, "find"), text(edit, "with")));
            }
            faults.add(new Fault(text(entry, "id"), text(entry, "requirement"), text(entry, "what"), edits));
        }
        return faults;
    }

    private static String text(Map<?, ?> entry, String key) {
        Object value = entry.get(key);
        return value == null ? "" : value.toString();
    }

    static List<Edit> editsOf(List<Fault> faults) {
        List<Edit> edits = new ArrayList<>();
        for (Fault fault : faults) {
            edits.addAll(fault.edits);
        }
        return edits;
    }

    static String names(List<Fault> faults) {
        return String.join(",", faults.stream().map(Fault::id).toList());
    }
}
