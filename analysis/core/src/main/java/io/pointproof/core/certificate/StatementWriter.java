package io.pointproof.core.certificate;

import io.pointproof.core.ir.CallKind;
import io.pointproof.core.ir.Condition;
import io.pointproof.core.ir.Constant;
import io.pointproof.core.ir.Statement;
import io.pointproof.core.json.PlainLines;
import java.io.IOException;
import java.util.List;

/** Writes one statement as an array. */
final class StatementWriter {
    private final PlainLines out;
    private final Symbols symbols;
    private final String[] callKinds = Words.all(CallKind.values());
    private int line;

    StatementWriter(PlainLines out, Symbols symbols) {
        this.out = out;
        this.symbols = symbols;
    }

    /** Returns its source line, or -1. */
    int write(Statement statement) throws IOException {
        line = Statement.NONE;
        out.openArray();
        if (statement instanceof Statement.Call call) {
            placed(callKinds[call.kind().ordinal()], call).number(call.result()).number(symbols.member(call.method()));
            out.array(call.arguments());
            guard(call.guard());
        } else if (statement instanceof Statement.Load load) {
            placed("load", load).number(load.result()).number(load.base()).number(symbols.member(load.field()));
        } else if (statement instanceof Statement.Store store) {
            placed("store", store)
                    .number(store.base())
                    .number(symbols.member(store.field()))
                    .number(store.value());
            guard(store.guard());
        } else if (statement.result() == Statement.NONE && !(statement instanceof Statement.DynamicCall)) {
            control(statement);
        } else {
            definition(statement);
        }
        out.closeArray();
        return line;
    }

    private void definition(Statement statement) throws IOException {
        int result = statement.result();
        if (statement instanceof Statement.Const constant) {
            placed("const", statement).number(result);
            constant(constant.constant());
        } else if (statement instanceof Statement.New made) {
            placed("new", made)
                    .number(result)
                    .number(symbols.name(made.type()))
                    .number(made.dimensions())
                    .number(made.empty() ? 1 : 0);
        } else if (statement instanceof Statement.Assign assign) {
            placed("assign", assign).number(result).number(assign.source()).number(symbols.name(assign.filter()));
        } else if (statement instanceof Statement.Null) {
            placed("null", statement).number(result);
        } else if (statement instanceof Statement.Phi phi) {
            out.word("phi").number(result);
            out.openArray();
            for (int i = 0; i < phi.operands().length; i++) {
                out.number(phi.predecessors()[i]);
                out.number(phi.operands()[i]);
            }
            out.closeArray();
        } else if (statement instanceof Statement.Some some) {
            out.word("some").number(result).number(symbols.name(some.type()));
            out.word(Words.of(some.kind()));
        } else if (statement instanceof Statement.DynamicCall call) {
            placed("dynamic", call)
                    .number(result)
                    .number(symbols.name(call.name()))
                    .number(symbols.name(call.descriptor()));
            constant(call.bootstrap());
            constants(call.constants());
            out.array(call.arguments());
        } else {
            out.word("catch").number(((Statement.Catch) statement).result());
        }
    }

    private void control(Statement statement) throws IOException {
        if (statement instanceof Statement.Goto jump) {
            out.word("goto").number(jump.target());
        } else if (statement instanceof Statement.Branch branch) {
            placed("branch", branch).number(branch.whenTrue()).number(branch.whenFalse());
            if (branch.condition() != null) {
                condition(branch.condition());
            }
        } else if (statement instanceof Statement.Return exit) {
            placed("return", exit).number(exit.value());
        } else if (statement instanceof Statement.SetTag tag) {
            out.word("tag");
            out.word(Words.tag(tag.block())).number(tag.value());
        } else if (statement instanceof Statement.Throw exit) {
            placed("throw", exit).number(exit.value());
        } else if (statement instanceof Statement.Switch choice) {
            placed("switch", choice);
            out.array(choice.targets());
        } else {
            out.word("init").number(symbols.name(((Statement.Init) statement).type()));
        }
    }

    private void condition(Condition condition) throws IOException {
        out.openArray();
        if (condition instanceof Condition.IsNull test) {
            out.word("null").number(test.value());
        } else if (condition instanceof Condition.InstanceOf test) {
            out.word("instanceof").number(test.value()).number(symbols.name(test.type()));
        } else {
            out.word("flag").number(symbols.member(((Condition.Flag) condition).member()));
        }
        out.closeArray();
    }

    private void constants(List<Constant> constants) throws IOException {
        out.openArray();
        for (Constant constant : constants) {
            constant(constant);
        }
        out.closeArray();
    }

    private void constant(Constant constant) throws IOException {
        out.openArray();
        if (constant instanceof Constant.Text text) {
            out.word("string").number(symbols.name(text.value()));
        } else if (constant instanceof Constant.ClassLiteral literal) {
            out.word("class").number(symbols.name(literal.type()));
        } else if (constant instanceof Constant.MethodType type) {
            out.word("method-type").number(symbols.name(type.descriptor()));
        } else if (constant instanceof Constant.Handle handle) {
            out.word("handle")
                    .number(handle.kind())
                    .number(symbols.member(handle.member()))
                    .number(handle.onInterface() ? 1 : 0);
        } else if (constant instanceof Constant.Dynamic dynamic) {
            out.word("dynamic").number(symbols.name(dynamic.name())).number(symbols.name(dynamic.descriptor()));
            constant(dynamic.bootstrap());
            constants(dynamic.arguments());
        } else {
            out.word("number").number(symbols.name(((Constant.Numeral) constant).text()));
        }
        out.closeArray();
    }

    private void guard(int block) throws IOException {
        if (block != Statement.NONE) {
            out.word(Words.tag(block));
        }
    }

    private PlainLines placed(String word, Statement statement) throws IOException {
        line = statement.line();
        return out.word(word).number(statement.position()).number(line);
    }
}
