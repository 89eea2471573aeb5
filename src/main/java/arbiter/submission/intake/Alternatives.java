package arbiter.submission.intake;

import arbiter.api.Move;
import arbiter.api.Square;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** What a student might have meant in place of a name or a constant. Each can be read with no effect on the program. */
final class Alternatives {
    private static final int MOST = 5;

    /** @param read gives the value, from the same object as the written instruction if that takes one */
    record Other(String name, AbstractInsnNode read) {}

    private final Map<String, ClassNode> classes = new HashMap<>();
    private final Set<MethodNode> getters = new HashSet<>();

    Alternatives(Set<ClassNode> own) {
        own.forEach(type -> classes.put(type.name, type));
        own.forEach(type -> type.methods.stream().filter(Alternatives::isGetter).forEach(getters::add));
    }

    private static boolean isGetter(MethodNode method) {
        List<Integer> code = Stream.of(method.instructions.toArray())
                .map(AbstractInsnNode::getOpcode)
                .filter(opcode -> opcode >= 0)
                .toList();
        return code.size() == 3 && code.get(1) == Opcodes.GETFIELD && (method.access & Opcodes.ACC_STATIC) == 0;
    }

    /** The variables of its type that are in scope, the nearest first. */
    static List<Other> variables(List<LocalVariableNode> scope, LocalVariableNode written, int opcode) {
        return scope.stream()
                .filter(other -> other.index != written.index && other.desc.equals(written.desc))
                .sorted(Comparator.comparingInt(other -> Math.abs(other.index - written.index)))
                .limit(MOST)
                .map(other -> new Other(other.name, new VarInsnNode(opcode, other.index)))
                .toList();
    }

    /** @param all the method's, of the same kind */
    static List<Other> constants(List<Object> all, Object written) {
        return all.stream()
                .filter(other -> other.getClass() == written.getClass() && !other.equals(written))
                .limit(MOST)
                .map(other -> new Other(String.valueOf(other), new LdcInsnNode(other)))
                .toList();
    }

    List<Other> fields(ClassNode user, FieldInsnNode written) {
        ClassNode owner = classes.get(written.owner);
        boolean isStatic = written.getOpcode() == Opcodes.GETSTATIC;
        return owner == null
                ? List.of()
                : owner.fields.stream()
                        .filter(field -> !field.name.equals(written.name)
                                && field.desc.equals(written.desc)
                                && (field.access & Opcodes.ACC_STATIC) != 0 == isStatic
                                && mayUse(user, owner, field.access))
                        .limit(MOST)
                        .map(field -> new Other(
                                field.name, new FieldInsnNode(written.getOpcode(), owner.name, field.name, field.desc)))
                        .toList();
    }

    List<Other> getters(ClassNode user, MethodInsnNode written) {
        ClassNode owner = classes.get(written.owner);
        Stream<String> names = written.owner.equals(Type.getInternalName(Move.class))
                        && written.desc.equals("()" + Type.getDescriptor(Square.class))
                ? Stream.of("from", "to")
                : Stream.ofNullable(owner)
                        .flatMap(type -> type.methods.stream()
                                .filter(method -> method.desc.equals(written.desc)
                                        && method.desc.startsWith("()")
                                        && getters.contains(method)
                                        && mayUse(user, type, method.access)))
                        .map(method -> method.name);
        return names.filter(name -> !name.equals(written.name))
                .limit(MOST)
                .map(name -> new Other(
                        name + "()", new MethodInsnNode(Opcodes.INVOKEVIRTUAL, written.owner, name, written.desc)))
                .toList();
    }

    boolean isEnum(String name) {
        return name.startsWith("arbiter/api/")
                ? !name.endsWith("/Move")
                : classes.containsKey(name) && (classes.get(name).access & Opcodes.ACC_ENUM) != 0;
    }

    private static boolean mayUse(ClassNode user, ClassNode owner, int access) {
        return user.name.equals(owner.name)
                || (access & Opcodes.ACC_PUBLIC) != 0
                || ((access & Opcodes.ACC_PRIVATE) == 0
                        && FilenameUtils.getPath(user.name).equals(FilenameUtils.getPath(owner.name)));
    }
}
