package arbiter.support;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.CSVRecord;

/**
 * A spreadsheet saved as CSV, perhaps with a title above its header.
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

    /**
     * Reads the sheet with whichever separator shows its header best.
     *
     * @param header what the header looks like, for the message when there is none
     */
    public static Sheet read(Path file, String header, Predicate<Row> isHeader) {
        String text = Text.read(file);
        if (text.startsWith("PK\3\4") || Disk.name(file).matches("(?i).*\\.(xlsx?|ods)")) {
            throw new BadInput(file + ": this is a workbook. Save it as CSV.");
        }
        List<String> faults = new ArrayList<>();
        return Stream.of(',', ';', '\t', '|')
                .flatMap(separator -> parse(file, text, separator, faults).stream()
                        .flatMap(rows -> IntStream.range(0, Math.min(rows.size(), 50))
                                .filter(i -> isHeader.test(rows.get(i)))
                                .mapToObj(i -> new Sheet(file, separator, rows, i))))
                .max(Comparator.comparingLong(sheet -> sheet.header().cells().stream()
                        .filter(cell -> !cell.isBlank())
                        .count()))
                .orElseThrow(() -> new BadInput(
                        faults.isEmpty() ? file + ":1: there is no header with " + header : faults.get(0)));
    }

    private static Optional<List<Row>> parse(Path file, String text, char separator, List<String> faults) {
        List<Row> rows = new ArrayList<>();
        long line = 1;
        CSVFormat format = CSVFormat.EXCEL
                .builder()
                .setDelimiter(separator)
                .setLenientEof(false)
                .setIgnoreSurroundingSpaces(true)
                .get();
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord record : parser) {
                rows.add(new Row(line, record.toList()));
                line = parser.getCurrentLineNumber() + 1;
            }
            return Optional.of(rows);
        } catch (IOException | UncheckedIOException e) {
            faults.add(file + ":" + line + ": a quotation mark is opened and not closed");
            return Optional.empty();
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
        StringBuilder text = new StringBuilder("\uFEFF");
        try (CSVPrinter printer = new CSVPrinter(
                text, CSVFormat.EXCEL.builder().setDelimiter(separator).get())) {
            for (List<String> row : rows) {
                printer.printRecord(row.stream().map(cell -> isFormula(cell) ? "'" + cell : cell));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Disk.write(file, text.toString());
    }

    private static boolean isFormula(String cell) {
        String start = cell.stripLeading();
        return !start.isEmpty() && "=+-@".indexOf(start.charAt(0)) >= 0 && !start.matches("-[\\d.,]*");
    }
}
