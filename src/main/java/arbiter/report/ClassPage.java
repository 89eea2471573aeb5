package arbiter.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.assignment.Requirement;
import arbiter.assignment.Task;
import arbiter.grading.score.TaskScore;
import arbiter.grading.score.Verdict;
import arbiter.io.Templates;
import arbiter.io.Text;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The instructor's page: the distribution, who needs attention, the common mistakes, and every submission. */
public final class ClassPage {
    private static final int BINS = 10;
    private static final int CASES_LISTED = 10;

    public record Link(String id, String href) {}

    public record Bin(String range, int count, int height) {}

    public record Row(
            Link link,
            Link full,
            String name,
            String section,
            String late,
            String verdict,
            List<String> tasks,
            List<String> requirements,
            String score,
            String cause,
            List<String> attention) {}

    public record Tally(String text, String cost, int count, int percent, List<Link> who) {}

    private final Assignment assignment;
    private final List<Summary> summaries;

    private ClassPage(Assignment assignment, List<Summary> summaries) {
        this.assignment = assignment;
        this.summaries = summaries;
    }

    /** @param warnings what concerns the run as a whole */
    public static String of(Assignment assignment, List<Summary> summaries, List<String> warnings) {
        ClassPage report = new ClassPage(assignment, summaries);
        List<Row> rows = summaries.stream().map(report::row).toList();
        Map<String, Object> page = new HashMap<>();
        page.put("title", assignment.title());
        page.put("overview", overview(assignment, summaries));
        page.put("warnings", warnings);
        page.put("taskIds", assignment.tasks().stream().map(Task::id).toList());
        page.put("named", summaries.stream().anyMatch(summary -> !summary.name().isEmpty()));
        page.put("rows", rows);
        List<String> sections = rows.stream()
                .map(Row::section)
                .filter(one -> !one.isEmpty())
                .distinct()
                .sorted()
                .toList();
        page.put("sections", sections);
        page.put("hasSections", !sections.isEmpty());
        page.put("anyLate", rows.stream().anyMatch(row -> !row.late().isEmpty()));
        page.put(
                "requirementIds",
                assignment.requirements().stream().map(Requirement::id).toList());
        List<List<Link>> identical = report.identical();
        page.put("identical", identical);
        page.put("hasIdentical", !identical.isEmpty());
        page.put(
                "needy", rows.stream().filter(row -> !row.attention().isEmpty()).toList());
        page.put("bins", report.bins());
        page.put("mistakes", report.mistakes());
        page.put("requirements", report.requirements());
        page.put("hasRequirements", !assignment.requirements().isEmpty());
        page.put("hardest", report.hardest());
        return Templates.fill("class.html", page);
    }

    /** The run in one line. */
    public static String overview(Assignment assignment, List<Summary> summaries) {
        String verdicts = Stream.of(Verdict.values())
                .map(verdict -> summaries.stream()
                                .filter(summary -> summary.verdict() == verdict)
                                .count() + " " + verdict.label())
                .filter(count -> !count.startsWith("0 "))
                .collect(joining(", "));
        List<BigDecimal> scores = summaries.stream()
                .map(Summary::score)
                .filter(Objects::nonNull)
                .sorted()
                .toList();
        String middle = scores.isEmpty()
                ? ""
                : " Median "
                        + Text.number(scores.get(scores.size() / 2)
                                .add(scores.get((scores.size() - 1) / 2))
                                .divide(BigDecimal.valueOf(2), 2, RoundingMode.HALF_UP))
                        + " of " + Text.number(assignment.max()) + ".";
        return Text.count(summaries.size(), "submission") + (verdicts.isEmpty() ? "." : ": " + verdicts + ".") + middle;
    }

    private static Link link(Summary summary) {
        return link("feedback/", summary);
    }

    private static Link link(String folder, Summary summary) {
        return new Link(
                summary.id(), folder + URLEncoder.encode(summary.id(), UTF_8).replace("+", "%20") + ".html");
    }

    private List<List<Link>> identical() {
        return summaries.stream()
                .filter(summary -> !summary.context().sources().isEmpty())
                .collect(Collectors.groupingBy(
                        summary -> summary.context().sources(),
                        LinkedHashMap::new,
                        Collectors.mapping(ClassPage::link, Collectors.toList())))
                .values()
                .stream()
                .filter(group -> group.size() > 1)
                .toList();
    }

