package arbiter.download;

import arbiter.intake.Item;
import arbiter.support.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes one submission of the files that a platform lists for one student. */
final class PlatformFiles {
    private static final Pattern RECEIPT = Pattern.compile("[^:：\\n]*[:：] *(.*?) *\\(([^()\\n]+)\\)");
    private static final Pattern SAKAI_EXTRAS =
            Pattern.compile("(?s)(Feedback Attachment|反馈的附件).*|timestamp\\.txt|comments\\.txt|feedbackText\\.html");

    record Claimed(Platform.Claim claim, Item item) {
        Item renamed() {
            return new Item(claim.file(), item.file());
        }
    }

    private PlatformFiles() {}

    /** @param unplaced is told of earlier attempts, which are not graded */
    static Submission join(List<Claimed> files, Consumer<String> unplaced) {
        Submitter first = files.get(0).claim().by();
        return switch (first.platform()) {
            case BLACKBOARD -> latestAttempt(files, unplaced);
            case SAKAI -> sakai(first, files);
            default ->
                new Submission(
                        files.stream()
                                .map(file -> file.claim().by())
                                .filter(Submitter::markedLate)
                                .findFirst()
                                .orElse(first),
                        files.stream().map(Claimed::renamed).toList());
        };
    }

    private static Submission sakai(Submitter by, List<Claimed> files) {
        String time = files.stream()
                .filter(file -> file.claim().file().equals("timestamp.txt"))
                .map(file -> Text.read(file.item().file()).strip())
                .map(text -> text.replaceFirst(
                        "^(\\d{4})(\\d\\d)(\\d\\d)(\\d\\d)(\\d\\d)(\\d\\d)\\d{0,3}$", "$1-$2-$3T$4:$5:$6Z"))
                .findFirst()
                .orElse("");
        return new Submission(
                new Submitter(by.id(), by.name(), by.platform(), by.account(), time, false),
                files.stream()
                        .map(Claimed::renamed)
                        .filter(item -> !SAKAI_EXTRAS.matcher(item.name()).matches())
                        .toList());
    }

    private static Submission latestAttempt(List<Claimed> files, Consumer<String> unplaced) {
        Submitter latest = Collections.max(
                files.stream().map(file -> file.claim().by()).toList(), Comparator.comparing(Submitter::submitted));
        List<Item> items = new ArrayList<>();
        String name = "";
        String account = latest.account();
        for (Claimed file : files) {
            boolean receipt = file.claim().file().isEmpty();
            if (receipt) {
                Matcher line = RECEIPT.matcher(Text.read(file.item().file()));
                if (line.lookingAt()) {
                    name = line.group(1);
                    account = line.group(2);
                }
            } else if (file.claim().by().equals(latest)) {
                items.add(file.renamed());
            } else {
                unplaced.accept(file.item().name() + ": an earlier attempt; the latest was graded");
            }
        }
        return new Submission(
                new Submitter(account, name, latest.platform(), account, latest.submitted(), false), items);
    }
}
