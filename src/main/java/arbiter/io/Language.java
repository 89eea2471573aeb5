package arbiter.io;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/** A language that has a catalogue, {@code messages/CODE.properties}. */
public record Language(String code) {
    public static final Language EN = new Language("en");
    private static final Map<String, Properties> CATALOGUES = new ConcurrentHashMap<>();
    private static final Map<List<String>, String> TITLES = new ConcurrentHashMap<>();
    private static final Pattern GAP = Pattern.compile("\\{(\\d)}");
    private static final String TITLE = "title.";

    /** Listed when first asked for. */
    private static final class Installed {
        static final List<Language> ALL = Disk.files(Bundle.path("messages")).keySet().stream()
                .map(FilenameUtils::getBaseName)
                .map(Language::new)
                .toList();
    }

    public static List<Language> all() {
        return Installed.ALL;
    }

    public static Optional<Language> named(String code) {
        return all().stream().filter(one -> one.code.equalsIgnoreCase(code)).findFirst();
    }

    public static Language ofSystem() {
        return named(Locale.getDefault().getLanguage()).orElse(EN);
    }

    /** A stored choice whose catalogue is gone falls back to English. */
    static Language stored(String code) {
        return named(code).orElse(EN);
    }

    String stored() {
        return code.toUpperCase(Locale.ROOT);
    }

    public Locale locale() {
        return Locale.forLanguageTag(say("language.tag"));
    }

    public String say(String key, Object... values) {
        return say(Message.of(key, values));
    }

    public String say(Enum<?> constant) {
        return say(constant.getDeclaringClass().getSimpleName() + "." + constant.name());
    }

    public String say(Message message) {
        if (message instanceof Message.Keyed keyed) {
            return fill(
                    pattern(keyed.key()), keyed.values().stream().map(this::say).toList());
        }
        if (message instanceof Message.Joined joined) {
            return joined.parts().stream().map(this::say).collect(joining(pattern(joined.separator())));
        }
        if (message instanceof Message.Brief brief) {
            return StringUtils.abbreviate(say(brief.whole()), brief.most());
        }
        if (message instanceof Message.Translated translated) {
            return translated.texts().getOrDefault(code, translated.texts().getOrDefault(EN.code, ""));
        }
        return ((Message.Verbatim) message).text();
    }

    public static boolean hasMessage(String key) {
        return EN.catalogue().containsKey(key);
    }

    /** Whether the catalogue has its sentence, and it has a value for each gap. One that an older result stored may not. */
    public static boolean canSay(Message.Keyed message) {
        return hasMessage(message.key())
                && GAP.matcher(EN.pattern(message.key()))
                        .results()
                        .allMatch(gap -> Integer.parseInt(gap.group(1))
                                < message.values().size());
    }

    /** The translation of a title or hint, or else the text as it was written. */
    public String title(String english) {
        return equals(EN)
                ? english
                : TITLES.computeIfAbsent(
                        List.of(code, english),
                        any -> translate(
                                        english.replaceAll("[^\\p{L}\\d]+", "-").replaceAll("^-|-$", ""))
                                .orElse(english));
    }

    /** A star in a key stands for a square, a house rule's name, or for words that have a translation of their own. */
    private Optional<String> translate(String words) {
        Properties catalogue = catalogue();
        return Optional.ofNullable(catalogue.getProperty(TITLE + words))
                .or(() -> Optional.of(words)
                        .filter(name -> name.matches("[a-z]?\\d+") || catalogue.containsKey("house." + name)))
                .or(() -> catalogue.stringPropertyNames().stream()
                        .filter(key -> key.contains("*"))
                        .sorted()
                        .flatMap(key -> {
                            Matcher parts =
                                    Pattern.compile(key.replace("*", "(.+?)")).matcher(TITLE + words);
                            List<String> values = !parts.matches()
                                    ? List.of()
                                    : IntStream.rangeClosed(1, parts.groupCount())
                                            .mapToObj(parts::group)
                                            .flatMap(part -> translate(part).stream())
                                            .toList();
                            return values.size() == parts.groupCount()
                                    ? Stream.of(fill(catalogue.getProperty(key), values))
                                    : Stream.empty();
                        })
                        .findFirst());
    }

    private static String fill(String pattern, List<String> values) {
        return values.isEmpty()
                ? pattern
                : GAP.matcher(pattern)
                        .replaceAll(gap -> Matcher.quoteReplacement(
                                Integer.parseInt(gap.group(1)) < values.size()
                                        ? values.get(Integer.parseInt(gap.group(1)))
                                        : gap.group()));
    }

    /** A name that no catalogue has, such as that of an instructor's own piece, stands for itself. */
    private String pattern(String key) {
        String own = catalogue().getProperty(key);
        return own != null ? own : EN.catalogue().getProperty(key, key.substring(key.indexOf('.') + 1));
    }

    private Properties catalogue() {
        return CATALOGUES.computeIfAbsent(code, name -> {
            try (java.io.Reader text = Files.newBufferedReader(Bundle.path("messages/" + name + ".properties"))) {
                Properties catalogue = new Properties();
                catalogue.load(text);
                return catalogue;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    /** A title in every language. */
    public static Message translated(String title) {
        return new Message.Translated(all().stream()
                .collect(Collectors.toMap(
                        Language::code, language -> language.title(title), (one, other) -> one, TreeMap::new)));
    }
}
