package arbiter.bench.fairness;

import static java.util.stream.Collectors.joining;

import arbiter.grading.Grader;
import arbiter.grading.Proving;
import arbiter.grading.score.Diagnosis;
import arbiter.grading.score.Result;
import arbiter.grading.score.Scorer;
import arbiter.io.Disk;
import arbiter.io.Scratch;
import arbiter.sandbox.Sandbox;
import arbiter.submission.intake.Intake;
import arbiter.submission.intake.Item;
import arbiter.submission.intake.NotGradable;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.pitest.mutationtest.engine.MutationDetails;

/** What students are told. Unlike the rows about marks, these run the whole grader, sandbox included. */
final class Cards {
    private static final int PAIRS_FOR_300_COMBINATIONS = 20;
    private static final BigDecimal SLACK = new BigDecimal("0.5");

    private final GameBench bench;
    private final Grader grader;

    Cards(GameBench bench) {
        this.bench = bench;
        grader = new Grader(
                bench.assignment()
                        .keeping(one -> !GameBench.STRENGTH.contains(one.topic().id())),
                Sandbox.best());
    }

    private List<Fault> faults() {
        return bench.game().faults(bench.settings().batches()).stream()
                .filter(fault -> !GameBench.STRENGTH.contains(fault.requirement()))
                .toList();
    }

    /** @param mutant takes the place of its class once the sources are compiled */
    private Result grade(Map<String, String> sources, Optional<Mutant> mutant, Proving proving) {
        try (Scratch work = new Scratch();
                Scratch home = new Scratch()) {
            sources.forEach((name, text) -> Disk.write(work.path().resolve(name), text));
            Intake.Prepared prepared = grader.prepare(List.of(Item.of(work.path())), home.path());
            mutant.ifPresent(one -> Disk.write(
                    prepared.program()
                            .classPath()
                            .get(0)
                            .resolve(one.className().replace('.', '/') + ".class"),
                    one.classes().get(one.className())));
            Result result =
                    new Scorer(grader.assignment()).score("", grader.examine(prepared, Optional.empty(), proving));
            synchronized (this) {
                bench.tally().add(Measure.NOT_HELD, result.hold() == null, describe(result));
            }
            return result;
        } catch (NotGradable e) {
            throw new IllegalStateException(e);
        }
    }

    private static List<Diagnosis> cards(Result result) {
        return result.diagnoses().stream()
                .filter(one -> one.rule() != null || one.kind() != Diagnosis.Kind.NOT_WRITTEN)
                .toList();
    }

    private static Stream<Diagnosis.Place> places(Result result) {
        return result.diagnoses().stream().flatMap(one -> one.where().stream());
    }

    private static String describe(Result result) {
        return cards(result).stream()
                .map(card -> "\n" + card.text().english()
                        + card.where().stream()
                                .map(place -> " [" + place.ground() + " " + place.file() + ":" + place.line() + " "
                                        + place.method() + (place.edit() == null ? "" : ": " + place.edit()) + "]")
                                .collect(joining()))
                .collect(joining());
    }

    /** A written fault that is noticed has one card, which shows a line that the fault changed or the method of one. */
    void ofWrittenFaults() {
        List<Fault> faults = faults();
        List<Result> results = TwoThreads.map(
                faults,
                fault -> grade(
                        bench.game().second().orElseThrow().edited(fault.edits()),
                        Optional.empty(),
                        Proving.EVERY_CARD));
        for (int i = 0; i < faults.size(); i++) {
            Result result = results.get(i);
            if (!cards(result).isEmpty()) {
                Program program = bench.game().second().orElseThrow();
                ChangedLines changed = new ChangedLines(
                        program.sources(), program.edited(faults.get(i).edits()));
                String note = faults.get(i).id() + " " + changed + describe(result);
                bench.tally().add(Measure.ONE_CARD, cards(result).size() == 1, note);
                bench.tally().add(Measure.WRITTEN_LINE, places(result).anyMatch(changed::holdsExactly), note);
                bench.tally().add(Measure.LINE_OR_METHOD, places(result).anyMatch(changed::holds));
            }
        }
    }

    void ofMutants() {
        for (Program program : bench.programs()) {
            List<Mutant> mutants = MutatedPrograms.sample(bench, Mutant.allOf(program));
            List<Result> results = TwoThreads.map(
                    mutants, mutant -> grade(program.sources(), Optional.of(mutant), Proving.EVERY_CARD));
            for (int i = 0; i < mutants.size(); i++) {
                MutationDetails mutant = mutants.get(i).details();
                if (!cards(results.get(i)).isEmpty()) {
                    bench.tally()
                            .add(
                                    Measure.MUTANT_LINE,
                                    places(results.get(i))
                                            .anyMatch(place -> place.ground() != Diagnosis.Place.Ground.METHOD
                                                    && place.file().equals(mutant.getFilename())
                                                    && place.line() == mutant.getLineNumber()),
                                    program.name() + " " + mutants.get(i).describe() + describe(results.get(i)));
                }
            }
        }
    }

    /** Of two faults in different requirements, the first card's cost is what mending one of them returns. */
    void ofPairs() {
        if (faults().isEmpty()) {
            return;
        }
        Program program = bench.game().second().orElseThrow();
        int count = Math.max(1, bench.settings().combinations() * PAIRS_FOR_300_COMBINATIONS / 300);
        List<List<Fault>> pairs = Combinations.draw(faults(), 3 * count, bench.graderWithoutStrength(program)).stream()
                .filter(some -> some.size() == 2
                        && !some.get(0).requirement().equals(some.get(1).requirement()))
                .limit(count)
                .toList();
        List<Result> results = TwoThreads.map(
                pairs, pair -> grade(program.edited(Fault.editsOf(pair)), Optional.empty(), Proving.NONE));
        ProgramGrader marks = bench.graderWithoutStrength(program);
        for (int i = 0; i < pairs.size(); i++) {
            List<BigDecimal> costs =
                    cards(results.get(i)).stream().map(Diagnosis::cost).toList();
            List<BigDecimal> prices = pairs.get(i).stream()
                    .map(fault -> marks.correct()
                            .total()
                            .subtract(marks.grade(fault.edits()).total()))
                    .toList();
            if (prices.stream().allMatch(price -> price.signum() > 0)) {
                // The costs add up to the loss, so the first is right if the last is the price of a fault alone.
                boolean right = costs.size() == 2
                        && prices.stream()
                                .anyMatch(price ->
                                        price.subtract(costs.get(1)).abs().compareTo(SLACK) <= 0);
                bench.tally()
                        .add(
                                Measure.COSTS,
                                right,
                                Fault.names(pairs.get(i)) + " cost " + prices + " alone; the cards say " + costs);
            }
        }
    }
}
