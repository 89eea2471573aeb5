package arbiter.course.gradebook;

import arbiter.io.BadInput;
import arbiter.io.Quantities;
import arbiter.io.Sheet;
import arbiter.io.Spelling;
import arbiter.submission.download.Platform;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where a platform's export keeps what. A column that is absent is -1.
 *
 * @param account the student's id on the platform
 */
record GradebookColumns(Platform platform, int account, List<Integer> name, int grade, Sheet sheet) {
    private static final String[] MOODLE_ID = {"Identifier", "Identifiant", "Identificador", "标识符", "识别码", "ID"};
    private static final String[] GRADE = {"Grade", "Bewertung", "Note", "Calificación", "成绩", "分数"};
    private static final String[] MAXIMUM = {
        "Maximum Grade", "Bestwertung", "Note maximale", "Calificación máxima", "最高分"
    };

    /** What these platforms put after the title in the heading of a column of marks. */
    private static final Map<Platform, Pattern> AFTER_TITLE = Map.of(
            Platform.CANVAS, Pattern.compile("\\(\\d+\\)\\s*$"),
            Platform.BLACKBOARD, Pattern.compile("(\\[[^\\[]*]\\W*|\\|)\\d+\\s*$"),
            Platform.BRIGHTSPACE, Pattern.compile("Points Grade\\s*(<.*>)?\\s*$"));

    private static final Pattern MAXIMUM_IN_HEADING =
            Pattern.compile("(?:Total Pts:(?: up to)?|MaxPoints:)\\s*([\\d.]+)");

    static Optional<Platform> platformOf(Sheet.Row row) {
        int id = Sheet.column(row, "ID");
        if ((id == 1 && row.get(0).toLowerCase(Locale.ROOT).contains("student"))
                || (id == 2 && Sheet.column(row, "LastName") == 0)) {
            return Optional.of(Platform.CANVAS);
        }
        if (Sheet.column(row, "Display ID", "显示ID") == 0 || (id == 1 && Sheet.column(row, "Group", "小组") == 0)) {
            return Optional.of(Platform.SAKAI);
        }
        for (Platform platform : List.of(Platform.BRIGHTSPACE, Platform.BLACKBOARD)) {
            if (Sheet.column(row, "OrgDefinedId", "Username", "用户名") >= 0
                    && !ofMarks(row, platform).isEmpty()) {
                return Optional.of(platform);
            }
        }
        int identifier = Sheet.column(row, MOODLE_ID);
        return Optional.of(Platform.MOODLE)
                .filter(moodle -> identifier >= 0 && (identifier != id || Sheet.column(row, MAXIMUM) >= 0));
    }

    /** The headings that could take marks. */
    private static List<String> ofMarks(Sheet.Row header, Platform platform) {
        Pattern after = AFTER_TITLE.get(platform);
        return header.cells().stream()
                .filter(heading -> after == null || after.matcher(heading).find())
                .toList();
    }

    /** @param column the heading of the grade column, if the user has named it */
    static GradebookColumns of(Sheet sheet, String title, Optional<String> column) {
        Platform platform = platformOf(sheet.header()).orElse(Platform.MOODLE);
        List<String> choices = ofMarks(sheet.header(), platform);
        Pattern after = AFTER_TITLE.get(platform);
        // Canvas makes a new assignment of a new column.
        int grade = platform == Platform.CANVAS && choices.isEmpty() && column.isEmpty() && sheet.column(title) < 0
                ? sheet.header().cells().size()
                : after != null
                        ? titled(sheet, column.orElse(title), after)
                        : column.map(sheet::column).orElseGet(() -> sheet.column(GRADE));
        if (grade < 0) {
            throw new BadInput(
                    sheet.place(sheet.header()) + ": no column is certainly the one for '" + column.orElse(title)
                            + "'. Name it with --column" + Spelling.suggest(column.orElse(title), choices));
        }
        int id = sheet.column("ID");
        return switch (platform) {
            case CANVAS ->
                new GradebookColumns(
                        platform, id, IntStream.range(0, id).boxed().toList(), grade, sheet);
            case SAKAI ->
                new GradebookColumns(
                        platform, 1, sheet.column("Group", "小组") == 0 ? List.of(0) : List.of(2, 3), grade, sheet);
            case BLACKBOARD, BRIGHTSPACE ->
                new GradebookColumns(
                        platform,
                        sheet.column("Username", "用户名", "OrgDefinedId"),
                        List.of(sheet.column("First Name", "名字"), sheet.column("Last Name", "姓氏")),
                        grade,
                        sheet);
            default ->
                new GradebookColumns(
                        platform,
                        Math.max(0, sheet.column(MOODLE_ID)),
                        List.of(sheet.column(
                                "Full name", "Vollständiger Name", "Nom complet", "Nombre completo", "全名", "姓名")),
                        grade,
                        sheet);
        };
    }

