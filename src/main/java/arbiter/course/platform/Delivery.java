package arbiter.course.platform;

import arbiter.io.Disk;
import arbiter.io.Fingerprint;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * What goes back to one student.
 *
 * @param pageName differs whenever the page or the comment does, so the platform itself shows what it has been sent. Empty if no page goes
 */
record Delivery(BigDecimal mark, String comment, Path page, String pageName, long pageSize) {
    private static final Pattern PAGE_NAME = Pattern.compile("feedback-\\p{XDigit}{8}\\.html");

    static Delivery of(BigDecimal mark, String comment, Path page, boolean withPage) {
        byte[] content = Disk.bytes(page);
        String name = "feedback-"
                + new Fingerprint().add(comment).add(content).finish().substring(0, 8) + ".html";
        return new Delivery(mark, comment, page, withPage ? name : "", content.length);
    }

    static boolean isOurs(String fileName) {
        return PAGE_NAME.matcher(fileName).matches();
    }

    /** Platforms wrap and trim text as they like. */
    static boolean sameText(String one, String other) {
        return StringUtils.deleteWhitespace(one).equals(StringUtils.deleteWhitespace(other));
    }

    boolean markIsIn(CoursePlatform.Returned there) {
        return there.mark().filter(theirs -> theirs.compareTo(mark) == 0).isPresent();
    }

    boolean feedbackIsIn(CoursePlatform.Returned there) {
        return sameText(there.comment(), comment)
                && (pageName.isEmpty() || Objects.equals(there.files().get(pageName), pageSize));
    }
}
