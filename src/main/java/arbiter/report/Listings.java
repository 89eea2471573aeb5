package arbiter.report;

import arbiter.grading.score.CaseResult;
import arbiter.grading.score.Diagnosis;
import arbiter.grading.score.Result;
import arbiter.grading.score.TaskScore;
import arbiter.io.Language;
import arbiter.io.Text;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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

    /** Where to look for a fault, under headings; empty when that is not known. */
    static String places(Diagnosis diagnosis, Language language, boolean forMarkers) {
        StringBuilder text = new StringBuilder();
        String last = "";
        long methods = diagnosis.where().stream()
                .filter(place -> place.ground() == Diagnosis.Place.Ground.METHOD)
                .count();
        for (Diagnosis.Place place : diagnosis.where()) {
            String heading = switch (Objects.requireNonNullElse(place.ground(), Diagnosis.Place.Ground.HINT)) {
                case PROVED -> "report.proved";
                case THROWN -> "report.crashedAt";
                case METHOD -> methods > 1 ? "report.belongsInOne" : "report.belongs";
                case HINT -> "report.where";
                case STATIC -> "report.static";
            };
            text.append(heading.equals(last) ? "" : language.say(heading) + "\n");
            last = heading;
            String name = place.ground() == Diagnosis.Place.Ground.METHOD
                    ? place.file() + ": " + place.method() + "()"
                    : place.file() + ":" + place.line() + " (" + place.method() + ")  " + place.code();
            text.append(Text.printable("  " + name)).append('\n');
            text.append(place.comparesStrings() ? "    " + language.say("report.stringIdentity") + "\n" : "");
            text.append(
                    forMarkers && place.edit() != null ? Text.printable("    The edit: " + place.edit()) + "\n" : "");
        }
        return text.toString();
    }

    /** What mending it returns. While any fault hides a rule, that may turn out to be less, or more. */
    static String cost(Diagnosis diagnosis, Result result, Language language) {
        Set<String> paying = result.tasks().stream()
                .flatMap(TaskScore::leaves)
                .flatMap(task -> task.requirements().stream())
                .filter(one -> one.score() != null && one.score().compareTo(one.max()) < 0)
                .map(TaskScore.Earned::id)
                .collect(Collectors.toSet());
        Set<String> inDoubt = result.cases().stream()
                .filter(one -> one.isInDoubt() && paying.contains(one.requirement()))
                .map(CaseResult::id)
                .collect(Collectors.toSet());
        boolean sure = diagnosis.kind() == Diagnosis.Kind.NOT_WRITTEN
                ? diagnosis.cases().stream().noneMatch(inDoubt::contains)
                : inDoubt.isEmpty();
        String key = sure ? "report.cost" : "report.costSoFar";
        return diagnosis.cost() == null ? "" : language.say(key, diagnosis.cost());
    }
}
