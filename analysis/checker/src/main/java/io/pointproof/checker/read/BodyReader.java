package io.pointproof.checker.read;

import io.pointproof.checker.read.Body.Block;
import io.pointproof.checker.read.Body.BlockKind;
import io.pointproof.checker.read.Body.Contract;
import io.pointproof.checker.read.Body.Incoming;
import io.pointproof.checker.read.Body.LineState;
import io.pointproof.checker.read.Certificate.ObjectKind;
import io.pointproof.checker.read.Statement.Allocation;
import io.pointproof.checker.read.Statement.Condition;
import io.pointproof.checker.read.Statement.Op;
import io.pointproof.checker.read.Statement.Some;
import io.pointproof.checker.read.Statement.Tag;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Reads one line of the {@code ir} file. */
final class BodyReader {
    private static final int MOST_PARAMETERS = 256;
    private static final int MOST_DIMENSIONS = 255;
    private static final int NONE = Statement.NONE;
    private static final int ANY = Integer.MAX_VALUE;
    private static final Op[] OPS = Op.values();
    private static final BlockKind[] BLOCK_KINDS = BlockKind.values();

    // The commonest operands and statements are made once. Nothing changes them.
    private static final int SHARED = 256;
    private static final int[][] SINGLES = new int[SHARED][];
    private static final Statement[] GOTOS = new Statement[SHARED];

    static {
        for (int i = 0; i < SHARED; i++) {
            SINGLES[i] = new int[] {i - 1};
            GOTOS[i] = jump(Op.GOTO, NONE, NONE, i);
        }
    }

    private final JsonInput in;
    private final List<String> names;
    private final List<Member> members;
    private final List<Statement> statements = new ArrayList<>();
    private final List<Statement> dynamics = new ArrayList<>(0);
    private int values;
    private int lastBlockNamed;
    private int[] lastPairs = Statement.NOTHING;
    private List<Body.Local> lastLocals = List.of();

    BodyReader(JsonInput in, List<String> names, List<Member> members) {
        this.in = in;
        this.names = names;
        this.members = members;
    }

    Body body() {
        in.open('{', "an object");
        int parameters = in.key("parameters").integer(0, MOST_PARAMETERS);
        values = in.key("values").integer(parameters, Limits.ELEMENTS);
        // Loops, since a lambda for each of millions of blocks and statements is slow until the JIT has optimised it.
        List<Block> blocks = new ArrayList<>();
        for (in.key("blocks").beginArray(); in.hasNext(blocks); in.endArray()) {
            blocks.add(block());
        }
        in.endArray();
        in.check(!blocks.isEmpty() && blocks.size() <= Limits.BLOCKS, "the number of blocks is out of range");
        in.check(values <= 2 * (MOST_PARAMETERS + statements.size()), "far more values than statements");
        Map<String, Contract> contracts = Map.of();
        if (in.optionalKey("phi_edge_discriminators")) {
            contracts = new LinkedHashMap<>();
            for (Contract contract : in.objects(this::contract)) {
                in.check(contracts.put(contract.tag(), contract) == null, "two contracts have one tag");
            }
        }
        List<LineState> lines = in.optionalKey("lines") ? in.list(this::lineState) : List.of();
        in.close('}', "the end of the object");
        in.check(lastBlockNamed < blocks.size(), "a statement or a handler names a block that is out of range");
        return new Body(parameters, values, blocks, statements, contracts, lines, dynamics);
    }

    private Block block() {
        BlockKind kind = in.beginArray().word(BLOCK_KINDS);
        int start = in.integer(0, ANY);
        int count = in.integer(0, ANY);
        boolean hasStart = kind == BlockKind.CODE || kind == BlockKind.LANDING;
        in.check((hasStart || start == 0) && (kind == BlockKind.CODE || count == 0), "a block of no code covers some");
        int[] frame = in.integers(-ANY, ANY);
        in.check(frame.length % 2 == 0, "a slot of a frame has no value");
        for (int i = 0; i < frame.length; i += 2) {
            in.check(frame[i] >= 0 && frame[i + 1] < values, "a slot of a frame or its value is out of range");
        }
        List<Body.Handler> handlers = List.of();
        for (in.beginArray(); in.hasNext(handlers); ) {
            handlers = handlers.isEmpty() ? new ArrayList<>(2) : handlers;
            handlers.add(new Body.Handler(optionalType(), blockId()));
        }
        in.endArray();
        int first = statements.size();
        for (in.beginArray(); in.hasNext(statements); in.endArray()) {
            in.beginArray();
            statements.add(statement());
        }
        in.endArray();
        return new Block(kind, start, count, frame, handlers, first, statements.size());
    }

