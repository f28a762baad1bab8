package io.pointproof.core.result.flow;

import io.pointproof.core.ir.Member;
import io.pointproof.core.ir.ObjectKind;
import io.pointproof.core.ir.Types;
import io.pointproof.core.result.Result;
import io.pointproof.core.result.store.LineCursor;
import io.pointproof.core.result.store.LineTable;
import it.unimi.dsi.fastutil.ints.Int2IntLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The heap's cells that hold something. */
final class Cells {
    static final int STATIC = -1;
    static final Member THROWN = new Member(Member.VM, "thrown", Types.OBJECT_DESCRIPTOR);
    static final Member ESCAPED = new Member(Member.VM, "escaped", Types.OBJECT_DESCRIPTOR);

    private final Result result;
    private final LineTable heap;
    private final Int2IntMap lineOfObject = new Int2IntOpenHashMap();
    private final Map<Integer, Int2IntMap> setsByField = new HashMap<>();
    private final Map<Integer, ObjectKind> kinds = new HashMap<>();
    private final Map<String, Integer> opaqueByType = new HashMap<>();
    private final Map<Member, List<Pointer>> statics = new HashMap<>();

    Cells(Result result) {
        this.result = result;
        heap = result.store().table("heap");
        for (int line = 0; line < heap.count(); line++) {
            lineOfObject.put(heap.cursor(line).open().next(), line);
        }
    }

    int setOf(Pointer cell) {
        return fieldsOf(cell.holder()).get(cell.index());
    }

    Member fieldOf(Pointer cell) {
        return result.store().names().member(cell.index());
    }

    List<Pointer> ofStatic(Member field) {
        return statics.computeIfAbsent(field, absent -> declared(STATIC, field));
    }

    /** The cells of an object that an access to a field touches. */
    List<Pointer> of(int object, Member field) {
        ObjectKind kind = kinds.computeIfAbsent(object, result.variables()::kind);
        // Opaque objects of one type share their cells, so any one of them can stand for all.
        int holder = kind == ObjectKind.OPAQUE
                ? opaqueByType.computeIfAbsent(result.variables().type(object), absent -> object)
                : object;
        if (isWildcard(field)) {
            return fieldsOf(holder)
                    .keySet()
                    .intStream()
                    .mapToObj(id -> new Pointer(Pointer.Kind.CELL, holder, id))
                    .toList();
        }
        return kind == ObjectKind.OUTSIDE ? ofStatic(ESCAPED) : declared(holder, field);
    }

    static boolean isWildcard(Member field) {
        return field.equals(Member.ANY_FIELD) || field.equals(Member.SHARED_FIELD);
    }

    /** Resolves a field among the cells: the nearest class that declares it wins. */
    private List<Pointer> declared(int holder, Member named) {
        List<Pointer> nearest = new ArrayList<>(1);
        String owner = Types.OBJECT;
        for (int id : fieldsOf(holder).keySet()) {
            Member field = result.store().names().member(id);
            if (field.name().equals(named.name())
                    && field.descriptor().equals(named.descriptor())
                    && result.loadedClasses().isSubtype(named.owner(), field.owner())
                    && result.loadedClasses().isSubtype(field.owner(), owner)) {
                nearest.clear();
                nearest.add(new Pointer(Pointer.Kind.CELL, holder, id));
                owner = field.owner();
            }
        }
        return nearest;
    }

    private Int2IntMap fieldsOf(int object) {
        return setsByField.computeIfAbsent(object, absent -> {
            Int2IntMap sets = new Int2IntLinkedOpenHashMap();
            if (lineOfObject.containsKey(object)) {
                LineCursor line = heap.cursor(lineOfObject.get(object)).open();
                for (line.next(); line.more(); ) {
                    sets.put(line.next(), line.next());
                }
            }
            return sets;
        });
    }
}
