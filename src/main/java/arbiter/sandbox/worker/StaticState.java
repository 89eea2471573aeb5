package arbiter.sandbox.worker;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a program's static fields are still as a fresh start would leave them. Most programs keep only constants
 * there, and their warm classes can then stand in for fresh ones. Whatever it cannot see into counts as changed.
 */
final class StaticState {
    private static final int MOST_VALUES = 5000;

    private final StudentLoader untouched;
    private final Map<String, List<Object>> initial = new HashMap<>();
    private boolean changed;

    /** @param untouched a loader whose classes are initialised, for comparison, but never used */
    StaticState(StudentLoader untouched) {
        this.untouched = untouched;
    }

    /** Once false, always false. */
    boolean unchangedIn(StudentLoader used) {
        try {
            // All are read first, so that a large table is seen before a second copy of it is built.
            Map<String, List<Object>> now = new LinkedHashMap<>();
            for (int i = 0; !changed && i < used.defined().size(); i++) {
                now.put(used.defined().get(i).getName(), statics(used.defined().get(i)));
            }
            for (Map.Entry<String, List<Object>> type : now.entrySet()) {
                if (!changed && !type.getValue().isEmpty()) {
                    if (!initial.containsKey(type.getKey())) {
                        initial.put(type.getKey(), statics(untouched.loadClass(type.getKey())));
                    }
                    changed = !type.getValue().equals(initial.get(type.getKey()));
                }
            }
        } catch (ReflectiveOperationException | RuntimeException | LinkageError | StackOverflowError opaque) {
            changed = true;
        }
        return !changed;
    }

    private static List<Object> statics(Class<?> type) throws ReflectiveOperationException {
        List<Field> fields = new ArrayList<>();
        for (Field field : type.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers())
                    && !field.getType().isPrimitive()
                    && field.getType() != String.class) {
                fields.add(field);
            }
            if (Modifier.isStatic(field.getModifiers()) && !Modifier.isFinal(field.getModifiers())) {
                throw new IllegalAccessException(field.getName());
            }
        }
        List<Object> values = new ArrayList<>();
        for (Field field : fields) {
            field.setAccessible(true);
            flatten(field.get(null), values);
        }
        return values;
    }

    private static void flatten(@Nullable Object value, List<Object> out) throws ReflectiveOperationException {
        if (out.size() > MOST_VALUES) {
            throw new IllegalAccessException("too large");
        }
        if (value == null
                || value instanceof String
                || value instanceof Integer
                || value instanceof Character
                || value instanceof Boolean
                || value instanceof Long
                || value instanceof Double
                || value instanceof Pattern
                || value.getClass().getPackageName().equals("arbiter.api")) {
            out.add(String.valueOf(value));
        } else if (value.getClass().isArray()) {
            out.add(Array.getLength(value));
            for (int i = 0; i < Array.getLength(value); i++) {
                flatten(Array.get(value, i), out);
            }
        } else if (value.getClass().getClassLoader() instanceof StudentLoader) {
            out.add(value.getClass().getName());
            for (Class<?> type = value.getClass();
                    type != Object.class && type != Enum.class && type != Record.class;
                    type = type.getSuperclass()) {
                for (Field field : type.getDeclaredFields()) {
                    if (!Modifier.isStatic(field.getModifiers())) {
                        field.setAccessible(true);
                        flatten(field.get(value), out);
                    }
                }
            }
            out.add(value instanceof Enum<?> constant ? constant.name() : "");
        } else if (value instanceof Map<?, ?> map) {
            flatten(new Object[] {map.keySet().toArray(), map.values().toArray()}, out);
        } else if (value instanceof Collection<?> collection) {
            flatten(collection.toArray(), out);
        } else {
            throw new IllegalAccessException(value.getClass().getName());
        }
    }
}
