package arbiter.sandbox.worker;

import static java.util.stream.Collectors.joining;

import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs a case's compiled steps on a student's plain classes. The steps report to it. */
public final class Evaluator {
    /** What the compiled class implements. */
    public interface Steps {
        void run(Evaluator evaluator) throws Throwable;
    }

    private final Consumer<Reply> replies;

    private Evaluator(Consumer<Reply> replies) {
        this.replies = replies;
    }

    /** Gives the reply that ended the steps early, if any did. */
    static @Nullable Reply run(Call.Compiled steps, Caller.Source program, Consumer<Reply> replies) {
        try {
            ClassLoader loader = new ClassLoader(program.classes()) {
                @Override
                protected Class<?> findClass(String name) throws ClassNotFoundException {
                    byte[] code = steps.classes().get(name);
                    return code == null ? super.findClass(name) : defineClass(name, code, 0, code.length);
                }
            };
            loader.loadClass(steps.code())
                    .asSubclass(Steps.class)
                    .getConstructor()
                    .newInstance()
                    .run(new Evaluator(replies));
            return steps.then().orElse(null);
        } catch (Throwable thrown) {
            return Throwables.reply(thrown, true);
        }
    }

    public void done() {
        replies.accept(Reply.DONE);
    }

    public void value(@Nullable Object value) {
        replies.accept(printed(value));
    }

    static Reply printed(@Nullable Object value) {
        return new Reply.Printed(Caller.cut(text(value)).lines().toList());
    }

    public void supertypes(Class<?> type) {
        List<Class<?>> types = new ArrayList<>(List.of(type));
        for (int i = 0; i < types.size(); i++) {
            Stream.ofNullable(types.get(i).getSuperclass()).forEach(types::add);
            types.addAll(List.of(types.get(i).getInterfaces()));
        }
        value(types.stream()
                .skip(1)
                .map(Class::getSimpleName)
                .distinct()
                .sorted()
                .toList());
    }

    /** A number in its shortest form, and an array or collection with one element a line. */
    private static String text(@Nullable Object value) {
        if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
            return new BigDecimal(number.toString()).stripTrailingZeros().toPlainString();
        }
        if (value instanceof Collection<?> collection) {
            return text(collection.toArray());
        }
        if (value != null && value.getClass().isArray()) {
            return IntStream.range(0, Array.getLength(value))
                    .mapToObj(i -> text(Array.get(value, i)))
                    .collect(joining("\n"));
        }
        return String.valueOf(value);
    }
}
