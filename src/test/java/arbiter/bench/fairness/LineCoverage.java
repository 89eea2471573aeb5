package arbiter.bench.fairness;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Which lines of a program have run. A mutant of any other line would have given the same answers. */
final class LineCoverage {
    private final Map<String, Integer> numbers = new HashMap<>();
    private final BitSet reached = new BitSet();

    /** The program, made to record here. */
    LoadedProgram load(Map<String, byte[]> classes, StepLimits limits) {
        Map<String, byte[]> marked = new TreeMap<>();
        classes.forEach((name, code) -> {
            ClassNode type = new ClassNode();
            new ClassReader(code).accept(type, 0);
            for (MethodNode method : type.methods) {
                mark(name, method.instructions);
            }
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            type.accept(writer);
            marked.put(name, writer.toByteArray());
        });
        return new LoadedProgram(marked, limits, reached);
    }

    boolean reached(String className, int line) {
        Integer number = numbers.get(className + ":" + line);
        return number == null || reached.get(number);
    }

    /** A jump may land in the middle of a line, so every label gets a mark. */
    private void mark(String className, InsnList code) {
        int line = 0;
        boolean due = false;
        for (AbstractInsnNode instruction : code.toArray()) {
            if (instruction instanceof LineNumberNode start) {
                line = start.line;
            } else if (instruction instanceof LabelNode) {
                due = true;
            } else if (due && instruction.getOpcode() >= 0 && instruction.getOpcode() != Opcodes.NEW) {
                // Stack frames name a NEW by its label, so nothing may come between the two.
                numbers.putIfAbsent(className + ":" + line, numbers.size());
                code.insertBefore(instruction, new LdcInsnNode(numbers.get(className + ":" + line)));
                code.insertBefore(
                        instruction, new MethodInsnNode(Opcodes.INVOKESTATIC, StepCounting.COUNTER, "reach", "(I)V"));
                due = false;
            }
        }
    }
}
