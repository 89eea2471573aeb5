package arbiter.assignment.yaml;

import arbiter.assignment.Case;
import arbiter.assignment.Requirement;
import arbiter.assignment.generate.StrengthCases;
import arbiter.game.Topic;
import arbiter.io.Quantities;
import arbiter.io.Spelling;
import arbiter.io.Text;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Reads the requirements of tasks, and settles which one each case speaks for. */
final class RequirementReader {
    static final List<String> KEYS = List.of("id", "title", "points", "topics", "curve", "hidden");
    static final List<String> CURVE_KEYS = List.of("least", "useless-at", "forgives");

    private final Problems problems;
    private final Requirement.Curve usual;
    private final Map<String, Node> ids = new HashMap<>();

    RequirementReader(Fields rubric, Problems problems) {
        this.problems = problems;
        usual = curve(rubric, Requirement.Curve.DEFAULT);
    }

    Requirement.Curve usualCurve() {
        return usual;
    }

    /** @param points the task's, which its requirements must add up to */
    List<Requirement> read(Fields task, BigDecimal points) {
        int before = problems.count();
        List<Requirement> all =
                task.list("requirements").stream().map(this::requirement).toList();
        BigDecimal sum = all.stream().map(Requirement::points).reduce(BigDecimal.ZERO, BigDecimal::add);
        if (!all.isEmpty() && problems.count() == before && sum.compareTo(points) != 0) {
            problems.add(
                    task.node(),
                    "the requirements add up to " + Text.number(sum) + " points, and the task has "
                            + Text.number(points));
        }
        if (!all.isEmpty() && (task.has("parts") || task.flag("manual"))) {
            problems.add(task.node(), "'requirements' belong to a task or part that has cases");
        }
        return all;
    }

    private Requirement requirement(Node node) {
        Fields fields = new Fields(node, "a requirement", KEYS, problems);
        fields.require("id", "points");
        String id = fields.id().orElse("?");
        fields.id()
                .map(named -> ids.putIfAbsent(named.toLowerCase(Locale.ROOT), node))
                .ifPresent(first -> problems.add(
                        node, "the requirement id '" + id + "' is repeated; it was first used at " + first.place()));
        List<Topic> topics = fields.has("topics")
                ? fields.list("topics").stream()
                        .map(topic -> new Topic(String.valueOf(topic.text()).strip()))
                        .toList()
                : List.of(new Topic(id));
        return new Requirement(
                id,
                fields.title().orElse(id),
                fields.read("points", "a number that is not negative", Quantities::number)
                        .orElse(BigDecimal.ZERO),
                topics,
                curve(fields, Collections.disjoint(topics, StrengthCases.STEPS) ? usual : StrengthCases.CURVE));
    }

    private Requirement.Curve curve(Fields owner, Requirement.Curve otherwise) {
        return owner.get("curve")
                .map(node -> new Fields(node, "a curve", CURVE_KEYS, problems))
                .map(curve -> new Requirement.Curve(
                        curve.read("least", "a part, such as 1/3 or 40%", RequirementReader::part)
                                .orElse(otherwise.least()),
                        curve.read(
                                        "useless-at",
                                        "a part above 0, such as 3/4 or 75%",
                                        text -> part(text).filter(part -> part.signum() > 0))
                                .orElse(otherwise.uselessAt()),
                        curve.read("forgives", "a part, such as 1/4 or 25%", RequirementReader::part)
                                .orElse(otherwise.forgives())))
                .orElse(otherwise);
    }

    private static Optional<BigDecimal> part(String text) {
        String[] terms = (Quantities.normal(text).replaceFirst("%$", "/100") + "/1").split("/");
        return Quantities.number(terms[0])
                .flatMap(above -> Quantities.number(terms[1])
                        .filter(below -> terms.length <= 3 && below.signum() > 0 && above.compareTo(below) <= 0)
                        .map(below -> above.divide(below, 12, RoundingMode.DOWN)));
    }

    /** A case speaks for the requirement that it names, or the only one, or the one that has its topic. */
    Case assign(Case one, List<Requirement> all, Node where) {
        if (all.isEmpty()) {
            return one.speakingFor("");
        }
        Optional<Requirement> found = all.stream()
                .filter(wanted -> one.requirement().isEmpty()
                        ? all.size() == 1 || wanted.topics().contains(one.topic())
                        : wanted.id().equalsIgnoreCase(one.requirement()))
                .findFirst();
        if (found.isEmpty()) {
            problems.add(
                    where,
                    one.requirement().isEmpty()
                            ? "no requirement of this task has the topic '" + one.topic()
                                    + "'; add it under 'topics', or name a 'requirement' here"
                            : "this task has no requirement '" + one.requirement() + "'"
                                    + Spelling.suggest(
                                            one.requirement(),
                                            all.stream().map(Requirement::id).toList()));
        }
        return one.speakingFor(found.map(Requirement::id).orElse(""));
    }

    /** Only a kit may have a requirement with no cases, and it says so with {@code hidden}. */
    void requireCases(List<Requirement> all, List<Case> cases) {
        all.stream()
                .filter(wanted ->
                        cases.stream().noneMatch(one -> one.requirement().equals(wanted.id())))
                .forEach(idle -> Optional.ofNullable(ids.get(idle.id().toLowerCase(Locale.ROOT)))
                        .filter(node -> !new Fields(node, "a requirement", KEYS, problems).flag("hidden"))
                        .ifPresent(
                                node -> problems.add(node, "no case speaks for the requirement '" + idle.id() + "'")));
    }
}
