package io.pointproof.checker.fidelity;

import static io.pointproof.checker.Rejection.require;

import io.pointproof.checker.Rejection;
import io.pointproof.checker.read.Body;
import io.pointproof.checker.read.Body.Block;
import io.pointproof.checker.read.Member;
import io.pointproof.checker.read.Statement;
import io.pointproof.checker.read.Statement.Allocation;
import io.pointproof.checker.read.Statement.Condition;
import io.pointproof.checker.read.Statement.Op;
import io.pointproof.checker.read.TypeNames;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Runs the instructions of one block on a frame, and requires for each the statement that the format gives it. */
final class BlockReplay implements Opcodes {
    private static final int NONE = Statement.NONE;

    /** The component of a {@code newarray}, by its operand. */
    private static final String PRIMITIVES = "????ZCFDBSIJ";

    private static final Type REFERENCE = Type.getObjectType(TypeNames.OBJECT);

    private final Bytecode code;
    private final Body body;
    private final int id;
    private final Block block;
    private final Frame frame;
    private int next;
    private int position;

    /** What was on top of the stack before the last {@code instanceof}. */
    private int tested = NONE;

    /** Where control goes, once an instruction has jumped or left the method. */
    private int @Nullable [] targets;

    BlockReplay(Bytecode code, Body body, int id, Frame frame) {
        this.code = code;
        this.body = body;
        this.id = id;
        this.block = body.block(id);
        this.frame = frame;
        this.next = body.pastPhis(id);
    }

    void step(int at) {
        if (targets != null) {
            throw new Rejection("bb%d goes on after instruction %d, which jumps", id, position);
        }
        position = at;
        AbstractInsnNode instruction = code.at(position);
        int opcode = instruction.getOpcode();
        int effect = Bytecode.plainEffect(opcode);
        if (opcode == INSTANCEOF) {
            tested = frame.pop();
            frame.compute(0, 1);
        } else if (effect >= 0) {
            frame.compute(effect / 10, effect % 10);
        } else if (opcode >= DUP && opcode <= DUP2_X2) {
            frame.duplicate((opcode - DUP) / 3 + 1, (opcode - DUP) % 3);
        } else if (instruction instanceof VarInsnNode local) {
            move(opcode, local.var);
        } else if (instruction instanceof FieldInsnNode field) {
            access(opcode, member(field.owner, field.name, field.desc));
        } else if (instruction instanceof MethodInsnNode call) {
            call(opcode, member(call.owner, call.name, call.desc));
        } else if (instruction instanceof JumpInsnNode jump) {
            jump(opcode, code.position(jump.label));
        } else {
            other(instruction);
        }
    }

    /** The positions that the terminator must lead to: in its order, or ascending for a switch. */
    int[] finish() {
        if (targets == null) {
            goTo(position + 1);
        }
        return Objects.requireNonNull(targets);
    }

    private void move(int opcode, int slot) {
        switch (opcode) {
            case ALOAD -> frame.push(frame.get(slot));
            case ASTORE -> frame.set(slot, frame.pop());
            case RET -> {
                require(frame.get(slot) < Frame.NOTHING, "the ret of bb%d has no return address", id);
                goTo(Frame.returnAddress(frame.get(slot)));
            }
            default -> {
                int words = opcode == LSTORE || opcode == DSTORE ? 2 : 1;
                frame.compute(words, 0);
                frame.set(slot, Frame.NOTHING);
                frame.set(slot + words - 1, Frame.NOTHING);
            }
        }
    }

    private void access(int opcode, Member field) {
        Type type = field.signature().result();
        boolean isStatic = opcode == GETSTATIC || opcode == PUTSTATIC;
        boolean isLoad = opcode == GETSTATIC || opcode == GETFIELD;
        if (!isStatic && !TypeNames.isReference(type)) {
            frame.compute(isLoad ? 1 : 1 + type.getSize(), isLoad ? type.getSize() : 0);
        } else if (isLoad) {
            expect(Op.LOAD, type, field, isStatic ? NONE : frame.popValue());
        } else {
            int value = frame.pop(type);
            expect(Op.STORE, Type.VOID_TYPE, field, isStatic ? NONE : frame.popValue(), value);
        }
    }

