package arbiter.bench.fairness;

import arbiter.publish.demo.ExampleClass.Edit;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** Compiles edited copies of one program. Files that were not edited are compiled again only if they could change. */
final class EditCompiler {
    private final Program program;
    private final Map<String, byte[]> unedited;

    EditCompiler(Program program) {
        this.program = program;
        unedited = ClassCache.classesOf(
                program.sources(), () -> MemoryCompiler.compile(program.sources(), program.library()));
    }

    Map<String, byte[]> classes(List<Edit> edits) {
        Map<String, String> sources = program.edited(edits);
        return withLibrary(
                sources.equals(program.sources()) ? unedited : ClassCache.classesOf(sources, () -> compile(sources)));
    }

    private Map<String, byte[]> withLibrary(Map<String, byte[]> own) {
        Map<String, byte[]> all = new TreeMap<>(program.library());
        all.putAll(own);
        return all;
    }

    private Map<String, byte[]> compile(Map<String, String> sources) {
        Map<String, String> changed = new TreeMap<>(sources);
        changed.entrySet().removeAll(program.sources().entrySet());
        Set<String> changedFiles = new HashSet<>();
        for (String path : changed.keySet()) {
            changedFiles.add(Path.of(path).getFileName().toString());
        }
        Map<String, byte[]> classes = new TreeMap<>(unedited);
        classes.values().removeIf(code -> changedFiles.contains(declarations(code).sourceFile));
        classes.putAll(MemoryCompiler.compile(changed, withLibrary(classes)));
        boolean othersUnaffected =
                changed.size() == sources.size() || outline(classes).equals(outline(unedited));
        return othersUnaffected ? classes : MemoryCompiler.compile(sources, program.library());
    }

    /** All that one file can see of another, with the constants that javac copies. */
    private static Set<String> outline(Map<String, byte[]> classes) {
        Set<String> outline = new HashSet<>();
        for (byte[] code : classes.values()) {
            ClassNode type = declarations(code);
            outline.add(type.name + " " + type.access + type.superName + type.interfaces + type.signature);
            for (FieldNode field : type.fields) {
                if ((field.access & Opcodes.ACC_PRIVATE) == 0) {
                    outline.add(
                            type.name + "." + field.name + field.access + field.desc + field.signature + field.value);
                }
            }
            for (MethodNode method : type.methods) {
                if ((method.access & Opcodes.ACC_PRIVATE) == 0) {
                    outline.add(type.name + "." + method.name + method.access + method.desc + method.signature
                            + method.exceptions);
                }
            }
        }
        return outline;
    }

    private static ClassNode declarations(byte[] code) {
        ClassNode type = new ClassNode();
        new ClassReader(code).accept(type, ClassReader.SKIP_CODE);
        return type;
    }
}
