package io.pointproof.core.solver.graph;

import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Makes sets, and shares the equal ones.
 *
 * <p>A set's fingerprint is a sum over its members, so that of a disjoint union is known before the union is built,
 * and most unions are found here and never built. Equal fingerprints are taken for equal sets. Among a million sets the
 * chance that two collide is about one in ten million, and the checker would then reject the result.
 */
public final class SetTable {
    private static final long SEED = 0x5DEECE66DL;
    private static final int QUARTERS = 4;
    private static final int QUARTER_BITS = 16;
    private static final long QUARTER = 0xFFFF;

    /** A set is dense if at least one in this many of the words that it spans is in use. */
    private static final int DENSITY = 4;

    /** Selecting from fewer words is quicker than looking the result up. */
    private static final int MIN_WORDS_TO_REMEMBER = 6;

    /** Walking along a sparse set is quicker than searching it, unless it has more words than this for each one sought. */
    private static final int WALKED_FOR_EACH_WORD = 12;

    private static final int WORDS_OF_A_SET = 8;
    private static final int MAX_SHARED_WORDS = 1 << 19;

    private final Long2ObjectOpenHashMap<IdSet> shared = new Long2ObjectOpenHashMap<>(1 << 14);
    private @Nullable IdSet[] singletons = {};
    private long sharedWords;
    private final RecentSelections recent = new RecentSelections();

    // Not hashes of the indexes: that of 2i is too often twice that of i, which makes two singletons collide.
    private final SplittableRandom keySource = new SplittableRandom(SEED);
    private long[] keys = {};

    // The union that is being gathered: its words by index, and a bit for each index in use.
    private long[] gathered = {};
    private long[] touched = {};
    private int firstTouched = Integer.MAX_VALUE;
    private int lastTouched = -1;

    // The words of the set that is being built, in ascending order.
    private int[] indexes = {};
    private long[] words = {};

    public SetTable() {
        reserve(63);
    }

    private void reserve(int index) {
        if (index < gathered.length) {
            return;
        }
        int capacity = 2 * index + 2;
        gathered = Arrays.copyOf(gathered, capacity);
        touched = Arrays.copyOf(touched, capacity / Long.SIZE + 1);
        indexes = Arrays.copyOf(indexes, capacity);
        words = Arrays.copyOf(words, capacity);
        singletons = Arrays.copyOf(singletons, Long.SIZE * capacity);
        int known = keys.length;
        keys = Arrays.copyOf(keys, QUARTERS * capacity);
        for (int i = known; i < keys.length; i++) {
            keys[i] = keySource.nextLong();
        }
    }

    public IdSet of(int id) {
        reserve(id >>> 6);
        IdSet known = singletons[id];
        if (known != null) {
            return known;
        }
        indexes[0] = id >>> 6;
        words[0] = 1L << id;
        return build(1);
    }

    /** Adds to the union that {@link #takeGathered} returns. */
    public void gather(int id) {
        reserve(id >>> 6);
        gatherWord(id >>> 6, 1L << id);
    }

    /** Adds to the union that {@link #takeGathered} returns. */
    public void gather(IdSet set) {
        long[] source = set.words;
        int[] sparse = set.indexes;
        for (int i = 0; i < source.length; i++) {
            if (source[i] != 0) {
                gatherWord(sparse == null ? set.first + i : sparse[i], source[i]);
            }
        }
    }

    private void gatherWord(int index, long bits) {
        if (gathered[index] == 0) {
            int group = index >>> 6;
            touched[group] |= 1L << index;
            firstTouched = Math.min(firstTouched, group);
            lastTouched = Math.max(lastTouched, group);
        }
        gathered[index] |= bits;
    }

    public IdSet takeGathered() {
        return takeGathered(null, IdSet.EMPTY);
    }

