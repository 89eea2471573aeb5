package arbiter.assignment.yaml;

import arbiter.api.BoardError;
import arbiter.api.InvalidBoardException;
import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.Square;
import arbiter.api.Status;
import arbiter.assignment.Expectation;
import arbiter.assignment.Plan;
import arbiter.assignment.Reference;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the values in a case that speak of the game: files, moves, squares, errors and expected boards. */
record Values(Reference.Playable reference, Problems problems) {
    static final List<Enum<?>> BOARD_ERRORS = List.<Enum<?>>of(BoardError.values());
    static final List<Enum<?>> MOVE_ERRORS = List.<Enum<?>>of(MoveError.values());
    static final List<Enum<?>> ERRORS =
            Stream.concat(BOARD_ERRORS.stream(), MOVE_ERRORS.stream()).toList();
    private static final Pattern FILE_NAME = Pattern.compile("[^\\n]*[^.\\n]\\.[A-Za-z]\\w+");

    /** The text itself, or that of the file it names. */
    Optional<String> content(Node value) {
        String text = value.text();
        if (text == null) {
            problems.add(value, "expected a file's name or its text");
            return Optional.empty();
        }
        return text.contains("\n") || !FILE_NAME.matcher(text.strip()).matches()
                ? Optional.of(text)
                : Fields.locate(value, problems).flatMap(problems::read);
    }

    Optional<Move> move(Node value) {
        return parsed(value, "a move such as e2e4", Move::parse);
    }

    Optional<Square> square(Node value) {
        return parsed(value, "a square such as e4", Square::parse);
    }

    private <T> Optional<T> parsed(Node value, String wanted, Function<String, T> parser) {
        try {
            return Optional.of(
                    parser.apply(Objects.toString(value.text(), "").strip().toLowerCase(Locale.ROOT)));
        } catch (IllegalArgumentException e) {
            problems.add(value, "expected " + wanted + (value.text() == null ? "" : ", not '" + value.text() + "'"));
            return Optional.empty();
        }
    }

    <T extends Enum<?>> Optional<T> constant(Node value, String what, List<T> known) {
        List<String> names = known.stream().map(Enum::name).toList();
        return Fields.choice(value, what, names, problems).map(name -> known.get(names.indexOf(name)));
    }

    /** One name, a list of accepted names, or {@code any}, which is given as none. */
    List<Enum<?>> errors(Node value, List<Enum<?>> known) {
        if ("any".equalsIgnoreCase(value.text())) {
            return List.of();
        }
        if (value.asList().isEmpty()) {
            problems.add(value, "expected an error's name, a list of names, or any");
        }
        return value.asList().stream()
                .<Enum<?>>flatMap(name -> constant(name, "error", known).stream())
                .toList();
    }

    Optional<Expectation.Refusal> refusal(Fields fields, List<Enum<?>> known) {
        int line = fields.whole("line", 0, 1_000_000).orElse(Reply.Refused.NO_LINE);
        if (fields.has("line")) {
            fields.require("error");
        }
        return fields.get("error").map(error -> new Expectation.Refusal(errors(error, known), line));
    }

    Expectation.Skips skips(Node list) {
        List<Expectation.Skip> skips = new ArrayList<>();
        for (Node node : list.asList()) {
            Fields skip = new Fields(node, "a skipped step", List.of("step", "error"), problems);
            skip.require("step");
            skips.add(new Expectation.Skip(
                    skip.whole("step", 1, 1_000_000).orElse(1),
                    skip.get("error").map(error -> errors(error, MOVE_ERRORS)).orElse(List.of())));
        }
        return new Expectation.Skips(skips, true);
    }

    Optional<Plan.Ask> status(Node value) {
        return constant(value, "status", List.of(Status.values()))
                .map(status -> ask(value, Call.STATUS, new Expectation.Exactly(new Reply.Standing(status))));
    }

    Optional<Plan.Ask> board(Node value, String text) {
        try {
            return Optional.of(ask(value, Call.BOARD, new Expectation.WholeBoard(reference.letters(text), "")));
        } catch (InvalidBoardException e) {
            problems.add(value, "the expected board cannot be read: " + e.getMessage());
            return Optional.empty();
        }
    }

    static Plan.Ask ask(Node where, Call call, @Nullable Expectation written) {
        return new Plan.Ask(call, Optional.ofNullable(written), where.place());
    }
}
