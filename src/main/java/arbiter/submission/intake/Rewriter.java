package arbiter.submission.intake;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import arbiter.sandbox.worker.WorkerMain;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.SerialVersionUIDAdder;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Rewrites a program's classes so that they call stand-ins for the screen, the speakers, the clock and file names. */
final class Rewriter {
    private static final List<String> SIGNS = List.of(
            "java/awt/",
            "javax/s",
            "javax/imageio",
            "java/applet",
            "javafx/",
            "sun/audio",
            "javazoom/",
            "java/io/File",
            "java/io/RandomAccessFile",
            "java/io/PrintWriter",
            "java/util/Formatter",
            "java/nio/file",
            "java/util/zip",
            "java/util/jar",
            "java/util/logging",
            "(Ljava/lang/String;)Ljava/net/URL;",
            "nanoTime",
            "currentTimeMillis",
            "java/time/Instant",
            "Resource",
            "CodeSource",
            "ServiceLoader",
            "java/io/PrintStream");
    private static final Pattern PLAYS_SOUND =
            Pattern.compile("javax/sound/.*|.*Applet|java/applet/.*|javafx/scene/media/.*|sun/audio/.*|javazoom/.*");
    private static final Pattern NEEDS_A_TOOLKIT =
            Pattern.compile("javax/swing/|java/awt/(Toolkit|Robot|Desktop|Graphics(Environment|Device))");
    private static final String NAME = "Ljava/lang/String;";

    /** What a program's windows open on. */
    enum Screen {
        NONE,
        STAND_IN,
        /** A real one with nobody at it, so that dialogs are still answered. */
        UNATTENDED,
        /** A person watches, so that only sound and file names are replaced. */
        REAL
    }

    private final Screen screen;
    private final boolean windowsAllowed;
    private final Set<WorkerMain.Need> needs = EnumSet.noneOf(WorkerMain.Need.class);
    private boolean asksForResources;
    private boolean usesSoundLibrary;
    private boolean usesWindows;
    private boolean usesJavaFx;
    private final List<String> unrewritten = new ArrayList<>();
    private int changes;

    Rewriter(Screen screen) {
        this.screen = screen;
        windowsAllowed = screen == Screen.STAND_IN;
    }

    Set<WorkerMain.Need> needs() {
        return needs;
    }

    boolean asksForResources() {
        return asksForResources;
    }

    boolean usesSoundLibrary() {
        return usesSoundLibrary;
    }

    boolean usesWindows() {
        return usesWindows;
    }

    boolean usesJavaFx() {
        return usesJavaFx;
    }

    /** The paths of the classes that would grow too large, or cannot be read. */
    List<String> unrewritten() {
        return unrewritten;
    }

    /** The class after rewriting; nothing if it needs none, or cannot have it. */
    Optional<byte[]> rewrite(String path, byte[] code) {
        String text = new String(code, ISO_8859_1);
        if (SIGNS.stream().noneMatch(text::contains)) {
            return Optional.empty();
        }
        asksForResources |= text.contains("Resource") || text.contains("CodeSource") || text.contains("ServiceLoader");
        usesSoundLibrary |= SoundLibraries.mentionedIn(text);
        boolean windows =
                windowsAllowed && WindowClasses.NAMES.keySet().stream().anyMatch(text::contains);
        usesWindows |= windows;
        usesJavaFx |= JavaFx.isUsedIn(text);
        if (screen != Screen.NONE
                && (windows || usesJavaFx || NEEDS_A_TOOLKIT.matcher(text).find())) {
            needs.add(WorkerMain.Need.SWING);
        }
        changes = windows ? 1 : 0;
        try {
            ClassNode type = new ClassNode();
            ClassReader reader = new ClassReader(code);
            // Other names of classes would give it another number than its serialised objects have.
            reader.accept(
                    windows && (reader.getAccess() & Opcodes.ACC_INTERFACE) == 0
                            ? new SerialVersionUIDAdder(type)
                            : type,
                    0);
            List.copyOf(type.methods).forEach(method -> rewrite(type, method));
            ClassWriter writer = new ClassWriter(0);
            if (changes > 0) {
                type.accept(
                        windows
                                ? new ClassRemapper(writer, new SimpleRemapper(Opcodes.ASM9, WindowClasses.NAMES))
                                : writer);
            }
            return changes > 0 ? Optional.of(writer.toByteArray()) : Optional.empty();
        } catch (IllegalArgumentException | IndexOutOfBoundsException unreadableOrTooLarge) {
            unrewritten.add(path);
            return Optional.empty();
        }
    }

