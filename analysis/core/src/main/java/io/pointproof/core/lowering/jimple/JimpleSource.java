package io.pointproof.core.lowering.jimple;

import io.pointproof.core.ir.Constant;
import io.pointproof.core.ir.Member;
import io.pointproof.core.ir.Statement;
import io.pointproof.core.lowering.ssa.Draft;
import io.pointproof.core.lowering.ssa.Draft.DraftBlock;
import sootup.core.jimple.common.Local;
import sootup.core.jimple.common.Value;
import sootup.core.jimple.common.expr.JDynamicInvokeExpr;
import sootup.core.jimple.common.ref.IdentityRef;
import sootup.core.jimple.common.ref.JArrayRef;
import sootup.core.jimple.common.stmt.Stmt;
import sootup.core.signatures.FieldSignature;
import sootup.core.signatures.MethodSignature;
import sootup.core.types.Type;

/** What the adapter needs to know beyond Jimple's operands and edges, from bytecode or from a text file. */
public interface JimpleSource {
    int block(Stmt statement);

    int position(Stmt statement);

    int line(int position);

    /** The blocks that a jump leads to, in SootUp's order: a conditional one has the next statement's first. */
    int[] successors(Stmt jump);

    int variable(Local local);

    /** A variable that nothing else uses, for a constant that is an operand. */
    int temporary();

    /** The variable that holds the receiver, a parameter or the caught exception; none for a primitive. */
    int variableHolding(IdentityRef reference);

    /** What a variable holds once it is assigned something that is no reference: see {@link Draft}. */
    int nonReference(int position);

    boolean holdsReference(JArrayRef element);

    Member field(int position, FieldSignature field);

    Member method(int position, MethodSignature method);

    /** The type of a cast or an {@code instanceof}. */
    String type(int position, Type type);

    Constant constant(int position, Value constant);

    Statement allocation(DraftBlock block, int position, int result, Value allocation);

    Statement dynamicCall(int position, int result, JDynamicInvokeExpr call, int[] arguments);
}
