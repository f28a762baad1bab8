package io.pointproof.checker.fidelity;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** A method's instructions by position, and what the JVM's specification says of each. */
final class Bytecode implements Opcodes {
    /** An entry of the exception table. It covers the positions from {@code start} up to {@code end}. */
    record Range(int start, int end, int handler, @Nullable String type) {}

    /** A reference local that has a name from {@code start} up to {@code end}. */
    record Local(int start, int end, int slot, String name) {
        boolean covers(int position) {
            return start <= position && position < end;
        }
    }

    final MethodNode method;
    final Local[] namedReferences;
    private final AbstractInsnNode[] instructions;
    private final List<Range> ranges = new ArrayList<>();

    /** The position of the first instruction at or after each of ASM's nodes. */
    private final int[] positions;

    private final int[] lines;
    private int size;

    Bytecode(MethodNode method) {
        this.method = method;
        positions = new int[method.instructions.size()];
        lines = new int[positions.length];
        instructions = new AbstractInsnNode[positions.length];
        int index = 0;
        int line = -1;
        for (AbstractInsnNode node = method.instructions.getFirst(); node != null; node = node.getNext()) {
            positions[index++] = size;
            if (node instanceof LineNumberNode entry) {
                line = entry.line;
            } else if (node.getOpcode() >= 0) {
                lines[size] = line;
                instructions[size++] = node;
            }
        }
        for (TryCatchBlockNode entry : method.tryCatchBlocks) {
            ranges.add(new Range(position(entry.start), position(entry.end), position(entry.handler), entry.type));
        }
        List<Local> named = new ArrayList<>();
        for (LocalVariableNode local : method.localVariables) {
            if (local.desc.startsWith("L") || local.desc.startsWith("[")) {
                named.add(new Local(position(local.start), position(local.end), local.index, local.name));
            }
        }
        namedReferences = named.toArray(new Local[0]);
    }

    int size() {
        return size;
    }

    AbstractInsnNode at(int position) {
        return instructions[position];
    }

    int line(int position) {
        return lines[position];
    }

    /** A damaged table of locals can name a place inside an instruction; its range is then taken to run to the end. */
    int position(LabelNode label) {
        int index = method.instructions.indexOf(label);
        return index < 0 ? size() : positions[index];
    }

    /** Where an exception of an instruction can go, in order. */
    List<Range> handlersOf(int position) {
        if (ranges.isEmpty() || !canThrow(at(position))) {
            return List.of();
        }
        List<Range> covering = new ArrayList<>();
        for (Range range : ranges) {
            if (range.start() <= position && position < range.end()) {
                covering.add(range);
                if (range.type() == null) {
                    break;
                }
            }
        }
        return covering;
    }

    private static boolean canThrow(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        if (instruction instanceof LdcInsnNode load) {
            return !(load.cst instanceof Number || load.cst instanceof String);
        }
        return (opcode >= IALOAD && opcode <= SALOAD)
                || (opcode >= IASTORE && opcode <= SASTORE)
                || (opcode == IDIV || opcode == LDIV || opcode == IREM || opcode == LREM)
                || (opcode >= GETSTATIC && opcode <= MULTIANEWARRAY);
    }

    /**
     * The stack words that an instruction takes and leaves, as two digits, for one that neither jumps nor moves a
     * reference nor has a statement. Otherwise -1.
     */
    static int plainEffect(int opcode) {
        if (opcode >= IADD && opcode <= LXOR) {
            // In this range the operations on longs and doubles have the odd numbers.
            boolean wide = opcode % 2 == 1;
            if (opcode >= INEG && opcode <= DNEG) {
                return wide ? 22 : 11;
            }
            return wide ? (opcode >= ISHL && opcode <= LUSHR ? 32 : 42) : 21;
        }
        return switch (opcode) {
            case NOP -> 0;
            case ICONST_M1, ICONST_0, ICONST_1, ICONST_2, ICONST_3, ICONST_4, ICONST_5, BIPUSH, SIPUSH -> 1;
            case FCONST_0, FCONST_1, FCONST_2, ILOAD, FLOAD -> 1;
            case LCONST_0, LCONST_1, DCONST_0, DCONST_1, LLOAD, DLOAD -> 2;
            case POP, MONITORENTER, MONITOREXIT -> 10;
            case I2F, F2I, I2B, I2C, I2S, ARRAYLENGTH, INSTANCEOF -> 11;
            case I2L, I2D, F2L, F2D -> 12;
            case POP2 -> 20;
            case IALOAD, FALOAD, BALOAD, CALOAD, SALOAD, L2I, L2F, D2I, D2F, FCMPL, FCMPG -> 21;
            case LALOAD, DALOAD, L2D, D2L -> 22;
            case IASTORE, FASTORE, BASTORE, CASTORE, SASTORE -> 30;
            case LASTORE, DASTORE -> 40;
            case LCMP, DCMPL, DCMPG -> 41;
            default -> -1;
        };
    }
}
