package io.pointproof.checker.read;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An immutable set of ids, held as chunks of 512 bits. A set shares the chunks that it has in common with the set it
 * was built from, which keeps the certificate's many large, similar sets small and quick to compare.
 */
public final class IdSet {
    public static final IdSet EMPTY = new IdSet(0, new int[0], new long[0][]);
    static final int CHUNK_SHIFT = 9;
    private static final int WORDS = 8;
    private static final int UNNUMBERED = -1;

    /** The set's line in the certificate, or -1 for one that the checker computed. */
    public final int id;

    /** The greatest member, or -1. */
    public final int last;

    /** Ascending. No chunk is empty. */
    private final int[] keys;

    private final long[][] chunks;

    private IdSet(int id, int[] keys, long[][] chunks) {
        this.id = id;
        this.keys = keys;
        this.chunks = chunks;
        int word = WORDS - 1;
        while (keys.length > 0 && chunks[keys.length - 1][word] == 0) {
            word--;
        }
        last = keys.length == 0
                ? -1
                : member(keys[keys.length - 1], word, Long.highestOneBit(chunks[keys.length - 1][word]));
    }

    public static IdSet of(int... ascending) {
        return EMPTY.plus(ascending, UNNUMBERED);
    }

    IdSet plus(int[] ascending, int newId) {
        Builder sum = new Builder(keys.length + Math.min(ascending.length, span(ascending)));
        int mine = 0;
        for (int next = 0; next < ascending.length; ) {
            int key = ascending[next] >>> CHUNK_SHIFT;
            for (; mine < keys.length && keys[mine] < key; mine++) {
                sum.add(keys[mine], chunks[mine]);
            }
            long[] chunk =
                    mine < keys.length && keys[mine] == key ? Arrays.copyOf(chunks[mine++], WORDS) : new long[WORDS];
            for (; next < ascending.length && ascending[next] >>> CHUNK_SHIFT == key; next++) {
                chunk[(ascending[next] >>> 6) % WORDS] |= 1L << ascending[next];
            }
            sum.add(key, chunk);
        }
        for (; mine < keys.length; mine++) {
            sum.add(keys[mine], chunks[mine]);
        }
        return sum.build(newId);
    }

    private static int span(int[] ascending) {
        return ascending.length == 0 ? 0 : (ascending[ascending.length - 1] >>> CHUNK_SHIFT) + 1;
    }

    public static IdSet union(List<IdSet> sets) {
        if (sets.size() <= 1) {
            return sets.isEmpty() ? EMPTY : sets.get(0);
        }
        int width = 0;
        for (IdSet set : sets) {
            width = Math.max(width, (set.last >> CHUNK_SHIFT) + 1);
        }
        long[][] all = new long[width][];
        for (IdSet set : sets) {
            for (int i = 0; i < set.keys.length; i++) {
                int key = set.keys[i];
                if (all[key] == null) {
                    all[key] = new long[WORDS];
                }
                for (int word = 0; word < WORDS; word++) {
                    all[key][word] |= set.chunks[i][word];
                }
            }
        }
        Builder union = new Builder(width);
        for (int key = 0; key < width; key++) {
            union.add(key, all[key]);
        }
        return union.build(UNNUMBERED);
    }

    public boolean isEmpty() {
        return keys.length == 0;
    }

    /** The number of chunks: what a comparison costs. */
    public int width() {
        return keys.length;
    }

    public IdSet and(IdSet other) {
        return keys.length <= other.keys.length ? masked(other, 0) : other.masked(this, 0);
    }

    public IdSet minus(IdSet other) {
        return masked(other, -1);
    }

    /** Keeps the bits that are set in the mask, or, if {@code flip} is all ones, those that are clear. */
    private IdSet masked(IdSet mask, long flip) {
        Builder kept = new Builder(keys.length);
        boolean same = true;
        for (int i = 0; i < keys.length; i++) {
            long[] theirs = mask.chunk(keys[i]);
            long[] chunk = theirs == null ? (flip == 0 ? null : chunks[i]) : masked(chunks[i], theirs, flip);
            same &= chunk == chunks[i];
            kept.add(keys[i], chunk);
        }
        return same ? this : kept.build(UNNUMBERED);
    }

    private static long @Nullable [] masked(long[] chunk, long[] mask, long flip) {
        long kept = 0;
        long lost = 0;
        for (int word = 0; word < WORDS; word++) {
            kept |= chunk[word] & (mask[word] ^ flip);
            lost |= chunk[word] & ~(mask[word] ^ flip);
        }
        if (kept == 0 || lost == 0) {
            return kept == 0 ? null : chunk;
        }
        long[] result = new long[WORDS];
        for (int word = 0; word < WORDS; word++) {
            result[word] = chunk[word] & (mask[word] ^ flip);
        }
        return result;
    }

    public boolean intersects(IdSet other) {
        if (keys.length > other.keys.length) {
            return other.intersects(this);
        }
        for (int i = 0; i < keys.length; i++) {
            long[] theirs = other.chunk(keys[i]);
            for (int word = 0; theirs != null && word < WORDS; word++) {
                if ((chunks[i][word] & theirs[word]) != 0) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The least member that {@code other} lacks, and that {@code among} has; or -1. */
    public int firstMissingFrom(IdSet other, IdSet among) {
        int at = 0;
        for (int i = 0; i < keys.length; i++) {
            while (at < other.keys.length && other.keys[at] < keys[i]) {
                at++;
            }
            long[] theirs = at < other.keys.length && other.keys[at] == keys[i] ? other.chunks[at] : null;
            long[] counted = among == this ? chunks[i] : among.chunk(keys[i]);
            if (counted == null || theirs == chunks[i]) {
                continue;
            }
            for (int word = 0; word < WORDS; word++) {
                long missing = chunks[i][word] & counted[word] & ~(theirs == null ? 0 : theirs[word]);
                if (missing != 0) {
                    return member(keys[i], word, missing);
                }
            }
        }
        return -1;
    }

    public int[] members() {
        int count = 0;
        for (long[] chunk : chunks) {
            for (long bits : chunk) {
                count += bits == 0 ? 0 : Long.bitCount(bits);
            }
        }
        int[] members = new int[count];
        int next = 0;
        for (int i = 0; i < keys.length; i++) {
            for (int word = 0; word < WORDS; word++) {
                for (long bits = chunks[i][word]; bits != 0; bits &= bits - 1) {
                    members[next++] = member(keys[i], word, bits);
                }
            }
        }
        return members;
    }

    private static int member(int key, int word, long bits) {
        return (key << CHUNK_SHIFT) + (word << 6) + Long.numberOfTrailingZeros(bits);
    }

    private long @Nullable [] chunk(int key) {
        int at = Arrays.binarySearch(keys, key);
        return at < 0 ? null : chunks[at];
    }

    private static final class Builder {
        private final int[] keys;
        private final long[][] chunks;
        private int count;

        Builder(int capacity) {
            keys = new int[capacity];
            chunks = new long[capacity][];
        }

        void add(int key, long @Nullable [] chunk) {
            if (chunk != null) {
                keys[count] = key;
                chunks[count++] = chunk;
            }
        }

        IdSet build(int id) {
            return count == keys.length
                    ? new IdSet(id, keys, chunks)
                    : new IdSet(id, Arrays.copyOf(keys, count), Arrays.copyOf(chunks, count));
        }
    }
}
