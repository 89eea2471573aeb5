package arbiter.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import java.io.StringReader;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Fills in the Mustache templates under {@code templates/}. In an HTML template every value is escaped. */
public final class Templates {
    private static final Map<String, Template> COMPILED = new ConcurrentHashMap<>();

    private Templates() {}

    public static String fill(String name, Object values) {
        return COMPILED.computeIfAbsent(name, Templates::compile).execute(values);
    }

    private static Template compile(String name) {
        return Mustache.compiler()
                .escapeHTML(name.endsWith(".html"))
                .emptyStringIsFalse(true)
                .zeroIsFalse(true)
                .nullValue("")
                .withLoader(partial -> new StringReader(source(partial)))
                .compile(source(name));
    }

    private static String source(String name) {
        return new String(Disk.bytes(Bundle.path("templates/" + name)), UTF_8);
    }
}
