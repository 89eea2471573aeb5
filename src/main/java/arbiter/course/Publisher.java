package arbiter.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.course.gradebook.Lateness;
import arbiter.course.gradebook.Roster;
import arbiter.course.gradebook.Standings;
import arbiter.course.gradebook.Student;
import arbiter.course.marks.HandMarks;
import arbiter.course.marks.Journal;
import arbiter.course.screens.WindowEvidence;
import arbiter.grading.score.CaseResult;
import arbiter.grading.score.Examination;
import arbiter.grading.score.Result;
import arbiter.grading.score.ResultFile;
import arbiter.grading.score.Scorer;
import arbiter.grading.score.Verdict;
import arbiter.io.Disk;
import arbiter.io.Json;
import arbiter.io.Text;
import arbiter.report.ClassPage;
import arbiter.report.FeedbackPage;
import arbiter.report.Summary;
import arbiter.sandbox.Isolation;
import arbiter.submission.download.Submitter;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.FileUtils;

/** Scores examinations and writes every output of a class. Grading and merging both end here, so they cannot differ. */
final class Publisher {
    private final Assignment assignment;
    private final ResultsFolder folder;
    private final List<Submitter> submitters;
    private final OutputOptions outputs;
    private final ClassRecords records;
    private final Changes changes;
    private final FeedbackPage page;
    private final Lateness lateness;
    private final Roster roster;
    private final boolean samePages;
    private final Map<String, Summary> summaries = new ConcurrentHashMap<>();
    private final Map<String, String> kept = new ConcurrentHashMap<>();
    private final Set<String> unsandboxed = ConcurrentHashMap.newKeySet();

    Publisher(Assignment assignment, ResultsFolder folder, List<Submitter> submitters, OutputOptions outputs) {
        this.assignment = assignment;
        this.folder = folder;
        this.submitters = submitters;
        this.outputs = outputs;
        records = new ClassRecords(assignment, folder, submitters, outputs, new Journal(folder.root()));
        changes = new Changes(folder.root());
        page = new FeedbackPage(assignment.reference(), outputs.language());
        lateness = records.lateness();
        roster = records.roster();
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
        FileUtils.deleteQuietly(folder.root().resolve(Manifest.FILE).toFile());
        FileUtils.deleteQuietly(
                folder.root().resolve("feedback").resolve("students").toFile());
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
            record(by, earlier, Optional.empty(), List.of());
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
        HandMarks marks = records.handMarks(by, cell -> cells.computeIfAbsent(cell, earlier::workOf));
        Result result = records.score(by, found, fingerprint, marks);
        stored.ifPresent(before -> changes.note(before, result, !earlier.work().equals(work)));
        record(by, result, stored, marks.warnings(work));
        new MarkedWork(work, cells).write(folder.work(by.id()));
    }

    private void record(Submitter by, Result result, Optional<Result> stored, List<String> ofMarks) {
        List<Student> members = roster.membersOf(by);
        boolean fullPage = result.failures().stream().anyMatch(CaseResult::hidden);
        if (!samePages || !stored.equals(Optional.of(result)) || !Files.exists(folder.feedback(by.id()))) {
            FileUtils.deleteQuietly(folder.examples(by.id()).toFile());
            ResultsFolder.writeExamples(result, folder.examples(by.id()));
            Disk.write(folder.feedback(by.id()), page.of(result));
            if (fullPage) {
                Disk.write(folder.full(by.id()), page.inFull(result));
            } else {
                FileUtils.deleteQuietly(folder.full(by.id()).toFile());
            }
            ResultFile.write(folder.result(by.id()), result);
        }
        if (members.size() > 1) {
            members.forEach(member -> Disk.write(
                    folder.feedback(member),
                    page.of(Scorer.withLateness(result, lateness.percent(by, List.of(member))))));
        }
        List<String> warnings = new ArrayList<>(ofMarks);
        lateness.warning(by).ifPresent(warnings::add);
        WindowEvidence.read(folder.screens(by.id()))
                .filter(seen -> seen.work().equals(records.copy(by).work()))
                .ifPresent(seen -> warnings.addAll(seen.warnings()));
        if (kept.containsKey(by.id())) {
            warnings.add("could not be graded again, so its earlier result is kept. " + kept.get(by.id()));
        }
        if (members.isEmpty()
                && !roster.students().isEmpty()
                && roster.uploaderOf(by).isEmpty()) {
            warnings.add("belongs to nobody on the roster");
        }
        if (!result.sandbox().equals(Isolation.BUBBLEWRAP.label())) {
            unsandboxed.add(by.id());
        }
        summaries.put(
                by.id(),
                Summary.of(
                        result,
                        new Summary.Context(
                                records.section(by), records.copy(by).sources(), fullPage),
                        warnings));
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
        Standings standings = new Standings(submitters, all, roster, lateness);
        List<String> warnings = new ArrayList<>(records.notices());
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
        List<String> absent = roster.students().stream()
                .filter(one -> roster.workOf(one).isEmpty())
                .map(one -> (one.id() + " " + one.name()).strip())
                .toList();
        if (!absent.isEmpty() && share.equals(Share.WHOLE)) {
            warnings.add("On the roster with no submission: " + String.join(", ", absent));
        }
        warnings.addAll(records.forms().warnings());
        warnings.addAll(roster.warnings());
        warnings.addAll(
                ClassSheets.write(folder, assignment, all, submitters, roster, standings, records.gradebooks()));
        int changed = changes.publish(graded.isPresent()).size();
        records.forms().first().writeIfBlank();
        Disk.write(folder.root().resolve("index.html"), ClassPage.of(assignment, all, warnings));
        Json.write(
                folder.root().resolve(Manifest.FILE),
                new Manifest(
                        1,
                        share,
                        source,
                        graded.isPresent()
                                ? assignment.fingerprint()
                                : Manifest.in(folder.root())
                                        .map(Manifest::assignment)
                                        .orElse(""),
                        roll,
                        submitters,
                        unplaced,
                        new TreeMap<>(kept),
                        outputs.stored(folder.root())));
        boolean faulty = !kept.isEmpty() || all.stream().anyMatch(summary -> summary.verdict() == Verdict.GRADER_ERROR);
        return new ClassOutcome(
                all,
                warnings,
                graded.orElse(0),
                changed,
                faulty,
                records.forms().first().file());
    }
}
