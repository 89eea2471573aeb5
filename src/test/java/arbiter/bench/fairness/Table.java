package arbiter.bench.fairness;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Prints the tallies: a line for each game, one for all together, and the targets. */
final class Table {
    private Table() {}

    static String of(List<Tally> games) {
        List<List<String>> lines = new ArrayList<>();
        List<String> headings = new ArrayList<>(List.of("game"));
        List<String> targets = new ArrayList<>(List.of("target"));
        List<Measure> taken = Stream.of(Measure.values())
                .filter(measure -> Tally.pooled(games).count(measure).of() > 0)
                .toList();
        for (Measure measure : taken) {
            headings.add(measure.heading);
            targets.add(target(measure));
        }
        lines.add(headings);
        for (Tally game : games) {
            lines.add(line(game, taken));
        }
        lines.add(line(Tally.pooled(games), taken));
        lines.add(targets);
        return aligned(lines);
    }

    private static String target(Measure measure) {
        return switch (measure) {
            case IN_ONE_REQUIREMENT, WITHOUT_LOAD, LINE_OR_METHOD -> "";
            case HONEST_PASSES, HONEST_LOSSES, MENDING -> "0";
            default -> measure.target + "%";
        };
    }

    private static List<String> line(Tally tally, List<Measure> taken) {
        List<String> cells = new ArrayList<>(List.of(tally.name()));
        for (Measure measure : taken) {
            cells.add(tally.count(measure).of() == 0 ? "-" : cell(tally, measure));
        }
        return cells;
    }

    private static String cell(Tally tally, Measure measure) {
        Tally.Count count = tally.count(measure);
        String bad = (count.of() - count.good()) + "/" + count.of();
        return switch (measure) {
            case HONEST_PASSES -> tally.wronglyPassed() + " in " + bad;
            case HONEST_LOSSES -> tally.unexplained() + " in " + bad;
            case MENDING -> bad + ", " + tally.cancelling() + " cancel";
            // Rounded down, so that a target never seems reached when it is not.
            default ->
                String.format(
                        Locale.ROOT,
                        "%d/%d %.1f%%",
                        count.good(),
                        count.of(),
                        Math.floor(1000.0 * count.good() / count.of()) / 10);
        };
    }

    private static String aligned(List<List<String>> lines) {
        int[] widths = new int[lines.get(0).size()];
        for (List<String> line : lines) {
            for (int i = 0; i < widths.length; i++) {
                widths[i] = Math.max(widths[i], line.get(i).length());
            }
        }
        StringBuilder text = new StringBuilder();
        for (List<String> line : lines) {
            text.append(line.get(0)).append(" ".repeat(widths[0] - line.get(0).length()));
            for (int i = 1; i < widths.length; i++) {
                text.append(" ".repeat(2 + widths[i] - line.get(i).length())).append(line.get(i));
            }
            text.append('\n');
        }
        return text.toString();
    }
}
