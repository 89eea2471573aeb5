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
    /** Each with the name of its class. */
    private final Map<Line, String> changes = new LinkedHashMap<>();

    /** By class, the lines that make one of its objects. */
    private final Map<String, List<Line>> makers = new HashMap<>();

    StaticState(OwnClasses classes) {
        classes.sources().forEach((type, source) -> {
            for (MethodNode method : type.methods) {
                boolean ofAnObject = (method.access & Opcodes.ACC_STATIC) == 0 && !method.name.equals("<init>");
                OwnClasses.byLine(method).forEach((number, code) -> {
                    Line line = TracedProgram.line(source, number, method);
                    if (ofAnObject && changesAStaticOf(type.name, code)) {
                        changes.put(line, type.name);
                    }
                    for (AbstractInsnNode one : code) {
                        if (one.getOpcode() == Opcodes.NEW && one instanceof TypeInsnNode made) {
                            makers.computeIfAbsent(made.desc, any -> new ArrayList<>())
                                    .add(line);
                        }
                    }
                });
            }
        });
    }

    /** By an assignment to the field, or to a cell of its array if the line starts with that. */
    private static boolean changesAStaticOf(String type, List<AbstractInsnNode> code) {
        int last = code.get(code.size() - 1).getOpcode();
        boolean fillsACell = last >= Opcodes.IASTORE && last <= Opcodes.SASTORE;
        return code.stream()
                .anyMatch(one -> one instanceof FieldInsnNode field
                        && field.owner.equals(type)
                        && (one.getOpcode() == Opcodes.PUTSTATIC
                                || (fillsACell && one.equals(code.get(0)) && one.getOpcode() == Opcodes.GETSTATIC)));
    }

    /** The changes that ran, in calls that also made another object of their class. */
    public List<Line> changedThroughACopy(Predicate<Line> ran) {
        return changes.keySet().stream()
                .filter(line -> ran.test(line)
                        && makers.getOrDefault(changes.get(line), List.of()).stream()
                                .anyMatch(ran))
                .toList();
    }
}
