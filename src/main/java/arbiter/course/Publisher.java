package arbiter.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.course.gradebook.Student;
import arbiter.course.marks.HandMarks;
import arbiter.course.marks.Journal;
import arbiter.course.screens.WindowEvidence;
import arbiter.grading.score.CaseResult;
import arbiter.grading.score.Examination;
import arbiter.grading.score.Result;
import arbiter.grading.score.ResultFile;
import arbiter.grading.score.Verdict;
import arbiter.io.Disk;
import arbiter.io.Json;
import arbiter.io.Text;
import arbiter.report.ClassPage;
import arbiter.report.FeedbackPage;
import arbiter.report.Notices;
import arbiter.report.StudentMark;
import arbiter.report.Summary;
import arbiter.sandbox.Isolation;
import arbiter.submission.download.PulledCourse;
import arbiter.submission.download.Submitter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.apache.commons.io.FileUtils;

/** Scores examinations and writes every output of a class. Grading, merging and marking all end here, so they cannot differ. */
final class Publisher {
    private final Assignment assignment;
    private final ResultsFolder folder;
    private final List<Submitter> submitters;
    private final Optional<PulledCourse> pulled;
    private final OutputOptions outputs;
    private final Journal journal;
    private final ClassRecords records;
    private final Changes changes;
    private final FeedbackPage page;
    private final Map<String, String> sentences;
    private final boolean samePages;
    private final Map<String, Summary> summaries = new ConcurrentHashMap<>();
    private final Map<String, List<StudentMark>> marks = new ConcurrentHashMap<>();
    private final Map<String, String> kept = new ConcurrentHashMap<>();
    private final Set<String> unsandboxed = ConcurrentHashMap.newKeySet();

    Publisher(
            Assignment assignment,
            ResultsFolder folder,
            List<Submitter> submitters,
            Optional<PulledCourse> pulled,
            OutputOptions outputs) {
        this.assignment = assignment;
        this.folder = folder;
        this.submitters = submitters;
        this.pulled = pulled;
        this.outputs = outputs;
        journal = new Journal(folder.root());
        records = new ClassRecords(assignment, folder, submitters, pulled, outputs, journal);
        changes = new Changes(folder.root());
        page = new FeedbackPage(assignment.reference(), outputs.language());
        sentences = assignment.cases().stream()
                .filter(Case::named)
                .collect(Collectors.toMap(
                        one -> one.rule().substring(Case.NAMED.length()), Case::title, (one, same) -> one));
        samePages = Manifest.in(folder.root()).isPresent()
                && submitters.stream()
                        .map(one -> folder.feedback(one.id()))
                        .filter(Files::exists)
                        .limit(1)
                        .allMatch(file -> new String(Disk.bytes(file), UTF_8)
                                .contains("<html lang=\"" + outputs.language().say("language.tag") + "\""));
    }

    /** Marks the folder as unfinished, and gives new submissions their rows before anyone opens the form again. */
    void begin(Share share) {
        // A marking page may have published more while this run waited for the folder.
        journal.refresh();
        FileUtils.deleteQuietly(folder.root().resolve(Manifest.FILE).toFile());
        FileUtils.deleteQuietly(
                folder.root().resolve("feedback").resolve("students").toFile());
        pulled.ifPresentOrElse(
                course -> course.write(folder.root()),
                () -> FileUtils.deleteQuietly(
                        folder.root().resolve(PulledCourse.FILE).toFile()));
        Set<String> earlier = Set.copyOf(folder.ids());
        if (share.equals(Share.WHOLE) && !earlier.isEmpty()) {
            records.forms()
                    .first()
                    .addRows(submitters.stream()
                            .filter(one -> !earlier.contains(one.id()))
                            .toList());
        }
    }

    /** Lets an earlier result stand, score and all, in place of an examination that failed. */
    void keep(Submitter by, Result earlier, String fault) {
        kept.put(by.id(), fault);
        if (ranTheCasesOf(assignment, earlier)) {
            publish(by, earlier.examination(), earlier.fingerprint(), folder.stored(by.id()));
        } else {
            // It ran other cases than today's, so scoring it again would count the new ones as failed.
            write(earlier, Optional.empty());
            record(by, earlier, earlier, records.handMarks(by));
        }
    }

    static boolean ranTheCasesOf(Assignment assignment, Result result) {
        return result.cases().isEmpty()
                || result.cases().stream()
                        .map(CaseResult::id)
                        .toList()
                        .equals(assignment.cases().stream().map(Case::id).toList());
    }

    /** Scores one submission and writes its files, unless they are up to date. Safe to call from several threads. */
    void publish(Submitter by, Examination found, String fingerprint, Optional<Result> stored) {
        String work = records.copy(by).work();
        MarkedWork earlier = MarkedWork.read(folder.work(by.id()), work);
        Map<String, String> cells = new TreeMap<>();
        HandMarks byHand = records.handMarks(by, cell -> cells.computeIfAbsent(cell, earlier::workOf));
        Result result = records.score(by, found, fingerprint, byHand);
        stored.ifPresent(before -> changes.note(before, result, !earlier.work().equals(work)));
        write(result, stored);
        record(by, stored.orElse(result), result, byHand);
        new MarkedWork(work, cells).write(folder.work(by.id()));
    }

    private static boolean hasFullPage(Result result) {
        return result.failures().stream().anyMatch(CaseResult::hidden)
                || result.diagnoses().stream()
                        .flatMap(card -> card.where().stream())
                        .anyMatch(place -> place.edit() != null);
    }

