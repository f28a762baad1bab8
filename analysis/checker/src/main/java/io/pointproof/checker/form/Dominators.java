package io.pointproof.checker.form;

import io.pointproof.checker.read.Body;
import java.util.Arrays;
import java.util.List;

/**
 * Dominance, by Lengauer and Tarjan's algorithm. Handlers leave a block after its PHIs but before its other
 * statements, so each block is two nodes: its {@link #top} and its {@link #bottom}.
 */
public final class Dominators {
    private static final int NONE = -1;

    /** Each node's number in depth-first order. The other arrays are indexed by that number. */
    private final int[] number;

    private final int[] ancestor;
    private final int[] best;
    private final int[] semi;
    private final int[] path;

    /** Where each node's subtree of the dominator tree starts in a preorder, and its size. */
    private final int[] start;

    private final int[] size;

    public Dominators(Body body) {
        int nodes = 2 * body.blocks().size();
        number = new int[nodes];
        ancestor = new int[nodes];
        best = new int[nodes];
        semi = new int[nodes];
        start = new int[nodes];
        size = new int[nodes];
        int[] parent = new int[nodes];
        path = new int[nodes];
        int[][] predecessors = search(body, parent);
        layOut(immediateDominators(predecessors, parent));
    }

    public static int top(int block) {
        return 2 * block;
    }

    static int bottom(int block) {
        return 2 * block + 1;
    }

    boolean isReachable(int block) {
        return number[top(block)] != NONE;
    }

    /** Whether every path to the reachable node {@code to} passes {@code through}. */
    public boolean dominates(int through, int to) {
        int upper = number[through];
        return upper != NONE && start[upper] <= start[number[to]] && start[number[to]] < start[upper] + size[upper];
    }

    /** Numbers the nodes, and returns the predecessors of each number. */
    private int[][] search(Body body, int[] parent) {
        Arrays.fill(number, NONE);
        int[][] successors = new int[number.length][];
        int[] followed = new int[number.length];
        number[top(0)] = 0;
        successors[0] = successors(body, top(0));
        int count = 1;
        for (int at = 0; at != NONE; ) {
            if (followed[at] == successors[at].length) {
                at = at == 0 ? NONE : parent[at];
                continue;
            }
            int node = successors[at][followed[at]];
            boolean isNew = number[node] == NONE;
            if (isNew) {
                number[node] = count;
                parent[count] = at;
                successors[count++] = successors(body, node);
            }
            successors[at][followed[at]++] = number[node];
            at = isNew ? number[node] : at;
        }
        return ControlFlow.reversed(count == successors.length ? successors : Arrays.copyOf(successors, count));
    }

    private static int[] successors(Body body, int node) {
        int block = node / 2;
        if (node == top(block)) {
            List<Body.Handler> handlers = body.block(block).handlers();
            int[] nodes = new int[handlers.size() + 1];
            for (int i = 1; i < nodes.length; i++) {
                nodes[i] = top(handlers.get(i - 1).block());
            }
            nodes[0] = bottom(block);
            return nodes;
        }
        int[] targets = body.terminator(block).blocks;
        int[] nodes = new int[targets.length];
        for (int i = 0; i < nodes.length; i++) {
            nodes[i] = top(targets[i]);
        }
        return nodes;
    }

    private int[] immediateDominators(int[][] predecessors, int[] parent) {
        int count = predecessors.length;
        int[] dominator = new int[count];
        int[] bucket = new int[count];
        int[] nextInBucket = new int[count];
        Arrays.fill(ancestor, NONE);
        Arrays.fill(bucket, NONE);
        for (int node = 0; node < count; node++) {
            semi[node] = node;
            best[node] = node;
        }
        for (int node = count - 1; node > 0; node--) {
            for (int predecessor : predecessors[node]) {
                semi[node] = Math.min(semi[node], semi[leastAbove(predecessor)]);
            }
            nextInBucket[node] = bucket[semi[node]];
            bucket[semi[node]] = node;
            ancestor[node] = parent[node];
            for (int waiting = bucket[parent[node]]; waiting != NONE; waiting = nextInBucket[waiting]) {
                int least = leastAbove(waiting);
                dominator[waiting] = semi[least] < semi[waiting] ? least : parent[node];
            }
            bucket[parent[node]] = NONE;
        }
        for (int node = 1; node < count; node++) {
            dominator[node] = dominator[node] == semi[node] ? dominator[node] : dominator[dominator[node]];
        }
        return dominator;
    }

    /** The node with the least semidominator on the way up from a node, which it shortens for the next time. */
    private int leastAbove(int node) {
        if (ancestor[node] == NONE || ancestor[ancestor[node]] == NONE) {
            return best[node];
        }
        int length = 0;
        for (int at = node; ancestor[ancestor[at]] != NONE; at = ancestor[at]) {
            path[length++] = at;
        }
        while (length > 0) {
            int at = path[--length];
            if (semi[best[ancestor[at]]] < semi[best[at]]) {
                best[at] = best[ancestor[at]];
            }
            ancestor[at] = ancestor[ancestor[at]];
        }
        return best[node];
    }

    private void layOut(int[] dominator) {
        for (int node = dominator.length - 1; node > 0; node--) {
            size[dominator[node]] += ++size[node];
        }
        size[0]++;
        int[] used = new int[dominator.length];
        for (int node = 1; node < dominator.length; node++) {
            start[node] = start[dominator[node]] + 1 + used[dominator[node]];
            used[dominator[node]] += size[node];
        }
    }
}
