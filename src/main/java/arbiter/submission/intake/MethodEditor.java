package arbiter.submission.intake;

import arbiter.sandbox.worker.Edits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Puts the small edits of a line into its method. None adds a branch, so the method's frames stay true. */
final class MethodEditor {
    private static final String OBJECT = "Ljava/lang/Object;";
    private static final List<String> RELATIONS = List.of("==", "!=", "<", ">=", ">", "<=");
    private static final List<String> SIGNS = List.of("+", "-", "*", "/", "%", "&", "|", "^");
    private static final List<Integer> OPERATIONS = List.of(
            Opcodes.IADD,
            Opcodes.ISUB,
            Opcodes.IMUL,
            Opcodes.IDIV,
            Opcodes.IREM,
            Opcodes.IAND,
            Opcodes.IOR,
            Opcodes.IXOR);

    private static final Pattern LOOSE_TEST =
            Pattern.compile("java/lang/String[.](equalsIgnoreCase|startsWith|endsWith|contains)[(]L[^;]*;[)]Z");

    private final ClassNode type;
    private final MethodNode method;
    private final Alternatives alternatives;
    private final List<EditedProgram.Edit> edits;
    private final List<AbstractInsnNode> written;
    private final List<Object> constants;

    /** @param edits gets each edit that is made */
    MethodEditor(ClassNode type, MethodNode method, Alternatives alternatives, List<EditedProgram.Edit> edits) {
        this.type = type;
        this.method = method;
        this.alternatives = alternatives;
        this.edits = edits;
        written = List.of(method.instructions.toArray());
        constants = written.stream()
                .flatMap(one -> constant(one).stream())
                .distinct()
                .toList();
    }

    void edit(TracedProgram.Line line, List<AbstractInsnNode> code) {
        for (AbstractInsnNode one : code) {
            Place place = new Place(line, one);
            place.edit();
            method.instructions.insertBefore(one, place.before);
            method.instructions.insert(one, place.after);
        }
    }

    /** An object, or what the JVM holds as an int. */
    private static boolean canBePicked(Type kind) {
        return kind.getSize() == 1 && !kind.equals(Type.FLOAT_TYPE);
    }

    private static Optional<Object> constant(AbstractInsnNode one) {
        if (one.getOpcode() >= Opcodes.ICONST_M1 && one.getOpcode() <= Opcodes.ICONST_5) {
            return Optional.of(one.getOpcode() - Opcodes.ICONST_0);
        }
        if (one instanceof IntInsnNode push && one.getOpcode() != Opcodes.NEWARRAY) {
            return Optional.of(push.operand);
        }
        return one instanceof LdcInsnNode load && load.cst instanceof String text
                ? Optional.of(text)
                : Optional.empty();
    }

    /** The edits of one instruction. */
    private final class Place {
        private final TracedProgram.Line line;
        private final AbstractInsnNode one;
        private final InsnList before = new InsnList();
        private final InsnList after = new InsnList();

        Place(TracedProgram.Line line, AbstractInsnNode one) {
            this.line = line;
            this.one = one;
        }

        void edit() {
            int opcode = one.getOpcode();
            if (one instanceof MethodInsnNode call && call.desc.matches("[(](.*[;IZC])?II[)].*")) {
                swapping(call.name);
            }
            if (one instanceof MethodInsnNode call
                    && LOOSE_TEST
                            .matcher(call.owner + "." + call.name + call.desc)
                            .matches()) {
                comparingExactly(call);
            }
            if (one instanceof JumpInsnNode jump && opcode != Opcodes.GOTO) {
                condition(jump);
            } else if (OPERATIONS.contains(opcode)) {
                operation(OPERATIONS.indexOf(opcode));
            } else if (one instanceof IincInsnNode count) {
                counting(count);
            } else if (one instanceof VarInsnNode load && (opcode == Opcodes.ILOAD || opcode == Opcodes.ALOAD)) {
                variable(load);
            } else if (one instanceof FieldInsnNode field && canBePicked(Type.getType(field.desc))) {
                field(field);
            } else if (one instanceof MethodInsnNode call && canBePicked(Type.getReturnType(call.desc))) {
                List<Alternatives.Other> others =
                        opcode == Opcodes.INVOKEVIRTUAL ? alternatives.getters(type, call) : List.of();
                ofOneObject(call.name + "()", Type.getReturnType(call.desc), others);
            } else if (opcode == Opcodes.IALOAD || opcode == Opcodes.ARRAYLENGTH || opcode == Opcodes.INEG) {
                value("a number", Type.INT_TYPE, List.of());
            } else {
                constant(one)
                        .ifPresent(value -> value(
                                value.toString(),
                                value instanceof String ? Type.getType(String.class) : Type.INT_TYPE,
                                Alternatives.constants(constants, value)));
            }
        }

