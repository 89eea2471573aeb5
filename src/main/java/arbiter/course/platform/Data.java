package arbiter.course.platform;

import arbiter.io.Json;
import arbiter.io.Quantities;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A part of a platform's JSON. What is missing reads as empty, since platforms leave out what does not apply. */
record Data(JsonElement json) {
    static Optional<Data> parse(byte[] body) {
        try {
            return Optional.of(new Data(Json.parse(body, JsonElement.class)));
        } catch (IOException notJson) {
            return Optional.empty();
        }
    }

    Data get(String field) {
        return new Data(
                json.isJsonObject()
                        ? Objects.requireNonNullElse(json.getAsJsonObject().get(field), JsonNull.INSTANCE)
                        : JsonNull.INSTANCE);
    }

    String text(String field) {
        JsonElement value = get(field).json;
        return value.isJsonPrimitive() ? value.getAsString() : "";
    }

    boolean isSet(String field) {
        return List.of("true", "1").contains(text(field));
    }

    Optional<BigDecimal> number(String field) {
        return Quantities.signedNumber(text(field));
    }

    List<Data> items() {
        return json.isJsonArray()
                ? json.getAsJsonArray().asList().stream().map(Data::new).toList()
                : List.of();
    }

    List<Data> list(String field) {
        return get(field).items();
    }

    /** In their order. */
    Map<String, String> texts() {
        Map<String, String> texts = new LinkedHashMap<>();
        if (json.isJsonObject()) {
            json.getAsJsonObject().keySet().forEach(field -> texts.put(field, text(field)));
        }
        return texts;
    }
}
