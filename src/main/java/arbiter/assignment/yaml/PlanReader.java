package arbiter.assignment.yaml;

import arbiter.assignment.Expectation;
import arbiter.assignment.Plan;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads what a case about a game says to do. */
record PlanReader(Fields fields, Values values, Problems problems) {
    static final List<String> EXPECT_KEYS = List.of("error", "line", "skipped", "status", "board");

    Plan plan() {
        Optional<Plan.Ask> board = file("board", Call.Load::new);
        Optional<Plan.Ask> moves = file("moves", Call.Play::new);
        List<Plan.Step> steps = fields.list("steps").stream()
                .flatMap(new GameSteps(values, problems)::read)
                .toList();
        Optional<Plan.Expected> expect = fields.get("expect")
                .filter(node -> !node.asList().isEmpty() && !Map.of().equals(node.entries()))
                .map(node -> expected(new Fields(node, "an expectation", EXPECT_KEYS, problems)));
        return new Plan(
                board,
                moves,
                steps,
                expect,
                tries("allowed", Expectation.ACCEPTED),
                tries("refused", Expectation.ANY_REFUSAL),
                expect.isEmpty() && Stream.of("steps", "allowed", "refused").noneMatch(fields::has),
                fields.get("named-at-least-once")
                        .flatMap(name -> values.constant(name, "named-at-least-once", Values.ERRORS)));
    }

    private Optional<Plan.Ask> file(String key, Function<String, Call> call) {
        return fields.get(key)
                .flatMap(node -> values.content(node).map(text -> Values.ask(node, call.apply(text), null)));
    }

    private List<Plan.Ask> tries(String key, Expectation expected) {
        return fields.list(key).stream()
                .flatMap(node ->
                        values.move(node).map(move -> Values.ask(node, new Call.MakeMove(move), expected)).stream())
                .toList();
    }

    private Plan.Expected expected(Fields expect) {
        // An expectation that nothing could be compared with would pass in silence.
        if (!fields.meant("moves")) {
            expect.get("skipped").ifPresent(node -> problems.add(node, "'skipped' needs a move file under 'moves'"));
            expect.get("error")
                    .filter(node -> !fields.meant("board"))
                    .ifPresent(node -> problems.add(node, "'error' needs a 'board' or 'moves' to be refused"));
        }
        Plan.Expected board = expect.get("board")
                .flatMap(node -> values.content(node).map(text -> answer(values, node, text, fields.has("moves"))))
                .orElse(new Plan.Expected(Optional.empty(), Optional.empty(), List.of()));
        return new Plan.Expected(
                board.error()
                        .or(() -> values.refusal(
                                expect,
                                !fields.has("moves")
                                        ? Values.BOARD_ERRORS
                                        : fields.has("board") ? Values.ERRORS : Values.MOVE_ERRORS)),
                expect.get("skipped").map(values::skips),
                Stream.concat(board.looks().stream(), expect.get("status").flatMap(values::status).stream())
                        .toList());
    }

    /** The answer file of a move file holds either a board or the name of an error. */
    static Plan.Expected answer(Values values, Node where, String text, boolean ofMoves) {
        return ofMoves && text.strip().matches("[A-Za-z]+([ _][A-Za-z]+)+")
                ? new Plan.Expected(
                        Optional.of(new Expectation.Refusal(
                                values.errors(where.saying(text), Values.MOVE_ERRORS), Reply.Refused.NO_LINE)),
                        Optional.empty(),
                        List.of())
                : new Plan.Expected(
                        Optional.empty(),
                        Optional.empty(),
                        values.board(where, text).stream().toList());
    }
}