        /** @param ways what each of the place's numbers does; empty for one that is not worth a try */
        private void call(InsnList code, String name, String descriptor, int firstDrastic, List<String> ways) {
            int first = EditedProgram.nextPlace(edits);
            for (int way = 0; way < ways.size(); way++) {
                if (!ways.get(way).isEmpty()) {
                    int boldness = way >= firstDrastic ? 12 : name.equals("pick") || name.equals("number") ? 5 : 1;
                    edits.add(new EditedProgram.Edit(first + way, line, ways.get(way), boldness));
                }
            }
            code.add(new LdcInsnNode(first));
            code.add(new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(Edits.class), name, descriptor));
        }

        private void condition(JumpInsnNode jump) {
            int opcode = jump.getOpcode();
            boolean ofObjects = opcode >= Opcodes.IF_ACMPEQ;
            boolean ofTwoNumbers = !ofObjects && opcode >= Opcodes.IF_ICMPEQ;
            int relation = ofObjects
                    ? (opcode == Opcodes.IF_ACMPEQ || opcode == Opcodes.IFNULL ? 1 : 0)
                    : opcode - (ofTwoNumbers ? Opcodes.IF_ICMPEQ : Opcodes.IFEQ);
            if (opcode >= Opcodes.IFNULL) {
                before.add(new InsnNode(Opcodes.ACONST_NULL));
            }
            if (ofObjects) {
                call(before, "same", "(" + OBJECT + OBJECT + "I)Z", Edits.WAYS, List.of("equals() for =="));
            }
            if (!ofTwoNumbers) {
                before.add(new InsnNode(Opcodes.ICONST_0));
            }
            List<String> ways = new ArrayList<>();
            for (int way = 0; way < RELATIONS.size(); way++) {
                // The compiler may have turned the comparison round, so it is named with its opposite.
                String pair = RELATIONS.get(way ^ 1) + " (or " + RELATIONS.get(way) + ") for "
                        + RELATIONS.get(relation ^ 1) + " (or " + RELATIONS.get(relation) + ")";
                boolean ordered = !ofObjects && way != relation && (ofTwoNumbers || relation > 1);
                ways.add(way == (relation ^ 1) ? "the opposite condition" : ordered ? pair : "");
            }
            ways.addAll(Collections.nCopies(2, "a condition left out"));
            before.add(new LdcInsnNode(relation));
            call(before, "compare", "(IIII)Z", RELATIONS.size(), ways);
            jump.setOpcode(Opcodes.IFNE);
        }

        /** The written operation still runs, on the result and a number that leaves it as it is. */
        private void operation(int sign) {
            List<String> ways = IntStream.range(0, SIGNS.size())
                    .mapToObj(way -> way != sign && (way < 2) == (sign < 2) && (way < 5) == (sign < 5)
                            ? SIGNS.get(way) + " for " + SIGNS.get(sign)
                            : "")
                    .toList();
            before.add(new LdcInsnNode(sign));
            call(before, "compute", "(IIII)I", Edits.WAYS, ways);
            before.add(new InsnNode(Opcodes.DUP));
            before.add(new InsnNode(Opcodes.ICONST_1));
            after.add(new InsnNode(Opcodes.POP));
            value("the result of " + SIGNS.get(sign), Type.INT_TYPE, List.of());
        }

        /** As of a row and a column. Each of the two numbers is XORed with both, or else with 0. */
        private void swapping(String name) {
            Stream.of(Opcodes.DUP2, Opcodes.IXOR, Opcodes.ICONST_0, Opcodes.SWAP)
                    .forEach(opcode -> before.add(new InsnNode(opcode)));
            pick(before, Type.INT_TYPE, "the last two arguments of " + name + "() swapped", false);
            Stream.of(Opcodes.DUP_X2, Opcodes.IXOR, Opcodes.DUP_X2, Opcodes.POP, Opcodes.IXOR, Opcodes.SWAP)
                    .forEach(opcode -> before.add(new InsnNode(opcode)));
        }

        private void comparingExactly(MethodInsnNode loose) {
            before.add(new InsnNode(Opcodes.DUP2));
            after.add(new InsnNode(Opcodes.DUP_X2));
            after.add(new InsnNode(Opcodes.POP));
            after.add(new MethodInsnNode(Opcodes.INVOKEVIRTUAL, loose.owner, "equals", "(" + OBJECT + ")Z"));
            pick(after, Type.BOOLEAN_TYPE, "equals() for " + loose.name + "()", false);
        }

