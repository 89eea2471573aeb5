package arbiter.diagnosis;

import arbiter.assignment.Reference;
import arbiter.assignment.Script;
import arbiter.game.Board;
import arbiter.game.PieceKind;
import arbiter.game.Topic;
import arbiter.grading.judge.Failure;
import arbiter.grading.judge.Finding;
import arbiter.grading.ledger.Fault;
import arbiter.grading.ledger.Ledger;
import arbiter.grading.ledger.Observation;
import arbiter.grading.ledger.Observation.Symptom;
import arbiter.io.Message;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Tells when a method, or one piece's part of {@code move}, is not begun. That is one thing to do, however many rules it breaks. */
final class UnstartedParts {
    private final List<PieceKind> kinds;
    private final Set<Character> moved = new HashSet<>();
    private final Set<String> answered = new HashSet<>();
    private final Set<String> unanswered = new HashSet<>();

    private final Map<Fault, List<String>> cases = new HashMap<>();
    private final boolean acceptsABadBoard;
    private boolean refusesABoard;

    UnstartedParts(Reference reference, Ledger ledger) {
        acceptsABadBoard = ledger.entries().stream()
                .filter(entry -> entry.fault().rule().topic().equals(Topic.BAD_BOARD))
                .flatMap(entry -> entry.fault().failures().stream())
                .anyMatch(seen -> seen.symptom() == Symptom.ACCEPTS);
        // A placed piece stands on no square before its move, so nothing would tell that it was accepted.
        kinds = reference
                .rules()
                .filter(rules -> !rules.places())
                .map(rules -> rules.pieces().kinds())
                .orElse(List.of());
        if (!ledger.entries().isEmpty()) {
            ledger.findings().forEach(found -> note(found, reference.board()));
        }
        shareCases(ledger.entries());
    }

    private void note(Finding found, Board board) {
        List<Script.Step> steps = found.of().script().map(Script::steps).orElse(List.of());
        for (int i = 0; i < Math.min(steps.size(), found.replies().size()); i++) {
            Reply reply = found.replies().get(i);
            (reply instanceof Reply.NotAttempted ? unanswered : answered)
                    .add(Call.method(steps.get(i).call()));
            refusesABoard |= steps.get(i).call().op() == Call.Op.LOAD && reply instanceof Reply.Refused;
            if (steps.get(i).call() instanceof Call.MakeMove make) {
                String before = steps.get(i).before();
                int cell = board.cell(make.move().from());

                if (reply.equals(Reply.DONE) && cell != Board.OFF && cell < before.length()) {
                    moved.add(before.charAt(cell));
                }
            }
        }
    }

    /** A method that throws as the skeleton's do may be written, if it answers at times or may ask a {@code move} that does. */
    Message unwritten(Call call) {
        boolean partly =
                answered.contains(Call.method(call)) || (answered.contains("move") && unanswered.contains("move"));
        if (call instanceof Call.Keep keep && !partly) {
            boolean saves = keep.step() == Call.Keep.Step.SAVE_TO || keep.step() == Call.Keep.Step.LOAD_FROM;
            return Message.of("fault.unwrittenOrUndeclared", Call.method(call), saves ? "Saves" : "Accounts");
        }
        return Message.of(partly ? "fault.partlyWritten" : "fault.unwritten", Call.method(call));
    }

    /** A blocked case waits for the unwritten method that it is about, whichever fault blocks it first. */
    private void shareCases(List<Ledger.Entry> entries) {
        Map<String, Fault> unwritten = new HashMap<>();
        for (Ledger.Entry entry : entries) {
            if (entry.fault().isUnwritten()) {
                entry.cases().stream()
                        .filter(found -> found.step() >= 0)
                        .map(found -> Call.method(
                                found.of().script().orElseThrow().calls().get(found.step())))
                        .filter(method -> !answered.contains(method))
                        .forEach(method -> unwritten.putIfAbsent(method, entry.fault()));
            }
        }
        for (Ledger.Entry entry : entries) {
            List<Fault> owners = entry.cases().stream()
                    .map(found -> waitsFor(found)
                            .map(unwritten::get)
                            .filter(Objects::nonNull)
                            .findFirst()
                            .orElse(entry.fault()))
                    .toList();
            for (int i = 0; i < owners.size(); i++) {
                // A card keeps its cases if it has no others to show.
                cases.computeIfAbsent(
                                owners.contains(entry.fault()) ? owners.get(i) : entry.fault(),
                                any -> new ArrayList<>())
                        .add(entry.cases().get(i).of().id());
            }
        }
    }

    /** The method of a blocked case's last call, and then its moves, which no other route avoids. */
    private static Stream<String> waitsFor(Finding found) {
        return found.of().script().stream()
                .filter(any -> found.failure().orElse(null) instanceof Failure.Blocked)
                .flatMap(script -> Stream.concat(
                        Stream.of(script.calls()
                                .get(script.actionAt(script.steps().size() - 1))),
                        script.calls().stream().filter(call -> call.op() == Call.Op.MOVE)))
                .map(Call::method);
    }

    /** The ids of a card's cases. */
    List<String> casesOf(Fault fault) {
        return cases.getOrDefault(fault, List.of());
    }

    private boolean isAllOfMove(Fault fault) {
        return !answered.contains("move") && failsOnlyBy(fault, Symptom.UNWRITTEN);
    }

    /** What to say in place of the fault's own rule, if anything. */
    Optional<Message> behind(Fault fault) {
        if (isAllOfMove(fault)) {
            return Optional.of(Message.of("fault.unwritten", "move"));
        }
        Observation first = fault.failures().get(0);
        if (first.action().op() != Call.Op.MOVE && fault.isUnwritten()) {
            Finding found = first.finding();
            return Optional.of(
                    unwritten(found.of().script().orElseThrow().calls().get(found.step())));
        }
        if (fault.rule().topic().equals(Topic.BAD_BOARD) && acceptsABadBoard && !refusesABoard) {
            return Optional.of(Message.of("fault.refusesNoBoard"));
        }
        return kinds.stream()
                .filter(kind -> kind.name().equals(fault.rule().topic().id())
                        && fault.isWhole()
                        && failsOnlyBy(fault, Symptom.REFUSES)
                        && moved.stream().noneMatch(kind::is))
                .findFirst()
                .map(kind -> Message.of("fault.unmoving", Message.of("piece." + kind.name())));
    }

    private static boolean failsOnlyBy(Fault fault, Symptom symptom) {
        return fault.failures().stream()
                .allMatch(seen -> seen.symptom() == symptom && seen.action().op() == Call.Op.MOVE);
    }
}
