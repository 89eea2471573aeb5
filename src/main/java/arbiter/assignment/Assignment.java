package arbiter.assignment;

import static java.util.Objects.requireNonNull;

import arbiter.intake.Intake;
import arbiter.intake.ReferenceCode;
import arbiter.intake.Toolchain;
import arbiter.rules.Games;
import arbiter.support.BadInput;
import arbiter.support.Bundle;
import arbiter.support.Disk;
import arbiter.support.Encoding;
import arbiter.support.Fingerprint;
import arbiter.support.Spelling;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/**
 * A rubric with all its cases.
 *
 * @param rubric the file that it was read from
 * @param files every file that it was made from, the rubric included
 * @param disagreements the written expectations that the reference does not meet
 * @param leftOut the instructor's tests that are no cases, each with the reason
 */
public record Assignment(
        String title,
        Path rubric,
        Reference reference,
        Toolchain toolchain,
        Limits limits,
        Optional<LatePolicy> late,
        List<Task> tasks,
        Set<Path> files,
        List<String> disagreements,
        List<String> leftOut) {
    public static final List<String> BUILT_IN =
            Stream.concat(Games.NAMES.stream(), Stream.of("chess-pieces")).toList();

    /** @throws BadInput with every mistake found */
    public static Assignment load(Path rubric) {
        return new RubricReader(rubric).read();
    }

    public static Path builtInRubric(String name) {
        String known = name.toLowerCase(Locale.ROOT);
        if (!BUILT_IN.contains(known)) {
            throw new BadInput("There is no built-in assignment '" + name + "'" + Spelling.suggest(name, BUILT_IN));
        }
        return Bundle.path(
                known.equals("xiangqi") ? "bundled/rubric.yaml" : "bundled/assignments/" + known + "/rubric.yaml");
    }

    /** The folder that the rubric's paths start from. */
    public Path home() {
        return requireNonNull(rubric.toAbsolutePath().getParent());
    }

    public List<Case> cases() {
        return leaves().flatMap(task -> task.cases().stream()).toList();
    }

    /** The tasks and parts that have no parts themselves. */
    public Stream<Task> leaves() {
        return tasks.stream().flatMap(Task::leaves);
    }

    public BigDecimal max() {
        return tasks.stream().map(Task::points).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    /** The same assignment with only some of its cases, among which each task's points are then shared. */
    public Assignment keeping(Predicate<Case> wanted) {
        return withTasks(tasks.stream().map(task -> task.keeping(wanted)).toList());
    }

    /** The same game and limits, with the cases of one file or folder as its only task. */
    public Assignment withCasesFrom(Path place) {
        Problems problems = new Problems();
        List<Case> cases =
                new CaseReader(reference, problems).readAll(place, Node.of(place.toString(), place), "cases", "");
        problems.throwIfAny();
        return withTasks(List.of(
                new Task("cases", Disk.name(place), BigDecimal.valueOf(cases.size()), false, cases, List.of())));
    }

    private Assignment withTasks(List<Task> others) {
        return new Assignment(title, rubric, reference, toolchain, limits, late, others, files, disagreements, leftOut);
    }

    /** Changes whenever running the cases again could give another outcome. Points and weights are not in it. */
    public String fingerprint() {
        Fingerprint print =
                new Fingerprint().add(Bundle.version() + reference.name() + limits + toolchain.fingerprint());
        for (Case one : cases()) {
            print.add(String.join("\0", one.id(), one.title(), one.hint(), one.topic(), one.task(), one.part()));
            print.add(one.hidden() + " " + one.limit()).add(one.procedure().fingerprint());
        }
        return print.finish();
    }

    /** The same assignment with the named cases alone, and only the tasks that they belong to. */
    public Assignment only(List<String> ids) {
        List<String> known = cases().stream().map(Case::id).toList();
        for (String id : ids) {
            if (!known.contains(id)) {
                throw new BadInput("There is no case '" + id + "'" + Spelling.suggest(id, known));
            }
        }
        return withTasks(keeping(one -> ids.contains(one.id()))
                .leaves()
                .filter(task -> !task.cases().isEmpty())
                .toList());
    }

    /** What intake is to make of a submission. */
    public Intake.Wanted wanted(Path api, Encoding encoding) {
        Path starter = home().resolve("starter");
        Set<String> given = Files.isDirectory(starter)
                ? Disk.files(starter).keySet().stream()
                        .map(FilenameUtils::getBaseName)
                        .collect(Collectors.toSet())
                : Set.of();
        return new Intake.Wanted(
                reference.games().isPresent(),
                api,
                toolchain,
                reference.own().map(program -> ReferenceCode.of(program, given)).orElse(ReferenceCode.NONE),
                encoding);
    }
}
