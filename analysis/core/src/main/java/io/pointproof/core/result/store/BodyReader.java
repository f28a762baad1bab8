package io.pointproof.core.result.store;

import static io.pointproof.core.ir.Statement.NONE;

import io.pointproof.core.ir.Block;
import io.pointproof.core.ir.Body;
import io.pointproof.core.ir.CallKind;
import io.pointproof.core.ir.Condition;
import io.pointproof.core.ir.Constant;
import io.pointproof.core.ir.Discriminator;
import io.pointproof.core.ir.LineState;
import io.pointproof.core.ir.Member;
import io.pointproof.core.ir.ObjectKind;
import io.pointproof.core.ir.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns a line of the IR table back into a body. Arguments are read in the order that they are written. */
final class BodyReader {
    private static final Opcode[] OPCODES = Opcode.values();
    private static final Block.Kind[] BLOCK_KINDS = Block.Kind.values();
    private static final Test[] TESTS = Test.values();

    private enum Test {
        FLAG,
        NULL,
        INSTANCEOF
    }

    private final Names names;
    private final LineCursor in;
    /** The edge blocks, by their merge and their predecessor. */
    private final Map<Long, Integer> edges = new HashMap<>();

    private int[] lastPairs = {};
    private List<LineState.Local> lastLocals = List.of();

    BodyReader(Names names, LineCursor in) {
        this.names = names;
        this.in = in;
    }

    Body body() {
        int parameters = in.open().key().next();
        int values = in.key().next();
        List<Block> blocks = new ArrayList<>();
        for (in.key().open(); in.more(); in.close()) {
            blocks.add(block(blocks.size()));
        }
        List<Discriminator> contracts = new ArrayList<>(0);
        List<LineState> lines = new ArrayList<>();
        while (in.more()) {
            boolean ofLines = in.string().equals("lines");
            for (in.open(); in.more(); ) {
                if (ofLines) {
                    lines.add(lineState());
                } else {
                    contracts.add(discriminator());
                }
            }
        }
        return new Body(parameters, values, blocks, contracts, lines);
    }

    private Block block(int id) {
        Block.Kind kind = in.open().constant(BLOCK_KINDS);
        int start = in.next();
        int count = in.next();
        int[] frame = in.open().rest();
        List<Block.Handler> handlers = new ArrayList<>(0);
        for (in.open(); in.more(); ) {
            handlers.add(new Block.Handler(names.optional(in.next()), in.next()));
        }
        List<Statement> statements = new ArrayList<>(4);
        for (in.open(); in.more(); ) {
            statements.add(statement(in.open().constant(OPCODES)));
        }
        if (!statements.isEmpty() && statements.get(0) instanceof Statement.SetTag tag) {
            edges.put(pair(tag.block(), tag.value()), id);
        }
        return new Block(kind, start, count, frame, handlers, statements);
    }

    private Discriminator discriminator() {
        int merge = blockIn(in.open().key().string());
        in.key().string();
        in.key().next();
        List<Discriminator.Incoming> incoming = new ArrayList<>();
        for (in.key().open(); in.more(); in.close()) {
            in.open().key().string();
            int predecessor = blockIn(in.key().string());
            in.key().next();
            Integer edge = edges.get(pair(merge, predecessor));
            if (edge == null) {
                throw in.malformed();
            }
            incoming.add(new Discriminator.Incoming(edge, predecessor));
        }
        in.close();
        return new Discriminator(merge, incoming);
    }

    private static long pair(int merge, int predecessor) {
        return ((long) merge << Integer.SIZE) + predecessor;
    }

    /** Most lines have the locals of the one before, and share its list. */
    private LineState lineState() {
        int block = in.open().next();
        int position = in.next();
        int line = in.next();
        int[] pairs = in.rest();
        if (pairs.length % 2 != 0) {
            throw in.malformed();
        }
        if (!Arrays.equals(pairs, lastPairs)) {
            lastPairs = pairs;
            lastLocals = new ArrayList<>(pairs.length / 2);
            for (int i = 0; i < pairs.length; i += 2) {
                lastLocals.add(new LineState.Local(names.name(pairs[i]), pairs[i + 1]));
            }
        }
        return new LineState(block, position, line, lastLocals);
    }

