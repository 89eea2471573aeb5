package arbiter.publish.kit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import arbiter.assignment.Assignment;
import arbiter.assignment.GradedFeatures;
import arbiter.game.Topic;
import arbiter.game.mistakes.KnownGame;
import arbiter.io.Bundle;
import arbiter.io.Disk;
import arbiter.io.Language;
import arbiter.io.Templates;
import arbiter.io.Text;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The parts of a handout that are made from the rules, in Markdown. */
final class HandoutParts {
    private static final Pattern INCLUDE = Pattern.compile("(?m)^<!-- include ([\\w.-]+) -->\\n");

    private HandoutParts() {}

    /** A page may pull in a part that several assignments share, cut to what this one has. */
    static byte[] page(Path file, Assignment assignment) {
        if (!Disk.name(file).endsWith(".md")) {
            return Disk.bytes(file);
        }
        return INCLUDE.matcher(Text.read(file))
                .replaceAll(part -> Matcher.quoteReplacement(
                        Templates.fill("handout/" + part.group(1), GradedFeatures.of(assignment))))
                .getBytes(UTF_8);
    }

    static String samples(Map<String, String> samples, Language language) {
        return samples.isEmpty()
                ? ""
                : "\n## " + language.say("handout.samples") + "\n"
                        + samples.entrySet().stream()
                                .map(file -> "\n`" + file.getKey() + "`\n\n```\n" + file.getValue() + "```\n")
                                .collect(joining());
    }

    static String afterTitle(String page, String part) {
        int end = page.startsWith("# ") ? page.indexOf('\n') + 1 : 0;
        return page.substring(0, end) + part + page.substring(end);
    }

    /** The house rules and the opening, which go before what they overrule. */
    static String changes(Assignment assignment, Language language) {
        return assignment
                .reference()
                .known()
                .filter(KnownGame::isChanged)
                .map(game ->
                        "\n## " + language.say("handout.changes") + "\n\n" + language.say("handout.overrule") + "\n\n"
                                + game.houseRules().stream()
                                        .map(rule -> "- `" + rule.name() + "`: "
                                                + Markdown.text(language.say(rule.text())) + "\n")
                                        .collect(joining())
                                + game.start()
                                        .map(start -> "- " + language.say("handout.start") + "\n\n```\n"
                                                + game.rules().files().write(start) + "```\n")
                                        .orElse("")
                                + "\n---\n")
                .orElse("");
    }

    /** Nothing unless saves or accounts are graded. */
    static String keeping(Assignment assignment, Language language) {
        String page = "handout/keeping." + language.code() + ".md";
        return Templates.fill(
                Files.exists(Bundle.path("templates/" + page)) ? page : "handout/keeping.en.md",
                GradedFeatures.of(assignment));
    }

    static String strength(Assignment assignment, Language language) {
        StringBuilder steps = new StringBuilder();
        for (Topic step : List.of(Topic.GREEDY, Topic.SEARCH)) {
            if (assignment.cases().stream().anyMatch(one -> one.topic().equals(step))) {
                steps.append("- ")
                        .append(language.say("handout.step." + step.id()))
                        .append('\n');
            }
        }
        return steps.isEmpty()
                ? ""
                : "\n## " + language.say("handout.strength") + "\n\n" + language.say("handout.steps", steps.toString())
                        + "\n";
    }
}
