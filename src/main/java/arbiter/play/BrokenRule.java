package arbiter.play;

import arbiter.api.Move;
import arbiter.game.Lookahead;
import arbiter.game.Position;
import arbiter.game.Referee;
import arbiter.game.Rule;
import arbiter.game.Rules;
import arbiter.io.Language;
import arbiter.io.Message;
import java.util.List;
import java.util.Optional;

/** Finds the rule that a program broke in answering one move. */
record BrokenRule(Rules rules, List<Position> history, Move move) {
    /** The rules' reason for refusing the move, or else the last rule without which they would answer as the program did. */
    Optional<Message> shownBy(StudentRules.Answer answer) {
        Position before = history.get(history.size() - 1);
        if (rules.refusal(before, move).isPresent()) {
            return answer.refusal().isEmpty() ? new Referee(rules).reason(history, move) : Optional.empty();
        }
        if (agrees(before, answer)) {
            return Optional.empty();
        }
        Lookahead ahead = new Lookahead(rules);
        Optional<Rule> broken = Optional.empty();
        for (Rule rule : rules.rules()) {
            Position without = before.switching(rule);
            // Without a rule that forbids, a new move may become compulsory and crowd this one out. That is the weaker
            // reason.
            if (rule.on(before)
                    && agrees(without, answer)
                    && (broken.isEmpty() || ahead.moves(before).containsAll(ahead.moves(without)))) {
                broken = Optional.of(rule);
            }
        }
        return broken.map(rule -> Language.translated(rule.sentence()));
    }

    private boolean agrees(Position before, StudentRules.Answer answer) {
        boolean refused = rules.refusal(before, move).isPresent();
        if (refused || answer.refusal().isPresent()) {
            return refused == answer.refusal().isPresent();
        }
        Position after = rules.after(before, move);
        return after.letters().equals(answer.after().position().letters())
                && rules.status(after) == answer.after().status();
    }
}
