package arbiter.publish.kit;

import arbiter.assignment.Assignment;
import arbiter.assignment.Reference;
import arbiter.assignment.Requirement;
import arbiter.game.Rule;
import arbiter.game.Rules;
import arbiter.game.Topic;
import arbiter.game.model.MethodRules;
import arbiter.game.rulebook.CommonRules;
import arbiter.io.Language;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The part of a handout that lists the game's named rules, so that it cannot differ from what is graded. */
final class RulesSection {
    private static final Pattern MARKER = Pattern.compile("(?m)^<!-- rules -->[ \\t]*$\\n?");

    private RulesSection() {}

    /** The page with the section in place of its marker. */
    static String fill(String page, Assignment assignment, Language language) {
        return MARKER.matcher(page).replaceAll(Matcher.quoteReplacement(section(assignment, language)));
    }

    private static String section(Assignment assignment, Language language) {
        Map<String, String> lists = new LinkedHashMap<>();
        // Rules with no heading come first, or they would seem to belong to the one above them.
        lists.put("", "");
        List<Rule> rules = new ArrayList<>(assignment.reference().namedRules());
        if (assignment.reference() instanceof Reference.Modelled) {
            // A card may quote these, and no page that all such games share has them.
            Stream.of(CommonRules.GOES_ON, CommonRules.OVER_REFUSES, CommonRules.TURN_PASSES, MethodRules.ANSWERS)
                    .filter(rule -> assignment.cases().stream().anyMatch(one -> one.isFor(rule)))
                    .forEach(rules::add);
        }
        for (Rule rule : rules) {
            lists.merge(
                    language.title(heading(rule, assignment.requirements())),
                    "- " + Markdown.text(language.title(rule.sentence())) + "\n",
                    String::concat);
        }
        StringBuilder body = new StringBuilder();
        lists.forEach((heading, list) -> {
            if (!list.isEmpty()) {
                body.append(heading.isBlank() ? "\n" : "\n**" + Markdown.text(heading) + "**\n\n")
                        .append(list);
            }
        });
        if (assignment.reference().rules().filter(Rules::hasPass).isPresent()) {
            body.append("\n").append(language.say("handout.pass")).append("\n");
        }
        return body.isEmpty() ? "" : "## " + language.say("handout.rules") + "\n" + body;
    }

    /** A requirement that lists the rule by its id goes before one that lists its topic, as it does in the marks. */
    private static String heading(Rule rule, List<Requirement> requirements) {
        for (Topic topic : List.of(new Topic(rule.id()), rule.topic())) {
            for (Requirement wanted : requirements) {
                if (wanted.topics().contains(topic)) {
                    return wanted.title();
                }
            }
        }
        return "";
    }
}
