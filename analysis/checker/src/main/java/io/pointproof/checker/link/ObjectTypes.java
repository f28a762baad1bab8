package io.pointproof.checker.link;

import io.pointproof.checker.read.Certificate.ObjectEntry;
import io.pointproof.checker.read.Certificate.ObjectKind;
import io.pointproof.checker.read.ClassDef;
import io.pointproof.checker.read.IdSet;
import io.pointproof.checker.read.TypeNames;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Which of the certificate's objects pass which types. Safe for several threads. */
public final class ObjectTypes {
    /** The objects of one type and kind, which no rule tells apart. */
    public record Shape(int id, String type, ObjectKind kind, IdSet objects) {
        public boolean isUniversal() {
            return kind == ObjectKind.OUTSIDE && type.equals(TypeNames.OBJECT);
        }

        public boolean hasElements() {
            return isUniversal()
                    || (TypeNames.isArray(type) && kind != ObjectKind.EMPTY && TypeNames.component(type) != null);
        }
    }

    /** A type test. Most are never consulted, so its objects are found when first asked for. */
    public static final class Filter {
        public final int id;
        private final Supplier<IdSet> finder;
        private volatile @Nullable IdSet objects;

        private Filter(int id, Supplier<IdSet> finder) {
            this.id = id;
            this.finder = finder;
        }

        public IdSet objects() {
            IdSet known = objects;
            if (known == null) {
                known = finder.get();
                objects = known;
            }
            return known;
        }

        public IdSet narrow(IdSet set) {
            return set.isEmpty() || id == 0 ? set : set.and(objects());
        }
    }

    /** Lets every object through. */
    public final Filter any;

    /** The {@code extended} and {@code outside} objects whose class is not final, except the universal one. */
    public final IdSet subclassed;

    public final IdSet universal;
    public final IdSet withElements;

    private final Hierarchy hierarchy;
    private final Shape[] shapeOf;
    private final Map<String, List<Shape>> byType = new HashMap<>();
    private final Map<String, List<Shape>> bySupertype = new HashMap<>();
    private final Map<String, Filter> casts = new ConcurrentHashMap<>();
    private final Map<String, Filter> declarations = new ConcurrentHashMap<>();
    private final AtomicInteger filterIds = new AtomicInteger();

    public ObjectTypes(List<ObjectEntry> objects, Hierarchy hierarchy) {
        this.hierarchy = hierarchy;
        shapeOf = new Shape[objects.size()];
        Map<String, List<Integer>> groups = new LinkedHashMap<>();
        for (int object = 0; object < objects.size(); object++) {
            ObjectEntry entry = objects.get(object);
            groups.computeIfAbsent(entry.kind().name() + ' ' + entry.type(), key -> new ArrayList<>())
                    .add(object);
        }
        List<Shape> shapes = new ArrayList<>();
        for (List<Integer> group : groups.values()) {
            ObjectEntry entry = objects.get(group.get(0));
            int[] members = new int[group.size()];
            Arrays.setAll(members, group::get);
            Shape shape = new Shape(shapes.size(), entry.type(), entry.kind(), IdSet.of(members));
            shapes.add(shape);
            group.forEach(object -> shapeOf[object] = shape);
            byType.computeIfAbsent(shape.type(), type -> new ArrayList<>()).add(shape);
            for (String supertype : shape.isUniversal() ? Set.<String>of() : hierarchy.supertypes(shape.type())) {
                bySupertype
                        .computeIfAbsent(supertype, type -> new ArrayList<>())
                        .add(shape);
            }
        }
        any = new Filter(0, () -> objectsOf(shapes, shape -> true));
        universal = objectsOf(shapes, Shape::isUniversal);
        subclassed = objectsOf(shapes, this::isSubclassed);
        withElements = objectsOf(shapes, Shape::hasElements);
    }

    public Shape shapeOf(int object) {
        return shapeOf[object];
    }

    public IdSet exactly(String type, ObjectKind kind) {
        for (Shape shape : byType.getOrDefault(type, List.of())) {
            if (shape.kind() == kind) {
                return shape.objects();
            }
        }
        return IdSet.EMPTY;
    }

    /** The shapes whose type is this one or a subtype, without the universal object. */
    public List<Shape> subtypes(String type) {
        return bySupertype.getOrDefault(type, List.of());
    }

    public IdSet ofSubtypes(String type) {
        return objectsOf(subtypes(type), shape -> true);
    }

    /** "By T": what passes the type. No type lets everything through. */
    public Filter by(@Nullable String type) {
        return filter(casts, type, false);
    }

    /** "By declared T": the same, except that the JVM's verifier does not enforce interfaces. */
    public Filter byDeclared(@Nullable String type) {
        return filter(declarations, type, true);
    }

    private Filter filter(Map<String, Filter> known, @Nullable String type, boolean declared) {
        if (type == null || type.equals(TypeNames.OBJECT)) {
            return any;
        }
        Filter filter = known.get(type);
        return filter != null
                ? filter
                : known.computeIfAbsent(
                        type,
                        key -> new Filter(filterIds.incrementAndGet(), () -> declared ? admitted(key) : passing(key)));
    }

    private IdSet admitted(String declared) {
        String innermost = TypeNames.innermost(declared);
        ClassDef found = innermost == null ? null : hierarchy.find(innermost);
        boolean enforced = innermost == null || (found != null && !found.isInterface());
        return (enforced ? by(declared) : any).objects();
    }

    private IdSet passing(String type) {
        ClassDef named = hierarchy.find(type);
        List<IdSet> parts = new ArrayList<>(List.of(ofSubtypes(type)));
        if (TypeNames.isArray(type)) {
            parts.add(ofSubtypes(TypeNames.ANY_ARRAY));
        }
        if (named != null && named.isInterface()) {
            parts.add(subclassed);
        }
        if (named == null || !named.isOwn() || named.isInterface()) {
            parts.add(universal);
        }
        return IdSet.union(parts);
    }

    private boolean isSubclassed(Shape shape) {
        boolean foreign = shape.kind() == ObjectKind.EXTENDED || shape.kind() == ObjectKind.OUTSIDE;
        ClassDef named = foreign && !shape.isUniversal() ? hierarchy.find(shape.type()) : null;
        return named != null && !named.is(Opcodes.ACC_FINAL);
    }

    private static IdSet objectsOf(List<Shape> shapes, Predicate<Shape> wanted) {
        List<IdSet> parts = new ArrayList<>();
        for (Shape shape : shapes) {
            if (wanted.test(shape)) {
                parts.add(shape.objects());
            }
        }
        return IdSet.union(parts);
    }
}
