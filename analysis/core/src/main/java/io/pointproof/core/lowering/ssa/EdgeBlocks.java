package io.pointproof.core.lowering.ssa;

import io.pointproof.core.ir.Block;
import io.pointproof.core.ir.Discriminator;
import io.pointproof.core.ir.Statement;
import io.pointproof.core.ir.Statements;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The contracts of a method, and the edge blocks that keep them. Edge blocks follow all others. */
final class EdgeBlocks {
    private static final int[] NO_FRAME = {};

    private final SsaValues values;
    private final int[] firstEdge;
    private final List<Block> blocks = new ArrayList<>(0);
    private final List<Discriminator> contracts = new ArrayList<>();

    EdgeBlocks(SsaValues values, int otherBlocks) {
        this.values = values;
        firstEdge = new int[otherBlocks];
        for (int id = 0; id < otherBlocks; id++) {
            int[] predecessors = values.predecessors(id);
            if (!values.phis(id).isEmpty() && predecessors.length <= Discriminator.MAX_PREDECESSORS) {
                firstEdge[id] = otherBlocks + blocks.size();
                addContract(id, predecessors);
            }
        }
    }

    boolean isContracted(int block) {
        return firstEdge[block] != 0;
    }

    /** The block that an edge enters first. */
    int route(int from, int to) {
        return isContracted(to) ? firstEdge[to] + Arrays.binarySearch(values.predecessors(to), from) : to;
    }

    List<Block> blocks() {
        return blocks;
    }

    List<Discriminator> contracts() {
        return List.copyOf(contracts);
    }

    private void addContract(int block, int[] predecessors) {
        Statement jump = new Statement.Goto(block);
        Discriminator.Incoming[] incoming = new Discriminator.Incoming[predecessors.length];
        for (int i = 0; i < incoming.length; i++) {
            incoming[i] = new Discriminator.Incoming(firstEdge[block] + i, predecessors[i]);
            Statements statements = new Statements(new Statement.SetTag(block, predecessors[i]), jump);
            blocks.add(new Block(Block.Kind.EDGE, 0, 0, NO_FRAME, List.of(), statements));
        }
        contracts.add(new Discriminator(block, List.of(incoming)));
    }
}
