package arbiter.grading.score;

import arbiter.io.Disk;
import arbiter.io.Json;
import arbiter.io.Message;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** A result as JSON. Each message stands in English, and the field {@code messages} holds the data to say it in any language. */
public final class ResultFile {
    private static final String MESSAGES = "messages";

    @com.fasterxml.jackson.annotation.JsonTypeInfo(use = com.fasterxml.jackson.annotation.JsonTypeInfo.Id.DEDUCTION)
    @JsonSubTypes({
        @JsonSubTypes.Type(Message.Keyed.class),
        @JsonSubTypes.Type(Message.Verbatim.class),
        @JsonSubTypes.Type(Message.Translated.class),
        @JsonSubTypes.Type(Message.Joined.class),
        @JsonSubTypes.Type(Message.Brief.class)
    })
    private interface ToldByItsFields {}

    private static final ObjectMapper AS_DATA =
            Json.builder().addMixIn(Message.class, ToldByItsFields.class).build();
    private static final ObjectMapper AS_TEXT = Json.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .disable(com.fasterxml.jackson.databind.cfg.JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
            .addModule(new SimpleModule()
                    .addSerializer(Message.class, new InEnglish())
                    .addDeserializer(Message.class, new FromEnglish()))
            .build();

    private ResultFile() {}

    public static void write(Path file, Result result) {
        ObjectNode messages = AS_DATA.createObjectNode();
        try {
            ObjectNode whole = (ObjectNode) AS_TEXT.readTree(
                    AS_TEXT.writer().withAttribute(MESSAGES, messages).writeValueAsBytes(result));
            Disk.write(file, AS_TEXT.writerWithDefaultPrettyPrinter().writeValueAsBytes(whole.set(MESSAGES, messages)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Result read(Path file) throws IOException {
        JsonNode whole = AS_TEXT.readTree(Files.readAllBytes(file));
        if (!whole.isObject()) {
            throw new IOException(file + " holds no result");
        }
        ObjectNode messages = whole.path(MESSAGES) instanceof ObjectNode stored ? stored : AS_DATA.createObjectNode();
        // The first release kept a diagnosis in two languages, and all else in English alone.
        for (JsonNode diagnosis : whole.path("diagnoses")) {
            String english = diagnosis.path("text").asText();
            messages.putIfAbsent(
                    english,
                    AS_DATA.valueToTree(new Message.Translated(Map.of(
                            "en", english, "zh", diagnosis.path("text_zh").asText(english)))));
        }
        return AS_TEXT.readerFor(Result.class).withAttribute(MESSAGES, messages).readValue(whole);
    }

    private static final class InEnglish extends JsonSerializer<Message> {
        @Override
        public void serialize(Message message, JsonGenerator out, SerializerProvider context) throws IOException {
            String english = message.english();
            out.writeString(english);
            if (!(message instanceof Message.Verbatim)) {
                ((ObjectNode) context.getAttribute(MESSAGES)).set(english, AS_DATA.valueToTree(message));
            }
        }
    }

    private static final class FromEnglish extends JsonDeserializer<Message> {
        @Override
        public Message deserialize(JsonParser in, DeserializationContext context) throws IOException {
            JsonNode data = ((JsonNode) context.getAttribute(MESSAGES)).get(in.getText());
            return data == null ? Message.verbatim(in.getText()) : AS_DATA.treeToValue(data, Message.class);
        }
    }
}
