package arbiter.submission.download;

import arbiter.io.Text;
import arbiter.submission.intake.Item;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Makes one submission of the files that a platform lists for one student. */
final class PlatformFiles {
    private static final Pattern RECEIPT = Pattern.compile("[^:：\\n]*[:：] *(.*?) *\\(([^()\\n]+)\\)");
    private static final Pattern SAKAI_EXTRAS =
            Pattern.compile("(?s)(Feedback Attachment|反馈的附件).*|timestamp\\.txt|comments\\.txt|feedbackText\\.html");

    /** Brightspace dates each file of a hand-in by itself, to the minute. */
    private static final Duration ONE_HAND_IN = Duration.ofMinutes(1);

    private PlatformFiles() {}

    /** @param unplaced is told of earlier attempts, which are not graded */
    static List<Submission> join(List<Platform.Claim> claims, Consumer<String> unplaced) {
        String shared = StringUtils.getCommonPrefix(
                claims.stream().map(claim -> claim.by().id()).toArray(String[]::new));
        return claims.stream()
                .collect(Collectors.groupingBy(Platform.Claim::owner, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(files -> switch (files.get(0).by().platform()) {
                    case BLACKBOARD -> blackboard(files, shared.lastIndexOf('_') + 1, unplaced);
                    case BRIGHTSPACE -> latestAttempt(files, ONE_HAND_IN, unplaced);
                    case VPL -> latestAttempt(files, Duration.ZERO, unplaced);
                    case SAKAI -> sakai(files.get(0).by(), files);
                    default ->
                        new Submission(
                                Collections.max(
                                                files,
                                                Comparator.comparing(
                                                        file -> file.by().markedLate()))
                                        .by(),
                                files.stream().map(Platform.Claim::renamed).toList());
                })
                .toList();
    }

    private static Submission sakai(Submitter by, List<Platform.Claim> files) {
        String time = files.stream()
                .filter(file -> file.file().equals("timestamp.txt"))
                .map(file -> Text.read(file.item().file()).strip())
                .map(text -> text.replaceFirst(
                        "^(\\d{4})(\\d\\d)(\\d\\d)(\\d\\d)(\\d\\d)(\\d\\d)\\d{0,3}$", "$1-$2-$3T$4:$5:$6Z"))
                .findFirst()
                .orElse("");
        return new Submission(
                new Submitter(by.id(), by.name(), by.platform(), by.account(), time, false),
                files.stream()
                        .map(Platform.Claim::renamed)
                        .filter(item -> !SAKAI_EXTRAS.matcher(item.name()).matches())
                        .toList());
    }

    /** @param spread how much earlier than the last file another of the same attempt may be */
    private static Submission latestAttempt(List<Platform.Claim> files, Duration spread, Consumer<String> unplaced) {
        List<Platform.Claim> newestFirst = files.stream()
                .sorted(Comparator.comparing((Platform.Claim file) -> file.by().submitted())
                        .reversed())
                .toList();
        Submitter latest = newestFirst.get(0).by();
        Map<String, Item> items = new TreeMap<>();
        for (Platform.Claim file : newestFirst) {
            boolean ofTheLatest = file.by().equals(latest)
                    || (!spread.isZero() && !timeOf(file.by()).plus(spread).isBefore(timeOf(latest)));
            if (!file.file().isEmpty() && !(ofTheLatest && items.putIfAbsent(file.file(), file.renamed()) == null)) {
                unplaced.accept(file.item().name() + ": an earlier attempt; the latest was graded");
            }
        }
        return new Submission(latest, List.copyOf(items.values()));
    }

    private static LocalDateTime timeOf(Submitter by) {
        return LocalDateTime.parse(by.submitted());
    }

    /** @param titleLength how much of each name all students share, which tells the account where no receipt does */
    private static Submission blackboard(List<Platform.Claim> files, int titleLength, Consumer<String> unplaced) {
        Submission latest = latestAttempt(files, Duration.ZERO, unplaced);
        String name = "";
        String account = latest.id().substring(titleLength);
        for (Platform.Claim file : files) {
            Matcher line = RECEIPT.matcher(
                    file.file().isEmpty() ? Text.read(file.item().file()) : "");
            if (line.lookingAt()) {
                name = line.group(1);
                account = line.group(2);
            }
        }
        return new Submission(
                new Submitter(
                        account, name, Platform.BLACKBOARD, account, latest.by().submitted(), false),
                latest.items());
    }
}