    /** Reads to the end of the statement's array. */
    private Statement statement(Opcode opcode) {
        return switch (opcode) {
            case STORE -> new Statement.Store(in.next(), in.next(), in.next(), member(), in.next(), guard());
            case STATIC -> call(CallKind.STATIC);
            case SPECIAL -> call(CallKind.SPECIAL);
            case VIRTUAL -> call(CallKind.VIRTUAL);
            case INTERFACE -> call(CallKind.INTERFACE);
            case BRANCH -> branch(in.next(), in.next(), in.next(), in.next());
            case PHI -> ended(phi(in.next(), in.open().rest()));
            case CATCH -> ended(new Statement.Catch(in.next()));
            case TAG -> ended(new Statement.SetTag(blockIn(in.string()), in.next()));
            case SOME -> ended(new Statement.Some(in.next(), name(), in.constant(ObjectKind.values())));
            case INIT -> ended(new Statement.Init(name()));
            case GOTO -> ended(new Statement.Goto(in.next()));
            case SWITCH ->
                ended(new Statement.Switch(in.next(), in.next(), in.open().rest()));
            default -> ended(instruction(opcode, in.next(), in.next(), in.next()));
        };
    }

    private Statement instruction(Opcode opcode, int position, int line, int value) {
        return switch (opcode) {
            case NEW -> new Statement.New(position, line, value, name(), in.next(), in.next() == 1);
            case CONST -> new Statement.Const(position, line, value, constant());
            case NULL -> new Statement.Null(position, line, value);
            case ASSIGN -> new Statement.Assign(position, line, value, in.next(), names.optional(in.next()));
            case LOAD -> new Statement.Load(position, line, value, in.next(), member());
            case RETURN -> new Statement.Return(position, line, value);
            case THROW -> new Statement.Throw(position, line, value);
            default ->
                new Statement.DynamicCall(
                        position,
                        line,
                        value,
                        name(),
                        name(),
                        handle(),
                        constants(),
                        in.open().rest());
        };
    }

    private Statement call(CallKind kind) {
        return new Statement.Call(
                in.next(), in.next(), in.next(), kind, member(), in.open().rest(), guard());
    }

    private Statement branch(int position, int line, int whenTrue, int whenFalse) {
        Condition condition = in.more() ? ended(ended(condition())) : null;
        return new Statement.Branch(position, line, condition, whenTrue, whenFalse);
    }

    private static Statement.Phi phi(int result, int[] pairs) {
        int[] predecessors = new int[pairs.length / 2];
        int[] operands = new int[predecessors.length];
        for (int i = 0; i < predecessors.length; i++) {
            predecessors[i] = pairs[2 * i];
            operands[i] = pairs[2 * i + 1];
        }
        return new Statement.Phi(result, predecessors, operands);
    }

    private List<Constant> constants() {
        List<Constant> constants = new ArrayList<>();
        for (in.open(); in.more(); ) {
            constants.add(constant());
        }
        return constants;
    }

    private Constant constant() {
        return ended(
                switch (in.open().string()) {
                    case "string" -> new Constant.Text(name());
                    case "class" -> new Constant.ClassLiteral(name());
                    case "method-type" -> new Constant.MethodType(name());
                    case "number" -> new Constant.Numeral(name());
                    case "handle" -> new Constant.Handle(in.next(), member(), in.next() == 1);
                    case "dynamic" -> new Constant.Dynamic(name(), name(), handle(), constants());
                    default -> throw in.malformed();
                });
    }

    private Constant.Handle handle() {
        if (constant() instanceof Constant.Handle handle) {
            return handle;
        }
        throw in.malformed();
    }

    private Condition condition() {
        return switch (in.open().constant(TESTS)) {
            case NULL -> new Condition.IsNull(in.next());
            case INSTANCEOF -> new Condition.InstanceOf(in.next(), name());
            case FLAG -> new Condition.Flag(member());
        };
    }

    private int guard() {
        return in.more() ? ended(blockIn(in.string())) : NONE;
    }

    /** The N of {@code bbN} or {@code bbN_edge}. */
    private int blockIn(String text) {
        int suffix = text.indexOf('_');
        try {
            return Integer.parseInt(text, 2, suffix < 0 ? text.length() : suffix, 10);
        } catch (NumberFormatException | IndexOutOfBoundsException e) {
            throw in.malformed();
        }
    }

    private <T> T ended(T read) {
        in.close();
        return read;
    }

    private String name() {
        return names.name(in.next());
    }

    private Member member() {
        return names.member(in.next());
    }
}
