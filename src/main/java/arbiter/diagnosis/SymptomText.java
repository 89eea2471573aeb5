package arbiter.diagnosis;

import arbiter.api.SkippedMove;
import arbiter.assignment.Expectation;
import arbiter.assignment.Script;
import arbiter.diagnosis.locate.WrongUndo;
import arbiter.game.Colour;
import arbiter.game.model.Moment;
import arbiter.game.rulebook.Point.Aspect;
import arbiter.grading.judge.Finding;
import arbiter.grading.ledger.Observation;
import arbiter.io.Message;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Says how answers are wrong, in words that can follow "Your program". Of a hidden case it quotes nothing. */
final class SymptomText {
    private static final int LONGEST_STATUS = 20;

    private SymptomText() {}

    /** One phrase for each way in which the answers are wrong, with the values of a visible case where there is one. */
    static List<Message> of(List<Observation> failures) {
        Optional<WrongUndo> undo = WrongUndo.inAll(failures);
        if (undo.isPresent()) {
            return List.of(Message.of("how.undo." + undo.get()));
        }
        Map<Message, Message> ways = new LinkedHashMap<>();
        for (Observation failure : failures) {
            Message plain = of(failure, false);
            ways.putIfAbsent(plain, plain);
            if (failure.isVisible() && plain.equals(ways.get(plain))) {
                ways.put(plain, of(failure, true));
            }
        }
        return List.copyOf(ways.values());
    }

    private static Message of(Observation failure, boolean quoting) {
        if (failure.changesAtARefusal(Aspect.BOARD)) {
            return Message.of("how.changes");
        }
        if (failure.isOfAPart() && failure.leavesALegalMoveUnmade()) {
            return Message.of("how.unmade");
        }
        if (failure.changesTheBoardAtARefusedLoad()) {
            return Message.of("how.changesAtALoad");
        }
        return switch (failure.symptom()) {
            case CRASHES -> UnexplainedFailures.crash(failure.finding());
            case WRONG -> wrongAnswer(failure, quoting);
            default -> Message.of("how." + failure.symptom());
        };
    }

    private static Message wrongAnswer(Observation failure, boolean quoting) {
        Finding found = failure.finding();
        Script script = found.of().script().orElseThrow();
        String method = Call.method(script.calls().get(found.step()));
        Script.Deviation wrong = found.deviation().orElseThrow();
        Aspect aspect = failure.point().aspect();
        if (aspect == Aspect.END) {
            return ending(wrong, quoting);
        }
        if (script.steps().get(found.step()).expected() instanceof Expectation.IfLoaded) {
            return Message.of(
                    wrong.expected() instanceof Expectation.Sound ? "how.loadsUnsound" : "how.refusesButChanges");
        }
        for (boolean given : List.of(true, false)) {
            if (aspect == Aspect.ANSWER
                    && forms(given).contains(wrong.actual())
                    && forms(!given).stream().anyMatch(wrong.expected()::metBy)) {
                return Message.of("how.returns", method, given, !given);
            }
        }
        if (failure.choosesAnIllegalMove()) {
            return Message.of("how.illegalChoice");
        }
        return difference(wrong, quoting)
                .orElse(Message.of(
                        failure.changesAtARefusal(Aspect.FACT) ? "how.changesFact" : "how." + aspect, method));
    }

    /** As {@code Game} and an adapter give it. */
    private static List<Reply> forms(boolean value) {
        return List.of(new Reply.Flag(value), new Reply.Printed(List.of(String.valueOf(value))));
    }

    private static Message ending(Script.Deviation wrong, boolean quoting) {
        if (wrong.actual() instanceof Reply.Standing said) {
            if (Colour.isToMove(said.status())) {
                return Message.of(Expectation.endsTheGame(wrong.expected()) ? "how.goesOn" : "how.END");
            }
            return Message.of(Expectation.endsTheGame(wrong.expected()) ? "how.wrongResult" : "how.endsEarly");
        }
        if (quoting
                && wrong.actual() instanceof Reply.Printed said
                && wrong.expected() instanceof Expectation.Prints right) {
            return Message.of(
                    "how.returns",
                    Moment.STATUS,
                    Message.verbatim(String.join(" ", said.items())).atMost(LONGEST_STATUS),
                    right.text());
        }
        return Message.of("how.END");
    }

    /** For an answer that has parts of its own. */
    private static Optional<Message> difference(Script.Deviation wrong, boolean quoting) {
        Expectation expected = wrong.expected();
        Reply actual = wrong.actual();
        if (expected instanceof Expectation.Refusal refusal
                && new Expectation.Refusal(refusal.errors(), Reply.Refused.NO_LINE).metBy(actual)) {
            return Optional.of(Message.of("how.line"));
        }
        if (expected instanceof Expectation.Saved right && actual instanceof Reply.Saved own && quoting) {
            return Optional.of(
                    own.text().isBlank() ? Message.of("how.savesNothing") : Message.of("how.saved", right.flawIn(own)));
        }
        if (expected instanceof Expectation.Exactly exactly
                && exactly.reply() instanceof Reply.Squares right
                && actual instanceof Reply.Squares own) {
            return Optional.of(
                    Message.of(own.squares().containsAll(right.squares()) ? "how.extraTarget" : "how.missingTarget"));
        }
        if (expected instanceof Expectation.Skips right && actual instanceof Reply.Skipped own) {
            return Optional.of(Message.of(skips(right, own, quoting)));
        }
        if (expected instanceof Expectation.Playable playable && actual instanceof Reply.Printed moves) {

            return Optional.of(Message.of(
                    Expectation.Playable.isNoMove(moves)
                            ? "how.noChoice"
                            : playable.solution() ? "how.noSolution" : "how.illegalChoice"));
        }
        return Optional.empty();
    }

    private static String skips(Expectation.Skips right, Reply.Skipped own, boolean quoting) {
        List<Integer> wanted =
                right.skips().stream().map(Expectation.Skip::step).toList();
        List<Integer> given = own.steps().stream()
                .map(SkippedMove::step)
                .limit(right.whole() ? Long.MAX_VALUE : wanted.size())
                .toList();
        if (quoting && given.size() != wanted.size()) {
            return given.size() > wanted.size() ? "how.extraSkip" : "how.missingSkip";
        }
        return given.equals(wanted) ? "how.ERROR_NAME" : "how.otherSkips";
    }
}
