package arbiter.assignment;

import arbiter.game.Position;
import arbiter.game.ReferenceGame;
import arbiter.game.Rules;
import arbiter.game.mistakes.HouseRule;
import arbiter.game.mistakes.KnownGame;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import arbiter.sandbox.worker.Caller;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Tells a program that only lacks a house rule from one that is wrong. */
public final class StandardAnswers {
    private StandardAnswers() {}

    /**
     * The house rule without which the reference would have given a program's wrong reply.
     *
     * @param before the true position before the call that the reply belongs to
     */
    public static Optional<HouseRule> explaining(Script script, Script.Deviation wrong, Supplier<Position> before) {
        KnownGame game = script.reference().known().orElse(null);
        List<Call> calls = script.calls().subList(script.actionAt(wrong.index()), wrong.index() + 1);
        if (game == null || game.houseRules().isEmpty() || calls.get(0).op() != Call.Op.MOVE) {
            return Optional.empty();
        }
        Predicate<Rules> agrees = rules -> {
            ReferenceGame other = new ReferenceGame(rules);
            other.start(before.get());
            List<Reply> replies = new Caller(other, rules.board().squares()).run(calls);
            Reply reply = replies.get(replies.size() - 1);
            return !wrong.expected().metBy(reply)
                    && (reply.equals(wrong.actual())
                            || (reply instanceof Reply.Refused && wrong.actual() instanceof Reply.Refused));
        };
        return game.houseRules().stream()
                .filter(rule -> agrees.test(game.without(rule)))
                .findFirst()
                .or(() -> game.houseRules().stream()
                        .filter(rule -> agrees.test(game.with(List.of())) && !agrees.test(game.with(List.of(rule))))
                        .findFirst());
    }
}
