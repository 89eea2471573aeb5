package arbiter.assignment;

import static java.util.Objects.requireNonNull;

import arbiter.io.BadInput;
import arbiter.io.Bundle;
import arbiter.io.Fingerprint;
import arbiter.io.Message;
import arbiter.io.Spelling;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A rubric with all its cases.
 *
 * @param rubric the file that it was read from
 * @param voided the ids of the cases that count against nobody
 * @param files every file that it was made from, the rubric included
 * @param disagreements the written expectations that the reference does not meet
 * @param leftOut the tests and cases that count for nobody, each with the reason
 * @param warnings what the rubric says to no effect, and what it leaves untested
 * @param untested those of the warnings that name a rule, or the end of the game, that has no case
 */
public record Assignment(
        String title,
        Path rubric,
        Reference reference,
        Toolchain toolchain,
        Limits limits,
        Optional<LatePolicy> late,
        List<Task> tasks,
        Set<String> voided,
        Set<Path> files,
        List<String> disagreements,
        List<String> leftOut,
        List<String> warnings,
        List<String> untested) {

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

    public List<Requirement> requirements() {
        return leaves().flatMap(task -> task.requirements().stream()).toList();
    }

    public BigDecimal max() {
        return tasks.stream().map(Task::points).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    /** The same assignment with only some of its cases, among which each task's points are then shared. */
    public Assignment keeping(Predicate<Case> wanted) {
        return withTasks(tasks.stream().map(task -> task.keeping(wanted)).toList());
    }

    /** Without the cases of saves and accounts, whose formats are the students' own. */
    public Assignment answeredByTheReference() {
        return keeping(one -> one.script().filter(Script::keeps).isEmpty());
    }

    public Assignment withTasks(List<Task> others) {
        return new Assignment(
                title,
                rubric,
                reference,
                toolchain,
                limits,
                late,
                others,
                voided,
                files,
                disagreements,
                leftOut,
                warnings,
                untested);
    }

    /** Changes whenever running the cases again could give another outcome. Points and weights are not in it. */
    public String fingerprint() {
        Fingerprint print = new Fingerprint().add(Bundle.judgingCode() + voided + limits + toolchain.fingerprint());
        print.add(rulesFingerprint());
        for (Case one : cases()) {
            print.add(String.join(
                    "\0", one.id(), one.title(), one.hint(), one.topic().id(), one.rule(), one.task(), one.part()));
            print.add(one.hidden() + " " + one.limit()).add(one.procedure().fingerprint());
        }
        for (Requirement wanted : requirements()) {
            print.add(wanted.id()
                    + wanted.title()
                    + wanted.topics()
                    + cases().stream()
                            .filter(one -> one.requirement().equals(wanted.id()))
                            .map(Case::id)
                            .toList());
        }
        return print.finish();
    }

    /** Changes whenever the game does. */
    public String rulesFingerprint() {
        return reference.fingerprint();
    }

    /** The same assignment with only the cases of these ids or titles, and the tasks that they belong to. */
    public Assignment only(List<String> names) {
        Set<String> ids = new HashSet<>();
        names.forEach(name -> ids.addAll(idsOf(name)));
        return withTasks(keeping(one -> ids.contains(one.id()))
                .leaves()
                .filter(task -> !task.cases().isEmpty())
                .toList());
    }

    /** An id goes before a title, which several cases may share. */
    private List<String> idsOf(String name) {
        List<String> known = cases().stream().map(Case::id).toList();
        if (known.contains(name)) {
            return List.of(name);
        }
        List<String> titled =
                cases().stream().filter(one -> one.isTitled(name)).map(Case::id).toList();
        if (titled.isEmpty()) {
            throw new BadInput(Message.of("input.noCase", name, Spelling.suggestion(name, known)));
        }
        return titled;
    }
}
