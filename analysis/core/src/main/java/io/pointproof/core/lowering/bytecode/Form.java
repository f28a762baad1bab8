package io.pointproof.core.lowering.bytecode;

import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * A slice of normalised code with its names and variables taken out: it loads its references from the first locals,
 * runs one instruction, and stores the result in the local after them. A whole program has about a hundred forms.
 *
 * <p>The names are placeholders. SootUp interns types in a table that all threads and analyses share, under a key that
 * confuses {@code ba.a} with {@code a.ab}.
 *
 * @param opcode the instruction; {@code nop} for a copy, and {@code ifgt} for a jump whose condition says nothing
 * @param references how many references it takes
 */
record Form(int opcode, int references, Result result) {
    static final String CLASS = "C";
    static final String MEMBER = "m";

    /** Stands for every reference type: the one kind of reference that SootUp does not look up. */
    private static final String REFERENCE = "[I";

    /** What the instruction yields. */
    enum Result {
        NOTHING("V"),
        NUMBER("I"),
        /** A boolean that the next instruction jumps on. */
        FLAG("Z"),
        OBJECT(REFERENCE);

        private final String descriptor;

        Result(String descriptor) {
            this.descriptor = descriptor;
        }
    }

    /** The descriptor of a static method that has the slice's operands as its parameters. */
    String descriptor() {
        String parameters = readsFlag() ? "Z" : REFERENCE.repeat(references);
        return '(' + parameters + ')' + (opcode == Opcodes.ARETURN ? REFERENCE : "V");
    }

    /** Writes the code of that method. */
    void writeTo(MethodVisitor method) {
        for (int local = 0; local < references; local++) {
            method.visitVarInsn(Opcodes.ALOAD, local);
            if (local == 0 && (opcode == Opcodes.AALOAD || opcode == Opcodes.AASTORE)) {
                method.visitInsn(Opcodes.ICONST_0);
            }
        }
        if (readsFlag()) {
            method.visitVarInsn(Opcodes.ILOAD, 0);
        } else if (takesNumber()) {
            method.visitInsn(Opcodes.ICONST_0);
        }
        writeInstruction(method);
        if (result != Result.NOTHING) {
            method.visitVarInsn(result == Result.OBJECT ? Opcodes.ASTORE : Opcodes.ISTORE, references);
        }
        method.visitInsn(Opcodes.RETURN);
        method.visitMaxs(references + 1, references + 1);
    }

    private boolean readsFlag() {
        return opcode == Opcodes.IFEQ || opcode == Opcodes.IFNE;
    }

    private boolean takesNumber() {
        return opcode == Opcodes.NEWARRAY
                || opcode == Opcodes.IFGT
                || opcode == Opcodes.LOOKUPSWITCH
                || (opcode == Opcodes.PUTSTATIC && references == 0);
    }

    private void writeInstruction(MethodVisitor method) {
        switch (opcode) {
            case Opcodes.NOP -> {}
            case Opcodes.LDC -> method.visitLdcInsn("");
            case Opcodes.NEW, Opcodes.INSTANCEOF -> method.visitTypeInsn(opcode, CLASS);
            case Opcodes.CHECKCAST -> method.visitTypeInsn(opcode, REFERENCE);
            case Opcodes.NEWARRAY -> method.visitIntInsn(opcode, Opcodes.T_INT);
            case Opcodes.GETSTATIC, Opcodes.GETFIELD -> method.visitFieldInsn(opcode, CLASS, MEMBER, result.descriptor);
            case Opcodes.PUTSTATIC, Opcodes.PUTFIELD ->
                method.visitFieldInsn(opcode, CLASS, MEMBER, references == 0 ? "I" : REFERENCE);
            case Opcodes.INVOKESTATIC -> method.visitMethodInsn(opcode, CLASS, MEMBER, callOf(references), false);
            case Opcodes.INVOKEVIRTUAL, Opcodes.INVOKESPECIAL, Opcodes.INVOKEINTERFACE ->
                method.visitMethodInsn(
                        opcode, CLASS, MEMBER, callOf(references - 1), opcode == Opcodes.INVOKEINTERFACE);
            case Opcodes.INVOKEDYNAMIC ->
                method.visitInvokeDynamicInsn(
                        MEMBER, callOf(references), new Handle(Opcodes.H_INVOKESTATIC, CLASS, MEMBER, "()V", false));
            case Opcodes.IFEQ, Opcodes.IFNE, Opcodes.IFGT, Opcodes.IFNULL, Opcodes.IFNONNULL -> {
                Label target = new Label();
                method.visitJumpInsn(opcode, target);
                method.visitInsn(Opcodes.RETURN);
                method.visitLabel(target);
            }
            case Opcodes.LOOKUPSWITCH -> {
                Label target = new Label();
                method.visitLookupSwitchInsn(target, new int[0], new Label[0]);
                method.visitLabel(target);
            }
            default -> method.visitInsn(opcode);
        }
    }

    private String callOf(int parameters) {
        return '(' + REFERENCE.repeat(parameters) + ')' + result.descriptor;
    }
}