    private void rewrite(ClassNode type, MethodNode method) {
        List<AbstractInsnNode> all = List.of(method.instructions.toArray());
        boolean playsSound = all.stream()
                .anyMatch(one -> one instanceof MethodInsnNode call
                        && PLAYS_SOUND.matcher(call.owner).matches());
        for (AbstractInsnNode instruction : all) {
            if (instruction instanceof MethodInsnNode call) {
                rewrite(method.instructions, call, playsSound);
            } else if (instruction instanceof InvokeDynamicInsnNode lambda
                    && lambda.bsm.getName().equals("metafactory")) {
                lambda.bsmArgs[1] = redirected(type, (Handle) lambda.bsmArgs[1], Type.getArgumentTypes(lambda.desc));
            }
        }
        method.maxStack += 3;
    }

    /** A method reference becomes the lambda that it is short for, if that has anything to rewrite. */
    private Handle redirected(ClassNode type, Handle reference, Type[] captured) {
        int tag = reference.getTag();
        if (!reference.getOwner().startsWith("java") || tag == Opcodes.H_INVOKESPECIAL) {
            return reference;
        }
        boolean constructs = tag == Opcodes.H_NEWINVOKESPECIAL;
        Type owner = Type.getObjectType(reference.getOwner());
        List<Type> parameters = new ArrayList<>(List.of(Type.getArgumentTypes(reference.getDesc())));
        if (!constructs && tag != Opcodes.H_INVOKESTATIC) {
            parameters.add(0, captured.length > 0 ? captured[0] : owner);
        }
        MethodNode lambda = new MethodNode(
                Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC,
                "lambda$reference$" + type.methods.size(),
                Type.getMethodDescriptor(
                        constructs ? owner : Type.getReturnType(reference.getDesc()), parameters.toArray(Type[]::new)),
                null,
                null);
        GeneratorAdapter code = new GeneratorAdapter(lambda, lambda.access, lambda.name, lambda.desc);
        if (constructs) {
            code.newInstance(owner);
            code.dup();
        }
        code.loadArgs();
        int opcode = switch (tag) {
            case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
            case Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEINTERFACE;
            case Opcodes.H_INVOKEVIRTUAL -> Opcodes.INVOKEVIRTUAL;
            default -> Opcodes.INVOKESPECIAL;
        };
        code.visitMethodInsn(
                opcode, reference.getOwner(), reference.getName(), reference.getDesc(), reference.isInterface());
        code.returnValue();
        lambda.maxLocals = 2 * parameters.size();
        lambda.maxStack = lambda.maxLocals + 2;
        int before = changes;
        rewrite(type, lambda);
        if (changes == before) {
            return reference;
        }
        type.methods.add(lambda);
        return new Handle(
                Opcodes.H_INVOKESTATIC,
                type.name,
                lambda.name,
                lambda.desc,
                (type.access & Opcodes.ACC_INTERFACE) != 0);
    }

    private static List<Type> arguments(String owner, String descriptor, boolean isStatic) {
        Type receiver = Type.getObjectType(owner.equals("java/awt/image/BufferedImage") ? "java/awt/Image" : owner);
        return Stream.concat(
                        isStatic ? Stream.empty() : Stream.of(receiver), Stream.of(Type.getArgumentTypes(descriptor)))
                .toList();
    }

    private Optional<Method> standIn(String owner, String name, List<Type> arguments) {
        return Redirects.find(owner, name, arguments).filter(method -> {
            String standIn = Type.getInternalName(method.getDeclaringClass());
            return switch (screen) {
                case STAND_IN -> true;
                // A timer must end with its case, and Windows' look is on no other system.
                case UNATTENDED ->
                    !standIn.equals(Redirects.SCREEN)
                            || Set.of("start", "setLookAndFeel").contains(name);
                case NONE -> !Set.of(Redirects.DIALOGS, Redirects.SCREEN).contains(standIn);
                case REAL -> Set.of(Redirects.SOUNDS, Redirects.FILE_NAMES).contains(standIn);
            };
        });
    }

