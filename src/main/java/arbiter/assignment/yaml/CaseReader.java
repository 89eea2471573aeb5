package arbiter.assignment.yaml;

import static java.util.Objects.requireNonNull;

import arbiter.api.Game;
import arbiter.assignment.Case;
import arbiter.assignment.Mirror;
import arbiter.assignment.ModelRecorder;
import arbiter.assignment.Plan;
import arbiter.assignment.Procedure;
import arbiter.assignment.Recorder;
import arbiter.assignment.Reference;
import arbiter.assignment.Script;
import arbiter.assignment.jupiter.JupiterSuite;
import arbiter.assignment.trials.KeepingTrial;
import arbiter.game.Topic;
import arbiter.game.mistakes.KnownGame;
import arbiter.game.rulebook.KeepingRules;
import arbiter.io.BadInput;
import arbiter.io.Disk;
import arbiter.io.Spelling;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads case files, and sees that no two cases share an id. */
final class CaseReader {
    static final List<String> KEYS = List.of(
            "id",
            "title",
            "hint",
            "topic",
            "requirement",
            "rule",
            "hidden",
            "generated",
            "weight",
            "limit",
            "board",
            "moves",
            "steps",
            "allowed",
            "refused",
            "expect",
            "named-at-least-once",
            "documented",
            "keeps",
            "like",
            "mirror");
    private static final List<String> OWN_PLAN = KEYS.subList(KEYS.indexOf("board"), KEYS.indexOf("like"));

    private final Reference reference;
    private final Problems problems;
    private final boolean hasReference;
    private final Optional<Reference.Ruled> standard;
    private final Map<String, Node> ids = new HashMap<>();
    private final Map<String, Case> earlier = new HashMap<>();

    /** @param hasReference false when the rubric's game is itself a mistake, so that only the keys can be checked */
    CaseReader(Reference reference, Problems problems, boolean hasReference) {
        standard = reference
                .known()
                .filter(KnownGame::isChanged)
                .map(game -> new Reference.Ruled(game.changed(List.of(), Optional.empty())));
        this.reference = reference;
        this.problems = problems;
        this.hasReference = hasReference;
    }

    boolean hasReference() {
        return hasReference;
    }

    /** The cases in one file, or in a folder and those below it. */
    List<Case> readAll(Path place, Node named, String task, String part) {
        int before = problems.count();
        List<Case> cases = new ArrayList<>();
        Collection<Path> files = Files.isDirectory(place) ? Disk.files(place).values() : List.of(place);
        List<Path> yaml = files.stream()
                .filter(file -> file.equals(place) || Disk.name(file).matches("(?i)[^.~].*\\.ya?ml"))
                .toList();
        List<Map.Entry<Node, String>> nodes = new ArrayList<>();
        for (Path file : yaml) {
            YamlFile.read(file, problems).ifPresent(root -> {
                Fields top = new Fields(root, "a case file", List.of("cases", "format", "requirement"), problems);
                top.require("cases");
                top.whole("format", 1, 1);
                String requirement = top.text("requirement").orElse("");
                top.list("cases").forEach(node -> nodes.add(Map.entry(node, requirement)));
            });
        }
        if (yaml.isEmpty() && reference instanceof Reference.Ruled ruled) {
            for (CourseSamples.Sample sample :
                    CourseSamples.read(files, ruled.game().rules().files(), new Values(ruled, problems))) {
                claim(sample.id(), sample.file());
                cases.add(new Case(
                        sample.id(),
                        String.valueOf(sample.file().text()),
                        "",
                        Topic.NONE,
                        task,
                        part,
                        "",
                        sample.id(),
                        false,
                        false,
                        BigDecimal.ONE,
                        Optional.empty(),
                        script(ruled, sample.plan(), sample.file(), sample.id())));
            }
        }
        nodes.forEach(node -> read(node.getKey(), task, part, node.getValue()).ifPresent(cases::add));
        if (nodes.isEmpty() && cases.isEmpty() && hasReference && problems.count() == before) {
            problems.add(named, "there are no cases in '" + named.text() + "'");
        }
        return cases;
    }

    private Optional<Case> read(Node node, String task, String part, String usual) {
        int before = problems.count();
        Fields fields = new Fields(node, "a case", KEYS, problems);
        fields.require("id");
        Optional<String> id = fields.id();
        id.ifPresent(name -> claim(name, node));
        Optional<Case> model = fields.text("like").filter(any -> hasReference).flatMap(name -> model(name, fields));
        String title =
                fields.title().or(() -> model.map(Case::title)).or(() -> id).orElse("");
        String hint = fields.text("hint").or(() -> model.map(Case::hint)).orElse("");
        Topic topic = fields.text("topic")
                .map(Topic::new)
                .or(() -> model.map(Case::topic))
                .orElse(Topic.NONE);
        String requirement = fields.text("requirement")
                .or(() -> model.map(Case::requirement))
                .orElse(usual);
        String rule =
                fields.text("rule").or(() -> model.map(Case::rule)).or(() -> id).orElse("");
        boolean hidden = fields.flag("hidden");
        boolean generated = fields.flag("generated");
        BigDecimal weight = fields.weight().or(() -> model.map(Case::weight)).orElse(BigDecimal.ONE);
        Optional<Duration> limit = fields.duration("limit").or(() -> model.flatMap(Case::limit));
        if (node.entries() == null || !hasReference) {
            return Optional.empty();
        }
        Optional<Procedure> procedure = fields.has("like")
                ? model.flatMap(other -> mirrored(other, fields, id.orElse("?")))
                : Optional.of(procedure(fields, id.orElse("?")));
        Optional<Case> made = id.filter(name -> problems.count() == before)
                .flatMap(name -> procedure.map(how -> new Case(
                        name,
                        title,
                        hint,
                        topic,
                        task,
                        part,
                        requirement,
                        rule,
                        hidden,
                        generated,
                        weight,
                        limit,
                        how)));
        made.ifPresent(one -> earlier.put(one.id(), one));
        return made;
    }

