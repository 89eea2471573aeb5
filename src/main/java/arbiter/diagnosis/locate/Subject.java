package arbiter.diagnosis.locate;

import arbiter.game.Topic;
import arbiter.grading.score.Diagnosis;
import arbiter.sandbox.protocol.Call;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The method of {@code Game} that a rule is about. A fault in it may show only in a later call. */
record Subject(Topic topic, String method, Set<Call.Op> calls) {
    private static final List<Subject> ALL = List.of(
            new Subject(Topic.SETUP, "newGame", Set.of(Call.Op.START, Call.Op.NEW_GAME)),
            new Subject(Topic.BOARD_FILE, "load", Set.of(Call.Op.LOAD)),
            new Subject(Topic.SAVE, "save", Set.of(Call.Op.SAVE)),
            new Subject(Topic.MOVE_FILE, "play", Set.of(Call.Op.PLAY)),
            new Subject(Topic.TARGETS, "targets", Set.of(Call.Op.TARGETS)),
            new Subject(Topic.UNDO, "undo", Set.of(Call.Op.UNDO)),
            new Subject(Topic.MACHINE, "chooseMove", Set.of(Call.Op.CHOOSE_MOVE)));

    /** Nothing for a rule of the moves or of the end, which a program may decide anywhere. */
    static Optional<Subject> of(Diagnosis diagnosis) {
        return ALL.stream()
                .filter(one -> one.topic.id().equals(diagnosis.topic()))
                .findFirst();
    }

    boolean isCalledBy(Call call) {
        return calls.contains(call.op());
    }
}
