package arbiter.submission.intake;

import java.util.Comparator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Ranks the places where a submission holds copies of the same thing. */
final class Copies {
    private static final Pattern BACKUP = Pattern.compile(
            "(?i)(?:.*/)?(?:(?:[^/]*[ _.(-])?(?:old|backups?|bak|copy|archived?|unused|previous|draft)(?:[ _.)\\d-][^/]*)?|[^/]*(?:副本|备份|旧)[^/]*)/.*");
    private static final Pattern BUILT = Pattern.compile("(?i)(?:.*/)?(?:out|target|build|bin|deploy|src/test)/.*");

    private static final Pattern ARCHIVE = Pattern.compile("(?i)\\.(?:zip|jar|tar|tgz|gz)/");

    private final String shared;

    /** @param names all that is to be ranked, so that the folder which they share, such as the student's name, counts for nothing */
    Copies(List<String> names) {
        shared = commonFolder(names);
    }

    static String commonFolder(List<String> names) {
        String prefix = StringUtils.getCommonPrefix(names.toArray(String[]::new));
        return prefix.substring(0, prefix.lastIndexOf('/') + 1);
    }

    /** The length of the folder that two names share. */
    static int shared(String one, String other) {
        return commonFolder(List.of(one, other)).length();
    }

    /** Whether the file lies in a backup or in a build's output. */
    boolean setAside(Item file) {
        return isBackup(file)
                || BUILT.matcher(file.name().substring(shared.length())).matches();
    }

    /** Whether a file is in a backup or an archive that the program's own file is not in. */
    boolean liesApart(Item file, Item own) {
        return (isBackup(file) && !isBackup(own))
                || ARCHIVE.matcher(file.name().substring(shared(file.name(), own.name())))
                        .find();
    }

    /** The innermost archive that holds the file, with a slash; empty for none. */
    static String archiveOf(Item file) {
        return file.name()
                .substring(
                        0,
                        ARCHIVE.matcher(file.name())
                                .results()
                                .mapToInt(MatchResult::end)
                                .max()
                                .orElse(0));
    }

    /** Whether a file is in an archive that lies inside the project of another. Files that were uploaded side by side are not. */
    boolean liesInAnArchiveWithin(Item file, Item own) {
        String project =
                own.name().contains("src/") ? own.name().substring(0, own.name().lastIndexOf("src/")) : archiveOf(own);
        return (own.name().contains("src/") || !project.isEmpty())
                && !setAside(own)
                && archiveOf(file).startsWith(project)
                && archiveOf(file).length() > archiveOf(own).length();
    }

    boolean isBackup(Item file) {
        return BACKUP.matcher(file.name().substring(shared.length())).matches();
    }

    /** The project's own source root first; then the copy nearest to the given file; then the latest. */
    Comparator<Item> likeliestFirst(String near) {
        return Comparator.comparing(this::setAside)
                .thenComparing((Item file) -> -shared(file.name(), near))
                .thenComparing(file -> !file.name().contains("src/main/java/"))
                .thenComparing(file -> !("/" + file.name()).contains("/src/"))
                .thenComparing(Item.LATEST_FIRST);
    }
}