    private void write(Result result, Optional<Result> stored) {
        String id = result.submission();
        if (samePages && stored.equals(Optional.of(result)) && Files.exists(folder.feedback(id))) {
            return;
        }
        FileUtils.deleteQuietly(folder.examples(id).toFile());
        ResultsFolder.writeExamples(result, folder.examples(id));
        Disk.write(folder.feedback(id), page.of(result));
        if (hasFullPage(result)) {
            Disk.write(folder.full(id), page.inFull(result));
        } else {
            FileUtils.deleteQuietly(folder.full(id).toFile());
        }
        ResultFile.write(folder.result(id), result);
    }

    private void record(Submitter by, Result before, Result result, HandMarks byHand) {
        WorkCopy copy = records.copy(by);
        List<String> warnings = new ArrayList<>(byHand.warnings(copy.work()));
        warnings.addAll(records.warnings(by));
        WindowEvidence.read(folder.screens(by.id()))
                .filter(seen -> seen.work().equals(copy.work()))
                .ifPresent(seen -> warnings.addAll(seen.warnings()));
        if (kept.containsKey(by.id())) {
            warnings.add("could not be graded again, so its earlier result is kept. " + kept.get(by.id()));
        }
        if (!result.sandbox().equals(Isolation.BUBBLEWRAP.label())) {
            unsandboxed.add(by.id());
        }
        Summary summary =
                Summary.of(result, new Summary.Context(copy.sources(), hasFullPage(result)), warnings, sentences);
        summaries.put(by.id(), summary);

        List<StudentMark> own = new ArrayList<>();
        for (Student member : records.team(by)) {
            Result theirs = records.score(by, member, result, byHand);
            Disk.write(folder.feedback(member), page.of(theirs));
            changes.noteOfMember(member.id(), theirs, before, result);
            own.add(markOf(member, summary, theirs, folder.feedback(member)));
        }
        if (own.isEmpty() && records.roster().replacing(by).isEmpty()) {
            Student author = records.roster().membersOf(by).stream()
                    .findFirst()
                    .orElse(new Student(by.id(), "", by.name(), "", "", List.of()));
            own.add(markOf(author, summary, result, folder.feedback(by.id())));
        }
        marks.put(by.id(), own);
    }

    private StudentMark markOf(Student student, Summary work, Result own, Path ownPage) {
        return new StudentMark(
                student.id(),
                student.name(),
                student.team(),
                student.section(),
                work,
                own.latePercent(),
                own.adjustment(),
                own.score(),
                Notices.withComment(own, outputs.language()),
                folder.link(ownPage));
    }

    private Optional<StudentMark> markOf(Student student) {
        return records.roster().workOf(student).stream()
                .flatMap(work -> requireNonNull(marks.get(work.id())).stream())
                .filter(mark -> mark.id().equals(student.id()))
                .findFirst();
    }

    /**
     * Writes what concerns the whole class.
     *
     * @param graded how many submissions were run; nothing when only marks by hand were taken in
     */
    ClassOutcome finish(Share share, String source, String roll, List<String> unplaced, OptionalInt graded) {
        List<Summary> all = submitters.stream()
                .map(one -> requireNonNull(summaries.get(one.id())))
                .toList();
        List<StudentMark> students = submitters.stream()
                .flatMap(one -> requireNonNull(marks.get(one.id())).stream())
                .toList();

        List<String> warnings = warnings(share, unplaced);
        ClassSheets sheets = new ClassSheets(folder, assignment, records.roster(), this::markOf);
        warnings.addAll(sheets.write(all, students, submitters, records.gradebooks()));
        int changed = changes.publish(graded.isPresent());
        records.forms().first().writeIfBlank();
        Disk.write(folder.root().resolve("index.html"), ClassPage.of(assignment, all, students, warnings));

        Optional<Manifest> earlier = Manifest.in(folder.root());
        Manifest manifest = new Manifest(
                1,
                share,
                source,
                earlier.map(Manifest::assignment).orElseGet(assignment::fingerprint),
                roll,
                submitters,
                unplaced,
                new TreeMap<>(kept),
                outputs.stored(folder.root()));
        // A marking page takes a new manifest for a new run.
        if (!earlier.equals(Optional.of(manifest))) {
            Json.write(folder.root().resolve(Manifest.FILE), manifest);
        }
        Map<String, StudentMark> byAccount = new LinkedHashMap<>();
        records.pulledStudents()
                .forEach((account, entry) -> records.roster()
                        .studentOf(entry)
                        .flatMap(this::markOf)
                        .ifPresent(mark -> byAccount.put(account, mark)));
        boolean faulty = !kept.isEmpty() || all.stream().anyMatch(summary -> summary.verdict() == Verdict.GRADER_ERROR);
        return new ClassOutcome(
                all,
                students,
                byAccount,
                warnings,
                graded.orElse(0),
                changed,
                faulty,
                records.forms().first().file());
    }

    private List<String> warnings(Share share, List<String> unplaced) {
        List<String> warnings = new ArrayList<>(records.warnings());
        if (!unsandboxed.isEmpty()) {
            warnings.add(Text.count(unsandboxed.size(), "submission") + " ran without the bubblewrap sandbox.");
        }
        if (!unplaced.isEmpty()) {
            warnings.add("Entries that were not graded as they came:\n" + String.join("\n", unplaced));
        }
        List<String> leftOver =
                folder.ids().stream().filter(id -> !summaries.containsKey(id)).toList();
        if (!leftOver.isEmpty()) {
            warnings.add("Results of an earlier run are kept but not listed, as this run did not include them: "
                    + String.join(", ", leftOver));
        }
        List<String> absent = records.roster().students().stream()
                .filter(one -> records.roster().workOf(one).isEmpty())
                .map(one -> (one.id() + " " + one.name()).strip())
                .toList();
        if (!absent.isEmpty() && share.equals(Share.WHOLE)) {
            warnings.add("On the roster with no submission: " + String.join(", ", absent));
        }
        return warnings;
    }
}
