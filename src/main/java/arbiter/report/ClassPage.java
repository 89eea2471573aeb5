package arbiter.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.assignment.Requirement;
import arbiter.assignment.Task;
import arbiter.grading.score.State;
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
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The instructor's page: the distribution, who needs attention, the common mistakes, and every student's mark. */
public final class ClassPage {
    private static final int BINS = 10;
    private static final int CASES_LISTED = 10;

    public record Link(String text, String href) {}

    public record Bin(String range, int count, int height) {}

    public record Needy(Link link, String names, List<String> attention) {}

    public record Section(String name, int students, String median, String lowest, String highest) {}

    /** @param search the names and ids by which it is found, a partner's too */
    public record Row(
            StudentMark mark,
            Link link,
            String full,
            String search,
            String late,
            String adjustment,
            String standing,
            List<String> tasks,
            List<String> requirements,
            String score,
            String cause) {}

    /** @param count of submissions */
    public record Tally(String text, String cost, int count, int percent, List<Link> who) {}

    private final Assignment assignment;
    private final List<StudentMark> marks;
    /** The submissions that count, each with its students. */
    private final IdentityHashMap<Summary, List<StudentMark>> teams = new IdentityHashMap<>();

    private final List<Summary> counted = new ArrayList<>();

    private ClassPage(Assignment assignment, List<StudentMark> marks) {
        this.assignment = assignment;
        this.marks = marks;
        for (StudentMark mark : marks) {
            if (!teams.containsKey(mark.work())) {
                counted.add(mark.work());
            }
            teams.computeIfAbsent(mark.work(), any -> new ArrayList<>()).add(mark);
        }
    }

    /**
     * @param summaries those that are set aside too
     * @param warnings what concerns the run as a whole
     */
    public static String of(
            Assignment assignment, List<Summary> summaries, List<StudentMark> marks, List<String> warnings) {
        ClassPage report = new ClassPage(assignment, marks);
        List<Row> rows = marks.stream().map(report::row).toList();
        Map<String, Object> page = new HashMap<>();
        page.put("title", assignment.title());
        page.put("overview", overview(assignment, summaries, marks));
        page.put("warnings", warnings);
        page.put("taskIds", assignment.tasks().stream().map(Task::id).toList());
        page.put("named", marks.stream().anyMatch(mark -> !mark.name().isEmpty()));
        page.put(
                "rostered",
                marks.stream().anyMatch(mark -> !mark.id().equals(mark.work().id())));
        page.put("rows", rows);
        List<Section> sections = report.sections();
        page.put("sections", sections);
        page.put("hasSections", !sections.isEmpty());
        page.put("anyLate", rows.stream().anyMatch(row -> !row.late().isEmpty()));
        page.put("anyAdjusted", rows.stream().anyMatch(row -> !row.adjustment().isEmpty()));
        page.put(
                "requirementIds",
                assignment.requirements().stream().map(Requirement::id).toList());
        List<List<Link>> identical = report.identical();
        page.put("identical", identical);
        page.put("hasIdentical", !identical.isEmpty());
        page.put(
                "needy",
                summaries.stream()
                        .filter(summary -> !summary.attention().isEmpty())
                        .map(summary -> new Needy(link(summary), summary.name(), summary.attention()))
                        .toList());
        page.put("bins", report.bins());
        page.put("mistakes", report.mistakes());
        page.put("requirements", report.requirements());
        page.put("hasRequirements", !assignment.requirements().isEmpty());
        page.put("hardest", report.hardest());
        return Templates.fill("class.html", page);
    }

    /** The run in one line. */
    public static String overview(Assignment assignment, List<Summary> summaries, List<StudentMark> marks) {
        String verdicts = Stream.of(Verdict.values())
                .map(verdict -> summaries.stream()
                                .filter(summary -> summary.verdict() == verdict)
                                .count() + " " + verdict.label())
                .filter(count -> !count.startsWith("0 "))
                .collect(joining(", "));
        List<BigDecimal> scores = scores(marks);
        String middle = scores.isEmpty()
                ? ""
                : " Median " + median(scores) + " of " + Text.number(assignment.max())
                        + (marks.size() == summaries.size()
                                ? "."
                                : ", among " + Text.count(marks.size(), "student") + ".");
        return Text.count(summaries.size(), "submission") + (verdicts.isEmpty() ? "." : ": " + verdicts + ".") + middle;
    }

    private static List<BigDecimal> scores(List<StudentMark> marks) {
        return marks.stream()
                .map(StudentMark::score)
                .filter(Objects::nonNull)
                .sorted()
                .toList();
    }

    private static String median(List<BigDecimal> sorted) {
        return Text.number(sorted.get(sorted.size() / 2)
                .add(sorted.get((sorted.size() - 1) / 2))
                .divide(BigDecimal.valueOf(2), 2, RoundingMode.HALF_UP));
    }

    private List<Section> sections() {
        List<Section> sections = new ArrayList<>();
        marks.stream()
                .filter(mark -> !mark.section().isEmpty() && mark.score() != null)
                .collect(Collectors.groupingBy(StudentMark::section, TreeMap::new, Collectors.toList()))
                .forEach((name, own) -> {
                    List<BigDecimal> scores = scores(own);
                    sections.add(new Section(
                            name,
                            own.size(),
                            median(scores),
                            number(scores.get(0)),
                            number(scores.get(scores.size() - 1))));
                });
        return sections;
    }

