package io.pointproof.core.result.store;

import static io.pointproof.core.ir.Statement.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.nio.charset.StandardCharsets;

/**
 * What call paths need of a body, by statement. Reading it builds nothing else, so it can be had for every method.
 *
 * @param lines each statement's source line, or -1
 * @param called the id of the member that a statement calls, or -1
 */
public record Outline(int[] lines, int[] called) {
    private static final byte[] BLOCKS = "\"blocks\":".getBytes(StandardCharsets.US_ASCII);
    private static final byte[] STORE = "\"store\"".getBytes(StandardCharsets.US_ASCII);
    private static final byte[] THROW = "\"throw\"".getBytes(StandardCharsets.US_ASCII);
    private static final Opcode[] OPCODES = Opcode.values();
    private static final int ITEMS_BEFORE_STATEMENTS = 5;

    /** That of a method with no body is empty. */
    public static Outline of(Store store, int method) {
        IntArrayList lines = new IntArrayList();
        IntArrayList called = new IntArrayList();
        LineCursor body = store.table("ir").cursor(method);
        if (body.skipPast(BLOCKS)) {
            body.open();
            while (body.more()) {
                readBlock(body, lines, called);
            }
        }
        return new Outline(lines.toIntArray(), called.toIntArray());
    }

    /** The ids of the fields that a method's stores name. A body's names are all ids, so searching for a word is safe. */
    public static int[] storedFields(Store store, int method) {
        IntArrayList fields = new IntArrayList();
        LineCursor body = store.table("ir").cursor(method);
        while (body.skipPast(STORE)) {
            // The field follows the position, the line and the base.
            fields.add(body.skip().skip().skip().next());
        }
        return fields.toIntArray();
    }

    public static boolean hasThrow(Store store, int method) {
        return store.table("ir").cursor(method).skipPast(THROW);
    }

    private static void readBlock(LineCursor block, IntArrayList lines, IntArrayList called) {
        block.open();
        for (int i = 0; i < ITEMS_BEFORE_STATEMENTS; i++) {
            block.skip();
        }
        block.open();
        while (block.more()) {
            readStatement(block.open(), lines, called);
            block.leave();
        }
        block.leave();
    }

    private static void readStatement(LineCursor statement, IntArrayList lines, IntArrayList called) {
        int line = NONE;
        int member = NONE;
        switch (statement.constant(OPCODES)) {
            case PHI, CATCH, TAG, SOME, INIT, GOTO -> {}
            case STATIC, SPECIAL, VIRTUAL, INTERFACE -> {
                line = statement.skip().next();
                member = statement.skip().next();
            }
            default -> line = statement.skip().next();
        }
        lines.add(line);
        called.add(member);
    }
}