    private void call(int opcode, Member method) {
        Op op = switch (opcode) {
            case INVOKESTATIC -> Op.STATIC;
            case INVOKESPECIAL -> Op.SPECIAL;
            case INVOKEVIRTUAL -> Op.VIRTUAL;
            default -> Op.INTERFACE;
        };
        expect(op, method.signature().result(), method, arguments(method.signature(), op.hasReceiver()));
    }

    private int[] arguments(Member.Signature signature, boolean receiver) {
        List<Type> types = signature.parameters();
        int[] values = new int[types.size() + (receiver ? 1 : 0)];
        int first = values.length;
        for (int i = types.size() - 1; i >= 0; i--) {
            int value = frame.pop(types.get(i));
            if (value != NONE) {
                values[--first] = value;
            }
        }
        if (receiver) {
            values[--first] = frame.popValue();
        }
        return first == 0 ? values : Arrays.copyOfRange(values, first, values.length);
    }

    private void other(AbstractInsnNode instruction) {
        switch (instruction.getOpcode()) {
            case ACONST_NULL -> expect(Op.NULL, REFERENCE, null);
            case LDC -> constant(((LdcInsnNode) instruction).cst);
            case IINC -> frame.set(((IincInsnNode) instruction).var, Frame.NOTHING);
            case SWAP -> frame.swap();
            case AALOAD -> {
                frame.pop();
                expect(Op.LOAD, REFERENCE, Member.ELEMENTS, frame.popValue());
            }
            case AASTORE -> {
                int value = frame.popValue();
                frame.pop();
                expect(Op.STORE, Type.VOID_TYPE, Member.ELEMENTS, frame.popValue(), value);
            }
            case CHECKCAST -> expect(Op.ASSIGN, REFERENCE, ((TypeInsnNode) instruction).desc, frame.popValue());
            case NEW -> allocate(((TypeInsnNode) instruction).desc, 0, false);
            case NEWARRAY -> allocate("[" + PRIMITIVES.charAt(((IntInsnNode) instruction).operand), 1, followsZero());
            case ANEWARRAY -> allocate(TypeNames.arrayOf(((TypeInsnNode) instruction).desc), 1, followsZero());
            case MULTIANEWARRAY -> {
                MultiANewArrayInsnNode array = (MultiANewArrayInsnNode) instruction;
                allocate(array.desc, array.dims, false);
            }
            case INVOKEDYNAMIC -> {
                InvokeDynamicInsnNode call = (InvokeDynamicInsnNode) instruction;
                ConstantDynamic site = new ConstantDynamic(call.name, call.desc, call.bsm, call.bsmArgs);
                expect(
                        Op.DYNAMIC,
                        Type.getReturnType(call.desc),
                        site,
                        arguments(Member.Signature.of(call.desc), false));
            }
            case TABLESWITCH ->
                choose(((TableSwitchInsnNode) instruction).labels, ((TableSwitchInsnNode) instruction).dflt);
            case LOOKUPSWITCH ->
                choose(((LookupSwitchInsnNode) instruction).labels, ((LookupSwitchInsnNode) instruction).dflt);
            case ATHROW -> leave(Op.THROW, frame.popValue());
            case ARETURN -> leave(Op.RETURN, frame.popValue());
            case IRETURN, LRETURN, FRETURN, DRETURN, RETURN -> leave(Op.RETURN, NONE);
            default -> throw new Rejection("the opcode %d is unknown", instruction.getOpcode());
        }
    }

    private void constant(Object constant) {
        if (constant instanceof Number) {
            frame.compute(0, constant instanceof Long || constant instanceof Double ? 2 : 1);
        } else if (constant instanceof ConstantDynamic dynamic) {
            expect(Op.DYNAMIC, Type.getType(dynamic.getDescriptor()), dynamic);
        } else {
            expect(Op.CONST, REFERENCE, constant);
        }
    }

    private void allocate(String type, int dimensions, boolean empty) {
        frame.compute(dimensions, 0);
        expect(Op.NEW, REFERENCE, new Allocation(type, dimensions, empty));
    }

