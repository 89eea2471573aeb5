package arbiter.publish.kit;

import static java.util.stream.Collectors.joining;

import arbiter.assignment.Assignment;
import arbiter.io.Language;
import arbiter.io.Text;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** The table of requirements that ends each handout, so that it cannot differ from the rubric. */
final class PointsTable {
    private PointsTable() {}

    /** Markdown; empty for a rubric that shares its points by weight. */
    static String of(Assignment assignment, Language language) {
        Optional<BigDecimal> least = assignment.requirements().stream()
                .map(wanted -> wanted.curve().least())
                .min(Comparator.naturalOrder());
        if (least.isEmpty()) {
            return "";
        }
        StringBuilder table = new StringBuilder("\n## " + language.say("handout.points") + "\n\n"
                + row(language.say("report.task"), language.say("handout.requirement"), language.say("handout.points"))
                + "| --- | --- | --- |\n");
        assignment.leaves().forEach(task -> {
            if (task.listedRequirements().isEmpty()) {
                table.append(row(
                        language.title(task.title()),
                        task.manual() ? language.say("report.byHand") : "",
                        Text.number(task.points())));
            }
            task.listedRequirements()
                    .forEach(wanted -> table.append(row(
                            language.title(task.title()),
                            language.title(wanted.title()),
                            Text.number(wanted.points()))));
        });
        return table + "\n"
                + language.say("handout.curve", least.get().movePointRight(2).intValue()) + "\n";
    }

    private static String row(String... cells) {
        return Stream.of(cells).map(Markdown::text).collect(joining(" | ", "| ", " |\n"));
    }
}
