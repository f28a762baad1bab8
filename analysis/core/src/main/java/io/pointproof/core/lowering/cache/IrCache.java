package io.pointproof.core.lowering.cache;

import io.pointproof.core.input.ClassInfo;
import io.pointproof.core.ir.Body;
import io.pointproof.core.lowering.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Lowered bodies kept between runs. Each run adds one pack with what it had to lower. The cache only saves time, so
 * no fault in it is an error. Safe for use by several threads.
 */
public final class IrCache {
    /** A checksum of how some pinned classes are lowered and stored: a test tells the new one when either changes. */
    static final String VERSION = "543cf5fa";

    /** A run that draws on more packs than this merges what it used into one, and leaves the others to age. */
    static final int MAX_PACKS_USED = 6;

    private static final int MAX_PACKS = 32;
    private static final long MAX_BYTES = 256L << 20;

    private record Entry(ClassInfo owner, ClassInfo.Method method, Body body) {}

    /** A body that is encoded. Its key is made only when it is saved, so that an empty cache waits for no hash. */
    private record Added(ClassInfo owner, ClassInfo.Method method, int record) {}

    private final PackFolder folder;
    private final CacheKeys keys = new CacheKeys();
    private final List<Pack> packs = new ArrayList<>();
    private final List<Entry> found = new ArrayList<>();
    private final List<Added> added = new ArrayList<>();
    private PackWriter writer = new PackWriter();

    public IrCache(Path folder, Names names) {
        this(new PackFolder(folder, VERSION, MAX_PACKS, MAX_BYTES), names);
    }

    IrCache(PackFolder folder, Names names) {
        this.folder = folder;
        try {
            for (Path file : folder.packs()) {
                open(file, names);
            }
        } catch (IOException ignored) {
            // A folder that is missing or cannot be read is an empty cache.
        }
    }

    public boolean isEmpty() {
        return packs.isEmpty();
    }

    /** Spares hashing the classes for which a function gives the hash of what they were read from. */
    public void useReleases(Function<ClassInfo, @Nullable String> releaseOf) {
        keys.useReleases(releaseOf);
    }

    /** The body of a method from a class file, or null if it is not here. */
    public @Nullable Body find(ClassInfo owner, ClassInfo.Method method) {
        if (packs.isEmpty()) {
            return null;
        }
        CacheKey key = keys.of(owner, method);
        for (Pack pack : packs) {
            Body body = pack.find(key);
            if (body != null) {
                remember(new Entry(owner, method, body));
                return body;
            }
        }
        return null;
    }

    /** Encodes a body at once, while the processor still has it at hand. */
    public synchronized void add(ClassInfo owner, ClassInfo.Method method, Body body) {
        if (writer.size() < folder.maxBytes() / 4) {
            added.add(new Added(owner, method, writer.add(body)));
        }
    }

    /** Writes what is new, and forgets all bodies. */
    public synchronized void save() {
        try {
            List<Path> used = new ArrayList<>();
            for (Pack pack : packs) {
                if (pack.state() == Pack.State.USED) {
                    used.add(pack.file());
                } else if (pack.state() == Pack.State.DAMAGED) {
                    Files.deleteIfExists(pack.file());
                }
            }
            boolean reusable = used.size() <= MAX_PACKS_USED;
            for (Path file : used) {
                reusable = reusable && folder.markUsed(file);
            }
            if (!reusable) {
                found.forEach(entry -> add(entry.owner(), entry.method(), entry.body()));
            }
            if (!added.isEmpty()) {
                write();
                folder.prune();
            }
        } catch (IOException ignored) {
            // The folder is read-only or full: the next run lowers these methods again.
        } finally {
            found.clear();
            added.clear();
            writer = new PackWriter();
        }
    }

    private void open(Path file, Names names) {
        try {
            packs.add(new Pack(file, names));
        } catch (IOException ignored) {
            // Another run has pruned it, or it is not ours to read.
        }
    }

    private synchronized void remember(Entry entry) {
        found.add(entry);
    }

    private void write() throws IOException {
        SortedMap<CacheKey, Integer> records = new TreeMap<>();
        for (Added entry : added) {
            records.put(keys.of(entry.owner(), entry.method()), entry.record());
        }
        folder.add(writer.finish(records));
    }
}
