package arbiter.game.rulebook;

import arbiter.game.Rule;
import arbiter.game.Topic;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Puts each rule after those that it builds on. A fault can only be excused by one that comes earlier. */
public final class RuleOrder implements Comparator<Rule> {
    private final List<Rule> named;
    private final Map<Rule, Integer> places = new ConcurrentHashMap<>();

    public RuleOrder(List<Rule> named) {
        this.named = named;
    }

    public List<Rule> named() {
        return named;
    }

    @Override
    public int compare(Rule one, Rule other) {
        int byPlace =
                Integer.compare(places.computeIfAbsent(one, this::place), places.computeIfAbsent(other, this::place));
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
        if (KeepingRules.ALL.contains(rule)) {
            return after + 1 + CommonRules.AFTER.size() + KeepingRules.ALL.indexOf(rule);
        }
        if (CommonRules.AFTER.contains(rule)) {
            return after + 1 + CommonRules.AFTER.indexOf(rule);
        }
        return rule.topic().equals(Topic.ENDING) || rule.topic().equals(Topic.TURN) ? after : before;
    }
}
