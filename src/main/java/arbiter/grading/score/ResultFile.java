package arbiter.grading.score;

import arbiter.io.Json;
import arbiter.io.Language;
import arbiter.io.Message;
import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonDeserializationContext;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.lang.reflect.Type;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;

/** A result as JSON. Each message stands in English, and the field {@code messages} holds the data to say it in any language. */
public final class ResultFile {
    private static final String MESSAGES = "messages";
    private static final String DIAGNOSES = "diagnoses";

    /** Each kind of message, by a field that only it has. */
    private static final Map<String, Type> KINDS = Map.of(
            "key",
            Message.Keyed.class,
            "text",
            Message.Verbatim.class,
            "texts",
            Message.Translated.class,
            "parts",
            Message.Joined.class,
            "whole",
            Message.Brief.class);

    /** The messages of the file in hand, by their English. */
    private static final ThreadLocal<JsonObject> TABLE = new ThreadLocal<>();

    private static final Gson AS_DATA = Json.builder()
            .registerTypeAdapter(
                    Message.class, (JsonDeserializer<Message>) (data, type, context) -> fromData(data, context))
            .create();

    private static final Gson AS_TEXT = Json.builder()
            .registerTypeAdapterFactory(
                    Json.storedAs(Message.class, String.class, ResultFile::inEnglish, ResultFile::fromEnglish))
            .registerTypeAdapterFactory(
                    Json.storedAs(Evidence.class, Evidence.Stored.class, Evidence::stored, Evidence::of))
            .create();

    private ResultFile() {}

    public static void write(Path file, Result result) {
        TABLE.set(new JsonObject());
        JsonObject whole = AS_TEXT.toJsonTree(result).getAsJsonObject();
        JsonArray diagnoses = whole.getAsJsonArray(DIAGNOSES);
        for (int i = 0; i < diagnoses.size(); i++) {
            diagnoses
                    .get(i)
                    .getAsJsonObject()
                    .addProperty(
                            "text_zh",
                            new Language("zh").say(result.diagnoses().get(i).text()));
        }
        whole.add(MESSAGES, TABLE.get());
        Json.write(file, whole);
    }

    public static Result read(Path file) throws IOException {
        JsonObject whole = Json.read(file, JsonObject.class);
        return Json.reading(() -> {
            JsonObject table = asWorded(whole);
            if (whole.has(MESSAGES)) {
                whole.getAsJsonObject(MESSAGES).asMap().forEach((english, data) -> {
                    if (canStillBeSaid(AS_DATA.fromJson(data, Message.class), english)) {
                        table.add(english, data);
                    }
                });
            }
            TABLE.set(table);
            return AS_TEXT.fromJson(whole, Result.class);
        });
    }

    /** An older result may use keys that the catalogue has lost. An instructor's own piece never had one, and needs none. */
    private static boolean canStillBeSaid(Message message, String english) {
        return isInCatalogue(message) || message.english().equals(english);
    }

    private static boolean isInCatalogue(Message message) {
        if (message instanceof Message.Keyed keyed) {
            return Language.canSay(keyed) && keyed.values().stream().allMatch(ResultFile::isInCatalogue);
        }
        if (message instanceof Message.Joined joined) {
            return joined.parts().stream().allMatch(ResultFile::isInCatalogue);
        }
        return !(message instanceof Message.Brief brief) || isInCatalogue(brief.whole());
    }

    /** Without the data of its messages, a result has each diagnosis in two languages, and all else in English alone. */
    private static JsonObject asWorded(JsonObject whole) {
        JsonObject table = new JsonObject();
        for (JsonElement diagnosis : whole.getAsJsonArray(DIAGNOSES)) {
            String english = diagnosis.getAsJsonObject().get("text").getAsString();
            JsonElement chinese = diagnosis.getAsJsonObject().get("text_zh");
            table.add(
                    english,
                    AS_DATA.toJsonTree(new Message.Translated(
                            Map.of("en", english, "zh", chinese == null ? english : chinese.getAsString()))));
        }
        return table;
    }

    private static String inEnglish(Message message) {
        String english = message.english();
        if (!(message instanceof Message.Verbatim) && !TABLE.get().has(english)) {
            TABLE.get().add(english, AS_DATA.toJsonTree(message));
        }
        return english;
    }

    private static Message fromEnglish(String english) {
        JsonElement data = TABLE.get().get(english);
        return data == null ? Message.verbatim(english) : AS_DATA.fromJson(data, Message.class);
    }

    private static Message fromData(JsonElement data, JsonDeserializationContext context) {
        return context.deserialize(
                data,
                data.getAsJsonObject().keySet().stream()
                        .map(KINDS::get)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElseThrow());
    }
}