    /** The one column with the title. */
    private static int titled(Sheet sheet, String title, Pattern after) {
        List<String> headings = sheet.header().cells();
        return Directory.only(IntStream.range(0, headings.size())
                        .boxed()
                        .filter(i -> Stream.of(
                                        headings.get(i),
                                        after.matcher(headings.get(i)).replaceFirst(""))
                                .anyMatch(heading -> Sheet.key(heading).equals(Sheet.key(title)))))
                .orElse(-1);
    }

    private int only(Platform owner, String... headings) {
        return platform == owner ? sheet.column(headings) : -1;
    }

    int group() {
        return only(Platform.MOODLE, "Group", "Gruppe", "Groupe", "Grupo", "小组");
    }

    int section() {
        return only(Platform.CANVAS, "Section");
    }

    int status() {
        return only(Platform.MOODLE, "Status", "Statut", "Estado", "状态");
    }

    int due() {
        return only(Platform.MOODLE, "Due date", "Fälligkeitsdatum", "Date limite", "Fecha de entrega", "截止时间", "到期日期");
    }

    int comment() {
        return Math.max(
                only(Platform.BLACKBOARD, "Feedback to Learner"),
                only(
                        Platform.MOODLE,
                        "Feedback comments",
                        "Feedback als Kommentar",
                        "Feedback par commentaires",
                        "Comentarios de retroalimentación",
                        "反馈评语"));
    }

    int commentFormat() {
        return only(Platform.BLACKBOARD, "Feedback Format");
    }

    int submitted() {
        return Math.max(
                only(Platform.SAKAI, "Submission date", "提交日期"),
                only(
                        Platform.MOODLE,
                        "Last modified (submission)",
                        "Zuletzt geändert (Abgabe)",
                        "Dernière modification (travail remis)",
                        "Última modificación (entrega)",
                        "最后修改（提交）",
                        "最后修改（作业）"));
    }

    boolean hasDecimalComma(Sheet.Row row) {
        return row.get(only(Platform.MOODLE, MAXIMUM)).contains(",");
    }

    Optional<BigDecimal> maximum() {
        Stream<String> inCells = sheet.rows().stream()
                .map(row -> row.get(row.get(0).contains("Points Possible") ? grade : only(Platform.MOODLE, MAXIMUM)));
        return Stream.concat(
                        MAXIMUM_IN_HEADING
                                .matcher(sheet.header().get(grade))
                                .results()
                                .map(found -> found.group(1)),
                        inCells)
                .flatMap(cell -> Quantities.number(cell).stream())
                .findFirst();
    }

    /** Brightspace asks for an import without names, and other items' marks may have changed since the export. */
    List<String> toUpload(List<String> cells) {
        if (platform != Platform.BRIGHTSPACE) {
            return cells;
        }
        return IntStream.of(
                        sheet.column("OrgDefinedId"),
                        sheet.column("Username"),
                        grade,
                        sheet.column("End-of-Line Indicator"))
                .filter(column -> column >= 0)
                .mapToObj(column -> column < cells.size() ? cells.get(column) : "")
                .toList();
    }
}
