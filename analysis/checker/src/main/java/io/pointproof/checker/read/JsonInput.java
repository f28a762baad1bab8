package io.pointproof.checker.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A strict cursor over untrusted JSON: the caller says what must come next, and anything else is rejected. */
public final class JsonInput extends JsonScanner {
    private int[] buffer = new int[64];

    JsonInput(String file, byte[] bytes, int end, int firstLine, boolean byLine) {
        super(file, bytes, end, firstLine, byLine);
    }

    /** Reads a file that holds one object. */
    public static <T> T document(String file, byte[] bytes, Function<JsonInput, T> reader) {
        JsonInput in = new JsonInput(file, bytes, bytes.length, 1, false);
        T value = in.object(() -> reader.apply(in));
        in.endLine();
        return value;
    }

    /** Reads a list whose elements the reader takes, all of them. */
    <T> T array(Supplier<T> reader) {
        beginArray();
        T value = reader.get();
        endArray();
        return value;
    }

    /** Reads an object whose keys and values the reader takes, all of them. */
    <T> T object(Supplier<T> reader) {
        open('{', "an object");
        T value = reader.get();
        close('}', "the end of the object");
        return value;
    }

    <T> List<T> arrays(Supplier<T> reader) {
        return list(() -> array(reader));
    }

    <T> List<T> objects(Supplier<T> reader) {
        return list(() -> object(reader));
    }

    JsonInput beginArray() {
        open('[', "a list");
        return this;
    }

    void endArray() {
        close(']', "the end of the list");
    }

    /** Whether a list has another element, after those that were read. */
    boolean hasNext(List<?> read) {
        boolean more = hasNext();
        check(!more || read.size() < Limits.ELEMENTS, "a list is longer than the limit");
        return more;
    }

    public JsonInput key(String name) {
        if (!optionalKey(name)) {
            throw error("expected the key \"" + name + '"');
        }
        return this;
    }

    public String text(String name) {
        return key(name).string();
    }

    /** Passes over a key whose string, if it has one, is only for people. */
    JsonInput skipText(String name) {
        key(name).stringOrNull();
        return this;
    }

    boolean takeNull() {
        return literal("null");
    }

    boolean bool() {
        boolean value = literal("true");
        check(value || literal("false"), "expected true or false");
        return value;
    }

    @Nullable
    String stringOrNull() {
        return takeNull() ? null : string();
    }

    /** An integer from {@code least} up to, but not including, {@code limit}. */
    int integer(int least, int limit) {
        int value = integer();
        if (value < least || value >= limit) {
            throw error(value + " is out of range");
        }
        return value;
    }

    /** The entry of a table that the next integer names. */
    <T> T entryOf(List<T> table) {
        return table.get(integer(0, table.size()));
    }

    <T> @Nullable T optionalEntryOf(List<T> table) {
        int id = integer(-1, table.size());
        return id < 0 ? null : table.get(id);
    }

    int[] integers(int least, int limit) {
        int count = beginArray().rest(least, limit);
        return count == 0 ? Statement.NOTHING : Arrays.copyOf(buffer, count);
    }

    /** The rest of a list, which is {@code likely} itself if that has the same integers. */
    int[] rest(int least, int limit, int[] likely) {
        int count = rest(least, limit);
        return Arrays.equals(buffer, 0, count, likely, 0, likely.length) ? likely : Arrays.copyOf(buffer, count);
    }

    /** Reads the rest of a list into the buffer, and returns how many integers that were. */
    private int rest(int least, int limit) {
        int count = 0;
        while (hasNext()) {
            if (count == buffer.length) {
                check(count < Limits.ELEMENTS, "a list is longer than the limit");
                buffer = Arrays.copyOf(buffer, 2 * count);
            }
            buffer[count++] = integer(least, limit);
        }
        endArray();
        return count;
    }

    public <T> List<T> list(Supplier<T> element) {
        beginArray();
        List<T> elements = new ArrayList<>();
        while (hasNext(elements)) {
            elements.add(element.get());
        }
        endArray();
        return elements;
    }
}
