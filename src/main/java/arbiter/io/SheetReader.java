package arbiter.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.StringUtils;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.jspecify.annotations.Nullable;

/**
 * Reads a sheet from CSV or from an Excel workbook.
 *
 * @param notices is told when an encoding had to be guessed
 */
public record SheetReader(Encoding encoding, Consumer<String> notices) {
    private static final int MOST_ROWS = 100_000;
    private static final int MOST_COLUMNS = 2000;
    private static final int MOST_TITLE_ROWS = 50;
    private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"");

    private record Table(char separator, List<Sheet.Row> rows) {}

    public static boolean isWorkbook(byte[] bytes) {
        return ZipArchiveInputStream.matches(bytes, bytes.length);
    }

    /**
     * Reads a sheet that a person typed, where a space may stand before a quotation mark.
     *
     * @param header what the header looks like, for the message when there is none
     */
    public Sheet read(Path file, String header, Predicate<Sheet.Row> isHeader) {
        return read(file, header, isHeader, CSVFormat.EXCEL.builder().setIgnoreSurroundingSpaces(true));
    }

    /** Reads a platform's export, whose cells are to be written back as they are. */
    public Sheet readExport(Path file, String header, Predicate<Sheet.Row> isHeader) {
        return read(file, header, isHeader, CSVFormat.EXCEL.builder());
    }

    /** Takes the workbook's page that shows the header best. */
    private Sheet read(Path file, String header, Predicate<Sheet.Row> isHeader, CSVFormat.Builder format) {
        byte[] bytes = Text.bytes(file);
        // Blackboard calls its text files .xls.
        if (Disk.name(file).matches("(?i).*\\.(ods|numbers)")
                || (bytes.length > 1 && bytes[0] == (byte) 0xd0 && bytes[1] == (byte) 0xcf)) {
            throw new BadInput(file + ": this kind of workbook cannot be read. Save it as .xlsx or CSV.");
        }
        List<Table> tables = isWorkbook(bytes)
                ? pages(file)
                : List.of(separated(file, bytes, format.setLenientEof(false), isHeader));
        return tables.stream()
                .flatMap(table -> IntStream.range(0, Math.min(table.rows().size(), MOST_TITLE_ROWS))
                        .filter(i -> isHeader.test(table.rows().get(i)))
                        .mapToObj(i -> new Sheet(file, table.separator(), table.rows(), i)))
                .max(Comparator.comparingLong(sheet -> sheet.header().cells().stream()
                        .filter(cell -> !cell.isBlank())
                        .count()))
                .orElseThrow(() -> new BadInput(file + ":1: there is no header with " + header));
    }

    private Table separated(Path file, byte[] bytes, CSVFormat.Builder format, Predicate<Sheet.Row> isHeader) {
        encoding.guessed(bytes)
                .ifPresent(taken -> notices.accept(file + " was read as " + taken
                        + ". If its names or comments come out wrong, give --encoding, such as GBK or windows-1252."));
        String text = encoding.decode(bytes);
        char separator = separator(text, isHeader);
        List<Sheet.Row> rows = new ArrayList<>();
        long line = 1;
        try (CSVParser parser =
                CSVParser.parse(text, format.setDelimiter(separator).get())) {
            for (CSVRecord record : parser) {
                rows.add(new Sheet.Row(line, record.toList()));
                line = parser.getCurrentLineNumber() + 1;
            }
            return new Table(separator, rows);
        } catch (IOException | UncheckedIOException e) {
            throw new BadInput(file + ":" + line + ": a quotation mark is opened and not closed", e);
        }
    }

    /** Only the header is asked, since a title or a decimal comma would mislead. */
    private static char separator(String text, Predicate<Sheet.Row> isHeader) {
        return text.lines()
                .limit(MOST_TITLE_ROWS)
                .map(line -> QUOTED.matcher(line)
                        .replaceAll(
                                cell -> Matcher.quoteReplacement(cell.group(1).replaceAll("[,;\t|]", " "))))
                .filter(line -> isHeader.test(new Sheet.Row(1, List.of(line.split("[,;\t|]")))))
                .max(Comparator.comparingInt(line -> line.split("[,;\t|]").length))
                .flatMap(line -> Stream.of(',', ';', '\t', '|')
                        .max(Comparator.comparingInt(sign -> StringUtils.countMatches(line, sign))))
                .orElse(',');
    }

    private static List<Table> pages(Path file) {
        try (ReadableWorkbook book = new ReadableWorkbook(file.toFile(), new ReadingOptions(true, false))) {
            List<Table> pages = new ArrayList<>();
            for (var page : book.getSheets().toList()) {
                try (var rows = page.openStream()) {
                    List<Sheet.Row> read = rows.limit(MOST_ROWS + 1L)
                            .map(row -> new Sheet.Row(
                                    row.getRowNum(),
                                    row.stream()
                                            .limit(MOST_COLUMNS)
                                            .map(SheetReader::typed)
                                            .toList()))
                            .toList();
                    if (read.size() > MOST_ROWS) {
                        throw new IOException("it has more than " + MOST_ROWS + " rows");
                    }
                    pages.add(new Table(',', read));
                }
            }
            return pages;
        } catch (IOException | RuntimeException e) {
            throw new BadInput(
                    file + ": the workbook cannot be read (" + e.getMessage() + "). Save it again, as .xlsx or CSV.",
                    e);
        }
    }

    /** A cell as it was typed: a workbook keeps dates, percentages and decimals as binary fractions. */
    private static String typed(org.dhatim.fastexcel.reader.@Nullable Cell cell) {
        if (cell == null || !(cell.getValue() instanceof BigDecimal number)) {
            return cell == null ? "" : cell.getText();
        }
        String format = Objects.toString(cell.getDataFormatString(), "")
                .replaceAll("\\[[^\\]]*]|\"[^\"]*\"", "")
                .toLowerCase(Locale.ROOT);
        // The East Asian date formats are known by their numbers alone.
        int id = Objects.requireNonNullElse(cell.getDataFormatId(), 0);
        if (format.matches(".*[ydh].*") || (id >= 27 && id <= 36) || (id >= 50 && id <= 58)) {
            LocalDateTime moment = cell.asDate().plusNanos(500_000_000).withNano(0);
            return format.contains("h") || number.stripTrailingZeros().scale() > 0
                    ? moment.toString()
                    : moment.toLocalDate().toString();
        }
        BigDecimal rounded = number.round(new java.math.MathContext(15));
        return format.contains("%") ? Text.number(rounded.movePointRight(2)) + "%" : Text.number(rounded);
    }
}
