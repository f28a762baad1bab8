package io.pointproof.core.lowering.ssa;

import io.pointproof.core.ir.Block;
import io.pointproof.core.ir.LineState;
import io.pointproof.core.ir.Operands;
import io.pointproof.core.ir.Statement;
import io.pointproof.core.lowering.ssa.Draft.DraftBlock;
import java.util.List;

/** The variables that something may still read at the entry of each block. A source line reads its named locals. */
final class Liveness {
    private final int words;

    // One row of bits for each block.
    private final long[] live;
    private final long[] assigned;

    Liveness(Draft draft, int[][] successors, int[] order) {
        List<DraftBlock> blocks = draft.blocks();
        words = (draft.variables() + Long.SIZE - 1) / Long.SIZE;
        live = new long[blocks.size() * words];
        assigned = new long[live.length];
        for (int id = 0; id < blocks.size(); id++) {
            scan(id, blocks.get(id));
        }
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int i = order.length - 1; i >= 0; i--) {
                for (int successor : successors[order[i]]) {
                    changed |= inherit(order[i], successor, blocks.get(successor).kind == Block.Kind.LANDING);
                }
            }
        }
    }

    boolean isLive(int block, int variable) {
        return (live[block * words + variable / Long.SIZE] & (1L << variable)) != 0;
    }

    @SuppressWarnings("ReferenceEquality") // Lines share their lists, and reading one again adds nothing.
    private void scan(int id, DraftBlock block) {
        int line = 0;
        List<LineState.Local> lastRead = List.of();
        for (int i = 0; i < block.statements.size(); i++) {
            Statement statement = block.statements.get(i);
            for (; line < block.lines.size() && Draft.precedes(block.lines.get(line), statement); line++) {
                List<LineState.Local> locals = block.lines.get(line).locals();
                for (int local = 0; locals != lastRead && local < locals.size(); local++) {
                    read(id, locals.get(local).value());
                }
                lastRead = locals;
            }
            for (int variable : Operands.of(statement)) {
                read(id, variable);
            }
            int result = statement.result();
            if (result != Statement.NONE) {
                assigned[id * words + result / Long.SIZE] |= 1L << result;
            }
        }
        read(id, block.returnAddress);
    }

    private void read(int block, int variable) {
        if (variable != Statement.NONE) {
            int word = block * words + variable / Long.SIZE;
            live[word] |= (1L << variable) & ~assigned[word];
        }
    }

    /** An exception leaves before the block has assigned anything. */
    private boolean inherit(int block, int successor, boolean exceptional) {
        boolean changed = false;
        for (int i = 0; i < words; i++) {
            int word = block * words + i;
            long added = live[successor * words + i] & ~live[word] & (exceptional ? -1L : ~assigned[word]);
            live[word] |= added;
            changed |= added != 0;
        }
        return changed;
    }
}
