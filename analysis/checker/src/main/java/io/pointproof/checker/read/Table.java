package io.pointproof.checker.read;

import static io.pointproof.checker.Rejection.require;

import io.pointproof.checker.Rejection;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** A gzipped file of one record a line, read in parts. Its first fault is reported, whichever thread meets it. */
final class Table<T extends @Nullable Object> {
    private static final int PART_BYTES = 1 << 16;

    interface LineReader<T extends @Nullable Object> {
        @Nullable
        T read(JsonInput in, int id);
    }

    /** What was made of some whole lines. */
    private static final class Part<T extends @Nullable Object> {
        final List<T> records = new ArrayList<>();
        int firstId;

        @Nullable
        RuntimeException fault;
    }

    private final String file;
    private final byte[] stored;
    private final LineReader<T> reader;
    private final List<Part<T>> parts = new ArrayList<>();
    private @Nullable InputStream text;
    private byte[] unfinishedLine = {};
    private long expanded;
    private int lines;
    private boolean ended;

    Table(String file, byte[] stored, LineReader<T> reader) {
        this.file = file;
        this.stored = stored;
        this.reader = reader;
    }

    /** Reads parts until none is left. Several threads may do so at once, if the reader allows that. */
    void read() {
        while (true) {
            Part<T> part = new Part<>();
            try {
                JsonInput in = take(part);
                if (in == null) {
                    return;
                }
                readLines(in, part);
            } catch (RuntimeException fault) {
                stop(part, fault);
            }
        }
    }

    private synchronized @Nullable JsonInput take(Part<T> part) {
        if (ended) {
            return null;
        }
        part.firstId = lines;
        parts.add(part);
        return nextLines();
    }

    /** Every earlier part is already taken, and will be finished. */
    private synchronized void stop(Part<T> part, RuntimeException fault) {
        part.fault = fault;
        ended = true;
    }

    /** Once no other thread is reading. */
    List<T> records() {
        read();
        List<T> records = new ArrayList<>();
        for (Part<T> part : parts) {
            if (part.fault != null) {
                throw part.fault;
            }
            records.addAll(part.records);
        }
        return records;
    }

    private void readLines(JsonInput in, Part<T> part) {
        while (in.startLine()) {
            part.records.add(reader.read(in, part.firstId + part.records.size()));
            in.endLine();
        }
    }

    private JsonInput nextLines() {
        byte[] bytes = unfinishedLine;
        int firstLine = lines + 1;
        int filled = bytes.length;
        int whole = 0;
        while (whole == 0 && !ended) {
            int carried = filled;
            require(carried < Limits.LINE_BYTES, "%s has a line that is longer than the limit", file);
            bytes = Arrays.copyOf(bytes, Math.max(PART_BYTES, 2 * carried));
            filled += inflate(bytes, carried);
            for (int at = carried; at < filled; at++) {
                if (bytes[at] == '\n') {
                    lines++;
                    whole = at + 1;
                }
            }
            ended |= filled < bytes.length;
            whole = filled < bytes.length ? filled : whole;
        }
        require(lines <= Limits.ELEMENTS, "%s has more records than the limit", file);
        unfinishedLine = Arrays.copyOfRange(bytes, whole, filled);
        return new JsonInput(file, bytes, whole, firstLine, true);
    }

    private int inflate(byte[] bytes, int from) {
        try {
            if (text == null) {
                text = new GZIPInputStream(new ByteArrayInputStream(stored), PART_BYTES);
            }
            int count = text.readNBytes(bytes, from, bytes.length - from);
            expanded += count;
            require(expanded <= Limits.expandedBytes(stored.length), "%s: Document length is beyond the limit", file);
            if (from + count < bytes.length) {
                text.close();
            }
            return count;
        } catch (IOException e) {
            throw new Rejection("%s is damaged: %s", file, e.getMessage());
        } catch (StackOverflowError e) {
            // GZIPInputStream recurses once for each empty member.
            throw new Rejection("%s is damaged: it has too many empty gzip members", file);
        }
    }
}
