package arbiter.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Cuts a jar down to the classes that some roots reach, and a library's classes down to the methods that may be called.
 * A string counts as naming a class or a method, which is how the libraries' reflection is followed.
 */
final class UsedCode {
    /** Called by the JVM or by reflection. */
    private static final Pattern UNSEEN_CALLS =
            Pattern.compile("<clinit>.*|<init>\\(\\)V|(values|valueOf|createUI)\\(.*");

    private final Map<String, byte[]> files;
    private final Predicate<String> root;
    private final Map<String, ClassNode> reached = new HashMap<>();
    private final Set<MethodNode> used = new HashSet<>();
    private final Set<String> called = new HashSet<>();
    private final Set<String> made = new HashSet<>();
    private final Map<String, Set<String>> overridable = new HashMap<>();

    private final Remapper noting = new Remapper(Opcodes.ASM9) {
        @Override
        public String map(String name) {
            reach(name);
            return name;
        }

        @Override
        public Object mapValue(Object value) {
            if (value instanceof String text) {
                byName(text);
            } else if (value instanceof Handle handle) {
                // A method reference is linked even if its class never has an instance.
                make(handle.getOwner());
                call(handle.getOwner(), handle.getName(), handle.getDesc());
            }
            return super.mapValue(value);
        }
    };

    private UsedCode(Map<String, byte[]> files, Predicate<String> root) {
        this.files = files;
        this.root = root;
    }

    /** @param root tells by its internal name whether a class is kept whole in any case */
    static Map<String, byte[]> of(Map<String, byte[]> files, Predicate<String> root) {
        UsedCode code = new UsedCode(files, root);
        Map<String, byte[]> kept = new TreeMap<>();
        files.forEach((name, content) -> {
            if (!name.endsWith(".class")) {
                kept.put(name, content);
            } else if (root.test(FilenameUtils.removeExtension(name))) {
                code.reach(FilenameUtils.removeExtension(name));
            }
            if (name.endsWith(".properties") && !name.startsWith("messages/")) {
                Stream.of(new String(content, UTF_8).split("[^\\w.$]+")).forEach(code::byName);
            }
        });
        for (int known = -1; known < code.used.size() + code.reached.size(); ) {
            known = code.used.size() + code.reached.size();
            List.copyOf(code.reached.values()).forEach(code::follow);
        }
        code.reached.forEach((name, type) -> kept.put(name + ".class", code.cutDown(type)));
        kept.replaceAll((name, content) -> name.startsWith("META-INF/services/") ? code.providers(content) : content);
        return kept;
    }

    /** A service loader fails on a provider that is listed and gone. */
    private byte[] providers(byte[] list) {
        return new String(list, UTF_8)
                .lines()
                .filter(name -> made.contains(name.strip().replace('.', '/')))
                .collect(Collectors.joining("\n"))
                .getBytes(UTF_8);
    }

    private void byName(String text) {
        called.add(text);
        if (files.containsKey(text.replace('.', '/') + ".class")) {
            make(text.replace('.', '/'));
        }
    }

    private boolean isWhole(ClassNode type) {
        return type.name.startsWith("arbiter/") || root.test(type.name) || (type.access & Opcodes.ACC_ANNOTATION) != 0;
    }

    private void reach(String name) {
        byte[] code = files.get(name + ".class");
        if (code == null || reached.containsKey(name)) {
            return;
        }
        ClassNode type = new ClassNode();
        new ClassReader(code).accept(type, ClassReader.SKIP_DEBUG);
        reached.put(name, type);
        if (isWhole(type)) {
            make(name);
        } else {
            // Reflection on a subclass checks its type arguments against the parameters declared here.
            type.signature = type.signature != null && type.signature.startsWith("<") ? type.signature : null;
            type.visibleAnnotations = picocli(type.visibleAnnotations);
            type.methods.forEach(method -> {
                method.signature = null;
                method.visibleAnnotations = picocli(method.visibleAnnotations);
            });
            type.fields.forEach(field -> field.signature = field.visibleAnnotations == null ? null : field.signature);
        }
        Stream.concat(
                        supertypes(type),
                        Stream.of(type.nestHostClass, type.outerClass).filter(Objects::nonNull))
                .forEach(this::reach);
        type.fields.forEach(field -> field.accept(new ClassRemapper(new ClassNode(), noting)));
        Objects.requireNonNullElse(type.visibleAnnotations, List.<AnnotationNode>of())
                .forEach(note ->
                        note.accept(new ClassRemapper(new ClassNode(), noting).visitAnnotation(note.desc, true)));
    }

