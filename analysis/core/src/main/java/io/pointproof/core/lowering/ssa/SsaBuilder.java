package io.pointproof.core.lowering.ssa;

import io.pointproof.core.ir.Block;
import io.pointproof.core.ir.Body;
import io.pointproof.core.ir.CallKind;
import io.pointproof.core.ir.Condition;
import io.pointproof.core.ir.LineState;
import io.pointproof.core.ir.Statement;
import io.pointproof.core.lowering.LoweringException;
import io.pointproof.core.lowering.ssa.Draft.DraftBlock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rewrites a draft over values: copies vanish, and PHIs, frames, edge blocks and guards appear. */
public final class SsaBuilder {
    private static final int[] NO_FRAME = {};

    private final Draft draft;
    private final SsaValues values;
    private final EdgeBlocks edges;
    private final int[] state;

    /** For each value, the contracted block of which its root is a PHI, or 0, which never has a contract. */
    private final int[] contractOf;

    private List<LineState.Local> lastList = List.of();
    private final ArrayList<Statement> statements = new ArrayList<>();
    private LineState.Local[] lastLocals = {};
    private int block;
    private int nextValue;

    private SsaBuilder(Draft draft) {
        this.draft = draft;
        values = new SsaValues(draft);
        edges = new EdgeBlocks(values, draft.blocks().size());
        state = new int[draft.variables()];
        contractOf = new int[values.count()];
    }

    /** Uses the draft up. */
    public static Body build(Draft draft) {
        return new SsaBuilder(draft).build();
    }

    private Body build() {
        int drafted = draft.blocks().size();
        Block[] blocks = new Block[drafted + edges.blocks().size()];
        for (int id : values.order()) {
            block = id;
            blocks[id] = rewrite(draft.blocks().get(id));
        }
        for (int id = drafted; id < blocks.length; id++) {
            blocks[id] = edges.blocks().get(id - drafted);
        }
        List<LineState> lines = new ArrayList<>();
        for (int id = 0; id < drafted; id++) {
            List<LineState> ofBlock = draft.blocks().get(id).lines;
            for (int i = 0; i < ofBlock.size(); i++) {
                lines.add(ofBlock.get(i));
            }
        }
        int parameters = draft.parameterVariables().length;
        return new Body(parameters, values.count(), Arrays.asList(blocks), edges.contracts(), List.copyOf(lines));
    }

    private Block rewrite(DraftBlock source) {
        values.load(block, state);
        nextValue = values.firstResult(block);
        int[] frame = values.predecessors(block).length > 1 ? frame() : NO_FRAME;
        statements.clear();
        for (int i = 0; i < values.phis(block).size(); i++) {
            statements.add(phi(values.phis(block).get(i)));
        }
        int line = 0;
        for (int i = 0; i < source.statements.size(); i++) {
            Statement statement = source.statements.get(i);
            for (; line < source.lines.size() && Draft.precedes(source.lines.get(line), statement); line++) {
                source.lines.set(line, rewrite(source.lines.get(line)));
            }
            if (Draft.isCopy(statement)) {
                Draft.copy(statement, state);
            } else {
                statements.add(rewrite(statement));
            }
        }
        return new Block(source.kind, source.start, source.count, frame, handlers(source), statements);
    }

    /** Most lines find the locals as the one before did, and share its list. */
    private LineState rewrite(LineState line) {
        List<LineState.Local> named = line.locals();
        LineState.Local[] locals = new LineState.Local[named.size()];
        boolean same = locals.length == lastLocals.length;
        for (int i = 0; i < locals.length; i++) {
            LineState.Local local = named.get(i);
            int held =
                    local.value() == Statement.NONE ? Statement.NONE : Math.max(Statement.NONE, state[local.value()]);
            boolean kept = i < lastLocals.length
                    && lastLocals[i].value() == held
                    && lastLocals[i].name().equals(local.name());
            locals[i] = kept ? lastLocals[i] : new LineState.Local(local.name(), held);
            same &= kept;
        }
        lastLocals = locals;
        lastList = same ? lastList : Arrays.asList(locals);
        return new LineState(block, line.position(), line.line(), lastList);
    }

