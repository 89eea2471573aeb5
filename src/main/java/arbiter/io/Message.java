package arbiter.io;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Something to tell a person, in no language yet. A {@link Language} puts it into words. */
@API(status = API.Status.STABLE)
public sealed interface Message {
    static Message none() {
        return new Verbatim("");
    }

    /** A sentence of the catalogue, with the values for its gaps. */
    record Keyed(String key, List<Message> values) implements Message {}

    /** Text that is the same in every language: a name, code, or what a program or a person wrote. */
    record Verbatim(String text) implements Message {}

    /** Text that came already translated, by language code. */
    record Translated(Map<String, String> texts) implements Message {}

    /** @param separator the catalogue's key for what stands between the parts */
    record Joined(String separator, List<Message> parts) implements Message {}

    /** A message that is cut short where it is longer than this. */
    record Brief(Message whole, int most) implements Message {}

    /** A value that is no message is shown as it is. */
    static Message of(String key, Object... values) {
        return new Keyed(
                key,
                Stream.of(values)
                        .map(value -> value instanceof Message message ? message : verbatim(value))
                        .toList());
    }

    static Message verbatim(Object text) {
        return new Verbatim(text instanceof BigDecimal number ? Text.number(number) : text.toString());
    }

    /** A sentence about a number of things, which has a form of its own for one. */
    static Message count(String key, long count) {
        return of(count == 1 ? key + ".one" : key, count);
    }

    static Message join(String separator, List<Message> parts) {
        return new Joined("join." + separator, parts);
    }

    static Message lines(List<Message> lines) {
        return join("lines", lines);
    }

    default Message atMost(int characters) {
        return new Brief(this, characters);
    }

    default boolean isEmpty() {
        return equals(none());
    }

    /** For instructors, and for the fields of results. */
    default String english() {
        return Language.EN.say(this);
    }
}
