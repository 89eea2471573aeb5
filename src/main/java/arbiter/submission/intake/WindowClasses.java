package arbiter.submission.intake;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodNode;

/** Generates a stand-in for each class of the JDK's that cannot be built without a screen. It has the same methods, doing nothing. */
final class WindowClasses {
    private static final String PACKAGE = "arbiter/sandbox/worker/standin/";

    /** The stand-ins' names by the JDK's, with slashes. */
    static final Map<String, String> NAMES = Stream.of(
                    Stream.of(
                                    "Window",
                                    "Frame",
                                    "Dialog",
                                    "FileDialog",
                                    "Button",
                                    "Label",
                                    "TextComponent",
                                    "TextField",
                                    "TextArea",
                                    "Checkbox",
                                    "CheckboxGroup",
                                    "Choice",
                                    "List",
                                    "Scrollbar",
                                    "ScrollPane",
                                    "MenuComponent",
                                    "MenuBar",
                                    "Menu",
                                    "MenuItem",
                                    "CheckboxMenuItem",
                                    "PopupMenu",
                                    "event/WindowEvent")
                            .map(name -> "java/awt/" + name),
                    Stream.of("JFrame", "JDialog", "JWindow", "JFileChooser").map(name -> "javax/swing/" + name))
            .flatMap(Function.identity())
            .collect(Collectors.toUnmodifiableMap(
                    name -> name, name -> PACKAGE + name.substring(name.lastIndexOf('/') + 1)));

    private static final Map<String, String> BASES = Map.of(
            "java/awt/Window",
            "WindowBase",
            "javax/swing/JFileChooser",
            "FileChooserBase",
            "java/awt/event/WindowEvent",
            "WindowEventBase");
    private static final Type STRING = Type.getType(String.class);
    private static @Nullable Map<String, byte[]> generated;

    private final Class<?> original;
    private final Type type;
    private final ClassNode standIn = new ClassNode();

    private WindowClasses(Class<?> original) {
        this.original = original;
        type = Type.getType(original);
    }

    /** The class files by path. */
    static synchronized Map<String, byte[]> all() {
        if (generated == null) {
            generated = NAMES.entrySet().stream()
                    .collect(Collectors.toMap(
                            name -> name.getValue() + ".class",
                            name -> new WindowClasses(load(name.getKey())).generate()));
        }
        return generated;
    }

