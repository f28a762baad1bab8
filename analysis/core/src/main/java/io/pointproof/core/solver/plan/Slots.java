package io.pointproof.core.solver.plan;

import static io.pointproof.core.solver.plan.Plan.NONE;

import io.pointproof.core.hierarchy.Hierarchy;
import io.pointproof.core.hierarchy.JavaField;
import io.pointproof.core.hierarchy.JavaMethod;
import io.pointproof.core.hierarchy.JavaType;
import io.pointproof.core.ir.Block;
import io.pointproof.core.ir.Body;
import io.pointproof.core.ir.Constant;
import io.pointproof.core.ir.ObjectKind;
import io.pointproof.core.ir.Statement;
import io.pointproof.core.ir.Types;
import io.pointproof.core.model.MethodKind;
import io.pointproof.core.model.Solution.Place;
import io.pointproof.core.solver.SolverState;
import io.pointproof.core.solver.context.Context;
import io.pointproof.core.solver.context.HeapObject;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gives each value of a method its slot, and plans the statements that only define a value. Values that must have equal
 * sets share a slot: copies, constants, and repeated loads and casts.
 */
final class Slots {
    private static final int UNSET = Integer.MAX_VALUE;

    private final SolverState state;
    private final Hierarchy hierarchy;
    private final JavaMethod method;
    private final Plan plan;
    private final @Nullable Statement[] definitions;
    private final int[] definitionIds;
    private final boolean singleAssignment;
    private final Long2IntOpenHashMap derived = new Long2IntOpenHashMap(4);

    Slots(SolverState state, JavaMethod method, Body body, Plan plan, Definitions defined) {
        this.state = state;
        this.hierarchy = state.program.hierarchy();
        this.method = method;
        this.plan = plan;
        this.definitions = defined.statements();
        this.definitionIds = defined.ids();
        this.singleAssignment = body.blocks().get(0).kind() != Block.Kind.BODY;
        Arrays.fill(plan.slotOfValue, UNSET);
        for (int parameter = 0; parameter < body.parameters(); parameter++) {
            plan.slotOfValue[parameter] = parameter;
        }
    }

    int of(int value) {
        if (value == Statement.NONE) {
            return NONE;
        }
        if (plan.slotOfValue[value] == UNSET) {
            Statement definition = singleAssignment ? definitions[value] : null;
            int slot = definition == null ? UNSET : evaluate(definition, definitionIds[value]);
            plan.slotOfValue[value] = slot == UNSET ? plan.addSlot(null) : slot;
        }
        return plan.slotOfValue[value];
    }

    /** Plans the value that a live statement defines. */
    void define(Statement statement, int id) {
        int slot = of(statement.result());
        if (!singleAssignment) {
            int source = evaluate(statement, id);
            plan.flow(source == UNSET ? NONE : source, slot);
        }
    }

    /** Leaves the values of dead code empty. */
    void finish() {
        for (int value = 0; value < plan.slotOfValue.length; value++) {
            if (plan.slotOfValue[value] == UNSET) {
                plan.slotOfValue[value] = NONE;
            }
        }
    }

    /** What a value holds when its block was entered from one predecessor. */
    int onEdge(int value, Block merge, int predecessor) {
        Statement definition = value == Statement.NONE ? null : definitions[value];
        if (definition instanceof Statement.Assign assign) {
            return cast(onEdge(assign.source(), merge, predecessor), assign.filter());
        }
        if (definition instanceof Statement.Phi phi && isIn(merge, phi)) {
            return of(phi.operandFrom(predecessor));
        }
        return of(value);
    }

    private static boolean isIn(Block block, Statement.Phi phi) {
        for (Statement statement : block.statements()) {
            if (statement.result() == phi.result()) {
                return true;
            }
        }
        return false;
    }

    private int evaluate(Statement statement, int id) {
        if (statement instanceof Statement.Load load) {
            return load(load);
        } else if (statement instanceof Statement.Const constant) {
            return Plan.shared(state.heap.holder(constant(constant.constant())));
        } else if (statement instanceof Statement.New allocation) {
            ObjectKind kind = allocation.empty() ? ObjectKind.EMPTY : ObjectKind.PLAIN;
            return allocate(hierarchy.type(allocation.type()), kind, allocation.dimensions(), id);
        } else if (statement instanceof Statement.Assign assign) {
            return cast(of(assign.source()), assign.filter());
        } else if (statement instanceof Statement.Some some) {
            return some(hierarchy.type(some.type()), some.kind(), id);
        }
        return statement instanceof Statement.Null ? NONE : UNSET;
    }

