package arbiter.grading;

import static java.util.Objects.requireNonNull;

import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.assignment.Reference;
import arbiter.diagnosis.Diagnostician;
import arbiter.diagnosis.locate.Locator;
import arbiter.grading.judge.CaseListener;
import arbiter.grading.judge.Examiner;
import arbiter.grading.judge.Finding;
import arbiter.grading.junit.CaseLauncher;
import arbiter.grading.ledger.Ledger;
import arbiter.grading.ledger.LedgerKeeper;
import arbiter.grading.score.Examination;
import arbiter.grading.score.Outcome;
import arbiter.grading.score.Verdict;
import arbiter.io.Encoding;
import arbiter.io.Message;
import arbiter.io.Scratch;
import arbiter.sandbox.Program;
import arbiter.sandbox.Sandbox;
import arbiter.sandbox.Session;
import arbiter.sandbox.Workplace;
import arbiter.sandbox.protocol.Request;
import arbiter.submission.intake.Intake;
import arbiter.submission.intake.Item;
import arbiter.submission.intake.JavaFx;
import arbiter.submission.intake.NotGradable;
import arbiter.submission.intake.StepCompiler;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Examines submissions for one assignment. Safe to use from several threads. */
public final class Grader {
    public static final Message BUNDLES_REFERENCE = Message.of("flag.reference");

    private final Assignment assignment;
    private final LedgerKeeper keeper;
    private final Sandbox sandbox;
    private final Intake.Wanted wanted;
    private final Supplier<Diagnostician> diagnostician;

    public Grader(Assignment assignment, Sandbox sandbox) {
        this(assignment, sandbox, Encoding.DETECTED);
    }

    public Grader(Assignment assignment, Sandbox sandbox, Encoding encoding) {
        this.assignment = assignment;
        keeper = new LedgerKeeper(assignment);
        this.sandbox = sandbox;
        Reference reference = assignment.reference();
        wanted = Intake.Wanted.of(assignment, sandbox.apiJar(), encoding);
        // A correct program needs no catalogue, and building it takes a noticeable part of a check.
        Map<Reference, Diagnostician> once = new ConcurrentHashMap<>();
        diagnostician = () -> once.computeIfAbsent(reference, Diagnostician::new);
    }

    /** Starts, on another core, the work that a faulty program needs and that is the same for all. A failure in it recurs when its result is wanted. */
    public void prepareAhead() {
        CompletableFuture<Void> unused = CompletableFuture.runAsync(keeper::prepare, work -> {
            Thread thread = new Thread(work, "ahead");
            thread.setDaemon(true);
            thread.start();
        });
    }

    public Assignment assignment() {
        return assignment;
    }

    public Sandbox sandbox() {
        return sandbox;
    }

    /** Whether a mark was held for want of something that this machine now has. */
    public boolean canDoBetterThan(Examination earlier) {
        String hold = earlier.hold().english();
        return (hold.equals(LaptopCheck.NO_DISPLAY.english()) && sandbox.hasDisplay())
                || (hold.equals(JavaFx.ABSENT.english()) && JavaFx.isInstalled());
    }

    /** Lays a submission out in an empty folder, ready for {@link #open}. */
    public Intake.Prepared prepare(List<Item> items, Path home) throws NotGradable {
        return Intake.prepare(items, wanted, home);
    }

    public Intake.Wanted wanted() {
        return wanted;
    }

    public Session open(Program program) {
        return open(program, Optional.empty());
    }

    private Session open(Program program, Optional<Workplace> place) {
        return new Session(
                sandbox,
                program,
                assignment.reference().board().squares(),
                assignment.limits().heapBytes(),
                place);
    }

    /** For {@link #examine}, which closes it. */
    public Workplace startAhead(Path project) {
        return Workplace.withAWorker(sandbox, assignment.limits().heapBytes(), project);
    }

    /**
     * Never throws: a fault of ours is a verdict too.
     *
     * @param xmlFolder where to write JUnit XML, if anywhere
     */
    public Examination examine(List<Item> items, Optional<Path> xmlFolder) {
        return examine(items, xmlFolder, Proving.NONE);
    }

    public Examination examine(List<Item> items, Optional<Path> xmlFolder, Proving proving) {
        return examine(items, xmlFolder, proving, Workplace::new);
    }

