package arbiter.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.QuoteMode;

/**
 * A spreadsheet, perhaps with a title above its header.
 *
 * @param all every row as it was read, blank ones too
 * @param headerAt the header's index among them
 */
public record Sheet(Path file, char separator, List<Row> all, int headerAt) {
    public record Row(long line, List<String> cells) {
        /** A cell without stray spaces; empty when the column is absent or the row is short. */
        public String get(int column) {
            return column < 0 || column >= cells.size()
                    ? ""
                    : cells.get(column)
                            .replace('\u00a0', ' ')
                            .replace("\u200B", "")
                            .strip()
                            .replaceFirst("^'(?=[=+@-])", "");
        }

        public boolean isBlank() {
            return IntStream.range(0, cells.size())
                    .allMatch(column -> get(column).isEmpty());
        }
    }

    public Row header() {
        return all.get(headerAt);
    }

    /** The rows below the header that hold something, without any repeat of the header. */
    public List<Row> rows() {
        return all.stream()
                .skip(headerAt + 1L)
                .filter(row -> !row.isBlank() && !row.cells().equals(header().cells()))
                .toList();
    }

    public int column(String... names) {
        return column(header(), names);
    }

    /** The column of the first name that the row has, in any case and spacing; -1 when it has none. */
    public static int column(Row header, String... names) {
        List<String> keys = header.cells().stream().map(Sheet::key).toList();
        return Stream.of(names)
                .mapToInt(name -> keys.indexOf(key(name)))
                .filter(index -> index >= 0)
                .findFirst()
                .orElse(-1);
    }

    public static String key(String name) {
        return Quantities.normal(name).toLowerCase(Locale.ROOT).replaceAll("[\\s_-]+", "");
    }

    public String place(Row row) {
        return file + ":" + row.line();
    }

    /** What would make cells land in the wrong column: a repeated heading, or a row longer than the header. */
    public List<String> misalignments() {
        List<String> faults = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        header().cells().stream()
                .filter(name -> !name.isBlank() && !seen.add(key(name)))
                .forEach(name -> faults.add(place(header()) + ": the column '" + name + "' is repeated"));
        rows().stream()
                .filter(row -> IntStream.range(
                                header().cells().size(), row.cells().size())
                        .anyMatch(i -> !row.get(i).isEmpty()))
                .forEach(row -> faults.add(place(row)
                        + ": the row has more cells than the header; put quotation marks around a cell that holds '"
                        + separator + "'"));
        return faults;
    }

    /** Writes UTF-8 with the mark that Excel needs, and keeps any cell from being taken for a formula. */
    public static void write(Path file, List<List<String>> rows, char separator) {
        Disk.write(
                file,
                "\uFEFF"
                        + csv(
                                rows.stream()
                                        .map(row ->
                                                row.stream().map(Sheet::asText).toList())
                                        .toList(),
                                separator));
    }

    /** The cells exactly as they are. */
    public static String csv(List<List<String>> rows, char separator) {
        return csv(rows, CSVFormat.EXCEL.builder().setDelimiter(separator));
    }

    public static String quotedCsv(List<List<String>> rows) {
        return csv(rows, CSVFormat.EXCEL.builder().setQuoteMode(QuoteMode.ALL));
    }

    private static String csv(List<List<String>> rows, CSVFormat.Builder format) {
        StringBuilder text = new StringBuilder();
        try (CSVPrinter printer = new CSVPrinter(text, format.get())) {
            printer.printRecords(rows);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /** A cell that no spreadsheet takes for a formula. */
    public static String asText(String cell) {
        return isFormula(cell) ? "'" + cell : cell;
    }

    private static boolean isFormula(String cell) {
        String start = cell.stripLeading();
        return !start.isEmpty() && "=+-@".indexOf(start.charAt(0)) >= 0 && !start.matches("-[\\d.,]*");
    }
}
