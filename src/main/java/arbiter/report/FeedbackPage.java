package arbiter.report;

import static java.util.stream.Collectors.joining;

import arbiter.assignment.Reference;
import arbiter.game.model.Tile;
import arbiter.grading.score.CaseResult;
import arbiter.grading.score.Diagnosis;
import arbiter.grading.score.Evidence;
import arbiter.grading.score.Remark;
import arbiter.grading.score.Result;
import arbiter.grading.score.TaskScore;
import arbiter.grading.score.Verdict;
import arbiter.io.Language;
import arbiter.io.Message;
import arbiter.io.Templates;
import arbiter.io.Text;
import arbiter.sandbox.Isolation;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The page that goes back to a student. It is built from {@link CaseResult#forStudent} alone, but for the instructor's copy. */
public final class FeedbackPage {
    public record Shown(
            String message,
            String earlier,
            String frames,
            List<Listing> listings,
            List<BoardFigure.Figure> figures,
            List<GridFigure> grids,
            @Nullable String hint) {}

    public record Listing(String caption, String text) {
        Listing(String caption, String file, int marked) {
            this(caption, String.join("\n", Listings.numbered(file, marked)));
        }
    }

    private static final List<String> LABELS = List.of(
            "comment",
            "remarks",
            "allPassed",
            "toMend",
            "smallest",
            "score",
            "task",
            "cases",
            "unsandboxed",
            "earlier",
            "hint");

    public record Failure(
            String title,
            String remarks,
            boolean hidden,
            @Nullable Shown shown) {}

    public record Cause(
            String text,
            String where,
            String cost,
            @Nullable Shown example,
            @Nullable Shown contrast,
            String explains,
            List<Failure> failures,
            boolean open) {}

    public record Row(String title, boolean part, String cases, String score, String max, int percent) {}

    private final BoardFigure board;
    private final Optional<Function<String, Tile>> tiles;
    private final Language language;

    public FeedbackPage(Reference reference, Language language) {
        board = new BoardFigure(reference, language);
        tiles = reference instanceof Reference.Modelled modelled
                ? Optional.of(modelled.model()::tile)
                : Optional.empty();
        this.language = language;
    }

    public record Said(String about, String text, String points, String code) {}

    public String of(Result result) {
        return of(result, false);
    }

    /** The instructor's copy, which shows the hidden cases too. */
    public String inFull(Result result) {
        return of(result, true);
    }

    private Said said(Remark remark, Result result) {
        String task = result.tasks().stream()
                .flatMap(top -> Stream.concat(Stream.of(top), top.leaves()))
                .filter(one -> one.id().equals(remark.task()))
                .map(one -> language.title(one.title()))
                .findFirst()
                .orElse(remark.task());
        BigDecimal points = remark.points();
        return new Said(
                switch (remark.kind()) {
                    case ITEM -> task;
                    case OVERRIDE -> language.say("report.override", task);
                    case ADJUSTMENT -> language.say("report.adjustment");
                    case COMMENT -> remark.place();
                },
                remark.kind() == Remark.Kind.ITEM ? language.title(remark.text()) : remark.text(),
                points == null
                        ? ""
                        : (points.signum() > 0 && remark.kind() != Remark.Kind.OVERRIDE ? "+" : "")
                                + Text.number(points),
                remark.code());
    }

    private String of(Result result, boolean forMarkers) {
        Map<String, Object> page = new HashMap<>();
        page.put("result", result);
        page.put("labels", LABELS.stream().collect(Collectors.toMap(key -> key, key -> language.say("report." + key))));
        page.put("lang", language.say("language.tag"));
        page.put("assignment", language.title(result.assignment()));
        page.put("reason", language.say(result.examination().reason()));
        page.put("notes", result.notes().stream().map(language::say).toList());
        page.put("board", board);
        page.put("hasRemarks", !result.remarks().isEmpty());
        page.put(
                "remarks",
                result.remarks().stream().map(remark -> said(remark, result)).toList());
        page.put("score", result.score() == null ? "–" : Text.number(result.score()));
        page.put("headline", result.verdict() == Verdict.GRADED ? "" : language.say(result.verdict()));
        page.put("notices", Notices.of(result, language));
        page.put("private", forMarkers ? language.say("report.private") : "");
        page.put("commit", result.commit().isEmpty() ? "" : language.say("report.commit", result.commit()));
        page.put("unsandboxed", !result.sandbox().equals(Isolation.BUBBLEWRAP.label()));
        page.put(
                "clean", result.verdict() == Verdict.GRADED && result.failures().isEmpty());
        page.put("hasCauses", !result.diagnoses().isEmpty());
        page.put(
                "causes",
                result.diagnoses().stream()
                        .map(diagnosis -> cause(diagnosis, result, forMarkers))
                        .toList());
        page.put(
                "rows",
                result.tasks().stream().flatMap(task -> rows(task, false)).toList());
        return Templates.fill("feedback.html", page);
    }

    private Stream<Row> rows(TaskScore task, boolean part) {
        return Stream.of(
                        Stream.of(row(
                                task.title(),
                                part,
                                task.cases() == 0
                                        ? language.say("report.byHand")
                                        : task.passed() + " / " + task.cases(),
                                task.score(),
                                task.max())),
                        task.listedRequirements().stream()
                                .map(one -> row(one.title(), true, "", one.score(), one.max())),
                        task.parts().stream().flatMap(inner -> rows(inner, true)))
                .flatMap(Function.identity());
    }

    private Row row(String title, boolean part, String cases, @Nullable BigDecimal score, BigDecimal max) {
        return new Row(
                language.title(title),
                part,
                cases,
                score == null ? "–" : Text.number(score),
                Text.number(max),
                score == null || max.signum() == 0 ? 0 : (int) (100 * score.doubleValue() / max.doubleValue()));
    }

    private Cause cause(Diagnosis diagnosis, Result result, boolean forMarkers) {
        Set<String> ids = Set.copyOf(diagnosis.cases());
        List<Failure> failures = result.failures().stream()
                .filter(one -> ids.contains(one.id()))
                .map(one -> forMarkers ? one : one.forStudent())
                .sorted(CaseResult.MOST_TELLING_FIRST)
                .map(one -> new Failure(
                        language.title(one.title()),
                        Stream.of(
                                        one.hidden() ? language.say("report.hidden") : "",
                                        one.blockedBy() == null ? "" : language.say("report.blocked"),
                                        one.requirement() == null ? "−" + Text.number(one.points()) : "")
                                .filter(remark -> !remark.isEmpty())
                                .collect(joining(", ")),
                        one.hidden() && one.message().isEmpty(),
                        one.hidden() && one.message().isEmpty()
                                ? null
                                : shown(one.message(), one.evidence(), one.hint())))
                .toList();
        Diagnosis.Example example = diagnosis.example();
        Diagnosis.Contrast contrast = example == null ? null : example.contrast();
        return new Cause(
                language.say(diagnosis.text()),
                Listings.places(diagnosis, language, forMarkers),
                Listings.cost(diagnosis, result, language),
                example == null ? null : shown(example.message(), example.evidence(), null),
                contrast == null ? null : shown(contrast.message(), contrast.evidence(), null),
                failures.isEmpty() ? "" : language.say(Message.count("report.explains", failures.size())),
                failures,
                example == null);
    }

    private Shown shown(Message message, @Nullable Evidence found, @Nullable String hint) {
        Evidence evidence = Objects.requireNonNullElse(found, new Evidence("", "", List.of()));
        List<Listing> listings = new ArrayList<>();
        evidence.exhibit(Evidence.Input.class)
                .ifPresent(input -> listings.add(new Listing(evidence.call(), input.text(), input.line())));
        evidence.exhibit(Evidence.Texts.class)
                .ifPresent(texts -> listings.addAll(List.of(
                        new Listing(language.say("report.expected"), texts.expected(), texts.line()),
                        new Listing(language.say("report.actual"), texts.actual(), texts.line()))));
        return new Shown(
                language.say(message),
                evidence.earlier(),
                evidence.exhibit(Evidence.Frames.class)
                        .map(stack -> String.join("\n", stack.frames()))
                        .orElse(""),
                listings,
                tiles.isPresent() ? List.of() : board.of(evidence),
                tiles.map(look -> GridFigure.of(evidence, language, look)).orElse(List.of()),
                hint == null ? null : language.title(hint));
    }
}
