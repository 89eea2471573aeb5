package arbiter.submission.intake;

import arbiter.io.Disk;
import arbiter.sandbox.Program;
import arbiter.sandbox.protocol.Request;
import arbiter.sandbox.worker.Coverage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A copy of a program whose own classes report each line and branch that they pass. A line is marked as it is entered, so
 * the line that throws counts too.
 *
 * @param lines by the number of each mark
 */
public record TracedProgram(List<Line> lines) {
    /**
     * @param work how many comparisons, sums and assignments stand in it
     * @param comparesStrings whether it compares a string literal by identity
     */
    public record Line(SourceFile source, int number, String method, int work, boolean comparesStrings) {}

    /** Nothing unless the program was compiled from its sources. */
    public static Optional<TracedProgram> of(Intake.Prepared prepared) {
        Program plain = prepared.program();
        Path traced = plain.home().resolve(Request.TRACED_CLASSES);
        List<Line> lines = new ArrayList<>();
        for (String path : prepared.compiled()
                ? ClassPath.classes(new Layout(plain.home()).classes()).keySet()
                : Set.<String>of()) {
            ClassNode type = new ClassNode();
            try {
                new ClassReader(Disk.bytes(plain.classPath().stream()
                                .map(place -> place.resolve(path))
                                .filter(Files::isRegularFile)
                                .findFirst()
                                .orElseThrow()))
                        .accept(type, 0);
                List<SourceFile> named = prepared.sources().stream()
                        .filter(source -> source.item().fileName().equals(type.sourceFile))
                        .toList();
                if (named.size() == 1) {
                    type.methods.forEach(method -> trace(method, named.get(0), lines));
                    ClassWriter writer = new ClassWriter(0);
                    type.accept(writer);
                    Disk.write(traced.resolve(path), writer.toByteArray());
                }
            } catch (IllegalArgumentException | IndexOutOfBoundsException tooNewOrTooLarge) {
                return Optional.empty();
            }
        }
        return Optional.of(new TracedProgram(lines))
                .filter(any -> !lines.isEmpty() && lines.size() < Coverage.MOST_MARKS);
    }

    private static void trace(MethodNode method, SourceFile source, List<Line> lines) {
        Map<Integer, List<AbstractInsnNode>> byLine = new LinkedHashMap<>();
        int number = 0;
        for (AbstractInsnNode instruction : method.instructions) {
            number = instruction instanceof LineNumberNode start ? start.line : number;
            if (instruction.getOpcode() >= 0 && number > 0) {
                byLine.computeIfAbsent(number, any -> new ArrayList<>()).add(instruction);
            }
        }
        String name = method.name
                .replaceFirst("^lambda\\$(.*)\\$\\d+$", "$1")
                .replaceFirst("^(<init>|new)$", "constructor")
                .replace("<clinit>", "static");
        byLine.forEach((at, code) -> {
            Line line = new Line(
                    source,
                    at,
                    name,
                    (int) code.stream().filter(TracedProgram::works).count(),
                    code.stream().anyMatch(TracedProgram::comparesStrings));
            // A frame names a new object by the place of its instruction, so nothing may come just before that.
            if (code.get(0).getOpcode() == Opcodes.NEW) {
                method.instructions.insert(code.get(0), mark(line, lines));
            } else {
                method.instructions.insertBefore(code.get(0), mark(line, lines));
            }
            code.stream()
                    .filter(one -> one instanceof JumpInsnNode && one.getOpcode() != Opcodes.GOTO)
                    .forEach(branch -> method.instructions.insert(branch, mark(line, lines)));
        });
        method.maxStack++;
    }

    private static InsnList mark(Line line, List<Line> lines) {
        InsnList code = new InsnList();
        code.add(new LdcInsnNode(lines.size()));
        code.add(new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(Coverage.class), "pass", "(I)V"));
        lines.add(line);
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

    private static boolean comparesStrings(AbstractInsnNode jump) {
        AbstractInsnNode last = jump.getPrevious();
        return (jump.getOpcode() == Opcodes.IF_ACMPEQ || jump.getOpcode() == Opcodes.IF_ACMPNE)
                && (isLiteral(last) || (last.getOpcode() == Opcodes.ALOAD && isLiteral(last.getPrevious())));
    }

    private static boolean isLiteral(@Nullable AbstractInsnNode instruction) {
        return instruction instanceof LdcInsnNode constant && constant.cst instanceof String;
    }
}
