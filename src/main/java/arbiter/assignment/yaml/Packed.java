package arbiter.assignment.yaml;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbiter.io.Json;
import com.google.gson.Gson;
import com.google.gson.reflect.TypeToken;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** A value as a short string: its JSON, gzipped, in Base64. Recorded steps repeat their boards many times over. */
final class Packed {
    private Packed() {}

    static <T> String pack(Gson mapper, T value, TypeToken<T> type) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(mapper.toJson(value, type.getType()).getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    static <T> T unpack(Gson mapper, String packed, TypeToken<T> type) throws IOException {
        byte[] bytes = Json.reading(() -> Base64.getDecoder().decode(packed));
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(bytes))) {
            String text = new String(in.readAllBytes(), UTF_8);
            return Json.reading(() -> mapper.fromJson(text, type));
        }
    }
}
