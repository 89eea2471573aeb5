package arbiter.submission.intake;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Finds code that compiles but is seldom meant: a method that is still a stub, and a value that is worked out and dropped. */
final class UnfinishedCode {
    private static final Set<String> WITHOUT_EFFECTS =
            Set.of("java/lang/String", "java/lang/Character", "java/lang/Math");

    private UnfinishedCode() {}

    static Set<AbstractInsnNode> in(MethodNode method) {
        Set<AbstractInsnNode> found = new HashSet<>();
        List<AbstractInsnNode> returns = Stream.of(method.instructions.toArray())
                .filter(one -> one.getOpcode() >= Opcodes.IRETURN && one.getOpcode() <= Opcodes.ARETURN)
                .toList();
        if (returns.size() == 1 && isPlaceholder(returns.get(0).getPrevious(), method)) {
            found.add(returns.get(0));
        }
        for (AbstractInsnNode one : method.instructions) {
            if (one.getOpcode() == Opcodes.POP
                    && isOnlyForItsValue(one.getPrevious())
                    && !isTemporary(one.getPrevious())) {
                found.add(one);
            }
        }
        return found;
    }

    private static boolean isPlaceholder(AbstractInsnNode value, MethodNode method) {
        if (value.getOpcode() == Opcodes.ICONST_1) {
            // A method that does its work and then returns true is finished.
            return Stream.of(method.instructions.toArray())
                            .filter(LineNumberNode.class::isInstance)
                            .count()
                    == 1;
        }
        return List.of(Opcodes.ACONST_NULL, Opcodes.ICONST_0).contains(value.getOpcode())
                || (value instanceof LdcInsnNode constant && constant.cst.equals(""))
                || (value instanceof MethodInsnNode call
                        && call.owner.startsWith("java/util/")
                        && call.desc.startsWith("()")
                        && call.name.matches("of|empty.*"));
    }

    /** The compiler keeps the old value of a boxed {@code count++} in a variable with no name, and then drops it. */
    private static boolean isTemporary(AbstractInsnNode value) {
        return value instanceof VarInsnNode load
                && Stream.iterate(
                                load.getPrevious(),
                                one -> one != null && !(one instanceof LineNumberNode),
                                AbstractInsnNode::getPrevious)
                        .anyMatch(one -> one instanceof VarInsnNode store
                                && store.getOpcode() == Opcodes.ASTORE
                                && store.var == load.var);
    }

    /** As in {@code line.trim();}, or an exception that is made and not thrown. */
    private static boolean isOnlyForItsValue(AbstractInsnNode value) {
        return !(value instanceof MethodInsnNode call)
                || call.name.equals("<init>")
                || WITHOUT_EFFECTS.contains(call.owner);
    }
}