    private int blockId() {
        int block = in.integer(0, ANY);
        lastBlockNamed = Math.max(lastBlockNamed, block);
        return block;
    }

    private Statement statement() {
        Op op = in.word(OPS);
        return switch (op) {
            case PHI -> phi(value());
            case CATCH -> new Statement(op, value(), null);
            case TAG -> new Statement(op, NONE, new Tag(in.string(), in.integer()));
            case SOME -> new Statement(op, value(), new Some(type(), in.word(ObjectKind.values())));
            case INIT -> new Statement(op, NONE, type());
            case GOTO -> goTo(blockId());
            default -> placed(op, in.integer(-1, ANY), in.integer(-1, ANY));
        };
    }

    /** Operands are keyed by predecessor, so their order means nothing. */
    private Statement phi(int result) {
        int[] flat = in.integers(0, ANY);
        in.check(flat.length % 2 == 0, "a predecessor of a PHI has no operand");
        long[] pairs = new long[flat.length / 2];
        for (int i = 0; i < pairs.length; i++) {
            in.check(flat[2 * i + 1] < values, "an operand of a PHI is out of range");
            lastBlockNamed = Math.max(lastBlockNamed, flat[2 * i]);
            pairs[i] = (long) flat[2 * i] << Integer.SIZE | flat[2 * i + 1];
        }
        Arrays.sort(pairs);
        int[] predecessors = new int[pairs.length];
        int[] operands = new int[pairs.length];
        for (int i = 0; i < pairs.length; i++) {
            predecessors[i] = (int) (pairs[i] >> Integer.SIZE);
            operands[i] = (int) pairs[i];
        }
        return new Statement(Op.PHI, NONE, NONE, result, null, operands, predecessors, null);
    }

    private Statement placed(Op op, int position, int line) {
        if (op == Op.SWITCH) {
            int[] targets = in.integers(0, ANY);
            lastBlockNamed =
                    Math.max(lastBlockNamed, Arrays.stream(targets).max().orElse(0));
            return jump(op, position, line, targets);
        }
        if (op == Op.BRANCH) {
            return branch(position, line, blockId(), blockId());
        }
        int result = NONE;
        if (op != Op.STORE && !op.isTerminator()) {
            result = op == Op.LOAD || op.isCall() ? optionalValue() : value();
        }
        int[] uses = Statement.NOTHING;
        Object subject = null;
        switch (op) {
            case NEW -> subject = allocation();
            case CONST -> {
                subject = constant();
                in.check(!(subject instanceof Number || subject instanceof ConstantDynamic), "no object's constant");
            }
            case NULL -> {}
            case ASSIGN -> {
                uses = only(optionalValue());
                subject = optionalType();
            }
            case LOAD -> {
                uses = only(optionalValue());
                subject = member(false);
            }
            case STORE -> {
                int base = optionalValue();
                subject = member(false);
                uses = new int[] {base, optionalValue()};
            }
            case RETURN, THROW -> uses = only(optionalValue());
            default -> {
                subject = op == Op.DYNAMIC ? dynamic() : member(true);
                uses = in.integers(-1, values);
                in.check(uses.length <= MOST_PARAMETERS, "a call has too many arguments");
                in.check(uses.length > 0 || !op.hasReceiver(), "a call has no receiver");
            }
        }
        String guard = (op == Op.STORE || op.isCall()) && in.hasNext() ? in.string() : null;
        Statement statement = new Statement(op, position, line, result, subject, uses, Statement.NOTHING, guard);
        if (op == Op.DYNAMIC) {
            dynamics.add(statement);
        }
        return statement;
    }

    private Allocation allocation() {
        Allocation made = new Allocation(type(), in.integer(0, MOST_DIMENSIONS + 1), in.integer(0, 2) == 1);
        in.check(
                made.dimensions() == 0 || made.type().startsWith("[".repeat(made.dimensions())),
                "more dimensions than the type has");
        return made;
    }

    private static int[] only(int value) {
        return value + 1 < SHARED ? SINGLES[value + 1] : new int[] {value};
    }

    private static Statement goTo(int block) {
        return block < SHARED ? GOTOS[block] : jump(Op.GOTO, NONE, NONE, block);
    }

    private static Statement jump(Op op, int position, int line, int... successors) {
        return new Statement(op, position, line, NONE, null, Statement.NOTHING, successors, null);
    }

