package arbiter.grading.ledger;

import arbiter.game.Rule;
import arbiter.game.Topic;
import arbiter.game.model.MethodRules;
import arbiter.game.rulebook.CommonRules;
import arbiter.game.rulebook.Point;
import arbiter.game.rulebook.Point.Aspect;
import arbiter.sandbox.protocol.Call;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Says which known fault would cause a failure of a later rule. */
record Excuses(Evidence evidence, MoveComparison comparison) {
    /** @param earlier the faults of earlier rules */
    Optional<Fault> of(Observation failure, List<Fault> earlier) {
        if (mayOnlyAskAnUnwrittenMove(failure)) {
            return earlier.stream()
                    .filter(fault -> fault.isUnwritten() && fault.misjudgesMoves())
                    .findFirst();
        }
        Point point = failure.point();
        Lean lean = Lean.behind(failure, evidence);
        // Without check, the rules that decide a move mostly do so themselves, as strength and a trap do.
        boolean decidedDirectly = failure.judgesMove() && !evidence.hasCheck();
        // A turn that is cut short comes of the mover's own moves alone.
        boolean cutShort = point.aspect() == Aspect.TURN && lean == Lean.TOO_FEW;
        List<Fault> faults = earlier.stream()
                .filter(fault -> !(cutShort && fault.sparesTheSideOf(failure)))
                .filter(fault -> fault.canShowAs(failure)
                        && (lean.fits(fault)
                                || spoilsTheSameMove(fault, failure)
                                || (decidedDirectly && underlies(fault, failure))))
                .toList();
        if (failure.isOfAPart()) {
            if (!faults.isEmpty() && comparison.choosesAgainstItsOwnRules(failure)) {
                return Optional.empty();
            }
            return faults.stream()
                    .filter(fault -> !isTheSearchsOwn(failure, fault) && !plainlyLacksItsRule(failure, fault))
                    .filter(fault -> !(MethodRules.FIRST_SET_UP.contains(fault.rule())
                            && comparison.isRightInAFreshGame(failure)))
                    .filter(fault -> !fault.errsOppositeTo(failure) && explainsPart(fault, failure))
                    .findFirst();
        }
        boolean endsEarly = point.rule().equals(CommonRules.GOES_ON);
        if ((endsEarly || point.rule().equals(CommonRules.LOADS_TURN)) && !evidence.failsThroughout(failure)) {
            // Where a side may have to pass, one search for a move decides that, after a load too, and the end.
            Optional<Fault> passing = faults.stream()
                    .filter(fault -> evidence.passing().equals(Optional.of(fault.rule()))
                            && (!endsEarly || fault.takesTurnsAway()))
                    .findFirst();
            if (passing.isPresent()) {
                return passing;
            }
        }
        if (point.rule().equals(CommonRules.CHOOSES_LEGALLY)
                && failure.run().call(failure.step()).op().looks()) {
            // A search that takes its moves back by undo() leaves behind what that does.
            Optional<Fault> undoing = faults.stream()
                    .filter(fault -> fault.rule().topic().equals(Topic.UNDO)
                            && fault.failures().stream()
                                    .anyMatch(seen ->
                                            seen.run().call(seen.step()).op().looks()))
                    .findFirst();
            if (undoing.isPresent()) {
                return undoing;
            }
        }
        if (isTheMachinesOwn(failure, earlier)) {
            return Optional.empty();
        }
        List<Fault> suspects = faults;
        Optional<Boolean> findsAMove =
                suspects.stream().anyMatch(Fault::misjudgesMoves) ? comparison.findsAMove(failure) : Optional.empty();
        if (findsAMove.equals(Optional.of(false))) {
            // By its own moves too the side is stuck, so no fault in them is the cause.
            suspects =
                    suspects.stream().filter(fault -> !fault.misjudgesMoves()).toList();
        }
        for (Fault fault : suspects) {
            if (underlies(fault, failure)
                    || fault.stumblesAsIn(failure)
                    || (failure.run().call(failure.step()).op() != Call.Op.MOVE
                            && failure.action().op() != Call.Op.PLAY
                            && answersAtTimes(failure)
                            && fault.failures().stream()
                                    .anyMatch(move -> move.judgesMove() && bothUnwritten(move, failure)))) {
                return Optional.of(fault);
            }
        }
        if (findsAMove.orElse(false) && suspects.stream().anyMatch(Fault::acceptsIllegalMoves)) {
            return suspects.stream()
                    .filter(Fault::acceptsIllegalMoves)
                    .min(Comparator.comparing(fault -> !fault.misjudges(point.bystanders())));
        }
        if (lean == Lean.TOO_FEW && point.aspect() != Aspect.ANSWER) {
            suspects = thatCouldLeaveNoMove(suspects);
        }
        if (lean == Lean.TOO_FEW
                && (point.rule().equals(CommonRules.TELLS_CHECK)
                        || point.rule().topic().equals(Topic.CHECK))
                && !point.touches().isEmpty()) {
            // The piece that attacks is known, and no other's fault hides its attack.
            suspects = suspects.stream()
                    .filter(fault -> List.of(CommonRules.EVERY_SQUARE, CommonRules.CAPTURES)
                                    .contains(fault.rule())
                            || fault.rule().topic().equals(Topic.CHECK)
                            || point.touches().stream()
                                    .anyMatch(rule ->
                                            rule.topic().equals(fault.rule().topic())))
                    .toList();
        }
        if (point.bystanders().isEmpty()
                || comparison.isRightInAFreshGame(failure)
                || (point.aspect() == Aspect.TURN && evidence.movesAgain().isEmpty())
                || (evidence.failsThroughout(failure) && !findsAMove.orElse(false))) {
            return Optional.empty();
        }
        return suspects.stream()
                .filter(fault -> !fault.rule().equals(point.rule())
                        && isBasic(fault.rule())
                        && (fault.misjudges(point.bystanders()) || fault.isOfAnyPiece() || missesSomeAttacks(fault)))
                .findFirst();
    }