    static Class<?> load(String name) {
        try {
            return Class.forName(name.replace('/', '.'), false, WindowClasses.class.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The nearest class above the stand-in that is not generated. */
    private Class<?> base() {
        Class<?> above = original;
        while (NAMES.containsKey(Type.getInternalName(above)) && !BASES.containsKey(Type.getInternalName(above))) {
            above = above.getSuperclass();
        }
        return BASES.containsKey(Type.getInternalName(above))
                ? load(PACKAGE + BASES.get(Type.getInternalName(above)))
                : above;
    }

    private byte[] generate() {
        Class<?> parent = BASES.containsKey(type.getInternalName()) ? base() : original.getSuperclass();
        standIn.visit(
                Opcodes.V17,
                Opcodes.ACC_PUBLIC,
                type.getInternalName(),
                null,
                Type.getInternalName(parent),
                Stream.of(original.getInterfaces())
                        .filter(one -> Modifier.isPublic(one.getModifiers())
                                && one.getModule().isExported(one.getPackageName()))
                        .map(Type::getInternalName)
                        .toArray(String[]::new));
        Stream.concat(Stream.of("()V"), Stream.of(original.getConstructors()).map(Type::getConstructorDescriptor))
                .distinct()
                .forEach(this::constructor);
        Stream.of(original.getDeclaredMethods())
                .filter(method ->
                        (method.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0 && !inherited(method))
                .forEach(this::method);
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        standIn.accept(new ClassRemapper(writer, new SimpleRemapper(Opcodes.ASM9, NAMES)));
        return writer.toByteArray();
    }

    private boolean inherited(Method method) {
        return Stream.<Class<?>>iterate(base(), Objects::nonNull, Class::getSuperclass)
                .flatMap(above -> Stream.of(above.getDeclaredMethods()))
                .anyMatch(other -> other.getName().equals(method.getName())
                        && Arrays.equals(other.getParameterTypes(), method.getParameterTypes())
                        && (other.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0);
    }

    private GeneratorAdapter begin(int access, String name, String descriptor) {
        return new GeneratorAdapter(
                standIn.visitMethod(access, name, descriptor, null, null), access, name, descriptor);
    }

    /** A program may keep its board in the labels of its buttons, so the text given to a constructor is kept. */
    private void constructor(String descriptor) {
        GeneratorAdapter code = begin(Opcodes.ACC_PUBLIC, "<init>", descriptor);
        code.loadThis();
        code.visitMethodInsn(Opcodes.INVOKESPECIAL, standIn.superName, "<init>", "()V", false);
        code.visitMethodInsn(Opcodes.INVOKESTATIC, Redirects.SCREEN, "noticeAWindow", "()V", false);
        int text = List.of(Type.getArgumentTypes(descriptor)).indexOf(STRING);
        Stream.of(original.getMethods())
                .map(Method::getName)
                .filter(name -> text >= 0 && name.matches("set(Title|Label|Text)"))
                .findFirst()
                .ifPresent(setter -> {
                    code.loadThis();
                    code.loadArg(text);
                    code.visitMethodInsn(
                            Opcodes.INVOKESPECIAL, type.getInternalName(), setter, "(Ljava/lang/String;)V", false);
                });
        code.returnValue();
        code.endMethod();
    }

    private void method(Method method) {
        GeneratorAdapter code = begin(
                Opcodes.ACC_PUBLIC | (method.getModifiers() & Modifier.STATIC),
                method.getName(),
                Type.getMethodDescriptor(method));
        String property = method.getName().replaceFirst("^(get|set|is)", "");
        Optional<Type> kept = keptAs(property).filter(field -> !Modifier.isStatic(method.getModifiers()));
        Type result = Type.getReturnType(method);
        if (kept.isPresent()
                && List.of(Type.getArgumentTypes(method)).equals(List.of(kept.get()))
                && method.getName().startsWith("set")) {
            standIn.visitField(Opcodes.ACC_PRIVATE, property, kept.get().getDescriptor(), null, null);
            code.loadThis();
            code.loadArg(0);
            code.putField(type, property, kept.get());
        } else if (kept.equals(Optional.of(result)) && method.getParameterCount() == 0) {
            code.loadThis();
            code.getField(type, property, result);
        } else {
            nothing(result).accept(code);
        }
        code.returnValue();
        code.endMethod();
    }

    /** The type of a property that has a setter and a getter. A file dialog keeps nothing, as nobody picks a file. */
    private Optional<Type> keptAs(String property) {
        return Stream.of(original.getDeclaredMethods())
                .filter(setter -> setter.getName().equals("set" + property)
                        && setter.getParameterCount() == 1
                        && Modifier.isPublic(setter.getModifiers())
                        && !inherited(setter)
                        && !original.getSimpleName().equals("FileDialog"))
                .map(setter -> Type.getType(setter.getParameterTypes()[0]))
                .min(Comparator.comparing(Type::getDescriptor));
    }

    /** Code that pushes zero, an empty array or null. */
    static InsnList nothing(Type type) {
        MethodNode code = new MethodNode();
        switch (type.getSort()) {
            case Type.VOID -> {}
            case Type.OBJECT -> code.visitInsn(Opcodes.ACONST_NULL);
            case Type.LONG -> code.visitInsn(Opcodes.LCONST_0);
            case Type.FLOAT -> code.visitInsn(Opcodes.FCONST_0);
            case Type.DOUBLE -> code.visitInsn(Opcodes.DCONST_0);
            case Type.ARRAY -> {
                code.visitInsn(Opcodes.ICONST_0);
                new GeneratorAdapter(code, Opcodes.ACC_STATIC, "", "()V")
                        .newArray(Type.getType(type.getDescriptor().substring(1)));
            }
            default -> code.visitInsn(Opcodes.ICONST_0);
        }
        return code.instructions;
    }
}
