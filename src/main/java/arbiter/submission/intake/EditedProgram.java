package arbiter.submission.intake;

import static java.util.Objects.requireNonNull;

import arbiter.sandbox.protocol.Request;
import arbiter.sandbox.worker.Coverage;
import arbiter.sandbox.worker.Edits;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;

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
        OwnClasses classes = OwnClasses.of(prepared);
        Editing editing =
                new Editing(classes, new Alternatives(classes.sources().keySet()), lines, new ArrayList<>());
        classes.sources().keySet().forEach(type -> type.methods.replaceAll(method -> editing.edited(type, method)));
        try {
            classes.write(Request.Mode.EDITED);
        } catch (IndexOutOfBoundsException tooLarge) {
            return Optional.empty();
        }
        return Optional.of(new EditedProgram(editing.edits()));
    }

    private record Editing(
            OwnClasses classes, Alternatives alternatives, Set<TracedProgram.Line> lines, List<Edit> edits) {
        /** Its statements keep their order where it would grow too large, or its frames need the classes of a library. */
        MethodNode edited(ClassNode type, MethodNode method) {
            int before = edits.size();
            if (!chosen(type, method).isEmpty()) {
                MethodNode copy = new MethodNode(
                        method.access,
                        method.name,
                        method.desc,
                        method.signature,
                        method.exceptions.toArray(String[]::new));
                method.accept(copy);
                try {
                    StatementOrder order = new StatementOrder(type, copy);
                    edit(type, copy, (line, code) -> order.edit(line, code.get(0), edits));
                    return classes.withNewFrames(type, copy);
                } catch (IndexOutOfBoundsException | TypeNotPresentException | AnalyzerException cannotBeReordered) {
                    edits.subList(before, edits.size()).clear();
                }
            }
            edit(type, method, (line, code) -> {});
            return method;
        }

        private void edit(
                ClassNode type, MethodNode method, BiConsumer<TracedProgram.Line, List<AbstractInsnNode>> reorder) {
            Map<TracedProgram.Line, List<AbstractInsnNode>> chosen = chosen(type, method);
            MethodEditor editor = new MethodEditor(type, method, alternatives, edits);
            chosen.forEach(reorder);
            List<AbstractInsnNode> loops = loopsOf(method);
            chosen.forEach(editor::edit);
            // An edit may make a loop or a recursion endless.
            loops.forEach(jump -> method.instructions.insertBefore(jump, step()));
            if (method.instructions.size() > 0) {
                method.instructions.insert(step());
            }
        }

        private Map<TracedProgram.Line, List<AbstractInsnNode>> chosen(ClassNode type, MethodNode method) {
            SourceFile source = requireNonNull(classes.sources().get(type));
            Map<TracedProgram.Line, List<AbstractInsnNode>> chosen = new LinkedHashMap<>();
            OwnClasses.byLine(method)
                    .forEach((number, code) -> chosen.put(TracedProgram.line(source, number, method), code));
            chosen.keySet().retainAll(lines);
            return chosen;
        }
    }

    /** The first number of a new place. */
    static int nextPlace(List<Edit> edits) {
        return edits.isEmpty() ? 0 : (edits.get(edits.size() - 1).number() / Edits.WAYS + 1) * Edits.WAYS;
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
