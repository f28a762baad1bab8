package io.pointproof.core.lowering.bytecode;

import io.pointproof.core.ir.Types;
import io.pointproof.core.lowering.LoweringException;
import java.util.BitSet;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Normalises the instructions that do not jump, keeping only what they do with references. */
final class InstructionSlicer {
    private final MethodCode code;
    private final Variables variables;
    private final SliceWriter out;
    private final SpillingStack stack;
    private final WordStack words;

    /** The locals that are read as references somewhere, so that a primitive in them matters. */
    private final BitSet referenceLocals = new BitSet();

    InstructionSlicer(MethodCode code, Variables variables, SliceWriter out, SpillingStack stack) {
        this.code = code;
        this.variables = variables;
        this.out = out;
        this.stack = stack;
        words = stack.words();
        for (int position = 0; position < code.size(); position++) {
            if (code.opcode(position) == Opcodes.ALOAD) {
                referenceLocals.set(((VarInsnNode) code.at(position)).var);
            }
        }
    }

    /** Says that source lines read a local. */
    void watch(LocalVariableNode local) {
        referenceLocals.set(local.index);
    }

    /** Writes one instruction. If {@code tested}, it yields a boolean that the next one jumps on. */
    void write(int position, boolean tested) {
        AbstractInsnNode instruction = code.at(position);
        switch (instruction.getOpcode()) {
            case Opcodes.ALOAD -> words.push(((VarInsnNode) instruction).var);
            case Opcodes.ASTORE -> stack.storeTop(((VarInsnNode) instruction).var);
            case Opcodes.ISTORE, Opcodes.LSTORE, Opcodes.FSTORE, Opcodes.DSTORE -> overwrite((VarInsnNode) instruction);
            case Opcodes.ACONST_NULL, Opcodes.NEW -> yieldReference(instruction.getOpcode());
            case Opcodes.LDC -> constant((LdcInsnNode) instruction);
            case Opcodes.NEWARRAY, Opcodes.ANEWARRAY, Opcodes.MULTIANEWARRAY -> {
                words.drop(Instructions.popped(instruction));
                yieldReference(Opcodes.NEWARRAY);
            }
            case Opcodes.CHECKCAST -> {
                out.load(words.pop());
                yieldReference(Opcodes.CHECKCAST);
            }
            case Opcodes.AALOAD, Opcodes.AASTORE -> element(instruction);
            case Opcodes.GETSTATIC, Opcodes.PUTSTATIC, Opcodes.GETFIELD, Opcodes.PUTFIELD ->
                field((FieldInsnNode) instruction, tested);
            case Opcodes.INVOKEVIRTUAL,
                    Opcodes.INVOKESPECIAL,
                    Opcodes.INVOKESTATIC,
                    Opcodes.INVOKEINTERFACE,
                    Opcodes.INVOKEDYNAMIC -> call(instruction, tested);
            case Opcodes.INSTANCEOF -> {
                // A tested reference stays where it is, so that spilling protects it until the jump.
                if (!tested) {
                    words.execute(instruction);
                }
            }
            default -> words.execute(instruction);
        }
    }

    private void overwrite(VarInsnNode store) {
        int size = Instructions.popped(store);
        words.drop(size);
        for (int local = store.var; local < store.var + size; local++) {
            if (referenceLocals.get(local)) {
                stack.rescue(local);
                out.write(Opcodes.ICONST_0, Form.Result.NUMBER, local);
            }
        }
    }

    /** SootUp takes a dynamic constant for its bootstrap handle, so it becomes a dynamic call with no arguments. */
    private void constant(LdcInsnNode load) {
        if (load.cst instanceof ConstantDynamic) {
            call(load, false);
        } else if (load.cst instanceof Number) {
            words.execute(load);
        } else {
            yieldReference(Opcodes.LDC);
        }
    }

    private void element(AbstractInsnNode instruction) {
        boolean stores = instruction.getOpcode() == Opcodes.AASTORE;
        int value = stores ? words.pop() : WordStack.OTHER;
        words.pop();
        out.load(words.pop());
        if (stores) {
            out.load(value);
            out.write(Opcodes.AASTORE);
        } else {
            yieldReference(Opcodes.AALOAD);
        }
    }

    private void field(FieldInsnNode field, boolean tested) {
        int opcode = field.getOpcode();
        if (Types.isReference(field.desc)) {
            int operands = Instructions.popped(field);
            expectReferences(stack.loadReferences(operands), operands, field.name);
            if (opcode == Opcodes.GETSTATIC || opcode == Opcodes.GETFIELD) {
                yieldReference(opcode);
            } else {
                out.write(opcode);
            }
            return;
        }
        // A primitive static is kept because it initialises its class.
        if (opcode == Opcodes.GETSTATIC) {
            out.write(opcode, tested ? Form.Result.FLAG : Form.Result.NUMBER, variables.flag());
        } else if (opcode == Opcodes.PUTSTATIC) {
            out.write(opcode);
        }
        words.execute(field);
    }

    private void call(AbstractInsnNode call, boolean tested) {
        int opcode = call.getOpcode() == Opcodes.LDC ? Opcodes.INVOKEDYNAMIC : call.getOpcode();
        int parameters = call.getOpcode() == Opcodes.LDC ? 0 : referenceParameters(Instructions.descriptor(call));
        int references = stack.loadReferences(Instructions.popped(call));
        if (call instanceof MethodInsnNode method) {
            expectReferences(references, parameters + (opcode == Opcodes.INVOKESTATIC ? 0 : 1), method.name);
        } else {
            expectReferences(references, parameters, "a dynamic call");
        }
        char sort = Instructions.sort(call);
        if (Instructions.isReference(sort)) {
            yieldReference(opcode);
            return;
        }
        out.write(opcode, tested ? Form.Result.FLAG : Form.Result.NOTHING, variables.flag());
        for (int i = Instructions.words(sort); i > 0; i--) {
            words.push(WordStack.OTHER);
        }
    }

    private void yieldReference(int opcode) {
        stack.push(opcode, Form.Result.OBJECT);
    }

    private static int referenceParameters(String descriptor) {
        int count = 0;
        for (int i = 1; descriptor.charAt(i) != ')'; i++) {
            if (Instructions.isReference(descriptor.charAt(i))) {
                count++;
                while (descriptor.charAt(i) == '[') {
                    i++;
                }
                i = descriptor.charAt(i) == 'L' ? Math.max(i, descriptor.indexOf(';', i)) : i;
            }
        }
        return count;
    }

    private static void expectReferences(int found, int expected, String user) {
        if (found != expected) {
            throw new LoweringException("the operands of " + user + " do not match its descriptor");
        }
    }
}
