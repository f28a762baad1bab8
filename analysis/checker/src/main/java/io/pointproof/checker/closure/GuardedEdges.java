package io.pointproof.checker.closure;

import io.pointproof.checker.read.Body;
import io.pointproof.checker.read.Body.Contract;
import io.pointproof.checker.read.Body.Incoming;
import io.pointproof.checker.read.Certificate.Instance;
import io.pointproof.checker.read.IdSet;
import io.pointproof.checker.read.Statement;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.ObjIntConsumer;

/** What the operands of a method's guarded statements hold on each edge into the block of their tag. */
record GuardedEdges(OpaqueCasts casts, Body body, boolean own, LiveCode live) {
    /** The edges of a statement's guard; none if it has no guard. */
    List<Incoming> incoming(Statement guarded) {
        Contract contract = guarded.guard == null ? null : body.contracts().get(guarded.guard);
        return contract == null ? List.of() : contract.incoming();
    }

    static IdSet[] operands(Statement statement, Instance instance) {
        IdSet[] whole = new IdSet[statement.uses.length];
        for (int i = 0; i < whole.length; i++) {
            whole[i] = instance.pt(statement.uses[i]);
        }
        return whole;
    }

    /** Gives the sets of a guarded statement's operands on each live edge, with that edge's index. */
    void forEachEdge(Statement statement, Instance instance, ObjIntConsumer<IdSet[]> rule) {
        IdSet[] whole = operands(statement, instance);
        int merge = mergeOf(statement.uses[0]);
        List<Incoming> edges = incoming(statement);
        for (int edge = 0; edge < edges.size(); edge++) {
            int predecessor = edges.get(edge).value();
            IdSet[] narrowed = whole.clone();
            for (int i = 0; i < whole.length; i++) {
                if (mergeOf(statement.uses[i]) == merge) {
                    narrowed[i] = onEdge(statement.uses[i], predecessor, instance);
                }
            }
            if (live.isLive(predecessor, merge)) {
                rule.accept(narrowed, edge);
            }
        }
    }

    /** The block of the PHI that a value comes from through casts, or {@link Statement#NONE}. */
    private int mergeOf(int value) {
        return live.flow().phiBlock(live.flow().root(value));
    }

    /** What such a value holds when control comes from one predecessor: the PHI's operand, passed through the casts. */
    private IdSet onEdge(int value, int predecessor, Instance instance) {
        int phi = live.flow().root(value);
        int operand = live.flow().definingStatement(phi).operandFrom(predecessor);
        IdSet objects = instance.pt(phi).and(instance.pt(operand));
        for (Statement cast : castsBetween(phi, value)) {
            IdSet made = casts.madeOnEdge(objects, (String) cast.subject, own);
            IdSet passed = objects.and(instance.pt(cast.result));
            objects = made.isEmpty() ? passed : IdSet.union(List.of(passed, made));
        }
        return objects;
    }

    private Deque<Statement> castsBetween(int phi, int value) {
        Deque<Statement> inOrder = new ArrayDeque<>();
        int at = value;
        while (at != phi) {
            Statement cast = live.flow().definingStatement(at);
            inOrder.addFirst(cast);
            at = cast.uses[0];
        }
        return inOrder;
    }
}