    // Operands are read before the result is defined, since one variable may be both.
    private Statement rewrite(Statement statement) {
        int position = statement.position();
        int line = statement.line();
        if (statement instanceof Statement.Call call) {
            int[] arguments = use(call.arguments(), call);
            int guard = call.kind() == CallKind.STATIC ? Statement.NONE : guard(arguments);
            return new Statement.Call(position, line, define(call), call.kind(), call.method(), arguments, guard);
        } else if (statement instanceof Statement.Load load) {
            int base = use(load.base(), load);
            return new Statement.Load(position, line, define(load), base, load.field());
        } else if (statement instanceof Statement.Store store) {
            int base = use(store.base(), store);
            int value = use(store.value(), store);
            int guard = base == Statement.NONE ? Statement.NONE : guard(new int[] {base, value});
            return new Statement.Store(position, line, base, store.field(), value, guard);
        } else if (statement instanceof Statement.New made) {
            return new Statement.New(position, line, define(made), made.type(), made.dimensions(), made.empty());
        } else if (statement instanceof Statement.Const constant) {
            return new Statement.Const(position, line, define(constant), constant.constant());
        } else if (statement instanceof Statement.Assign cast) {
            int source = use(cast.source(), cast);
            contractOf[nextValue] = contractOf[source];
            return new Statement.Assign(position, line, define(cast), source, cast.filter());
        } else if (statement instanceof Statement.DynamicCall call) {
            int[] arguments = use(call.arguments(), call);
            return new Statement.DynamicCall(
                    position,
                    line,
                    define(call),
                    call.name(),
                    call.descriptor(),
                    call.bootstrap(),
                    call.constants(),
                    arguments);
        } else if (statement instanceof Statement.Null) {
            return new Statement.Null(position, line, define(statement));
        }
        return statement instanceof Statement.Catch ? new Statement.Catch(define(statement)) : terminator(statement);
    }

    private Statement terminator(Statement statement) {
        int position = statement.position();
        int line = statement.line();
        if (statement instanceof Statement.Goto jump) {
            return new Statement.Goto(edges.route(block, jump.target()));
        } else if (statement instanceof Statement.Branch branch) {
            int whenTrue = edges.route(block, branch.whenTrue());
            int whenFalse = edges.route(block, branch.whenFalse());
            return new Statement.Branch(position, line, condition(branch), whenTrue, whenFalse);
        } else if (statement instanceof Statement.Return exit) {
            return new Statement.Return(position, line, use(exit.value(), exit));
        } else if (statement instanceof Statement.Throw exit) {
            return new Statement.Throw(position, line, use(exit.value(), exit));
        }
        int[] targets = ((Statement.Switch) statement).targets().clone();
        for (int i = 0; i < targets.length; i++) {
            targets[i] = edges.route(block, targets[i]);
        }
        return new Statement.Switch(position, line, targets);
    }

    private @Nullable Condition condition(Statement.Branch branch) {
        if (branch.condition() instanceof Condition.IsNull test) {
            return new Condition.IsNull(use(test.value(), branch));
        } else if (branch.condition() instanceof Condition.InstanceOf test) {
            return new Condition.InstanceOf(use(test.value(), branch), test.type());
        }
        return branch.condition();
    }

    private Statement phi(SsaValues.Merge merge) {
        int result = values.finalValue(merge.value());
        int[] operands = new int[merge.operands().length];
        for (int i = 0; i < operands.length; i++) {
            operands[i] = values.finalValue(merge.operands()[i]);
        }
        contractOf[result] = edges.isContracted(block) ? block : 0;
        return new Statement.Phi(result, values.predecessors(block), operands);
    }

    private int[] frame() {
        int size = 0;
        for (int value : state) {
            size += value == Statement.NONE ? 0 : 2;
        }
        int[] frame = size == 0 ? NO_FRAME : new int[size];
        size = 0;
        for (int variable = 0; variable < state.length; variable++) {
            if (state[variable] != Statement.NONE) {
                frame[size++] = draft.naming().slot(variable);
                frame[size++] = state[variable];
            }
        }
        return frame;
    }

    private List<Block.Handler> handlers(DraftBlock source) {
        if (source.handlers.isEmpty()) {
            return List.of();
        }
        Block.Handler[] handlers = new Block.Handler[source.handlers.size()];
        for (int i = 0; i < handlers.length; i++) {
            Block.Handler handler = source.handlers.get(i);
            handlers[i] = new Block.Handler(handler.type(), edges.route(block, handler.target()));
        }
        return List.of(handlers);
    }

    /** The contracted block that the first operand shares with another, if any. */
    private int guard(int[] operands) {
        int contract = contractOf[operands[0]];
        for (int i = 1; contract != 0 && i < operands.length; i++) {
            if (contractOf[operands[i]] == contract) {
                return contract;
            }
        }
        return Statement.NONE;
    }

    private int define(Statement statement) {
        if (statement.result() == Statement.NONE) {
            return Statement.NONE;
        }
        state[statement.result()] = nextValue;
        return nextValue++;
    }

    private int[] use(int[] variables, Statement user) {
        int[] used = variables.length == 0 ? variables : new int[variables.length];
        for (int i = 0; i < used.length; i++) {
            used[i] = use(variables[i], user);
        }
        return used;
    }

    private int use(int variable, Statement user) {
        if (variable == Statement.NONE) {
            return Statement.NONE;
        }
        if (state[variable] < 0) {
            String place = user.line() == Statement.NONE ? "position " + user.position() : "line " + user.line();
            throw new LoweringException("bb" + block + ": " + draft.naming().describe(variable)
                    + " is used before its definition, at " + place);
        }
        return state[variable];
    }
}
