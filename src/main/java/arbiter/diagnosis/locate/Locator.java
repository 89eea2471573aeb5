package arbiter.diagnosis.locate;

import static java.util.Objects.requireNonNull;

import arbiter.assignment.Case;
import arbiter.assignment.Script;
import arbiter.diagnosis.locate.LineRanking.Suspect;
import arbiter.game.Topic;
import arbiter.grading.judge.Failure;
import arbiter.grading.judge.Finding;
import arbiter.grading.score.Diagnosis;
import arbiter.grading.score.Diagnosis.Place;
import arbiter.grading.score.Outcome;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import arbiter.sandbox.protocol.Request;
import arbiter.submission.intake.EditedProgram;
import arbiter.submission.intake.Intake;
import arbiter.submission.intake.StaticState;
import arbiter.submission.intake.TracedProgram;
import arbiter.submission.intake.TracedProgram.Line;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Finds where in a program's sources its faults lie. Nothing that it runs is scored. */
public final class Locator {
    private static final int MOST_TRACED = 8;
    private static final int MOST_TWINS = 4;
    private static final int LONGEST_PASSED = 40;
    /** Each of these has a game to play first. */
    private static final int LONGEST_PASSED_OF_SAVES = 150;

    private static final int MOST_LINES_EDITED = 160;

    /** Runs games on a changed copy of the program. */
    public interface Runs {
        /** Gives fewer replies, or none, where the program cannot go on or the time is up. */
        List<List<Reply>> all(Request.Mode mode, List<List<Call>> games);

        boolean hasTime();

        /** Starts the clock again. */
        void allow(Duration time);

        default List<Reply> one(Request.Mode mode, List<Call> calls) {
            return all(mode, List.of(calls)).get(0);
        }
    }

    private final Intake.Prepared prepared;
    private final List<Finding> findings;
    private final Runs runs;
    private final Map<Diagnosis, List<Finding>> failuresOf = new HashMap<>();
    private final Map<Diagnosis, List<Suspect>> suspects = new LinkedHashMap<>();
    private final Map<Diagnosis, List<LineRanking.Trace>> traces = new HashMap<>();
    private final Map<Diagnosis, List<Line>> staticChanges = new HashMap<>();

    /** With no end that is seen rightly, traces tell only how the cases come to theirs, so that a method's name says more. */
    private final Set<Diagnosis> neverEnding = new HashSet<>();

    private double size;

    public Locator(Intake.Prepared prepared, List<Diagnosis> diagnoses, List<Finding> findings, Runs runs) {
        this.prepared = prepared;
        this.findings = findings.stream()
                .filter(found ->
                        found.of().script().isPresent() && !found.of().topic().isStrength())
                .toList();
        this.runs = runs;
        diagnoses.forEach(diagnosis -> suspects.put(diagnosis, List.of()));
    }

    /** Whether one of so many cards has a failure that can be traced in the sources. */
    public boolean canLookForTheFirst(int count) {
        return prepared.compiled()
                && suspects.keySet().stream()
                        .limit(count)
                        .anyMatch(diagnosis -> !failures(diagnosis).isEmpty());
    }

    private void trace() {
        if (canLookForTheFirst(suspects.size())) {
            TracedProgram.of(prepared)
                    .ifPresent(traced -> rank(new LineRanking(traced.marks(), runs), traced.statics()));
        }
    }

    private void rank(LineRanking ranking, StaticState statics) {
        size = ranking.size();
        for (Diagnosis diagnosis : suspects.keySet()) {
            traces.put(
                    diagnosis,
                    failures(diagnosis).stream()
                            .limit(MOST_TRACED)
                            .map(Replay::of)
                            .flatMap(replay -> ranking.trace(replay, replay.suspects(subject(diagnosis))).stream())
                            .toList());
        }
        Set<String> titles = new HashSet<>();
        for (Finding found : findings) {
            if (found.outcome() == Outcome.PASSED
                    && Replay.of(found).steps().size()
                            <= (found.of().script().orElseThrow().keeps() ? LONGEST_PASSED_OF_SAVES : LONGEST_PASSED)
                    && titles.add(found.of().title())) {
                ranking.tracePassed(Replay.of(found), found.of().topic());
            }
        }
        traces.forEach((diagnosis, failures) -> {
            if (!failures.isEmpty()) {
                Finding shortest = failures(diagnosis).get(0);
                List<Line> changes = changedThroughACopy(shortest, failures, ranking, statics);
                if (!changes.isEmpty()) {
                    // An edit could only hide this, so no other line is suspect.
                    staticChanges.put(diagnosis, changes);
                    return;
                }
                List<LineRanking.Trace> twins = answeredRightly(shortest, ranking);
                if (twins.isEmpty() && diagnosis.topic().equals(Topic.ENDING.id())) {
                    neverEnding.add(diagnosis);
                }
                suspects.put(
                        diagnosis,
                        ranking
                                .rank(
                                        commonestTopic(diagnosis),
                                        failures,
                                        twins,
                                        words(diagnosis),
                                        Subject.lacking(diagnosis, shortest),
                                        Clue.of(diagnosis, shortest))
                                .stream()
                                .filter(one -> diagnosis.kind() != Diagnosis.Kind.NOT_WRITTEN
                                        || one.line().code().contains("UnsupportedOperationException"))
                                .toList());
            }
        });
    }

