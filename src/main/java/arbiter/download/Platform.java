package arbiter.download;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The ways that platforms name what a student handed in. */
public enum Platform {
    BLACKBOARD,
    MOODLE,
    SAKAI,
    CANVAS,
    /** A file or folder named by whoever collected it. */
    PLAIN;

    private static final Pattern ATTEMPT =
            Pattern.compile("([^/]*)_attempt_(\\d{4}-\\d\\d-\\d\\d)-(\\d\\d-\\d\\d-\\d\\d)(?:_(.+)|\\.txt)");
    private static final Pattern PARTICIPANT = Pattern.compile("([^/]*?)_(\\d+)_assignsubmission_[a-z]+(?:_?/|_)(.+)");
    private static final Pattern SORT_NAME =
            Pattern.compile("(?:([^/]*?,[^/]*)\\(([^()/]+)\\)|([^/ ]+) anonymous)/(.+)");
    private static final Pattern FLAT_SORT_NAME = Pattern.compile("(?:[^/,]*_)?([^/_]*,[^/_]*)\\(([^()/]+)\\)()_(.+)");
    private static final Pattern ATTACHMENT =
            Pattern.compile("([^/]*?)(_LATE)?_(\\d+)_(?:\\d{3,}_([^/]+)|(text|link)\\.html)");
    private static final Pattern ANONYMOUS =
            Pattern.compile("(LATE_)?anon_([^_/]+)_(?:\\d+_([^/]+)|(text|link)\\.html)");

    /**
     * A file's owner, and its name without the platform's additions.
     *
     * @param file empty for Blackboard's receipt
     */
    record Claim(Submitter by, String file) {}

    static Optional<Claim> claim(String path) {
        return match(ATTEMPT, path)
                .map(Platform::blackboard)
                .or(() -> match(PARTICIPANT, path)
                        .map(m ->
                                MOODLE.claim(m.group(1) + "_" + m.group(2), m.group(1), m.group(2), false, m.group(3))))
                .or(() -> match(SORT_NAME, path)
                        .or(() -> match(FLAT_SORT_NAME, path))
                        .map(Platform::sakai))
                .or(() -> match(ANONYMOUS, path)
                        .map(m -> CANVAS.claim(
                                "anon_" + m.group(2), "", m.group(2), m.group(1) != null, fileOrPage(m, 3))))
                .or(() -> match(ATTACHMENT, path)
                        .map(m -> CANVAS.claim(
                                m.group(1) + "_" + m.group(3),
                                m.group(1),
                                m.group(3),
                                m.group(2) != null,
                                fileOrPage(m, 4))));
    }

    private static Optional<Matcher> match(Pattern pattern, String path) {
        return Optional.of(pattern.matcher(path)).filter(Matcher::matches);
    }

    private static String fileOrPage(Matcher name, int group) {
        return Objects.toString(name.group(group), name.group(group + 1) + ".html");
    }

    /** A title may hold underscores too, so the account is corrected later from the receipt. */
    private static Claim blackboard(Matcher name) {
        String account = name.group(1).substring(name.group(1).lastIndexOf('_') + 1);
        String time = name.group(2) + "T" + name.group(3).replace('-', ':');
        return new Claim(
                new Submitter(name.group(1), "", BLACKBOARD, account, time, false),
                Objects.toString(name.group(4), ""));
    }

    private static Claim sakai(Matcher name) {
        String account = Objects.toString(name.group(2), name.group(3));
        return SAKAI.claim(
                account,
                Objects.toString(name.group(1), "").replaceFirst(", *$", "").strip(),
                account,
                false,
                name.group(4));
    }

    private Claim claim(String id, String name, String account, boolean late, String file) {
        return new Claim(new Submitter(id, name, this, account, "", late), file);
    }
}
