package arbiter.diagnosis;

import static java.util.Objects.requireNonNull;

import arbiter.assignment.Case;
import arbiter.assignment.Reference;
import arbiter.assignment.Requirement;
import arbiter.diagnosis.ConfirmedCauses.Cause;
import arbiter.game.PieceKind;
import arbiter.game.Position;
import arbiter.game.mistakes.Mistake;
import arbiter.grading.follow.Followed;
import arbiter.grading.judge.Failure;
import arbiter.grading.judge.Finding;
import arbiter.grading.score.Diagnosis;
import arbiter.grading.score.Outcome;
import arbiter.io.Message;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import arbiter.sandbox.protocol.Request;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns a submission's failures into a few causes, the likeliest first. One serves a whole class. */
public final class Diagnostician {
    /** Causes in the order that one can bring about the next. The pieces stand where the empty name is. */
    private static final List<String> LAYERS =
            List.of("setup", "board-file", "", "ending", "save", "move-file", "check", "targets", "undo", "machine");

    private static final int MOST_EXAMPLES = 4;
    private static final int PIECES_OF_A_GENERAL_FAULT = 4;

    /** Runs a case on the student's program. Gives nothing once it can run no more. */
    @FunctionalInterface
    public interface Probe {
        Optional<Finding> run(Case one, Request.Mode mode);

        /** Says that the cases up to the next that runs alone are cut from a hidden one. */
        default void hiddenFollows() {}

        /** The replies to a survey's calls, none of which is ever shown. Fewer, or none, when the program cannot go on. */
        default List<Reply> ask(List<Call> calls) {
            return List.of();
        }
    }

    private final Reference reference;
    private final MistakeMatcher matcher;
    private final ConfirmedCauses confirmed;

    public Diagnostician(Reference reference) {
        this.reference = reference;
        matcher = new MistakeMatcher(reference);
        confirmed = new ConfirmedCauses(reference);
    }

    /** The causes of the failures that count: those that fresh probes confirm, those that the cases as written show, and those that lay behind them. */
    public List<Diagnosis> explain(List<Followed> cases, Probe probe) {
        List<Followed> ofRules = cases.stream()
                .filter(one -> !StrengthCauses.concerns(one)
                        || (one.last().outcome().wrong() && !StrengthCauses.fallsShort(one)))
                .toList();
        return Stream.concat(ofRules(ofRules, probe).stream(), StrengthCauses.of(cases).stream())
                .toList();
    }

    private List<Diagnosis> ofRules(List<Followed> cases, Probe probe) {
        List<Followed> judged =
                cases.stream().filter(one -> blocker(one).isEmpty()).toList();
        List<Diagnosis> all = new ArrayList<>();
        for (Cause cause : confirmed.find(judged.stream().map(Followed::last).toList(), probe::ask)) {
            all.add(all.size() < MOST_EXAMPLES ? withExample(cause, probe) : cause.diagnosis());
        }
        Set<String> open = judged.stream()
                .map(Followed::last)
                .filter(found -> found.outcome().wrong())
                .map(found -> found.of().id())
                .collect(Collectors.toCollection(HashSet::new));
        all.forEach(diagnosis -> diagnosis.cases().forEach(open::remove));
        Set<String> behind = cases.stream()
                .filter(one -> one.revealed().isPresent())
                .map(one -> one.first().of().id())
                .filter(open::contains)
                .collect(Collectors.toSet());
        open.removeAll(behind);
        add(all, open, cases.stream().map(Followed::first).toList(), probe);
        add(
                all,
                behind,
                cases.stream()
                        .flatMap(one -> one
                                .revealed()
                                .or(() -> Optional.of(one.last())
                                        .filter(found -> one.whole() && found.outcome() == Outcome.PASSED))
                                .stream())
                        .toList(),
                probe);
        matcher.joinSides(all);
        Map<String, String> requirements = judged.stream()
                .collect(Collectors.toMap(
                        one -> one.last().of().id(), one -> one.last().of().requirement()));
        // A failure that follows from another is no cause of its own.
        cases.forEach(one -> blocker(one)
                .ifPresent(by -> merge(
                        all,
                        CommonTraits.describe(
                                by.topics().stream().findFirst().orElse(by.id()),
                                List.of(new Symptom(one.last(), reference.rules())),
                                List.of(one.last().of().id())),
                        earlier ->
                                earlier.cases().stream().anyMatch(id -> by.id().equals(requirements.get(id)))
                                        || by.topics().contains(earlier.topic()))));
        List<Symptom> failures = judged.stream()
                .map(Followed::last)
                .filter(found -> found.outcome().wrong())
                .map(found -> new Symptom(found, reference.rules()))
                .toList();
        all.replaceAll(diagnosis -> CommonTraits.withBrokenRules(diagnosis, failures));
        all.sort(Comparator.comparingInt(diagnosis -> layer(diagnosis.topic())));
        return all;
    }

