package arbiter.diagnosis;

import static java.util.Objects.requireNonNull;

import arbiter.api.MoveError;
import arbiter.assignment.Expectation;
import arbiter.assignment.Reference;
import arbiter.assignment.Script;
import arbiter.diagnosis.survey.MoveSurvey;
import arbiter.diagnosis.survey.PieceFault;
import arbiter.diagnosis.survey.PieceSurvey;
import arbiter.game.Board;
import arbiter.game.PieceKind;
import arbiter.game.Position;
import arbiter.game.chesslike.ChessLike;
import arbiter.game.mistakes.MoveShape;
import arbiter.grading.judge.Finding;
import arbiter.grading.score.Diagnosis;
import arbiter.grading.score.Outcome;
import arbiter.io.Message;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The causes that the program itself confirms: a method that is not written, and what it does with a piece on fresh moves. */
final class ConfirmedCauses {
    private static final int LEAST_TRIES = 3;

    /** @param sameCause a test that a smaller failure must pass */
    record Cause(Diagnosis diagnosis, List<Finding> failures, Predicate<Finding> sameCause) {}

    private final Reference reference;
    private @Nullable MoveSurvey moves;
    private final Map<PieceKind, PieceSurvey> surveys = new ConcurrentHashMap<>();

    ConfirmedCauses(Reference reference) {
        this.reference = reference;
    }

    /** @param findings what counts of each case, none of them blocked */
    List<Cause> find(List<Finding> findings, PieceSurvey.Program program) {
        List<Symptom> symptoms = findings.stream()
                .filter(found -> found.outcome().wrong() && found.deviation().isPresent())
                .map(found -> new Symptom(found, reference.rules()))
                .toList();
        List<Cause> causes = new ArrayList<>();
        symptoms.stream()
                .filter(symptom -> symptom.finding().deviation().orElseThrow().actual() instanceof Reply.NotAttempted)
                .collect(Collectors.groupingBy(ConfirmedCauses::method, LinkedHashMap::new, Collectors.toList()))
                .forEach((method, group) -> causes.add(cause(
                        Diagnosis.Kind.NOT_WRITTEN,
                        method.equals("move") ? "turn" : group.get(0).topic(),
                        "",
                        Message.of("survey.unwritten", method),
                        group,
                        found -> false)));
        if (reference instanceof Reference.Ruled ruled && ruled.game().rules() instanceof ChessLike rules) {
            Map<PieceKind, List<Symptom>> byKind = new LinkedHashMap<>();
            for (PieceKind kind : rules.pieces().kinds()) {
                byKind.put(
                        kind,
                        symptoms.stream()
                                .filter(symptom -> symptom.topic().equals(kind.name())
                                        && shape(rules, symptom).isPresent())
                                .toList());
            }
            byKind.values().removeIf(List::isEmpty);
            // Making a survey takes longer than asking it, and needs no worker.
            Map<PieceKind, PieceSurvey> made = List.copyOf(byKind.keySet()).parallelStream()
                    .collect(Collectors.toMap(
                            kind -> kind,
                            kind -> surveys.computeIfAbsent(
                                    kind,
                                    any -> new PieceSurvey(
                                            rules, kind, ruled.game().mistakes()))));
            byKind.forEach((kind, own) -> causes.addAll(ofPiece(
                    rules,
                    kind,
                    own,
                    requireNonNull(made.get(kind))
                            .of(program)
                            .or(() -> fromCases(rules, kind, findings))
                            .orElse(List.of()))));
        }
        return causes;
    }

    private static String method(Symptom symptom) {
        Call call = symptom.finding()
                .of()
                .script()
                .orElseThrow()
                .calls()
                .get(symptom.finding().step());
        return call.code().replaceFirst("\\(.*", "");
    }

    private static Cause cause(
            Diagnosis.Kind kind,
            String topic,
            String mistake,
            Message text,
            List<Symptom> group,
            Predicate<Finding> sameCause) {
        List<Finding> failures = group.stream().map(Symptom::finding).toList();
        return new Cause(
                Diagnosis.of(
                        kind,
                        topic,
                        mistake,
                        text,
                        failures.stream().map(found -> found.of().id()).toList()),
                failures,
                sameCause);
    }

    /** The move of a failure that is only about whether it is accepted. */
    private static Optional<MoveShape> shape(ChessLike rules, Symptom symptom) {
        return symptom.finding()
                .deviation()
                .filter(wrong -> symptom.finding().outcome() == Outcome.FAILED && !Reply.endsCase(wrong.actual()))
                .flatMap(wrong -> shape(
                        rules,
                        symptom.finding().of().script().orElseThrow().steps().get(wrong.index())));
    }

    private static Optional<MoveShape> shape(ChessLike rules, Script.Step step) {
        Board board = rules.board();
        if (!(step.call() instanceof Call.MakeMove make)
                || !board.contains(make.move().from())
                || !board.contains(make.move().to())) {
            return Optional.empty();
        }
        int from = board.cell(make.move().from());
        return Optional.of(new MoveShape(
                rules,
                Position.of(
                        board, step.before(), rules.pieces().owner(step.before().charAt(from))),
                from,
                board.cell(make.move().to())));
    }

