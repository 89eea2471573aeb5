package arbiter.submission.intake;

import arbiter.sandbox.protocol.Request;
import arbiter.sandbox.worker.Coverage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A copy of a program whose own classes report each line and branch that they pass. A line is marked as it is entered, so
 * the line that throws counts too.
 *
 * @param marks by number
 */
public record TracedProgram(List<Mark> marks) {
    public record Line(SourceFile source, int number, String method) {
        public String code() {
            return source.text()
                    .lines()
                    .skip(number - 1L)
                    .findFirst()
                    .orElse("")
                    .strip();
        }
    }

    /**
     * @param work how many comparisons, sums and assignments stand in its line
     * @param unfinished whether its line looks so, whatever it is given
     * @param comparesStrings whether it is passed only when {@code ==} tells two equal strings apart
     */
    public record Mark(Line line, int work, boolean unfinished, boolean comparesStrings) {}

    /** Nothing unless the program was compiled from its sources. */
    public static Optional<TracedProgram> of(Intake.Prepared prepared) {
        TracedProgram traced = new TracedProgram(new ArrayList<>());
        try {
            OwnClasses classes = OwnClasses.of(prepared);
            classes.sources().forEach((type, source) -> type.methods.forEach(method -> traced.trace(method, source)));
            classes.write(Request.Mode.TRACED);
        } catch (IllegalArgumentException | IndexOutOfBoundsException tooNewOrTooLarge) {
            return Optional.empty();
        }
        return Optional.of(traced).filter(any -> !traced.marks.isEmpty() && traced.marks.size() < Coverage.MOST_MARKS);
    }

    static Line line(SourceFile source, int number, MethodNode method) {
        return new Line(
                source,
                number,
                method.name
                        .replaceFirst("^lambda\\$(.*)\\$\\d+$", "$1")
                        .replaceFirst("^(<init>|new)$", "constructor")
                        .replace("<clinit>", "static"));
    }

    private void trace(MethodNode method, SourceFile source) {
        Set<AbstractInsnNode> unfinished = UnfinishedCode.in(method);
        OwnClasses.byLine(method).forEach((number, code) -> {
            Mark mark = new Mark(
                    line(source, number, method),
                    (int) code.stream().filter(TracedProgram::works).count(),
                    code.stream().anyMatch(unfinished::contains),
                    false);
            // A frame names a new object by the place of its instruction, so nothing may come just before that.
            if (code.get(0).getOpcode() == Opcodes.NEW) {
                method.instructions.insert(code.get(0), passing(mark));
            } else {
                method.instructions.insertBefore(code.get(0), passing(mark));
            }
            for (AbstractInsnNode one : code) {
                if (one.getOpcode() == Opcodes.IF_ACMPEQ || one.getOpcode() == Opcodes.IF_ACMPNE) {
                    method.instructions.insertBefore(one, new InsnNode(Opcodes.DUP2));
                    method.instructions.insertBefore(one, passing(new Mark(mark.line(), mark.work(), false, true)));
                }
                if (one instanceof JumpInsnNode && one.getOpcode() != Opcodes.GOTO) {
                    method.instructions.insert(one, passing(mark));
                }
            }
        });
    }

    private InsnList passing(Mark mark) {
        InsnList code = new InsnList();
        code.add(new LdcInsnNode(marks.size()));
        code.add(new MethodInsnNode(
                Opcodes.INVOKESTATIC,
                Type.getInternalName(Coverage.class),
                "pass",
                mark.comparesStrings() ? "(Ljava/lang/Object;Ljava/lang/Object;I)V" : "(I)V"));
        marks.add(mark);
        return code;
    }

    private static boolean works(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        return (opcode >= Opcodes.IADD && opcode <= Opcodes.IINC)
                || (instruction instanceof JumpInsnNode && opcode != Opcodes.GOTO)
                || opcode == Opcodes.PUTFIELD
                || opcode == Opcodes.PUTSTATIC
                || (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE);
    }
}
