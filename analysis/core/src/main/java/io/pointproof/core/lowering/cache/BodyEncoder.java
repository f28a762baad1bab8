package io.pointproof.core.lowering.cache;

import io.pointproof.core.ir.Block;
import io.pointproof.core.ir.Body;
import io.pointproof.core.ir.Condition;
import io.pointproof.core.ir.Constant;
import io.pointproof.core.ir.Discriminator;
import io.pointproof.core.ir.LineState;
import io.pointproof.core.ir.Statement;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a body for {@link BodyDecoder}. Each statement starts with its tag and one number. */
final class BodyEncoder {
    private final PackWriter out;

    BodyEncoder(PackWriter out) {
        this.out = out;
    }

    @SuppressWarnings("ReferenceEquality")
    void write(Body body) {
        pair(body.parameters(), body.values());
        out.number(body.blocks().size());
        for (Block block : body.blocks()) {
            block(block);
        }
        out.number(body.discriminators().size());
        for (Discriminator contract : body.discriminators()) {
            pair(contract.block(), contract.incoming().size());
            for (Discriminator.Incoming incoming : contract.incoming()) {
                pair(incoming.edge(), incoming.predecessor());
            }
        }
        out.number(body.lines().size());
        List<LineState.Local> previous = List.of();
        for (LineState line : body.lines()) {
            pair(line.block(), line.position());
            pair(
                    line.line(),
                    line.locals() == previous ? Statement.NONE : line.locals().size());
            // A list that is shared with the line before is written once.
            for (int i = 0; line.locals() != previous && i < line.locals().size(); i++) {
                out.name(line.locals().get(i).name());
                out.number(line.locals().get(i).value());
            }
            previous = line.locals();
        }
    }

    private void block(Block block) {
        out.number(block.kind().ordinal());
        pair(block.start(), block.count());
        numbers(block.frame());
        out.number(block.handlers().size());
        for (int i = 0; i < block.handlers().size(); i++) {
            Block.Handler handler = block.handlers().get(i);
            out.name(handler.type());
            out.number(handler.target());
        }
        out.number(block.statements().size());
        for (Statement statement : block.statements()) {
            statement(statement);
        }
    }

    private void statement(Statement statement) {
        if (statement instanceof Statement.Call call) {
            head(Tags.CALL, call, call.result());
            out.number(call.kind().ordinal());
            out.member(call.method());
            numbers(call.arguments());
            out.number(call.guard());
        } else if (statement instanceof Statement.Load load) {
            head(Tags.LOAD, load, load.result());
            out.number(load.base());
            out.member(load.field());
        } else if (statement instanceof Statement.Store store) {
            head(Tags.STORE, store, store.base());
            out.member(store.field());
            pair(store.value(), store.guard());
        } else if (statement instanceof Statement.New allocation) {
            head(Tags.NEW, allocation, allocation.result());
            out.name(allocation.type());
            pair(allocation.dimensions(), allocation.empty() ? 1 : 0);
        } else if (statement instanceof Statement.Const constant) {
            head(Tags.CONST, constant, constant.result());
            constant(constant.constant());
        } else if (statement instanceof Statement.Assign cast) {
            head(Tags.ASSIGN, cast, cast.result());
            out.number(cast.source());
            out.name(cast.filter());
        } else if (statement instanceof Statement.Null) {
            head(Tags.NULL, statement, statement.result());
        } else if (statement instanceof Statement.DynamicCall call) {
            head(Tags.DYNAMIC_CALL, call, call.result());
            bootstrap(call.name(), call.descriptor(), call.bootstrap(), call.constants());
            numbers(call.arguments());
        } else {
            control(statement);
        }
    }

    private void control(Statement statement) {
        if (statement instanceof Statement.Goto jump) {
            pair(Tags.GOTO, jump.target());
        } else if (statement instanceof Statement.Branch branch) {
            head(Tags.BRANCH, branch, branch.whenTrue());
            out.number(branch.whenFalse());
            condition(branch.condition());
        } else if (statement instanceof Statement.Return exit) {
            head(Tags.RETURN, exit, exit.value());
        } else if (statement instanceof Statement.Throw exit) {
            head(Tags.THROW, exit, exit.value());
        } else if (statement instanceof Statement.SetTag tag) {
            pair(Tags.SET_TAG, tag.block());
            out.number(tag.value());
        } else if (statement instanceof Statement.Phi phi) {
            pair(Tags.PHI, phi.result());
            numbers(phi.predecessors());
            numbers(phi.operands());
        } else if (statement instanceof Statement.Switch choice) {
            head(Tags.SWITCH, choice, Statement.NONE);
            numbers(choice.targets());
        } else {
            pair(Tags.CATCH, ((Statement.Catch) statement).result());
        }
    }

    private void condition(@Nullable Condition condition) {
        if (condition instanceof Condition.IsNull test) {
            pair(Tags.IS_NULL, test.value());
        } else if (condition instanceof Condition.InstanceOf test) {
            pair(Tags.INSTANCE_OF, test.value());
            out.name(test.type());
        } else if (condition instanceof Condition.Flag flag) {
            out.number(Tags.FLAG);
            out.member(flag.member());
        } else {
            out.number(Tags.NO_CONDITION);
        }
    }

    private void constant(Constant constant) {
        if (constant instanceof Constant.Text text) {
            named(Tags.TEXT, text.value());
        } else if (constant instanceof Constant.ClassLiteral literal) {
            named(Tags.CLASS_LITERAL, literal.type());
        } else if (constant instanceof Constant.MethodType type) {
            named(Tags.METHOD_TYPE, type.descriptor());
        } else if (constant instanceof Constant.Handle handle) {
            pair(Tags.HANDLE, handle.kind());
            out.member(handle.member());
            out.number(handle.onInterface() ? 1 : 0);
        } else if (constant instanceof Constant.Dynamic dynamic) {
            out.number(Tags.DYNAMIC);
            bootstrap(dynamic.name(), dynamic.descriptor(), dynamic.bootstrap(), dynamic.arguments());
        } else {
            named(Tags.NUMERAL, ((Constant.Numeral) constant).text());
        }
    }

    private void bootstrap(String name, String descriptor, Constant.Handle handle, List<Constant> arguments) {
        out.name(name);
        out.name(descriptor);
        constant(handle);
        out.number(arguments.size());
        for (Constant argument : arguments) {
            constant(argument);
        }
    }

    private void head(int tag, Statement statement, int first) {
        pair(tag, first);
        pair(statement.position(), statement.line());
    }

    private void named(int tag, String name) {
        out.number(tag);
        out.name(name);
    }

    private void pair(int first, int second) {
        out.number(first);
        out.number(second);
    }

    private void numbers(int[] numbers) {
        out.number(numbers.length);
        for (int number : numbers) {
            out.number(number);
        }
    }
}
