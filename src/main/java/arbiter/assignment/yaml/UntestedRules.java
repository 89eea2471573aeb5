package arbiter.assignment.yaml;

import arbiter.assignment.Case;
import arbiter.assignment.Expectation;
import arbiter.assignment.Reference;
import arbiter.assignment.Script;
import arbiter.assignment.Task;
import arbiter.assignment.generate.DerivedCases;
import arbiter.assignment.generate.ModelCases;
import arbiter.game.Colour;
import arbiter.game.Rule;
import arbiter.game.Topic;
import arbiter.game.rulebook.CommonRules;
import arbiter.sandbox.protocol.Reply;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Finds what a program could get wrong for nothing, in a rubric that derives the rules of play.
 *
 * @param named where the rubric names its game
 */
record UntestedRules(Reference reference, Node named, Problems problems) {
    /** Their cases may pass through an ending, but do not charge for it. */
    private static final Set<Topic> OF_METHODS = Set.of(Topic.NEW_GAME, Topic.MOVE_FILE, Topic.UNDO);

    void report(List<Task> tasks) {
        List<Case> cases = tasks.stream()
                .flatMap(Task::leaves)
                .flatMap(task -> task.cases().stream())
                .toList();
        for (Rule rule : reference.namedRules()) {
            if (cases.stream().noneMatch(one -> one.isFor(rule))) {
                report(rule);
            }
        }
        if (cases.stream().noneMatch(UntestedRules::endsTheGame)) {
            problems.warnOfUntested(
                    named,
                    "the game ends in no case, so a program that never ends it would lose nothing. Give the topic '"
                            + Topic.ENDING + "' to a requirement; if it has one, or the task lists none, add to"
                            + " examples() a position just before the end, with the last move.");
        }
    }

    private void report(Rule rule) {
        String start = "the rule '" + rule.id() + "' has no case";
        if (isFound(rule, reference)) {
            problems.warnOfUntested(named, start + ". Give its topic '" + rule.topic() + "' to a requirement.");
        } else if (reference instanceof Reference.Ruled ruled
                && ruled.game().isChanged()
                && isFound(rule, standard(ruled))) {
            problems.leaveOut(named, start + ": the changes to the game leave it nothing to decide");
        } else {
            problems.warnOfUntested(
                    named,
                    start + ", since the search found no answer that it decides. See that the code asks its"
                            + (reference instanceof Reference.Ruled ? " on(position)" : " switch")
                            + ", and that rules() lists it after the rules that it builds on. If play"
                            + " seldom comes to it, add such a position to examples().");
        }
    }

    private static Reference.Ruled standard(Reference.Ruled reference) {
        return new Reference.Ruled(reference.game().changed(List.of(), Optional.empty()), reference.classes());
    }

    private static boolean isFound(Rule rule, Reference game) {
        if (game instanceof Reference.Modelled modelled) {
            return !ModelCases.loaded(modelled, 1).games(rule).isEmpty();
        }
        return DerivedCases.visible((Reference.Ruled) game).of(DerivedCases.Kind.RULES).stream()
                .anyMatch(draft -> draft.rule().equals(Optional.of(rule)));
    }

    private static boolean endsTheGame(Case one) {
        if (one.script()
                .filter(script -> script.reference() instanceof Reference.Modelled)
                .isPresent()) {
            return one.topic().equals(Topic.ENDING) && !one.isFor(CommonRules.GOES_ON);
        }
        for (Script.Step step : one.script().map(Script::steps).orElse(List.of())) {
            if (step.expected() instanceof Expectation.Exactly exactly
                    && exactly.reply() instanceof Reply.Standing standing
                    && !Colour.isToMove(standing.status())) {
                return !one.generated() || !OF_METHODS.contains(one.topic());
            }
        }
        return false;
    }
}
