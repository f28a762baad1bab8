package io.pointproof.core.lowering.ssa;

import io.pointproof.core.ir.Block;
import io.pointproof.core.ir.Graphs;
import io.pointproof.core.ir.Operands;
import io.pointproof.core.ir.Statement;
import io.pointproof.core.lowering.LoweringException;
import io.pointproof.core.lowering.ssa.Draft.DraftBlock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Decides which value each variable holds at the entry of each block, and which of those are PHIs.
 *
 * <p>Every live variable of a merge starts as a PHI, unless its operands are already known to agree. A PHI that turns
 * out to have one operand besides itself becomes that operand, and one with an operand that is no value becomes
 * {@link Statement#NONE}. Values are then numbered in the order of their blocks.
 */
final class SsaValues {
    /** A merge of one variable. Its operands are in the order of the block's predecessors. */
    record Merge(int block, int variable, int value, int[] operands) {}

    private static final long MAX_STATE_SIZE = 50_000_000;

    private final Draft draft;
    private final List<DraftBlock> blocks;
    private final int[][] predecessors;
    private final int[] order;
    private final Liveness liveness;
    private final int[][] atEntry;
    private final int[][] atExit;

    // Until numbering, values are provisional: the parameters, each block's results, and then the merges.
    private final int[] firstResult;
    private final int firstMerge;
    private final List<Merge> merges = new ArrayList<>();
    private final int[] replacement;
    private final int[] number;
    private final List<List<Merge>> phis;
    private int count;

    SsaValues(Draft draft) {
        this.draft = draft;
        blocks = draft.blocks();
        if ((long) blocks.size() * draft.variables() > MAX_STATE_SIZE) {
            throw new LoweringException("its blocks times its variables exceed the limit of " + MAX_STATE_SIZE);
        }
        int[][] successors = new int[blocks.size()][];
        firstResult = new int[blocks.size() + 1];
        firstResult[0] = draft.parameterVariables().length;
        phis = new ArrayList<>(blocks.size());
        for (int id = 0; id < successors.length; id++) {
            successors[id] = successors(blocks.get(id));
            firstResult[id + 1] = firstResult[id] + results(blocks.get(id));
            phis.add(List.of());
        }
        firstMerge = firstResult[successors.length];
        predecessors = Graphs.reversed(successors);
        order = Graphs.reversePostorder(successors);
        liveness = new Liveness(draft, successors, order);
        atEntry = new int[successors.length][];
        atExit = new int[successors.length][];
        for (int id : order) {
            atEntry[id] = id == 0 ? parameters() : enter(id);
            atExit[id] = run(id);
        }
        replacement = new int[merges.size()];
        number = new int[firstMerge + merges.size()];
        removeTrivialMerges();
        numberValues();
    }

    int count() {
        return count;
    }

    /** The blocks, each after those that dominate it. */
    int[] order() {
        return order;
    }

    int[] predecessors(int block) {
        return predecessors[block];
    }

    List<Merge> phis(int block) {
        return phis.get(block);
    }

    /** The value of a block's first result other than a PHI. The others follow it. */
    int firstResult(int block) {
        return firstResult[block] == firstResult[block + 1] ? Statement.NONE : number[firstResult[block]];
    }

    /** Puts into {@code state} what each variable holds after a block's PHIs. A merge clears the dead ones. */
    void load(int block, int[] state) {
        for (int variable = 0; variable < state.length; variable++) {
            state[variable] = finalValue(atEntry[block][variable]);
        }
    }

    private static int[] successors(DraftBlock block) {
        int[] jumps = Operands.targets(block.terminator());
        if (jumps.length < 2 && block.handlers.isEmpty()) {
            return jumps;
        }
        int[] all = Arrays.copyOf(jumps, jumps.length + block.handlers.size());
        for (int i = jumps.length; i < all.length; i++) {
            all[i] = block.handlers.get(i - jumps.length).target();
        }
        return Graphs.distinct(all);
    }

    private static int results(DraftBlock block) {
        int results = 0;
        for (int i = 0; i < block.statements.size(); i++) {
            Statement statement = block.statements.get(i);
            if (statement.result() != Statement.NONE && !Draft.isCopy(statement)) {
                results++;
            }
        }
        return results;
    }

    private int[] parameters() {
        int[] state = new int[draft.variables()];
        Arrays.fill(state, Statement.NONE);
        for (int value = 0; value < draft.parameterVariables().length; value++) {
            state[draft.parameterVariables()[value]] = value;
        }
        return state;
    }

    private int[][] statesLeadingTo(int block) {
        return blocks.get(block).kind == Block.Kind.LANDING ? atEntry : atExit;
    }

    private int[] enter(int block) {
        int[] from = predecessors[block];
        int[][] states = statesLeadingTo(block);
        if (from.length == 1) {
            return states[from[0]];
        }
        int[] state = new int[draft.variables()];
        for (int variable = 0; variable < state.length; variable++) {
            if (!liveness.isLive(block, variable)) {
                state[variable] = Statement.NONE;
            } else if (agree(from, states, variable)) {
                state[variable] = states[from[0]][variable];
            } else {
                state[variable] = firstMerge + merges.size();
                merges.add(new Merge(block, variable, state[variable], new int[from.length]));
            }
        }
        return state;
    }

    private static boolean agree(int[] from, int[][] states, int variable) {
        for (int predecessor : from) {
            if (states[predecessor] == null || states[predecessor][variable] != states[from[0]][variable]) {
                return false;
            }
        }
        return true;
    }

    private int[] run(int block) {
        int[] state = Arrays.copyOf(atEntry[block], atEntry[block].length);
        int next = firstResult[block];
        DraftBlock source = blocks.get(block);
        for (int i = 0; i < source.statements.size(); i++) {
            Statement statement = source.statements.get(i);
            if (Draft.isCopy(statement)) {
                Draft.copy(statement, state);
            } else if (statement.result() != Statement.NONE) {
                state[statement.result()] = next++;
            }
        }
        return state;
    }

    private void removeTrivialMerges() {
        for (Merge merge : merges) {
            replacement[merge.value() - firstMerge] = merge.value();
            int[][] states = statesLeadingTo(merge.block());
            for (int i = 0; i < merge.operands().length; i++) {
                merge.operands()[i] = states[predecessors[merge.block()][i]][merge.variable()];
            }
        }
        for (boolean changed = true; changed; ) {
            changed = false;
            for (Merge merge : merges) {
                if (stands(merge)) {
                    replacement[merge.value() - firstMerge] = simplified(merge);
                    changed |= !stands(merge);
                }
            }
        }
    }

    private boolean stands(Merge merge) {
        return replacement[merge.value() - firstMerge] == merge.value();
    }

    private int simplified(Merge merge) {
        int only = merge.value();
        boolean several = false;
        boolean unusable = false;
        for (int operand : merge.operands()) {
            int value = resolve(operand);
            if (value != merge.value() && value != only) {
                several |= only != merge.value();
                unusable |= value < 0;
                only = value;
            }
        }
        if (!several) {
            return only;
        }
        return unusable ? Statement.NONE : merge.value();
    }

    private int resolve(int provisional) {
        int value = provisional;
        while (value >= firstMerge && replacement[value - firstMerge] != value) {
            value = replacement[value - firstMerge];
        }
        if (provisional >= firstMerge) {
            replacement[provisional - firstMerge] = value;
        }
        return value;
    }

    private void numberValues() {
        for (Merge merge : merges) {
            if (stands(merge)) {
                if (phis.get(merge.block()).isEmpty()) {
                    phis.set(merge.block(), new ArrayList<>());
                }
                phis.get(merge.block()).add(merge);
            }
        }
        for (; count < firstResult[0]; count++) {
            number[count] = count;
        }
        for (int id = 0; id < blocks.size(); id++) {
            for (int i = 0; i < phis.get(id).size(); i++) {
                number[phis.get(id).get(i).value()] = count++;
            }
            for (int value = firstResult[id]; value < firstResult[id + 1]; value++) {
                number[value] = count++;
            }
        }
    }

    /** The value that an operand or the result of a merge ends up as. */
    int finalValue(int provisional) {
        int value = resolve(provisional);
        return value < 0 ? value : number[value];
    }
}
