package arbiter.assignment.yaml;

import arbiter.api.Move;
import arbiter.assignment.Expectation;
import arbiter.assignment.Plan;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads the single calls under a case's {@code steps}. */
record GameSteps(Values values, Problems problems) {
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
    static final Map<String, Call> WORDS = Map.of(
            "new-game",
            Call.NEW_GAME,
            "board",
            Call.BOARD,
            "status",
            Call.STATUS,
            "save",
            Call.SAVE,
            "in-check",
            Call.IN_CHECK,
            "undo",
            Call.UNDO,
            "choose-move",
            Call.CHOOSE_MOVE);
    private static final List<String> KEYS =
            Stream.concat(CALLS.stream(), DETAILS.stream()).toList();
    private static final Map<String, Set<String>> DETAILS_OF = Map.of(
            "move",
            Set.of("error"),
            "load",
            Set.of("error", "line"),
            "play",
            Set.of("skipped"),
            "targets",
            Set.of("are"));

    Stream<Plan.Step> read(Node node) {
        String word = node.text();
        if (word == null) {
            return detailed(new Fields(node, "a step", KEYS, problems)).map(Plan.Step.class::cast);
        }
        return word.chars().anyMatch(Character::isDigit) || word.equalsIgnoreCase(Move.PASS.toString())
                ? values.move(node).stream()
                        .map(move -> Values.ask(node, new Call.MakeMove(move), Expectation.ACCEPTED))
                : Fields.choice(node, "step", List.copyOf(WORDS.keySet()), problems).map(WORDS::get).stream()
                        .map(call -> Values.ask(node, call, null));
    }

    private Stream<? extends Plan.Step> detailed(Fields step) {
        List<String> calls = CALLS.stream().filter(step::has).toList();
        if (calls.size() != 1) {
            if (calls.size() > 1 || CALLS.stream().noneMatch(step::meant)) {
                problems.add(step.node(), "a step needs exactly one of: " + String.join(", ", CALLS));
            }
            return Stream.empty();
        }
        String name = calls.get(0);
        Node value = step.get(name).orElseThrow();
        DETAILS.stream()
                .filter(detail -> step.has(detail)
                        && !DETAILS_OF.getOrDefault(name, Set.of()).contains(detail))
                .forEach(detail -> problems.add(value, "'" + detail + "' does not go with '" + name + "'"));
        return switch (name) {
            case "move" ->
                ask(value, values.move(value).map(Call.MakeMove::new), values.refusal(step, Values.MOVE_ERRORS));
            case "load" ->
                ask(value, values.content(value).map(Call.Load::new), values.refusal(step, Values.BOARD_ERRORS));
            case "play" ->
                ask(
                        value,
                        values.content(value).map(Call.Play::new),
                        step.get("skipped").map(values::skips));
            case "replay" -> values.content(value).stream().map(text -> new Plan.Replay(text, value.place()));
            case "targets" ->
                ask(
                        value,
                        values.square(value).map(Call.Targets::new),
                        step.get("are")
                                .map(list -> new Expectation.Exactly(Reply.Squares.of(list.asList().stream()
                                        .flatMap(square -> values.square(square).stream())
                                        .toList()))));
            case "pieces" -> pieces(value);
            case "board" -> values.content(value).flatMap(text -> values.board(value, text)).stream();
            case "status" -> values.status(value).stream();
            case "in-check", "undo" ->
                ask(
                        value,
                        Optional.ofNullable(WORDS.get(name)),
                        Optional.of(new Expectation.Exactly(new Reply.Flag(step.flag(name)))));
            default ->
                Stream.of(Values.ask(
                        value,
                        Call.CHOOSE_MOVE,
                        new Expectation.OneOf(value.asList().stream()
                                .flatMap(move -> values.move(move).stream())
                                .toList())));
        };
    }

    private static Stream<Plan.Ask> ask(Node where, Optional<Call> call, Optional<? extends Expectation> written) {
        return call.stream().map(made -> Values.ask(where, made, written.orElse(null)));
    }

    private Stream<Plan.Ask> pieces(Node value) {
        if (value.entries() == null) {
            problems.add(value, "expected squares with their letters, such as {e1: g}");
            return Stream.empty();
        }
        return value.entries().entrySet().stream()
                .flatMap(piece -> ask(
                        piece.getValue(),
                        values.square(value.saying(piece.getKey())).map(Call.PieceAt::new),
                        Optional.of(new Expectation.Exactly(new Reply.Letters(
                                String.valueOf(piece.getValue().text()))))));
    }
}