    /** Until {@code move} is written, nothing tells a {@code play} that calls it from one that is not written either. */
    private boolean mayOnlyAskAnUnwrittenMove(Observation failure) {
        return failure.symptom() == Observation.Symptom.UNWRITTEN
                && failure.action().op() == Call.Op.PLAY
                && evidence.all().stream()
                        .filter(Observation::judgesALegalMove)
                        .allMatch(move -> move.symptom() == Observation.Symptom.UNWRITTEN);
    }

    /** Only moves that are refused can leave a side without one. What the lack of just one rule does, a point knows exactly. */
    private List<Fault> thatCouldLeaveNoMove(List<Fault> faults) {
        List<Fault> refusing = faults.stream().filter(Fault::refusesLegalMoves).toList();
        boolean lacksOneRule = refusing.size() == 1
                && refusing.get(0).isWhole()
                && evidence.order().named().contains(refusing.get(0).rule());
        return lacksOneRule ? List.of() : refusing;
    }

    /** An answer that is just what the game gives without a rule is that rule's, unless the same call keeps it elsewhere. */
    private boolean plainlyLacksItsRule(Observation failure, Fault fault) {
        return failure.plainlyLacksAnother(fault.rule())
                && !failure.point().touches().contains(fault.rule())
                && evidence.of(failure.rule()).stream()
                        .noneMatch(seen -> !seen.wrong() && seen.isLike(failure) && seen.isOfTheCallOf(failure));
    }

    /** A rule that is kept at times may mislead a search, but not so that it never once succeeds. */
    private boolean isTheSearchsOwn(Observation failure, Fault fault) {
        Topic topic = failure.rule().topic();
        return failure.run().call(failure.step()).op() == Call.Op.CHOOSE_MOVE
                && !fault.rule().topic().equals(topic)
                && !fault.isWhole()
                && evidence.all().stream()
                        .noneMatch(seen -> !seen.wrong()
                                && seen.isLike(failure)
                                && seen.rule().topic().equals(topic));
    }