    public Examination examine(
            List<Item> items, Optional<Path> xmlFolder, Proving proving, Supplier<Workplace> places) {
        String isolation = sandbox.isolation().label();
        Examination found = attempt(items, xmlFolder, proving, places);
        if (found.cases().isEmpty()) {
            xmlFolder.ifPresent(folder -> CaseLauncher.reportNotRun(assignment, found.reason(), folder));
        }
        // When the run is being killed, its temporary files go from under the examination.
        return Scratch.exiting()
                ? Examination.without(Verdict.GRADER_ERROR, Message.of("failure.graderStopped"), isolation)
                : found;
    }

    private Examination attempt(
            List<Item> items, Optional<Path> xmlFolder, Proving proving, Supplier<Workplace> places) {
        String isolation = sandbox.isolation().label();
        try (Workplace place = places.get()) {
            return examine(prepare(items, place.home()), xmlFolder, proving, Optional.of(place));
        } catch (NotGradable unusable) {
            if (unusable.absentLibrary().startsWith("javafx.") && !JavaFx.isInstalled()) {
                return Examination.without(Verdict.GRADER_ERROR, JavaFx.ABSENT, isolation);
            }
            return new Examination(
                    Verdict.NOT_GRADABLE,
                    unusable.reason(),
                    unusable.absentLibrary().isEmpty()
                            ? Message.none()
                            : Message.of("hold.library", unusable.absentLibrary()),
                    isolation,
                    unusable.bundlesReference() ? List.of(BUNDLES_REFERENCE) : List.of(),
                    List.of(),
                    List.of(),
                    List.of(),
                    List.of());
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError fault) {
            return Examination.without(Verdict.GRADER_ERROR, Message.of("failure.grader", fault), isolation);
        }
    }

    /** Examines a program that is already laid out. */
    public Examination examine(Intake.Prepared prepared, Optional<Path> xmlFolder, Proving proving) throws NotGradable {
        return examine(prepared, xmlFolder, proving, Optional.empty());
    }

    private Examination examine(
            Intake.Prepared prepared, Optional<Path> xmlFolder, Proving proving, Optional<Workplace> place)
            throws NotGradable {
        try (Session session = open(prepared.program(), place)) {
            if (wanted.game()
                    && LaptopCheck.hasStandInWindows(prepared.program())
                    && !LaptopCheck.startsAGame(session, assignment)
                    && sandbox.hasDisplay()) {
                session.endWorkers();
                Intake.Prepared real = prepared.onADisplay(wanted);
                try (Session onADisplay = open(real.program())) {
                    if (LaptopCheck.startsAGame(onADisplay, assignment)) {
                        return run(real, onADisplay, xmlFolder, proving, Set.of());
                    }
                }
            }
            return run(prepared, session, xmlFolder, proving, Set.of());
        }
    }

