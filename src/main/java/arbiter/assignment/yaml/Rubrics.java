package arbiter.assignment.yaml;

import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.assignment.Task;
import arbiter.games.Games;
import arbiter.io.BadInput;
import arbiter.io.Bundle;
import arbiter.io.Disk;
import arbiter.io.Spelling;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Finds and reads assignments. */
public final class Rubrics {
    public static final List<String> BUILT_IN =
            Stream.concat(Games.ALL.stream(), Stream.of("chess-pieces")).toList();

    private Rubrics() {}

    /** @throws BadInput with every mistake found */
    public static Assignment load(Path rubric) {
        return new RubricReader(rubric).read();
    }

    public static Path builtInRubric(String name) {
        String known = name.toLowerCase(Locale.ROOT);
        if (!BUILT_IN.contains(known)) {
            throw new BadInput("There is no built-in assignment '" + name + "'" + Spelling.suggest(name, BUILT_IN));
        }
        return Bundle.path(
                known.equals(Games.DEFAULT) ? "bundled/rubric.yaml" : "bundled/assignments/" + known + "/rubric.yaml");
    }

    /** The same game and limits, with the cases of one file or folder as its only task. */
    public static Assignment withCasesFrom(Assignment assignment, Path place) {
        Problems problems = new Problems();
        List<Case> cases = new CaseReader(assignment.reference(), problems, true)
                .readAll(place, Node.text(place.toString(), place), "cases", "");
        problems.throwIfAny();
        return assignment.withTasks(List.of(new Task(
                "cases",
                Disk.name(place),
                BigDecimal.valueOf(cases.size()),
                false,
                cases.stream().map(one -> one.speakingFor("")).toList(),
                List.of(),
                List.of(),
                List.of())));
    }
}
