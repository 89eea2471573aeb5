package arbiter.diagnosis.lines;

import arbiter.submission.intake.ClassPath;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiConsumer;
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

/** An instructor's compiled classes, with the places at which they can be changed. Copies of them count their steps. */
final class RuleClasses {
    /** One instruction. Its two probes count how often it is come to, and how often it does not jump. */
    record Site(int number, String file, int line, List<Change> changes) {
        int before() {
            return 1 + 2 * number;
        }

        int after() {
            return before() + 1;
        }
    }

    private record Place(InsnList code, AbstractInsnNode instruction) {}

    private final Map<String, byte[]> files;
    private final List<Site> sites = new ArrayList<>();

    RuleClasses(Path classes) {
        files = new TreeMap<>(
                ClassPath.files(classes, path -> path.endsWith(".class") && !path.startsWith("META-INF")));
        for (byte[] file : files.values()) {
            ClassNode type = read(file);
            for (Place place : places(type)) {
                AbstractInsnNode at = place.instruction();
                sites.add(
                        new Site(sites.size(), Objects.toString(type.sourceFile, type.name), line(at), Change.of(at)));
            }
        }
    }

    List<Site> sites() {
        return sites;
    }

    /** Classes that count the hits of every site. */
    Map<String, byte[]> probed() {
        return copy((site, place) -> {
            place.code().insertBefore(place.instruction(), hit(site.before()));
            place.code().insert(place.instruction(), hit(site.after()));
        });
    }

    Map<String, byte[]> changed(Site where, Change change) {
        return copy((site, place) -> {
            if (site.equals(where)) {
                change.apply(place.code(), place.instruction());
            }
        });
    }

    private Map<String, byte[]> copy(BiConsumer<Site, Place> edit) {
        Map<String, byte[]> copy = new HashMap<>();
        int next = 0;
        for (byte[] file : files.values()) {
            ClassNode type = read(file);
            for (Place place : places(type)) {
                edit.accept(sites.get(next++), place);
            }
            type.methods.forEach(method -> countSteps(method.instructions));
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            type.accept(writer);
            copy.put(type.name.replace('/', '.'), writer.toByteArray());
        }
        return copy;
    }

    private static ClassNode read(byte[] file) {
        ClassNode type = new ClassNode();
        new ClassReader(file).accept(type, 0);
        return type;
    }

    private static List<Place> places(ClassNode type) {
        List<Place> places = new ArrayList<>();
        // The compiler's own classes, such as the table of a switch, have no lines to name.
        for (MethodNode method : (type.access & Opcodes.ACC_SYNTHETIC) == 0 ? type.methods : List.<MethodNode>of()) {
            for (AbstractInsnNode instruction : method.instructions) {
                if (!Change.of(instruction).isEmpty()) {
                    places.add(new Place(method.instructions, instruction));
                }
            }
        }
        return places;
    }

    private static int line(AbstractInsnNode instruction) {
        for (AbstractInsnNode at = instruction; at != null; at = at.getPrevious()) {
            if (at instanceof LineNumberNode number) {
                return number.line;
            }
        }
        return 0;
    }

    /** Code that never ends must keep calling, or keep jumping back. */
    private static void countSteps(InsnList code) {
        List<AbstractInsnNode> places = new ArrayList<>();
        for (AbstractInsnNode at : code) {
            if (at == code.getFirst()
                    || (at instanceof JumpInsnNode jump && code.indexOf(jump.label) < code.indexOf(at))) {
                places.add(at);
            }
        }
        places.forEach(at -> code.insertBefore(at, meter("step", "()V")));
    }

    private static InsnList hit(int probe) {
        InsnList code = new InsnList();
        code.add(new LdcInsnNode(probe));
        code.add(meter("hit", "(I)V"));
        return code;
    }

    private static MethodInsnNode meter(String name, String descriptor) {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(Meter.class), name, descriptor);
    }
}
