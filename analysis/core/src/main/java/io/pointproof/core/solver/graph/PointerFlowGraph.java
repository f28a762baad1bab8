package io.pointproof.core.solver.graph;

import it.unimi.dsi.fastutil.ints.IntArrayFIFOQueue;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Pointers, the edges along which objects flow, and their propagation. Only differences travel.
 *
 * <p>Small sets propagate at once, which discovers most of the program. Large ones mostly belong to a few huge
 * cycles, where any change touches every node, so their changes wait and travel together in waves.
 */
public final class PointerFlowGraph {
    /** No node. Edges to or from it are ignored. */
    public static final int NONE = -1;

    private static final int SMALL_SET = 24;
    private static final int MIN_WORDS_TO_SWEEP = 1 << 22;
    private static final int[] NO_SUCCESSORS = {};

    private final SetTable table;
    private final Inboxes inboxes = new Inboxes();
    private final IntArrayFIFOQueue smallChanges = new IntArrayFIFOQueue();
    private final WaveOrder waves = new WaveOrder();

    private IdSet[] sets = {};
    private @Nullable IdFilter[] filters = {};
    private @Nullable Watcher[] watchers = {};
    private int[][] successors = {};
    private int[] successorCounts = {};
    private int nodes;
    private long edges;
    private long edgesWhenSorted;
    private long sentSinceSorted;
    private long wordsToSweep = MIN_WORDS_TO_SWEEP;

    public PointerFlowGraph(SetTable table) {
        this.table = table;
    }

    /** Adds a pointer that holds only what passes the filter. Nodes are numbered in the order that they are added. */
    public int addNode(@Nullable IdFilter filter) {
        if (nodes == sets.length) {
            grow(Math.max(1 << 14, nodes + nodes / 2));
        }
        filters[nodes] = filter;
        return nodes++;
    }

    private void grow(int capacity) {
        sets = Arrays.copyOf(sets, capacity);
        Arrays.fill(sets, nodes, capacity, IdSet.EMPTY);
        successors = Arrays.copyOf(successors, capacity);
        Arrays.fill(successors, nodes, capacity, NO_SUCCESSORS);
        successorCounts = Arrays.copyOf(successorCounts, capacity);
        filters = Arrays.copyOf(filters, capacity);
        watchers = Arrays.copyOf(watchers, capacity);
        inboxes.reserve(capacity);
        waves.reserve(capacity);
    }

    public int nodeCount() {
        return nodes;
    }

    public IdSet objects(int node) {
        return node == NONE ? IdSet.EMPTY : sets[node];
    }

    public void addEdge(int source, int target) {
        if (source == NONE || target == NONE || source == target) {
            return;
        }
        int count = successorCounts[source];
        int[] targets = successors[source];
        if (count > 0 && targets[count - 1] == target) {
            return;
        }
        if (count == targets.length) {
            targets = Arrays.copyOf(targets, Math.max(2, 2 * count));
            successors[source] = targets;
        }
        targets[count] = target;
        successorCounts[source] = count + 1;
        edges++;
        send(target, sets[source]);
    }

    /** Applies a rule to the objects that a pointer has and will have. */
    public void watch(int node, Watcher watcher) {
        watcher.next = watchers[node];
        watchers[node] = watcher;
        if (sets[node].size > 0) {
            watcher.arrived(sets[node]);
        }
    }

    /** Adds objects to a pointer, once it is their turn. */
    public void send(int node, IdSet objects) {
        IdSet known = sets[node];
        if (objects.size == 0 || objects == known) {
            return;
        }
        if (objects.words.length == 1 && (objects.words[0] & ~known.word(objects.first)) == 0) {
            return;
        }
        if (inboxes.add(node, objects)) {
            if (known.size + objects.size <= SMALL_SET) {
                smallChanges.enqueue(node);
            } else {
                waves.add(node);
            }
        }
    }

    /** Propagates among the small sets, until they are stable. */
    public void propagateSmall() {
        while (!smallChanges.isEmpty()) {
            takeIn(smallChanges.dequeueInt());
        }
    }

    public boolean isStable() {
        return smallChanges.isEmpty() && waves.isEmpty();
    }

    /** Propagates once through the large sets. */
    public void wave() {
        // Sorting costs about as much as sending along every edge, and a few new edges spoil little of the order.
        if (edges > edgesWhenSorted + edgesWhenSorted / 16 && 2 * sentSinceSorted > edges) {
            waves.sort(nodes, successors, successorCounts);
            edgesWhenSorted = edges;
            sentSinceSorted = 0;
        }
        for (int node = waves.next(); node >= 0; node = waves.next()) {
            takeIn(node);
        }
    }

    private void takeIn(int node) {
        IdSet known = sets[node];
        int received = inboxes.take(node);
        IdSet added = table.select(inboxes.taken(), received, filters[node], known);
        if (added.size == 0) {
            return;
        }
        IdSet grown = table.disjointUnion(known, added);
        sets[node] = grown;
        int[] targets = successors[node];
        int count = successorCounts[node];
        sentSinceSorted += count;
        for (int i = 0; i < count; i++) {
            if (sets[targets[i]] != grown) {
                send(targets[i], added);
            }
        }
        for (Watcher watcher = watchers[node]; watcher != null; watcher = watcher.next) {
            watcher.arrived(added);
        }
        if (table.sharedWords() > wordsToSweep) {
            table.retainOnly(sets, nodes);
            wordsToSweep = 2 * table.sharedWords() + MIN_WORDS_TO_SWEEP;
        }
    }
}
