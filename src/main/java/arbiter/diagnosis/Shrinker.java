package arbiter.diagnosis;

import arbiter.api.Move;
import arbiter.assignment.Case;
import arbiter.assignment.Plan;
import arbiter.assignment.Recorder;
import arbiter.assignment.Reference;
import arbiter.assignment.Script;
import arbiter.assignment.yaml.CaseWriter;
import arbiter.game.Colour;
import arbiter.game.FileFormat;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.Topic;
import arbiter.grading.judge.Finding;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Cuts a failure down until no single piece or move can be taken away, and writes it out as a case. */
final class Shrinker {
    private static final int MOST_TRIES = 500;

    private final Reference.Ruled reference;
    private final Rules rules;
    private final boolean loadsWrongly;

    /** @param loadsWrongly whether the program may not come to a position that it is given */
    Shrinker(Reference.Ruled reference, boolean loadsWrongly) {
        this.loadsWrongly = loadsWrongly;
        this.reference = reference;
        rules = reference.game().rules();
    }

    /** A scenario and the way that it fails. */
    record Shrunk(Scenario scenario, Finding finding) {}

    /**
     * Shrinks a finding.
     *
     * @param program runs a case; gives nothing once it can run no more
     * @param cutting false to leave out only the calls that change nothing
     */
    Optional<Shrunk> shrink(Finding original, Function<Case, Optional<Finding>> program, boolean cutting) {
        Optional<Shrunk> start = Scenario.of(original, rules)
                .flatMap(scenario -> Stream.of(scenario.withoutIdleCalls(), scenario)
                        .distinct()
                        .flatMap(one -> failingLike(original, one, program).stream())
                        .findFirst());
        if (start.isEmpty() || !cutting) {
            return start;
        }
        Shrunk best = start.get();
        List<Supplier<Optional<Scenario>>> cuts = best.scenario().cuts();
        // After a cut the search goes on from the same place, and ends after a whole round without one.
        for (int tries = 0, next = 0, fruitless = 0; fruitless < cuts.size() && tries < MOST_TRIES; tries++) {
            Optional<Shrunk> smaller =
                    cuts.get(next % cuts.size()).get().flatMap(one -> failingLike(original, one, program));
            if (smaller.isPresent()) {
                best = smaller.get();
                cuts = best.scenario().cuts();
                fruitless = 0;
            } else {
                next++;
                fruitless++;
            }
        }
        return Optional.of(best);
    }

    /** The scenario, if the program fails it in the way that it failed another. */
    Optional<Shrunk> failingLike(Finding original, Scenario scenario, Function<Case, Optional<Finding>> program) {
        return fairCase(scenario)
                .flatMap(program)
                .filter(found -> signature(found).equals(signature(original)))
                .map(found -> new Shrunk(scenario, found));
    }

    /** A cut may change the error that a move should get; such a case would be wrong itself. */
    private Optional<Case> fairCase(Scenario scenario) {
        return Optional.of(Recorder.record(reference, scenario.plan(loadsWrongly)))
                .filter(recording -> recording.objections().isEmpty())
                .map(recording -> Case.probe("smallest", "The smallest failure found", Topic.NONE, recording.script()));
    }

    private static List<Object> signature(Finding finding) {
        Script script = finding.of().script().orElseThrow();
        return finding.deviation()
                .map(wrong -> List.<Object>of(
                        script.calls().get(wrong.index()).op(),
                        script.calls().get(script.actionAt(wrong.index())).op(),
                        manner(wrong.actual())))
                .orElse(List.of());
    }

    /** Another error or exception most likely comes of another fault. */
    private static Object manner(Reply reply) {
        if (reply instanceof Reply.Refused refused) {
            return refused.error();
        }
        if (reply instanceof Reply.Threw threw) {
            return threw.type();
        }
        if (reply instanceof Reply.Standing said) {
            return Colour.isToMove(said.status());
        }
        return reply instanceof Reply.Returned ? Reply.Returned.class : reply.getClass();
    }

    /** The case file, with its board and move files beside it. */
    Map<String, String> files(Scenario scenario, String name, String title) {
        FileFormat format = rules.files();
        Map<String, String> names =
                new HashMap<>(Map.of(format.write(scenario.position()), name + "." + format.boardExtension()));
        List<Plan.Step> steps = new ArrayList<>(scenario.plan(false).steps());
        List<Move> leading = scenario.actions().stream()
                .takeWhile(Call.MakeMove.class::isInstance)
                .map(call -> ((Call.MakeMove) call).move())
                .toList();
        if (!leading.isEmpty()) {
            String moveFile = format.moveFile(lines(scenario.position(), leading));
            names.put(moveFile, name + "." + format.movesExtension());
            if (scenario.error().isEmpty()) {
                steps.subList(0, leading.size()).clear();
                steps.add(0, new Plan.Replay(moveFile, ""));
            }
        } else if (!steps.isEmpty() && ((Plan.Ask) steps.get(0)).call() instanceof Call.Play play) {
            names.put(play.text(), name + "." + format.movesExtension());
        }
        Script script = Recorder.record(reference, Plan.of(scenario.start().map(format::write), steps))
                .script();
        Map<String, String> files = new TreeMap<>(Map.of(
                name + ".yaml",
                CaseWriter.write(List.of(Case.probe(name, title, Topic.NONE, script)), reference, names)));
        names.forEach((text, file) -> files.put(file, text));
        return files;
    }

    private List<String> lines(Position start, List<Move> moves) {
        List<String> lines = new ArrayList<>();
        Position position = start;
        for (Move move : moves) {
            lines.add(rules.files().step(move, position.turn()));
            position = rules.refusal(position, move).isEmpty() ? rules.after(position, move) : position;
        }
        return lines;
    }
}
