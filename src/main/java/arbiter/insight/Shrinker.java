package arbiter.insight;

import static java.util.Objects.requireNonNull;

import arbiter.api.Move;
import arbiter.assignment.Case;
import arbiter.assignment.Reference;
import arbiter.assignment.Script;
import arbiter.assignment.YamlFile;
import arbiter.judge.Finding;
import arbiter.judge.Judge;
import arbiter.result.Outcome;
import arbiter.rules.FileFormat;
import arbiter.rules.Position;
import arbiter.rules.Referee;
import arbiter.rules.Rules;
import arbiter.support.BadInput;
import arbiter.worker.Call;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Cuts a failure down until no single piece or move can be taken away, and writes it out as a case. */
final class Shrinker {
    private static final int MOST_TRIES = 500;

    private final Reference reference;
    private final Rules rules;

    Shrinker(Reference reference) {
        this.reference = reference;
        rules = reference.rules().orElseThrow();
    }

    /** A scenario and the way that it fails. */
    record Shrunk(Scenario scenario, Finding finding, boolean changed) {}

    /**
     * Shrinks a finding.
     *
     * @param program runs a case; gives nothing once it can run no more
     * @param sameCause a further test that a smaller failure must pass
     */
    Optional<Shrunk> shrink(Finding original, Function<Case, Optional<Finding>> program, Predicate<Finding> sameCause) {
        Function<Scenario, Optional<Finding>> attempt = scenario -> fairCase(scenario)
                .flatMap(program)
                .filter(found -> signature(found).equals(signature(original)) && sameCause.test(found));
        Optional<Shrunk> start = Scenario.of(original, rules)
                .flatMap(scenario -> attempt.apply(scenario).map(found -> new Shrunk(scenario, found, false)));
        if (start.isEmpty()) {
            return start;
        }
        Shrunk best = start.get();
        List<Supplier<Optional<Scenario>>> cuts = best.scenario().cuts();
        // After a cut the search goes on from the same place, and ends after a whole round without one.
        for (int tries = 0, next = 0, fruitless = 0; fruitless < cuts.size() && tries < MOST_TRIES; tries++) {
            Optional<Scenario> smaller = cuts.get(next % cuts.size()).get();
            Optional<Finding> found = smaller.flatMap(attempt);
            if (found.isPresent()) {
                best = new Shrunk(smaller.orElseThrow(), found.get(), true);
                cuts = best.scenario().cuts();
                fruitless = 0;
            } else {
                next++;
                fruitless++;
            }
        }
        return Optional.of(best);
    }

    /** A cut may change the error that a move should get; such a case would be wrong itself. */
    private Optional<Case> fairCase(Scenario scenario) {
        try {
            return Optional.of(Case.of(scenario.source("smallest", "The smallest failure found"), reference))
                    .filter(one -> scenario.error().isEmpty()
                            || Judge.inProcess(one, reference.games().orElseThrow(), reference.geometry())
                                            .outcome()
                                    == Outcome.PASSED);
        } catch (BadInput unanswerable) {
            return Optional.empty();
        }
    }

    private static List<Object> signature(Finding finding) {
        Script script = finding.of().script().orElseThrow();
        return finding.deviation()
                .map(wrong -> List.<Object>of(
                        script.calls().get(wrong.index()).op(),
                        script.calls().get(script.actionAt(wrong.index())).op(),
                        wrong.actual().kind()))
                .orElse(List.of());
    }

    /** The case file, with its board and move files beside it. */
    Map<String, String> files(Scenario scenario, String name, String title) {
        FileFormat format = rules.files();
        Map<String, String> files = new TreeMap<>();
        Map<String, Object> source = scenario.source(name, title);
        String board = name + "." + format.boardExtension();
        String moves = name + "." + format.movesExtension();
        files.put(board, format.write(scenario.position()));
        source.computeIfPresent("board", (key, text) -> board);
        List<Call> actions = scenario.actions();
        List<Call> leading = actions.stream()
                .takeWhile(call -> call.op() == actions.get(0).op())
                .toList();
        if (!leading.isEmpty()
                && Set.of(Call.Op.MOVE, Call.Op.PLAY).contains(leading.get(0).op())) {
            boolean played = leading.get(0).op() == Call.Op.PLAY;
            files.put(
                    moves,
                    format.moveFile(
                            played
                                    ? leading.stream().map(Call::argument).toList()
                                    : lines(scenario.position(), leading)));
            List<Object> steps = new ArrayList<>((List<?>) requireNonNull(source.get("steps")));
            if (played || scenario.error().isEmpty()) {
                steps.subList(0, played ? 1 : leading.size()).clear();
                steps.add(0, Map.of(played ? "play" : "replay", moves));
            }
            source.put("steps", steps);
        }
        files.put(name + ".yaml", YamlFile.write(Map.of("cases", List.of(source))));
        return files;
    }

    private List<String> lines(Position start, List<Call> moves) {
        Referee referee = new Referee(rules);
        List<String> lines = new ArrayList<>();
        Position position = start;
        for (Call call : moves) {
            Move move = Move.parse(call.argument());
            lines.add(rules.files().step(move, position.turn()));
            position = referee.refusal(position, move).isEmpty() ? rules.after(position, referee.ply(move)) : position;
        }
        return lines;
    }
}
