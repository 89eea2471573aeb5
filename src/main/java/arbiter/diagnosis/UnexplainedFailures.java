package arbiter.diagnosis;

import arbiter.assignment.Case;
import arbiter.assignment.Script;
import arbiter.game.Topic;
import arbiter.grading.judge.Finding;
import arbiter.grading.score.Diagnosis;
import arbiter.grading.score.Outcome;
import arbiter.io.Language;
import arbiter.io.Message;
import arbiter.sandbox.Stop;
import arbiter.sandbox.protocol.Reply;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Groups by their own topics the failures that no rule accounts for, and says only what was seen. */
final class UnexplainedFailures {
    static final int MOST_TITLES = 3;

    private UnexplainedFailures() {}

    static List<Diagnosis> of(List<Finding> failures) {
        Map<Topic, List<Finding>> groups = failures.stream()
                .collect(Collectors.groupingBy(
                        found -> found.of().topic().equals(Topic.NONE)
                                ? new Topic(found.of().task())
                                : found.of().topic(),
                        LinkedHashMap::new,
                        Collectors.toList()));
        List<Diagnosis> diagnoses = new ArrayList<>();
        groups.forEach((topic, group) -> {
            List<Message> sentences = new ArrayList<>(
                    List.of(titlesOf(group.stream().map(Finding::of).toList())));
            boolean crashes = group.stream().allMatch(found -> found.outcome() != Outcome.FAILED);
            List<Message> ways = group.stream()
                    .filter(any -> crashes)
                    .map(UnexplainedFailures::crash)
                    .distinct()
                    .toList();
            if (ways.size() == 1) {
                sentences.add(Message.of("fault.how", ways.get(0)));
                inPlainWords(group).ifPresent(sentences::add);
            }
            diagnoses.add(Diagnosis.of(
                    crashes ? Diagnosis.Kind.CRASH : Diagnosis.Kind.UNEXPLAINED,
                    topic,
                    "",
                    null,
                    Message.join("sentences", sentences),
                    group.stream().map(found -> found.of().id()).toList()));
        });
        return diagnoses;
    }

    static Message titlesOf(List<Case> failed) {
        return Message.of(
                "fault.cases",
                Message.join(
                        "list",
                        failed.stream()
                                .map(Case::title)
                                .distinct()
                                .limit(MOST_TITLES)
                                .map(title -> Message.of("fault.title", Language.translated(title)))
                                .toList()));
    }

    /** What the exception means, if the failures throw only one, and a common one. */
    static Optional<Message> inPlainWords(List<Finding> failures) {
        List<String> types = failures.stream()
                .flatMap(found -> found.deviation().stream())
                .flatMap(
                        wrong -> wrong.actual() instanceof Reply.Threw threw ? Stream.of(threw.type()) : Stream.empty())
                .distinct()
                .toList();
        return types.stream()
                .filter(type -> types.size() == 1 && type.startsWith("java."))
                .map(type -> "exception." + type.replaceAll(".*\\.", ""))
                .filter(Language::hasMessage)
                .map(Message::of)
                .findFirst();
    }

    static Message crash(Finding found) {
        // A class of the program's own could carry a hidden board in its name.
        if (found.deviation().map(Script.Deviation::actual).orElse(null) instanceof Reply.Threw threw
                && (!found.of().hidden()
                        || ClassLoader.getPlatformClassLoader()
                                        .getResource(threw.type().replace('.', '/') + ".class")
                                != null)) {
            return Message.of("how.throws", threw.type().replaceAll(".*\\.", ""));
        }
        if (found.deviation().map(Script.Deviation::actual).orElse(null) instanceof Reply.Unusable) {
            return Message.of("how.unusable");
        }
        if (found.stop().orElse(null) instanceof Stop.Exited) {
            return Message.of("how.exits");
        }
        return Message.of(found.outcome() == Outcome.TIMED_OUT ? "how.HANGS" : "how.CRASHES");
    }
}
