package io.pointproof.core.lowering.ssa;

import io.pointproof.core.ir.Block;
import io.pointproof.core.ir.LineState;
import io.pointproof.core.ir.Statement;
import java.util.ArrayList;
import java.util.List;

/**
 * A method before SSA: its statements name variables, which may be assigned many times, instead of values.
 *
 * <p>An {@code Assign} with no filter is a copy. A negative source stands for itself: {@link Statement#NONE} for a
 * primitive, and anything below for a return address.
 *
 * @param parameterVariables the variables that hold the receiver and the reference parameters on entry
 */
public record Draft(List<DraftBlock> blocks, int variables, int[] parameterVariables, Naming naming) {

    /** How variables appear outside the lowering. */
    public interface Naming {
        /** The slot that a frame lists a variable under. */
        int slot(int variable);

        /** What a message calls a variable. */
        String describe(int variable);
    }

    /** A block whose statements are still being added. Its id is its index. */
    public static final class DraftBlock {
        public final Block.Kind kind;
        public final int start;
        public final int count;

        @SuppressWarnings("NonApiType") // So that the quick compiler can inline its methods.
        public final ArrayList<Statement> statements = new ArrayList<>(4);

        public List<Block.Handler> handlers = List.of();

        /** The named locals at the start of source lines, in the order of their positions. */
        public List<LineState> lines = List.of();

        /** Where control goes when the block does not end in a conditional jump, a switch or an exit. */
        public int next = Statement.NONE;

        /** The variable whose return address a closing {@code ret} reads. */
        public int returnAddress = Statement.NONE;

        public DraftBlock(Block.Kind kind, int start, int count) {
            this.kind = kind;
            this.start = start;
            this.count = count;
        }

        public Statement terminator() {
            return statements.get(statements.size() - 1);
        }
    }

    /** Whether a line starts no later than a statement of its block. A goto has no position, and comes last. */
    static boolean precedes(LineState line, Statement statement) {
        return line.position() <= statement.position() || statement instanceof Statement.Goto;
    }

    static boolean isCopy(Statement statement) {
        return statement instanceof Statement.Assign assign && assign.filter() == null;
    }

    /** Applies a copy to the values that the variables hold. */
    static void copy(Statement copy, int[] state) {
        int source = ((Statement.Assign) copy).source();
        state[copy.result()] = source < 0 ? source : state[source];
    }
}
