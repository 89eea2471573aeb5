package arbiter.assignment;

import static java.util.stream.Collectors.joining;

import arbiter.api.InvalidBoardException;
import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.io.Message;
import arbiter.sandbox.protocol.Reply;
import java.util.List;

/** A reply, in words that can follow "gave". */
public final class ReplyText {
    private static final int LONGEST_LINE = 40;

    private ReplyText() {}

    public static Message of(Reply reply) {
        if (reply instanceof Reply.Refused refused) {
            return atLine(Message.verbatim(refused.error()), refused.line());
        }
        if (reply instanceof Reply.Skipped skipped) {
            return skipped.steps().isEmpty()
                    ? Message.of("value.noSkips")
                    : Message.join(
                            "list",
                            skipped.steps().stream()
                                    .limit(50)
                                    .map(skip -> Message.of("value.skipAs", skip.step(), String.valueOf(skip.error())))
                                    .toList());
        }
        if (reply instanceof Reply.Missing missing) {
            Message lacking = Message.of("missing." + missing.what(), missing.name());
            return missing.offered().isEmpty()
                    ? lacking
                    : Message.of(
                            "failure.offered",
                            lacking,
                            Message.join(
                                    "or",
                                    missing.offered().stream()
                                            .map(Message::verbatim)
                                            .toList()));
        }
        return reply instanceof Reply.NotAttempted ? Message.of("value.unwritten") : orNothing(plain(reply));
    }

    /** Why a saved text is no board file, with the line that is refused. */
    static Message refusedFile(InvalidBoardException refused, String text) {
        Message why = Message.of(
                "flaw.refused",
                atLine(
                        Message.verbatim(String.valueOf(refused.error())),
                        refused.line() == 0 ? Reply.Refused.NO_LINE : refused.line()));
        List<String> lines = text.lines().toList();
        return refused.line() < 1 || refused.line() > lines.size()
                ? why
                : Message.of(
                        "flaw.quoted",
                        why,
                        Message.verbatim(lines.get(refused.line() - 1)).atMost(LONGEST_LINE));
    }

    private static String plain(Reply reply) {
        if (reply instanceof Reply.Letters board) {
            return board.letters();
        }
        if (reply instanceof Reply.Standing standing) {
            return standing.status().name();
        }
        if (reply instanceof Reply.Saved saved) {
            return saved.text();
        }
        if (reply instanceof Reply.Squares targets) {
            return targets.squares().stream().map(Square::toString).collect(joining(" "));
        }
        if (reply instanceof Reply.Flag flag) {
            return String.valueOf(flag.value());
        }
        if (reply instanceof Reply.Chosen chosen) {
            return name(chosen.move());
        }
        if (reply instanceof Reply.Printed printed) {
            return String.join("\n", printed.items());
        }
        if (reply instanceof Reply.Threw threw) {
            return threw.headline();
        }
        return reply instanceof Reply.Unusable unusable ? unusable.text() : "";
    }

    /** A placement goes by its square alone. */
    public static String name(Move move) {
        return move.equals(Move.place(move.to())) ? move.to().toString() : move.toString();
    }

    static Message orNothing(String text) {
        return text.isEmpty() ? Message.of("value.nothing") : Message.verbatim(text);
    }

    static Message atLine(Message error, int line) {
        return line == Reply.Refused.NO_LINE ? error : Message.of("value.atLine", error, line);
    }
}