    /** Stand-ins are the fast first try. Where a case fails that does better with real windows, those decide the whole mark. */
    private Examination run(
            Intake.Prepared prepared,
            Session session,
            Optional<Path> xmlFolder,
            Proving proving,
            Set<String> passedOnStandIns)
            throws NotGradable {
        Assignment ready = StepCompiler.compile(assignment, prepared.program(), wanted.api());
        Examiner examiner = new Examiner(
                ready, session, prepared.sources(), proving.progress().isPresent());
        List<Finding> first = new ArrayList<>();
        AtomicReference<Ledger> kept = new AtomicReference<>(new Ledger(List.of(), List.of()));
        List<Finding> findings = CaseLauncher.launch(
                ready, (cases, listener) -> kept.set(examine(examiner, cases, listener, first, proving)), xmlFolder);
        Optional<Finding> fault = findings.stream()
                .filter(found -> found.outcome() == Outcome.GRADER_ERROR)
                .findFirst();
        LaptopCheck check = new LaptopCheck(
                this,
                prepared,
                examiner,
                first.stream()
                        .filter(found -> found.outcome().wrong()
                                && !assignment.voided().contains(found.of().id()))
                        .toList());
        if (fault.isEmpty() && check.suspectsTheStandIns() && sandbox.hasDisplay()) {
            // A host has room for few workers.
            session.endWorkers();
            Intake.Prepared real = prepared.onADisplay(wanted);
            try (Session onADisplay = open(real.program())) {
                if (check.faresBetter(new Examiner(
                        ready,
                        onADisplay,
                        prepared.sources(),
                        proving.progress().isPresent()))) {
                    onADisplay.endWorkers();
                    return run(
                            real,
                            onADisplay,
                            xmlFolder,
                            proving,
                            first.stream()
                                    .filter(found -> found.outcome() == Outcome.PASSED)
                                    .map(found -> found.of().id())
                                    .collect(Collectors.toSet()));
                }
            }
        }
        ExampleProbe probe = new ExampleProbe(session, assignment, examiner.hasTime());
        List<Finding> counted = findings.stream()
                .filter(found -> !assignment.voided().contains(found.of().id()))
                .toList();

        Examination examined = new Examination(
                fault.isPresent() ? Verdict.GRADER_ERROR : Verdict.GRADED,
                fault.map(ours -> Message.of("failure.grader", ours.result().message()))
                        .orElse(Message.none()),
                check.hold(session, passedOnStandIns),
                sandbox.isolation().label(),
                prepared.bundlesReference() ? List.of(BUNDLES_REFERENCE) : List.of(),
                Stream.concat(
                                prepared.doubts().stream(),
                                Stream.of(Message.of("doubt.cutShort")).filter(any -> examiner.wasCutShort()))
                        .toList(),
                Stream.concat(prepared.notes().stream(), examiner.notes().stream())
                        .toList(),
                findings.stream().map(Finding::result).toList(),
                fault.isEmpty() && counted.stream().anyMatch(one -> one.outcome() != Outcome.PASSED)
                        ? diagnostician.get().explain(requireNonNull(kept.get()), assignment.voided(), probe)
                        : List.of());
        if (!assignment.reference().isGame() || !examiner.hasTime()) {
            return examined;
        }
        Duration limit = assignment.limits().perCase();
        ChangedRuns runs = new ChangedRuns(session, limit.multipliedBy(2), limit.multipliedBy(8));
        return located(examined, new Locator(prepared, examined.diagnoses(), counted, runs), proving);
    }

    private static Examination located(Examination found, Locator locator, Proving proving) {
        if (!locator.canLookForTheFirst(proving.cards())) {
            return found.with(locator.hinted());
        }
        proving.before().accept(found);
        return found.with(locator.proved(proving.cards(), proving.each()).stream()
                .map(diagnosis -> proving.forMarkers() ? diagnosis : diagnosis.forStudent())
                .toList());
    }

    /**
     * Reports each case as soon as nothing can change its finding.
     *
     * @param first gets how each case fared as it is written
     */
    private Ledger examine(
            Examiner examiner, List<Case> cases, CaseListener listener, List<Finding> first, Proving proving) {
        Map<String, Finding> byId = new HashMap<>();
        examiner.run(cases, new CaseListener() {
            @Override
            public void started(Case one) {
                listener.started(one);
            }

            @Override
            public void finished(Finding finding) {
                byId.put(finding.of().id(), finding);
                proving.progress().ifPresent(told -> told.accept(byId.size()));
                if (keeper.isSettled(finding.of())) {
                    listener.finished(finding);
                }
            }
        });
        cases.forEach(one -> first.add(requireNonNull(byId.get(one.id()))));
        Ledger ledger = keeper.of(first, examiner::again);
        ledger.findings().stream()
                .filter(found -> !keeper.isSettled(found.of()))
                .forEach(listener::finished);
        return ledger;
    }

    /** The start of what a program prints in each of a game's cases, by case id. */
    public Map<String, String> printed(List<Item> items) throws NotGradable {
        try (Scratch home = new Scratch();
                Session session = open(prepare(items, home.path()).program())) {
            Map<String, String> printed = new LinkedHashMap<>();
            for (Case one : assignment.reference().isGame() ? assignment.cases() : List.<Case>of()) {
                one.script()
                        .ifPresent(script -> printed.put(
                                one.id(),
                                session.run(
                                                Request.Mode.ECHOING,
                                                script.sent(),
                                                assignment.limits().of(one))
                                        .printed()));
            }
            printed.values().removeIf(String::isEmpty);
            return printed;
        }
    }
}