    /** What was gathered, passes the filter and is not yet known. */
    private IdSet takeGathered(@Nullable IdFilter filter, IdSet known) {
        int count = 0;
        for (int group = firstTouched; group <= lastTouched; group++) {
            for (long rest = touched[group]; rest != 0; rest &= rest - 1) {
                int index = group << 6 | Long.numberOfTrailingZeros(rest);
                indexes[count] = index;
                words[count++] = gathered[index];
                gathered[index] = 0;
            }
            touched[group] = 0;
        }
        firstTouched = Integer.MAX_VALUE;
        lastTouched = -1;
        return build(subtract(filter == null ? count : filter.keep(indexes, words, count), known));
    }

    /** The members that pass the filter and are not yet known. */
    public IdSet select(IdSet set, @Nullable IdFilter filter, IdSet known) {
        if (filter == null && known.size == 0) {
            return set;
        }
        if (set == known) {
            return IdSet.EMPTY;
        }
        if (set.words.length == 1) {
            long bits = set.words[0] & ~known.word(set.first);
            bits = filter == null || bits == 0 ? bits : filter.keep(set.first, bits);
            if (bits == 0 || bits == set.words[0]) {
                return bits == 0 ? IdSet.EMPTY : set;
            }
        }
        if (set.words.length < MIN_WORDS_TO_REMEMBER) {
            return selectAfresh(set, filter, known);
        }
        long key = RecentSelections.keyOf(filter, known) + RecentSelections.keyOf(set);
        IdSet selected = recent.find(key);
        return selected != null ? selected : recent.remember(key, selectAfresh(set, filter, known));
    }

    /** The members of some sets that pass the filter and are not yet known. */
    IdSet select(Node.Letter sets, @Nullable IdFilter filter, IdSet known) {
        if (sets.next() == null) {
            return select(sets.objects(), filter, known);
        }
        long key = RecentSelections.keyOf(filter, known);
        int length = 0;
        for (Node.Letter each = sets; each != null; each = each.next()) {
            key += RecentSelections.keyOf(each.objects());
            length += each.objects().words.length;
        }
        IdSet selected = length < MIN_WORDS_TO_REMEMBER ? null : recent.find(key);
        if (selected != null) {
            return selected;
        }
        for (Node.Letter each = sets; each != null; each = each.next()) {
            gather(each.objects());
        }
        selected = takeGathered(filter, known);
        return length < MIN_WORDS_TO_REMEMBER ? selected : recent.remember(key, selected);
    }

    private IdSet selectAfresh(IdSet set, @Nullable IdFilter filter, IdSet known) {
        long[] source = set.words;
        int[] sparse = set.indexes;
        int count = 0;
        for (int i = 0; i < source.length; i++) {
            indexes[count] = sparse == null ? set.first + i : sparse[i];
            words[count] = source[i];
            count += source[i] == 0 ? 0 : 1;
        }
        count = subtract(filter == null ? count : filter.keep(indexes, words, count), known);
        int size = 0;
        for (int i = 0; i < count; i++) {
            size += Long.bitCount(words[i]);
        }
        return size == set.size ? set : build(count);
    }

    /** Takes a set away from the first words of the one that is being built, and says how many words are left. */
    private int subtract(int count, IdSet known) {
        long[] theirs = known.words;
        int[] sparse = known.indexes;
        boolean walk = sparse != null && sparse.length < WALKED_FOR_EACH_WORD * count;
        int left = 0;
        int at = 0;
        for (int i = 0; i < count; i++) {
            int index = indexes[i];
            if (sparse == null) {
                at = index - known.first;
            } else if (walk) {
                while (at < sparse.length - 1 && sparse[at] < index) {
                    at++;
                }
            } else {
                at = Arrays.binarySearch(sparse, index);
            }
            boolean shared = at >= 0 && at < theirs.length && (sparse == null || sparse[at] == index);
            long bits = shared ? words[i] & ~theirs[at] : words[i];
            indexes[left] = index;
            words[left] = bits;
            left += bits == 0 ? 0 : 1;
        }
        return left;
    }

    public IdSet union(IdSet left, IdSet right) {
        return disjointUnion(left, select(right, null, left));
    }

