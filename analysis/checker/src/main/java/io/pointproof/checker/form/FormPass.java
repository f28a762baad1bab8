package io.pointproof.checker.form;

import static io.pointproof.checker.Rejection.require;

import io.pointproof.checker.Rejection;
import io.pointproof.checker.read.Body;
import io.pointproof.checker.read.Body.Block;
import io.pointproof.checker.read.Body.BlockKind;
import io.pointproof.checker.read.Statement;
import io.pointproof.checker.read.Statement.Op;
import java.util.List;

/** Each body has its statements in order within blocks, defines each value once, and respects dominance. */
public final class FormPass {
    private FormPass() {}

    /** Checks all that is there in a body that is not generated. What is absent is left to {@link #checkComplete}. */
    public static ControlFlow check(Body body) {
        for (int block = 0; block < body.blocks().size(); block++) {
            checkOrder(body, block);
        }
        for (int block = 0; block < body.blocks().size(); block++) {
            checkEdges(body, block);
        }
        ControlFlow flow = new ControlFlow(body);
        checkDefinitions(flow);
        checkDominance(flow);
        return flow;
    }

    /** Runs after the replay, which says better what is wrong when a statement or a handler was left out. */
    public static void checkComplete(ControlFlow flow) {
        Body body = flow.body;
        int unreached = ControlFlow.reachable(body, (from, to) -> true).nextClearBit(0);
        if (unreached < body.blocks().size()) {
            throw new Rejection("bb%d cannot be reached", unreached);
        }
        for (int value = body.parameters(); value < body.values(); value++) {
            if (flow.definition(value) == Statement.NONE) {
                throw new Rejection("v%d is never defined", value);
            }
        }
    }

    private static void checkDefinitions(ControlFlow flow) {
        for (int id = 0, count = flow.body.statements().size(); id < count; id++) {
            int result = flow.body.statement(id).result;
            if (result != Statement.NONE && (result < flow.body.parameters() || flow.definition(result) != id)) {
                throw new Rejection("v%d is defined twice", result);
            }
        }
    }

    public static void checkGenerated(Body body) {
        Block only = body.block(0);
        require(
                body.blocks().size() == 1
                        && only.handlers().isEmpty()
                        && only.frame().length == 0
                        && body.lines().isEmpty(),
                "a generated body holds more than one list of statements");
        for (Statement statement : body.statements()) {
            boolean controlFlow = statement.blocks.length > 0 || statement.op == Op.PHI || statement.op == Op.TAG;
            boolean placed = statement.position != Statement.NONE || statement.line != Statement.NONE;
            require(!controlFlow && !placed, "`%s` is control flow or has a place, in a generated body", statement);
        }
    }

    /** PHIs, a landing block's catch, the other statements, and one terminator. */
    private static void checkOrder(Body body, int id) {
        Block block = body.block(id);
        if ((block.kind() == BlockKind.ENTRY) != (id == 0) || block.kind() == BlockKind.BODY) {
            throw new Rejection("bb%d is of the wrong kind", id);
        }
        if (block.first() == block.end() || !body.terminator(id).op.isTerminator()) {
            throw new Rejection("bb%d does not end with a terminator", id);
        }
        int next = body.pastPhis(id);
        if (block.kind() == BlockKind.LANDING) {
            require(body.statement(next++).op == Op.CATCH, "the landing block bb%d has no catch after its PHIs", id);
        }
        for (; next < block.end() - 1; next++) {
            Op op = body.statement(next).op;
            if (op == Op.PHI || op == Op.CATCH || op == Op.SOME || op == Op.INIT || op.isTerminator()) {
                throw new Rejection("in bb%d, `%s` is out of place", id, body.statement(next));
            }
        }
    }

    private static void checkEdges(Body body, int id) {
        Statement terminator = body.terminator(id);
        if (body.block(id).kind() == BlockKind.EDGE) {
            require(
                    terminator.op == Op.GOTO && body.block(terminator.blocks[0]).kind() != BlockKind.EDGE,
                    "the edge block bb%d does not jump to a block of another kind",
                    id);
        }
        for (int target : terminator.blocks) {
            BlockKind kind = body.block(target).kind();
            boolean fromEdge = body.block(id).kind() == BlockKind.EDGE;
            if (kind == BlockKind.ENTRY || (!fromEdge && leadsToLanding(body, target))) {
                throw new Rejection("bb%d jumps to the entry or to a landing block", id);
            }
        }
        List<Body.Handler> handlers = body.block(id).handlers();
        for (int i = 0; i < handlers.size(); i++) {
            require(
                    leadsToLanding(body, handlers.get(i).block()),
                    "a handler of bb%d does not lead to a landing block",
                    id);
        }
    }

    private static boolean leadsToLanding(Body body, int block) {
        boolean jumps = body.terminator(block).op == Op.GOTO;
        return body.block(jumps ? body.pastEdge(block) : block).kind() == BlockKind.LANDING;
    }

    private static void checkDominance(ControlFlow flow) {
        Body body = flow.body;
        Dominators dominators = null;
        for (int id = 0, count = body.statements().size(); id < count; id++) {
            Statement statement = body.statement(id);
            int block = flow.blockOf(id);
            for (int i = 0; i < statement.uses.length; i++) {
                int definition = flow.definition(statement.uses[i]);
                // A PHI uses its operand where control leaves the predecessor.
                int usedIn = statement.op == Op.PHI ? statement.blocks[i] : block;
                if (definition == Statement.NONE
                        || (statement.op != Op.PHI && definition < id && flow.blockOf(definition) == block)) {
                    continue;
                }
                dominators = dominators == null ? new Dominators(body) : dominators;
                if (!dominators.isReachable(usedIn)) {
                    continue;
                }
                boolean byHandler = statement.op == Op.PHI && body.block(block).kind() == BlockKind.LANDING;
                int use = byHandler ? Dominators.top(usedIn) : Dominators.bottom(usedIn);
                boolean later = statement.op != Op.PHI && flow.blockOf(definition) == block;
                if (later || !dominators.dominates(nodeOf(flow, definition), use)) {
                    throw new Rejection("in bb%d, v%d is used before its definition", block, statement.uses[i]);
                }
            }
        }
    }

    /** The node of {@link Dominators} that a statement is in. */
    public static int nodeOf(ControlFlow flow, int statement) {
        int block = flow.blockOf(statement);
        return flow.body.statement(statement).op == Op.PHI ? Dominators.top(block) : Dominators.bottom(block);
    }
}
