package io.pointproof.core.framework;

import io.pointproof.core.ir.Member;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a rule can hold besides text: a member, a parameter, an annotation, a resource, an XML element or an argument
 * of a call. Each exists once, and leads to others along named edges.
 */
final class Thing {
    /** Marks the edges that are an annotation's elements or an XML element's attributes. */
    static final String VALUE = "=";

    private final String id;
    /** Each label, followed by what it leads to. Most things have a handful, and there are many things. */
    private final List<Object> edges = new ArrayList<>();

    private @Nullable Runnable pending;

    final int access;
    final @Nullable Member member;

    Thing(String id) {
        this(id, 0, null);
    }

    Thing(String id, int access, @Nullable Member member) {
        this.id = id;
        this.access = access;
        this.member = member;
    }

    Thing with(String label, Object target) {
        edges.add(label);
        edges.add(target);
        return this;
    }

    /** Leaves some edges, which are no annotations, to be added when any but those is first followed. */
    void later(Runnable moreEdges) {
        pending = moreEdges;
    }

    List<Object> along(String label) {
        Runnable more = pending;
        if (more != null && !label.equals("annotation")) {
            pending = null;
            more.run();
        }
        List<Object> targets = List.of();
        for (int i = 0; i < edges.size(); i += 2) {
            if (label.equals(edges.get(i))) {
                targets = targets.isEmpty() ? new ArrayList<>(2) : targets;
                targets.add(edges.get(i + 1));
            }
        }
        return targets;
    }

    /** This thing, a name and a value, for each of its values. */
    List<List<Object>> values() {
        List<List<Object>> rows = new ArrayList<>();
        for (int i = 0; i < edges.size(); i += 2) {
            if (edges.get(i) instanceof String label && label.startsWith(VALUE)) {
                rows.add(List.of(this, label.substring(1), edges.get(i + 1)));
            }
        }
        return rows;
    }

    /** The name of its cell. */
    @Override
    public String toString() {
        return id;
    }
}