    private boolean followsZero() {
        return position > block.start() && code.at(position - 1).getOpcode() == ICONST_0;
    }

    private void jump(int opcode, int target) {
        if (opcode == GOTO || opcode == JSR) {
            if (opcode == JSR) {
                frame.push(Frame.returnAddress(position + 1));
            }
            goTo(target);
            return;
        }
        int operand = frame.pop();
        frame.compute(opcode >= IF_ICMPEQ && opcode <= IF_ACMPNE ? 1 : 0, 0);
        boolean jumpsWhenTrue = true;
        // A condition may always be left out.
        if (body.statement(next).op != Op.BRANCH || body.statement(next).subject == null) {
            expect(Op.BRANCH, Type.VOID_TYPE, null);
        } else if (opcode == IFNULL || opcode == IFNONNULL) {
            expect(Op.BRANCH, Type.VOID_TYPE, new Condition(null, null), operand);
            jumpsWhenTrue = opcode == IFNULL;
        } else {
            require((opcode == IFEQ || opcode == IFNE) && position > block.start(), "bb%d has no such condition", id);
            testOf(code.at(position - 1));
            jumpsWhenTrue = opcode == IFNE;
        }
        targets = jumpsWhenTrue ? new int[] {target, position + 1} : new int[] {position + 1, target};
    }

    private void testOf(AbstractInsnNode previous) {
        if (previous instanceof TypeInsnNode test && test.getOpcode() == INSTANCEOF) {
            expect(Op.BRANCH, Type.VOID_TYPE, new Condition(test.desc, null), tested);
        } else if (previous instanceof FieldInsnNode field
                && field.getOpcode() == GETSTATIC
                && field.desc.equals("Z")) {
            expect(Op.BRANCH, Type.VOID_TYPE, new Condition(null, member(field.owner, field.name, field.desc)));
        } else if (previous instanceof MethodInsnNode call && call.desc.endsWith(")Z")) {
            expect(Op.BRANCH, Type.VOID_TYPE, new Condition(null, member(call.owner, call.name, call.desc)));
        } else {
            throw new Rejection("bb%d has no such condition", id);
        }
    }

    private void choose(List<LabelNode> cases, LabelNode otherwise) {
        frame.pop();
        expect(Op.SWITCH, Type.VOID_TYPE, null);
        SortedSet<Integer> distinct = new TreeSet<>(List.of(code.position(otherwise)));
        cases.forEach(label -> distinct.add(code.position(label)));
        targets = distinct.stream().mapToInt(Integer::intValue).toArray();
    }

    private void leave(Op op, int value) {
        expect(op, Type.VOID_TYPE, null, value);
        targets = Statement.NOTHING;
    }

    private void goTo(int target) {
        if (body.statement(next).op != Op.GOTO) {
            throw new Rejection("bb%d has `%s`, which no instruction gives", id, body.statement(next));
        }
        targets = new int[] {target};
    }

    /** Takes the block's next statement, which must be this one, and pushes its result. */
    private void expect(Op op, Type result, @Nullable Object subject, int... uses) {
        Statement found = body.statement(next++);
        if (found.op != op
                || found.position != position
                || found.line != code.line(position)
                || (found.result != NONE) != TypeNames.isReference(result)
                || !Objects.equals(found.subject, subject)
                || !Arrays.equals(found.uses, uses)) {
            Statement due =
                    new Statement(op, position, code.line(position), NONE, subject, uses, Statement.NOTHING, null);
            throw new Rejection("in bb%d, instruction %d is `%s`, and the IR has `%s`", id, position, due, found);
        }
        if (found.result == NONE) {
            frame.compute(0, result.getSize());
        } else {
            frame.push(found.result);
        }
    }

    /** The certificate's own, if the next statement names this one, since that has its descriptor parsed. */
    private Member member(String owner, String name, String descriptor) {
        if (owner.equals(Member.VM)) {
            throw new Rejection("the bytecode names a class %s, which is reserved", owner);
        }
        return body.statement(next).subject instanceof Member listed && listed.is(owner, name, descriptor)
                ? listed
                : new Member(owner, name, descriptor);
    }
}
