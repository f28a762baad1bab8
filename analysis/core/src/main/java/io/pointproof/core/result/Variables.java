package io.pointproof.core.result;

import io.pointproof.core.ir.Body;
import io.pointproof.core.ir.LineState;
import io.pointproof.core.ir.ObjectKind;
import io.pointproof.core.ir.Statement;
import io.pointproof.core.result.store.Json;
import io.pointproof.core.result.store.Store;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The values of reached methods, and the objects that they may hold. */
public final class Variables {
    private static final Comparator<HeapObject> ORDER = Comparator.comparing((HeapObject object) ->
                    object.method() == null || !object.method().origin().isOwn())
            .thenComparing(HeapObject::type)
            .thenComparing(object -> String.valueOf(object.method()))
            .thenComparingInt(HeapObject::line)
            .thenComparingInt(HeapObject::id);

    private final Store store;
    private final Methods methods;
    private final Map<Integer, HeapObject> objects = new HashMap<>();

    /**
     * One value of a method's IR.
     *
     * @param names the locals that hold it somewhere
     */
    public record Variable(int value, List<String> names) {
        /** Its first local's name, or else the IR's. */
        public String label() {
            return names.isEmpty() ? "v" + value : names.get(0);
        }
    }

    /** An object that a value may hold in one context of its method; the context is empty when they are merged. */
    public record Held(Method method, int value, String context, HeapObject object) {}

    Variables(Store store, Methods methods) {
        this.store = store;
        this.methods = methods;
    }

    /** The variables of a body, indexed by value. */
    @SuppressWarnings("ReferenceEquality") // Lines that follow each other mostly share one list.
    public static List<Variable> of(Body body) {
        List<Variable> variables = new ArrayList<>(body.values());
        for (int value = 0; value < body.values(); value++) {
            variables.add(new Variable(value, new ArrayList<>(0)));
        }
        List<LineState.Local> previous = List.of();
        for (LineState state : body.lines()) {
            for (int i = 0; state.locals() != previous && i < state.locals().size(); i++) {
                LineState.Local local = state.locals().get(i);
                if (local.value() >= 0 && !variables.get(local.value()).names.contains(local.name())) {
                    variables.get(local.value()).names.add(local.name());
                }
            }
            previous = state.locals();
        }
        return variables;
    }

    /** The ids of the objects that a value may hold in any context. */
    public BitSet objectIds(Method method, int value) {
        BitSet ids = new BitSet();
        BitSet expanded = new BitSet();
        for (int set : store.instances().setsOf(method.id(), value)) {
            store.sets()
                    .expand(set, expanded, id -> ids.set(store.table("objects").checked(id)));
        }
        return ids;
    }

    /** The same, for each context of the method. */
    private Map<String, BitSet> objectIdsByContext(Method method, int value) {
        Map<String, BitSet> byContext = new TreeMap<>();
        int[] instances = store.instances().of(method.id());
        int[] sets = store.instances().setsOf(method.id(), value);
        for (int i = 0; i < instances.length; i++) {
            BitSet ids = byContext.computeIfAbsent(store.contextOf(instances[i]), absent -> new BitSet());
            store.sets()
                    .expand(
                            sets[i],
                            new BitSet(),
                            id -> ids.set(store.table("objects").checked(id)));
        }
        return byContext;
    }

    /** The objects, the program's own first. Without contexts, one stands for all those of its allocation. */
    public List<HeapObject> objects(BitSet ids, boolean withContexts) {
        Map<String, HeapObject> distinct = new LinkedHashMap<>();
        ids.stream().mapToObj(this::object).sorted(ORDER).forEach(object -> {
            distinct.putIfAbsent(withContexts ? String.valueOf(object.id()) : object.allocation(), object);
        });
        return List.copyOf(distinct.values());
    }

    /** What some locals may hold at any copy of their line, each object once. */
    public List<Held> heldBy(Locals locals, boolean withContexts) {
        Map<List<?>, Held> distinct = new LinkedHashMap<>();
        for (Locals.Copy copy : locals.copies()) {
            for (int value : copy.values()) {
                Map<String, BitSet> sets = withContexts
                        ? objectIdsByContext(copy.method(), value)
                        : Map.of("", objectIds(copy.method(), value));
                sets.forEach((context, ids) -> objects(ids, withContexts)
                        .forEach(object -> distinct.putIfAbsent(
                                List.of(context, withContexts ? object.id() : object.allocation()),
                                new Held(copy.method(), value, context, object))));
            }
        }
        return List.copyOf(distinct.values());
    }

    /** An object's type, without the cost of finding its line. */
    public String type(int id) {
        return store.names().name(store.table("objects").cursor(id).open().next());
    }

    public ObjectKind kind(int id) {
        return store.table("objects").json(id).at(1).constant(ObjectKind.values());
    }

    public HeapObject object(int id) {
        return objects.computeIfAbsent(id, this::read);
    }

    private HeapObject read(int id) {
        Json json = store.table("objects").json(id);
        int methodId = json.at(2).integer();
        Method method = methodId < 0 ? null : methods.get(methodId);
        int statement = json.at(3).integer();
        return new HeapObject(
                id,
                type(id),
                kind(id),
                method,
                statement,
                method == null ? Statement.NONE : methods.line(method, statement),
                store.context(json.at(4).integer()),
                store.names().optional(json.at(5).integer()));
    }
}
