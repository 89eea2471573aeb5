package arbiter.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import arbiter.game.Board;
import arbiter.grading.score.CaseResult;
import arbiter.grading.score.Diagnosis;
import arbiter.grading.score.Result;
import arbiter.grading.score.TaskScore;
import arbiter.grading.score.Verdict;
import arbiter.io.Language;
import arbiter.io.Message;
import arbiter.io.Text;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One submission's result for a terminal: the diagnoses first, with their failures folded beneath, then the points. */
public final class TextReport {
    private static final int CASES_LISTED = 6;
    private static final int CAUSES_DRAWN = 5;

    private final Language language;
    private final Style style;
    private final EvidenceText evidence;

    public TextReport(Board board, Language language, Style style) {
        this.style = style;
        this.language = language;
        evidence = new EvidenceText(board, language, style);
    }

    /** @param everyFailure draws each case that is listed, and not just one for each cause */
    public String of(Result result, boolean everyFailure) {
        StringBuilder text = new StringBuilder(
                style.bold(language.title(result.assignment()) + ": " + result.submission()) + "\n\n");
        if (result.verdict() != Verdict.GRADED) {
            return text + style.bad(language.say(result.verdict()) + ".") + "\n"
                    + Text.printable(language.say(result.examination().reason())) + "\n";
        }
        text.append(diagnoses(result, everyFailure, true));
        result.notes()
                .forEach(note -> text.append(Text.printable(language.say(note))).append("\n\n"));
        result.flags()
                .forEach(flag -> text.append(style.bad(language.say("report.flagged", flag)))
                        .append("\n\n"));
        result.tasks().forEach(task -> task(task, "", text));
        return text + "\n" + score(result)
                + (result.failures().isEmpty() ? style.good(language.say("report.allPassed")) + "\n" : "");
    }

    /** The score, with the points that are still to be given. */
    String score(Result result) {
        String waiting = result.tasks().stream()
                .filter(task -> task.score() == null)
                .collect(Collectors.groupingBy(
                        this::whyUnscored,
                        LinkedHashMap::new,
                        Collectors.reducing(BigDecimal.ZERO, TaskScore::max, BigDecimal::add)))
                .entrySet()
                .stream()
                .filter(points -> points.getValue().signum() > 0)
                .map(points -> language.say("report.waiting", points.getValue(), points.getKey()))
                .collect(joining(", "));
        return style.bold(language.say("report.score") + ": " + Text.number(requireNonNull(result.score())) + " / "
                        + Text.number(result.max()))
                + (waiting.isEmpty() ? "" : " (" + waiting + ")") + "\n";
    }

    /** @param withCosts false where a platform may be keeping the score back */
    public String diagnoses(Result result, boolean everyFailure, boolean withCosts) {
        StringBuilder text = new StringBuilder();
        int number = 0;
        for (Diagnosis diagnosis : result.diagnoses()) {
            List<CaseResult> failures = result.failures().stream()
                    .filter(one -> diagnosis.cases().contains(one.id()))
                    .sorted(CaseResult.MOST_TELLING_FIRST)
                    .toList();
            text.append(style.bad(++number + ". " + language.say(diagnosis.text())))
                    .append(
                            withCosts && diagnosis.cost() != null
                                    ? style.dim(" (" + Listings.cost(diagnosis, result, language) + ")")
                                    : "")
                    .append('\n');
            text.append(Listings.places(diagnosis, language, false).indent(3));
            Diagnosis.Example example = diagnosis.example();
            if (number <= CAUSES_DRAWN && example != null) {
                text.append(
                        evidence.of(language.say("report.smallest") + ": " + language.say(example.message()), example)
                                .indent(3));
            } else if (number <= CAUSES_DRAWN
                    && !everyFailure
                    && !failures.isEmpty()
                    && !failures.get(0).message().isEmpty()) {
                text.append(failure(failures.get(0)).indent(3));
            }
            text.append(
                    failures.isEmpty()
                            ? ""
                            : "   " + language.say(Message.count("report.explains", failures.size())) + ":\n");
            List<CaseResult> listed = failures.stream()
                    .limit(diagnosis.kind() == Diagnosis.Kind.NOT_WRITTEN ? 1 : CASES_LISTED)
                    .toList();
            for (CaseResult one : listed) {
                text.append(("- " + Text.printable(language.title(one.title())) + " "
                                + style.dim("[" + (one.message().isEmpty() ? language.say("report.hidden") : one.id())
                                        + "]"))
                        .indent(3));
                text.append(
                        one.message().isEmpty()
                                ? ""
                                : (everyFailure ? failure(one) : style.dim(language.say(one.message()))).indent(5));
            }
            text.append(
                    failures.size() > listed.size() ? "   - ... +" + (failures.size() - listed.size()) + "\n\n" : "\n");
        }
        return text.toString();
    }

    public String failure(CaseResult one) {
        return evidence.of(language.say(one.message()), one.evidence(), one.hint());
    }

    private void task(TaskScore task, String indent, StringBuilder text) {
        BigDecimal score = task.score();
        String points = points(score, task.max());
        String detail = task.cases() == 0 || score == null ? whyUnscored(task) : task.passed() + "/" + task.cases();
        text.append(Style.pad(Text.printable(indent + language.title(task.title())), 34))
                .append(
                        score == null
                                ? style.dim(points)
                                : task.passed() == task.cases() ? style.good(points) : style.bad(points))
                .append(task.parts().isEmpty() ? " " + style.dim(detail) : "")
                .append('\n');
        task.parts().forEach(part -> task(part, indent + "  ", text));
        for (TaskScore.Earned one : task.listedRequirements()) {
            String earned = points(one.score(), one.max());
            text.append(Style.pad(Text.printable(indent + "  " + language.title(one.title())), 34))
                    .append(
                            one.score() == null
                                    ? style.dim(earned)
                                    : one.score().compareTo(one.max()) == 0 ? style.good(earned) : style.bad(earned))
                    .append('\n');
        }
    }

    private String whyUnscored(TaskScore task) {
        return task.hidden() ? language.say("report.hidden") : language.say("report.byHand");
    }

    private static String points(@Nullable BigDecimal score, BigDecimal max) {
        return String.format(Locale.ROOT, "%6s / %-5s", score == null ? "-" : Text.number(score), Text.number(max));
    }
}
