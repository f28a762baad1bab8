package io.pointproof.core.lowering.bytecode;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.List;
import org.objectweb.asm.Opcodes;
import sootup.core.graph.ControlFlowGraph;
import sootup.core.jimple.common.Local;
import sootup.core.jimple.common.stmt.JIdentityStmt;
import sootup.core.jimple.common.stmt.Stmt;
import sootup.core.types.ClassType;
import sootup.core.views.View;
import sootup.java.bytecode.frontend.conversion.AsmMethodSource;
import sootup.java.core.views.JavaView;

/**
 * All that lowering needs of SootUp and that its API does not offer: converting code from memory, and telling which
 * slot a local came from. {@code SootUpSeamTest} holds each to SootUp's version.
 */
final class SootUpSeam {
    private static final char SLOT_PREFIX = 'l';

    private final View view = new JavaView(List.of());
    // Holding the type also keeps it in SootUp's weak table.
    private final ClassType formClass = view.getIdentifierFactory().getClassType(Form.CLASS);
    private final Constructor<AsmMethodSource> constructor;
    private final Method setDeclaringClass;

    /** The public way to an {@link AsmMethodSource} reads a whole class from a file, so these two are opened. */
    SootUpSeam() {
        try {
            constructor = AsmMethodSource.class.getDeclaredConstructor(
                    int.class, String.class, String.class, String.class, String[].class, View.class, List.class);
            setDeclaringClass = AsmMethodSource.class.getDeclaredMethod("setDeclaringClass", ClassType.class);
        } catch (NoSuchMethodException e) {
            throw wrongVersion(e.toString());
        }
        constructor.setAccessible(true);
        setDeclaringClass.setAccessible(true);
    }

    /** The one Jimple statement that a form becomes. */
    Stmt convert(Form form) {
        AsmMethodSource method = newMethod(form.descriptor());
        form.writeTo(method);
        ControlFlowGraph<?> graph = method.resolveBody(List.of()).getControlFlowGraph();
        Stmt statement = graph.getStartingStmt();
        while (statement instanceof JIdentityStmt) {
            statement = graph.successors(statement).get(0);
        }
        return statement;
    }

    private AsmMethodSource newMethod(String descriptor) {
        try {
            AsmMethodSource method =
                    constructor.newInstance(Opcodes.ACC_STATIC, Form.MEMBER, descriptor, null, null, view, List.of());
            setDeclaringClass.invoke(method, formClass);
            method.localVariables = null;
            return method;
        } catch (ReflectiveOperationException e) {
            throw wrongVersion(e.toString());
        }
    }

    /** The slot of a local, which only its name tells. */
    static int slotOf(Local local) {
        String name = local.getName();
        if (name.charAt(0) != SLOT_PREFIX) {
            throw wrongVersion("a local is named " + name);
        }
        int slot = 0;
        for (int i = 1; i < name.length(); i++) {
            slot = 10 * slot + name.charAt(i) - '0';
        }
        return slot;
    }

    private static LinkageError wrongVersion(String sign) {
        return new LinkageError("Pointproof needs SootUp 3.0.1 on its class path (" + sign + ")");
    }
}
