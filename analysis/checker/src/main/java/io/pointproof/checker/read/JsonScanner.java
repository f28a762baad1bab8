package io.pointproof.checker.read;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import io.pointproof.checker.Rejection;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/**
 * The tokens of untrusted JSON, taken as the caller expects them. A certificate is millions of brackets and integers,
 * for which Jackson's parser takes three times as long, so it gets only the strings that are not plain ASCII.
 */
class JsonScanner {
    private static final JsonFactory STRINGS = new JsonFactory();
    private static final int LOWER_CASE = 0x20;
    private static final int MOST_DIGITS = 10;
    private static final int END = 0;

    private final String file;
    private final byte[] bytes;
    private final int end;
    /** Whether a line feed ends a record. If not, it is white space, as tabs and carriage returns then are. */
    private final boolean byLine;

    private int at;
    private int line;
    private int depth;
    private boolean afterValue;

    JsonScanner(String file, byte[] bytes, int end, int firstLine, boolean byLine) {
        this.file = file;
        this.bytes = bytes;
        this.end = end;
        this.line = firstLine;
        this.byLine = byLine;
    }

    /** Whether another line follows. Other readers find a record by counting lines, and must see the one checked. */
    final boolean startLine() {
        check(at == end || (bytes[at] != ' ' && bytes[at] != '\n'), "not one record a line");
        return at < end;
    }

    final void endLine() {
        check(peek() == '\n' || at == end, byLine ? "not one record a line" : "text after the end");
        at = Math.min(end, at + 1);
        line++;
        afterValue = false;
    }

    /** Skips the rest of the record, unread. */
    final void skipRecord() {
        while (at < end && bytes[at] != '\n') {
            at++;
        }
        depth = 0;
    }

    final void open(char bracket, String what) {
        if (startValue() != bracket) {
            throw expected(what);
        }
        check(++depth <= Limits.NESTING, "the nesting depth is beyond the limit");
        at++;
        afterValue = false;
    }

    final void close(char bracket, String what) {
        if (peek() != bracket) {
            throw expected(what);
        }
        depth--;
        at++;
        afterValue = true;
    }

    final boolean hasNext() {
        int next = peek();
        return next != ']' && next != '}';
    }

    final int integer() {
        boolean negative = startValue() == '-';
        int first = negative ? at + 1 : at;
        int next = first;
        long value = 0;
        for (; next < end && bytes[next] >= '0' && bytes[next] <= '9'; next++) {
            value = 10 * value + (bytes[next] - '0');
        }
        value = negative ? -value : value;
        boolean fraction = next < end && (bytes[next] == '.' || (bytes[next] | LOWER_CASE) == 'e');
        if (next == first || fraction || (bytes[first] == '0' && next - first > 1)) {
            throw expected("an integer");
        }
        check(next - first <= MOST_DIGITS && value == (int) value, "a number is out of range");
        at = next;
        afterValue = true;
        return (int) value;
    }

    public final String string() {
        if (startValue() != '"') {
            throw expected("a string");
        }
        int next = at + 1;
        boolean plain = true;
        for (; next < end && bytes[next] != '"'; next++) {
            if (bytes[next] < ' ' || bytes[next] == '\\') {
                plain = false;
                next += bytes[next] == '\\' ? 1 : 0;
            }
        }
        check(next < end, "a string does not end");
        String text = plain ? new String(bytes, at + 1, next - at - 1, StandardCharsets.ISO_8859_1) : decode(next + 1);
        check(text.length() <= Limits.STRING_LENGTH, "String value length is beyond the limit");
        at = next + 1;
        afterValue = true;
        return text;
    }

    private String decode(int to) {
        ByteBuffer quoted = ByteBuffer.wrap(bytes, at, to - at);
        try (JsonParser parser = STRINGS.createParser(
                StandardCharsets.UTF_8.newDecoder().decode(quoted).toString())) {
            return parser.nextTextValue();
        } catch (CharacterCodingException e) {
            throw error("not UTF-8");
        } catch (IOException e) {
            throw error("a string is too long, or holds a control character or a bad escape");
        }
    }

    /** One of an enum's constants, written in lower case. Their names are letters alone. */
    final <E extends Enum<E>> E word(E[] constants) {
        if (startValue() == '"') {
            int length = 0;
            while (at + 1 + length < end && bytes[at + 1 + length] != '"') {
                length++;
            }
            for (E constant : constants) {
                if (constant.name().length() == length && at + 1 + length < end && spells(constant.name(), at + 1)) {
                    at += length + 2;
                    afterValue = true;
                    return constant;
                }
            }
        }
        String escaped = string();
        for (E constant : constants) {
            if (constant.name().toLowerCase(Locale.ROOT).equals(escaped)) {
                return constant;
            }
        }
        throw error("unknown word \"" + escaped + '"');
    }

    private boolean spells(String letters, int from) {
        for (int i = 0; i < letters.length(); i++) {
            if (from + i >= end || bytes[from + i] != (letters.charAt(i) | LOWER_CASE)) {
                return false;
            }
        }
        return true;
    }

    /** Takes {@code null}, {@code true} or {@code false}, if that is the next value. */
    final boolean literal(String word) {
        startValue();
        afterValue = spells(word, at);
        at += afterValue ? word.length() : 0;
        return afterValue;
    }

    final String anyKey() {
        String name = string();
        if (peek() != ':') {
            throw expected("a key");
        }
        at++;
        afterValue = false;
        return name;
    }

    final boolean optionalKey(String name) {
        int before = at;
        int lineBefore = line;
        boolean wasAfterValue = afterValue;
        if (hasNext() && anyKey().equals(name)) {
            return true;
        }
        at = before;
        line = lineBefore;
        afterValue = wasAfterValue;
        return false;
    }

    final void check(boolean holds, String problem) {
        if (!holds) {
            throw error(problem);
        }
    }

    final Rejection error(String problem) {
        return new Rejection("%s, near line %d: %s", file, line, problem);
    }

    private Rejection expected(String what) {
        return error(peek() == '\n' ? "not one record a line" : "expected " + what);
    }

    /** Passes over the comma that is due, and returns the first byte of the value. */
    private int startValue() {
        if (afterValue) {
            if (peek() != ',') {
                throw expected("a comma and a further value");
            }
            at++;
            afterValue = false;
        }
        return peek();
    }

    private int peek() {
        return at < end && bytes[at] > ' ' ? bytes[at] : skipSpace();
    }

    private int skipSpace() {
        for (; at < end; at++) {
            byte next = bytes[at];
            if (next > ' ' || next < 0 || (next == '\n' && byLine)) {
                return next;
            }
            boolean space = next == ' ' || (!byLine && (next == '\n' || next == '\r' || next == '\t'));
            check(space, "a control character other than the line feed");
            line += next == '\n' ? 1 : 0;
        }
        return END;
    }
}
