package arbiter.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.course.gradebook.Gradebook;
import arbiter.course.gradebook.Lateness;
import arbiter.course.gradebook.MarksForm;
import arbiter.course.gradebook.Roster;
import arbiter.course.gradebook.RosterFile;
import arbiter.course.gradebook.Standings;
import arbiter.course.gradebook.Student;
import arbiter.course.gradebook.Uploads;
import arbiter.grading.score.Adjustments;
import arbiter.grading.score.CaseResult;
import arbiter.grading.score.Examination;
import arbiter.grading.score.Result;
import arbiter.grading.score.ResultFile;
import arbiter.grading.score.Scorer;
import arbiter.grading.score.Verdict;
import arbiter.io.Disk;
import arbiter.io.Json;
import arbiter.io.SheetReader;
import arbiter.io.Text;
import arbiter.report.ClassPage;
import arbiter.report.FeedbackPage;
import arbiter.report.Summary;
import arbiter.sandbox.Isolation;
import arbiter.submission.download.Submitter;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.FileUtils;

/** Scores examinations and writes every output of a class. Grading and merging both end here, so they cannot differ. */
final class Publisher {
    private final Assignment assignment;
    private final ResultsFolder folder;
    private final List<Submitter> submitters;
    private final Scorer scorer;
    private final FeedbackPage page;
    private final MarksForm form;
    private final Lateness lateness;
    private final Roster roster;
    private final List<Gradebook> gradebooks;
    private final List<String> notices = new ArrayList<>();
    private final boolean samePages;
    private final Map<String, Summary> summaries = new ConcurrentHashMap<>();
    private final Map<String, String> kept = new ConcurrentHashMap<>();
    private final Set<String> unsandboxed = ConcurrentHashMap.newKeySet();

    /** Reads all the instructor's sheets, so that a mistake in one stops the run before it starts. */
    Publisher(Assignment assignment, ResultsFolder folder, List<Submitter> submitters, OutputOptions outputs) {
        this.assignment = assignment;
        this.folder = folder;
        this.submitters = submitters;
        scorer = new Scorer(assignment);
        page = new FeedbackPage(assignment.reference(), outputs.language());
        outputs.marks()
                .filter(file -> !Files.exists(file)
                        && !file.toAbsolutePath()
                                .normalize()
                                .startsWith(folder.root().toAbsolutePath().normalize()))
                .ifPresent(Text::read);
        SheetReader sheets = new SheetReader(outputs.encoding(), notices::add);
        form = outputs.marks()
                .map(file -> new MarksForm(file, sheets, assignment, submitters))
                .orElseGet(() -> MarksForm.in(folder.root(), sheets, assignment, submitters));
        gradebooks = outputs.gradebooks().stream()
                .map(file -> new Gradebook(file, sheets, assignment, outputs.column()))
                .toList();
        Map<String, String> times = new HashMap<>();
        gradebooks.forEach(book -> times.putAll(book.times(new Uploads(submitters))));
        lateness = new Lateness(assignment, form, times);
        List<Student> students = outputs.roster()
                .map(file -> RosterFile.read(file, sheets, Lateness.zone(assignment)))
                .orElse(List.of());
        roster = new Roster(students, submitters, lateness::submitted);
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
            form.addRows(submitters.stream()
                    .filter(one -> !earlier.contains(one.id()))
                    .toList());
        }
    }

    /** Lets an earlier result stand, score and all, in place of an examination that failed. */
    void keep(Submitter by, Result earlier, String fault) {
        kept.put(by.id(), fault);
        if (earlier.cases().isEmpty()
                || earlier.cases().stream()
                        .map(CaseResult::id)
                        .toList()
                        .equals(assignment.cases().stream().map(Case::id).toList())) {
            publish(by, earlier.examination(), earlier.fingerprint(), Optional.empty());
        } else {
            // It ran other cases than today's, so scoring it again would count the new ones as failed.
            record(by, earlier, Optional.empty());
        }
    }

    /** Scores one submission and writes its files, unless they are up to date. Safe to call from several threads. */
    void publish(Submitter by, Examination found, String fingerprint, Optional<Result> stored) {
        MarksForm.Entry entry = form.of(by);
        List<Student> members = roster.membersOf(by);
        BigDecimal late =
                lateness.percent(by, roster.uploaderOf(by).map(List::of).orElse(members));
        record(
                by,
                scorer.score(by.id(), found, new Adjustments(entry.marks(), late, entry.comment()), fingerprint),
                stored);
    }

    private void record(Submitter by, Result result, Optional<Result> stored) {
        List<Student> members = roster.membersOf(by);
        if (!samePages || !stored.equals(Optional.of(result)) || !Files.exists(folder.feedback(by.id()))) {
            FileUtils.deleteQuietly(folder.examples(by.id()).toFile());
            ResultsFolder.writeExamples(result, folder.examples(by.id()));
            Disk.write(folder.feedback(by.id()), page.of(result));
            ResultFile.write(folder.result(by.id()), result);
        }
        if (members.size() > 1) {
            members.forEach(member -> Disk.write(
                    folder.feedback(member),
                    page.of(Scorer.withLateness(result, lateness.percent(by, List.of(member))))));
        }
        List<String> warnings = new ArrayList<>(lateness.warning(by).stream().toList());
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
        String name = members.isEmpty()
                ? by.name()
                : members.stream().map(Student::name).collect(joining(" & "));
        summaries.put(by.id(), Summary.of(result, name, warnings));
    }

    /** Writes what concerns the whole class. */
    ClassOutcome finish(Share share, String source, String roll, List<String> unplaced, int graded) {
        List<Summary> all = submitters.stream()
                .map(one -> requireNonNull(summaries.get(one.id())))
                .toList();
        Standings standings = new Standings(submitters, all, roster, lateness);
        List<String> warnings = new ArrayList<>(notices);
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
        warnings.addAll(form.warnings());
        warnings.addAll(roster.warnings());
        warnings.addAll(ClassSheets.write(folder, assignment, all, submitters, roster, standings, gradebooks));
        form.writeIfBlank();
        Disk.write(folder.root().resolve("index.html"), ClassPage.of(assignment, all, warnings));
        Json.write(
                folder.root().resolve(Manifest.FILE),
                new Manifest(
                        1, share, source, assignment.fingerprint(), roll, submitters, unplaced, new TreeMap<>(kept)));
        boolean faulty = !kept.isEmpty() || all.stream().anyMatch(summary -> summary.verdict() == Verdict.GRADER_ERROR);
        return new ClassOutcome(all, warnings, graded, faulty, form.file());
    }
}
