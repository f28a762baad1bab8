package io.pointproof.core.solver.plan;

import io.pointproof.core.hierarchy.JavaType;
import io.pointproof.core.ir.Block;
import io.pointproof.core.ir.Body;
import io.pointproof.core.ir.Statement;
import io.pointproof.core.ir.Types;
import io.pointproof.core.solver.SolverState;
import io.pointproof.core.solver.graph.IdFilter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Plans where a method's exceptions go.
 *
 * <p>Exceptions that are merged by type can come out of almost any call, so following them through the call graph
 * would cost much and tell nothing. They go, with the VM's own, straight to every handler of their type.
 * A summary throws nothing, so an own handler of a type of the JDK always holds an opaque exception too.
 */
final class Handlers {
    private final SolverState state;
    private final boolean own;
    private final Body body;
    private final Plan plan;
    private final Slots slots;
    private final JavaType throwable;
    private final Map<List<Object>, Integer> raisedByHandlers = new HashMap<>(2);

    Handlers(SolverState state, boolean own, Body body, Plan plan, Slots slots) {
        this.state = state;
        this.own = own;
        this.body = body;
        this.plan = plan;
        this.slots = slots;
        this.throwable = state.program.hierarchy().type(Types.THROWABLE);
    }

    /** The slot that receives what a block's first instruction raises or, in a generated method, what any call does. */
    int raisedIn(Block block) {
        if (block.kind() == Block.Kind.BODY) {
            return caughtByModel(block);
        }
        if (block.handlers().isEmpty()) {
            return plan.thrown();
        }
        List<JavaType> types = new ArrayList<>();
        List<Integer> catches = new ArrayList<>();
        for (Block.Handler handler : block.handlers()) {
            types.add(
                    handler.type() == null
                            ? state.program.hierarchy().object()
                            : state.program.hierarchy().type(handler.type()));
            catches.add(caughtAt(handler.target()));
        }
        return raisedByHandlers.computeIfAbsent(List.of(types, catches), key -> route(types, catches));
    }

    private int route(List<JavaType> types, List<Integer> catches) {
        int raised = plan.addSlot(null);
        for (int i = 0; i < types.size(); i++) {
            plan.flow(plan.filtered(raised, firstCaughtBy(types, i)), catches.get(i));
            plan.flow(Plan.shared(state.cells.thrown(types.get(i))), catches.get(i));
            if (own && types.get(i).isFromJdk() && !types.get(i).isObject()) {
                plan.flow(Plan.shared(state.heap.some(types.get(i))), catches.get(i));
            }
        }
        if (!types.contains(state.program.hierarchy().object())) {
            plan.flow(plan.filtered(raised, firstCaughtBy(types, types.size())), plan.thrown());
        }
        return raised;
    }

    /** The objects that pass one type and none before it; past the last type, those that pass none. */
    private @Nullable IdFilter firstCaughtBy(List<JavaType> types, int index) {
        if (index == 0) {
            return state.filters.of(types.get(0));
        }
        return state.filters.except(
                index < types.size()
                        ? types.get(index)
                        : state.program.hierarchy().object(),
                types.subList(0, index));
    }

    private int caughtAt(int target) {
        Block block = body.blocks().get(target);
        if (block.kind() == Block.Kind.EDGE) {
            return caughtAt(((Statement.Goto) block.terminator()).target());
        }
        for (Statement statement : block.statements()) {
            if (statement instanceof Statement.Catch caught) {
                return slots.of(caught.result());
            }
        }
        return Plan.NONE;
    }

    private int caughtByModel(Block block) {
        int raised = plan.thrown();
        for (Statement statement : block.statements()) {
            if (statement instanceof Statement.Catch caught) {
                raised = raised == plan.thrown() ? plan.addSlot(null) : raised;
                plan.flow(raised, slots.of(caught.result()));
                plan.flow(Plan.shared(state.cells.thrown()), slots.of(caught.result()));
            }
        }
        return raised;
    }

    /** Plans a throw statement. */
    void raise(int value, int raised) {
        int exceptions = plan.filtered(value, Objects.requireNonNull(state.filters.of(throwable)));
        plan.flow(plan.filtered(exceptions, state.heap.merged()), Plan.shared(state.cells.thrown()));
        plan.flow(plan.filtered(exceptions, state.heap.unmerged()), raised);
    }
}
