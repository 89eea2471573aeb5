package arbiter.submission.intake;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.tree.ClassNode;

/** Finds the classes that may start a project's window, among its demos and tests of sound. */
final class MainClasses {
    private static final Pattern OPENS_A_WINDOW = Pattern.compile(
            "javax/swing/J(Frame|Dialog|Window|OptionPane)|java/awt/(Frame|Window|Dialog)|javafx/stage/Stage");
    private static final Pattern TRIAL = Pattern.compile("(?i).*(test|demo|example|music|sound|server)[^/]*");

    private final Map<String, Set<String>> uses = new TreeMap<>();
    private final Set<String> withWindow = new HashSet<>();
    private final Set<String> starters = new TreeSet<>();

    private MainClasses(Collection<byte[]> classes) {
        for (byte[] code : classes) {
            try {
                add(code);
            } catch (IllegalArgumentException | IndexOutOfBoundsException noClass) {
                // It cannot be started either.
            }
        }
    }

    private void add(byte[] code) {
        Set<String> named = new HashSet<>();
        ClassNode type = new ClassNode();
        new ClassReader(code)
                .accept(
                        new ClassRemapper(type, new org.objectweb.asm.commons.Remapper(Opcodes.ASM9) {
                            @Override
                            public String map(String name) {
                                named.add(name);
                                return name;
                            }
                        }),
                        ClassReader.SKIP_DEBUG);
        uses.put(type.name, named);
        if (named.stream().anyMatch(OPENS_A_WINDOW.asMatchPredicate())) {
            withWindow.add(type.name);
        }
        if ("javafx/application/Application".equals(type.superName)
                || type.methods.stream()
                        .anyMatch(method -> method.name.equals("main")
                                && Set.of("([Ljava/lang/String;)V", "()V").contains(method.desc)
                                && (method.access & Opcodes.ACC_PRIVATE) == 0)) {
            starters.add(type.name);
        }
    }

    /** The likeliest first: one that can open a window, is not named like a trial, and reaches most of the project. */
    static List<String> among(Collection<byte[]> classes) {
        MainClasses all = new MainClasses(classes);
        Map<String, Set<String>> reach =
                all.starters.stream().collect(Collectors.toMap(name -> name, all::reachedFrom));
        Function<String, Set<String>> reached = name -> requireNonNull(reach.get(name));
        return all.starters.stream()
                .sorted(Comparator.comparing((String name) -> Collections.disjoint(reached.apply(name), all.withWindow))
                        .thenComparing(name -> TRIAL.matcher(name).matches())
                        .thenComparing(name -> -reached.apply(name).size())
                        .thenComparing(name -> !name.matches("(?i)(.*/)?(main|start|app|launch)[^/]*")))
                .map(name -> name.replace('/', '.'))
                .toList();
    }

    private Set<String> reachedFrom(String start) {
        Set<String> reached = new HashSet<>();
        Deque<String> next = new ArrayDeque<>(List.of(start));
        while (!next.isEmpty()) {
            String name = next.pop();
            Set<String> used = uses.get(name);
            if (used != null && reached.add(name)) {
                next.addAll(used);
            }
        }
        return reached;
    }
}
