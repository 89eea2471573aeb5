package arbiter.submission.intake;

import arbiter.sandbox.protocol.Request;
import arbiter.sandbox.worker.Coverage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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
public record TracedProgram(List<Mark> marks, StaticState statics) {
    public record Line(SourceFile source, int number, String method) {
        /** The same for all lines of one method. */
        public Line wholeMethod() {
            return new Line(source, 0, method);
        }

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
     * @param unfinished whether its line looks so, whatever it is given
     * @param opensMethod whether its line is the first of several in a method
     */
    public record Mark(Line line, boolean unfinished, boolean opensMethod, Kind kind) {}

    /** When a mark is passed. */
    public enum Kind {
        LINE,
        /** When a condition comes out one way. */
        OUTCOME,

        /** When {@code ==} tells two equal strings, squares or moves apart. */
        EQUAL_VALUES
    }

    /** Nothing unless the program was compiled from its sources. */
    public static Optional<TracedProgram> of(Intake.Prepared prepared) {
        TracedProgram traced;
        try {
            OwnClasses classes = OwnClasses.of(prepared);
            traced = new TracedProgram(new ArrayList<>(), new StaticState(classes));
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
        int first = marks.size();
        Map<Integer, List<AbstractInsnNode>> lines = OwnClasses.byLine(method);
        lines.forEach((number, code) -> {
            Mark mark = new Mark(
                    line(source, number, method),
                    code.stream().anyMatch(unfinished::contains),
                    marks.size() == first && lines.size() > 1,
                    Kind.LINE);
            // A frame names a new object by the place of its instruction, so nothing may come just before that.
            if (code.get(0).getOpcode() == Opcodes.NEW) {
                method.instructions.insert(code.get(0), passing(mark));
            } else {
                method.instructions.insertBefore(code.get(0), passing(mark));
            }
            for (AbstractInsnNode one : code) {
                if (one instanceof JumpInsnNode && one.getOpcode() != Opcodes.GOTO) {
                    method.instructions.insertBefore(one, comparing(one.getOpcode(), mark));
                }
            }
        });
    }

    private InsnList passing(Mark line) {
        return reporting(new InsnList(), "pass", "(I)V", line, Kind.LINE);
    }

    /** Reports what a jump is about to compare, and leaves it on the stack. */
    private InsnList comparing(int jump, Mark line) {
        InsnList code = new InsnList();
        boolean ofTwo = jump >= Opcodes.IF_ICMPEQ && jump <= Opcodes.IF_ACMPNE;
        boolean ofObjects = jump >= Opcodes.IF_ACMPEQ;
        code.add(new InsnNode(ofTwo ? Opcodes.DUP2 : Opcodes.DUP));
        if (!ofTwo) {
            code.add(new InsnNode(ofObjects ? Opcodes.ACONST_NULL : Opcodes.ICONST_0));
        }
        if (ofObjects) {
            return reporting(
                    code,
                    "compare",
                    "(Ljava/lang/Object;Ljava/lang/Object;I)V",
                    line,
                    Kind.OUTCOME,
                    Kind.OUTCOME,
                    Kind.EQUAL_VALUES);
        }
        code.add(new LdcInsnNode(jump - (ofTwo ? Opcodes.IF_ICMPEQ : Opcodes.IFEQ)));
        return reporting(code, "compare", "(IIII)V", line, Kind.OUTCOME, Kind.OUTCOME);
    }

    private InsnList reporting(InsnList code, String method, String descriptor, Mark line, Kind... kinds) {
        code.add(new LdcInsnNode(marks.size()));
        code.add(new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(Coverage.class), method, descriptor));
        for (Kind kind : kinds) {
            marks.add(new Mark(line.line(), line.unfinished(), line.opensMethod(), kind));
        }
        return code;
    }
}