    private static List<Line> changedThroughACopy(
            Finding shortest, List<LineRanking.Trace> failures, LineRanking ranking, StaticState statics) {
        if (!Replay.of(shortest).endsAfterAQuestion()) {
            return List.of();
        }
        String look = Call.method(shortest.of().script().orElseThrow().calls().get(shortest.step()));
        return statics.changedThroughACopy(
                line -> ranking.runsInAll(line, failures), line -> ranking.serves(line, look));
    }

    private Topic commonestTopic(Diagnosis diagnosis) {
        Map<Topic, Integer> counts = new LinkedHashMap<>();
        failures(diagnosis).forEach(found -> counts.merge(found.of().topic(), 1, Integer::sum));
        return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    private Optional<Subject> subject(Diagnosis diagnosis) {
        return Subject.of(diagnosis, failures(diagnosis).get(0));
    }

    /** Those of its rule's id and sentence. A case that is made for a rule has the sentence for its title. */
    private Set<String> words(Diagnosis diagnosis) {
        String rule = Objects.toString(diagnosis.rule(), "");
        Case titled = findings.stream()
                .map(Finding::of)
                .filter(one -> one.rule().equals(Case.NAMED + rule))
                .findFirst()
                .orElse(failures(diagnosis).get(0).of());
        return RuleWords.of(rule + " " + titled.title());
    }

    /** Traces passed cases of the failure's rule, or failing those of its topic, as far as the answer that the failure should have given. */
    private List<LineRanking.Trace> answeredRightly(Finding failure, LineRanking ranking) {
        Script.Step wanted = failure.of().script().orElseThrow().steps().get(failure.step());
        List<Replay> twins = passed(one -> one.title().equals(failure.of().title()), wanted);
        if (twins.isEmpty()) {
            // A rule that is missing belongs where the program decides its neighbours.
            twins = passed(one -> one.topic().equals(failure.of().topic()), wanted);
        }
        return twins.stream()
                .flatMap(replay -> ranking.trace(replay, replay.end()).stream())
                .toList();
    }

    private List<Replay> passed(Predicate<Case> alike, Script.Step wanted) {
        return findings.stream()
                .filter(found -> found.outcome() == Outcome.PASSED && alike.test(found.of()))
                .flatMap(found -> Replay.of(found).upToAnAnswerLike(wanted).stream())
                .limit(MOST_TWINS)
                .toList();
    }

    /** The shortest first. A blocked case counts only for a fault that has no other. */
    private List<Finding> failures(Diagnosis diagnosis) {
        return failuresOf.computeIfAbsent(diagnosis, this::findFailures);
    }

    private List<Finding> findFailures(Diagnosis diagnosis) {
        Set<String> cases = Set.copyOf(diagnosis.cases());
        Map<Boolean, List<Finding>> blocked = findings.stream()
                .filter(found -> found.step() >= 0 && cases.contains(found.of().id()))
                .sorted(Comparator.comparingInt(Finding::step))
                .collect(Collectors.groupingBy(found -> found.failure().orElseThrow() instanceof Failure.Blocked));
        return blocked.getOrDefault(false, blocked.getOrDefault(true, List.of()));
    }

    /** The diagnoses, each with what the traces of its failures, and of some cases that pass, suggest. */
    public List<Diagnosis> hinted() {
        trace();
        return suspects.keySet().stream()
                .map(diagnosis -> diagnosis.at(hints(diagnosis, Map.of())))
                .toList();
    }

    /** As {@link #hinted}, after small edits have been tried for the first few. */
    public List<Diagnosis> proved(int count, Duration each) {
        List<Diagnosis> located = new ArrayList<>(hinted());
        List<Diagnosis> tried = suspects.keySet().stream().limit(count).toList();
        Set<Line> lines = new HashSet<>();
        tried.forEach(diagnosis -> lines.addAll(likeliest(diagnosis)));
        Optional<EditedProgram> edited = lines.isEmpty() ? Optional.empty() : EditedProgram.of(prepared, lines);
        if (edited.isEmpty()) {
            return located;
        }
        runs.allow(each);
        LineProver prover = new LineProver(
                edited.get().edits(),
                runs,
                findings.stream()
                        .filter(found -> found.outcome() == Outcome.PASSED)
                        .map(Replay::of)
                        .toList(),
                findings.stream()
                        .filter(found -> found.outcome().wrong())
                        .map(Replay::whole)
                        .toList());
        // Cards that the very same edit mends are one fault.
        Map<EditedProgram.Edit, Integer> proofs = new HashMap<>();
        List<Diagnosis> joined = new ArrayList<>();
        for (int i = 0; i < tried.size(); i++) {
            Diagnosis diagnosis = tried.get(i);
            runs.allow(each);
            LineProver.Outcome outcome = prover.prove(failures(diagnosis), likeliest(diagnosis));
            EditedProgram.Edit edit = outcome.proof().orElse(null);
            Integer first = edit == null ? null : proofs.putIfAbsent(edit, i);
            if (edit == null) {
                located.set(i, diagnosis.at(hints(diagnosis, outcome.merits())));
            } else if (first == null) {
                located.set(
                        i,
                        diagnosis.at(List.of(place(
                                edit.line(),
                                Place.Ground.PROVED,
                                comparesStrings(diagnosis, edit.line()),
                                edit.what()))));
            } else {
                located.set(first, located.get(first).joinedWith(diagnosis));
                joined.add(located.get(i));
            }
        }
        located.removeAll(joined);
        return located;
    }

    private List<Suspect> suspects(Diagnosis diagnosis) {
        return requireNonNull(suspects.get(diagnosis));
    }

    private List<Line> likeliest(Diagnosis diagnosis) {
        return suspects(diagnosis).stream()
                .limit(MOST_LINES_EDITED)
                .map(Suspect::line)
                .toList();
    }

    private boolean comparesStrings(Diagnosis diagnosis, Line line) {
        return suspects(diagnosis).stream()
                .anyMatch(one -> one.comparesStrings() && one.line().equals(line));
    }

    /** @param merits how near the edits of each line came to a proof */
    private List<Place> hints(Diagnosis diagnosis, Map<Line, Double> merits) {
        if (staticChanges.containsKey(diagnosis)) {
            return staticChanges.get(diagnosis).stream()
                    .limit(Hints.MOST)
                    .map(line -> place(line, Place.Ground.STATIC, false, null))
                    .toList();
        }
        List<Suspect> likely = suspects(diagnosis).stream()
                .filter(one -> !neverEnding.contains(diagnosis)
                        || diagnosis.kind() == Diagnosis.Kind.CRASH
                        || merits.getOrDefault(one.line(), 0.0) > 0
                        || MethodRanking.isNamedForTheEnd(one.line()))
                .toList();
        return Hints.of(likely, merits, thrownIn(diagnosis), size).stream()
                .map(hint -> place(
                        hint.line(),
                        hint.ground(),
                        hint.ground() == Place.Ground.HINT && comparesStrings(diagnosis, hint.line()),
                        null))
                .toList();
    }

    /** The student's innermost line, if the fault is a crash. */
    private Optional<Line> thrownIn(Diagnosis diagnosis) {
        return traces.getOrDefault(diagnosis, List.of()).stream()
                .filter(any -> diagnosis.kind() == Diagnosis.Kind.CRASH)
                .flatMap(trace -> trace.frames().stream().limit(1))
                .findFirst()
                .flatMap(frame -> suspects(diagnosis).stream()
                        .map(Suspect::line)
                        .filter(line ->
                                frame.endsWith("(" + line.source().item().fileName() + ":" + line.number() + ")"))
                        .findFirst());
    }

    private static Place place(Line line, Place.Ground ground, boolean comparesStrings, @Nullable String edit) {
        return new Place(
                line.source().item().fileName(),
                line.number(),
                line.method(),
                ground == Place.Ground.METHOD ? "" : StringUtils.abbreviate(line.code(), 120),
                comparesStrings,
                ground,
                edit);
    }
}
