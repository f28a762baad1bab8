package io.pointproof.core.json;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A gzipped JSON Lines file of integers and of words that need no escaping. The large tables hold nothing else, and
 * Jackson, which checks each token against its context, takes three times as long to write them.
 */
public final class PlainLines implements Closeable {
    private static final int BUFFER_BYTES = 1 << 16;
    private static final int LONGEST_TOKEN = 64;

    private final OutputStream file;
    private final byte[] buffer = new byte[BUFFER_BYTES + LONGEST_TOKEN];
    private int size;
    private boolean afterValue;

    public PlainLines(Path file) throws IOException {
        this(Files.newOutputStream(file));
    }

    public PlainLines(OutputStream compressed) throws IOException {
        file = new LineFile.QuickGzip(compressed);
    }

    public PlainLines openArray() throws IOException {
        return open('[');
    }

    public PlainLines closeArray() throws IOException {
        return end(']', true);
    }

    public PlainLines openObject() throws IOException {
        return open('{');
    }

    public PlainLines closeObject() throws IOException {
        return end('}', true);
    }

    public void endLine() throws IOException {
        end('\n', false);
    }

    public PlainLines key(String word) throws IOException {
        return word(word).end(':', false);
    }

    public PlainLines word(String word) throws IOException {
        open('"');
        return text(word).end('"', true);
    }

    public PlainLines nothing() throws IOException {
        return open('n').text("ul").end('l', true);
    }

    public PlainLines number(int number) throws IOException {
        int at = separate();
        byte[] bytes = buffer;
        long rest = Math.abs((long) number);
        if (number < 0) {
            bytes[at++] = '-';
        }
        for (long limit = 10; rest >= limit; limit *= 10) {
            at++;
        }
        size = at + 1;
        while (rest >= 10) {
            // A division, which the quick compiler would not turn into a product by itself.
            long tens = (rest * 0xCCCCCCCDL) >>> 35;
            bytes[at--] = (byte) ('0' + rest - 10 * tens);
            rest = tens;
        }
        bytes[at] = (byte) ('0' + rest);
        afterValue = true;
        return this;
    }

    public PlainLines array(int[] numbers) throws IOException {
        openArray();
        for (int number : numbers) {
            number(number);
        }
        return closeArray();
    }

    /** A value that is JSON already. */
    public PlainLines verbatim(byte[] json, int from, int to) throws IOException {
        size = separate();
        drain();
        file.write(json, from, to - from);
        afterValue = true;
        return this;
    }

    @Override
    public void close() throws IOException {
        try (file) {
            if (size > 0) {
                drain();
            }
        }
    }

    private PlainLines open(char bracket) throws IOException {
        int at = separate();
        buffer[at] = (byte) bracket;
        size = at + 1;
        afterValue = false;
        return this;
    }

    private PlainLines text(String word) {
        for (int i = 0; i < word.length(); i++) {
            buffer[size + i] = (byte) word.charAt(i);
        }
        size += word.length();
        return this;
    }

    private PlainLines end(char last, boolean endsValue) throws IOException {
        if (size >= BUFFER_BYTES) {
            drain();
        }
        buffer[size++] = (byte) last;
        afterValue = endsValue;
        return this;
    }

    /** Makes room for a value, and returns where it starts. */
    private int separate() throws IOException {
        if (size >= BUFFER_BYTES) {
            drain();
        }
        buffer[size] = ',';
        return afterValue ? size + 1 : size;
    }

    private void drain() throws IOException {
        file.write(buffer, 0, size);
        size = 0;
    }
}
