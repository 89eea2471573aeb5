package arbiter.judge;

import static java.util.stream.Collectors.joining;

import arbiter.assignment.Expectation;
import arbiter.assignment.Script;
import arbiter.worker.Call;
import arbiter.worker.Call.Op;
import arbiter.worker.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Says in one sentence what was wrong with a reply. */
final class Wording {
    private static final Map<String, String> KNOWN_THROWABLES = Map.of(
            "java.lang.StackOverflowError",
                    "overflowed the stack (StackOverflowError). Look for recursion that never ends.",
            "java.lang.OutOfMemoryError",
                    "ran out of memory (OutOfMemoryError). Look for a list or array that grows without end.",
            "java.awt.HeadlessException",
                    "tried to open a window or dialog (HeadlessException). Leave that to your GUI classes.");

    private Wording() {}

    static String of(Script script, Script.Deviation deviation) {
        Call call = script.calls().get(deviation.index());
        Call action = script.calls().get(script.actionAt(deviation.index()));
        Reply reply = deviation.actual();
        Expectation expected = deviation.expected();
        String subject = (call.looks() ? "After " + action.describe() + ", " : "") + call.describe();
        return switch (reply.kind()) {
            case MISSING -> brief(reply.text(), 400);
            case NOT_ATTEMPTED -> subject + " is not written yet: it throws UnsupportedOperationException.";
            case THREW ->
                subject + " " + thrown(reply.text().lines().findFirst().orElse(""));
            case REFUSED ->
                subject + " was refused with " + brief(reply.text(), 60).replace(" ", " at line ")
                        + (expected instanceof Expectation.Refusal
                                ? "; expected " + expected.describe() + "."
                                : ", but it should be accepted.");
            case RETURNED ->
                call.op() == Op.BOARD
                        ? "After " + action.describe() + " the board is wrong."
                        : subject + " " + returned(call, expected, reply.text());
        };
    }

    private static String thrown(String headline) {
        return KNOWN_THROWABLES.getOrDefault(headline.split(":", 2)[0], "threw " + brief(headline, 400));
    }

    private static String returned(Call call, Expectation expected, String text) {
        if (expected instanceof Expectation.Refusal refusal) {
            return "was accepted, but it should be refused"
                    + (refusal.names().isEmpty() ? "." : " with " + refusal.describe() + ".");
        }
        if (expected instanceof Expectation.Saved saved) {
            return "gave the wrong text: "
                    + saved.reference().flawInSaved(saved.text(), text).orElse("it differs") + ".";
        }
        if (expected instanceof Expectation.Supertype parent) {
            return "does not extend or implement " + parent.name() + ".";
        }
        if (expected instanceof Expectation.Elements elements) {
            return difference(elements.sorted(), text.lines().toList());
        }
        if (call.op() == Op.TARGETS && expected instanceof Expectation.Value squares && !text.equals("null")) {
            return difference(List.of(StringUtils.split(squares.text())), List.of(StringUtils.split(text)));
        }
        String shown = text.isEmpty() ? "nothing" : text;
        if (call.op() == Op.PLAY) {
            shown = text.isEmpty()
                    ? "no skipped step"
                    : text.replace(" ", ", ").replaceAll("(-?\\d+):", "step $1 skipped as ");
        }
        return "gave " + brief(shown, 300) + "; expected " + brief(expected.describe(), 300) + ".";
    }

    private static String difference(List<String> expected, List<String> actual) {
        List<String> extra = new ArrayList<>(actual);
        List<String> missing = new ArrayList<>();
        for (String wanted : expected) {
            if (!extra.remove(wanted)) {
                missing.add(wanted);
            }
        }
        return brief(
                        Stream.of(
                                        missing.isEmpty() ? "" : "leaves out " + String.join(" ", missing),
                                        extra.isEmpty() ? "" : "wrongly includes " + String.join(" ", extra))
                                .filter(part -> !part.isEmpty())
                                .collect(joining(" and ")),
                        300)
                + ".";
    }

    static String brief(String text, int most) {
        return StringUtils.abbreviate(text, most);
    }
}
