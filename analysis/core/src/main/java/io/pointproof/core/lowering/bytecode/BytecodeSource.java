package io.pointproof.core.lowering.bytecode;

import io.pointproof.core.ir.Constant;
import io.pointproof.core.ir.Member;
import io.pointproof.core.ir.Statement;
import io.pointproof.core.ir.Types;
import io.pointproof.core.lowering.Names;
import io.pointproof.core.lowering.jimple.JimpleSource;
import io.pointproof.core.lowering.ssa.Draft.DraftBlock;
import it.unimi.dsi.fastutil.ints.IntArrays;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import sootup.core.jimple.common.Local;
import sootup.core.jimple.common.Value;
import sootup.core.jimple.common.expr.JDynamicInvokeExpr;
import sootup.core.jimple.common.ref.IdentityRef;
import sootup.core.jimple.common.ref.JArrayRef;
import sootup.core.jimple.common.stmt.JIfStmt;
import sootup.core.jimple.common.stmt.Stmt;
import sootup.core.signatures.FieldSignature;
import sootup.core.signatures.MethodSignature;
import sootup.core.types.Type;

/** Gives the Jimple of a {@link Form} the place, the variables and the real names of the slice that is being written. */
final class BytecodeSource implements JimpleSource {
    private static final String PRIMITIVE_ARRAY_SORTS = "ZCFDBSIJ";

    private final MethodCode code;
    private final int[][] jumps;
    private final Names names;
    private final AsmConstants constants;
    private int[] variables = new int[8];

    int block;
    int position;

    BytecodeSource(MethodCode code, BlockLayout layout, Names names) {
        this.code = code;
        this.names = names;
        jumps = layout.jumps();
        constants = new AsmConstants(names);
    }

    /** Says which variable a local of the form stands for. */
    void bind(int local, int variable) {
        variables = IntArrays.grow(variables, local + 1);
        variables[local] = variable;
    }

    @Override
    public int block(Stmt statement) {
        return block;
    }

    @Override
    public int position(Stmt statement) {
        return position;
    }

    @Override
    public int line(int position) {
        return code.line(position);
    }

    @Override
    public int[] successors(Stmt jump) {
        int[] targets = jumps[block];
        return jump instanceof JIfStmt ? new int[] {targets[1], targets[0]} : targets.clone();
    }

    @Override
    public int variable(Local local) {
        return variables[SootUpSeam.slotOf(local)];
    }

    @Override
    public int temporary() {
        throw new IllegalStateException("normalised code stores every constant and result");
    }

    @Override
    public int variableHolding(IdentityRef reference) {
        throw new IllegalStateException("parameters and exceptions arrive in their variables");
    }

    @Override
    public int nonReference(int position) {
        return code.opcode(position) == Opcodes.JSR ? -2 - (position + 1) : Statement.NONE;
    }

    @Override
    public boolean holdsReference(JArrayRef element) {
        return true;
    }

    @Override
    public Member field(int position, FieldSignature erased) {
        FieldInsnNode field = (FieldInsnNode) code.at(position);
        return names.member(field.owner, field.name, field.desc);
    }

    @Override
    public Member method(int position, MethodSignature erased) {
        MethodInsnNode method = (MethodInsnNode) code.at(position);
        return names.member(method.owner, method.name, method.desc);
    }

    @Override
    public String type(int position, Type erased) {
        return names.name(((TypeInsnNode) code.at(position)).desc);
    }

    @Override
    public Constant constant(int position, Value erased) {
        return constants.constant(((LdcInsnNode) code.at(position)).cst);
    }

    @Override
    public Statement allocation(DraftBlock block, int position, int result, Value erased) {
        AbstractInsnNode instruction = code.at(position);
        int line = code.line(position);
        if (instruction instanceof MultiANewArrayInsnNode array) {
            return new Statement.New(position, line, result, names.name(array.desc), array.dims, false);
        } else if (instruction.getOpcode() == Opcodes.NEW) {
            return new Statement.New(position, line, result, names.name(((TypeInsnNode) instruction).desc), 0, false);
        }
        String type = instruction instanceof IntInsnNode primitive
                ? "[" + PRIMITIVE_ARRAY_SORTS.charAt(primitive.operand - Opcodes.T_BOOLEAN)
                : '[' + Types.descriptorOf(((TypeInsnNode) instruction).desc);
        boolean empty = position > block.start && code.opcode(position - 1) == Opcodes.ICONST_0;
        return new Statement.New(position, line, result, names.name(type), 1, empty);
    }

    @Override
    public Statement dynamicCall(int position, int result, JDynamicInvokeExpr erased, int[] arguments) {
        Constant.Dynamic site;
        if (code.at(position) instanceof InvokeDynamicInsnNode call) {
            site = new Constant.Dynamic(
                    names.name(call.name),
                    names.name(call.desc),
                    constants.handle(call.bsm),
                    constants.constants(call.bsmArgs));
        } else {
            site = constants.dynamic((ConstantDynamic) ((LdcInsnNode) code.at(position)).cst);
        }
        return new Statement.DynamicCall(
                position,
                code.line(position),
                result,
                site.name(),
                site.descriptor(),
                site.bootstrap(),
                site.arguments(),
                arguments);
    }
}
