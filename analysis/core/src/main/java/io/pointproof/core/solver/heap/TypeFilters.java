package io.pointproof.core.solver.heap;

import io.pointproof.core.hierarchy.Hierarchy;
import io.pointproof.core.hierarchy.JavaType;
import io.pointproof.core.ir.Types;
import io.pointproof.core.solver.context.HeapObject;
import io.pointproof.core.solver.graph.IdFilter;
import io.pointproof.core.solver.graph.Mask;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** For each type that filters a pointer, the mask of the objects that pass it. */
public final class TypeFilters {
    private static final class TypeMask extends Mask {
        private final JavaType type;

        TypeMask(int id, JavaType type) {
            super(id);
            this.type = type;
        }

        @Override
        public boolean implies(IdFilter wider) {
            return wider instanceof TypeMask that && type.isSubtypeOf(that.type);
        }
    }

    /** A null filter lets everything through. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Difference(
            int id, @Nullable IdFilter wanted, @Nullable IdFilter[] excluded) implements IdFilter {
        @Override
        public long keep(int index, long bits) {
            long kept = wanted == null ? bits : wanted.keep(index, bits);
            for (IdFilter filter : excluded) {
                kept &= filter == null ? 0 : ~filter.keep(index, kept);
            }
            return kept;
        }
    }

    private final Hierarchy hierarchy;
    private final Map<List<JavaType>, IdFilter> differences = new HashMap<>();
    private final Map<JavaType, Mask> masks = new HashMap<>(4096);

    /** The objects of each type that has no mask yet. */
    private final Map<JavaType, IntArrayList> instances = new HashMap<>(4096);

    /** The objects that pass more than their supertypes, and the types that such an object may pass. */
    private final List<HeapObject> elastic = new ArrayList<>();

    private final List<JavaType> masked = new ArrayList<>();
    private final List<JavaType> maskedArrays = new ArrayList<>();
    private int filters;
    private final Mask elasticMask = newMask();

    public TypeFilters(Hierarchy hierarchy) {
        this.hierarchy = hierarchy;
    }

    public static boolean passes(HeapObject object, JavaType type) {
        return object.type().isSubtypeOf(type) || stretchesTo(object, type);
    }

    private static boolean stretchesTo(HeapObject object, JavaType type) {
        if (object.isUniversal()) {
            return !type.isOwn() || type.isInterface();
        }
        return object.mayBeSubclassed() ? type.isInterface() : type.isArray() && isAnyArray(object);
    }

    private static boolean isAnyArray(HeapObject object) {
        return object.type().name().equals(Types.ANY_ARRAY);
    }

    void add(HeapObject object) {
        for (JavaType supertype : object.type().supertypes()) {
            Mask mask = masks.get(supertype);
            if (mask != null) {
                mask.add(object.id());
            } else if (!supertype.isObject()) {
                instances
                        .computeIfAbsent(supertype, type -> new IntArrayList(2))
                        .add(object.id());
            }
        }
        if (object.mayBeSubclassed() || isAnyArray(object)) {
            elastic.add(object);
            elasticMask.add(object.id());
            for (JavaType type : object.mayBeSubclassed() ? masked : maskedArrays) {
                Mask mask = stretchesTo(object, type) ? masks.get(type) : null;
                if (mask != null) {
                    mask.add(object.id());
                }
            }
        }
    }

    /** The filter of a cast; null if everything passes. */
    public @Nullable IdFilter of(JavaType type) {
        if (type.isObject()) {
            return null;
        }
        Mask mask = masks.get(type);
        if (mask == null) {
            IntArrayList known = instances.remove(type);
            IntArrayList members = known == null ? new IntArrayList() : known;
            for (HeapObject object : elastic) {
                if (stretchesTo(object, type)) {
                    members.add(object.id());
                }
            }
            members.sort(null);
            mask = new TypeMask(++filters, type);
            members.forEach(mask::add);
            masks.put(type, mask);
            masked.add(type);
            if (type.isArray()) {
                maskedArrays.add(type);
            }
        }
        return mask;
    }

    /** The filter of a parameter, a result or a field: the JVM's verifier does not enforce their interface types. */
    public @Nullable IdFilter declared(String name) {
        JavaType type = hierarchy.type(name);
        return type.isEnforced() ? of(type) : null;
    }

    /** The objects that pass more than their supertypes. */
    public IdFilter elastic() {
        return elasticMask;
    }

    Mask newMask() {
        return new Mask(++filters);
    }

    /** The objects that pass one type and none of some others. Equal filters are one, so that they share their views. */
    public IdFilter except(JavaType type, List<JavaType> others) {
        List<JavaType> key = new ArrayList<>(others);
        key.add(type);
        return differences.computeIfAbsent(key, absent -> {
            @Nullable IdFilter[] excluded = new IdFilter[others.size()];
            for (int i = 0; i < excluded.length; i++) {
                excluded[i] = of(others.get(i));
            }
            return new Difference(++filters, of(type), excluded);
        });
    }
}