    private static String number(@Nullable BigDecimal score) {
        return score == null ? "–" : Text.number(score);
    }

    private Row row(Summary summary) {
        return new Row(
                link(summary),
                summary.context().fullPage() ? link("full/", summary) : link(summary),
                summary.name(),
                summary.context().section(),
                summary.latePercent().signum() == 0 ? "" : Text.number(summary.latePercent()),
                summary.verdict().label(),
                assignment.tasks().stream()
                        .map(task -> number(summary.scoreOf(task.id())))
                        .toList(),
                assignment.requirements().stream()
                        .map(wanted -> number(summary.earned(wanted.id())
                                .map(TaskScore.Earned::score)
                                .orElse(null)))
                        .toList(),
                number(summary.score()),
                summary.causes().stream().findFirst().orElse(""),
                summary.attention());
    }

    private List<Bin> bins() {
        int[] counts = new int[BINS];
        BigDecimal width = assignment.max().max(new BigDecimal("0.01")).movePointLeft(1);
        summaries.stream()
                .map(Summary::score)
                .filter(Objects::nonNull)
                .forEach(score -> counts[
                        Math.min(BINS - 1, score.divideToIntegralValue(width).intValue())]++);
        int tallest = Math.max(1, Arrays.stream(counts).max().orElse(0));
        return IntStream.range(0, BINS)
                .mapToObj(i -> new Bin(
                        Text.number(width.multiply(BigDecimal.valueOf(i))) + "+", counts[i], 100 * counts[i] / tallest))
                .toList();
    }

    private List<Tally> mistakes() {
        Map<String, List<Summary>> makers = new TreeMap<>();
        summaries.forEach(summary -> summary.causes()
                .forEach(cause ->
                        makers.computeIfAbsent(cause, key -> new ArrayList<>()).add(summary)));
        return makers.entrySet().stream()
                .sorted(Comparator.comparing((Map.Entry<String, List<Summary>> entry) -> entry.getValue().stream()
                                .map(summary -> requireNonNull(summary.costs().get(entry.getKey())))
                                .reduce(BigDecimal.ZERO, BigDecimal::add))
                        .reversed())
                .map(entry -> tally(
                        entry.getKey(),
                        range(entry.getValue().stream()
                                .map(summary -> requireNonNull(summary.costs().get(entry.getKey())))
                                .sorted()
                                .toList()),
                        entry.getValue().size(),
                        entry.getValue().stream().map(ClassPage::link).toList()))
                .toList();
    }

    private List<Tally> hardest() {
        List<Case> cases = assignment.cases();
        return IntStream.range(0, cases.size())
                .mapToObj(i -> tally(
                        cases.get(i).title() + " (" + cases.get(i).id() + ")",
                        "",
                        (int) summaries.stream()
                                .filter(summary -> summary.failed().get(i))
                                .count(),
                        List.of()))
                .filter(tally -> tally.count() > 0)
                .sorted(Comparator.comparingInt(tally -> -tally.count()))
                .limit(CASES_LISTED)
                .toList();
    }

    private Tally tally(String text, String cost, int count, List<Link> who) {
        return new Tally(text, cost, count, 100 * count / Math.max(1, summaries.size()), who);
    }

    private static String range(List<BigDecimal> sorted) {
        return sorted.isEmpty()
                ? ""
                : Stream.of(sorted.get(0), sorted.get(sorted.size() - 1))
                        .map(Text::number)
                        .distinct()
                        .collect(joining(" to "));
    }

    /** Who lost points in each requirement, among those who were graded. */
    private List<Tally> requirements() {
        return assignment.requirements().stream()
                .map(wanted -> {
                    Map<Link, BigDecimal> lost = new LinkedHashMap<>();
                    summaries.stream()
                            .filter(summary -> summary.verdict() == Verdict.GRADED)
                            .forEach(summary -> summary.earned(wanted.id()).stream()
                                    .filter(one ->
                                            one.score() != null && one.score().compareTo(one.max()) < 0)
                                    .forEach(one ->
                                            lost.put(link(summary), one.max().subtract(one.score()))));
                    return tally(
                            wanted.title() + " (" + Text.number(wanted.points()) + ")",
                            range(lost.values().stream().sorted().toList()),
                            lost.size(),
                            List.copyOf(lost.keySet()));
                })
                .toList();
    }
}
