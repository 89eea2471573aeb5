package arbiter.submission.download;

import arbiter.io.DateTimes;
import arbiter.submission.intake.Item;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** The ways that platforms name what a student handed in. */
public enum Platform {
    BLACKBOARD,
    MOODLE,
    SAKAI,
    CANVAS,
    BRIGHTSPACE,
    /** Moodle's Virtual Programming Lab. */
    VPL,
    /** A clone of a repository, which is named by its folder. */
    GIT,
    /** A file or folder named by whoever collected it. */
    PLAIN;

    private static final Pattern ATTEMPT =
            Pattern.compile("([^/]*_[^/]+?)_\\p{L}+_(\\d{4}-\\d\\d-\\d\\d)-(\\d\\d-\\d\\d-\\d\\d)(?:_([^/]+)|\\.txt)");
    private static final Pattern PARTICIPANT =
            Pattern.compile("([^/]*?)(?:_(\\d+))?_assignsubmission_[a-z]+(?:_?/|_)(.+)");
    private static final Pattern SORT_NAME =
            Pattern.compile("(?:([^/]*?,[^/]*)\\(([^()/]+)\\)|([^/ ]+) anonymous)/(.+)");
    private static final Pattern FLAT_SORT_NAME = Pattern.compile("(?:[^/,]*_)?([^/_]*,[^/_]*)\\(([^()/]+)\\)()_(.+)");
    private static final Pattern GROUP =
            Pattern.compile("([^/]*) \\((\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12})\\)()/(.+)");
    private static final Pattern ATTACHMENT =
            Pattern.compile("([^/]*?)(_LATE)?_(\\d+)_(?:\\d{3,}_([^/]+)|(text|link)\\.html)");
    private static final Pattern ANONYMOUS =
            Pattern.compile("(LATE_)?anon_([^_/]+)_(?:\\d+_([^/]+)|(text|link)\\.html)");

    private static final Pattern DATED = Pattern.compile(
            "(\\d+)-\\d+ - ([^/]+?) - (\\p{Alpha}{3} \\d\\d?, \\d{4}) (\\d\\d?)(\\d\\d [AP]M)(?: - |/)(.+)");
    private static final Pattern LAB_ATTEMPT =
            Pattern.compile("([^/]+) \\d+ ([^/ ]+)/(\\d{4}-\\d\\d-\\d\\d)-(\\d\\d-\\d\\d-\\d\\d)(?:/(.+)|\\.ceg/.*)");

    /**
     * A file's owner, and its name without the platform's additions.
     *
     * @param file empty for what the platform adds, such as Blackboard's receipt
     */
    record Claim(Submitter by, String file, Item item) {
        Item renamed() {
            return new Item(file, item.file());
        }

        /** Files belong together only when all that their names say of the owner is the same. */
        String owner() {
            return by.id() + "/" + by.name();
        }
    }

    public String title() {
        return this == VPL ? name() : StringUtils.capitalize(name().toLowerCase(Locale.ROOT));
    }

    /** Whether its entries are named by people, and not by a course platform. */
    public boolean isPlain() {
        return this == GIT || this == PLAIN;
    }

    /** Whose file this would be, in a download from this platform. */
    Optional<Claim> claim(Item item) {
        return switch (this) {
            case BLACKBOARD ->
                match(ATTEMPT, item)
                        .map(m -> new Claim(
                                new Submitter(
                                        m.group(1),
                                        "",
                                        this,
                                        m.group(1),
                                        m.group(2) + "T" + m.group(3).replace('-', ':'),
                                        false),
                                Objects.toString(m.group(4), ""),
                                item));
            case MOODLE ->
                match(PARTICIPANT, item)
                        .map(m -> new Claim(
                                by(
                                        m.group(1) + (m.group(2) == null ? "" : "_" + m.group(2)),
                                        m.group(1),
                                        Objects.toString(m.group(2), ""),
                                        false),
                                m.group(3),
                                item));
            case SAKAI ->
                match(GROUP, item)
                        .or(() -> match(SORT_NAME, item))
                        .or(() -> match(FLAT_SORT_NAME, item))
                        .map(m -> sakai(m, item));
            case CANVAS ->
                match(ANONYMOUS, item)
                        .map(m -> new Claim(
                                by("anon_" + m.group(2), "", m.group(2), m.group(1) != null), fileOrPage(m, 3), item))
                        .or(() -> match(ATTACHMENT, item)
                                .map(m -> new Claim(
                                        by(m.group(1) + "_" + m.group(3), m.group(1), m.group(3), m.group(2) != null),
                                        fileOrPage(m, 4),
                                        item)));
            // That its number is the student's is not certain, so it is no account.
            case BRIGHTSPACE ->
                match(DATED, item)
                        .flatMap(m -> DateTimes.read(m.group(3) + " " + m.group(4) + ":" + m.group(5), ZoneOffset.UTC)
                                .map(time -> new Claim(
                                        new Submitter(
                                                m.group(2) + "_" + m.group(1),
                                                m.group(2),
                                                this,
                                                "",
                                                time.toLocalDateTime().toString(),
                                                false),
                                        m.group(6),
                                        item)));
            case VPL ->
                match(LAB_ATTEMPT, item)
                        .map(m -> new Claim(
                                new Submitter(
                                        m.group(2),
                                        m.group(1),
                                        this,
                                        m.group(2),
                                        m.group(3) + "T" + m.group(4).replace('-', ':'),
                                        false),
                                Objects.toString(m.group(5), ""),
                                item));
            case GIT, PLAIN -> Optional.empty();
        };
    }

    private static Optional<Matcher> match(Pattern pattern, Item item) {
        return Optional.of(pattern.matcher(item.name())).filter(Matcher::matches);
    }

    private static String fileOrPage(Matcher name, int group) {
        return Objects.toString(name.group(group), name.group(group + 1) + ".html");
    }

    private Claim sakai(Matcher parts, Item item) {
        String account = Objects.toString(parts.group(2), parts.group(3));
        String name =
                Objects.toString(parts.group(1), "").replaceFirst(", *$", "").strip();
        return new Claim(
                by(parts.pattern().equals(GROUP) ? name : account, name, account, false), parts.group(4), item);
    }

    private Submitter by(String id, String name, String account, boolean late) {
        return new Submitter(id, name, this, account, "", late);
    }
}
