package io.pointproof.core.lowering.bytecode;

import io.pointproof.core.lowering.LoweringException;
import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodNode;

/** Reads single methods, keeping the decoded constant pools of some recent classes. Safe for several threads. */
final class MethodReader {
    private static final int RECENT_CLASSES = 128;

    private final AtomicReferenceArray<@Nullable Excerpts> recent = new AtomicReferenceArray<>(RECENT_CLASSES);

    MethodNode read(byte[] classFile, int index) {
        int slot = System.identityHashCode(classFile) % RECENT_CLASSES;
        Excerpts excerpts = recent.get(slot);
        if (excerpts == null || excerpts.classFile != classFile) {
            excerpts = new Excerpts(classFile);
            recent.set(slot, excerpts);
        }
        Picker picker = new Picker();
        excerpts.show(index, picker);
        if (picker.found == null || picker.found.instructions.size() == 0) {
            throw new LoweringException("it has no code");
        }
        return picker.found;
    }

    /** ASM walks all of a class's members to reach one. So it reads a copy, in which the wanted method is the only one. */
    private static final class Excerpts {
        private final byte[] classFile;
        private final ByteBuffer copy;
        private final ClassReader reader;
        private final int membersStart;
        private final int[] methodStarts;

        Excerpts(byte[] classFile) {
            this.classFile = classFile;
            copy = ByteBuffer.wrap(classFile.clone());
            reader = new ClassReader(copy.array());
            int interfaces = reader.header + 3 * Short.BYTES;
            membersStart = interfaces + Short.BYTES * (1 + reader.readUnsignedShort(interfaces));
            int[] fieldStarts = starts(membersStart);
            methodStarts = starts(fieldStarts[fieldStarts.length - 1]);
        }

        /** Where each member of a table starts, and then where the table ends. */
        private int[] starts(int table) {
            int[] starts = new int[reader.readUnsignedShort(table) + 1];
            starts[0] = table + Short.BYTES;
            for (int member = 1; member < starts.length; member++) {
                int at = starts[member - 1] + 4 * Short.BYTES;
                for (int attributes = reader.readUnsignedShort(at - Short.BYTES); attributes > 0; attributes--) {
                    at += Short.BYTES + Integer.BYTES + reader.readInt(at + Short.BYTES);
                }
                starts[member] = at;
            }
            return starts;
        }

        /** Leaves no field, one method and no attribute. The bootstrap methods lie beyond, where ASM has found them. */
        synchronized void show(int index, ClassVisitor visitor) {
            copy.position(membersStart).putShort((short) 0).putShort((short) 1);
            copy.put(classFile, methodStarts[index], methodStarts[index + 1] - methodStarts[index]);
            copy.putShort((short) 0);
            reader.accept(visitor, ClassReader.SKIP_FRAMES);
        }
    }

    private static final class Picker extends ClassVisitor {
        private @Nullable MethodNode found;

        Picker() {
            super(Opcodes.ASM9);
        }

        @Override
        public MethodVisitor visitMethod(
                int access, String name, String descriptor, @Nullable String signature, String @Nullable [] thrown) {
            found = new MethodNode(api, access, name, descriptor, null, null);
            return found;
        }
    }
}
