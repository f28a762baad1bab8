package io.pointproof.core.lowering.jimple;

import io.pointproof.core.ir.CallKind;
import io.pointproof.core.ir.Condition;
import io.pointproof.core.ir.Graphs;
import io.pointproof.core.ir.Member;
import io.pointproof.core.ir.Operands;
import io.pointproof.core.ir.Statement;
import io.pointproof.core.ir.Types;
import io.pointproof.core.lowering.LoweringException;
import io.pointproof.core.lowering.ssa.Draft.DraftBlock;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sootup.core.jimple.common.Local;
import sootup.core.jimple.common.Value;
import sootup.core.jimple.common.constant.Constant;
import sootup.core.jimple.common.constant.IntConstant;
import sootup.core.jimple.common.constant.NullConstant;
import sootup.core.jimple.common.expr.AbstractConditionExpr;
import sootup.core.jimple.common.expr.AbstractInstanceInvokeExpr;
import sootup.core.jimple.common.expr.AbstractInvokeExpr;
import sootup.core.jimple.common.expr.JCastExpr;
import sootup.core.jimple.common.expr.JDynamicInvokeExpr;
import sootup.core.jimple.common.expr.JEqExpr;
import sootup.core.jimple.common.expr.JInstanceOfExpr;
import sootup.core.jimple.common.expr.JInterfaceInvokeExpr;
import sootup.core.jimple.common.expr.JNeExpr;
import sootup.core.jimple.common.expr.JNewArrayExpr;
import sootup.core.jimple.common.expr.JNewExpr;
import sootup.core.jimple.common.expr.JNewMultiArrayExpr;
import sootup.core.jimple.common.expr.JSpecialInvokeExpr;
import sootup.core.jimple.common.expr.JVirtualInvokeExpr;
import sootup.core.jimple.common.ref.JArrayRef;
import sootup.core.jimple.common.ref.JFieldRef;
import sootup.core.jimple.common.ref.JInstanceFieldRef;
import sootup.core.jimple.common.stmt.JAssignStmt;
import sootup.core.jimple.common.stmt.JGotoStmt;
import sootup.core.jimple.common.stmt.JIdentityStmt;
import sootup.core.jimple.common.stmt.JIfStmt;
import sootup.core.jimple.common.stmt.JInvokeStmt;
import sootup.core.jimple.common.stmt.JReturnStmt;
import sootup.core.jimple.common.stmt.JReturnVoidStmt;
import sootup.core.jimple.common.stmt.JThrowStmt;
import sootup.core.jimple.common.stmt.Stmt;
import sootup.core.jimple.javabytecode.stmt.JSwitchStmt;
import sootup.core.types.PrimitiveType;
import sootup.core.types.ReferenceType;
import sootup.core.types.Type;

/** Turns Jimple statements into pointer statements over variables, and adds them to their blocks. */
public final class JimpleAdapter {
    private static final int NONE = Statement.NONE;

    private final JimpleSource source;
    private final List<DraftBlock> blocks;
    private final boolean returnsReference;
    private DraftBlock block;
    private int position;
    private int line;

    // What the previous statement learnt, if it gave a variable a boolean that a branch can be described by.
    private @Nullable Condition test;
    private int testVariable;

    public JimpleAdapter(JimpleSource source, List<DraftBlock> blocks, String descriptor) {
        this.source = source;
        this.blocks = blocks;
        returnsReference = Types.isReference(Types.result(descriptor));
        block = blocks.get(0);
    }

    /** Translates a statement. Those of one block come in their order. */
    public void add(Stmt statement) {
        DraftBlock home = blocks.get(source.block(statement));
        if (home != block) {
            block = home;
            test = null;
        }
        position = source.position(statement);
        line = source.line(position);
        if (statement instanceof JAssignStmt assignment) {
            if (assignment.getLeftOp() instanceof Local local) {
                assign(source.variable(local), assignment.getRightOp());
            } else {
                store(assignment.getLeftOp(), assignment.getRightOp());
            }
        } else if (statement instanceof JInvokeStmt call) {
            call(NONE, call.getInvokeExpr().orElseThrow());
        } else if (statement instanceof JIdentityStmt identity) {
            copy(source.variable(identity.getLeftOp()), source.variableHolding(identity.getRightOp()));
        } else {
            transfer(statement);
        }
    }

