package arbiter.assignment;

import arbiter.api.Game;
import arbiter.jupiter.JupiterSuite;
import arbiter.support.BadInput;
import arbiter.support.Disk;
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

/** Reads case files, and sees that no two cases share an id. */
final class CaseReader {
    static final List<String> KEYS = List.of(
            "id",
            "title",
            "hint",
            "topic",
            "hidden",
            "weight",
            "limit",
            "board",
            "moves",
            "steps",
            "allowed",
            "refused",
            "expect",
            "named-at-least-once",
            "documented");

    private final Reference reference;
    private final Problems problems;
    private final boolean hasReference;
    private final Map<String, Node> ids = new HashMap<>();

    CaseReader(Reference reference, Problems problems) {
        this(reference, problems, true);
    }

    /** @param hasReference false when the rubric's game is itself a mistake, so that only the keys can be checked */
    CaseReader(Reference reference, Problems problems, boolean hasReference) {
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
        List<Node> nodes = new ArrayList<>();
        for (Path file : yaml) {
            YamlFile.read(file, problems).ifPresent(root -> {
                Fields top = new Fields(root, "a case file", List.of("cases", "format"), problems);
                top.require("cases");
                top.whole("format", 1, 1);
                nodes.addAll(top.list("cases"));
            });
        }
        if (yaml.isEmpty()) {
            reference.rules().ifPresent(rules -> nodes.addAll(CourseSamples.cases(files, rules.files())));
        }
        nodes.forEach(node -> read(node, task, part, false).ifPresent(cases::add));
        if (nodes.isEmpty() && hasReference && problems.count() == before) {
            problems.add(named, "there are no cases in '" + named.text() + "'");
        }
        return cases;
    }

    Optional<Case> read(Node node, String task, String part, boolean generated) {
        int before = problems.count();
        Fields fields = new Fields(node, "a case", KEYS, problems);
        fields.require("id");
        Optional<String> id = fields.id();
        id.ifPresent(name -> claim(name, node));
        String title = fields.title().or(() -> id).orElse("");
        String hint = fields.text("hint").orElse("");
        String topic = fields.text("topic").orElse("");
        boolean hidden = fields.flag("hidden");
        BigDecimal weight = fields.weight().orElse(BigDecimal.ONE);
        Optional<Duration> limit = fields.duration("limit");
        if (node.entries() == null || !hasReference) {
            return Optional.empty();
        }
        Values values = new Values(reference, problems);
        Procedure procedure;
        try {
            procedure = fields.text("documented")
                    .<Procedure>map(Procedure.Documented::new)
                    .orElseGet(() -> reference.games().isEmpty()
                            ? ClassSteps.script(fields, problems)
                            : new GameScript(fields, values, new Recorder(reference, problems), problems).script());
        } catch (Recorder.Unanswerable e) {
            problems.add(node, "in the case '" + id.orElse("?") + "', " + e.getMessage());
            return Optional.empty();
        }
        return id.filter(name -> problems.count() == before)
                .map(name -> new Case(
                        name,
                        title,
                        hint,
                        topic,
                        task,
                        part,
                        hidden,
                        generated,
                        weight,
                        limit,
                        procedure,
                        node.plainEntries(values::inlined)));
    }

    /** One case for each test method in the instructor's sources. */
    List<Case> readJupiter(Node named, String task, String part) {
        List<Case> cases = new ArrayList<>();
        Fields.locate(named, problems).ifPresent(place -> {
            try {
                (Files.isDirectory(place) ? Disk.files(place).values() : List.of(place)).forEach(problems::used);
                JupiterSuite suite = JupiterSuite.compile(place);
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
                            "",
                            task,
                            part,
                            test.hidden(),
                            false,
                            BigDecimal.ONE,
                            Optional.empty(),
                            new Procedure.JupiterTest(suite, test.uniqueId()),
                            Map.of()));
                }
            } catch (BadInput broken) {
                problems.add(named, String.valueOf(broken.getMessage()));
            }
        });
        return cases;
    }

    private Game startedReference() {
        Game game = reference.games().orElseThrow().get();
        game.newGame();
        return game;
    }

    private void claim(String id, Node node) {
        Node earlier = ids.putIfAbsent(id, node);
        if (earlier != null) {
            problems.add(node, "the case id '" + id + "' is repeated; it was first used at " + earlier.place());
        }
    }
}
