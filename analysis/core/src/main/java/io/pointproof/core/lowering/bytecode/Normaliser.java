package io.pointproof.core.lowering.bytecode;

import io.pointproof.core.ir.Block;
import io.pointproof.core.ir.Statement;
import io.pointproof.core.lowering.LoweringException;
import io.pointproof.core.lowering.ssa.Draft.DraftBlock;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;

/**
 * Cuts a method into slices that SootUp converts faithfully: the stack is spilled to variables, so that it is empty
 * between them, and dead code and arithmetic are gone.
 */
final class Normaliser {
    private static final int[] EMPTY_STACK = {};

    private final MethodCode code;
    private final List<DraftBlock> blocks;
    private final int[][] jumps;
    private final Variables variables;
    private final SliceWriter out;
    private final SpillingStack stack;
    private final InstructionSlicer slicer;
    private final int[] incomingJumps;
    private final int[][] stackAtEntry;
    private final IntArrayList pending = new IntArrayList();

    Normaliser(MethodCode code, BlockLayout layout, Variables variables, SliceWriter out) {
        this.code = code;
        this.variables = variables;
        this.out = out;
        blocks = layout.blocks();
        jumps = layout.jumps();
        stack = new SpillingStack(variables, code.method().maxStack, out);
        slicer = new InstructionSlicer(code, variables, out, stack);
        incomingJumps = new int[jumps.length];
        stackAtEntry = new int[jumps.length][];
        for (int[] targets : jumps) {
            for (int target : targets) {
                incomingJumps[target]++;
            }
        }
    }

    /** Writes every block, and returns how many variables they use. */
    int write(List<LocalVariableNode> namedLocals) {
        for (LocalVariableNode local : namedLocals) {
            slicer.watch(local);
        }
        for (int id = 0; id < jumps.length; id++) {
            DraftBlock block = blocks.get(id);
            if (block.kind == Block.Kind.LANDING) {
                block.statements.add(new Statement.Catch(variables.stack(0)));
                stack.words().reset(new int[] {variables.stack(0)});
            }
            if (block.kind != Block.Kind.CODE) {
                enter(block.next);
                writePending();
            }
        }
        return stack.variableCount();
    }

    private void writePending() {
        while (!pending.isEmpty()) {
            int id = pending.popInt();
            stack.words().reset(stackAtEntry[id]);
            writeBlock(id);
            for (int target : jumps[id]) {
                enter(target);
            }
        }
    }

    private void writeBlock(int id) {
        DraftBlock block = blocks.get(id);
        int last = block.start + block.count - 1;
        int opcode = code.opcode(last);
        boolean transfers = Instructions.isConditional(opcode) || Instructions.leaves(opcode);
        boolean testsFlag = block.count > 1 && testsFlag(last);
        for (int position = block.start; position < (transfers ? last : last + 1); position++) {
            out.moveTo(id, position);
            slicer.write(position, testsFlag && position == last - 1);
        }
        out.moveTo(id, last);
        if (Instructions.isConditional(opcode)) {
            writeBranch(id, last, testsFlag);
            return;
        }
        switch (opcode) {
            case Opcodes.TABLESWITCH, Opcodes.LOOKUPSWITCH -> {
                stack.words().pop();
                stack.spill(0);
                out.write(Opcodes.LOOKUPSWITCH);
            }
            case Opcodes.ARETURN, Opcodes.ATHROW -> {
                out.load(stack.words().pop());
                out.write(opcode);
            }
            case Opcodes.IRETURN, Opcodes.LRETURN, Opcodes.FRETURN, Opcodes.DRETURN, Opcodes.RETURN ->
                out.write(Opcodes.RETURN);
            default -> goOn(block, opcode);
        }
    }

    private boolean testsFlag(int position) {
        if (code.opcode(position) != Opcodes.IFEQ && code.opcode(position) != Opcodes.IFNE) {
            return false;
        }
        AbstractInsnNode previous = code.at(position - 1);
        boolean namesMember =
                previous.getOpcode() == Opcodes.GETSTATIC || previous.getType() == AbstractInsnNode.METHOD_INSN;
        return previous.getOpcode() == Opcodes.INSTANCEOF || (namesMember && Instructions.sort(previous) == 'Z');
    }

    /** A block with one way in needs no spilling. */
    private void goOn(DraftBlock block, int opcode) {
        if (opcode == Opcodes.JSR) {
            // The adapter puts the return address in place of this number.
            stack.push(Opcodes.ICONST_0, Form.Result.NUMBER);
        }
        if (incomingJumps[block.next] > 1) {
            stack.spill(0);
        }
    }

    private void writeBranch(int id, int position, boolean testsFlag) {
        int opcode = code.opcode(position);
        int operands = Instructions.popped(code.at(position));
        stack.spill(operands);
        if (testsFlag && code.opcode(position - 1) == Opcodes.INSTANCEOF) {
            out.moveTo(id, position - 1);
            out.load(stack.words().get(stack.words().below(1)));
            out.write(Opcodes.INSTANCEOF, Form.Result.FLAG, variables.flag());
            out.moveTo(id, position);
        }
        if (testsFlag) {
            out.test(opcode, variables.flag());
        } else if (opcode >= Opcodes.IFNULL) {
            out.load(stack.words().get(stack.words().below(1)));
            out.write(opcode);
        } else {
            out.write(Opcodes.IFGT);
        }
        stack.words().drop(operands);
    }

    /** Notes that a block is entered with the current stack. */
    private void enter(int block) {
        int depth = stack.words().depth();
        if (stackAtEntry[block] == null) {
            stackAtEntry[block] = depth == 0 ? EMPTY_STACK : stack.words().toArray();
            pending.push(block);
        } else if (stackAtEntry[block].length != depth) {
            throw new LoweringException("bb" + block + " is entered with stacks of different depths");
        }
    }
}
