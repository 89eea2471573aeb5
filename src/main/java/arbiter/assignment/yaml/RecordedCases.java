package arbiter.assignment.yaml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import arbiter.api.Square;
import arbiter.assignment.Case;
import arbiter.assignment.Expectation;
import arbiter.assignment.Reference;
import arbiter.assignment.Script;
import arbiter.assignment.Trials;
import arbiter.assignment.trials.RuledTrials;
import arbiter.game.Board;
import arbiter.game.Drawing;
import arbiter.game.Topic;
import arbiter.io.BadInput;
import arbiter.io.Json;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import com.google.gson.Gson;
import com.google.gson.JsonDeserializationContext;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonSerializationContext;
import com.google.gson.JsonSerializer;
import com.google.gson.reflect.TypeToken;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The file in which a kit carries an instructor's game: its board, and each case with all its answers. It holds none of the game's code. */
public record RecordedCases(Reference.Recorded reference, List<Case> cases) {
    private record Cell(Square square, int x, int y, Drawing.@Nullable Terrain terrain) {}

    private record Outline(String name, Board.Style style, List<Cell> cells) {}

    private static final TypeToken<List<Script.Step>> STEPS = new TypeToken<>() {};

    /** @param steps in the kits of earlier releases, in place of the packed ones */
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
            @Nullable List<Script.Step> steps,
            @Nullable String packedSteps,
            @Nullable Enum<?> namedAtLeastOnce) {}

    /** @param trials absent from the kits of earlier releases */
    private record Contents(Outline game, List<Stored> cases, PackedTrials.@Nullable Stored trials) {}

    /** Only an error is declared as a bare {@code Enum}. */
    private static final class Errors implements JsonSerializer<Enum<?>>, JsonDeserializer<Enum<?>> {
        @Override
        public JsonElement serialize(Enum<?> error, java.lang.reflect.Type type, JsonSerializationContext context) {
            return context.serialize(error.name());
        }

        @Override
        public Enum<?> deserialize(JsonElement name, java.lang.reflect.Type type, JsonDeserializationContext context) {
            return Stream.concat(Values.ERRORS.stream(), Stream.of(Reply.OtherError.values()))
                    .filter(error -> error.name().equals(name.getAsString()))
                    .findFirst()
                    .orElseThrow();
        }
    }

    /** Writes a value of a sealed type under the name of its kind. */
    private static final class Tagged implements JsonSerializer<Object>, JsonDeserializer<Object> {
        @Override
        public JsonElement serialize(Object value, java.lang.reflect.Type type, JsonSerializationContext context) {
            JsonObject tagged = new JsonObject();
            tagged.add(value.getClass().getSimpleName(), context.serialize(value));
            return tagged;
        }

        @Override
        public Object deserialize(JsonElement tagged, java.lang.reflect.Type type, JsonDeserializationContext context) {
            Class<?> kind = Stream.of(((Class<?>) type).getNestMembers())
                    .filter(one -> tagged.getAsJsonObject().has(one.getSimpleName()))
                    .findFirst()
                    .orElseThrow();
            return context.deserialize(tagged.getAsJsonObject().get(kind.getSimpleName()), kind);
        }
    }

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
        Gson mapper = mapper(reference);
        List<Stored> stored = new ArrayList<>();
        for (Case one : cases) {
            one.script()
                    .ifPresent(script -> stored.add(new Stored(
                            one.id(),
                            one.title(),
                            one.hint(),
                            one.topic().id(),
                            one.task(),
                            one.part(),
                            one.requirement(),
                            one.rule(),
                            one.weight(),
                            one.limit().orElse(Duration.ZERO).toMillis(),
                            null,
                            Packed.pack(mapper, script.steps(), STEPS),
                            script.plan().namedAtLeastOnce().orElse(null))));
        }
        Trials.Recorded trials =
                Trials.Recorded.of(RuledTrials.of(reference, cases).orElseThrow(), cases);
        return mapper.toJson(new Contents(game, stored, PackedTrials.pack(trials, mapper)))
                .getBytes(UTF_8);
    }

    static RecordedCases read(Path file) {
        try {
            JsonObject whole = Json.read(file, JsonObject.class);
            Outline game = Json.reading(() -> Json.builder().create().fromJson(whole.get("game"), Outline.class));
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
                            .with(Drawing.of(terrain)),
                    Optional.empty());
            Gson mapper = mapper(reference);
            Contents contents = Json.reading(() -> mapper.fromJson(whole, Contents.class));
            List<Case> cases = new ArrayList<>();
            for (Stored one : contents.cases()) {
                cases.add(read(one, reference, mapper));
            }
            Optional<Trials> trials =
                    Optional.ofNullable(contents.trials()).map(stored -> new PackedTrials(stored, mapper));
            return new RecordedCases(new Reference.Recorded(reference.name(), reference.board(), trials), cases);
        } catch (IOException | IllegalArgumentException damaged) {
            throw new BadInput(file + " is damaged. Get the kit again.", damaged);
        }
    }

    private static Case read(Stored one, Reference reference, Gson mapper) throws IOException {
        List<Script.Step> steps = one.steps() != null
                ? one.steps()
                : Packed.unpack(mapper, Objects.toString(one.packedSteps(), ""), STEPS);
        return new Case(
                one.id(),
                one.title(),
                one.hint(),
                new Topic(one.topic()),
                one.task(),
                one.part(),
                one.requirement(),
                one.rule(),
                false,
                false,
                one.weight(),
                Optional.of(Duration.ofMillis(one.limitMillis())).filter(limit -> !limit.isZero()),
                Script.recorded(reference, steps, Optional.ofNullable(one.namedAtLeastOnce())));
    }

    private static Gson mapper(Reference reference) {
        return Json.builder()
                .registerTypeAdapter(Call.class, new Tagged())
                .registerTypeAdapter(Reply.class, new Tagged())
                .registerTypeAdapter(Expectation.class, new Tagged())
                .registerTypeAdapterFactory(
                        Json.storedAs(Reference.Playable.class, String.class, Reference::name, name ->
                                (Reference.Playable) reference))
                .registerTypeAdapterFactory(
                        Json.storedAs(Reference.class, String.class, Reference::name, name -> reference))
                .registerTypeAdapter(Enum.class, new Errors())
                .registerTypeAdapter(new TypeToken<Enum<?>>() {}.getType(), new Errors())
                .create();
    }
}
