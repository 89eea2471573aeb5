package arbiter.report;

import arbiter.assignment.Reference;
import arbiter.result.CaseResult;
import arbiter.result.Diagnosis;
import arbiter.result.Evidence;
import arbiter.result.Result;
import arbiter.result.TaskScore;
import arbiter.result.Verdict;
import arbiter.sandbox.Isolation;
import arbiter.support.Language;
import arbiter.support.Templates;
import arbiter.support.Text;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The page that goes back to a student. It is built from {@link CaseResult#forStudent} alone. */
public final class FeedbackPage {
    public record Shown(
            String message,
            @Nullable Evidence evidence,
            List<BoardFigure.Figure> figures,
            @Nullable String hint) {}

    public record Failure(
            String title,
            String points,
            boolean hidden,
            @Nullable Shown shown) {}

    public record Cause(String text, @Nullable Shown example, String explains, List<Failure> failures, boolean open) {}

    public record Row(String title, boolean part, String cases, String score, String max, int percent) {}

    private final BoardFigure board;
    private final Labels labels;

    public FeedbackPage(Reference reference, Language language) {
        board = new BoardFigure(reference);
        labels = new Labels(language);
    }

    public String of(Result result) {
        Map<String, Object> page = new HashMap<>();
        page.put("result", result);
        page.put("labels", labels);
        page.put("board", board);
        page.put("score", result.score() == null ? "–" : Text.number(result.score()));
        page.put("headline", labels.headline(result.verdict()));
        page.put("late", result.latePercent().signum() > 0 ? labels.late(result.latePercent()) : "");
        page.put("unsandboxed", !result.sandbox().equals(Isolation.BUBBLEWRAP.label()));
        page.put(
                "clean", result.verdict() == Verdict.GRADED && result.failures().isEmpty());
        page.put("hasCauses", !result.diagnoses().isEmpty());
        page.put(
                "causes",
                result.diagnoses().stream()
                        .map(diagnosis -> cause(diagnosis, result))
                        .toList());
        page.put(
                "rows",
                result.tasks().stream()
                        .flatMap(task -> Stream.concat(
                                Stream.of(row(task, false)),
                                task.parts().stream().map(part -> row(part, true))))
                        .toList());
        return Templates.fill("feedback.html", page);
    }

    private Row row(TaskScore task, boolean part) {
        BigDecimal score = task.score();
        return new Row(
                task.title(),
                part,
                task.cases() == 0 ? labels.byHand() : task.passed() + " / " + task.cases(),
                score == null ? "–" : Text.number(score),
                Text.number(task.max()),
                score == null || task.max().signum() == 0
                        ? 0
                        : (int) (100 * score.doubleValue() / task.max().doubleValue()));
    }

    private Cause cause(Diagnosis diagnosis, Result result) {
        Set<String> ids = Set.copyOf(diagnosis.cases());
        List<Failure> failures = result.failures().stream()
                .filter(one -> ids.contains(one.id()))
                .map(CaseResult::forStudent)
                .sorted(Comparator.comparing(CaseResult::hidden))
                .map(one -> new Failure(
                        one.title(),
                        Text.number(one.points()),
                        one.hidden(),
                        one.hidden() ? null : shown(one.message(), one.evidence(), one.hint())))
                .toList();
        Diagnosis.Example example = diagnosis.example();
        return new Cause(
                diagnosis.in(labels.language()),
                example == null ? null : shown(example.message(), example.evidence(), null),
                labels.explains(failures.size()),
                failures,
                example == null);
    }

    private Shown shown(String message, @Nullable Evidence evidence, @Nullable String hint) {
        return new Shown(message, evidence, evidence == null ? List.of() : board.of(evidence, labels), hint);
    }
}
