package arbiter.submission.intake;

import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** Makes a plain class and all but its private members public, since a case's steps are compiled outside its package. */
final class OpenClasses {
    private OpenClasses() {}

    /** The class as it came, if it cannot be read. */
    static byte[] open(byte[] code) {
        try {
            ClassNode type = new ClassNode();
            new ClassReader(code).accept(type, 0);
            type.access = visible(type.access);
            type.innerClasses.forEach(inner -> inner.access = visible(inner.access));
            type.fields.forEach(field ->
                    field.access = (field.access & (Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC)) == Opcodes.ACC_PRIVATE
                            ? field.access
                            : visible(field.access));
            type.methods.forEach(method ->
                    method.access = (method.access & Opcodes.ACC_PRIVATE) != 0 || method.name.equals("<clinit>")
                            ? method.access
                            : visible(method.access));
            ClassWriter writer = new ClassWriter(0);
            type.accept(writer);
            return writer.toByteArray();
        } catch (IllegalArgumentException | IndexOutOfBoundsException unreadable) {
            return code;
        }
    }

    private static int visible(int access) {
        return (access & ~(Opcodes.ACC_PRIVATE | Opcodes.ACC_PROTECTED)) | Opcodes.ACC_PUBLIC;
    }
}