    private int cast(int source, @Nullable String filter) {
        if (filter == null || source == NONE) {
            return source;
        }
        JavaType type = hierarchy.type(filter);
        long key = key(source, ~type.id());
        if (!derived.containsKey(key)) {
            int slot = plan.filtered(source, state.filters.of(type));
            derived.put(key, slot);
            if (type.isFromJdk() && !type.isObject()) {
                plan.casts.add(new Plan.Cast(source, type, slot));
            }
        }
        return derived.get(key);
    }

    private int load(Statement.Load load) {
        JavaField field = state.program.linker().resolveField(load.field());
        if (field == null || load.result() == Statement.NONE || !Planner.fits(field, load.base())) {
            return NONE;
        }
        int loaded = load.base() == Statement.NONE
                ? Plan.shared(state.cells.staticField(field))
                : loadFrom(of(load.base()), field);
        if (!state.program.models().isPreset(field)) {
            return loaded;
        }
        int slot = plan.addSlot(null);
        plan.flow(loaded, slot);
        JavaType type = Objects.requireNonNull(hierarchy.typeOf(field.info().descriptor()));
        plan.flow(Plan.shared(state.heap.some(type)), slot);
        return slot;
    }

    private int loadFrom(int base, JavaField field) {
        if (base == NONE) {
            return NONE;
        }
        long key = key(base, field.id());
        if (!derived.containsKey(key)) {
            int slot = plan.addSlot(null);
            plan.accesses.add(new Plan.Access(base, field, slot, false));
            derived.put(key, slot);
        }
        return derived.get(key);
    }

    private static long key(int slot, int id) {
        return (long) slot << Integer.SIZE | Integer.toUnsignedLong(id);
    }

    private HeapObject constant(Constant constant) {
        String type = "java/lang/invoke/MethodHandle";
        String text = null;
        if (constant instanceof Constant.Text string) {
            type = Types.STRING;
            // People ask about the application's strings. The others would only make the sets larger.
            text = method.owner().isApplication() ? string.value() : null;
        } else if (constant instanceof Constant.ClassLiteral literal) {
            type = Types.CLASS;
            text = literal.type();
        } else if (constant instanceof Constant.MethodType) {
            type = "java/lang/invoke/MethodType";
        }
        return state.heap.shared(hierarchy.type(type), ObjectKind.OPAQUE, text);
    }

    private int allocate(JavaType type, ObjectKind kind, int dimensions, int id) {
        int slot = state.heapModel.mergesByType(method, type) ? shared(type, kind) : atSite(type, kind, id);
        JavaType component = type.component();
        if (dimensions > 1 && component != null) {
            int inner = allocate(component, kind, dimensions - 1, id);
            plan.accesses.add(new Plan.Access(slot, state.cells.element(), inner, true));
        }
        return slot;
    }

    /** A stub's objects stay apart in every heap model, since a resolver gives each a meaning of its own. */
    private int some(JavaType type, ObjectKind kind, int id) {
        boolean apart = kind == ObjectKind.OPAQUE
                && state.program.code(method).kind() == MethodKind.SITE
                && !type.name().equals(Types.STRING)
                && !type.isSubtypeOf(hierarchy.type(Types.THROWABLE));
        if (!apart) {
            return shared(type, kind);
        }
        HeapObject object = state.heap.atSite(type, kind, new Place(method, id), Context.EMPTY);
        return Plan.shared(state.heap.holder(object));
    }

    private int shared(JavaType type, ObjectKind kind) {
        return Plan.shared(state.heap.holder(state.heap.shared(type, kind, null)));
    }

    private int atSite(JavaType type, ObjectKind kind, int id) {
        int slot = plan.addSlot(null);
        plan.allocations.add(new Plan.Allocation(new Place(method, id), slot, type, kind));
        return slot;
    }
}
