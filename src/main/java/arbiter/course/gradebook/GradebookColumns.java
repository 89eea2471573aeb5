package arbiter.course.gradebook;

import arbiter.io.BadInput;
import arbiter.io.Sheet;
import arbiter.io.Spelling;
import arbiter.submission.download.Platform;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Where a platform's export keeps what. A column that is absent is -1. */
record GradebookColumns(
        Platform platform,
        int account,
        List<Integer> name,
        int group,
        int grade,
        int maximum,
        int comment,
        int submitted) {
    private static final String[] MOODLE_ID = {"Identifier", "Identifiant", "Identificador", "标识符", "识别码", "ID"};
    private static final String[] GRADE = {"Grade", "Bewertung", "Note", "Calificación", "成绩", "分数"};
    private static final String[] MAXIMUM = {
        "Maximum Grade", "Bestwertung", "Note maximale", "Calificación máxima", "最高分"
    };
    private static final Pattern CANVAS_ID = Pattern.compile("\\(\\d+\\)\\s*$");

    static Optional<Platform> platformOf(Sheet.Row row) {
        int id = Sheet.column(row, "ID");
        if ((id == 1 && row.get(0).toLowerCase(Locale.ROOT).contains("student"))
                || (id == 2 && Sheet.column(row, "LastName") == 0)) {
            return Optional.of(Platform.CANVAS);
        }
        if (Sheet.column(row, "Display ID", "显示ID") == 0 || (id == 1 && Sheet.column(row, "Group", "小组") == 0)) {
            return Optional.of(Platform.SAKAI);
        }
        int identifier = Sheet.column(row, MOODLE_ID);
        return Optional.of(Platform.MOODLE)
                .filter(moodle -> identifier >= 0 && (identifier != id || Sheet.column(row, MAXIMUM) >= 0));
    }

    /** @param column the heading of the grade column, if the user has named it */
    static GradebookColumns of(Sheet sheet, String title, Optional<String> column) {
        Platform platform = platformOf(sheet.header()).orElse(Platform.MOODLE);
        int grade = platform == Platform.CANVAS
                ? canvasColumn(sheet, title, column)
                : column.map(sheet::column).orElseGet(() -> sheet.column(GRADE));
        if (grade < 0) {
            List<String> choices = sheet.header().cells().stream()
                    .filter(heading -> platform != Platform.CANVAS
                            || CANVAS_ID.matcher(heading).find())
                    .toList();
            throw new BadInput(
                    sheet.place(sheet.header()) + ": no column is certainly the one for '" + column.orElse(title)
                            + "'. Name it with --column" + Spelling.suggest(column.orElse(title), choices));
        }
        int id = sheet.column("ID");
        return switch (platform) {
            case CANVAS ->
                new GradebookColumns(
                        platform, id, IntStream.range(0, id).boxed().toList(), -1, grade, -1, -1, -1);
            case SAKAI ->
                new GradebookColumns(
                        platform,
                        1,
                        sheet.column("Group", "小组") == 0 ? List.of(0) : List.of(2, 3),
                        -1,
                        grade,
                        -1,
                        -1,
                        sheet.column("Submission date", "提交日期"));
            default ->
                new GradebookColumns(
                        platform,
                        Math.max(0, sheet.column(MOODLE_ID)),
                        List.of(sheet.column(
                                "Full name", "Vollständiger Name", "Nom complet", "Nombre completo", "全名", "姓名")),
                        sheet.column("Group", "Gruppe", "Groupe", "Grupo", "小组"),
                        grade,
                        sheet.column(MAXIMUM),
                        sheet.column(
                                "Feedback comments",
                                "Feedback als Kommentar",
                                "Feedback par commentaires",
                                "Comentarios de retroalimentación",
                                "反馈评语"),
                        sheet.column(
                                "Last modified (submission)",
                                "Zuletzt geändert (Abgabe)",
                                "Dernière modification (travail remis)",
                                "Última modificación (entrega)",
                                "最后修改（提交）",
                                "最后修改（作业）"));
        };
    }

    /** The one column with the title, or a new one when the sheet has no assignment at all. */
    private static int canvasColumn(Sheet sheet, String title, Optional<String> column) {
        List<String> headings = sheet.header().cells();
        String wanted = Sheet.key(column.orElse(title));
        boolean bare = column.isEmpty()
                && headings.stream()
                        .noneMatch(heading -> CANVAS_ID.matcher(heading).find());
        return Directory.only(IntStream.range(0, headings.size())
                        .boxed()
                        .filter(i -> Sheet.key(headings.get(i)).equals(wanted)
                                || Sheet.key(CANVAS_ID.matcher(headings.get(i)).replaceFirst(""))
                                        .equals(wanted)))
                .orElse(bare ? headings.size() : -1);
    }
}
