package arbiter.bench;

import arbiter.assignment.yaml.Rubrics;
import arbiter.grading.Grader;
import arbiter.grading.score.Diagnosis;
import arbiter.grading.score.Examination;
import arbiter.io.Disk;
import arbiter.io.Scratch;
import arbiter.sandbox.Sandbox;
import arbiter.submission.intake.Intake;
import arbiter.submission.intake.Item;
import arbiter.submission.intake.NotGradable;
import arbiter.testing.Fixtures;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.pitest.classinfo.ClassName;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.gregor.GregorMutater;
import org.pitest.mutationtest.engine.gregor.config.Mutator;

/**
 * Grades PIT's mutants of an example program: how many the cases notice, and how often the mutated line is among those
 * shown. Start it with {@code bench/run mutants RUBRIC PROGRAM [EVERY]}.
 */
public final class Mutants {
    private record Graded(MutationDetails mutant, boolean killed, boolean pointed, boolean found) {}

    private Mutants() {}

    public static void main(String[] args) {
        Grader grader = new Grader(Rubrics.load(Path.of(args[0])), Sandbox.best());
        Map<String, byte[]> sources = new TreeMap<>();
        Disk.files(Path.of(args[1])).forEach((name, file) -> sources.put(name, Disk.bytes(file)));
        Map<String, byte[]> classes = Fixtures.classes(sources);
        GregorMutater mutater = new GregorMutater(
                name -> Optional.ofNullable(classes.get(name.replace('.', '/') + ".class"))
                        .or(() -> new org.pitest.classpath.ClassloaderByteArraySource(Mutants.class.getClassLoader())
                                .getBytes(name)),
                method -> true,
                Mutator.newDefaults());
        // A record's generated methods stand on its first line, and are nobody's work.
        List<MutationDetails> all = classes.keySet().stream()
                .filter(name -> !name.contains("$"))
                .flatMap(name -> mutater.findMutations(ClassName.fromString(name.replace(".class", ""))).stream())
                .toList();
        int every = args.length > 2 ? Integer.parseInt(args[2]) : 1;
        List<Graded> graded = IntStream.range(0, all.size())
                .filter(i -> i % every == 0)
                .parallel()
                .mapToObj(all::get)
                .map(mutant -> grade(
                        grader,
                        Path.of(args[1]),
                        mutant,
                        mutater.getMutation(mutant.getId()).getBytes()))
                .toList();
        graded.stream()
                .filter(one -> !one.found())
                .forEach(one -> System.out.println((!one.killed() ? "survived " : one.pointed() ? "missed " : "silent ")
                        + one.mutant().getFilename() + ":" + one.mutant().getLineNumber() + " "
                        + one.mutant().getMethod() + " " + one.mutant().getDescription()));
        System.out.printf(
                "%d mutants, %d noticed; lines shown for %d, the mutated one among them for %d%n",
                graded.size(),
                graded.stream().filter(Graded::killed).count(),
                graded.stream().filter(Graded::pointed).count(),
                graded.stream().filter(Graded::found).count());
    }

    private static Graded grade(Grader grader, Path program, MutationDetails mutant, byte[] code) {
        try (Scratch home = new Scratch()) {
            Intake.Prepared prepared = grader.prepare(List.of(Item.of(program)), home.path());
            Disk.write(
                    prepared.program()
                            .classPath()
                            .get(0)
                            .resolve(mutant.getClassName().asInternalName() + ".class"),
                    code);
            Examination found = grader.examine(prepared, Optional.empty());
            List<Diagnosis.Place> shown = found.diagnoses().stream()
                    .map(Diagnosis::where)
                    .filter(places -> !places.isEmpty())
                    .findFirst()
                    .orElse(List.of());
            return new Graded(
                    mutant,
                    found.cases().stream().anyMatch(one -> one.outcome().wrong()),
                    !shown.isEmpty(),
                    shown.stream()
                            .anyMatch(place -> place.file().equals(mutant.getFilename())
                                    && place.line() == mutant.getLineNumber()));
        } catch (NotGradable e) {
            throw new IllegalStateException(e);
        }
    }
}