    /** A program that loads no board yet can only be judged on the moves that the cases made. */
    private static Optional<List<PieceFault>> fromCases(ChessLike rules, PieceKind kind, List<Finding> findings) {
        List<Boolean> accepted = new ArrayList<>();
        for (Finding found : findings) {
            for (int i = 0;
                    i
                            < (found.step() < 0
                                    ? found.replies().size()
                                    : Math.min(found.replies().size(), found.step() + 1));
                    i++) {
                Reply reply = found.replies().get(i);
                shape(rules, found.of().script().orElseThrow().steps().get(i))
                        .filter(move -> kind.is(move.position().at(move.from()))
                                && !move.own(move.position().at(move.to()))
                                && !(reply instanceof Reply.Refused refused
                                        && refused.error() == MoveError.INVALID_FROM_POSITION))
                        .ifPresent(move -> accepted.add(reply.equals(Reply.DONE)));
            }
        }
        return accepted.size() >= LEAST_TRIES && Set.copyOf(accepted).size() == 1
                ? Optional.of(List.of(PieceSurvey.unwritten(kind, !accepted.get(0))))
                : Optional.empty();
    }

    private List<Cause> ofPiece(ChessLike rules, PieceKind kind, List<Symptom> symptoms, List<PieceFault> faults) {
        List<Symptom> open = new ArrayList<>(symptoms);
        List<Cause> causes = new ArrayList<>();
        for (PieceFault fault : faults) {
            Predicate<Symptom> covered = symptom -> shape(rules, symptom)
                    .filter(move -> kind.is(move.position().at(move.from())))
                    .filter(fault.covers())
                    .isPresent();
            List<Symptom> group = open.stream().filter(covered).toList();
            open.removeAll(group);
            if (!group.isEmpty()) {
                causes.add(cause(
                        fault.unwritten() ? Diagnosis.Kind.NOT_WRITTEN : Diagnosis.Kind.MISTAKE,
                        kind.name(),
                        fault.mistake(),
                        fault.text(),
                        group,
                        found -> covered.test(new Symptom(found, reference.rules()))));
            }
        }
        return causes;
    }

    /** Whether a mistake that only the cases suggest was open to a survey's test, which would then have named it. */
    boolean wouldHaveNamed(Diagnosis diagnosis) {
        return surveys.entrySet().stream()
                .anyMatch(survey -> survey.getKey().name().equals(diagnosis.topic())
                        && survey.getValue().canTest(diagnosis.mistake()));
    }

    /** Describes the failed moves that no catalogued mistake explains, in a game that is not like chess. */
    List<Cause> describe(List<Symptom> symptoms, PieceSurvey.Program program) {
        List<Cause> causes = new ArrayList<>();
        for (PieceKind kind : reference
                .rules()
                .filter(rules -> !(rules instanceof ChessLike))
                .map(rules -> rules.pieces().kinds())
                .orElse(List.of())) {
            List<Symptom> open = new ArrayList<>(symptoms.stream()
                    .filter(symptom ->
                            slip(symptom).isPresent() && symptom.piece().equals(Optional.of(kind)))
                    .toList());
            for (MoveSurvey.Fault fault : open.isEmpty() ? List.<MoveSurvey.Fault>of() : moves().of(kind, program)) {
                Predicate<Symptom> covered = symptom -> slip(symptom).equals(Optional.of(fault.slip()))
                        && fault.covers()
                                .test(symptom.game().position(), symptom.move().orElseThrow());
                List<Symptom> group = open.stream().filter(covered).toList();
                open.removeAll(group);
                if (!group.isEmpty()) {
                    causes.add(cause(
                            fault.unwritten() ? Diagnosis.Kind.NOT_WRITTEN : Diagnosis.Kind.MISTAKE,
                            kind.name(),
                            "",
                            fault.text(),
                            group,
                            found -> covered.test(new Symptom(found, reference.rules()))));
                }
            }
        }
        return causes;
    }

    private synchronized MoveSurvey moves() {
        if (moves == null) {
            moves = new MoveSurvey(reference.rules().orElseThrow());
        }
        return moves;
    }

    private Optional<MoveSurvey.Slip> slip(Symptom symptom) {
        return symptom.move()
                .filter(move -> reference.board().contains(move.from())
                        && reference.board().contains(move.to()))
                .flatMap(move -> symptom.finding().deviation())
                .flatMap(wrong -> Optional.ofNullable(
                        wrong.actual() instanceof Reply.Letters
                                ? MoveSurvey.Slip.MISPLAYS
                                : wrong.actual().equals(Reply.DONE)
                                                && symptom.piece()
                                                        .filter(kind ->
                                                                kind.name().equals(symptom.topic()))
                                                        .isPresent()
                                        ? MoveSurvey.Slip.ACCEPTS
                                        : wrong.actual() instanceof Reply.Refused
                                                        && wrong.expected().equals(Expectation.ACCEPTED)
                                                ? MoveSurvey.Slip.REFUSES
                                                : null));
    }
}
