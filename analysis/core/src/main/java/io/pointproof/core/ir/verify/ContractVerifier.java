package io.pointproof.core.ir.verify;

import io.pointproof.core.ir.Block;
import io.pointproof.core.ir.Body;
import io.pointproof.core.ir.CallKind;
import io.pointproof.core.ir.ControlFlow;
import io.pointproof.core.ir.Discriminator;
import io.pointproof.core.ir.Graphs;
import io.pointproof.core.ir.Operands;
import io.pointproof.core.ir.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Checks the edge discriminators of a method whose blocks and values are in order, and the guards that use them. */
final class ContractVerifier {
    private final Body body;
    private final List<Block> blocks;
    private final ControlFlow flow;
    private final IntUnaryOperator blockOfRootPhi;
    private final boolean[] contracted;
    private final int[] edgeSource;

    ContractVerifier(Body body, ControlFlow flow, IntUnaryOperator blockOfRootPhi) {
        this.body = body;
        this.flow = flow;
        this.blockOfRootPhi = blockOfRootPhi;
        blocks = body.blocks();
        contracted = new boolean[blocks.size()];
        edgeSource = new int[blocks.size()];
        Arrays.fill(edgeSource, Statement.NONE);
    }

    void verify() {
        for (Discriminator contract : body.discriminators()) {
            checkContract(contract);
        }
        for (int id = 0; id < blocks.size(); id++) {
            if (blocks.get(id).kind() != Block.Kind.EDGE) {
                checkBlock(id);
            } else if (edgeSource[id] == Statement.NONE) {
                throw new IrFault(id, "no contract lists this edge block");
            }
        }
    }

    private void checkContract(Discriminator contract) {
        int id = contract.block();
        if (id < 0 || id >= blocks.size() || contracted[id] || !needsContract(id)) {
            throw new IrFault(id, "the block has a contract too many");
        }
        contracted[id] = true;
        int[] sources = new int[contract.incoming().size()];
        for (int i = 0; i < sources.length; i++) {
            Discriminator.Incoming incoming = contract.incoming().get(i);
            sources[i] = incoming.predecessor();
            if (!setsTagAndJumps(incoming, id)) {
                throw new IrFault(id, "the edge from bb" + sources[i] + " does not just set the tag and jump");
            }
            edgeSource[incoming.edge()] = sources[i];
        }
        int[] expected = flow.predecessors(id);
        if (sources.length != expected.length || !Arrays.equals(Graphs.distinct(sources), expected)) {
            throw new IrFault(id, "the contract does not list each predecessor exactly once");
        }
    }

    private boolean needsContract(int id) {
        return blocks.get(id).statements().get(0) instanceof Statement.Phi
                && flow.predecessors(id).length <= Discriminator.MAX_PREDECESSORS;
    }

    private boolean setsTagAndJumps(Discriminator.Incoming incoming, int id) {
        if (incoming.edge() < 0 || incoming.edge() >= blocks.size()) {
            return false;
        }
        Block edge = blocks.get(incoming.edge());
        return edge.kind() == Block.Kind.EDGE
                && edge.handlers().isEmpty()
                && edge.statements().size() == 2
                && edge.statements().get(0) instanceof Statement.SetTag tag
                && tag.block() == id
                && tag.value() == incoming.predecessor()
                && flow.destination(incoming.edge()) == id;
    }

    private void checkBlock(int id) {
        Block block = blocks.get(id);
        if (!contracted[id] && needsContract(id)) {
            throw new IrFault(id, block.statements().get(0).result(), "is a PHI of a block with no contract");
        }
        for (int target : Operands.targets(block.terminator())) {
            checkEdge(id, target);
        }
        for (int i = 0; i < block.handlers().size(); i++) {
            Block.Handler handler = block.handlers().get(i);
            checkEdge(id, handler.target());
        }
        for (Statement statement : block.statements()) {
            if (statement instanceof Statement.Call call && call.guard() != Statement.NONE) {
                checkGuard(id, call.guard(), call.kind() == CallKind.STATIC ? new int[0] : call.arguments());
            } else if (statement instanceof Statement.Store store && store.guard() != Statement.NONE) {
                checkGuard(id, store.guard(), Operands.of(store));
            } else if (statement instanceof Statement.SetTag) {
                throw new IrFault(id, "a tag is set outside an edge block");
            }
        }
    }

    private void checkEdge(int id, int target) {
        if (contracted[flow.destination(target)] && edgeSource[target] != id) {
            throw new IrFault(id, "it enters bb" + flow.destination(target) + " without its own edge block");
        }
    }

    /** The first operand is the base or the receiver; it and one more must be PHIs of the guard's block. */
    private void checkGuard(int id, int guard, int[] operands) {
        boolean other = false;
        for (int i = 1; i < operands.length; i++) {
            other |= blockOfRootPhi.applyAsInt(operands[i]) == guard;
        }
        if (!other || blockOfRootPhi.applyAsInt(operands[0]) != guard || !contracted[guard]) {
            throw new IrFault(id, "a statement is guarded by bb" + guard + "_edge without two PHIs of that contract");
        }
    }
}
