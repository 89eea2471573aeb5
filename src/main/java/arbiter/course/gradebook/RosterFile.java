package arbiter.course.gradebook;

import arbiter.io.BadInput;
import arbiter.io.Sheet;
import arbiter.io.SheetReader;
import arbiter.io.Spelling;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads the sheet of who is in the class. */
public final class RosterFile {
    private static final String[] IDS = {
        "id", "student id", "student number", "sis user id", "identifier", "login", "username", "学号", "student"
    };
    private static final String[] NAMES = {"name", "full name", "student name", "姓名", "student"};
    private static final String[] TEAMS = {"team", "group", "pair", "submission", "小组"};
    private static final String[] LOGINS = {"github username", "gitlab username", "git", "username", "login"};
    /** What a spreadsheet's last rows are called. */
    private static final Pattern SUM = Pattern.compile("(?i)((grand )?totals?|sum|count|average|mean|合计|总计|平均分?)[:：]?");
    /** What people type for someone who has no team. */
    private static final Pattern NO_TEAM = Pattern.compile(
            "(?iU)[\\W_0]*|\\W*(n\\W?a|n\\.a|no|none|nil|null|nobody|no ?(team|group|partner)|tb[ad]|solo|alone|single|self|individual(ly)?|unassigned|ungrouped|default group|无|暂无|个人|单人|独立|未分组)\\W*");

    private RosterFile() {}

    /** @throws BadInput with every mistake in the file */
    public static List<Student> read(Path file, SheetReader reader, ZoneId zone) {
        Sheet sheet = reader.read(
                file, "a column 'id' (and 'name', 'team', 'extension' as needed)", row -> Sheet.column(row, IDS) >= 0);
        List<String> problems = new ArrayList<>(sheet.misalignments());
        for (String heading : sheet.header().cells()) {
            if (!heading.isBlank() && !Set.of("term", "year", "exam").contains(Sheet.key(heading))) {
                Spelling.nearest(heading, List.of("team", "extension"))
                        .filter(meant -> (meant.equals("team") ? sheet.column(TEAMS) : sheet.column(meant)) < 0)
                        .ifPresent(meant -> problems.add(sheet.place(sheet.header()) + ": the column '" + heading
                                + "' is not read" + Spelling.didYouMean(meant)));
            }
        }
        Map<String, Student> students = new LinkedHashMap<>();
        for (Sheet.Row row : sheet.rows()) {
            if (SUM.matcher(row.get(sheet.column(IDS))).matches()
                    || (row.get(sheet.column(IDS)).isEmpty()
                            && SUM.matcher(row.get(0)).matches())) {
                reader.notices().accept(sheet.place(row) + ": the row is read as a sum, and not as a student");
                continue;
            }
            String team = row.get(sheet.column(TEAMS));
            Student student = new Student(
                    row.get(sheet.column(IDS)),
                    row.get(sheet.column(LOGINS)),
                    sheet.column(NAMES) >= 0
                            ? row.get(sheet.column(NAMES))
                            : (row.get(sheet.column("first name")) + " " + row.get(sheet.column("last name"))).strip(),
                    NO_TEAM.matcher(team).matches() ? "" : team,
                    row.get(sheet.column("section", "sections", "lab", "lab section", "班级")),
                    Extension.read(row.get(sheet.column("extension")), zone, sheet.place(row), problems).stream()
                            .toList());
            Student earlier = students.putIfAbsent(student.id().toLowerCase(Locale.ROOT), student);
            if (student.id().isEmpty()) {
                problems.add(sheet.place(row) + ": the row has no id");
            } else if (student.id().matches("\\d[.,]\\d+[eE]\\+\\d+")) {
                problems.add(sheet.place(row) + ": a spreadsheet has rounded the id to " + student.id()
                        + "; format the column as text");
            } else if (earlier != null && !earlier.equals(student)) {
                problems.add(sheet.place(row) + ": the id '" + student.id() + "' is repeated");
            }
            if (team.equals("0")) {
                reader.notices().accept(sheet.place(row) + ": the team 0 is read as working alone");
            }
        }
        if (!problems.isEmpty()) {
            throw new BadInput(problems);
        }
        return List.copyOf(students.values());
    }
}
