package arbiter.assignment;

import static java.util.stream.Collectors.joining;

import arbiter.api.InvalidMoveFileException;
import arbiter.rules.FileFormat;
import arbiter.rules.ReferenceGame;
import arbiter.worker.Call;
import arbiter.worker.Call.Op;
import arbiter.worker.Reply;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads the single calls under a case's {@code steps}. The board is compared after each call that may change it. */
final class GameSteps {
    static final List<String> CALLS = List.of(
            "move",
            "load",
            "play",
            "replay",
            "targets",
            "pieces",
            "board",
            "status",
            "in-check",
            "undo",
            "choose-move");
    static final List<String> DETAILS = List.of("error", "line", "skipped", "are");
    private static final Map<String, Op> WORDS = Map.of(
            "new-game",
            Op.NEW_GAME,
            "board",
            Op.BOARD,
            "status",
            Op.STATUS,
            "save",
            Op.SAVE,
            "in-check",
            Op.IN_CHECK,
            "undo",
            Op.UNDO,
            "choose-move",
            Op.CHOOSE_MOVE);
    private static final List<String> KEYS =
            Stream.concat(CALLS.stream(), DETAILS.stream()).toList();

    private final Values values;
    private final Recorder recorder;
    private final Problems problems;

    GameSteps(Values values, Recorder recorder, Problems problems) {
        this.values = values;
        this.recorder = recorder;
        this.problems = problems;
    }

    void add(Node node) {
        String word = node.text();
        if (word == null) {
            addDetailed(new Fields(node, "a step", KEYS, problems));
        } else if (word.chars().anyMatch(Character::isDigit)) {
            values.move(node).ifPresent(move -> call(node, move, Optional.of(Expectation.ACCEPTED)));
        } else {
            Fields.choice(node, "step", List.copyOf(WORDS.keySet()), problems)
                    .map(WORDS::get)
                    .ifPresent(op -> call(node, Call.of(op), Optional.empty()));
        }
    }

    private void addDetailed(Fields step) {
        List<String> calls = CALLS.stream().filter(step::has).toList();
        if (calls.size() != 1) {
            if (calls.size() > 1 || CALLS.stream().noneMatch(step::meant)) {
                problems.add(step.node(), "a step needs exactly one of: " + String.join(", ", CALLS));
            }
            return;
        }
        String name = calls.get(0);
        Node value = step.get(name).orElseThrow();
        Map<String, Set<String>> allowed = Map.of(
                "move",
                Set.of("error"),
                "load",
                Set.of("error", "line"),
                "play",
                Set.of("skipped"),
                "targets",
                Set.of("are"));
        DETAILS.stream()
                .filter(detail -> step.has(detail)
                        && !allowed.getOrDefault(name, Set.of()).contains(detail))
                .forEach(detail -> problems.add(value, "'" + detail + "' does not go with '" + name + "'"));
        switch (name) {
            case "move" ->
                values.move(value).ifPresent(move -> call(value, move, values.refusal(step, Values.MOVE_ERRORS)));
            case "load" -> withText(value, Op.LOAD, values.refusal(step, Values.BOARD_ERRORS));
            case "play" -> withText(value, Op.PLAY, step.get("skipped").map(values::skips));
            case "replay" -> values.content(value).ifPresent(text -> replay(value, text));
            case "targets" ->
                values.square(value).ifPresent(from -> call(value, new Call(Op.TARGETS, from), targets(step)));
            case "pieces" -> pieces(value);
            case "board" ->
                values.content(value).ifPresent(text -> call(value, Call.of(Op.BOARD), values.board(value, text)));
            case "status" -> call(value, Call.of(Op.STATUS), values.status(value));
            case "in-check" ->
                call(value, Call.of(Op.IN_CHECK), Optional.of(new Expectation.Value(String.valueOf(step.flag(name)))));
            case "undo" ->
                call(value, Call.of(Op.UNDO), Optional.of(new Expectation.Value(String.valueOf(step.flag(name)))));
            default ->
                call(
                        value,
                        Call.of(Op.CHOOSE_MOVE),
                        Optional.of(new Expectation.OneOf(value.asList().stream()
                                .flatMap(move -> values.move(move).stream())
                                .map(Call::argument)
                                .toList())));
        }
    }

    private void withText(Node value, Op op, Optional<Expectation> written) {
        values.content(value).ifPresent(text -> call(value, new Call(op, text), written));
    }

    private void call(Node where, Call call, Optional<Expectation> written) {
        Reply reply = recorder.add(where, call, written);
        boolean looks = switch (call.op()) {
            case MOVE, PLAY, UNDO, NEW_GAME, CHOOSE_MOVE -> true;
            // Naming an error and keeping the old board are two rules; a `board` step asks for the second.
            case LOAD -> reply.kind() == Reply.Kind.RETURNED;
            default -> false;
        };
        if (looks) {
            recorder.look();
        }
    }

    private Optional<Expectation> targets(Fields step) {
        return step.get("are")
                .map(list -> new Expectation.Value(list.asList().stream()
                        .flatMap(square -> values.square(square).stream())
                        .sorted()
                        .collect(joining(" "))));
    }

    private void pieces(Node value) {
        if (value.entries() == null) {
            problems.add(value, "expected squares with their letters, such as {e1: g}");
            return;
        }
        value.entries()
                .forEach((name, letter) -> values.square(new Node(name, null, null, value.file(), value.line()))
                        .ifPresent(square -> call(
                                letter,
                                new Call(Op.PIECE_AT, square),
                                Optional.of(new Expectation.Value(String.valueOf(letter.text()))))));
    }

    /** Makes each step of a move file with {@code move}, so that the student's own reader plays no part. */
    private void replay(Node where, String moveFile) {
        if (!(recorder.game() instanceof ReferenceGame game)) {
            problems.add(where, "'replay' needs a built-in game");
            return;
        }
        try {
            FileFormat format = game.rules().files();
            for (FileFormat.Line line : format.steps(moveFile)) {
                format.move(line.text(), game.position().turn())
                        .ifPresentOrElse(
                                move -> call(where, new Call(Op.MOVE, move.toString()), Optional.empty()),
                                () -> problems.add(where, "line " + line.number() + " of the move file is not a move"));
            }
        } catch (InvalidMoveFileException e) {
            problems.add(where, "this is not a move file. " + e.getMessage());
        }
    }
}
