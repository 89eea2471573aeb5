package arbiter.bench.fairness;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Hashes what a class's static fields hold, so that the same state gives the same hash in any loader. */
final class StaticFields {
    private static final int DEEPEST = 6;

    private final Map<Class<?>, List<Field>> fields = new HashMap<>();

    int hash(Class<?> type) {
        try {
            return hashOfFields(type, null, 0);
        } catch (LinkageError | OutOfSteps failedToInitialise) {
            // It would fail in a fresh loader too.
            return 0;
        }
    }

    /** @param owner null for the static fields */
    private int hashOfFields(Class<?> type, Object owner, int depth) {
        int hash = 1;
        for (Field field : fields.computeIfAbsent(type, StaticFields::declared)) {
            if (Modifier.isStatic(field.getModifiers()) == (owner == null)) {
                try {
                    hash = 31 * hash + hashOfValue(field.get(owner), depth + 1);
                } catch (IllegalAccessException e) {
                    throw new IllegalStateException(e);
                }
            }
        }
        return hash;
    }

    private static List<Field> declared(Class<?> type) {
        List<Field> declared = new ArrayList<>();
        for (Field field : type.getDeclaredFields()) {
            if (!field.isSynthetic()) {
                field.setAccessible(true);
                declared.add(field);
            }
        }
        return declared;
    }

    private int hashOfValue(Object value, int depth) {
        if (value == null || depth > DEEPEST) {
            return 0;
        }
        Class<?> type = value.getClass();
        int hash = 1;
        if (value instanceof Enum<?> constant) {
            hash = constant.name().hashCode();
        } else if (value instanceof Number || value instanceof Character || value instanceof Boolean) {
            hash = value.hashCode();
        } else if (value instanceof CharSequence text) {
            hash = text.toString().hashCode();
        } else if (type.isArray()) {
            for (int i = 0; i < Array.getLength(value); i++) {
                hash = 31 * hash + hashOfValue(Array.get(value, i), depth + 1);
            }
        } else if (value instanceof Map<?, ?> map) {
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                hash += (2 * hashOfValue(entry.getKey(), depth + 1) + 1) * hashOfValue(entry.getValue(), depth + 1);
            }
        } else if (value instanceof Collection<?> items) {
            for (Object item : items) {
                hash = (items instanceof Set ? 1 : 31) * hash + hashOfValue(item, depth + 1);
            }
        } else {
            for (Class<?> part = type; !part.getModule().isNamed(); part = part.getSuperclass()) {
                hash = 31 * hash + hashOfFields(part, value, depth);
            }
        }
        return hash;
    }
}
