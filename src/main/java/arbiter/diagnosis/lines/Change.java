package arbiter.diagnosis.lines;

import static org.objectweb.asm.Opcodes.*;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** A small change to one instruction. None alters the stack or the paths, so the method's frames still hold. */
enum Change {
    ALWAYS_JUMPS("a condition is dropped"),
    NEVER_JUMPS("a condition is dropped"),
    BOUNDARY("a comparison is off by one"),
    ONE_MORE("a constant is one more"),
    ONE_LESS("a constant is one less"),
    OTHER_SIGN("a plus and a minus are swapped");

    final String text;

    Change(String text) {
        this.text = text;
    }

    static List<Change> of(AbstractInsnNode at) {
        int opcode = at.getOpcode();
        List<Change> changes = new ArrayList<>();
        if (at instanceof JumpInsnNode && opcode != GOTO && !asksRule(at.getPrevious())) {
            changes.addAll(List.of(ALWAYS_JUMPS, NEVER_JUMPS));
            if (boundary(opcode) != opcode) {
                changes.add(BOUNDARY);
            }
        } else if ((opcode >= ICONST_M1 && opcode <= ICONST_5) || opcode == BIPUSH || opcode == SIPUSH) {
            // 0 and 1 may be false and true, which have no other neighbours.
            if (opcode != ICONST_1) {
                changes.add(ONE_MORE);
            }
            if (opcode != ICONST_0) {
                changes.add(ONE_LESS);
            }
        } else if (opcode == IADD || opcode == ISUB) {
            changes.add(OTHER_SIGN);
        }
        return changes;
    }

    /** The game without a named rule is a row of the audit already. */
    private static boolean asksRule(AbstractInsnNode before) {
        return before instanceof MethodInsnNode call
                && (call.owner.equals("arbiter/game/Rule") || call.name.equals("isSwitched"));
    }

    private static int boundary(int opcode) {
        return switch (opcode) {
            case IFLT -> IFLE;
            case IFLE -> IFLT;
            case IFGT -> IFGE;
            case IFGE -> IFGT;
            case IF_ICMPLT -> IF_ICMPLE;
            case IF_ICMPLE -> IF_ICMPLT;
            case IF_ICMPGT -> IF_ICMPGE;
            case IF_ICMPGE -> IF_ICMPGT;
            default -> opcode;
        };
    }

    void apply(InsnList code, AbstractInsnNode at) {
        int opcode = at.getOpcode();
        switch (this) {
            case ALWAYS_JUMPS, NEVER_JUMPS -> {
                code.insertBefore(at, new InsnNode(opcode >= IF_ICMPEQ && opcode <= IF_ACMPNE ? POP2 : POP));
                code.insertBefore(at, new InsnNode(ICONST_0));
                ((JumpInsnNode) at).setOpcode(this == ALWAYS_JUMPS ? IFEQ : IFNE);
            }
            case BOUNDARY -> ((JumpInsnNode) at).setOpcode(boundary(opcode));
            case ONE_MORE, ONE_LESS -> {
                int value = at instanceof IntInsnNode pushed ? pushed.operand : opcode - ICONST_0;
                code.set(at, new LdcInsnNode(value + (this == ONE_MORE ? 1 : -1)));
            }
            case OTHER_SIGN -> code.set(at, new InsnNode(opcode == IADD ? ISUB : IADD));
        }
    }
}
