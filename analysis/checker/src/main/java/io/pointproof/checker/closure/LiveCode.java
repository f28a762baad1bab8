package io.pointproof.checker.closure;

import io.pointproof.checker.form.ControlFlow;
import io.pointproof.checker.link.Program;
import io.pointproof.checker.read.Body;
import io.pointproof.checker.read.Body.BlockKind;
import io.pointproof.checker.read.Member;
import io.pointproof.checker.read.Statement;
import io.pointproof.checker.read.Statement.Condition;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The blocks and edges of a method that remain when the JDK's constant conditions are decided. */
final class LiveCode {
    private static final int WHEN_TRUE = 0;
    private static final int WHEN_FALSE = 1;
    private static final int UNDECIDED = -1;

    private final Program program;
    private final Body body;
    /** Null if every block is live, as the form pass has shown that the entry reaches them all. */
    private final @Nullable BitSet live;

    /** For each branch that is decided, its block and the one successor that it takes. */
    private final Map<Integer, Integer> taken = new HashMap<>();

    private @Nullable ControlFlow flow;
    private @Nullable Statement @Nullable [] definitions;

    LiveCode(Program program, Body body, boolean own) {
        this.program = program;
        this.body = body;
        if (!own && !body.isGenerated()) {
            decideBranches();
        }
        live = taken.isEmpty() ? null : ControlFlow.reachable(body, this::isTaken);
    }

    boolean isLive(int block) {
        return live == null || live.get(block);
    }

    /** Whether control can pass from a block to one of which it is a predecessor. */
    boolean isLive(int predecessor, int block) {
        return live == null || (live.get(predecessor) && isTaken(predecessor, block));
    }

    /** Made at first need, since most methods have no guard. */
    ControlFlow flow() {
        if (flow == null) {
            flow = new ControlFlow(body);
        }
        return flow;
    }

    /** A decided branch rules out its other side, and never a handler. */
    private boolean isTaken(int from, int to) {
        return taken.getOrDefault(from, to) == to || body.block(to).kind() == BlockKind.LANDING;
    }

    private void decideBranches() {
        for (int block = 0; block < body.blocks().size(); block++) {
            Statement last = body.terminator(block);
            int side = sideTaken(last);
            if (side != UNDECIDED) {
                taken.put(block, body.pastEdge(last.blocks[side]));
            }
        }
    }

    private int sideTaken(Statement terminator) {
        if (!(terminator.subject instanceof Condition condition)) {
            return UNDECIDED;
        }
        if (condition.flag() != null) {
            return switch (constant(condition.flag())) {
                case "true" -> WHEN_TRUE;
                case "false" -> WHEN_FALSE;
                default -> UNDECIDED;
            };
        }
        boolean testsForNull = condition.type() == null;
        return testsForNull && isAlwaysNull(terminator.uses[0]) ? WHEN_TRUE : UNDECIDED;
    }

    private boolean isAlwaysNull(int value) {
        if (definitions == null) {
            definitions = new Statement[body.values()];
            for (Statement statement : body.statements()) {
                if (statement.result != Statement.NONE) {
                    definitions[statement.result] = statement;
                }
            }
        }
        Statement definition = definitions[value];
        if (definition == null || !(definition.subject instanceof Member member)) {
            return false;
        }
        boolean callOrStaticLoad = definition.op.isCall() || definition.uses[0] == Statement.NONE;
        return callOrStaticLoad && constant(member).equals("null");
    }

    /** The value that the model tables fix for a member, as they write it; empty if they fix none. */
    private String constant(Member member) {
        String constant = program.tables().constant(member);
        return constant.isEmpty() || program.isModelled(member) ? constant : "";
    }
}
