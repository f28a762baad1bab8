package io.pointproof.core.lowering.cache;

import io.pointproof.core.ir.Block;
import io.pointproof.core.ir.Body;
import io.pointproof.core.ir.CallKind;
import io.pointproof.core.ir.Condition;
import io.pointproof.core.ir.Constant;
import io.pointproof.core.ir.Discriminator;
import io.pointproof.core.ir.LineState;
import io.pointproof.core.ir.Statement;
import io.pointproof.core.ir.Statements;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads what {@link BodyEncoder} wrote, relying on Java's evaluation of arguments from left to right. */
final class BodyDecoder {
    private static final List<Block.Kind> BLOCK_KINDS = List.of(Block.Kind.values());
    private static final List<CallKind> CALL_KINDS = List.of(CallKind.values());
    private static final int[] NO_NUMBERS = {};

    private final Pack.Cursor in;

    BodyDecoder(Pack.Cursor in) {
        this.in = in;
    }

    Body read() {
        return new Body(in.number(), in.number(), blocks(), contracts(), lines());
    }

    private List<Block> blocks() {
        Block[] blocks = new Block[in.number()];
        for (int id = 0; id < blocks.length; id++) {
            Block.Kind kind = BLOCK_KINDS.get(in.number());
            blocks[id] = new Block(kind, in.number(), in.number(), numbers(), handlers(), statements());
        }
        return Arrays.asList(blocks);
    }

    private List<Block.Handler> handlers() {
        Block.Handler[] handlers = new Block.Handler[in.number()];
        for (int i = 0; i < handlers.length; i++) {
            handlers[i] = new Block.Handler(in.optionalName(), in.number());
        }
        return List.of(handlers);
    }

    private Statements statements() {
        Statement[] statements = new Statement[in.number()];
        for (int i = 0; i < statements.length; i++) {
            int tag = in.number();
            int first = in.number();
            statements[i] = switch (tag) {
                case Tags.GOTO -> new Statement.Goto(first);
                case Tags.SET_TAG -> new Statement.SetTag(first, in.number());
                case Tags.PHI -> new Statement.Phi(first, numbers(), numbers());
                case Tags.CATCH -> new Statement.Catch(first);
                default -> placed(tag, first, in.number(), in.number());
            };
        }
        return new Statements(statements);
    }

    private Statement placed(int tag, int first, int position, int line) {
        return switch (tag) {
            case Tags.CALL ->
                new Statement.Call(
                        position, line, first, CALL_KINDS.get(in.number()), in.member(), numbers(), in.number());
            case Tags.LOAD -> new Statement.Load(position, line, first, in.number(), in.member());
            case Tags.STORE -> new Statement.Store(position, line, first, in.member(), in.number(), in.number());
            case Tags.NEW -> new Statement.New(position, line, first, in.name(), in.number(), in.number() == 1);
            case Tags.CONST -> new Statement.Const(position, line, first, constant());
            case Tags.NULL -> new Statement.Null(position, line, first);
            case Tags.ASSIGN -> new Statement.Assign(position, line, first, in.number(), in.optionalName());
            case Tags.DYNAMIC_CALL ->
                new Statement.DynamicCall(
                        position, line, first, in.name(), in.name(), handle(), constants(), numbers());
            case Tags.BRANCH -> {
                int whenFalse = in.number();
                yield new Statement.Branch(position, line, condition(), first, whenFalse);
            }
            case Tags.SWITCH -> new Statement.Switch(position, line, numbers());
            case Tags.RETURN -> new Statement.Return(position, line, first);
            case Tags.THROW -> new Statement.Throw(position, line, first);
            default -> throw unknown(tag);
        };
    }

    private @Nullable Condition condition() {
        int tag = in.number();
        return switch (tag) {
            case Tags.NO_CONDITION -> null;
            case Tags.IS_NULL -> new Condition.IsNull(in.number());
            case Tags.INSTANCE_OF -> new Condition.InstanceOf(in.number(), in.name());
            case Tags.FLAG -> new Condition.Flag(in.member());
            default -> throw unknown(tag);
        };
    }

    private Constant constant() {
        int tag = in.number();
        return switch (tag) {
            case Tags.TEXT -> new Constant.Text(in.name());
            case Tags.CLASS_LITERAL -> new Constant.ClassLiteral(in.name());
            case Tags.METHOD_TYPE -> new Constant.MethodType(in.name());
            case Tags.HANDLE -> new Constant.Handle(in.number(), in.member(), in.number() == 1);
            case Tags.NUMERAL -> new Constant.Numeral(in.name());
            case Tags.DYNAMIC -> new Constant.Dynamic(in.name(), in.name(), handle(), constants());
            default -> throw unknown(tag);
        };
    }

    private Constant.Handle handle() {
        return (Constant.Handle) constant();
    }

    private List<Constant> constants() {
        Constant[] constants = new Constant[in.number()];
        for (int i = 0; i < constants.length; i++) {
            constants[i] = constant();
        }
        return List.of(constants);
    }

    private List<Discriminator> contracts() {
        Discriminator[] contracts = new Discriminator[in.number()];
        for (int i = 0; i < contracts.length; i++) {
            int block = in.number();
            Discriminator.Incoming[] incoming = new Discriminator.Incoming[in.number()];
            for (int j = 0; j < incoming.length; j++) {
                incoming[j] = new Discriminator.Incoming(in.number(), in.number());
            }
            contracts[i] = new Discriminator(block, List.of(incoming));
        }
        return List.of(contracts);
    }

    private List<LineState> lines() {
        LineState[] lines = new LineState[in.number()];
        List<LineState.Local> locals = List.of();
        for (int i = 0; i < lines.length; i++) {
            int block = in.number();
            int position = in.number();
            int line = in.number();
            int count = in.number();
            if (count != Statement.NONE) {
                LineState.Local[] listed = new LineState.Local[count];
                for (int local = 0; local < count; local++) {
                    listed[local] = new LineState.Local(in.name(), in.number());
                }
                locals = Arrays.asList(listed);
            }
            lines[i] = new LineState(block, position, line, locals);
        }
        return List.of(lines);
    }

    private int[] numbers() {
        int count = in.number();
        int[] numbers = count == 0 ? NO_NUMBERS : new int[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = in.number();
        }
        return numbers;
    }

    private static IllegalStateException unknown(int tag) {
        return new IllegalStateException("unknown tag " + tag);
    }
}
