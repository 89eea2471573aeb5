package arbiter.submission.intake;

import static java.util.Objects.requireNonNull;

import arbiter.sandbox.worker.Edits;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Frame;

/** Puts into a method the edits that run a statement later. They add branches, so its frames must be worked out again. */
final class StatementOrder {
    private static final int MOST_PASSED = 2;
    private static final int MOST_INSTRUCTIONS = 80;

    /** Indices in {@link #code}, the first included and the last not. */
    private record Range(int from, int to) {
        boolean has(int index) {
            return index >= from && index < to;
        }
    }

    private record Jump(int from, int to) {}

    private final MethodNode method;

    /** The instructions as they were written, without labels. */
    private final List<AbstractInsnNode> code = new ArrayList<>();

    private final Map<LabelNode, Integer> labels = new HashMap<>();
    private final List<Jump> jumps = new ArrayList<>();

    /** The indices before which the stack is empty. */
    private final BitSet between = new BitSet();

    StatementOrder(ClassNode type, MethodNode method) throws AnalyzerException {
        this.method = method;
        Frame<BasicValue>[] frames = new Analyzer<>(new BasicInterpreter()).analyze(type.name, method);
        for (AbstractInsnNode one : method.instructions) {
            if (one instanceof LabelNode label) {
                labels.put(label, code.size());
            } else if (one.getOpcode() >= 0) {
                Frame<BasicValue> frame = frames[method.instructions.indexOf(one)];
                between.set(code.size(), frame != null && frame.getStackSize() == 0);
                code.add(one);
            }
        }
        for (int i = 0; i < code.size(); i++) {
            for (LabelNode target : targets(code.get(i))) {
                jumps.add(new Jump(i, indexOf(target)));
            }
        }
        // To leave or enter a try block is like a jump from outside.
        method.tryCatchBlocks.stream()
                .flatMap(block -> Stream.of(block.start, block.end, block.handler))
                .forEach(label -> jumps.add(new Jump(-1, indexOf(label))));
    }

    private int indexOf(LabelNode label) {
        return requireNonNull(labels.get(label));
    }

    private static List<LabelNode> targets(AbstractInsnNode one) {
        if (one instanceof TableSwitchInsnNode table) {
            return Stream.concat(table.labels.stream(), Stream.of(table.dflt)).toList();
        }
        if (one instanceof LookupSwitchInsnNode lookup) {
            return Stream.concat(lookup.labels.stream(), Stream.of(lookup.dflt)).toList();
        }
        return one instanceof JumpInsnNode jump ? List.of(jump.label) : List.of();
    }

    /** Adds the edits of the statement that starts with this instruction, if one does. */
    void edit(TracedProgram.Line line, AbstractInsnNode first, List<EditedProgram.Edit> edits) {
        int start = code.indexOf(first);
        if (method.name.startsWith("<") || !between.get(start)) {
            return;
        }
        Range moved = new Range(start, endOf(start));
        int end = moved.to();
        for (int passed = 1; passed <= MOST_PASSED && end >= 0; passed++) {
            end = endOf(end);
            Range others = new Range(moved.to(), end);
            if (end < 0
                    || end - start > MOST_INSTRUCTIONS
                    || !isClosed(new Range(start, end))
                    || shareAVariable(moved, others)) {
                return;
            }
            int number = EditedProgram.nextPlace(edits);
            edits.add(new EditedProgram.Edit(
                    number, line, "this statement after the next" + (passed > 1 ? " " + passed : ""), 5));
            insert(number, moved, others);
        }
    }

    /** Of the statement that starts at an index, with its block; negative if it jumps elsewhere. */
    private int endOf(int start) {
        for (int end = start + 1; end < code.size() && end - start <= MOST_INSTRUCTIONS; end++) {
            Range range = new Range(start, end);
            boolean goesOn = !leaves(code.get(end - 1))
                    || jumps.stream().anyMatch(jump -> range.has(jump.from()) && jump.to() == range.to());
            if (between.get(end) && goesOn && isClosed(range)) {
                return end;
            }
        }
        return -1;
    }

    private static boolean leaves(AbstractInsnNode one) {
        int opcode = one.getOpcode();
        return opcode == Opcodes.GOTO
                || opcode == Opcodes.ATHROW
                || (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN);
    }

    /** Whether it is entered only at its start, and left only at its end or by leaving the method. */
    private boolean isClosed(Range range) {
        for (Jump jump : jumps) {
            if (range.has(jump.from())
                    ? jump.to() < range.from() || jump.to() > range.to()
                    : jump.to() > range.from() && jump.to() < range.to()) {
                return false;
            }
        }
        return true;
    }

    private boolean shareAVariable(Range one, Range other) {
        return !Collections.disjoint(slots(one, true), slots(other, false))
                || !Collections.disjoint(slots(other, true), slots(one, false));
    }

    /** A long or a double takes two. */
    private Set<Integer> slots(Range range, boolean onlyStored) {
        Set<Integer> slots = new HashSet<>();
        for (AbstractInsnNode one : code.subList(range.from(), range.to())) {
            if (one instanceof IincInsnNode count && !onlyStored) {
                slots.add(count.var);
            } else if (one instanceof VarInsnNode variable && (!onlyStored || one.getOpcode() >= Opcodes.ISTORE)) {
                slots.add(variable.var);
                if (List.of(Opcodes.LLOAD, Opcodes.DLOAD, Opcodes.LSTORE, Opcodes.DSTORE)
                        .contains(one.getOpcode())) {
                    slots.add(variable.var + 1);
                }
            }
        }
        return slots;
    }

    private void insert(int number, Range moved, Range others) {
        LabelNode asWritten = new LabelNode();
        LabelNode after = new LabelNode();
        InsnList branch = new InsnList();
        branch.add(new LdcInsnNode(number));
        branch.add(new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(Edits.class), "isChosen", "(I)Z"));
        branch.add(new JumpInsnNode(Opcodes.IFEQ, asWritten));
        branch.add(copy(others));
        branch.add(copy(moved));
        branch.add(new JumpInsnNode(Opcodes.GOTO, after));
        branch.add(asWritten);
        method.instructions.insertBefore(code.get(moved.from()), branch);
        method.instructions.insert(code.get(others.to() - 1), after);
    }

    private InsnList copy(Range range) {
        Map<LabelNode, LabelNode> fresh = new HashMap<>();
        Map<Integer, LabelNode> byIndex = new HashMap<>();
        labels.forEach((label, index) -> fresh.put(label, byIndex.computeIfAbsent(index, any -> new LabelNode())));
        InsnList copy = new InsnList();
        for (int i = range.from(); i <= range.to(); i++) {
            if (byIndex.containsKey(i)) {
                copy.add(byIndex.get(i));
            }
            if (i < range.to()) {
                copy.add(code.get(i).clone(fresh));
            }
        }
        return copy;
    }
}
