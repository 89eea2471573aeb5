package arbiter.report;

import arbiter.game.Board;
import arbiter.game.BoardText;
import arbiter.game.model.Tile;
import arbiter.grading.score.Diagnosis;
import arbiter.grading.score.Evidence;
import arbiter.io.Language;
import arbiter.io.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lays a failure out for a terminal: the board before, then expected beside actual. */
public record EvidenceText(Board board, Language language, Style style) {

    private static final Pattern MARKED = Pattern.compile("\\[[^\\s\\]]+]");

    public String of(String message, @Nullable Evidence evidence, @Nullable String hint) {
        StringBuilder text = new StringBuilder(Text.printable(message)).append('\n');
        if (evidence != null) {
            evidence.exhibit(Evidence.Frames.class)
                    .ifPresent(stack -> stack.frames()
                            .forEach(frame ->
                                    text.append(style.dim("    at " + frame)).append('\n')));
            if (evidence.earlier().contains(",")) {
                text.append(style.dim(language.say("report.earlier") + ": " + evidence.earlier()))
                        .append('\n');
                if (evidence.exhibit(Evidence.Input.class).isPresent()) {
                    text.append(style.dim(language.say("report.given"))).append('\n');
                }
            }
            evidence.exhibit(Evidence.Input.class)
                    .ifPresent(input -> Listings.numbered(input.text(), input.line())
                            .forEach(line -> text.append(line).append('\n')));
            text.append(sideBySide(columns(evidence)));
        }
        return text
                + (hint == null
                        ? ""
                        : language.say("report.hint") + ": " + Text.printable(language.title(hint)) + "\n");
    }

    /** An example, and the board beside it on which the program is right. */
    String of(String message, Diagnosis.Example example) {
        Diagnosis.Contrast contrast = example.contrast();
        List<List<String>> columns = new ArrayList<>();
        if (contrast != null) {
            contrast.evidence()
                    .exhibit(Evidence.Before.class)
                    .ifPresent(before -> columns.add(column(
                            language.say("report.works"),
                            GridFigure.draws(before.letters())
                                    ? GridFigure.of("", before.letters(), before.letters(), Tile::plain)
                                            .lines()
                                    : BoardText.draw(board, before.letters(), before.moved(board)))));
        }
        return of(message, example.evidence(), null)
                + (contrast == null
                        ? ""
                        : Text.printable(language.say(contrast.message())) + "\n" + sideBySide(columns));
    }

    /** Two boards side by side, even when they are the same. */
    public String comparing(String message, String expected, String actual) {
        IntPredicate differs = cell -> expected.charAt(cell) != actual.charAt(cell);
        return Text.printable(message) + "\n"
                + sideBySide(List.of(
                        column(language.say("report.expected"), BoardText.draw(board, expected, differs)),
                        column(language.say("report.actual"), BoardText.draw(board, actual, differs))));
    }

    private List<List<String>> columns(Evidence evidence) {
        List<List<String>> columns = new ArrayList<>();
        GridFigure.of(evidence, language, Tile::plain)
                .forEach(grid -> columns.add(column(grid.caption(), grid.lines())));
        for (Evidence.Exhibit exhibit : columns.isEmpty() ? evidence.exhibits() : List.<Evidence.Exhibit>of()) {
            if (exhibit instanceof Evidence.Before before) {
                columns.add(column(
                        language.say("report.before"), BoardText.draw(board, before.letters(), before.moved(board))));
            } else if (exhibit instanceof Evidence.Boards boards
                    && !boards.expected().equals(boards.actual())) {
                columns.add(column(
                        language.say("report.expected"), BoardText.draw(board, boards.expected(), boards::differs)));
                columns.add(
                        column(language.say("report.actual"), BoardText.draw(board, boards.actual(), boards::differs)));
            } else if (exhibit instanceof Evidence.Texts texts) {
                columns.add(column(language.say("report.expected"), Listings.numbered(texts.expected(), texts.line())));
                columns.add(column(language.say("report.actual"), Listings.numbered(texts.actual(), texts.line())));
            }
        }
        return columns;
    }

    private static List<String> column(String heading, List<String> lines) {
        return Stream.concat(Stream.of("    " + heading), lines.stream().map(Text::printable))
                .toList();
    }

    private String sideBySide(List<List<String>> columns) {
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < columns.stream().mapToInt(List::size).max().orElse(0); row++) {
            StringBuilder line = new StringBuilder();
            for (List<String> column : columns) {
                int width = column.stream().mapToInt(String::length).max().orElse(0) + 2;
                line.append(Style.pad(row < column.size() ? column.get(row) : "", width));
            }
            text.append(MARKED.matcher(line.toString().stripTrailing())
                    .replaceAll(mark -> Matcher.quoteReplacement(style.bad(mark.group()))));
            text.append('\n');
        }
        return text.toString();
    }
}
