package io.pointproof.core.lowering.bytecode;

import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import sootup.core.jimple.common.stmt.Stmt;

/** The Jimple of each {@link Form}, which SootUp converts when it is first met. Safe for use by several threads. */
final class JimpleForms {
    /** The JVM's limit on a call's parameters, with the receiver. */
    static final int MAX_REFERENCES = 255;

    private static final int OPCODES = Opcodes.IFNONNULL + 1;
    private static final int RESULTS = Form.Result.values().length;

    private final SootUpSeam sootUp = new SootUpSeam();
    private final AtomicReferenceArray<@Nullable Stmt> converted =
            new AtomicReferenceArray<>((MAX_REFERENCES + 1) * OPCODES * RESULTS);

    Stmt of(int opcode, int references, Form.Result result) {
        int index = (references * OPCODES + opcode) * RESULTS + result.ordinal();
        Stmt statement = converted.get(index);
        if (statement == null) {
            statement = sootUp.convert(new Form(opcode, references, result));
            converted.set(index, statement);
        }
        return statement;
    }
}