    /** A fault may lie in how a cell or fact is shown, and then spoils it after any call. Otherwise the failure must rest on it. */
    private boolean explainsPart(Fault fault, Observation failure) {
        if (fault.mixesUpAsIn(failure)) {
            return underlies(fault, failure)
                    || evidence.neverShows(failure.mixUps())
                    || (failure.action().op() == Call.Op.NEW_GAME && fault.wouldCause(failure));
        }
        boolean samePart = fault.failures().stream().anyMatch(failure::isOfThePartOf);
        if (samePart && failure.isOfAFact() && evidence.neverTells(failure)) {
            return true;
        }
        // What spoils one method's boards spoils another's in the same way, or not at all.
        boolean ofAnotherMethod = fault.rule().equals(MethodRules.LOADS)
                || (failure.action().op() == Call.Op.NEW_GAME
                        && fault.failures().get(0).action().op() == Call.Op.ACT);
        if (ofAnotherMethod && !failure.mixUps().isEmpty()) {
            return false;
        }
        // In setting a game up, no wrong part spoils another, but the status follows from the facts.
        boolean apart = MethodRules.SET_UP.contains(fault.rule())
                && MethodRules.SET_UP.contains(failure.rule())
                && failure.site().isEmpty()
                && !samePart
                && !(failure.point().aspect() == Aspect.END
                        && fault.failures().stream().anyMatch(Observation::isOfAFact));
        return !apart && underlies(fault, failure);
    }

    private static boolean underlies(Fault fault, Observation failure) {
        return spoilsTheSameMove(fault, failure) || failure.point().touches().contains(fault.rule());
    }

    private static boolean spoilsTheSameMove(Fault fault, Observation failure) {
        return failure.point().restsOn().contains(fault.rule()) && fault.wouldCause(failure);
    }

    /** Faulty rules can mislead a search, but they excuse neither the play of luck nor a win that the program's own rules offer. */
    private boolean isTheMachinesOwn(Observation failure, List<Fault> faults) {
        return failure.rule().topic().isStrength()
                && failure.symptom() != Observation.Symptom.UNWRITTEN
                && MachineStrength.playsFor(failure, evidence)
                && (!MachineStrength.beatsLuck(failure.rule(), faults, evidence, comparison)
                        || comparison.missesItsOwnWin(failure));
    }

    /** A rule of check that is kept at times errs in what attacks, whichever piece it then lets move. */
    private static boolean missesSomeAttacks(Fault fault) {
        return fault.rule().topic().equals(Topic.CHECK) && !fault.isWhole();
    }

    static boolean bothUnwritten(Observation one, Observation other) {
        return one.symptom() == Observation.Symptom.UNWRITTEN && other.symptom() == Observation.Symptom.UNWRITTEN;
    }

    /** A method that answers at times is written, and what throws at others is a piece's rule that it asks. */
    private boolean answersAtTimes(Observation failure) {
        Call.Op op = failure.run().call(failure.step()).op();
        return failure.symptom() == Observation.Symptom.UNWRITTEN
                && evidence.all().stream()
                        .anyMatch(seen -> seen.run().call(seen.step()).op() == op
                                && seen.symptom() != Observation.Symptom.UNWRITTEN);
    }

    /** The rules that come after check, as castling does, bear on no other move. */
    boolean isBasic(Rule rule) {
        if (CommonRules.contains(rule)) {
            return List.of(CommonRules.EVERY_SQUARE, CommonRules.CAPTURES, CommonRules.FREE_SQUARE)
                    .contains(rule);
        }
        return rule.topic().equals(Topic.CHECK)
                || evidence.order().named().stream()
                        .noneMatch(check -> check.topic().equals(Topic.CHECK)
                                && evidence.order().compare(check, rule) < 0);
    }
}
