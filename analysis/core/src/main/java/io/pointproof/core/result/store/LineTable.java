package io.pointproof.core.result.store;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** A gzipped JSON Lines file. It is read on first use, inflated as far as needed, and parsed one line at a time. Another thread may inflate it ahead of its reader. */
public final class LineTable {
    private static final int CHUNK_BYTES = 1 << 18;
    private static final int MAX_LINE_BYTES = 1 << 28;

    private final Path file;
    private final Supplier<byte[]> stored;
    /** The chunk that holds each line. Chunks hold whole lines, so no large array is ever grown or copied. */
    private final List<byte[]> chunks = new ArrayList<>();

    private final IntArrayList starts = new IntArrayList();
    private final IntArrayList ends = new IntArrayList();
    private @Nullable InputStream text;
    private byte[] unfinishedLine = {};
    private volatile boolean ended;
    private @Nullable ResultException fault;

    public LineTable(Path file) {
        this(file, () -> StoredFiles.read(file));
    }

    /** A table whose compressed bytes come from elsewhere; the path is for messages. */
    public LineTable(Path file, Supplier<byte[]> stored) {
        this.file = file;
        this.stored = stored;
    }

    public int count() {
        has(Integer.MAX_VALUE);
        return chunks.size();
    }

    public Json json(int id) {
        LineCursor line = cursor(id);
        return line.json();
    }

    /** A cursor at the start of a line. */
    public LineCursor cursor(int id) {
        if (ended) {
            return cursorAt(id);
        }
        synchronized (this) {
            return cursorAt(id);
        }
    }

    private LineCursor cursorAt(int id) {
        return new LineCursor(file, id, chunks.get(checked(id)), starts.getInt(id), ends.getInt(id));
    }

    /** The id itself, if the table has such a line. */
    public int checked(int id) {
        if (id < 0 || !has(id)) {
            throw damaged("record " + id + " is referred to but absent");
        }
        return id;
    }

    public ResultException damaged(String fault) {
        return ResultException.damaged(file, fault, null);
    }

    /** Inflates the table a chunk at a time, so that its reader never waits for more than it needs. */
    public void inflate() {
        while (!ended) {
            synchronized (this) {
                inflateTo(chunks.size());
            }
        }
    }

    private boolean has(int id) {
        return ended ? id < chunks.size() : inflateTo(id);
    }

    private synchronized boolean inflateTo(int id) {
        while (id >= chunks.size() && !ended) {
            if (fault != null) {
                throw fault;
            }
            try {
                inflateChunk();
            } catch (IOException e) {
                fault = ResultException.damaged(file, "it is truncated or corrupt", e);
            }
        }
        return id < chunks.size();
    }

    private void inflateChunk() throws IOException {
        if (text == null) {
            text = new GZIPInputStream(new ByteArrayInputStream(stored.get()), 1 << 16);
        }
        int carried = unfinishedLine.length;
        if (carried > MAX_LINE_BYTES) {
            throw new IOException("a line is too long");
        }
        byte[] chunk = Arrays.copyOf(unfinishedLine, Math.max(CHUNK_BYTES, 2 * carried));
        int filled = carried + text.readNBytes(chunk, carried, chunk.length - carried);
        int start = indexLines(chunk, carried, filled);
        unfinishedLine = Arrays.copyOfRange(chunk, start, filled);
        if (filled < chunk.length) {
            if (start < filled) {
                addLine(chunk, start, filled);
            }
            text.close();
            text = null;
            ended = true;
        }
    }

    /** Records the lines that end between two offsets, and returns where the unfinished one starts. */
    private int indexLines(byte[] chunk, int from, int to) {
        int start = 0;
        for (int at = from; at < to; at++) {
            if (chunk[at] == '\n') {
                addLine(chunk, start, at);
                start = at + 1;
            }
        }
        return start;
    }

    private void addLine(byte[] chunk, int start, int end) {
        chunks.add(chunk);
        starts.add(start);
        ends.add(end);
    }
}