    private static Optional<Requirement> blocker(Followed one) {
        return one.last().failure().orElse(null) instanceof Failure.Blocked blocked
                ? Optional.of(blocked.by())
                : Optional.empty();
    }

    /** Adds the causes of some of the findings, with the others as evidence. */
    private void add(List<Diagnosis> all, Set<String> ids, List<Finding> findings, Probe probe) {
        for (Diagnosis found : ids.isEmpty()
                ? List.<Diagnosis>of()
                : diagnose(
                        findings,
                        all.stream()
                                .map(Diagnosis::mistake)
                                .filter(id -> !id.isEmpty())
                                .collect(Collectors.toSet()),
                        probe)) {
            Diagnosis own = found.explaining(
                    found.cases().stream().filter(ids::contains).toList());
            boolean followsConfirmed = (own.mistake().isEmpty() || confirmed.wouldHaveNamed(own))
                    && own.kind() != Diagnosis.Kind.CRASH
                    && reference.rules().stream()
                            .flatMap(rules -> rules.pieces().kinds().stream())
                            .anyMatch(kind -> kind.name().equals(own.topic()));
            if (!own.cases().isEmpty()) {
                merge(
                        all,
                        own,
                        earlier -> earlier.topic().equals(own.topic())
                                && (earlier.text().equals(own.text())
                                        || (!own.mistake().isEmpty()
                                                && own.mistake().equals(earlier.mistake()))
                                        || (followsConfirmed
                                                && earlier.kind() != Diagnosis.Kind.UNEXPLAINED
                                                && earlier.kind() != Diagnosis.Kind.CRASH)));
            }
        }
    }

    private static void merge(List<Diagnosis> all, Diagnosis more, Predicate<Diagnosis> same) {
        all.stream()
                .filter(same)
                .findFirst()
                .ifPresentOrElse(
                        earlier -> all.set(
                                all.indexOf(earlier),
                                earlier.explaining(Stream.concat(earlier.cases().stream(), more.cases().stream())
                                        .toList())),
                        () -> all.add(more));
    }

    List<Diagnosis> diagnose(List<Finding> findings, Set<String> known, Probe probe) {
        List<Cause> causes = new ArrayList<>();
        Set<String> explained = new HashSet<>();
        for (MistakeMatcher.Match match : matcher.explain(findings, known, probe)) {
            Mistake mistake = match.mistake();
            explained.addAll(ids(match.failures()));
            Diagnosis named = Diagnosis.of(
                    match.confirmed() ? Diagnosis.Kind.MISTAKE : Diagnosis.Kind.UNEXPLAINED,
                    mistake.topic(),
                    mistake.id(),
                    match.confirmed() ? mistake.text() : Message.of("survey.unconfirmed", mistake.text()),
                    ids(match.failures()));
            causes.add(new Cause(named, match.failures(), found -> matcher.explainsNew(mistake, found)));
        }
        List<Symptom> rest = findings.stream()
                .filter(found -> found.outcome().wrong()
                        && !explained.contains(found.of().id()))
                .map(found -> new Symptom(found, reference.rules()))
                .toList();
        List<Cause> described = confirmed.describe(rest, probe::ask);
        described.forEach(cause -> explained.addAll(cause.diagnosis().cases()));
        causes.addAll(described);
        causes.addAll(byLikeness(
                rest.stream()
                        .filter(symptom ->
                                !explained.contains(symptom.finding().of().id()))
                        .toList(),
                causes));
        causes.sort(
                Comparator.comparingInt((Cause cause) -> layer(cause.diagnosis().topic()))
                        .thenComparingInt(cause -> -cause.failures().size()));
        List<Diagnosis> diagnoses = new ArrayList<>();
        for (Cause cause : causes) {
            diagnoses.add(diagnoses.size() < MOST_EXAMPLES ? withExample(cause, probe) : cause.diagnosis());
        }
        return diagnoses;
    }

    private static int layer(String topic) {
        return LAYERS.contains(topic) ? LAYERS.indexOf(topic) : LAYERS.indexOf("");
    }

    private static List<String> ids(List<Finding> findings) {
        return findings.stream().map(found -> found.of().id()).toList();
    }

