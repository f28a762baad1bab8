package io.pointproof.checker.read;

/** What a certificate may ask of the checker. Each is far above real use; docs/checking.md lists them. */
public final class Limits {
    public static final int MANIFEST_BYTES = 256 << 20;
    public static final int STORED_BYTES = 1 << 30;
    public static final int CLASS_FILE_BYTES = 64 << 20;
    public static final int NESTED_JAR_BYTES = Integer.MAX_VALUE - 16;
    static final int LINE_BYTES = 256 << 20;
    static final int CONTAINERS = 1 << 14;
    static final int NESTING = 64;
    public static final int STRING_LENGTH = 1 << 20;
    public static final int ELEMENTS = 1 << 24;
    static final int BLOCKS = 1 << 18;
    public static final int REPLAYED_INSTRUCTIONS = 1 << 22;
    public static final int SUPERTYPES = 4096;
    static final long SET_CHUNKS = 1L << 28;

    private Limits() {}

    /** How far a file may expand. Real ones stay near a tenth of this ratio, or below; a gzip bomb reaches ten times it. */
    static long expandedBytes(int stored) {
        return (8L << 20) + 100L * stored;
    }
}
