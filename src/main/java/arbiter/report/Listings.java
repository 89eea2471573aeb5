package arbiter.report;

import static java.util.stream.Collectors.joining;

import arbiter.grading.score.Diagnosis;
import arbiter.io.Language;
import arbiter.io.Text;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Files and lines of source, as a terminal or a page shows them. */
final class Listings {
    private static final int MOST_LINES = 24;

    private Listings() {}

    /** Numbered lines, with an arrow at one, and with what cannot be seen spelt out. */
    static List<String> numbered(String text, int marked) {
        List<String> lines = List.of(text.replaceFirst("\n\\z", "").split("\n", -1));
        int first = Math.max(0, Math.min(marked, lines.size()) - MOST_LINES);
        return Stream.concat(
                        IntStream.range(first, Math.min(lines.size(), first + MOST_LINES))
                                .mapToObj(i -> String.format(
                                        Locale.ROOT,
                                        "%s%3d | %s",
                                        i + 1 == marked ? ">" : " ",
                                        i + 1,
                                        visible(lines.get(i)))),
                        Stream.of("     | ...").filter(any -> lines.size() > first + MOST_LINES))
                .toList();
    }

    private static String visible(String line) {
        return Pattern.compile("[\\p{C}\\p{Z}&&[^ ]]| (?= *$)")
                .matcher(line)
                .replaceAll(unseen -> Matcher.quoteReplacement(
                        switch (unseen.group()) {
                            case "\r" -> "\\r";
                            case "\t" -> "\\t";
                            case " " -> "\\s";
                            default -> String.format("\\u%04X", unseen.group().codePointAt(0));
                        }));
    }

    /** Where to look for a fault, under a heading; empty when that is not known. */
    static String places(Diagnosis diagnosis, Language language) {
        return diagnosis.where().isEmpty()
                ? ""
                : language.say("report.where") + "\n"
                        + diagnosis.where().stream()
                                .map(place -> Text.printable("  " + place.file() + ":" + place.line() + " ("
                                                + place.method() + ")  " + place.code())
                                        + "\n"
                                        + (place.comparesStrings()
                                                ? "    " + language.say("report.stringIdentity") + "\n"
                                                : ""))
                                .collect(joining());
    }
}