    /** Ends the blocks that run on into the next one. */
    public void finish() {
        for (DraftBlock each : blocks) {
            if (each.statements.isEmpty() || !Operands.endsBlock(each.terminator())) {
                each.statements.add(new Statement.Goto(each.next));
            }
        }
    }

    private void assign(int result, Value value) {
        if (value instanceof Local local) {
            copy(result, source.variable(local));
        } else if (value instanceof AbstractInvokeExpr call) {
            call(result, call);
        } else if (value instanceof JFieldRef field) {
            load(result, field);
        } else if (value instanceof JNewExpr || value instanceof JNewArrayExpr || value instanceof JNewMultiArrayExpr) {
            emit(source.allocation(block, position, result, value));
        } else if (value instanceof JCastExpr cast && isReference(cast.getType())) {
            String type = source.type(position, cast.getType());
            emit(new Statement.Assign(position, line, result, operand(cast.getOp()), type));
        } else if (value instanceof JArrayRef element && source.holdsReference(element)) {
            emit(new Statement.Load(position, line, result, operand(element.getBase()), Member.ELEMENT));
        } else if (value instanceof NullConstant) {
            emit(new Statement.Null(position, line, result));
        } else if (value instanceof Constant && isReference(value.getType())) {
            emit(new Statement.Const(position, line, result, source.constant(position, value)));
        } else if (value instanceof JInstanceOfExpr check && check.getOp() instanceof Local local) {
            int tested = source.variable(local);
            String type = source.type(position, check.getCheckType());
            assignPrimitive(result, tested == result ? null : new Condition.InstanceOf(tested, type));
        } else {
            assignPrimitive(result, null);
        }
    }

    private void assignPrimitive(int result, @Nullable Condition meaning) {
        if (result != NONE) {
            copy(result, source.nonReference(position));
            test = meaning;
            testVariable = result;
        }
    }

    private void load(int result, JFieldRef field) {
        boolean reference = isReference(field.getType());
        if (!reference && field instanceof JInstanceFieldRef) {
            assignPrimitive(result, null);
            return;
        }
        Member member = source.field(position, field.getFieldSignature());
        emit(new Statement.Load(position, line, reference ? result : NONE, base(field), member));
        if (!reference) {
            assignPrimitive(result, flag(field.getType(), member));
        }
    }

    private void store(Value cell, Value value) {
        if (cell instanceof JArrayRef element && source.holdsReference(element)) {
            emit(new Statement.Store(position, line, operand(element.getBase()), Member.ELEMENT, operand(value), NONE));
        } else if (cell instanceof JFieldRef field) {
            boolean reference = isReference(field.getType());
            if (reference || !(field instanceof JInstanceFieldRef)) {
                Member member = source.field(position, field.getFieldSignature());
                emit(new Statement.Store(position, line, base(field), member, reference ? operand(value) : NONE, NONE));
            }
        }
    }

    private void call(int target, AbstractInvokeExpr call) {
        Type type = call.getMethodSignature().getType();
        int[] arguments = arguments(call);
        int result = NONE;
        if (isReference(type)) {
            result = target == NONE ? source.temporary() : target;
        }
        Condition meaning = null;
        if (call instanceof JDynamicInvokeExpr dynamic) {
            emit(source.dynamicCall(position, result, dynamic, arguments));
        } else {
            Member method = source.method(position, call.getMethodSignature());
            emit(new Statement.Call(position, line, result, kind(call), method, arguments, NONE));
            meaning = flag(type, method);
        }
        if (result == NONE) {
            assignPrimitive(target, meaning);
        }
    }

