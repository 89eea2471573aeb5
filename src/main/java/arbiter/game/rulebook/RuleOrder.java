package arbiter.game.rulebook;

import arbiter.game.Rule;
import arbiter.game.Topic;
import java.util.Comparator;
import java.util.List;

/** Puts each rule after those that it builds on. A fault can only be excused by one that comes earlier. */
public record RuleOrder(List<Rule> named) implements Comparator<Rule> {
    @Override
    public int compare(Rule one, Rule other) {
        int byPlace = Integer.compare(place(one), place(other));
        return byPlace != 0 ? byPlace : one.id().compareTo(other.id());
    }

    private int place(Rule rule) {
        int before = CommonRules.BEFORE.size();
        if (named.contains(rule)) {
            return before + 1 + named.indexOf(rule);
        }
        if (CommonRules.BEFORE.contains(rule)) {
            return CommonRules.BEFORE.indexOf(rule);
        }
        int after = before + 1 + named.size();
        if (CommonRules.AFTER.contains(rule)) {
            return after + 1 + CommonRules.AFTER.indexOf(rule);
        }
        return rule.topic().equals(Topic.ENDING) || rule.topic().equals(Topic.TURN) ? after : before;
    }
}
