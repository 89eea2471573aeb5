package arbiter.submission.intake;

import arbiter.io.Disk;
import arbiter.sandbox.Program;
import arbiter.sandbox.protocol.Request;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** The classes that were compiled from a program's sources, as the worker runs them, each with its source. */
record OwnClasses(Path home, Map<ClassNode, SourceFile> sources) {
    /** None unless the program was compiled from its sources. */
    static OwnClasses of(Intake.Prepared prepared) {
        Program plain = prepared.program();
        Map<ClassNode, SourceFile> sources = new LinkedHashMap<>();
        for (String path : prepared.compiled()
                ? ClassPath.classes(new Layout(plain.home()).classes()).keySet()
                : Set.<String>of()) {
            ClassNode type = new ClassNode();
            new ClassReader(Disk.bytes(plain.classPath().stream()
                            .map(place -> place.resolve(path))
                            .filter(Files::isRegularFile)
                            .findFirst()
                            .orElseThrow()))
                    .accept(type, 0);
            List<SourceFile> named = prepared.sources().stream()
                    .filter(source -> source.item().fileName().equals(type.sourceFile))
                    .toList();
            // The compiler's own table for a switch has that switch's line, and none of its work.
            if (named.size() == 1 && (type.access & Opcodes.ACC_SYNTHETIC) == 0) {
                sources.put(type, named.get(0));
            }
        }
        return new OwnClasses(plain.home(), sources);
    }

    /** A method's instructions, by the line that they come from. */
    static Map<Integer, List<AbstractInsnNode>> byLine(MethodNode method) {
        Map<Integer, List<AbstractInsnNode>> byLine = new LinkedHashMap<>();
        int number = 0;
        for (AbstractInsnNode instruction : method.instructions) {
            number = instruction instanceof LineNumberNode start ? start.line : number;
            if (instruction.getOpcode() >= 0 && number > 0) {
                byLine.computeIfAbsent(number, any -> new ArrayList<>()).add(instruction);
            }
        }
        return byLine;
    }

    /** A copy of a method that has been given new branches. */
    MethodNode withNewFrames(ClassNode type, MethodNode method) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES) {
            @Override
            protected String getCommonSuperClass(String one, String other) {
                List<String> ones = ancestry(one);
                List<String> others = ancestry(other);
                return ones.stream()
                        .filter(others::contains)
                        .findFirst()
                        .orElseGet(() ->
                                super.getCommonSuperClass(ones.get(ones.size() - 1), others.get(others.size() - 1)));
            }
        };
        writer.visit(type.version, type.access, type.name, null, type.superName, null);
        method.accept(writer);
        ClassNode alone = new ClassNode();
        new ClassReader(writer.toByteArray()).accept(alone, 0);
        return alone.methods.get(0);
    }

    /** A class and those that it extends, up to the first that is not the program's own. */
    private List<String> ancestry(String name) {
        List<String> names = new ArrayList<>(List.of(name));
        sources.keySet().stream()
                .filter(type -> type.name.equals(name))
                .forEach(type -> names.addAll(ancestry(type.superName)));
        return names;
    }

    /** Writes them, as they now are, to the folder that a worker takes them from in this mode. */
    void write(Request.Mode mode) {
        for (ClassNode type : sources.keySet()) {
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            type.accept(writer);
            Disk.write(home.resolve(mode.folder()).resolve(type.name + ".class"), writer.toByteArray());
        }
    }
}