    private Statement branch(int position, int line, int... successors) {
        if (!in.hasNext()) {
            return jump(Op.BRANCH, position, line, successors);
        }
        String test = in.beginArray().string();
        int[] uses = test.equals("flag") ? Statement.NOTHING : only(value());
        Condition condition = switch (test) {
            case "null" -> new Condition(null, null);
            case "instanceof" -> new Condition(type(), null);
            case "flag" -> new Condition(null, in.entryOf(members));
            default -> throw in.error("unknown condition \"" + test + '"');
        };
        in.endArray();
        return new Statement(Op.BRANCH, position, line, NONE, condition, uses, successors, null);
    }

    private Object constant() {
        Object constant = switch (in.beginArray().string()) {
            case "string" -> in.entryOf(names);
            case "class" -> Type.getObjectType(type());
            case "method-type" -> Type.getType(descriptor(true));
            case "handle" -> handle(in.integer(1, Opcodes.H_INVOKEINTERFACE + 1), in.entryOf(members));
            case "number" -> number(in.entryOf(names));
            case "dynamic" -> dynamic();
            default -> throw in.error("unknown constant");
        };
        in.endArray();
        return constant;
    }

    private Handle handle(int kind, Member member) {
        return new Handle(kind, member.owner(), member.name(), member.descriptor(), in.integer(0, 2) == 1);
    }

    private Object number(String text) {
        String digits = text.substring(0, Math.max(0, text.length() - 1));
        try {
            return switch (text.substring(digits.length())) {
                case "L" -> (Object) Long.valueOf(digits);
                case "F" -> (Object) Float.valueOf(digits);
                case "D" -> (Object) Double.valueOf(digits);
                default -> (Object) Integer.valueOf(text);
            };
        } catch (NumberFormatException e) {
            throw in.error(text + " is not a number");
        }
    }

    /** ASM's dynamic constant serves for a call site too: both have these four parts. */
    private ConstantDynamic dynamic() {
        String name = in.entryOf(names);
        String descriptor = descriptor(false);
        if (constant() instanceof Handle bootstrap) {
            return new ConstantDynamic(
                    name, descriptor, bootstrap, in.list(this::constant).toArray());
        }
        throw in.error("a bootstrap method is not a handle");
    }

    private Contract contract() {
        String block = in.text("block");
        String tag = in.text("tag");
        int bits = in.key("bits").integer();
        List<Incoming> incoming = new ArrayList<>(2);
        for (in.key("incoming").beginArray(); in.hasNext(incoming); in.close('}', "the end of the object")) {
            in.open('{', "an object");
            incoming.add(new Incoming(
                    in.text("edge"), in.text("predecessor"), in.key("value").integer()));
        }
        in.endArray();
        return new Contract(block, tag, bits, incoming);
    }

    /** Most lines have the locals of the one before, and share its list. */
    private LineState lineState() {
        int block = in.beginArray().integer();
        int position = in.integer();
        int line = in.integer();
        int[] pairs = in.rest(-1, ANY, lastPairs);
        if (pairs != lastPairs) {
            in.check(pairs.length % 2 == 0, "a local has no value");
            Body.Local[] locals = new Body.Local[pairs.length / 2];
            for (int i = 0; i < pairs.length; i += 2) {
                in.check(pairs[i] >= 0 && pairs[i] < names.size() && pairs[i + 1] < values, "a local is out of range");
                boolean kept = i < lastPairs.length && pairs[i] == lastPairs[i] && pairs[i + 1] == lastPairs[i + 1];
                locals[i / 2] = kept ? lastLocals.get(i / 2) : new Body.Local(names.get(pairs[i]), pairs[i + 1]);
            }
            lastPairs = pairs;
            lastLocals = Arrays.asList(locals);
        }
        return new LineState(block, position, line, lastLocals);
    }

    private Member member(boolean method) {
        Member member = in.entryOf(members);
        in.check(member.isMethod() == method, "a field and a method are confused");
        return member;
    }

    private String descriptor(boolean ofMethod) {
        String descriptor = in.entryOf(names);
        in.check(
                TypeNames.isDescriptor(descriptor) && (!ofMethod || descriptor.startsWith("(")),
                "a descriptor is malformed");
        return descriptor;
    }

    private String type() {
        String type = in.entryOf(names);
        in.check(TypeNames.isType(type), "a type is malformed");
        return type;
    }

    private @Nullable String optionalType() {
        String type = in.optionalEntryOf(names);
        in.check(type == null || TypeNames.isType(type), "a type is malformed");
        return type;
    }

    private int value() {
        return in.integer(0, values);
    }

    private int optionalValue() {
        return in.integer(-1, values);
    }
}
