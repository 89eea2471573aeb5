package arbiter.submission.intake;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * The head of a compiled class, read without loading it.
 *
 * @param name with slashes, as in a jar
 * @param release the Java release that it was built for
 */
record ClassFile(
        String name, List<String> supertypes, int access, int release, boolean preview, boolean plainConstructor) {
    private static final int RELEASE_TO_MAJOR = 44;

    static Optional<ClassFile> read(byte[] code) {
        try {
            ByteBuffer header = ByteBuffer.wrap(code.clone());
            int release = header.getShort(6) - RELEASE_TO_MAJOR;
            // The reader refuses versions newer than itself, though the parts read here never change.
            ClassReader reader =
                    new ClassReader(header.putShort(6, (short) Opcodes.V17).array());
            List<String> supertypes = new ArrayList<>(List.of(reader.getInterfaces()));
            supertypes.add(String.valueOf(reader.getSuperName()));
            return Optional.of(new ClassFile(
                    reader.getClassName(),
                    supertypes,
                    reader.getAccess(),
                    release,
                    header.getShort(4) == -1,
                    hasPlainConstructor(reader)));
        } catch (RuntimeException notAClass) {
            return Optional.empty();
        }
    }

    private static boolean hasPlainConstructor(ClassReader reader) {
        Set<String> members = new HashSet<>();
        reader.accept(
                new ClassVisitor(Opcodes.ASM9) {
                    @Override
                    public @Nullable MethodVisitor visitMethod(
                            int access, String name, String type, String signature, String[] thrown) {
                        members.add(name + type);
                        return null;
                    }
                },
                ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
        return members.contains("<init>()V");
    }

    String javaName() {
        return name.replace('/', '.');
    }

    boolean concrete() {
        return (access & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_INTERFACE)) == 0 && !name.matches(".*\\$\\d.*");
    }

    boolean isPublic() {
        return (access & Opcodes.ACC_PUBLIC) != 0;
    }
}