    private List<Cause> byLikeness(List<Symptom> symptoms, List<Cause> named) {
        Map<String, List<Symptom>> groups = symptoms.stream()
                .collect(Collectors.groupingBy(Symptom::topic, TreeMap::new, Collectors.toCollection(ArrayList::new)));
        List<String> pieces = reference.rules().stream()
                .flatMap(rules -> rules.pieces().kinds().stream())
                .map(PieceKind::name)
                .filter(groups::containsKey)
                .toList();
        if (pieces.size() >= PIECES_OF_A_GENERAL_FAULT) {
            mergeIfOneFault(groups, pieces);
        }
        Map<String, List<Finding>> followers = takeFollowers(groups, pieces);
        // Two named mistakes can meet in one long case, which then looks like neither.
        for (int i = 0; i < named.size() && named.size() > 1; i++) {
            Cause cause = named.get(i);
            List<String> cases = new ArrayList<>(cause.diagnosis().cases());
            Diagnosis old = cause.diagnosis();
            groups.values()
                    .forEach(group -> group.removeIf(symptom -> symptom.mayFollowFrom(old.topic())
                            && cases.add(symptom.finding().of().id())));
            named.set(i, new Cause(old.explaining(cases), cause.failures(), cause.sameCause()));
        }
        List<Cause> causes = new ArrayList<>();
        groups.forEach((topic, whole) -> apart(topic, whole).forEach(group -> {
            List<Finding> own = group.stream().map(Symptom::finding).toList();
            if (!own.isEmpty()) {
                List<Finding> all = Stream.concat(
                                own.stream(),
                                Objects.requireNonNullElse(followers.remove(topic), List.<Finding>of()).stream())
                        .toList();
                String seen = group.get(0).topic();
                causes.add(new Cause(
                        CommonTraits.describe(topic, group, ids(all)),
                        own,
                        found -> new Symptom(found, reference.rules()).topic().equals(seen)));
            }
        }));
        return causes;
    }

    /** Takes out the failures that follow from another topic's fault, and gives them by that topic. */
    private static Map<String, List<Finding>> takeFollowers(Map<String, List<Symptom>> groups, List<String> pieces) {
        Map<String, List<Finding>> followers = new HashMap<>();
        groups.forEach((topic, own) -> {
            Predicate<Symptom> follows = symptom -> (pieces.contains(topic) && symptom.mayFollowFrom(topic))
                    || own.stream().anyMatch(symptom::repeatsCrashOf);
            List<Symptom> taken = groups.values().stream()
                    .flatMap(List::stream)
                    .filter(follows)
                    .toList();
            groups.values().forEach(group -> group.removeAll(taken));
            followers.put(topic, taken.stream().map(Symptom::finding).toList());
        });
        return followers;
    }

    /** When most pieces go wrong alike, the fault is in the code that they share. */
    private static void mergeIfOneFault(Map<String, List<Symptom>> groups, List<String> pieces) {
        List<Symptom> all = pieces.stream()
                .flatMap(piece -> requireNonNull(groups.get(piece)).stream())
                .toList();
        boolean captures = all.stream()
                .allMatch(symptom -> symptom.move()
                        .filter(move -> symptom.before(move.to()) != Position.EMPTY)
                        .isPresent());
        pieces.forEach(groups::remove);
        groups.computeIfAbsent(captures ? "capture" : "turn", topic -> new ArrayList<>())
                .addAll(all);
    }

    /** A written hidden case is never the source, and a generated hidden one only once it has been cut down. */
    private Diagnosis withExample(Cause cause, Probe probe) {
        Diagnosis plain = cause.diagnosis();
        Optional<Finding> source = cause.failures().stream()
                .filter(found ->
                        reference.rules().isPresent() && found.deviation().isPresent())
                .filter(found -> !found.of().hidden() || (found.of().generated() && found.outcome() == Outcome.FAILED))
                .min(Comparator.comparing((Finding found) -> found.of().hidden())
                        .thenComparing(found ->
                                new Symptom(found, reference.rules()).move().isEmpty())
                        .thenComparing(found ->
                                found.of().script().orElseThrow().plan().board().isEmpty())
                        .thenComparingInt(Finding::step));
        if (source.isEmpty()) {
            return plain;
        }
        if (source.get().of().hidden()) {
            probe.hiddenFollows();
        }
        Shrinker shrinker = new Shrinker((Reference.Ruled) reference);
        return shrinker.shrink(source.get(), one -> probe.run(one, Request.Mode.SHARED), cause.sameCause())
                .filter(shrunk -> shrunk.changed() || !source.get().of().hidden())
                .flatMap(shrunk -> probe.run(shrunk.finding().of(), Request.Mode.ALONE)
                        .filter(found -> found.deviation().isPresent())
                        .map(found -> example(
                                found,
                                shrinker.files(
                                        shrunk.scenario(),
                                        plain.mistake().isEmpty() ? plain.topic() : plain.mistake(),
                                        plain.text().english()))))
                .map(plain::with)
                .orElse(plain);
    }

    private static Diagnosis.Example example(Finding found, Map<String, String> files) {
        return new Diagnosis.Example(
                found.result().message(), requireNonNull(found.result().evidence()), files);
    }

    /** Refusing a good board, accepting a bad one and misnaming an error are three faults. */
    private static Collection<List<Symptom>> apart(String topic, List<Symptom> group) {
        return topic.equals("board-file")
                ? group.stream()
                        .collect(Collectors.groupingBy(CommonTraits::how, LinkedHashMap::new, Collectors.toList()))
                        .values()
                : List.of(group);
    }
}
