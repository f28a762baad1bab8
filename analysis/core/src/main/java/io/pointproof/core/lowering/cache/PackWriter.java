package io.pointproof.core.lowering.cache;

import io.pointproof.core.ir.Body;
import io.pointproof.core.ir.Member;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** Builds the bytes of a {@link Pack}. */
final class PackWriter {
    private final Object2IntOpenHashMap<Object> symbolIds = new Object2IntOpenHashMap<>(1 << 12);
    private final List<Object> symbols = new ArrayList<>();
    private final BodyEncoder encoder = new BodyEncoder(this);
    private byte[] data = new byte[1 << 16];
    private int size;
    private int[] ends = new int[1 << 10];
    private int records;

    /** Adds a body, and returns the number of its record. */
    int add(Body body) {
        encoder.write(body);
        endRecord();
        return records - 1;
    }

    int size() {
        return size;
    }

    /** Takes the record of each key. */
    byte[] finish(SortedMap<CacheKey, Integer> bodies) {
        IntArrayList order = new IntArrayList(bodies.values());
        // Writing a member adds its names to the list.
        for (int id = 0; id < symbols.size(); id++) {
            if (symbols.get(id) instanceof Member member) {
                name(member.owner());
                name(member.name());
                name(member.descriptor());
            } else {
                characters((String) symbols.get(id));
            }
            order.add(records);
            endRecord();
        }
        int start = Pack.HEADER_BYTES + bodies.size() * CacheKey.BYTES + (order.size() + 1) * Integer.BYTES;
        byte[] bytes = new byte[start + size];
        ByteBuffer pack = ByteBuffer.wrap(bytes);
        pack.putInt(0).putInt(bodies.size()).putInt(symbols.size());
        for (CacheKey key : bodies.keySet()) {
            key.write(pack);
        }
        for (int i = 0; i < order.size(); i++) {
            int record = order.getInt(i);
            int from = record == 0 ? 0 : ends[record - 1];
            pack.putInt(start);
            System.arraycopy(data, from, bytes, start, ends[record] - from);
            start += ends[record] - from;
        }
        pack.putInt(start).clear();
        pack.putInt(0, Pack.checksum(pack));
        return bytes;
    }

    /** Writes any int; those from -1 to 126 take one byte. */
    void number(int number) {
        if (size + Long.BYTES > data.length) {
            data = Arrays.copyOf(data, 2 * data.length);
        }
        int rest = number + 1;
        for (; (rest & ~0x7f) != 0; rest >>>= 7) {
            data[size++] = (byte) (rest | 0x80);
        }
        data[size++] = (byte) rest;
    }

    void name(@Nullable String name) {
        number(name == null ? -1 : symbol(name));
    }

    void member(Member member) {
        number(symbol(member));
    }

    private int symbol(Object symbol) {
        int id = symbolIds.getOrDefault(symbol, symbols.size());
        if (id == symbols.size()) {
            symbolIds.put(symbol, id);
            symbols.add(symbol);
        }
        return id;
    }

    /** No charset will do, since a class file's strings may hold half of a surrogate pair. */
    private void characters(String text) {
        number(text.length());
        for (int i = 0; i < text.length(); i++) {
            number(text.charAt(i));
        }
    }

    private void endRecord() {
        if (records == ends.length) {
            ends = Arrays.copyOf(ends, 2 * records);
        }
        ends[records++] = size;
    }
}
