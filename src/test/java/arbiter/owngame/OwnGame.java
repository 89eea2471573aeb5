package arbiter.owngame;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.Game;
import arbiter.assignment.Assignment;
import arbiter.assignment.yaml.Rubrics;
import arbiter.game.ReferenceGame;
import arbiter.game.Rules;
import arbiter.grading.ledger.LedgerKeeper;
import arbiter.grading.score.Scorer;
import arbiter.grading.score.TaskScore;
import arbiter.io.Disk;
import arbiter.io.Scratch;
import arbiter.io.Text;
import arbiter.testing.Fixtures;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;

/** A game's folder. Edits come in pairs: a text that its source holds once, and what to put there. */
record OwnGame(Path folder, String name) {
    static final OwnGame HALMA = new OwnGame(Path.of("examples/halma"), "Halma");
    static final OwnGame GOMOKU = small("gomoku", "Gomoku");
    static final OwnGame GOATS = small("goats", "Goats");
    static final OwnGame KO = small("ko", "Ko");

    private static OwnGame small(String folder, String name) {
        return new OwnGame(Path.of("src/test/resources/own-games", folder), name);
    }

    Assignment load() {
        return Rubrics.load(folder);
    }

    /** A copy with other rules, and with more lines in its rubric. */
    Path copy(Path to, String more, String... edits) {
        String rules = "rules/" + name + ".java";
        Disk.write(to.resolve(rules), edited(rules, edits));
        Disk.write(to.resolve("rubric.yaml"), "rules: rules\n" + more);
        return to;
    }

    Supplier<Game> student(String... edits) {
        String file = "My" + name + ".java";
        return Fixtures.inProcess(Map.of(file, edited("student/" + file, edits).getBytes(UTF_8)), "My" + name);
    }

    /** A program that plays by the edited rules. */
    Supplier<Game> playing(String... edits) {
        try (Scratch scratch = new Scratch()) {
            Path copy = copy(scratch.path(), "tasks: [{id: none, points: 1, manual: true}]", edits);
            Rules rules = Rubrics.load(copy).reference().rules().orElseThrow();
            return () -> new ReferenceGame(rules);
        }
    }

    private String edited(String file, String... edits) {
        String text = Text.read(folder.resolve(file));
        for (int i = 0; i < edits.length; i += 2) {
            assertThat(text).containsOnlyOnce(edits[i]);
            text = text.replace(edits[i], edits[i + 1]);
        }
        return text;
    }

    /** The points lost, by the id of each requirement that lost any. */
    static Map<String, Double> losses(Assignment assignment, Supplier<Game> program) {
        Map<String, Double> losses = new TreeMap<>();
        new Scorer(assignment)
                .tasks(new LedgerKeeper(assignment).inProcess(program).results()).stream()
                        .flatMap(TaskScore::leaves)
                        .flatMap(task -> task.requirements().stream())
                        .filter(one -> one.score() != null && one.score().compareTo(one.max()) < 0)
                        .forEach(one -> losses.put(
                                one.id(), one.max().subtract(one.score()).doubleValue()));
        return losses;
    }
}