        private void counting(IincInsnNode count) {
            after.add(new VarInsnNode(Opcodes.ILOAD, count.var));
            after.add(new InsnNode(Opcodes.DUP));
            after.add(new LdcInsnNode(2 * count.incr));
            after.add(new InsnNode(Opcodes.ISUB));
            pick(after, Type.INT_TYPE, "counting the other way", false);
            after.add(new VarInsnNode(Opcodes.ISTORE, count.var));
        }

        private void variable(VarInsnNode load) {
            int at = written.indexOf(load);
            List<LocalVariableNode> scope =
                    Objects.requireNonNullElse(method.localVariables, List.<LocalVariableNode>of()).stream()
                            .filter(local -> written.indexOf(local.start) <= at
                                    && at < written.indexOf(local.end)
                                    && !local.name.equals("this"))
                            .toList();
            scope.stream()
                    .filter(local -> local.index == load.var)
                    .findFirst()
                    .ifPresent(local -> value(
                            local.name,
                            Type.getType(local.desc),
                            Alternatives.variables(scope, local, load.getOpcode())));
        }

        private void field(FieldInsnNode field) {
            Type kind = Type.getType(field.desc);
            if (field.getOpcode() == Opcodes.GETFIELD) {
                ofOneObject(field.name, kind, alternatives.fields(type, field));
            } else if (field.getOpcode() == Opcodes.GETSTATIC
                    && field.desc.equals("L" + field.owner + ";")
                    && alternatives.isEnum(field.owner)) {
                call(
                        after,
                        "other",
                        "(" + OBJECT + "I)" + OBJECT,
                        Edits.WAYS,
                        Collections.nCopies(Edits.WAYS, "another constant for " + field.name));
                after.add(new TypeInsnNode(Opcodes.CHECKCAST, field.owner));
            } else if (field.getOpcode() == Opcodes.GETSTATIC) {
                value(field.name, kind, alternatives.fields(type, field));
            } else if (field.getOpcode() == Opcodes.PUTFIELD && !method.name.equals("<init>")) {
                again(before);
                before.add(new FieldInsnNode(Opcodes.GETFIELD, field.owner, field.name, field.desc));
                pick(before, kind, "no assignment to " + field.name, true);
            }
        }

        /** From an object and a value on the stack, to those and the object once more. */
        private void again(InsnList code) {
            code.add(new InsnNode(Opcodes.SWAP));
            code.add(new InsnNode(Opcodes.DUP_X1));
        }

        private void ofOneObject(String name, Type kind, List<Alternatives.Other> others) {
            if (!others.isEmpty()) {
                before.add(new InsnNode(Opcodes.DUP));
                for (Alternatives.Other other : others) {
                    again(after);
                    after.add(other.read());
                    pick(after, kind, other.name() + " for " + name, false);
                }
                after.add(new InsnNode(Opcodes.SWAP));
                after.add(new InsnNode(Opcodes.POP));
            }
            value(name, kind, List.of());
        }

        /** The edits of the value that the instruction has left on the stack. */
        private void value(String name, Type kind, List<Alternatives.Other> others) {
            for (Alternatives.Other other : others) {
                after.add(other.read());
                pick(after, kind, other.name() + " for " + name, false);
            }
            if (kind.equals(Type.BOOLEAN_TYPE)) {
                call(after, "number", "(II)I", Edits.WAYS, List.of("", "", "", "", "the opposite of " + name));
            } else if (kind.equals(Type.INT_TYPE) || kind.equals(Type.CHAR_TYPE)) {
                call(
                        after,
                        "number",
                        "(II)I",
                        5,
                        List.of(
                                "1 added to " + name,
                                "1 taken from " + name,
                                "the other sign for " + name,
                                "Math.abs of " + name,
                                "",
                                "0 for " + name));
            } else if (kind.getSort() == Type.ARRAY) {
                call(after, "other", "(" + OBJECT + "I)" + OBJECT, Edits.WAYS, List.of("a copy of " + name));
                after.add(new TypeInsnNode(Opcodes.CHECKCAST, kind.getInternalName()));
            }
        }

        private void pick(InsnList code, Type kind, String what, boolean drastic) {
            boolean object = kind.getSort() >= Type.ARRAY;
            String slot = object ? OBJECT : "I";
            call(code, "pick", "(" + slot + slot + "I)" + slot, drastic ? 0 : Edits.WAYS, List.of(what));
            if (object) {
                code.add(new TypeInsnNode(Opcodes.CHECKCAST, kind.getInternalName()));
            }
        }
    }
}
