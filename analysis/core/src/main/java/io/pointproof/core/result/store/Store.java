package io.pointproof.core.result.store;

import io.pointproof.core.input.Sha256;
import io.pointproof.core.ir.Body;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The tables of one certificate. Each file is read once, so the bytes that are hashed are the bytes that answer. Safe for use by several threads. */
public final class Store {
    public static final String MANIFEST = "manifest.json";

    private static final String SUFFIX = ".jsonl.gz";

    private final Path folder;
    private final StoredFiles files;
    private final Map<String, byte[]> stored = new ConcurrentHashMap<>();
    private final Map<String, LineTable> tables = new ConcurrentHashMap<>();
    private final Lazy<Names> names = new Lazy<>(() -> new Names(table("names"), table("members")));
    private final Lazy<SetTable> sets = new Lazy<>(() -> new SetTable(table("sets")));
    private final Lazy<Instances> instances = new Lazy<>(() -> new Instances(table("instances"), table("methods")));
    private final Lazy<CallerIndex> callers = new Lazy<>(() -> new CallerIndex(instances(), sets()));

    private volatile LastBody last = new LastBody(-1, null);

    private record LastBody(int method, @Nullable Body body) {}

    public Store(Path folder, StoredFiles files) {
        this.folder = folder;
        this.files = files;
    }

    public LineTable table(String name) {
        return tables.computeIfAbsent(name, absent -> new LineTable(folder.resolve(name + SUFFIX), () -> stored(name)));
    }

    /** A table as it is stored. */
    public byte[] stored(String table) {
        return bytes(table + SUFFIX);
    }

    private byte[] bytes(String file) {
        return stored.computeIfAbsent(file, absent -> files.bytes(folder.resolve(file)));
    }

    public Names names() {
        return names.get();
    }

    public SetTable sets() {
        return sets.get();
    }

    public Instances instances() {
        return instances.get();
    }

    public CallerIndex callers() {
        return callers.get();
    }

    /** A method's body; null for one that has none. Only the last is kept: questions come in runs about one method. */
    public @Nullable Body body(int method) {
        LastBody known = last;
        if (method != known.method) {
            LineCursor line = table("ir").cursor(method);
            known = new LastBody(method, line.isNull() ? null : new BodyReader(names(), line).body());
            last = known;
        }
        return known.body;
    }

    public String contextOf(int instance) {
        return context(instances().context(instance));
    }

    public String context(int id) {
        return table("contexts").cursor(id).string();
    }

    /** The first of some files that does not have its hash. */
    public Optional<Path> firstChanged(Map<String, String> hashes) {
        return hashes.keySet().stream()
                .filter(file -> !Sha256.of(bytes(file)).equals(hashes.get(file)))
                .findFirst()
                .map(folder::resolve);
    }
}
