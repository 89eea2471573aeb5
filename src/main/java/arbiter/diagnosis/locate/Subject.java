package arbiter.diagnosis.locate;

import arbiter.assignment.Expectation;
import arbiter.assignment.Script;
import arbiter.game.Topic;
import arbiter.game.model.MethodRules;
import arbiter.game.rulebook.CommonRules;
import arbiter.game.rulebook.KeepingRules;
import arbiter.grading.judge.Finding;
import arbiter.grading.score.Diagnosis;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The method that a rule is about. A fault in it may show only in a later call.
 *
 * @param leavesBehind whether it is to replace or restore a game, so that a later call only meets what it has left
 */
record Subject(String method, boolean leavesBehind) {
    /** By topic. */
    private static final Map<String, String> METHODS = Map.ofEntries(
            Map.entry(Topic.SETUP.id(), "newGame"),
            Map.entry(Topic.BOARD_FILE.id(), "load"),
            Map.entry(Topic.SAVE.id(), "save"),
            Map.entry(Topic.MOVE_FILE.id(), "play"),
            Map.entry(Topic.TARGETS.id(), "targets"),
            Map.entry(Topic.UNDO.id(), "undo"),
            Map.entry(Topic.MACHINE.id(), "chooseMove"),
            Map.entry(MethodRules.SOLVER.id(), "solve"),
            Map.entry(KeepingRules.OWN_SAVE.id(), "saveTo"),
            Map.entry(KeepingRules.DAMAGED_SAVE.id(), "loadFrom"),
            Map.entry(KeepingRules.LOGIN.id(), "register"),
            Map.entry(KeepingRules.USER_SAVE.id(), "saveGame"));

    private static final Set<String> OF_REPLACING = Set.of(CommonRules.RESTARTS.id(), CommonRules.LOAD_REPLACES.id());

    private static final Set<String> OF_LOGGING_IN =
            Set.of(KeepingRules.CHECKS_PASSWORD.id(), KeepingRules.FAILED_LOGIN.id());

    /** Nothing for a rule of the moves or of the end, which a program may decide anywhere. */
    static Optional<Subject> of(Diagnosis diagnosis, Finding failure) {
        Call action = action(failure).call();
        String rule = Objects.toString(diagnosis.rule(), "");
        if (action.op() == Call.Op.ACT && rule.equals(CommonRules.OVER_REFUSES.id())) {
            return Optional.of(new Subject(Call.method(action), false));
        }
        Optional<String> again = secondSetUp(diagnosis, failure);
        if (again.isPresent()) {
            return Optional.of(new Subject(again.get(), true));
        }
        return Optional.ofNullable(OF_LOGGING_IN.contains(rule) ? "logIn" : METHODS.get(diagnosis.topic()))
                .map(method -> new Subject(
                        method,
                        OF_REPLACING.contains(rule)
                                || rule.equals(CommonRules.BAD_BOARD_CHANGES_NOTHING.id())
                                || diagnosis.topic().equals(Topic.UNDO.id())));
    }

    /** The method in which code is likely to be missing: one that is to replace a game, or to refuse a call which no board decides. */
    static Set<String> lacking(Diagnosis diagnosis, Finding failure) {
        if (OF_REPLACING.contains(Objects.toString(diagnosis.rule(), ""))
                || secondSetUp(diagnosis, failure).isPresent()) {
            return of(diagnosis, failure).stream().map(Subject::method).collect(Collectors.toSet());
        }
        if (KeepingRules.FAILED_LOGIN.id().equals(diagnosis.rule())) {
            return Set.of("logIn");
        }
        Script.Step action = action(failure);
        boolean refuses = CommonRules.OVER_REFUSES.id().equals(diagnosis.rule())
                || (diagnosis.topic().equals(KeepingRules.USER_SAVE.id())
                        && action.expected().equals(new Expectation.Exactly(new Reply.Flag(false))));
        return refuses ? Set.of(Call.method(action.call())) : Set.of();
    }

    /** Where even the shortest failure of undo has a game replaced after a move, the replacing has left that move behind. */
    private static Optional<String> secondSetUp(Diagnosis diagnosis, Finding failure) {
        return Replay.of(failure).calls().stream()
                .filter(any -> diagnosis.topic().equals(Topic.UNDO.id()))
                .dropWhile(call -> call.op() != Call.Op.MOVE && call.op() != Call.Op.ACT)
                .filter(call -> call.op() == Call.Op.NEW_GAME || call.op() == Call.Op.LOAD)
                .map(Call::method)
                .findFirst();
    }

    private static Script.Step action(Finding failure) {
        Script script = failure.of().script().orElseThrow();
        return script.steps().get(script.actionAt(failure.step()));
    }

    boolean isCalledBy(Call call) {
        return Call.method(call).equals(method);
    }
}
