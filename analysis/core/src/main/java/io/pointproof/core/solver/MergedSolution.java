package io.pointproof.core.solver;

import io.pointproof.core.hierarchy.JavaField;
import io.pointproof.core.hierarchy.JavaMethod;
import io.pointproof.core.hierarchy.JavaType;
import io.pointproof.core.ir.Block;
import io.pointproof.core.ir.ObjectKind;
import io.pointproof.core.model.AbstractObject;
import io.pointproof.core.model.Solution;
import io.pointproof.core.solver.call.CallSite;
import io.pointproof.core.solver.context.HeapObject;
import io.pointproof.core.solver.graph.IdFilter;
import io.pointproof.core.solver.graph.IdSet;
import io.pointproof.core.solver.plan.Plan;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The solver's present sets and calls, with contexts merged. */
final class MergedSolution implements Solution {
    private final SolverState state;
    private final Instances instances;
    private final List<JavaMethod> methods = new ArrayList<>();
    // A call is its method's index and its own in the plan, which is the same in each instance.
    private final Int2ObjectOpenHashMap<LongArrayList> callsByMethod = new Int2ObjectOpenHashMap<>();
    private final Map<String, LongArrayList> virtualCalls = new HashMap<>();
    private int indexedMethods;

    MergedSolution(SolverState state, Instances instances) {
        this.state = state;
        this.instances = instances;
    }

    void add(JavaMethod method) {
        methods.add(method);
    }

    @Override
    public List<JavaMethod> methods() {
        return methods;
    }

    @Override
    public boolean isLive(JavaMethod method, int statement) {
        ReachedMethod reached = instances.find(method);
        if (reached == null || reached.plan == null) {
            return false;
        }
        List<Block> blocks =
                Objects.requireNonNull(state.program.code(method).body()).blocks();
        int block = 0;
        for (int end = blocks.get(0).statements().size(); end <= statement; ) {
            end += blocks.get(++block).statements().size();
        }
        return reached.plan.live.isLive(block);
    }

    IdSet set(JavaMethod method, int value) {
        List<Instance> all = value < 0 ? List.of() : instancesOf(method);
        if (all.size() == 1) {
            return state.graph.objects(all.get(0).nodeOfValue(value));
        }
        for (Instance instance : all) {
            state.sets.gather(state.graph.objects(instance.nodeOfValue(value)));
        }
        return state.sets.takeGathered();
    }

    private List<Instance> instancesOf(JavaMethod method) {
        ReachedMethod reached = instances.find(method);
        return reached == null ? List.of() : reached.instances();
    }

    @Override
    public List<AbstractObject> objects(JavaMethod method, int value) {
        return list(set(method, value).toArray());
    }

    @Override
    public boolean holdsOnly(JavaMethod method, int value, JavaType type) {
        IdFilter filter = state.filters.of(type);
        for (Instance instance : instancesOf(method)) {
            IdSet objects = state.graph.objects(instance.nodeOfValue(value));
            IdSet passing = state.sets.select(objects, filter, IdSet.EMPTY);
            if (passing.size() < objects.size()
                    || !state.sets
                            .select(objects, state.filters.elastic(), IdSet.EMPTY)
                            .isEmpty()) {
                return false;
            }
        }
        return true;
    }

    @Override
    public Supplier<List<AbstractObject>> arrivals(JavaMethod method, int value) {
        return new Supplier<>() {
            private IdSet known = IdSet.EMPTY;

            @Override
            public List<AbstractObject> get() {
                IdSet before = known;
                known = set(method, value);
                return known.size() == before.size() ? List.of() : list(known.without(before));
            }
        };
    }

    @Override
    public int size(JavaMethod method, int value) {
        int size = 0;
        for (Instance instance : instancesOf(method)) {
            size += state.graph.objects(instance.nodeOfValue(value)).size();
        }
        return size;
    }

    @Override
    public int size(@Nullable AbstractObject base, JavaField field) {
        return cell(base, field).size();
    }

    @Override
    public List<AbstractObject> objects(@Nullable AbstractObject base, JavaField field) {
        return list(cell(base, field).toArray());
    }

    private IdSet cell(@Nullable AbstractObject base, JavaField field) {
        boolean outside = base != null && base.kind() == ObjectKind.OUTSIDE;
        HeapObject object = base == null ? null : state.heap.get(base.id());
        return state.graph.objects(outside ? state.cells.escaped() : state.cells.find(object, field));
    }

    @Override
    public List<AbstractObject> elements(AbstractObject array) {
        return objects(array, state.cells.element());
    }

    private List<AbstractObject> list(int[] ids) {
        List<AbstractObject> objects = new ArrayList<>(ids.length);
        for (int id : ids) {
            objects.add(state.heap.get(id));
        }
        return objects;
    }

    @Override
    public List<HeapObject> heap() {
        return state.heap.objects();
    }

    @Override
    public List<Place> callers(JavaMethod method) {
        indexCalls();
        for (Instance instance : instancesOf(method)) {
            state.sets.gather(instance.id());
        }
        IdSet wanted = state.sets.takeGathered();
        Set<Place> callers = new LinkedHashSet<>();
        LongArrayList candidates = new LongArrayList(callsLike(method, false));
        if (!method.isStatic()) {
            candidates.addAll(callsLike(method, true));
        }
        for (int i = 0; i < candidates.size(); i++) {
            ReachedMethod holder = instances.methods().get((int) (candidates.getLong(i) >> Integer.SIZE));
            int index = (int) candidates.getLong(i);
            for (Instance caller : holder.instances()) {
                if (index < caller.calls.size() && caller.calls.get(index).callsAny(wanted)) {
                    callers.add(
                            Objects.requireNonNull(holder.plan).calls.get(index).place());
                    break;
                }
            }
        }
        return List.copyOf(callers);
    }

    private static String selector(JavaMethod method) {
        return method.name() + method.descriptor();
    }

    private void indexCalls() {
        for (; indexedMethods < methods.size(); indexedMethods++) {
            indexCalls(Objects.requireNonNull(instances.find(methods.get(indexedMethods))));
        }
    }

    private void indexCalls(ReachedMethod caller) {
        List<Plan.Call> calls = Objects.requireNonNull(caller.plan).calls;
        for (int i = 0; i < calls.size(); i++) {
            JavaMethod called = calls.get(i).method();
            if (called != null) {
                callsLike(called, calls.get(i).binding() == Plan.Binding.VIRTUAL)
                        .add((long) caller.index << Integer.SIZE | i);
            }
        }
    }

    private LongArrayList callsLike(JavaMethod called, boolean virtual) {
        int key = 2 * called.id() + (virtual ? 1 : 0);
        LongArrayList alike = callsByMethod.get(key);
        if (alike == null) {
            alike = virtual
                    ? virtualCalls.computeIfAbsent(selector(called), absent -> new LongArrayList(2))
                    : new LongArrayList(2);
            callsByMethod.put(key, alike);
        }
        return alike;
    }

    @Override
    public List<JavaMethod> callees(JavaMethod method, int statement) {
        for (Instance instance : instancesOf(method)) {
            for (CallSite call : instance.calls) {
                if (call.statement() == statement) {
                    call.gatherTargets(state.sets);
                }
            }
        }
        Set<JavaMethod> callees = new LinkedHashSet<>();
        for (int target : state.sets.takeGathered().toArray()) {
            callees.add(instances.all().get(target).method().method());
        }
        return List.copyOf(callees);
    }
}