    private void rewrite(InsnList code, MethodInsnNode call, boolean playsSound) {
        if (windowsAllowed && call.name.equals("getGraphics") && call.desc.equals("()Ljava/awt/Graphics;")) {
            code.insert(call, callTo(Redirects.SCREEN, "orBlank", "(Ljava/awt/Graphics;)Ljava/awt/Graphics;"));
        }
        List<Type> arguments = arguments(call.owner, call.desc, call.getOpcode() == Opcodes.INVOKESTATIC);
        Optional<Method> standIn =
                screen != Screen.REAL && playsSound && call.name.equals("sleep") && call.desc.equals("(J)V")
                        ? Redirects.in(Redirects.SOUNDS, "sleep", arguments, false)
                        : call.owner.startsWith("java") && call.getOpcode() != Opcodes.INVOKESPECIAL
                                ? standIn(call.owner, call.name, arguments)
                                : Optional.empty();
        if (standIn.isPresent()) {
            InsnList instead = standIn.get().getParameterCount() == 0 ? discard(arguments) : new InsnList();
            instead.add(callTo(standIn.get()));
            Type result = Type.getReturnType(call.desc);
            if (!result.equals(Type.getReturnType(standIn.get()))) {
                instead.add(new TypeInsnNode(Opcodes.CHECKCAST, result.getInternalName()));
            }
            replace(code, call, instead);
        } else if (windowsAllowed && passesAWindowToTheJdk(call)) {
            InsnList instead = discard(arguments);
            instead.add(blank(Type.getReturnType(call.desc)));
            replace(code, call, instead);
        } else if (call.owner.startsWith("java") || call.owner.startsWith("kotlin/io/")) {
            fileNames(code, call);
        }
    }

    private static boolean passesAWindowToTheJdk(MethodInsnNode call) {
        return call.owner.startsWith("java")
                && !call.name.equals("<init>")
                && !WindowClasses.NAMES.containsKey(call.owner)
                && WindowClasses.NAMES.keySet().stream().anyMatch(window -> call.desc.contains("L" + window + ";"));
    }

    private static InsnList blank(Type type) {
        if (!WindowClasses.NAMES.containsKey(type.getInternalName())) {
            return WindowClasses.nothing(type);
        }
        InsnList window = new InsnList();
        window.add(new TypeInsnNode(Opcodes.NEW, type.getInternalName()));
        window.add(new InsnNode(Opcodes.DUP));
        window.add(new MethodInsnNode(Opcodes.INVOKESPECIAL, type.getInternalName(), "<init>", "()V"));
        return window;
    }

    private void fileNames(InsnList code, MethodInsnNode call) {
        String called = call.owner + "." + call.name;
        int later = Type.getArgumentTypes(call.desc).length - 1;
        if (called.equals("java/io/File.<init>") && later == 1) {
            code.insertBefore(call, callTo(Redirects.FILE_NAMES, "file", call.desc.replace(")V", ")" + NAME)));
            call.desc = "(" + NAME + ")V";
        } else if (call.desc.startsWith("(" + NAME)
                && later <= 2
                && Redirects.NAMES_A_FILE.matcher(called).matches()
                && !call.owner.endsWith("Exception")) {
            // The name lies under the later arguments, which each take one slot.
            insert(
                    code,
                    call,
                    later == 0
                            ? List.of()
                            : later == 1 ? List.of(Opcodes.SWAP) : List.of(Opcodes.DUP2_X1, Opcodes.POP2));
            code.insertBefore(call, callTo(Redirects.FILE_NAMES, "file", "(" + NAME + ")" + NAME));
            insert(
                    code,
                    call,
                    later == 0 ? List.of() : later == 1 ? List.of(Opcodes.SWAP) : List.of(Opcodes.DUP_X2, Opcodes.POP));
        } else if (called.startsWith("java/lang/ClassLoader.getSystemResource")) {
            code.insertBefore(call, callTo(Redirects.FILE_NAMES, "resource", "(" + NAME + ")" + NAME));
        }
        if (Redirects.MAY_WRITE.matcher(called + call.desc).matches()) {
            code.insertBefore(call, callTo(Redirects.FILE_NAMES, "mayWrite", "()V"));
        }
    }

    private static void insert(InsnList code, MethodInsnNode before, List<Integer> opcodes) {
        opcodes.forEach(opcode -> code.insertBefore(before, new InsnNode(opcode)));
    }

    private static InsnList discard(List<Type> arguments) {
        InsnList pops = new InsnList();
        arguments.forEach(argument -> pops.insert(new InsnNode(argument.getSize() == 2 ? Opcodes.POP2 : Opcodes.POP)));
        return pops;
    }

    private void replace(InsnList code, MethodInsnNode call, InsnList instead) {
        changes++;
        code.insertBefore(call, instead);
        code.remove(call);
    }

    private MethodInsnNode callTo(Method method) {
        return callTo(
                Type.getInternalName(method.getDeclaringClass()), method.getName(), Type.getMethodDescriptor(method));
    }

    private MethodInsnNode callTo(String standIn, String name, String descriptor) {
        changes++;
        if (standIn.equals(Redirects.CLOCK) || standIn.equals(Redirects.FILE_NAMES)) {
            needs.add(standIn.equals(Redirects.CLOCK) ? WorkerMain.Need.CLOCK : WorkerMain.Need.FILES);
        }
        return new MethodInsnNode(Opcodes.INVOKESTATIC, standIn, name, descriptor, false);
    }
}
