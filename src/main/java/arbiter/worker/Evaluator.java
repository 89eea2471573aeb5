package arbiter.worker;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs an {@link Expression} on a student's plain classes by reflection. */
final class Evaluator {
    /** A class or member that the expression names is not in the submission. */
    static final class Missing extends Exception {
        private static final long serialVersionUID = 1L;

        Missing(String message) {
            super(message);
        }
    }

    private final ClassLoader classes;
    private final Map<String, @Nullable Object> variables = new HashMap<>();

    Evaluator(ClassLoader classes) {
        this.classes = classes;
    }

    /** The value as text: a number in its shortest form, and an array or collection with one element a line. */
    String evaluate(Expression expression) throws ReflectiveOperationException, Missing {
        Object value = value(expression);
        return expression instanceof Expression.Assign ? "" : text(value);
    }

    String supertypes(String name) throws Missing {
        return withSupertypes(type(name)).stream()
                .skip(1)
                .map(Class::getSimpleName)
                .distinct()
                .sorted()
                .collect(joining("\n"));
    }

    private static List<Class<?>> withSupertypes(Class<?> type) {
        List<Class<?>> types = new ArrayList<>(List.of(type));
        for (int i = 0; i < types.size(); i++) {
            Stream.ofNullable(types.get(i).getSuperclass()).forEach(types::add);
            types.addAll(List.of(types.get(i).getInterfaces()));
        }
        return types;
    }

    private static String text(@Nullable Object value) {
        if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
            return new BigDecimal(number.toString()).stripTrailingZeros().toPlainString();
        }
        if (value instanceof Collection<?> collection) {
            return text(collection.toArray());
        }
        if (value != null && value.getClass().isArray()) {
            StringJoiner lines = new StringJoiner("\n");
            for (int i = 0; i < Array.getLength(value); i++) {
                lines.add(text(Array.get(value, i)));
            }
            return lines.toString();
        }
        return String.valueOf(value);
    }

    private @Nullable Object value(Expression expression) throws ReflectiveOperationException, Missing {
        if (expression instanceof Expression.Literal literal) {
            return literal.value();
        }
        if (expression instanceof Expression.Assign assign) {
            return variables.put(assign.variable(), value(assign.value()));
        }
        if (expression instanceof Expression.New created) {
            Class<?> type = type(created.type());
            if (Modifier.isAbstract(type.getModifiers())) {
                throw new Missing("The class " + created.type() + " is abstract, so it cannot be constructed.");
            }
            List<@Nullable Object> arguments = values(created.arguments());
            Constructor<?> constructor =
                    choose(List.of(type.getDeclaredConstructors()), arguments, "constructor " + created.type());
            return constructor.newInstance(arguments.toArray());
        }
        return expression instanceof Expression.Invoke invoke
                ? invoke(invoke)
                : named(((Expression.Name) expression).dotted());
    }

    private @Nullable Object named(String dotted) throws ReflectiveOperationException, Missing {
        int dot = dotted.lastIndexOf('.');
        if (variables.containsKey(dotted) || dot < 0) {
            return variables.get(dotted);
        }
        try {
            Field field = type(dotted.substring(0, dot)).getDeclaredField(dotted.substring(dot + 1));
            field.trySetAccessible();
            return field.get(null);
        } catch (NoSuchFieldException e) {
            throw new Missing("There is no constant " + dotted + ".");
        }
    }

    private @Nullable Object invoke(Expression.Invoke invoke) throws ReflectiveOperationException, Missing {
        Object target = null;
        Class<?> type = null;
        if (invoke.target() instanceof Expression.Name name && !variables.containsKey(name.dotted())) {
            type = name.dotted().contains(".") ? find(name.dotted()) : type(name.dotted());
        }
        if (type == null) {
            target = requireNonNull(value(invoke.target()), "Cannot call " + invoke.method() + " on null.");
            type = target.getClass();
        }
        List<Method> methods = new ArrayList<>();
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            methods.addAll(List.of(owner.getDeclaredMethods()));
        }
        // A class of the JDK's may be closed to us, and its methods reached only through an interface.
        for (Class<?> owner : withSupertypes(type)) {
            methods.addAll(List.of(owner.getMethods()));
        }
        methods.removeIf(method -> !method.getName().equals(invoke.method()));
        List<@Nullable Object> arguments = values(invoke.arguments());
        String what = type.getSimpleName() + "." + invoke.method();
        Method method = choose(methods, arguments, "method " + what);
        if (target == null && !Modifier.isStatic(method.getModifiers())) {
            throw new Missing("The method " + what + " is not static.");
        }
        return method.invoke(target, arguments.toArray());
    }

    private List<@Nullable Object> values(List<Expression> expressions) throws ReflectiveOperationException, Missing {
        List<@Nullable Object> values = new ArrayList<>();
        for (Expression expression : expressions) {
            values.add(value(expression));
        }
        return values;
    }

    private static <E extends Executable> E choose(List<E> candidates, List<@Nullable Object> arguments, String what)
            throws Missing {
        Set<String> found = new TreeSet<>();
        for (E candidate : candidates) {
            boolean hidden = Modifier.isPrivate(candidate.getModifiers());
            if (!hidden && accepts(candidate.getParameterTypes(), arguments) && candidate.trySetAccessible()) {
                return candidate;
            }
            found.add((hidden ? "private " : "") + signature(Stream.of(candidate.getParameterTypes())));
        }
        Stream<Class<?>> wanted = arguments.stream()
                .map(argument -> argument == null
                        ? Object.class
                        : MethodType.methodType(argument.getClass()).unwrap().returnType());
        throw new Missing("There is no " + what + signature(wanted) + "."
                + (found.isEmpty() ? "" : " Yours takes " + String.join(" or ", found) + "."));
    }

    private static String signature(Stream<Class<?>> types) {
        return types.map(Class::getSimpleName).collect(joining(", ", "(", ")"));
    }

    private static boolean accepts(Class<?>[] parameters, List<@Nullable Object> arguments) {
        boolean accepts = parameters.length == arguments.size();
        for (int i = 0; accepts && i < parameters.length; i++) {
            Object argument = arguments.get(i);
            accepts = argument == null
                    ? !parameters[i].isPrimitive()
                    : MethodType.methodType(parameters[i]).wrap().returnType().isInstance(argument)
                            || (argument instanceof Integer
                                    && (parameters[i] == long.class || parameters[i] == double.class));
        }
        return accepts;
    }

    private Class<?> type(String name) throws Missing {
        Class<?> type = find(name);
        if (type == null) {
            throw new Missing("There is no class " + name + ".");
        }
        return type;
    }

    /** Tries the name with ever more of its dots read as nesting, and then in {@code java.lang}. */
    private @Nullable Class<?> find(String name) {
        List<String> spellings = new ArrayList<>(List.of(name));
        for (int dot = name.lastIndexOf('.'); dot > 0; dot = name.lastIndexOf('.', dot - 1)) {
            spellings.add(name.substring(0, dot) + name.substring(dot).replace('.', '$'));
        }
        spellings.add("java.lang." + name);
        for (String spelling : spellings) {
            try {
                return Class.forName(spelling, false, classes);
            } catch (ClassNotFoundException absent) {
                // The next spelling may be the one.
            }
        }
        return null;
    }
}
