package arbiter.grading.follow;

import arbiter.assignment.Expectation;
import arbiter.assignment.Script;
import arbiter.game.Position;
import arbiter.game.ReferenceGame;
import arbiter.game.Rules;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import arbiter.sandbox.worker.Caller;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The reference's answers, as steps of a script. */
final class Truth {
    private Truth() {}

    /** Makes the call on the game, which goes on from where it is. */
    static Reply reply(ReferenceGame game, Call call) {
        return new Caller(game, game.rules().board().squares()).call(call.op() == Call.Op.START ? Call.NEW_GAME : call);
    }

    /** Makes the call, and expects the same answer of a program, under any error's name. */
    static Script.Step step(ReferenceGame game, Call call) {
        String before = game.position().letters();
        Reply reply = reply(game, call);
        return new Script.Step(
                call,
                reply instanceof Reply.Refused
                        ? Expectation.ANY_REFUSAL
                        : call.op() == Call.Op.BOARD
                                ? new Expectation.WholeBoard(before, "")
                                : new Expectation.Exactly(reply),
                before);
    }

    static List<Script.Step> looks(ReferenceGame game, boolean atStatus) {
        return (atStatus ? List.of(Call.BOARD, Call.STATUS) : List.of(Call.BOARD))
                .stream().map(look -> step(game, look)).toList();
    }

    /** The steps as they are on another game, if every call but a look at the whole board answers there as on their own. Both games move on. */
    static Optional<List<Script.Step>> carried(List<Script.Step> steps, ReferenceGame own, ReferenceGame other) {
        List<Script.Step> carried = new ArrayList<>();
        for (Script.Step step : steps) {
            String before = other.position().letters();
            Reply theirs = reply(own, step.call());
            Reply reply = reply(other, step.call());
            Expectation expected = step.expected();
            if (step.call().op() == Call.Op.BOARD) {
                expected = new Expectation.WholeBoard(before, "");
            } else if (expected instanceof Expectation.Saved saved && reply instanceof Reply.Saved text) {
                expected = new Expectation.Saved(text.text(), saved.reference());
            } else if (expected instanceof Expectation.OneOf choices
                    && choices.moves().containsAll(own.legalMoves())) {
                expected = new Expectation.OneOf(other.legalMoves());
            } else if (expected instanceof Expectation.OneOf
                    ? !other.position().equals(own.position())
                    : !reply.equals(theirs) || !expected.metBy(reply)) {
                return Optional.empty();
            }
            carried.add(new Script.Step(step.call(), expected, before));
        }
        return Optional.of(carried);
    }

    static ReferenceGame at(Rules rules, Position position) {
        ReferenceGame game = new ReferenceGame(rules);
        game.start(position);
        return game;
    }
}
