package io.pointproof.checker.closure;

import io.pointproof.checker.Rejection;
import io.pointproof.checker.link.ObjectTypes;
import io.pointproof.checker.link.ObjectTypes.Filter;
import io.pointproof.checker.read.Body;
import io.pointproof.checker.read.Body.Block;
import io.pointproof.checker.read.Certificate;
import io.pointproof.checker.read.Certificate.Instance;
import io.pointproof.checker.read.Certificate.ObjectKind;
import io.pointproof.checker.read.ClassDef;
import io.pointproof.checker.read.IdSet;
import io.pointproof.checker.read.Member;
import io.pointproof.checker.read.Statement;
import io.pointproof.checker.read.Statement.Allocation;
import io.pointproof.checker.read.Statement.Op;
import io.pointproof.checker.read.Statement.Some;
import io.pointproof.checker.read.TypeNames;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;

/**
 * Applies the rule of each live statement of a method to each of its instances. What depends on the statement alone,
 * such as linking, is worked out once for all of them.
 */
final class MethodRules {
    /** One thread's share of the closure pass. Each part remembers what it has already checked. */
    record Worker(Facts facts, HeapRules heap, Raising raising, CallRules calls, Linkage linkage) {
        static Worker of(Closure closure) {
            Facts facts = new Facts(closure.certificate());
            Raising raising = new Raising(closure, facts);
            CallRules calls = new CallRules(closure, facts, raising);
            return new Worker(facts, new HeapRules(closure, facts), raising, calls, new Linkage(closure));
        }
    }

    private static final Instance[] NO_INSTANCES = {};

    private final Certificate certificate;
    private final OpaqueCasts casts;
    private final ObjectTypes types;
    private final Metaobjects metaobjects;
    private final Worker worker;
    private final Linkage.Caller caller;
    private final Body body;
    private final Instance[] instances;
    private final LiveCode live;
    private final GuardedEdges edges;

    /** For each instance, where what a call raises goes when the call has no handlers. */
    private final Raising.@Nullable Route[] unhandled;

    /** The index of the instance that a rule is being applied to, or -1. */
    private int current;

    MethodRules(Closure closure, Worker worker, int method, Body body) {
        this.certificate = closure.certificate();
        this.casts = closure.casts();
        this.types = closure.types();
        this.metaobjects = closure.metaobjects();
        this.worker = worker;
        this.body = body;
        Member member = certificate.method(method);
        ClassDef owner = closure.program().hierarchy().find(member.owner());
        caller = new Linkage.Caller(method, member, owner != null && owner.isOwn(), body.isGenerated());
        instances = certificate.instancesByMethod.get(method).toArray(NO_INSTANCES);
        unhandled = new Raising.Route[instances.length];
        live = new LiveCode(closure.program(), body, caller.own());
        edges = new GuardedEdges(closure.casts(), body, caller.own(), live);
    }

    void check() {
        for (int id = 0; id < body.blocks().size(); id++) {
            if (live.isLive(id)) {
                checkBlock(id, body.block(id));
            }
        }
    }

    private void checkBlock(int id, Block block) {
        if (!block.handlers().isEmpty()) {
            checkHandlers(block.handlers());
        }
        for (int at = block.first(); at < block.end(); at++) {
            Statement statement = body.statement(at);
            current = -1;
            try {
                apply(id, at, statement, statement.position == block.start() ? block.handlers() : List.of());
            } catch (Rejection broken) {
                int context = current < 0 ? 0 : instances[current].context();
                String where = context == 0 ? "" : " in the context " + certificate.contexts.get(context);
                throw new Rejection("at `%s`%s, %s", statement, where, broken.getMessage());
            }
        }
    }

    private void checkHandlers(List<Body.Handler> handlers) {
        for (Instance in : instances) {
            worker.raising().raise(worker.raising().thrown, worker.raising().through(body, handlers, in));
        }
        for (Body.Handler handler : handlers) {
            if (handler.type() != null && caller.own() && casts.isJdkType(handler.type())) {
                for (Instance in : instances) {
                    worker.heap().hasSome(in.pt(body.caughtBy(handler)), handler.type(), ObjectKind.OPAQUE);
                }
            }
        }
    }

    /** The table of rules. */
    private void apply(int block, int id, Statement statement, List<Body.Handler> handlers) {
        switch (statement.op) {
            case NEW -> allocation(statement.subject(Allocation.class), statement.result);
            case CONST -> some(new Some(typeOf(statement.subject(Object.class)), ObjectKind.OPAQUE), id);
            case SOME -> some(statement.subject(Some.class), id);
            case ASSIGN -> assignment(statement, (String) statement.subject);
            case PHI -> merge(statement, block);
            case LOAD, STORE -> access(statement);
            case STATIC, SPECIAL, VIRTUAL, INTERFACE, DYNAMIC -> call(id, statement, handlers);
            case RETURN -> returning(statement.uses[0]);
            case THROW -> throwing(statement.uses[0], handlers);
            case CATCH -> catching(statement);
            case INIT -> worker.linkage().instantiate(caller, statement.subject(String.class));
            case NULL, TAG, GOTO, BRANCH, SWITCH -> {}
        }
    }

