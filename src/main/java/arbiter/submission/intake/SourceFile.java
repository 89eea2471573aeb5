package arbiter.submission.intake;

import arbiter.io.Encoding;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.tools.SimpleJavaFileObject;

/** A Java source, decoded. Its name need not match its class, nor its folder its package. */
public final class SourceFile extends SimpleJavaFileObject {
    static final int MOST_MEGABYTES = 2;

    private final Item item;
    private final String text;

    SourceFile(Item item, String text) {
        super(address(item), Kind.SOURCE);
        this.item = item;
        this.text = text;
    }

    private static URI address(Item item) {
        try {
            return new URI("source", null, "/" + item.name(), null);
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(item.name(), e);
        }
    }

    /** The Java files among the items. */
    public static List<SourceFile> among(List<Item> items, Encoding encoding) throws IOException {
        List<SourceFile> sources = new ArrayList<>();
        for (Item item : items) {
            if (isSource(item) && !isTooLarge(item)) {
                sources.add(new SourceFile(item, encoding.decode(Files.readAllBytes(item.file()))));
            }
        }
        return sources;
    }

    static boolean isTooLarge(Item item) {
        return item.file().toFile().length() > MOST_MEGABYTES << 20;
    }

    static boolean isSource(Item item) {
        return item.extension().equals("java") && !item.fileName().matches("(module|package)-info.*");
    }

    /** This file with the imports on the given lines blanked, or nothing if those lines hold none. */
    Optional<SourceFile> withoutImportsOn(Set<Long> lines) {
        String[] all = text.split("\n", -1);
        for (int i = 0; i < all.length; i++) {
            if (lines.contains(i + 1L)) {
                all[i] = all[i].replaceFirst("^\\s*import\\s[^;]*;", "");
            }
        }
        String rest = String.join("\n", all);
        return rest.equals(text) ? Optional.empty() : Optional.of(new SourceFile(item, rest));
    }

    public Item item() {
        return item;
    }

    public String text() {
        return text;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return kind == Kind.SOURCE && !simpleName.endsWith("-info");
    }
}
