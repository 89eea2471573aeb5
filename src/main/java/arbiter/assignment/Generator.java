package arbiter.assignment;

import arbiter.rules.Rules;
import arbiter.support.Fingerprint;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Reads a task's {@code generate} recipes. Visible cases come from a public seed and hidden ones from the rubric's, so
 * nothing in a kit helps to predict the hidden ones.
 */
final class Generator {
    static final List<String> KEYS = List.of("kind", "count", "hidden", "weight", "plies");

    private final Optional<Reference> reference;
    private final String privateSeed;
    private final Problems problems;
    private final Map<String, Integer> made = new HashMap<>();

    Generator(Optional<Reference> reference, String privateSeed, Problems problems) {
        this.reference = reference;
        this.privateSeed = privateSeed;
        this.problems = problems;
    }

    List<Node> generate(Node node, String task) {
        Fields recipe = new Fields(node, "a recipe for generated cases", KEYS, problems);
        recipe.require("kind", "count");
        Optional<String> kind = recipe.choice("kind", RandomCases.KINDS);
        int count = recipe.whole("count", 1, 2000).orElse(0);
        int plies = recipe.whole("plies", 1, 400).orElse(40);
        boolean hidden = recipe.flag("hidden");
        BigDecimal weight = recipe.weight().orElse(BigDecimal.ONE);
        Optional<Rules> rules = reference.flatMap(Reference::rules);
        if (reference.isPresent() && rules.isEmpty()) {
            problems.add(node, "generated cases need a built-in game");
        }
        if (hidden && privateSeed.isEmpty()) {
            problems.add(node, "hidden generated cases need a 'seed' at the top of the rubric");
        }
        if (kind.isEmpty() || rules.isEmpty()) {
            return List.of();
        }
        String prefix = task + (hidden ? "-private-" : "-random-") + kind.get() + "-";
        String seed = new Fingerprint()
                .add(hidden ? privateSeed : "")
                .add(prefix + made.get(prefix))
                .finish();
        RandomCases cases = new RandomCases(rules.get(), Long.parseUnsignedLong(seed, 0, 16, 16));
        List<Node> nodes = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Map<String, Object> source = new LinkedHashMap<>();
            source.put("id", prefix + made.merge(prefix, 1, Integer::sum));
            source.putAll(cases.next(kind.get(), plies));
            source.put("hidden", hidden);
            source.put("weight", weight);
            nodes.add(Node.of(source, node.file()));
        }
        return nodes;
    }
}
