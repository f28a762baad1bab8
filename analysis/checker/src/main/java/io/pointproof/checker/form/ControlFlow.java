package io.pointproof.checker.form;

import io.pointproof.checker.read.Body;
import io.pointproof.checker.read.Body.BlockKind;
import io.pointproof.checker.read.Statement;
import io.pointproof.checker.read.Statement.Op;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The edges and definitions of a body whose blocks each end in a terminator. */
public final class ControlFlow {
    private static final int UNKNOWN = -2;

    public final Body body;
    private final int[][] entering;
    private final int[][] predecessors;
    private final int[] blockOfStatement;
    private final int[] definitions;
    private int @Nullable [] roots;

    public ControlFlow(Body body) {
        this.body = body;
        int[][] successors = new int[body.blocks().size()][];
        blockOfStatement = new int[body.statements().size()];
        definitions = new int[body.values()];
        Arrays.fill(definitions, Statement.NONE);
        boolean hasEdgeBlocks = false;
        for (int block = 0; block < successors.length; block++) {
            Body.Block each = body.block(block);
            successors[block] = successors(body, block);
            hasEdgeBlocks |= each.kind() == BlockKind.EDGE;
            for (int id = each.first(); id < each.end(); id++) {
                blockOfStatement[id] = block;
                int result = body.statement(id).result;
                if (result != Statement.NONE) {
                    definitions[result] = id;
                }
            }
        }
        entering = reversed(successors);
        predecessors = hasEdgeBlocks ? reversed(pastEdges(successors)) : entering;
    }

    private int[][] pastEdges(int[][] successors) {
        int[][] past = new int[successors.length][];
        for (int block = 0; block < past.length; block++) {
            past[block] = new int[body.block(block).kind() == BlockKind.EDGE ? 0 : successors[block].length];
            for (int i = 0; i < past[block].length; i++) {
                past[block][i] = body.pastEdge(successors[block][i]);
            }
        }
        return past;
    }

    /** For each node, the distinct ones that lead to it, ascending. */
    static int[][] reversed(int[][] successors) {
        int[] counts = new int[successors.length];
        for (int[] targets : successors) {
            for (int target : targets) {
                counts[target]++;
            }
        }
        int[][] sources = new int[successors.length][];
        for (int node = 0; node < sources.length; node++) {
            sources[node] = new int[counts[node]];
            counts[node] = 0;
        }
        for (int node = 0; node < sources.length; node++) {
            for (int target : successors[node]) {
                if (counts[target] == 0 || sources[target][counts[target] - 1] != node) {
                    sources[target][counts[target]++] = node;
                }
            }
        }
        for (int node = 0; node < sources.length; node++) {
            sources[node] =
                    counts[node] == sources[node].length ? sources[node] : Arrays.copyOf(sources[node], counts[node]);
        }
        return sources;
    }

    /** The terminator's targets, and then the handlers'. */
    private static int[] successors(Body body, int block) {
        int[] normal = body.terminator(block).blocks;
        List<Body.Handler> handlers = body.block(block).handlers();
        int[] all = handlers.isEmpty() ? normal : Arrays.copyOf(normal, normal.length + handlers.size());
        for (int i = 0; i < handlers.size(); i++) {
            all[normal.length + i] = handlers.get(i).block();
        }
        return all;
    }

    /** Says whether control can pass from a block to the one that an edge of it really leads to. */
    public interface EdgeTest {
        boolean isTaken(int from, int to);
    }

    /** The blocks that the entry reaches by the edges that pass. */
    public static BitSet reachable(Body body, EdgeTest edges) {
        BitSet reached = new BitSet(body.blocks().size());
        int[] pending = new int[body.blocks().size()];
        reached.set(0);
        for (int count = 1; count > 0; ) {
            int block = pending[--count];
            for (int successor : successors(body, block)) {
                if (!reached.get(successor) && edges.isTaken(block, body.pastEdge(successor))) {
                    reached.set(successor);
                    pending[count++] = successor;
                }
            }
        }
        return reached;
    }

    /** The blocks that lead straight to a block, ascending. */
    public int[] entering(int block) {
        return entering[block];
    }

    /** The blocks that lead to a block, looking through edge blocks, ascending. */
    public int[] predecessors(int block) {
        return predecessors[block];
    }

    /** The id of the statement that defines a value, or {@link Statement#NONE}, as for a parameter. */
    public int definition(int value) {
        return value == Statement.NONE ? Statement.NONE : definitions[value];
    }

    public Statement definingStatement(int value) {
        return body.statement(definitions[value]);
    }

    public boolean isDefinedBy(int value, Op op) {
        return definition(value) != Statement.NONE && definingStatement(value).op == op;
    }

    public int blockOf(int statement) {
        return blockOfStatement[statement];
    }

    /** The block of which a value is a PHI, or {@link Statement#NONE}. */
    public int phiBlock(int value) {
        return isDefinedBy(value, Op.PHI) ? blockOf(definitions[value]) : Statement.NONE;
    }

    /** Whether a value is a PHI of the block that a contract gives this tag. */
    public boolean isPhiOf(int value, String tag) {
        return phiBlock(value) != Statement.NONE
                && tag.equals(Body.tagOf(phiBlock(value)))
                && body.contracts().containsKey(tag);
    }

    /** What remains after following assignments to their sources. A cycle of them has no root. */
    public int root(int value) {
        if (!isDefinedBy(value, Op.ASSIGN)) {
            return value;
        }
        if (roots == null) {
            roots = new int[definitions.length];
            Arrays.fill(roots, UNKNOWN);
        }
        List<Integer> chain = new ArrayList<>();
        int at = value;
        while (isDefinedBy(at, Op.ASSIGN) && roots[at] == UNKNOWN) {
            chain.add(at);
            roots[at] = Statement.NONE;
            at = definingStatement(at).uses[0];
        }
        int root = isDefinedBy(at, Op.ASSIGN) ? roots[at] : at;
        for (int copy : chain) {
            roots[copy] = root;
        }
        return root;
    }
}