    /** The union of two sets that share no member. */
    public IdSet disjointUnion(IdSet left, IdSet right) {
        if (left.size == 0 || right.size == 0) {
            return left.size == 0 ? right : left;
        }
        long fingerprint = left.fingerprint + right.fingerprint;
        int size = left.size + right.size;
        IdSet known = shared.get(fingerprint);
        if (known != null && known.size == size) {
            return known;
        }
        int first = Math.min(left.indexAt(0), right.indexAt(0));
        int last = Math.max(left.indexAt(left.words.length - 1), right.indexAt(right.words.length - 1));
        if (left.indexes == null && DENSITY * left.words.length > last - first) {
            long[] dense = new long[last - first + 1];
            System.arraycopy(left.words, 0, dense, left.first - first, left.words.length);
            for (int i = 0; i < right.words.length; i++) {
                dense[right.indexAt(i) - first] |= right.words[i];
            }
            return share(new IdSet(first, null, dense, size, fingerprint));
        }
        return create(merge(left, right), size, fingerprint);
    }

    private int merge(IdSet left, IdSet right) {
        int count = 0;
        int l = 0;
        int r = 0;
        while (l < left.words.length || r < right.words.length) {
            int leftIndex = l < left.words.length ? left.indexAt(l) : Integer.MAX_VALUE;
            int rightIndex = r < right.words.length ? right.indexAt(r) : Integer.MAX_VALUE;
            int index = Math.min(leftIndex, rightIndex);
            long bits = (leftIndex == index ? left.words[l++] : 0) | (rightIndex == index ? right.words[r++] : 0);
            if (bits != 0) {
                indexes[count] = index;
                words[count++] = bits;
            }
        }
        return count;
    }

    private IdSet build(int count) {
        if (count == 0) {
            return IdSet.EMPTY;
        }
        if (count == 1 && (words[0] & (words[0] - 1)) == 0) {
            return singleton(indexes[0] << 6 | Long.numberOfTrailingZeros(words[0]));
        }
        return find(count);
    }

    /** Most sets have one member, and an array finds those with fewer misses of the cache than the table. */
    private IdSet singleton(int id) {
        IdSet set = singletons[id];
        if (set == null) {
            set = find(1);
            singletons[id] = set;
        }
        return set;
    }

    private IdSet find(int count) {
        long fingerprint = 0;
        int size = 0;
        for (int i = 0; i < count; i++) {
            long bits = words[i];
            int key = QUARTERS * indexes[i];
            size += Long.bitCount(bits);
            // By quarters, since multiplying a whole word would leave its top bits almost no effect.
            fingerprint += (bits & QUARTER) * keys[key]
                    + ((bits >>> QUARTER_BITS) & QUARTER) * keys[key + 1]
                    + ((bits >>> (2 * QUARTER_BITS)) & QUARTER) * keys[key + 2]
                    + (bits >>> (3 * QUARTER_BITS)) * keys[key + 3];
        }
        IdSet known = shared.get(fingerprint);
        return known != null && known.size == size ? known : create(count, size, fingerprint);
    }

    private IdSet create(int count, int size, long fingerprint) {
        int first = indexes[0];
        int span = indexes[count - 1] - first + 1;
        if (DENSITY * count < span) {
            return share(new IdSet(0, Arrays.copyOf(indexes, count), Arrays.copyOf(words, count), size, fingerprint));
        }
        long[] dense = new long[span];
        for (int i = 0; i < count; i++) {
            dense[indexes[i] - first] = words[i];
        }
        return share(new IdSet(first, null, dense, size, fingerprint));
    }

    private IdSet share(IdSet set) {
        // Most sets are soon outgrown, and the table must not keep them alive. Forgetting a live one only costs a copy.
        sharedWords += set.words.length + WORDS_OF_A_SET;
        if (sharedWords > MAX_SHARED_WORDS) {
            shared.clear();
            sharedWords = 0;
        }
        shared.put(set.fingerprint, set);
        return set;
    }
}
