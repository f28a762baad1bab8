package io.pointproof.core.ir;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A basic block. Its id is its index in the method.
 *
 * @param start the first instruction that a code block covers, or the handler's for a landing block
 * @param count how many instructions it covers
 * @param frame pairs of slot and value at the entry of a block with several predecessors: the checker's hint
 * @param handlers where an exception of the first instruction goes, in the order of the exception table
 */
@SuppressWarnings("ArrayRecordComponent") // Boxed lists would double the size of the IR.
public record Block(Kind kind, int start, int count, int[] frame, List<Handler> handlers, Statements statements) {
    /** Why a block exists. */
    public enum Kind {
        ENTRY,
        CODE,
        /** Sets a tag and jumps. */
        EDGE,
        /** Receives an exception and jumps to its handler's code. */
        LANDING,
        /** The only block of a generated method: unordered, with no terminator and no single assignment. */
        BODY
    }

    /** An exceptional edge. With no type it catches everything. */
    public record Handler(@Nullable String type, int target) {}

    public Block(Kind kind, int start, int count, int[] frame, List<Handler> handlers, List<Statement> statements) {
        this(kind, start, count, frame, handlers, Statements.copyOf(statements));
    }

    public Statement terminator() {
        return statements.get(statements.size() - 1);
    }
}
