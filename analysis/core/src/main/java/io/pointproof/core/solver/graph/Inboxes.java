package io.pointproof.core.solver.graph;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** For each node, the sets that were sent to it and that it has not yet taken in: linked lists in two arrays. */
final class Inboxes {
    /** Cell 0 is never used, so that it can end a list. */
    private static final int END = 0;

    private int[] heads = {};
    private @Nullable IdSet[] sets = new IdSet[1024];
    private int[] next = new int[1024];
    private IdSet[] taken = new IdSet[64];
    private int used = 1;
    private int free = END;

    void reserve(int nodes) {
        heads = Arrays.copyOf(heads, nodes);
    }

    /** Adds a set, and says whether the inbox was empty. */
    boolean add(int node, IdSet set) {
        int head = heads[node];
        if (sets[head] == set) {
            return false;
        }
        int cell = free;
        if (cell != END) {
            free = next[cell];
        } else {
            if (used == next.length) {
                next = Arrays.copyOf(next, 2 * used);
                sets = Arrays.copyOf(sets, 2 * used);
            }
            cell = used++;
        }
        sets[cell] = set;
        next[cell] = head;
        heads[node] = cell;
        return head == END;
    }

    /** Empties an inbox into {@link #taken}, and says how many sets it held. */
    int take(int node) {
        int count = 0;
        for (int cell = heads[node]; cell != END; ) {
            if (count == taken.length) {
                taken = Arrays.copyOf(taken, 2 * count);
            }
            taken[count++] = Objects.requireNonNull(sets[cell]);
            int following = next[cell];
            sets[cell] = null;
            next[cell] = free;
            free = cell;
            cell = following;
        }
        heads[node] = END;
        return count;
    }

    /** Starts with the sets of the inbox that was emptied last. */
    IdSet[] taken() {
        return taken;
    }
}
