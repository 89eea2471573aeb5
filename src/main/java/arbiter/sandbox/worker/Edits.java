package arbiter.sandbox.worker;

import java.lang.reflect.Array;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a program's edited classes call. They hold many small edits, of which one at a time is in force, and run only where
 * nothing is scored. Each place has {@link #WAYS} numbers, from {@code first} on.
 */
public final class Edits {
    public static final int WAYS = 8;
    public static final int NONE = -1;

    private static int chosen = NONE;

    private Edits() {}

    static void choose(int edit) {
        chosen = edit;
    }

    public static boolean isChosen(int edit) {
        return chosen == edit;
    }

    private static int way(int first, int otherwise) {
        return chosen >= first && chosen < first + WAYS ? chosen - first : otherwise;
    }

    /** The ways are ==, !=, &lt;, &gt;=, &gt;, &lt;=, as the JVM orders them, then always and never. */
    public static boolean compare(int left, int right, int written, int first) {
        return holds(left, right, way(first, written));
    }

    static boolean holds(int left, int right, int relation) {
        return switch (relation) {
            case 0 -> left == right;
            case 1 -> left != right;
            case 2 -> left < right;
            case 3 -> left >= right;
            case 4 -> left > right;
            case 5 -> left <= right;
            case 6 -> true;
            default -> false;
        };
    }

    public static int compute(int left, int right, int written, int first) {
        return switch (way(first, written)) {
            case 0 -> left + right;
            case 1 -> left - right;
            case 2 -> left * right;
            case 3 -> left / right;
            case 4 -> left % right;
            case 5 -> left & right;
            case 6 -> left | right;
            default -> left ^ right;
        };
    }

    public static int number(int value, int first) {
        return switch (way(first, NONE)) {
            case 0 -> value + 1;
            case 1 -> value - 1;
            case 2 -> -value;
            case 3 -> Math.abs(value);
            case 4 -> value ^ 1;
            case 5 -> 0;
            default -> value;
        };
    }

    public static boolean same(@Nullable Object left, @Nullable Object right, int first) {
        return chosen == first ? Objects.equals(left, right) : left == right;
    }

    public static int pick(int written, int other, int first) {
        return chosen == first ? other : written;
    }

    public static @Nullable Object pick(@Nullable Object written, @Nullable Object other, int first) {
        return chosen == first ? other : written;
    }

    /** Another constant of the same enum, or a copy of an array. */
    public static @Nullable Object other(@Nullable Object value, int first) {
        int way = way(first, NONE);
        if (way != NONE && value instanceof Enum<?> constant) {
            Object[] all = constant.getDeclaringClass().getEnumConstants();
            return way < all.length ? all[way] : value;
        }
        return way == NONE ? value : copy(value);
    }

    private static @Nullable Object copy(@Nullable Object value) {
        if (value == null || !value.getClass().isArray()) {
            return value;
        }
        Object copy = Array.newInstance(value.getClass().getComponentType(), Array.getLength(value));
        for (int i = 0; i < Array.getLength(value); i++) {
            Array.set(copy, i, copy(Array.get(value, i)));
        }
        return copy;
    }
}
