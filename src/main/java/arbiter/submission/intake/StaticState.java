package arbiter.submission.intake;

import arbiter.submission.intake.TracedProgram.Line;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Finds where one object's method changes a static field of its class, and so changes the other objects too. */
public final class StaticState {
    private record Field(String owner, String name) {}

    private final Map<Field, List<Line>> changes = new LinkedHashMap<>();
    private final Map<Field, List<Line>> readers = new HashMap<>();

    /** By class, the lines that make one of its objects. */
    private final Map<String, List<Line>> makers = new HashMap<>();

    StaticState(OwnClasses classes) {
        classes.sources().forEach((type, source) -> {
            for (MethodNode method : type.methods) {
                boolean ofAnObject = (method.access & Opcodes.ACC_STATIC) == 0 && !method.name.equals("<init>");
                OwnClasses.byLine(method)
                        .forEach((number, code) -> note(TracedProgram.line(source, number, method), code, ofAnObject));
            }
        });
    }

    private void note(Line line, List<AbstractInsnNode> code, boolean ofAnObject) {
        int last = code.get(code.size() - 1).getOpcode();
        boolean fillsACell = last >= Opcodes.IASTORE && last <= Opcodes.SASTORE;
        for (AbstractInsnNode one : code) {
            if (one.getOpcode() == Opcodes.NEW && one instanceof TypeInsnNode made) {
                makers.computeIfAbsent(made.desc, any -> new ArrayList<>()).add(line);
            } else if (one instanceof FieldInsnNode used && one.getOpcode() <= Opcodes.PUTSTATIC) {
                // A line that fills a cell starts with its array.
                boolean changed = one.getOpcode() == Opcodes.PUTSTATIC || (fillsACell && one.equals(code.get(0)));
                if (ofAnObject || !changed) {
                    (changed ? changes : readers)
                            .computeIfAbsent(new Field(used.owner, used.name), any -> new ArrayList<>())
                            .add(line);
                }
            }
        }
    }

    /**
     * The changes that some calls made to a field, while they also made another object of its class.
     *
     * @param shows whether a line serves the look that went wrong, which has to read the field
     */
    public List<Line> changedThroughACopy(Predicate<Line> ran, Predicate<Line> shows) {
        List<Line> found = new ArrayList<>();
        changes.forEach((field, lines) -> {
            if (makers.getOrDefault(field.owner(), List.of()).stream().anyMatch(ran)
                    && readers.getOrDefault(field, List.of()).stream().anyMatch(shows)) {
                lines.stream().filter(ran).forEach(found::add);
            }
        });
        return found;
    }
}
