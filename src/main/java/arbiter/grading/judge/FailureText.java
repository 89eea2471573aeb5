package arbiter.grading.judge;

import static java.util.stream.Collectors.joining;

import arbiter.assignment.Case;
import arbiter.assignment.Expectation;
import arbiter.assignment.ReplyText;
import arbiter.assignment.Script;
import arbiter.game.Referee;
import arbiter.io.Language;
import arbiter.io.Message;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Says in one sentence why a case did not pass. */
final class FailureText {
    private static final int LONGEST_VALUE = 300;
    private static final Map<String, String> KNOWN_THROWABLES = Map.of(
            "java.lang.StackOverflowError",
            "failure.stack",
            "java.lang.OutOfMemoryError",
            "failure.heap",
            "java.awt.HeadlessException",
            "failure.window");

    private FailureText() {}

    static Message of(Case one, Failure failure) {
        if (failure instanceof Failure.WrongReply wrong) {
            return of(one.script().orElseThrow(), wrong.deviation());
        }
        if (failure instanceof Failure.Blocked blocked) {
            return Message.of(
                    "blocked." + blocked.link(),
                    Language.translated(blocked.by().title()),
                    of(one, blocked.cause()));
        }
        if (failure instanceof Failure.Stopped stopped) {
            return stopped.step() < 0
                    ? Message.of("failure.programStopped", stopped.stop().explain())
                    : Message.of(
                            "failure.stopped",
                            one.script().orElseThrow().inWords(stopped.step()),
                            stopped.stop().explain());
        }
        if (failure instanceof Failure.NotAttempted bonus) {
            return Message.of("failure.notAttempted", bonus.call().code());
        }
        return failure instanceof Failure.NotRun late
                ? Message.of(
                        late.early() ? "failure.stoppedEarly" : "failure.notRun",
                        late.allowed().toSeconds())
                : ((Failure.Stated) failure).why();
    }

    private static Message of(Script script, Script.Deviation deviation) {
        Call call = script.calls().get(deviation.index());
        Message action = script.inWords(script.actionAt(deviation.index()));
        Reply reply = deviation.actual();
        Expectation expected = deviation.expected();
        Message subject = call.op().looks() ? Message.of("failure.after", action, call.code()) : action;
        if (reply instanceof Reply.Missing) {
            return ReplyText.of(reply).atMost(400);
        }
        if (reply instanceof Reply.NotAttempted) {
            return Message.of("failure.unwritten", subject);
        }
        if (reply instanceof Reply.Threw threw) {
            return Message.of(
                    KNOWN_THROWABLES.getOrDefault(threw.type(), "failure.threw"),
                    subject,
                    ReplyText.of(reply).atMost(400));
        }
        if (reply instanceof Reply.Refused) {
            return expected instanceof Expectation.Refusal
                    ? Message.of("failure.otherRefusal", subject, ReplyText.of(reply), expected.describe())
                    : Message.of("failure.refused", subject, ReplyText.of(reply));
        }
        if (expected instanceof Expectation.Not) {
            return Message.of("failure.nothingToLoad", action);
        }
        if (expected instanceof Expectation.Sound sound) {
            return Message.of(sound.back() == 0 ? "failure.nothingToSave" : "failure.unsound", action);
        }
        if (script.steps().get(deviation.index()).expected() instanceof Expectation.Relative) {
            return call.op() == Call.Op.BOARD
                    ? Message.of("failure.boardNotAsBefore", action)
                    : Message.of(
                            "failure.notAsBefore",
                            subject,
                            ReplyText.of(reply).atMost(LONGEST_VALUE),
                            expected.describe().atMost(LONGEST_VALUE));
        }
        if (reply instanceof Reply.Letters own
                && expected instanceof Expectation.WholeBoard
                && own.letters().contains("?")) {
            return Message.join(
                    "sentences", List.of(Message.of("failure.board", action), Message.of("failure.unprintable")));
        }
        Message said =
                call.op() == Call.Op.BOARD ? Message.of("failure.board", action) : returned(subject, expected, reply);
        return script.reference()
                .rules()
                .filter(any -> expected instanceof Expectation.Refusal)
                .flatMap(rules -> call instanceof Call.MakeMove make
                        ? new Referee(rules)
                                .reason(script.gameBefore(deviation.index()).history(), make.move())
                        : call instanceof Call.Load load ? rules.files().reason(load.text()) : Optional.empty())
                .map(why -> Message.join("sentences", List.of(said, why)))
                .orElse(said);
    }

    private static Message returned(Message subject, Expectation expected, Reply reply) {
        if (expected instanceof Expectation.Refusal refusal) {
            return refusal.errors().isEmpty()
                    ? Message.of("failure.accepted", subject)
                    : Message.of("failure.acceptedNamed", subject, refusal.describe());
        }
        if (expected instanceof Expectation.Saved saved && reply instanceof Reply.Saved actual) {
            return Message.of("failure.saved", subject, saved.flawIn(actual));
        }
        if (expected instanceof Expectation.Playable moves && reply instanceof Reply.Printed actual) {
            return Message.of(
                    "failure.items", subject, moves.flaw(actual.items()).orElseThrow());
        }
        if (expected instanceof Expectation.Supertype parent) {
            return Message.of("failure.supertype", subject, parent.name());
        }
        if (expected instanceof Expectation.Elements elements && reply instanceof Reply.Printed actual) {
            return difference(subject, elements.sorted(), actual.items());
        }
        if (expected instanceof Expectation.Exactly exactly
                && exactly.reply() instanceof Reply.Squares wanted
                && reply instanceof Reply.Squares actual) {
            return difference(subject, wanted.squares(), actual.squares());
        }
        return Message.of(
                "failure.gave",
                subject,
                ReplyText.of(reply).atMost(LONGEST_VALUE),
                expected.describe().atMost(LONGEST_VALUE));
    }

    private static <T> Message difference(Message subject, List<T> expected, List<T> actual) {
        List<T> extra = new ArrayList<>(actual);
        List<T> missing =
                expected.stream().filter(wanted -> !extra.remove(wanted)).toList();
        return Message.of(
                "failure.items",
                subject,
                Message.join(
                                "and",
                                Stream.concat(listing("failure.leavesOut", missing), listing("failure.includes", extra))
                                        .toList())
                        .atMost(LONGEST_VALUE));
    }

    private static Stream<Message> listing(String key, List<?> items) {
        return items.isEmpty()
                ? Stream.empty()
                : Stream.of(Message.of(
                        key,
                        items.stream().limit(LONGEST_VALUE).map(String::valueOf).collect(joining(" "))));
    }
}
