package io.pointproof.core.result.store;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The shared sets of objects and of instances. Each is an earlier set, its base, plus some members. */
public final class SetTable {
    private final LineTable lines;
    // Threads may race to fill an entry, with equal immutable values.
    private final @Nullable Part[] parts;

    @SuppressWarnings("ArrayRecordComponent")
    private record Part(int base, int[] added) {}

    SetTable(LineTable lines) {
        this.lines = lines;
        parts = new Part[lines.count()];
    }

    public int base(int set) {
        return part(set).base;
    }

    /** The members that a set adds to its base, in ascending order. The array is shared. */
    public int[] added(int set) {
        return part(set).added;
    }

    private Part part(int set) {
        Part part = parts[set >= 0 && set < parts.length ? set : lines.checked(set)];
        if (part == null) {
            LineCursor line = lines.cursor(set).open();
            int base = line.next();
            if (set > 0 && base >= set) {
                throw lines.damaged("set " + set + " does not build on an earlier one");
            }
            int[] members = line.rest();
            for (int i = 0, last = -1; i < members.length; last = members[i++]) {
                members[i] += Math.max(last, 0);
                if (members[i] <= last) {
                    throw lines.damaged("the members of set " + set + " do not ascend");
                }
            }
            part = new Part(base, members);
            parts[set] = part;
        }
        return part;
    }

    public boolean contains(int set, int member) {
        for (int part = set; part != 0; part = base(part)) {
            if (Arrays.binarySearch(added(part), member) >= 0) {
                return true;
            }
        }
        return false;
    }

    /** A set's members, in no order. */
    public int[] members(int set) {
        IntArrayList members = new IntArrayList();
        for (int part = set; part != 0; part = base(part)) {
            members.addElements(members.size(), added(part));
        }
        return members.toIntArray();
    }

    /** Visits the members of a set, except those of the sets in {@code expanded}, which gains it and its bases. */
    public void expand(int set, BitSet expanded, IntConsumer visitor) {
        for (int part = lines.checked(set); part != 0 && !expanded.get(part); part = base(part)) {
            expanded.set(part);
            for (int member : added(part)) {
                visitor.accept(member);
            }
        }
    }
}
