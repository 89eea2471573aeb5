package arbiter.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import com.google.gson.Strictness;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The one way that Arbiter reads and writes JSON. */
public final class Json {
    private static final Gson PLAIN = builder().create();
    private static final Gson INDENTED = builder().setPrettyPrinting().create();

    private Json() {}

    public static GsonBuilder builder() {
        return new GsonBuilder()
                .serializeNulls()
                .disableHtmlEscaping()
                .setStrictness(Strictness.STRICT)
                .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
                .registerTypeAdapter(BigDecimal.class, (JsonSerializer<BigDecimal>)
                        (number, type, context) -> new JsonPrimitive(new BigDecimal(number.toPlainString())))
                .registerTypeAdapterFactory(new KnownConstants())
                .registerTypeAdapterFactory(storedAs(Language.class, String.class, Language::stored, Language::stored));
    }

    /** Gson would read an unknown constant as null. */
    private static final class KnownConstants implements TypeAdapterFactory {
        @Override
        public <T> @Nullable TypeAdapter<T> create(Gson gson, TypeToken<T> type) {
            if (!type.getRawType().isEnum()) {
                return null;
            }
            TypeAdapter<T> usual = gson.getDelegateAdapter(this, type);
            return new TypeAdapter<T>() {
                @Override
                public void write(JsonWriter out, T constant) throws IOException {
                    usual.write(out, constant);
                }

                @Override
                public T read(JsonReader in) throws IOException {
                    return Objects.requireNonNull(usual.read(in), () -> "an unknown value at " + in.getPath());
                }
            }.nullSafe();
        }
    }

    /** Writes and reads a type as another. */
    public static <T, S> TypeAdapterFactory storedAs(
            Class<T> type, Class<S> form, Function<T, S> to, Function<S, T> from) {
        return new TypeAdapterFactory() {
            @Override
            @SuppressWarnings("unchecked") // A is a T.
            public <A> @Nullable TypeAdapter<A> create(Gson gson, TypeToken<A> asked) {
                return !type.isAssignableFrom(asked.getRawType())
                        ? null
                        : (TypeAdapter<A>)
                                new TypeAdapter<T>() {
                                    @Override
                                    public void write(JsonWriter out, T value) throws IOException {
                                        gson.getAdapter(form).write(out, to.apply(value));
                                    }

                                    @Override
                                    public T read(JsonReader in) throws IOException {
                                        return from.apply(gson.getAdapter(form).read(in));
                                    }
                                }.nullSafe();
            }
        };
    }

    public static String line(Object value) {
        return PLAIN.toJson(value);
    }

    public static void write(Path file, Object value) {
        StringBuilder text = new StringBuilder();
        INDENTED.toJson(value, text);
        Disk.write(file, text.toString());
    }

    public static <T> T read(Path file, Class<T> type) throws IOException {
        return parse(Files.readAllBytes(file), type);
    }

    public static <T> T parse(byte[] text, Class<T> type) throws IOException {
        return reading(() -> PLAIN.fromJson(new String(text, UTF_8), type));
    }

    /** Whatever goes wrong in reading, a record that refuses its fields included, means that the text is damaged. */
    public static <T> T reading(Supplier<@Nullable T> reader) throws IOException {
        try {
            return Objects.requireNonNull(reader.get(), "it holds nothing");
        } catch (RuntimeException damaged) {
            throw new IOException(damaged.getMessage(), damaged);
        }
    }
}