    /** Moves on to the next instance, and returns null after the last. */
    private @Nullable Instance next() {
        return ++current < instances.length ? instances[current] : null;
    }

    private void flows(Instance in, IdSet objects, Statement statement, Filter filter) {
        worker.facts().within(objects, in.pt(statement.result), filter, "the result");
    }

    private void assignment(Statement statement, @Nullable String type) {
        IdSet vaguer = casts.mistaken(type, caller.own());
        Filter passing = types.by(type);
        for (Instance in = next(); in != null; in = next()) {
            IdSet source = in.pt(statement.uses[0]);
            flows(in, source, statement, passing);
            if (source.intersects(vaguer)) {
                worker.heap().hasSome(in.pt(statement.result), type, ObjectKind.OPAQUE);
            }
        }
    }

    private void allocation(Allocation made, int result) {
        worker.linkage().instantiate(caller, made.type());
        for (Instance in = next(); in != null; in = next()) {
            worker.heap().allocate(made, in.pt(result));
        }
    }

    private void some(Some some, int id) {
        if (some.kind() == ObjectKind.EXTENDED) {
            worker.linkage().initialise(some.type());
        }
        Statement statement = body.statement(id);
        for (Instance in = next(); in != null; in = next()) {
            if (!metaobjects.holdsOwn(in.pt(statement.result), caller.id(), id, statement)) {
                worker.heap().hasSome(in.pt(statement.result), some.type(), some.kind());
            }
        }
    }

    private void merge(Statement phi, int block) {
        for (Instance in = next(); in != null; in = next()) {
            for (int i = 0; i < phi.uses.length; i++) {
                if (live.isLive(phi.blocks[i], block)) {
                    flows(in, in.pt(phi.uses[i]), phi, types.any);
                }
            }
        }
    }

    private void returning(int value) {
        if (value == Statement.NONE) {
            return;
        }
        Filter declared = types.byDeclared(caller.member().referenceType());
        for (Instance in = next(); in != null; in = next()) {
            worker.facts().within(in.pt(value), in.returns(), declared, "what the method returns");
        }
    }

    private void throwing(int value, List<Body.Handler> handlers) {
        for (Instance in = next(); in != null; in = next()) {
            worker.raising().throwing(in.pt(value), body, handlers, in);
        }
    }

    private void catching(Statement statement) {
        for (Instance in = next(); in != null && body.isGenerated(); in = next()) {
            flows(in, worker.raising().thrown, statement, types.any);
        }
    }

    private void access(Statement statement) {
        Cells.Field field = worker.linkage().field(caller, statement);
        if (field == null || (statement.op == Op.LOAD && statement.result == Statement.NONE)) {
            return;
        }
        for (Instance in = next(); in != null; in = next()) {
            if (statement.op == Op.LOAD) {
                worker.heap().load(field, in.pt(statement.uses[0]), in.pt(statement.result));
            } else if (statement.guard == null) {
                worker.heap().store(field, in.pt(statement.uses[0]), in.pt(statement.uses[1]));
            } else {
                edges.forEachEdge(
                        statement, in, (operands, edge) -> worker.heap().store(field, operands[0], operands[1]));
            }
        }
    }

    private void call(int id, Statement statement, List<Body.Handler> handlers) {
        CallRules.Needs needs = worker.linkage().call(caller, id, statement);
        for (Instance in = next(); in != null; in = next()) {
            List<IdSet> targets = in.targetsOf(id);
            IdSet result = statement.result == Statement.NONE ? null : in.pt(statement.result);
            Raising.Route route = route(in, handlers);
            if (targets.size() == 1) {
                worker.calls().check(needs, GuardedEdges.operands(statement, in), result, targets.get(0), route);
            } else if (targets.size() == edges.incoming(statement).size()) {
                edges.forEachEdge(
                        statement,
                        in,
                        (arguments, edge) -> worker.calls().check(needs, arguments, result, targets.get(edge), route));
            } else {
                throw new Rejection("there is not one set of targets for each edge of a guard");
            }
        }
    }

    private Raising.Route route(Instance instance, List<Body.Handler> handlers) {
        if (!handlers.isEmpty()) {
            return worker.raising().through(body, handlers, instance);
        }
        Raising.Route route = unhandled[current];
        if (route == null) {
            route = worker.raising().ofUnhandledCall(body, instance);
            unhandled[current] = route;
        }
        return route;
    }

    private static String typeOf(Object constant) {
        if (constant instanceof Type type) {
            return type.getSort() == Type.METHOD ? "java/lang/invoke/MethodType" : TypeNames.CLASS;
        }
        return constant instanceof Handle ? "java/lang/invoke/MethodHandle" : TypeNames.STRING;
    }
}
