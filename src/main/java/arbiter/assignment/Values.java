package arbiter.assignment;

import arbiter.api.BoardError;
import arbiter.api.InvalidBoardException;
import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.Square;
import arbiter.api.Status;
import arbiter.worker.Call;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the values in one case that speak of the game: files, moves, squares, errors and expected boards. */
final class Values {
    static final List<String> BOARD_ERRORS = names(BoardError.values());
    static final List<String> MOVE_ERRORS = names(MoveError.values());
    private static final List<String> STATUSES = names(Status.values());
    private static final Pattern FILE_NAME = Pattern.compile("[^\\n]*[^.\\n]\\.[A-Za-z]\\w+");

    private final Reference reference;
    private final Problems problems;
    private final Map<Node, String> filesRead = new HashMap<>();

    Values(Reference reference, Problems problems) {
        this.reference = reference;
        this.problems = problems;
    }

    private static List<String> names(Enum<?>[] constants) {
        return Stream.of(constants).map(Enum::name).toList();
    }

    /** The text itself, or that of the file it names. */
    Optional<String> content(Node value) {
        String text = value.text();
        if (text == null) {
            problems.add(value, "expected a file's name or its text");
            return Optional.empty();
        }
        if (text.contains("\n") || !FILE_NAME.matcher(text.strip()).matches()) {
            return Optional.of(text);
        }
        Optional<String> content = Fields.locate(value, problems).flatMap(problems::read);
        content.ifPresent(read -> filesRead.put(value, read));
        return content;
    }

    /** A scalar's text, or the content of the file that it named. */
    String inlined(Node scalar) {
        return filesRead.isEmpty()
                ? String.valueOf(scalar.text())
                : filesRead.getOrDefault(scalar, String.valueOf(scalar.text()));
    }

    Optional<Call> move(Node value) {
        return parsed(value, "a move such as e2e4", Move::parse).map(move -> new Call(Call.Op.MOVE, move));
    }

    Optional<String> square(Node value) {
        return parsed(value, "a square such as e4", Square::parse);
    }

    private Optional<String> parsed(Node value, String wanted, Function<String, Object> parser) {
        try {
            return Optional.of(
                    parser.apply(Objects.toString(value.text(), "").strip().toLowerCase(Locale.ROOT))
                            .toString());
        } catch (IllegalArgumentException e) {
            problems.add(value, "expected " + wanted + (value.text() == null ? "" : ", not '" + value.text() + "'"));
            return Optional.empty();
        }
    }

    /** One name, a list of accepted names, or {@code any}, which is given as no names. */
    List<String> errors(Node value, List<String> known) {
        if ("any".equalsIgnoreCase(value.text())) {
            return List.of();
        }
        if (value.asList().isEmpty()) {
            problems.add(value, "expected an error's name, a list of names, or any");
        }
        return value.asList().stream()
                .flatMap(name -> Fields.choice(name, "error", known, problems).stream())
                .toList();
    }

    Optional<Expectation> refusal(Fields fields, List<String> known) {
        int line = fields.whole("line", 0, 1_000_000).orElse(Expectation.Refusal.ANY_LINE);
        if (fields.has("line")) {
            fields.require("error");
        }
        return fields.get("error").map(error -> new Expectation.Refusal(errors(error, known), line));
    }

    Expectation skips(Node list) {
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

    Optional<Expectation> status(Node value) {
        return Fields.choice(value, "status", STATUSES, problems).map(Expectation.Value::new);
    }

    Optional<Expectation> board(Node value, String text) {
        try {
            return Optional.of(new Expectation.Board(reference.letters(text), ""));
        } catch (InvalidBoardException e) {
            problems.add(value, "the expected board cannot be read: " + e.getMessage());
            return Optional.empty();
        }
    }
}
