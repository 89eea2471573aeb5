package arbiter.bench.fairness;

import arbiter.api.InvalidBoardException;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;

/**
 * One call of differential play, with the reference's answer.
 *
 * @param before null in a model's game
 * @param anyError whether a refusal may have any name
 */
record Question(Position before, Call call, Reply answer, boolean anyError) {
    boolean answeredBy(Reply reply, Rules rules) {
        if (reply.equals(answer)) {
            return true;
        }
        if (reply instanceof Reply.Saved saved && answer instanceof Reply.Saved expected) {
            return meanTheSame(saved.text(), expected.text(), rules);
        }
        return anyError && bothRefuse(reply);
    }

    boolean bothRefuse(Reply reply) {
        return reply instanceof Reply.Refused && answer instanceof Reply.Refused;
    }

    /** Whether the game is as it was, whatever the answer. */
    boolean onlyReads() {
        return switch (call.op()) {
            case BOARD, STATUS, SAVE, TARGETS, IN_CHECK -> true;
            default -> false;
        };
    }

    private static boolean meanTheSame(String saved, String expected, Rules rules) {
        try {
            return rules.files().read(saved).equals(rules.files().read(expected));
        } catch (InvalidBoardException unreadable) {
            return false;
        }
    }
}
