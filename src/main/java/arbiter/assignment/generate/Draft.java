package arbiter.assignment.generate;

import arbiter.assignment.Plan;
import arbiter.game.Rule;
import arbiter.game.Rules;
import arbiter.game.Topic;
import arbiter.game.rulebook.Scene;
import arbiter.sandbox.protocol.Call;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A case that has no id and belongs to no task yet.
 *
 * @param rule the named rule that it is made for
 * @param otherTopics where it belongs in a rubric that gives its topic to no requirement
 * @param lead how many moves only lead to its position
 */
public record Draft(String title, Topic topic, Plan plan, Optional<Rule> rule, List<Topic> otherTopics, int lead) {
    Draft(String title, Topic topic, Plan plan) {
        this(title, topic, plan, Optional.empty(), List.of(), 0);
    }

    Draft(Rule rule, Plan plan) {
        this(rule.sentence(), rule.topic(), plan, Optional.of(rule), List.of(), 0);
    }

    /** Steps from a scene, which is reached by its own moves from its own start. */
    static Draft at(Rule rule, Scene scene, List<Plan.Ask> then) {
        Rules rules = scene.book().rules();
        List<Plan.Ask> steps = new ArrayList<>();
        scene.moves().forEach(move -> steps.add(Plan.Ask.accepted(move)));
        steps.add(new Plan.Ask(Call.STATUS));
        steps.addAll(then);
        Optional<String> board = Optional.of(scene.start())
                .filter(start -> !start.equals(rules.opening()))
                .map(rules.files()::write);
        return new Draft(
                rule.sentence(),
                rule.topic(),
                Plan.of(board, steps),
                Optional.of(rule),
                List.of(),
                scene.moves().size());
    }

    Draft orOf(List<Topic> topics) {
        return new Draft(title, topic, plan, rule, topics, lead);
    }
}
