package io.pointproof.core.lowering.bytecode;

import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;

/** Facts about single instructions, from chapter 6 of the JVM's specification. Stack sizes are in words. */
final class Instructions {
    // Two digits for each opcode: the words that it pops, and those that it pushes. Dashes stand for an effect that
    // depends on the operand, for a shuffle, and for the short forms that ASM expands.
    private static final String EFFECTS = "00010101010101010102020101010202" // nop to dconst_1
            + "0101------" // bipush to ldc2_w
            + "0102010201" + "--".repeat(20) // loads
            + "2122212221212121" // array loads
            + "1020102010" + "--".repeat(20) // stores
            + "3040304030303030" // array stores
            + "1020" + "--".repeat(7) // pop to swap
            + "21422142".repeat(5) // add, sub, mul, div, rem
            + "11221122" // neg
            + "2132".repeat(3) // shifts
            + "2142".repeat(3) // and, or, xor
            + "00" // iinc
            + "121112212122111212212221111111" // conversions
            + "4121214141" // comparisons
            + "10".repeat(6) + "20".repeat(8) // conditional jumps
            + "0001001010" // goto, jsr, ret, switches
            + "102010201000" // returns
            + "--".repeat(9) // fields and calls
            + "011111111011111010" // new to monitorexit
            + "----1010"; // wide, multianewarray, ifnull, ifnonnull

    private Instructions() {}

    static int popped(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        return switch (opcode) {
            case Opcodes.LDC, Opcodes.GETSTATIC -> 0;
            case Opcodes.GETFIELD -> 1;
            case Opcodes.PUTSTATIC -> words(descriptor(instruction));
            case Opcodes.PUTFIELD -> 1 + words(descriptor(instruction));
            case Opcodes.INVOKEVIRTUAL, Opcodes.INVOKESPECIAL, Opcodes.INVOKEINTERFACE ->
                Type.getArgumentsAndReturnSizes(descriptor(instruction)) >> 2;
            case Opcodes.INVOKESTATIC, Opcodes.INVOKEDYNAMIC ->
                (Type.getArgumentsAndReturnSizes(descriptor(instruction)) >> 2) - 1;
            case Opcodes.MULTIANEWARRAY -> ((MultiANewArrayInsnNode) instruction).dims;
            default -> EFFECTS.charAt(2 * opcode) - '0';
        };
    }

    static int pushed(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        return switch (opcode) {
            case Opcodes.PUTSTATIC, Opcodes.PUTFIELD -> 0;
            case Opcodes.MULTIANEWARRAY -> 1;
            default ->
                EFFECTS.charAt(2 * opcode) == '-' ? words(sort(instruction)) : EFFECTS.charAt(2 * opcode + 1) - '0';
        };
    }

    /** The first letter of the descriptor of a field, of a call's result or of a constant. */
    static char sort(AbstractInsnNode instruction) {
        if (instruction instanceof LdcInsnNode load) {
            if (load.cst instanceof ConstantDynamic dynamic) {
                return dynamic.getDescriptor().charAt(0);
            } else if (load.cst instanceof Long || load.cst instanceof Double) {
                return 'J';
            }
            return load.cst instanceof Number ? 'I' : 'L';
        }
        String descriptor = descriptor(instruction);
        if (instruction instanceof FieldInsnNode) {
            return descriptor.charAt(0);
        }
        int last = descriptor.length() - 1;
        return descriptor.charAt(last) == ';' || descriptor.charAt(last - 1) == '[' ? 'L' : descriptor.charAt(last);
    }

    static boolean isReference(char sort) {
        return sort == 'L' || sort == '[';
    }

    static boolean isShuffle(int opcode) {
        return opcode >= Opcodes.DUP && opcode <= Opcodes.SWAP;
    }

    static boolean isStore(int opcode) {
        return opcode >= Opcodes.ISTORE && opcode <= Opcodes.ASTORE;
    }

    static boolean isConditional(int opcode) {
        return (opcode >= Opcodes.IFEQ && opcode <= Opcodes.IF_ACMPNE) || opcode >= Opcodes.IFNULL;
    }

    /** Whether control never simply goes on to the next instruction. */
    static boolean leaves(int opcode) {
        return (opcode >= Opcodes.GOTO && opcode <= Opcodes.RETURN) || opcode == Opcodes.ATHROW;
    }

    static boolean canThrow(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        return switch (opcode) {
            case Opcodes.IDIV, Opcodes.LDIV, Opcodes.IREM, Opcodes.LREM -> true;
            case Opcodes.LDC -> {
                Object constant = ((LdcInsnNode) instruction).cst;
                yield !(constant instanceof Number || constant instanceof String);
            }
            default ->
                (opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD)
                        || (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE)
                        || (opcode >= Opcodes.GETSTATIC && opcode <= Opcodes.MULTIANEWARRAY);
        };
    }

    /** The descriptor of the field or the method that an instruction names. */
    static String descriptor(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            return call.desc;
        }
        return instruction instanceof FieldInsnNode field ? field.desc : ((InvokeDynamicInsnNode) instruction).desc;
    }

    static int words(String descriptor) {
        return words(descriptor.charAt(0));
    }

    static int words(char sort) {
        return switch (sort) {
            case 'V' -> 0;
            case 'J', 'D' -> 2;
            default -> 1;
        };
    }
}
