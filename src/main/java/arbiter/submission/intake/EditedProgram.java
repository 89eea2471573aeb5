package arbiter.submission.intake;

import arbiter.sandbox.protocol.Request;
import arbiter.sandbox.worker.Coverage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** A copy of a program that holds every small edit of some lines. A worker puts them in force one at a time. */
public record EditedProgram(List<Edit> edits) {
    /**
     * @param what in words, for a marker
     * @param boldness 1 for another operator; more for an edit that can mend a case far from its fault
     */
    public record Edit(int number, TracedProgram.Line line, String what, int boldness) {
        /** Such an edit works only on classes that are loaded afresh. */
        public boolean isInAnInitialiser() {
            return line.method().equals("static");
        }
    }

    /** Nothing if a method would grow too large. */
    public static Optional<EditedProgram> of(Intake.Prepared prepared, Set<TracedProgram.Line> lines) {
        List<Edit> edits = new ArrayList<>();
        OwnClasses classes = OwnClasses.of(prepared);
        Alternatives alternatives = new Alternatives(classes.sources().keySet());
        classes.sources().forEach((type, source) -> {
            for (MethodNode method : type.methods) {
                List<AbstractInsnNode> loops = loopsOf(method);
                MethodEditor editor = new MethodEditor(type, method, alternatives, edits);
                OwnClasses.byLine(method).forEach((number, code) -> {
                    TracedProgram.Line line = TracedProgram.line(source, number, method);
                    if (lines.contains(line)) {
                        editor.edit(line, code);
                    }
                });
                // An edit may make a loop or a recursion endless.
                loops.forEach(jump -> method.instructions.insertBefore(jump, step()));
                if (method.instructions.size() > 0) {
                    method.instructions.insert(step());
                }
            }
        });
        try {
            classes.write(Request.Mode.EDITED);
        } catch (IndexOutOfBoundsException tooLarge) {
            return Optional.empty();
        }
        return Optional.of(new EditedProgram(edits));
    }

    private static List<AbstractInsnNode> loopsOf(MethodNode method) {
        return Stream.of(method.instructions.toArray())
                .filter(one -> one instanceof JumpInsnNode jump
                        && method.instructions.indexOf(jump.label) < method.instructions.indexOf(jump))
                .toList();
    }

    private static AbstractInsnNode step() {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(Coverage.class), "step", "()V");
    }
}
