package io.pointproof.core.rule.reference;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.ClassReader;

/**
 * The names and values in a class file's constant pool. Every attribute that names a class does so through the pool, so
 * reading it misses none of them and is much cheaper than visiting the class.
 *
 * @param classes the classes that have an entry of their own
 * @param memberOwners the classes whose fields or methods are used
 * @param described the classes within descriptors and signatures
 * @param values the strings and numbers
 */
record ConstantPool(List<String> classes, List<String> memberOwners, List<String> described, List<Object> values) {
    private static final int UTF8 = 1;
    private static final int INTEGER = 3;
    private static final int FLOAT = 4;
    private static final int LONG = 5;
    private static final int DOUBLE = 6;
    private static final int CLASS = 7;
    private static final int STRING = 8;
    private static final int FIELD = 9;
    private static final int METHOD = 10;
    private static final int INTERFACE_METHOD = 11;

    private static final String SIGNATURE_PUNCTUATION = ";<>():[*+-^.";
    private static final String PRIMITIVES = "BCDFIJSZ";

    static ConstantPool read(byte[] bytes) {
        ClassReader reader = new ClassReader(bytes);
        char[] buffer = new char[reader.getMaxStringLength()];
        ConstantPool pool =
                new ConstantPool(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (int item = 1; item < reader.getItemCount(); item++) {
            int offset = reader.getItem(item);
            if (offset == 0) {
                continue; // The second half of a long or a double.
            }
            switch (bytes[offset - 1]) {
                case UTF8 -> pool.addDescribed(bytes, offset, reader.readUnsignedShort(offset));
                case CLASS -> pool.classes.add(reader.readUTF8(offset, buffer));
                case FIELD, METHOD, INTERFACE_METHOD -> pool.memberOwners.add(reader.readClass(offset, buffer));
                case INTEGER, FLOAT, LONG, DOUBLE, STRING -> pool.values.add(reader.readConst(item, buffer));
                default -> {
                    // Other entries only point at those above.
                }
            }
        }
        return pool;
    }

    /** Any text may pass for a signature here: a name that is no class is dropped when it is looked up. */
    private void addDescribed(byte[] bytes, int offset, int length) {
        int end = offset + 2 + length;
        int semicolon = end - 1;
        while (semicolon >= offset + 2 && bytes[semicolon] != ';') {
            semicolon--;
        }
        if (semicolon < offset + 2) {
            return;
        }
        String text = decode(bytes, offset, end);
        for (int start = 0, at = 0; at <= text.length(); at++) {
            char next = at == text.length() ? ';' : text.charAt(at);
            // Most characters are letters, which lie above all the punctuation but two.
            if ((next < 'A' || next == '[' || next == '^') && SIGNATURE_PUNCTUATION.indexOf(next) >= 0) {
                while (start < at && PRIMITIVES.indexOf(text.charAt(start)) >= 0) {
                    start++;
                }
                if (start < at && text.charAt(start) == 'L') {
                    described.add(text.substring(start + 1, at));
                }
                start = at + 1;
            }
        }
    }

    private static String decode(byte[] bytes, int start, int end) {
        try {
            return new DataInputStream(new ByteArrayInputStream(bytes, start, end - start)).readUTF();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
