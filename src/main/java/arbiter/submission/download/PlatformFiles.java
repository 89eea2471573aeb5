package arbiter.submission.download;

import arbiter.io.Text;
import arbiter.submission.intake.Item;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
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
                    case BLACKBOARD -> latestAttempt(files, shared.lastIndexOf('_') + 1, unplaced);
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

    /** @param titleLength how much of each name all students share, which tells the account where no receipt does */
    private static Submission latestAttempt(List<Platform.Claim> files, int titleLength, Consumer<String> unplaced) {
        Submitter latest = Collections.max(
                        files, Comparator.comparing(file -> file.by().submitted()))
                .by();
        List<Item> items = new ArrayList<>();
        String name = "";
        String account = latest.id().substring(titleLength);
        for (Platform.Claim file : files) {
            if (file.file().isEmpty()) {
                Matcher line = RECEIPT.matcher(Text.read(file.item().file()));
                if (line.lookingAt()) {
                    name = line.group(1);
                    account = line.group(2);
                }
            } else if (file.by().equals(latest)) {
                items.add(file.renamed());
            } else {
                unplaced.accept(file.item().name() + ": an earlier attempt; the latest was graded");
            }
        }
        return new Submission(
                new Submitter(account, name, latest.platform(), account, latest.submitted(), false), items);
    }
}
