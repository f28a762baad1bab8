package io.pointproof.core.ir.verify;

import io.pointproof.core.ir.Block;
import io.pointproof.core.ir.Body;
import io.pointproof.core.ir.ControlFlow;
import io.pointproof.core.ir.Graphs;
import io.pointproof.core.ir.Operands;
import io.pointproof.core.ir.Statement;
import io.pointproof.core.ir.Statements;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Checks the form of a method that has code: order in blocks, single definitions, dominance and contracts. */
public final class IrVerifier {
    private static final int PARAMETER = -1;
    private static final int UNDEFINED = -2;

    private final Body body;
    private final List<Block> blocks;
    private final int[] definingBlock;
    private final int[] definingIndex;

    private IrVerifier(Body body) {
        this.body = body;
        blocks = body.blocks();
        definingBlock = new int[body.values()];
        definingIndex = new int[body.values()];
    }

    /** The first fault, which names its block and its value. Nothing is repaired. */
    public static Optional<String> firstFault(Body body) {
        try {
            new IrVerifier(body).verify();
            return Optional.empty();
        } catch (IrFault fault) {
            return Optional.of(fault.describe());
        }
    }

    private void verify() {
        if (blocks.isEmpty() || body.parameters() > body.values()) {
            throw new IrFault(0, "the entry block or a parameter's value is missing");
        }
        Arrays.fill(definingBlock, UNDEFINED);
        Arrays.fill(definingBlock, 0, body.parameters(), PARAMETER);
        for (int id = 0; id < blocks.size(); id++) {
            checkOrder(id);
        }
        ControlFlow flow = ControlFlow.of(body);
        for (int id = 0; id < blocks.size(); id++) {
            if (blocks.get(id).kind() != Block.Kind.EDGE) {
                checkEdges(id, flow);
                checkUses(id, flow);
            }
        }
        new ContractVerifier(body, flow, this::blockOfRootPhi).verify();
    }

    private void checkOrder(int id) {
        Block block = blocks.get(id);
        Statements statements = block.statements();
        if ((block.kind() == Block.Kind.ENTRY) != (id == 0) || block.kind() == Block.Kind.BODY) {
            throw new IrFault(id, "a block of the kind " + block.kind() + " cannot stand here");
        }
        if (statements.isEmpty() || !Operands.endsBlock(block.terminator())) {
            throw new IrFault(id, "the block has no terminator");
        }
        int phis = 0;
        for (int index = 0; index < statements.size(); index++) {
            Statement statement = statements.get(index);
            if (statement instanceof Statement.Phi && index != phis++) {
                throw new IrFault(id, statement.result(), "is a PHI that follows another statement");
            }
            if ((statement instanceof Statement.Catch) != (block.kind() == Block.Kind.LANDING && index == phis)) {
                throw new IrFault(id, "a catch belongs after the PHIs of each landing block, and nowhere else");
            }
            if (index < statements.size() - 1 && Operands.endsBlock(statement)) {
                throw new IrFault(id, "a statement follows the terminator");
            }
            define(statement.result(), id, index);
        }
        for (int target : Operands.targets(block.terminator())) {
            checkExists(id, target);
        }
        List<Block.Handler> handlers = block.handlers();
        for (int i = 0; i < handlers.size(); i++) {
            Block.Handler handler = handlers.get(i);
            checkExists(id, handler.target());
        }
    }

    private void define(int value, int block, int index) {
        if (value == Statement.NONE) {
            return;
        }
        if (value < 0 || value >= definingBlock.length) {
            throw new IrFault(block, value, "is not among the method's values");
        }
        if (definingBlock[value] != UNDEFINED) {
            throw new IrFault(block, value, "is defined twice");
        }
        definingBlock[value] = block;
        definingIndex[value] = index;
    }

    private void checkExists(int block, int target) {
        if (target <= 0 || target >= blocks.size()) {
            throw new IrFault(block, "it leads to bb" + target + ", which is the entry or does not exist");
        }
    }

    private void checkEdges(int id, ControlFlow flow) {
        if (!flow.isReachable(id)) {
            throw new IrFault(id, "the block is unreachable");
        }
        for (int target : Operands.targets(blocks.get(id).terminator())) {
            if (blocks.get(flow.destination(target)).kind() != Block.Kind.CODE) {
                throw new IrFault(id, "a jump leads to bb" + flow.destination(target) + ", which is no code block");
            }
        }
        List<Block.Handler> handlers = blocks.get(id).handlers();
        for (int i = 0; i < handlers.size(); i++) {
            Block.Handler handler = handlers.get(i);
            if (blocks.get(flow.destination(handler.target())).kind() != Block.Kind.LANDING) {
                throw new IrFault(id, "a handler leads to bb" + handler.target() + ", which is no landing block");
            }
        }
    }

    private void checkUses(int id, ControlFlow flow) {
        Statements statements = blocks.get(id).statements();
        for (int index = 0; index < statements.size(); index++) {
            if (statements.get(index) instanceof Statement.Phi phi) {
                checkPhi(phi, id, flow);
            }
            for (int value : Operands.of(statements.get(index))) {
                if (!isAvailable(value, id, index, flow)) {
                    throw new IrFault(id, value, "is used before its definition");
                }
            }
        }
    }

    private void checkPhi(Statement.Phi phi, int id, ControlFlow flow) {
        int[] expected = flow.predecessors(id);
        if (phi.operands().length != expected.length
                || phi.predecessors().length != expected.length
                || !Arrays.equals(Graphs.distinct(phi.predecessors().clone()), expected)) {
            throw new IrFault(id, phi.result(), "does not have exactly one operand for each predecessor");
        }
        boolean exceptional = blocks.get(id).kind() == Block.Kind.LANDING;
        for (int i = 0; i < expected.length; i++) {
            int from = phi.predecessors()[i];
            int value = phi.operands()[i];
            boolean available = exceptional
                    ? isAvailable(value, from, 0, flow) || blockOfPhi(value) == from
                    : isAvailable(value, from, Integer.MAX_VALUE, flow);
            if (!available) {
                throw new IrFault(id, value, "is used before its definition, on the edge from bb" + from);
            }
        }
    }

    /** Whether a value is defined on every path to the statement at {@code index} in a block. */
    private boolean isAvailable(int value, int block, int index, ControlFlow flow) {
        if (value < 0 || value >= definingBlock.length || definingBlock[value] == UNDEFINED) {
            return false;
        }
        int home = definingBlock[value];
        if (home == PARAMETER || home == block) {
            return home == PARAMETER || definingIndex[value] < index;
        }
        return flow.completesBefore(home, block) || (blockOfPhi(value) == home && flow.dominates(home, block));
    }

    private boolean hasStatement(int value) {
        return value >= 0 && value < definingBlock.length && definingBlock[value] >= 0;
    }

    private Statement definition(int value) {
        return blocks.get(definingBlock[value]).statements().get(definingIndex[value]);
    }

    private int blockOfPhi(int value) {
        return hasStatement(value) && definition(value) instanceof Statement.Phi
                ? definingBlock[value]
                : Statement.NONE;
    }

    // Ends because every source has been shown to dominate its cast.
    private int blockOfRootPhi(int value) {
        int root = value;
        while (hasStatement(root) && definition(root) instanceof Statement.Assign assign) {
            root = assign.source();
        }
        return blockOfPhi(root);
    }
}