    /** No other library reads its own annotations. */
    private static @Nullable List<AnnotationNode> picocli(@Nullable List<AnnotationNode> annotations) {
        return annotations == null
                ? null
                : annotations.stream()
                        .filter(note -> note.desc.matches("L(picocli|java/lang/annotation)/.*"))
                        .toList();
    }

    private static Stream<String> supertypes(ClassNode type) {
        return Stream.concat(Stream.of(type.superName), type.interfaces.stream());
    }

    /** Notes that the class has instances, so that its instance methods, and those that it inherits, may run. */
    private void make(String name) {
        reach(name);
        ClassNode type = reached.get(name);
        if (type != null && made.add(name)) {
            supertypes(type).forEach(this::make);
        }
    }

    private void call(String owner, String name, String descriptor) {
        called.add(name.equals("<init>") ? owner + descriptor : name + descriptor);
        if (name.equals("<init>")) {
            make(owner);
        }
    }

    private void follow(ClassNode type) {
        for (MethodNode method : type.methods) {
            if (!used.contains(method) && mayRun(type, method)) {
                used.add(method);
                method.accept(new ClassRemapper(new ClassNode(), noting));
                for (AbstractInsnNode instruction : method.instructions) {
                    if (instruction instanceof MethodInsnNode call) {
                        call(call.owner, call.name, call.desc);
                    } else if (instruction instanceof InvokeDynamicInsnNode lambda
                            && Type.getReturnType(lambda.desc).getSort() == Type.OBJECT) {
                        make(Type.getReturnType(lambda.desc).getInternalName());
                    }
                }
            }
        }
    }

    private boolean mayRun(ClassNode type, MethodNode method) {
        String signature = method.name + method.desc;
        if (isWhole(type)
                || UNSEEN_CALLS.matcher(signature).matches()
                || (method.visibleAnnotations != null && !method.visibleAnnotations.isEmpty())) {
            return true;
        }
        if (method.name.equals("<init>")) {
            return called.contains(type.name + method.desc);
        }
        boolean named = called.contains(signature) || called.contains(method.name);
        return (method.access & (Opcodes.ACC_STATIC | Opcodes.ACC_ABSTRACT)) != 0
                ? named
                : made.contains(type.name) && (named || jdkMethods(type.name).contains(signature));
    }

    /** The methods that a class has from the JDK, which may call them. */
    private Set<String> jdkMethods(String name) {
        Set<String> known = overridable.get(name);
        if (known != null) {
            return known;
        }
        Set<String> methods = new HashSet<>();
        ClassNode type = reached.get(name);
        if (type == null) {
            type = new ClassNode();
            try (InputStream in = ClassLoader.getPlatformClassLoader().getResourceAsStream(name + ".class")) {
                if (in == null) {
                    return methods;
                }
                new ClassReader(in).accept(type, ClassReader.SKIP_CODE);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            type.methods.forEach(method -> methods.add(method.name + method.desc));
        }
        supertypes(type).filter(Objects::nonNull).forEach(parent -> methods.addAll(jdkMethods(parent)));
        overridable.put(name, methods);
        return methods;
    }

    private byte[] cutDown(ClassNode type) {
        type.methods.retainAll(used);
        type.innerClasses.removeIf(inner -> !inner.name.equals(type.name)
                && !(type.name.equals(inner.outerName) && reached.containsKey(inner.name)));
        Stream.of(type.nestMembers, type.permittedSubclasses)
                .filter(Objects::nonNull)
                .forEach(names -> names.retainAll(reached.keySet()));
        ClassWriter writer = new ClassWriter(0);
        type.accept(writer);
        return writer.toByteArray();
    }
}
