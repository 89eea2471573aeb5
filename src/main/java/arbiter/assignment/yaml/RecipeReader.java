package arbiter.assignment.yaml;

import arbiter.assignment.Case;
import arbiter.assignment.Reference;
import arbiter.assignment.generate.Draft;
import arbiter.assignment.generate.RandomCases;
import arbiter.assignment.generate.StrengthCases;
import arbiter.game.Rules;
import arbiter.io.Fingerprint;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Reads a task's {@code generate} recipes. Visible cases come from a public seed and hidden ones from the rubric's, so
 * nothing in a kit helps to predict the hidden ones.
 */
final class RecipeReader {
    static final List<String> KEYS = List.of("kind", "count", "hidden", "weight", "plies", "requirement");

    private static final String STRENGTH = "strength";

    private final Optional<Reference> reference;
    private final Optional<GeneratedCases> derived;
    private final String privateSeed;
    private final Problems problems;
    private final Map<String, Integer> made = new HashMap<>();

    RecipeReader(
            Optional<Reference> reference, Optional<GeneratedCases> derived, String privateSeed, Problems problems) {
        this.derived = derived;
        this.reference = reference;
        this.privateSeed = privateSeed;
        this.problems = problems;
    }

    /** @param id of the task or part whose recipe it is */
    List<Case> generate(Node node, String id, String task, String part, CaseReader reader) {
        Fields recipe = new Fields(node, "a recipe for generated cases", KEYS, problems);
        recipe.require("kind", "count");
        Optional<String> kind = recipe.choice(
                "kind",
                Stream.concat(Stream.of(RandomCases.Recipe.values()).map(RandomCases.Recipe::word), Stream.of(STRENGTH))
                        .toList());
        int count = recipe.whole("count", 1, 2000).orElse(0);
        int plies = recipe.whole("plies", 1, 400).orElse(40);
        boolean hidden = recipe.flag("hidden");
        BigDecimal weight = recipe.weight().orElse(BigDecimal.ONE);
        Optional<Rules> rules = reference.flatMap(Reference::rules);
        if (reference.isPresent() && rules.isEmpty()) {
            problems.add(node, "generated cases need a built-in game, or 'rules'");
        }
        if (hidden && privateSeed.isEmpty()) {
            problems.add(node, "hidden generated cases need a 'seed' at the top of the rubric");
        }
        if (kind.isEmpty() || rules.isEmpty()) {
            return List.of();
        }
        if (kind.get().equals(STRENGTH)) {
            return StrengthCases.STEPS.stream()
                    .flatMap(step -> {
                        List<Case> own = derived.orElseThrow()
                                .strength(step, new GeneratedCases.Owner(task, part, node), hidden, count, hidden);
                        if (own.isEmpty() && count > 0) {
                            problems.add(
                                    node,
                                    "random play of this game has too few positions to tell a '" + step
                                            + "' player from luck");
                        }
                        return own.stream().map(one -> one.weighing(weight));
                    })
                    .toList();
        }
        String prefix = id + (hidden ? "-private-" : "-random-") + kind.get() + "-";
        String seed = new Fingerprint()
                .add(hidden ? privateSeed : "")
                .add(prefix + made.get(prefix))
                .finish();
        RandomCases cases = new RandomCases(rules.get(), Long.parseUnsignedLong(seed, 0, 16, 16));
        List<Case> generated = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            String name = prefix + made.merge(prefix, 1, Integer::sum);
            Optional<Draft> draft = cases.next(RandomCases.Recipe.named(kind.get()), plies);
            if (draft.isEmpty()) {
                problems.add(node, "random play of this game gives no case of the kind '" + kind.get() + "'");
                break;
            }
            reader.claim(name, node);
            generated.add(new Case(
                    name,
                    draft.get().title(),
                    "",
                    draft.get().topic(),
                    task,
                    part,
                    recipe.text("requirement").orElse(""),
                    Case.RANDOM + draft.get().title(),
                    hidden,
                    true,
                    weight,
                    Optional.empty(),
                    reader.script(reference.orElseThrow(), draft.get().plan(), node, name)));
        }
        return generated;
    }
}