    private static String href(String path) {
        return URLEncoder.encode(path, UTF_8).replace("+", "%20").replace("%2F", "/");
    }

    private static Link link(Summary summary) {
        return new Link(summary.id(), href("feedback/" + summary.id() + ".html"));
    }

    private List<StudentMark> team(Summary work) {
        return requireNonNull(teams.get(work));
    }

    private List<Link> students(List<Summary> works) {
        return works.stream()
                .flatMap(work -> team(work).stream())
                .map(mark -> new Link(mark.label(), href(mark.page())))
                .toList();
    }

    private List<List<Link>> identical() {
        return counted.stream()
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

    private static String unlessZero(BigDecimal number) {
        return number.signum() == 0 ? "" : Text.number(number);
    }

    private Row row(StudentMark mark) {
        Summary work = mark.work();
        return new Row(
                mark,
                new Link(mark.id(), href(mark.page())),
                work.context().fullPage() ? href("full/" + work.id() + ".html") : "",
                team(work).stream()
                                .map(member -> member.id() + " " + member.name())
                                .collect(joining(" ")) + " " + mark.team() + " " + work.id(),
                unlessZero(mark.latePercent()),
                unlessZero(mark.adjustment()),
                work.verdict() == Verdict.GRADED || (work.state() == State.HELD && work.score() != null)
                        ? work.state().label()
                        : work.verdict().label(),
                assignment.tasks().stream()
                        .map(task -> number(work.scoreOf(task.id())))
                        .toList(),
                assignment.requirements().stream()
                        .map(wanted -> number(work.earned(wanted.id())
                                .map(TaskScore.Earned::score)
                                .orElse(null)))
                        .toList(),
                number(mark.score()),
                work.causes().stream().findFirst().orElse(""));
    }

    private List<Bin> bins() {
        int[] counts = new int[BINS];
        BigDecimal width = assignment.max().max(new BigDecimal("0.01")).movePointLeft(1);
        scores(marks)
                .forEach(score -> counts[
                        Math.min(BINS - 1, score.divideToIntegralValue(width).intValue())]++);
        int tallest = Math.max(1, Arrays.stream(counts).max().orElse(0));
        return IntStream.range(0, BINS)
                .mapToObj(i -> new Bin(
                        Text.number(width.multiply(BigDecimal.valueOf(i))) + "+", counts[i], 100 * counts[i] / tallest))
                .toList();
    }

    /** The commonest first. */
    private List<Tally> mistakes() {
        Map<String, List<Summary>> makers = new TreeMap<>();
        counted.forEach(work -> work.causes()
                .forEach(cause ->
                        makers.computeIfAbsent(cause, any -> new ArrayList<>()).add(work)));
        List<Tally> tallies = new ArrayList<>();
        makers.forEach((cause, works) ->
                tallies.add(tally(cause, works, work -> work.costs().get(cause))));
        tallies.sort(Comparator.comparingInt(Tally::count).reversed());
        return tallies;
    }

    private List<Tally> hardest() {
        List<Case> cases = assignment.cases();
        List<Tally> tallies = new ArrayList<>();
        for (int i = 0; i < cases.size(); i++) {
            int index = i;
            int count = (int)
                    counted.stream().filter(work -> work.failed().get(index)).count();
            if (count > 0) {
                tallies.add(new Tally(
                        cases.get(i).title() + " (" + cases.get(i).id() + ")", "", count, percent(count), List.of()));
            }
        }
        tallies.sort(Comparator.comparingInt(Tally::count).reversed());
        return tallies.subList(0, Math.min(tallies.size(), CASES_LISTED));
    }

    private int percent(int submissions) {
        return 100 * submissions / Math.max(1, counted.size());
    }

    /** Of those among some submissions that have a cost. */
    private Tally tally(String text, List<Summary> among, Function<Summary, @Nullable BigDecimal> cost) {
        List<Summary> works =
                among.stream().filter(work -> cost.apply(work) != null).toList();
        List<BigDecimal> costs = works.stream()
                .map(work -> requireNonNull(cost.apply(work)))
                .sorted()
                .toList();
        String range = costs.isEmpty()
                ? ""
                : Stream.of(costs.get(0), costs.get(costs.size() - 1))
                        .map(Text::number)
                        .distinct()
                        .collect(joining(" to "));
        return new Tally(text, range, works.size(), percent(works.size()), students(works));
    }

    /** Who lost points in each requirement, among those who were graded. */
    private List<Tally> requirements() {
        List<Summary> graded = counted.stream()
                .filter(work -> work.verdict() == Verdict.GRADED)
                .toList();
        return assignment.requirements().stream()
                .map(wanted -> tally(
                        wanted.title() + " (" + Text.number(wanted.points()) + ")",
                        graded,
                        work -> work.earned(wanted.id())
                                .filter(one ->
                                        one.score() != null && one.score().compareTo(one.max()) < 0)
                                .map(one -> one.max().subtract(one.score()))
                                .orElse(null)))
                .toList();
    }
}