    private Procedure procedure(Fields fields, String id) {
        fields.get("mirror").ifPresent(node -> problems.add(node, "'mirror' needs 'like' to name the case to mirror"));
        if (fields.has("keeps")) {
            return fields.read("keeps", "a rule of saves or accounts, the case's number and a seed", this::keeping)
                    .<Procedure>map(step -> KeepingTrial.script(reference, Plan.of(Optional.empty(), List.of(step))))
                    .orElse(Script.ofClasses(List.of()));
        }
        if (reference instanceof Reference.Modelled modelled && !fields.has("documented")) {
            return script(modelled, new ModelSteps(modelled, problems).plan(fields), fields.node(), id);
        }
        return fields.text("documented")
                .<Procedure>map(Procedure.Documented::new)
                .orElseGet(() -> reference instanceof Reference.Playable playable
                        ? script(
                                playable,
                                new PlanReader(fields, new Values(playable, problems), problems).plan(),
                                fields.node(),
                                id)
                        : ClassSteps.script(fields, problems));
    }

    /** As a kit writes a derived case of that kind. */
    private Optional<Plan.Keeping> keeping(String text) {
        Matcher words = Pattern.compile("(\\S+) (\\d) (-?\\d{1,18})").matcher(text.strip());
        return words.matches()
                        && (reference instanceof Reference.Modelled
                                || reference.rules().isPresent())
                ? KeepingRules.named(words.group(1))
                        .map(rule -> new Plan.Keeping(
                                rule, Integer.parseInt(words.group(2)), Long.parseLong(words.group(3))))
                : Optional.empty();
    }

    private Optional<Case> model(String name, Fields fields) {
        if (!ids.containsKey(name)) {
            problems.add(
                    fields.node(),
                    "there is no case '" + name + "' above this one"
                            + Spelling.nearest(name, ids.keySet())
                                    .map(Spelling::didYouMean)
                                    .orElse(""));
        }
        OWN_PLAN.forEach(
                key -> fields.get(key).ifPresent(node -> problems.add(node, "'" + key + "' does not go with 'like'")));
        fields.require("mirror");
        return Optional.ofNullable(earlier.get(name));
    }

    private Optional<Procedure> mirrored(Case model, Fields fields, String id) {
        List<String> ways = fields.list("mirror").stream()
                .flatMap(way -> Fields.choice(way, "mirror", List.of("files", "sides"), problems).stream())
                .toList();
        Optional<Plan> plan = reference
                .rules()
                .flatMap(rules -> model.script()
                        .flatMap(script ->
                                new Mirror(rules, ways.contains("files"), ways.contains("sides")).of(script.plan())));
        if (plan.isEmpty()) {
            problems.add(
                    fields.node(),
                    "'" + model.id()
                            + "' cannot be mirrored: that needs a built-in game, boards that load, and no move file");
        }
        return plan.map(made -> script(reference, made, fields.node(), id));
    }

    /** Has the reference answer a plan, and reports what it objects to. */
    Script script(Reference game, Plan plan, Node where, String id) {
        if (plan.keeping().isPresent()) {
            return KeepingTrial.script(game, plan);
        }
        Recorder.Recording recording = game instanceof Reference.Modelled modelled
                ? ModelRecorder.record(modelled, plan)
                : Recorder.record((Reference.Playable) game, plan);
        // A case of the standard game is no mistake in a changed one: it is adapted or left out later.
        if (recording.objections().isEmpty()
                || standard.filter(usual ->
                                Recorder.record(usual, plan).objections().isEmpty())
                        .isEmpty()) {
            recording.objections().forEach(objection -> problems.add(objection, where, id));
        }
        return recording.script();
    }

    /** One case for each test method in the instructor's sources. */
    List<Case> readJupiter(Node named, String task, String part) {
        List<Case> cases = new ArrayList<>();
        if (reference instanceof Reference.Modelled) {
            problems.add(named, "'junit' does not go with 'adapter': a test takes a Game");
            return cases;
        }
        Fields.locate(named, problems).ifPresent(place -> {
            try {
                (Files.isDirectory(place) ? Disk.files(place).values() : List.of(place)).forEach(problems::used);
                JupiterSuite suite = JupiterSuite.compile(place, reference.classPath());
                for (JupiterSuite.Method test : suite.methods()) {
                    Optional<String> skipped =
                            suite.run(test.uniqueId(), this::startedReference).skipped();
                    if (skipped.isPresent()) {
                        problems.leaveOut(named, "the test " + test.id() + " is left out: " + skipped.get());
                        continue;
                    }
                    claim(test.id(), named);
                    cases.add(new Case(
                            test.id(),
                            test.title(),
                            "",
                            Topic.NONE,
                            task,
                            part,
                            "",
                            test.id(),
                            test.hidden(),
                            false,
                            BigDecimal.ONE,
                            Optional.empty(),
                            new Procedure.JupiterTest(suite, test.uniqueId())));
                }
            } catch (BadInput broken) {
                problems.add(named, String.valueOf(broken.getMessage()));
            }
        });
        return cases;
    }

    private Game startedReference() {
        Game game = ((Reference.Playable) reference).newGame();
        game.newGame();
        return game;
    }

    void claim(String id, Node node) {
        Node first = ids.putIfAbsent(id, node);
        if (first != null) {
            problems.add(node, "the case id '" + id + "' is repeated; it was first used at " + first.place());
        }
    }

    /** Where a case was written. */
    Node place(Case one) {
        return requireNonNull(ids.get(one.id()));
    }
}
