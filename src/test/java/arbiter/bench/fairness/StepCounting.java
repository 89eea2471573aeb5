package arbiter.bench.fairness;

import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Makes a method count its entries, backward jumps, arrays and built strings on the {@link StepCounter}. */
final class StepCounting extends MethodVisitor {
    static final String COUNTER = Type.getInternalName(StepCounter.class);

    private final Set<Label> passed = new HashSet<>();

    private StepCounting(MethodVisitor next) {
        super(Opcodes.ASM9, next);
    }

    static byte[] addedTo(byte[] code) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        ClassVisitor methods = new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(int access, String name, String type, String generic, String[] thrown) {
                return new StepCounting(super.visitMethod(access, name, type, generic, thrown));
            }
        };
        new ClassReader(code).accept(methods, 0);
        return writer.toByteArray();
    }

    @Override
    public void visitCode() {
        super.visitCode();
        count("step", "()V");
    }

    @Override
    public void visitLabel(Label label) {
        passed.add(label);
        super.visitLabel(label);
    }

    @Override
    public void visitJumpInsn(int opcode, Label target) {
        if (passed.contains(target)) {
            count("step", "()V");
        }
        super.visitJumpInsn(opcode, target);
    }

    @Override
    public void visitTableSwitchInsn(int least, int most, Label otherwise, Label... targets) {
        // A switch that ends a loop's body may itself be the backward jump.
        count("step", "()V");
        super.visitTableSwitchInsn(least, most, otherwise, targets);
    }

    @Override
    public void visitLookupSwitchInsn(Label otherwise, int[] keys, Label[] targets) {
        count("step", "()V");
        super.visitLookupSwitchInsn(otherwise, keys, targets);
    }

    @Override
    public void visitIntInsn(int opcode, int operand) {
        if (opcode == Opcodes.NEWARRAY) {
            countArray();
        }
        super.visitIntInsn(opcode, operand);
    }

    @Override
    public void visitTypeInsn(int opcode, String type) {
        if (opcode == Opcodes.ANEWARRAY) {
            countArray();
        }
        super.visitTypeInsn(opcode, type);
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String type, boolean onInterface) {
        super.visitMethodInsn(opcode, owner, name, type, onInterface);
        if ((owner.equals("java/lang/StringBuilder") && name.equals("toString"))
                || (owner.equals("java/lang/String") && name.equals("repeat"))) {
            super.visitInsn(Opcodes.DUP);
            count("built", "(Ljava/lang/String;)V");
        }
    }

    private void countArray() {
        super.visitInsn(Opcodes.DUP);
        count("allocate", "(I)V");
    }

    private void count(String method, String type) {
        super.visitMethodInsn(Opcodes.INVOKESTATIC, COUNTER, method, type, false);
    }
}
