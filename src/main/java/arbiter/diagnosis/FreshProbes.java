package arbiter.diagnosis;

import arbiter.api.Game;
import arbiter.api.Square;
import arbiter.assignment.Case;
import arbiter.assignment.Recorder;
import arbiter.assignment.Reference;
import arbiter.assignment.Script;
import arbiter.assignment.generate.DerivedCases;
import arbiter.assignment.generate.HouseRuleCases;
import arbiter.game.mistakes.Mistake;
import arbiter.game.mistakes.Variation;
import arbiter.grading.judge.Finding;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import arbiter.sandbox.protocol.Request;
import arbiter.sandbox.worker.Caller;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tests a suspected mistake on cases that no assignment has. One serves a whole class. */
final class FreshProbes {
    static final String ID = "fresh";
    private static final int RANDOM_MOVES = 600;
    private static final int MOST_PROBES = 4;

    /** What the program's answers say of the mistake. */
    enum Answer {
        CONFIRMED,
        REFUTED,
        /** Other faults kept the program from the point of every probe. */
        UNREACHED,
        /** No probe tells the two apart. */
        UNTESTABLE
    }

    /** The replies that a suspect and its rival give, up to the first in which they differ. */
    private record Probe(Case of, List<Reply> suspect, Reply rival) {}

    private final Reference.Ruled reference;
    private final List<Mistake> catalogue;
    private final DerivedCases derived;
    private final Map<String, List<Case>> byTopic = new ConcurrentHashMap<>();
    private final Map<List<?>, List<Probe>> telling = new ConcurrentHashMap<>();

    FreshProbes(Reference.Ruled reference, List<Mistake> catalogue) {
        this.reference = reference;
        this.catalogue = catalogue;
        derived = new DerivedCases(reference.game().rules(), ID.hashCode(), RANDOM_MOVES);
    }

    /**
     * @param rival another explanation of the same failures; without one, the mistake is tested against the true rule
     * @param others the ids of the program's other mistakes, which both predictions build on
     */
    Answer test(Mistake suspect, Optional<Mistake> rival, Set<String> others, Diagnostician.Probe program) {
        List<Probe> probes = telling.computeIfAbsent(
                List.of(suspect.id(), rival.map(Mistake::id), Set.copyOf(others)),
                any -> telling(suspect, rival, others));
        Answer answer = probes.isEmpty() ? Answer.UNTESTABLE : Answer.UNREACHED;
        for (Probe probe : probes) {
            List<Reply> replies = program.run(probe.of(), Request.Mode.ALONE)
                    .map(Finding::replies)
                    .orElse(List.of());
            int last = probe.suspect().size() - 1;
            if (replies.size() > last
                    && IntStream.range(0, last)
                            .allMatch(i -> alike(replies.get(i), probe.suspect().get(i), false))) {
                boolean byName = probe.rival() instanceof Reply.Refused;
                if (alike(replies.get(last), probe.suspect().get(last), byName)) {
                    answer = Answer.CONFIRMED;
                } else if (alike(replies.get(last), probe.rival(), true)) {
                    return Answer.REFUTED;
                }
            }
        }
        return answer;
    }

    private List<Probe> telling(Mistake suspect, Optional<Mistake> rival, Set<String> others) {
        Supplier<Game> suspected = games(Optional.of(suspect), others);
        Supplier<Game> rivalling = games(rival, others);
        List<Square> squares = reference.board().squares();
        Set<String> titles = new HashSet<>();
        List<Probe> all = new ArrayList<>();
        for (Case one : topics(suspect.topic()).stream()
                .flatMap(topic -> cases(topic).stream())
                .toList()) {
            List<Call> calls = one.script().orElseThrow().calls();
            List<Reply> ours = Caller.of(suspected, squares).run(calls);
            List<Reply> theirs = Caller.of(rivalling, squares).run(calls);
            IntStream.range(0, Math.min(ours.size(), theirs.size()))
                    .filter(i -> !alike(ours.get(i), theirs.get(i), true))
                    .findFirst()
                    .ifPresent(i -> {
                        Script script = one.script().orElseThrow();
                        all.add(new Probe(
                                one.with(script.with(script.steps().subList(0, i + 1))),
                                ours.subList(0, i + 1),
                                theirs.get(i)));
                    });
        }
        /* Short probes meet fewer other faults, and those of different rules show more. */
        all.sort(Comparator.comparingInt(probe -> probe.suspect().size()));
        return Stream.concat(
                        all.stream().filter(probe -> titles.add(probe.of().title())).toList().stream(), all.stream())
                .distinct()
                .limit(MOST_PROBES)
                .toList();
    }

    private static List<String> topics(String topic) {
        return switch (topic) {
            case "setup" -> List.of(topic, "first-turn", "new-game");
            case "board-file" -> List.of(topic, "bad-board");
            case "capture" -> List.of("turn");
            case "check" -> List.of("in-check");
            default -> List.of(topic);
        };
    }

    private List<Case> cases(String topic) {
        return byTopic.computeIfAbsent(
                topic,
                any -> reference.game().houseRules().stream()
                        .filter(rule -> rule.name().equals(topic))
                        .findFirst()
                        .map(rule -> HouseRuleCases.of(reference.game(), rule, ID.hashCode()))
                        .orElseGet(() -> derived.of(topic))
                        .stream()
                        .map(draft -> Case.probe(
                                ID,
                                draft.title(),
                                topic,
                                Recorder.record(reference, draft.plan()).script()))
                        .toList());
    }

    private Supplier<Game> games(Optional<Mistake> mistake, Set<String> others) {
        return catalogue.stream()
                .filter(one ->
                        others.contains(one.id()) || mistake.filter(one::equals).isPresent())
                .map(Mistake::variation)
                .reduce(Variation.NONE, Variation::and)
                .games(reference.game().rules());
    }

    private boolean alike(Reply one, Reply other, boolean byName) {
        if (one instanceof Reply.Refused first && other instanceof Reply.Refused second) {
            return !byName || first.error() == second.error();
        }
        if (one instanceof Reply.Saved first && other instanceof Reply.Saved second) {
            return first.text().strip().equals(second.text().strip())
                    || reference.flawInSaved(second.text(), first.text()).isEmpty();
        }
        return one.equals(other)
                || (one.getClass() == other.getClass() && (one instanceof Reply.Chosen || one instanceof Reply.Threw));
    }
}
