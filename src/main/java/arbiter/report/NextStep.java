package arbiter.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import arbiter.game.Board;
import arbiter.grading.score.CaseResult;
import arbiter.grading.score.Diagnosis;
import arbiter.grading.score.Result;
import arbiter.grading.score.TaskScore;
import arbiter.io.Language;
import arbiter.io.Text;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.text.WordUtils;

/** A student's own check, in one screen: what is done, what is left, and the one thing to do next. */
public record NextStep(Board board, Language language, Style style) {
    private static final int OTHERS_LISTED = 5;
    private static final int WIDTH = 100;

    public String of(Result result) {
        StringBuilder text = new StringBuilder(
                style.bold(language.title(result.assignment()) + ": " + result.submission()) + "\n\n");
        List<TaskScore.Earned> all = result.tasks().stream()
                .flatMap(TaskScore::leaves)
                .flatMap(task -> task.requirements().stream())
                .filter(one -> one.score() != null)
                .toList();
        Predicate<TaskScore.Earned> done = one -> one.max().compareTo(one.score()) == 0;
        // A requirement keeps its points while another's fault blocks its cases, and may yet be wrong in them.
        Predicate<TaskScore.Earned> judged =
                one -> result.failures().stream().noneMatch(failed -> one.id().equals(failed.requirement()));
        text.append(list(
                "next.done",
                all.stream().filter(done.and(judged)).map(one -> language.title(one.title())),
                style::good));
        text.append(list(
                "next.soFar",
                all.stream().filter(done.and(judged.negate())).map(one -> language.title(one.title())),
                style::dim));
        text.append(list(
                        "next.toDo",
                        all.stream()
                                .filter(done.negate())
                                .map(one -> language.title(one.title()) + " " + Text.number(requireNonNull(one.score()))
                                        + "/" + Text.number(one.max())),
                        style::bad))
                .append('\n');
        List<Diagnosis> causes = result.diagnoses();
        for (int i = 0; i < Math.min(causes.size(), 1 + OTHERS_LISTED); i++) {
            Diagnosis cause = causes.get(i);
            String line = (i + 1) + ". " + language.say(cause.text())
                    + (cause.cost() == null ? "" : " (" + Listings.cost(cause, result, language) + ")");
            text.append(
                    i == 0
                            ? style.bold(language.say("next.next")) + "\n" + style.bad(line) + "\n"
                                    + (example(cause, result) + Listings.places(cause, language, false)).indent(3)
                                    + "\n"
                            : line + "\n");
        }
        text.append(
                        causes.isEmpty()
                                ? style.good(language.say("report.allPassed"))
                                : style.dim(language.say("next.more")))
                .append("\n\n");
        result.notes()
                .forEach(note -> text.append(Text.printable(language.say(note))).append("\n\n"));
        result.flags()
                .forEach(flag -> text.append(style.bad(language.say("report.flagged", flag)))
                        .append("\n\n"));
        return text + new TextReport(board, language, style).score(result);
    }

    /** The lines of the next thing to do, once they have been looked for. */
    public String linesOf(Result result) {
        Diagnosis next = result.diagnoses().get(0);
        return next.where().isEmpty() ? language.say("report.noLine") + "\n" : Listings.places(next, language, false);
    }

    private String list(String key, Stream<String> items, UnaryOperator<String> colour) {
        String joined =
                items.map(item -> Text.printable(item).replace(' ', '\u00a0')).collect(joining("; "));
        return joined.isEmpty()
                ? ""
                : colour.apply(language.say(key)) + "\n"
                        + WordUtils.wrap(joined, WIDTH, "\n", false)
                                .replace('\u00a0', ' ')
                                .indent(3);
    }

    private String example(Diagnosis cause, Result result) {
        Diagnosis.Example example = cause.example();
        EvidenceText evidence = new EvidenceText(board, language, style);
        if (example != null) {
            return evidence.of(language.say(example.message()), example);
        }
        return result.failures().stream()
                .filter(one -> cause.cases().contains(one.id()) && cause.kind() != Diagnosis.Kind.NOT_WRITTEN)
                .min(CaseResult.MOST_TELLING_FIRST)
                .map(one ->
                        evidence.of(language.say(one.message()) + " [" + one.id() + "]", one.evidence(), one.hint()))
                .orElse("");
    }
}
