package io.pointproof.core.certificate;

import io.pointproof.core.json.PlainLines;
import io.pointproof.core.solver.graph.IdSet;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Numbers the distinct sets from the smallest up, so that each can be written as an earlier one and a few more ids. */
final class SetNumbering {
    private static final int MIN_SIZE_FOR_BASE = 8;
    private static final int BASES_TRIED = 64;

    private final Long2IntOpenHashMap tickets = new Long2IntOpenHashMap(1 << 14);
    private final List<IdSet> added = new ArrayList<>(List.of(IdSet.EMPTY));
    private int[] ids = {};

    SetNumbering() {
        tickets.defaultReturnValue(-1);
    }

    /** Returns a ticket for the set's id. That of the empty set is 0. */
    int add(IdSet set) {
        int ticket = set.isEmpty() ? 0 : tickets.putIfAbsent(set.fingerprint(), added.size());
        if (ticket >= 0) {
            return ticket;
        }
        added.add(set);
        return added.size() - 1;
    }

    /** Valid after {@link #write}. */
    int id(int ticket) {
        return ids[ticket];
    }

    private IdSet[] numberBySize() {
        long[] order = new long[added.size()];
        for (int ticket = 0; ticket < order.length; ticket++) {
            order[ticket] = (long) added.get(ticket).size() << Integer.SIZE | ticket;
        }
        Arrays.sort(order);
        ids = new int[order.length];
        IdSet[] sorted = new IdSet[order.length];
        for (int id = 0; id < order.length; id++) {
            ids[(int) order[id]] = id;
            sorted[id] = added.get((int) order[id]);
        }
        return sorted;
    }

    void write(PlainLines out) throws IOException {
        IdSet[] sets = numberBySize();
        // A near subset mostly starts with the same member, so the sets are chained by that.
        Int2IntOpenHashMap lastWithFirstMember = new Int2IntOpenHashMap();
        int[] previous = new int[sets.length];
        for (int id = 0; id < sets.length; id++) {
            IdSet set = sets[id];
            if (set.size() >= MIN_SIZE_FOR_BASE) {
                previous[id] = lastWithFirstMember.put(set.first(), id);
            }
            int base = previous[id];
            for (int tried = 1; !set.containsAll(sets[base]); tried++) {
                base = tried == BASES_TRIED ? 0 : previous[base];
            }
            out.openArray();
            out.number(base);
            int last = 0;
            for (int member : set.without(sets[base])) {
                out.number(member - last);
                last = member;
            }
            out.closeArray().endLine();
        }
    }
}
