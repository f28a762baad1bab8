package io.pointproof.checker.closure;

import io.pointproof.checker.Rejection;
import io.pointproof.checker.link.ObjectTypes;
import io.pointproof.checker.link.ObjectTypes.Shape;
import io.pointproof.checker.read.Certificate;
import io.pointproof.checker.read.Certificate.ObjectKind;
import io.pointproof.checker.read.Heap;
import io.pointproof.checker.read.IdSet;
import io.pointproof.checker.read.Member;
import io.pointproof.checker.read.Statement.Allocation;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The closure rules that make objects or touch the heap, for one thread. */
final class HeapRules {
    private static final int FEW_CHUNKS = 3;

    private final Certificate certificate;
    private final ObjectTypes types;
    private final Metaobjects metaobjects;
    private final Cells cells;
    private final Facts facts;
    private final IdSet escaped;
    private final Map<String, IdSet> nestedArrays = new HashMap<>();
    private final Map<Long, int[]> differingHolders = new HashMap<>();

    HeapRules(Closure closure, Facts facts) {
        this.certificate = closure.certificate();
        this.types = closure.types();
        this.metaobjects = closure.metaobjects();
        this.cells = closure.cells();
        this.facts = facts;
        this.escaped = certificate.staticCell(Member.ESCAPED);
    }

    void allocate(Allocation made, IdSet result) {
        if (!(made.empty() && result.intersects(types.exactly(made.type(), ObjectKind.EMPTY)))
                && !result.intersects(nested(made.type(), made.dimensions()))) {
            throw new Rejection("the result lacks a new %s", made.type());
        }
    }

    /** The plain objects of a type whose elements hold such an object with one dimension fewer. */
    private IdSet nested(String type, int dimensions) {
        IdSet plain = types.exactly(type, ObjectKind.PLAIN);
        if (dimensions <= 1) {
            return plain;
        }
        IdSet known = nestedArrays.get(dimensions + type);
        if (known == null) {
            IdSet inner = nested(type.substring(1), dimensions - 1);
            int elements = certificate.memberId(Member.ELEMENTS);
            known = IdSet.of(IntStream.of(plain.members())
                    .filter(array -> certificate.cell(array, elements).intersects(inner))
                    .toArray());
            nestedArrays.put(dimensions + type, known);
        }
        return known;
    }

    void hasSome(IdSet result, @Nullable String type, ObjectKind kind) {
        if (type != null && !result.intersects(metaobjects.some(type, kind))) {
            throw new Rejection("the result lacks an %s %s", kind.label(), type);
        }
    }

    void load(Cells.Field field, IdSet base, IdSet result) {
        if (field.isStatic()) {
            facts.within(certificate.cell(Heap.STATICS, field.cell().field()), result, types.any, "the result");
            hasSome(result, field.preset() ? field.cell().type() : null, ObjectKind.OPAQUE);
            return;
        }
        if (base.isEmpty() || !facts.isNew(Facts.Sort.LOAD, base.id, field.id(), result.id)) {
            return;
        }
        Shape shape = null;
        List<Cells.Cell> touched = List.of();
        for (int object : holders(field, base)) {
            if (shape == null || types.shapeOf(object).id() != shape.id()) {
                shape = types.shapeOf(object);
                touched = loadByShape(field, shape, result);
            }
            for (int i = 0; i < touched.size(); i++) {
                facts.within(certificate.cell(object, touched.get(i).field()), result, types.any, "the result");
            }
        }
    }

    /** The objects of a base that have the field's cell. Of those that no rule tells apart, one stands for all. */
    private int[] holders(Cells.Field field, IdSet base) {
        if (base.id < 0 || base.width() <= FEW_CHUNKS || field.isWildcard()) {
            return cells.holders(field, base).members();
        }
        int[] known = differingHolders.get(Targets.pair(base.id, field.id()));
        if (known == null) {
            Set<Long> seen = new HashSet<>();
            int[] all = cells.holders(field, base).members();
            int count = 0;
            long last = -1;
            for (int object : all) {
                Shape shape = types.shapeOf(object);
                // The type of an element depends on the array, and that of a field does not.
                int sort = field.isElements() ? shape.id() : shape.kind().ordinal();
                long key = Targets.pair(
                        sort, certificate.heap.cell(object, field.cell().field()));
                if ((count == 0 || key != last) && seen.add(key)) {
                    all[count++] = object;
                }
                last = key;
            }
            known = Arrays.copyOf(all, count);
            differingHolders.put(Targets.pair(base.id, field.id()), known);
        }
        return known;
    }

    /** Checks what does not depend on the object itself, and returns the cells that do. */
    private List<Cells.Cell> loadByShape(Cells.Field field, Shape shape, IdSet result) {
        List<Cells.Cell> touched = cells.of(field, shape, false);
        for (Cells.Cell cell : field.isWildcard() ? List.<Cells.Cell>of() : touched) {
            if (field.preset() || shape.kind() == ObjectKind.OPAQUE) {
                hasSome(result, cell.type(), ObjectKind.OPAQUE);
            }
            if (shape.kind() == ObjectKind.OUTSIDE) {
                facts.within(escaped, result, types.by(cell.type()), "the result");
            }
        }
        return shape.kind() == ObjectKind.OUTSIDE ? List.of() : touched;
    }

    void store(Cells.Field field, IdSet base, IdSet value) {
        if (field.isStatic()) {
            facts.within(
                    value,
                    certificate.cell(Heap.STATICS, field.cell().field()),
                    field.cell().stored(),
                    "the field");
            return;
        }
        if (base.isEmpty() || value.isEmpty() || !facts.isNew(Facts.Sort.STORE, base.id, field.id(), value.id)) {
            return;
        }
        Shape shape = null;
        List<Cells.Cell> touched = List.of();
        for (int object : holders(field, base)) {
            if (shape == null || types.shapeOf(object).id() != shape.id()) {
                shape = types.shapeOf(object);
                touched = cells.of(field, shape, true);
            }
            for (int i = 0; i < touched.size(); i++) {
                Cells.Cell cell = touched.get(i);
                int missing = shape.kind() == ObjectKind.OUTSIDE
                        ? facts.firstMissing(value, escaped, types.by(cell.type()))
                        : facts.firstMissing(value, certificate.cell(object, cell.field()), cell.stored());
                if (missing >= 0) {
                    throw facts.lacks(
                            "the cell " + cell.member().name() + " of " + certificate.describe(object), missing);
                }
            }
        }
    }
}
