package io.pointproof.core.solver.graph;

/** Lets some objects through. Its answer for an object never changes once that object is in a set. */
public interface IdFilter {
    /** Those of the bits that pass, where bit b stands for the id {@code 64 * index + b}. */
    long keep(int index, long bits);

    /** Filters so many words in place, drops those that become empty, and says how many are left. */
    default int keep(int[] indexes, long[] words, int count) {
        int left = 0;
        for (int i = 0; i < count; i++) {
            words[left] = keep(indexes[i], words[i]);
            indexes[left] = indexes[i];
            left += words[left] == 0 ? 0 : 1;
        }
        return left;
    }

    /** A number that no other filter of the same analysis has. */
    int id();

    /** Whether all that passes this is known to pass another. */
    default boolean implies(IdFilter wider) {
        return id() == wider.id();
    }

    default boolean passes(int member) {
        return keep(member >>> 6, 1L << member) != 0;
    }
}