    private int[] arguments(AbstractInvokeExpr call) {
        List<Type> types = call.getMethodSignature().getParameterTypes();
        if (types.size() != call.getArgCount()) {
            throw new LoweringException("the call at line " + line + " has the wrong number of arguments");
        }
        int[] arguments = new int[types.size() + (call instanceof AbstractInstanceInvokeExpr ? 1 : 0)];
        int count = 0;
        if (call instanceof AbstractInstanceInvokeExpr instance) {
            arguments[count++] = operand(instance.getBase());
        }
        for (int i = 0; i < types.size(); i++) {
            if (isReference(types.get(i))) {
                arguments[count++] = operand(call.getArg(i));
            }
        }
        return count == arguments.length ? arguments : Arrays.copyOf(arguments, count);
    }

    private void transfer(Stmt statement) {
        if (statement instanceof JIfStmt branch) {
            branch(branch);
        } else if (statement instanceof JGotoStmt) {
            emit(new Statement.Goto(source.successors(statement)[0]));
        } else if (statement instanceof JReturnVoidStmt) {
            emit(new Statement.Return(position, line, NONE));
        } else if (statement instanceof JReturnStmt exit) {
            emit(new Statement.Return(position, line, returnsReference ? operand(exit.getOp()) : NONE));
        } else if (statement instanceof JThrowStmt exit) {
            emit(new Statement.Throw(position, line, operand(exit.getOp())));
        } else if (statement instanceof JSwitchStmt) {
            emit(new Statement.Switch(position, line, Graphs.distinct(source.successors(statement))));
        }
    }

    private void branch(JIfStmt branch) {
        AbstractConditionExpr comparison = branch.getCondition();
        Condition condition = null;
        boolean jumpsIfTrue = true;
        boolean equal = comparison instanceof JEqExpr;
        if ((equal || comparison instanceof JNeExpr) && comparison.getOp1() instanceof Local local) {
            int variable = source.variable(local);
            if (comparison.getOp2() instanceof NullConstant) {
                condition = new Condition.IsNull(variable);
                jumpsIfTrue = equal;
            } else if (test != null && variable == testVariable && isZero(comparison.getOp2())) {
                condition = test;
                jumpsIfTrue = !equal;
            }
        }
        int[] successors = source.successors(branch);
        int target = successors[JIfStmt.TRUE_BRANCH_IDX];
        int next = successors[JIfStmt.FALSE_BRANCH_IDX];
        emit(new Statement.Branch(position, line, condition, jumpsIfTrue ? target : next, jumpsIfTrue ? next : target));
    }

    private int base(JFieldRef field) {
        return field instanceof JInstanceFieldRef instance ? operand(instance.getBase()) : NONE;
    }

    private int operand(Value value) {
        if (value instanceof Local local) {
            return source.variable(local);
        }
        int temporary = source.temporary();
        assign(temporary, value);
        return temporary;
    }

    private void copy(int result, int from) {
        emit(new Statement.Assign(position, line, result, from, null));
    }

    private void emit(Statement statement) {
        int result = statement.result();
        if (result == testVariable || (test instanceof Condition.InstanceOf check && result == check.value())) {
            test = null;
        }
        block.statements.add(statement);
    }

    private static @Nullable Condition flag(Type type, Member member) {
        return type instanceof PrimitiveType.BooleanType ? new Condition.Flag(member) : null;
    }

    private static CallKind kind(AbstractInvokeExpr call) {
        if (call instanceof JVirtualInvokeExpr) {
            return CallKind.VIRTUAL;
        } else if (call instanceof JSpecialInvokeExpr) {
            return CallKind.SPECIAL;
        }
        return call instanceof JInterfaceInvokeExpr ? CallKind.INTERFACE : CallKind.STATIC;
    }

    private static boolean isZero(Value value) {
        return value instanceof IntConstant number && number.getValue() == 0;
    }

    private static boolean isReference(Type type) {
        return type instanceof ReferenceType;
    }
}
