package arbiter.publish.kit;

import static java.util.stream.Collectors.joining;

import arbiter.io.Language;
import java.util.Map;

/** The parts of a handout that are made from the rules, in Markdown. */
final class HandoutParts {
    private HandoutParts() {}

    static String samples(Map<String, String> samples, Language language) {
        return samples.isEmpty()
                ? ""
                : "\n## " + language.say("handout.samples") + "\n"
                        + samples.entrySet().stream()
                                .map(file -> "\n`" + file.getKey() + "`\n\n```\n" + file.getValue() + "```\n")
                                .collect(joining());
    }
}
