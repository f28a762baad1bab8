package io.pointproof.core.result.store;

import io.pointproof.core.json.PlainLines;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Walks one line in place. Jackson's parser takes four to seven times as long, such as 260 ms against 70 for
 * the sets of 165,000 methods, and cannot skip an array without decoding it.
 */
public final class LineCursor {
    /** One more than an integer has. */
    private static final int MAX_DIGITS = 11;

    private static final int LOWER_CASE = 0x20;

    private final Path file;
    private final int id;
    private final byte[] bytes;
    private final int end;
    private int at;

    LineCursor(Path file, int id, byte[] bytes, int start, int end) {
        this.file = file;
        this.id = id;
        this.bytes = bytes;
        this.at = start;
        this.end = end;
    }

    /** The rest of the line, parsed. */
    Json json() {
        return Json.parse(file, bytes, at, end);
    }

    /** Writes the rest of the line as it is. */
    public void copyTo(PlainLines out) throws IOException {
        out.verbatim(bytes, at, end);
    }

    /** Steps into an array or an object. */
    public LineCursor open() {
        if (peek() != '[' && peek() != '{') {
            throw malformed();
        }
        at++;
        return this;
    }

    /** Whether the array or the object has another item. If not, the cursor steps out of it. */
    public boolean more() {
        byte next = peek();
        if (next != ']' && next != '}') {
            return true;
        }
        at++;
        return false;
    }

    public int next() {
        boolean negative = peek() == '-';
        int first = negative ? at + 1 : at;
        int next = first;
        long value = 0;
        for (; next < end && next - first < MAX_DIGITS && bytes[next] >= '0' && bytes[next] <= '9'; next++) {
            value = value * 10 + (bytes[next] - '0');
        }
        at = next;
        if (next == first || value > Integer.MAX_VALUE) {
            throw malformed();
        }
        return (int) (negative ? -value : value);
    }

    public boolean isNull() {
        return peek() == 'n';
    }

    /** Passes over the end of an array or an object. */
    void close() {
        if (more()) {
            throw malformed();
        }
    }

    /** Passes over the key of an object's next entry. */
    public LineCursor key() {
        string();
        return this;
    }

    public @Nullable String stringOrNull() {
        if (!isNull()) {
            return string();
        }
        skip();
        return null;
    }

    public String string() {
        if (peek() != '"') {
            throw malformed();
        }
        int open = at++;
        boolean escapes = false;
        for (; at < end && bytes[at] != '"'; at++) {
            if (bytes[at] == '\\') {
                escapes = true;
                at++;
            }
        }
        if (at++ >= end) {
            throw malformed();
        }
        return escapes
                ? Json.parse(file, bytes, open, at).text()
                : new String(bytes, open + 1, at - open - 2, StandardCharsets.UTF_8);
    }

    /** Passes over one item, in a line whose strings hold no bracket and no comma. */
    LineCursor skip() {
        if (peek() == '[') {
            open().leave();
        } else {
            while (at < end && bytes[at] != ',' && bytes[at] != ']') {
                at++;
            }
        }
        return this;
    }

    /** Passes over the rest of the array, in such a line. */
    void leave() {
        int next = at;
        for (int depth = 1; depth > 0; next++) {
            if (next == end) {
                throw malformed();
            }
            depth += bytes[next] == '[' ? 1 : bytes[next] == ']' ? -1 : 0;
        }
        at = next;
    }

    /** The constant whose name the next string is, in any case and with hyphens for underscores. */
    public <E extends Enum<E>> E constant(E[] constants) {
        if (peek() != '"') {
            throw malformed();
        }
        int length = 0;
        while (at + 1 + length < end && bytes[at + 1 + length] != '"') {
            length++;
        }
        for (E constant : constants) {
            if (constant.name().length() == length && spells(constant.name())) {
                at = Math.min(end, at + length + 2);
                return constant;
            }
        }
        String unescaped = string().replace('-', '_');
        for (E constant : constants) {
            if (constant.name().equalsIgnoreCase(unescaped)) {
                return constant;
            }
        }
        throw malformed();
    }

    private boolean spells(String name) {
        for (int i = 0; i < name.length(); i++) {
            if ((bytes[at + 1 + i] | LOWER_CASE) != (name.charAt(i) | LOWER_CASE)) {
                return false;
            }
        }
        return true;
    }

    /** The remaining integers of the array, which the cursor then leaves. */
    public int[] rest() {
        int[] numbers = IntArrays.EMPTY_ARRAY;
        int count = 0;
        while (more()) {
            numbers = count < numbers.length ? numbers : Arrays.copyOf(numbers, 4 + 2 * count);
            numbers[count++] = next();
        }
        return count == numbers.length ? numbers : Arrays.copyOf(numbers, count);
    }

    /** Moves past the next occurrence of some bytes, or returns false if the line has none. */
    public boolean skipPast(byte[] text) {
        for (byte first = text[0]; at + text.length <= end; at++) {
            if (bytes[at] == first && Arrays.equals(bytes, at, at + text.length, text, 0, text.length)) {
                at += text.length;
                return true;
            }
        }
        return false;
    }

    private byte peek() {
        for (int next = at; next < end; next++) {
            byte found = bytes[next];
            if (found != ',' && found != ' ' && found != ':') {
                at = next;
                return found;
            }
        }
        throw malformed();
    }

    ResultException malformed() {
        return ResultException.damaged(file, "line " + (id + 1) + " is malformed", null);
    }
}
