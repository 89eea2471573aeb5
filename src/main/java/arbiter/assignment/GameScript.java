package arbiter.assignment;

import arbiter.worker.Call;
import arbiter.worker.Call.Op;
import arbiter.worker.Reply;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Turns a case about a game into calls: its board, move file and steps, its expectations, then each move it tries. */
final class GameScript {
    static final List<String> EXPECT_KEYS = List.of("error", "line", "skipped", "status", "board");

    private final Fields fields;
    private final Values values;
    private final Recorder recorder;
    private final Problems problems;
    private final Optional<Fields> expect;
    private final boolean comparesAll;

    GameScript(Fields fields, Values values, Recorder recorder, Problems problems) {
        this.fields = fields;
        this.values = values;
        this.recorder = recorder;
        this.problems = problems;
        expect = fields.get("expect")
                .filter(node -> !node.asList().isEmpty() && !Map.of().equals(node.entries()))
                .map(node -> new Fields(node, "an expectation", EXPECT_KEYS, problems));
        comparesAll =
                expect.isEmpty() && Stream.of("steps", "allowed", "refused").noneMatch(fields::has);
    }

    Script script() {
        Node where = fields.node();
        recorder.add(where, Call.of(Op.START));
        if (!fields.has("board") && expect.isEmpty() && !comparesAll) {
            recorder.add(where, Call.of(Op.BOARD), Optional.of(new Expectation.Opening()));
        }
        Optional<Node> expectedBoard = expected("board");
        Optional<String> boardText = expectedBoard.flatMap(values::content);
        // The course's answer files hold either a board or the name of an error.
        Optional<Node> namedError = boardText
                .filter(text -> fields.has("moves") && text.strip().matches("[A-Za-z]+([ _][A-Za-z]+)+"))
                .map(text -> new Node(text, null, null, where.file(), where.line()));
        boolean loaded = fields.get("board").map(this::load).orElse(true);
        fields.get("moves")
                .filter(moves -> loaded)
                .ifPresent(moves -> play(moves, namedError.or(() -> expected("error"))));
        GameSteps steps = new GameSteps(values, recorder, problems);
        fields.list("steps").forEach(steps::add);
        if (namedError.isEmpty() && boardText.isPresent()) {
            values.board(expectedBoard.orElseThrow(), boardText.get())
                    .ifPresent(board -> recorder.add(expectedBoard.get(), Call.of(Op.BOARD), Optional.of(board)));
        }
        expected("status").ifPresent(status -> recorder.add(status, Call.of(Op.STATUS), values.status(status)));
        if (comparesAll) {
            recorder.add(where, Call.of(Op.BOARD));
            recorder.add(where, Call.of(Op.STATUS));
        }
        rejectUnused();
        tryMoves();
        List<String> errors = Stream.concat(Values.BOARD_ERRORS.stream(), Values.MOVE_ERRORS.stream())
                .toList();
        return new Script(
                recorder.steps(), fields.choice("named-at-least-once", errors).orElse(""));
    }

    private Optional<Node> expected(String key) {
        return expect.flatMap(listed -> listed.get(key));
    }

    /** An expectation that nothing could be compared with would pass in silence. */
    private void rejectUnused() {
        if (!fields.meant("moves")) {
            expected("skipped").ifPresent(node -> problems.add(node, "'skipped' needs a move file under 'moves'"));
            expected("error")
                    .filter(node -> !fields.meant("board"))
                    .ifPresent(node -> problems.add(node, "'error' needs a 'board' or 'moves' to be refused"));
        }
    }

    /** Tells whether the board is to be accepted. */
    private boolean load(Node board) {
        Optional<String> text = values.content(board);
        if (text.isEmpty()) {
            return true;
        }
        Call call = new Call(Op.LOAD, text.get());
        boolean errorIsTheBoards = expected("error").isPresent() && !fields.has("moves");
        Reply reply = recorder.addWith(board, call, answer -> {
            boolean refused = answer.kind() == Reply.Kind.REFUSED;
            if (errorIsTheBoards || (refused && expected("error").isPresent())) {
                return values.refusal(expect.orElseThrow(), Values.BOARD_ERRORS).orElseThrow();
            }
            if (refused && (!comparesAll || text.get().matches("[\\w-]+"))) {
                problems.add(
                        board,
                        "the reference refuses this board (" + answer.text().replace(" ", " at line ")
                                + "); if that is the point of the case, add expect: {error: ...}");
            }
            return recorder.like(call, answer, true);
        });
        if (expect.isEmpty() && !comparesAll) {
            recorder.look();
        }
        return reply.kind() != Reply.Kind.REFUSED;
    }

    private void play(Node moves, Optional<Node> firstError) {
        values.content(moves)
                .map(text -> new Call(Op.PLAY, text))
                .ifPresent(call -> recorder.addWith(moves, call, reply -> {
                    Expectation same = recorder.like(call, reply, true);
                    if (firstError.isPresent() && same instanceof Expectation.Skips theirs) {
                        int step = theirs.skips().isEmpty()
                                ? 1
                                : theirs.skips().get(0).step();
                        return new Expectation.Skips(
                                List.of(new Expectation.Skip(
                                        step, values.errors(firstError.get(), Values.MOVE_ERRORS))),
                                false);
                    }
                    return expected("skipped")
                            .map(values::skips)
                            .orElse(
                                    comparesAll || reply.kind() == Reply.Kind.REFUSED
                                            ? same
                                            : new Expectation.Returns());
                }));
    }

    /** Each allowed move gets a game of its own, and the refused ones share one, so no move spoils another's position. */
    private void tryMoves() {
        List<Script.Step> setUp =
                recorder.steps().stream().filter(step -> !step.call().looks()).toList();
        boolean[] spent = {false};
        Consumer<Node> afresh = where -> {
            if (spent[0]) {
                setUp.forEach(step -> recorder.add(where, step.call(), Optional.of(step.expected())));
            }
            spent[0] = true;
        };
        for (Node move : fields.list("allowed")) {
            afresh.accept(move);
            tryMove(move, Expectation.ACCEPTED);
        }
        if (!fields.list("refused").isEmpty()) {
            afresh.accept(fields.node());
        }
        for (Node move : fields.list("refused")) {
            tryMove(move, new Expectation.Refusal(List.of(), Expectation.Refusal.ANY_LINE));
        }
    }

    private void tryMove(Node move, Expectation expected) {
        values.move(move).ifPresent(call -> recorder.add(move, call, Optional.of(expected)));
        recorder.look();
    }
}
