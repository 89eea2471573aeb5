package arbiter.assignment.yaml;

import static java.util.Objects.requireNonNull;

import arbiter.api.Square;
import arbiter.assignment.Case;
import arbiter.assignment.Expectation;
import arbiter.assignment.Reference;
import arbiter.assignment.Script;
import arbiter.game.Board;
import arbiter.game.Drawing;
import arbiter.io.BadInput;
import arbiter.io.Json;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The file in which a kit carries an instructor's game: its board, and each case with all its answers. It holds no rule. */
public record RecordedCases(Reference.Recorded reference, List<Case> cases) {
    private record Cell(Square square, int x, int y, Drawing.@Nullable Terrain terrain) {}

    private record Outline(String name, Board.Style style, List<Cell> cells) {}

    private record Stored(
            String id,
            String title,
            String hint,
            String topic,
            String task,
            String part,
            String requirement,
            String rule,
            BigDecimal weight,
            long limitMillis,
            List<Script.Step> steps) {}

    private record Contents(Outline game, List<Stored> cases) {}

    @com.fasterxml.jackson.annotation.JsonTypeInfo(use = com.fasterxml.jackson.annotation.JsonTypeInfo.Id.MINIMAL_CLASS)
    private interface Tagged {}

    public static byte[] write(Reference reference, List<Case> cases) {
        Board board = reference.board();
        Outline game = new Outline(
                reference.name(),
                board.style(),
                IntStream.range(0, board.size())
                        .mapToObj(cell -> new Cell(
                                board.square(cell),
                                board.x(cell),
                                board.y(cell),
                                board.terrain(cell).orElse(null)))
                        .toList());
        try {
            return mapper(reference)
                    .writeValueAsBytes(new Contents(
                            game,
                            cases.stream()
                                    .flatMap(one -> one.script().stream()
                                            .map(script -> new Stored(
                                                    one.id(),
                                                    one.title(),
                                                    one.hint(),
                                                    one.topic(),
                                                    one.task(),
                                                    one.part(),
                                                    one.requirement(),
                                                    one.rule(),
                                                    one.weight(),
                                                    one.limit()
                                                            .orElse(Duration.ZERO)
                                                            .toMillis(),
                                                    script.steps())))
                                    .toList()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static RecordedCases read(Path file) {
        try {
            JsonNode whole = Json.read(file, JsonNode.class);
            Outline game = Json.builder().build().treeToValue(whole.required("game"), Outline.class);
            Map<Square, Cell> cells = game.cells().stream().collect(Collectors.toMap(Cell::square, cell -> cell));
            Map<Square, Drawing.Terrain> terrain = new HashMap<>();
            cells.forEach((square, cell) ->
                    Optional.ofNullable(cell.terrain()).ifPresent(ground -> terrain.put(square, ground)));
            Reference.Recorded reference = new Reference.Recorded(
                    game.name(),
                    new Board(
                                    game.style(),
                                    List.copyOf(cells.keySet()),
                                    square -> requireNonNull(cells.get(square)).x(),
                                    square -> requireNonNull(cells.get(square)).y())
                            .with(Drawing.of(terrain)));
            return new RecordedCases(
                    reference,
                    mapper(reference).treeToValue(whole, Contents.class).cases().stream()
                            .map(one -> new Case(
                                    one.id(),
                                    one.title(),
                                    one.hint(),
                                    one.topic(),
                                    one.task(),
                                    one.part(),
                                    one.requirement(),
                                    one.rule(),
                                    false,
                                    false,
                                    one.weight(),
                                    Optional.of(Duration.ofMillis(one.limitMillis()))
                                            .filter(limit -> !limit.isZero()),
                                    Script.recorded(reference, one.steps())))
                            .toList());
        } catch (IOException | IllegalArgumentException damaged) {
            throw new BadInput(file + " is damaged. Get the kit again.", damaged);
        }
    }

    private static ObjectMapper mapper(Reference reference) {
        SimpleModule errors = new SimpleModule("errors");
        // Only an error is declared as a bare Enum.
        errors.setDeserializers(new com.fasterxml.jackson.databind.module.SimpleDeserializers() {
            @Override
            public @Nullable JsonDeserializer<?> findEnumDeserializer(
                    Class<?> type,
                    com.fasterxml.jackson.databind.DeserializationConfig config,
                    com.fasterxml.jackson.databind.BeanDescription description) {
                return type != Enum.class
                        ? null
                        : fromText(name -> Stream.concat(Values.ERRORS.stream(), Stream.of(Reply.OtherError.values()))
                                .filter(error -> error.name().equals(name))
                                .findFirst()
                                .orElseThrow());
            }
        });
        return Json.builder()
                .disable(com.fasterxml.jackson.databind.SerializationFeature.FAIL_ON_EMPTY_BEANS)
                .addMixIn(Call.class, Tagged.class)
                .addMixIn(Reply.class, Tagged.class)
                .addMixIn(Expectation.class, Tagged.class)
                .addModule(errors)
                .addModule(new SimpleModule()
                        .addSerializer(
                                Reference.Playable.class,
                                com.fasterxml.jackson.databind.ser.std.ToStringSerializer.instance)
                        .addDeserializer(Reference.Playable.class, fromText(name -> (Reference.Playable) reference)))
                .build();
    }

    private static <T> JsonDeserializer<T> fromText(Function<String, T> reader) {
        return new JsonDeserializer<>() {
            @Override
            public T deserialize(JsonParser in, DeserializationContext context) throws IOException {
                return reader.apply(in.getText());
            }
        };
    }
}
