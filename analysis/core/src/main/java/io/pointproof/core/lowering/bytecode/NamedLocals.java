package io.pointproof.core.lowering.bytecode;

import io.pointproof.core.ir.LineState;
import io.pointproof.core.ir.Statement;
import io.pointproof.core.ir.Types;
import io.pointproof.core.lowering.Names;
import io.pointproof.core.lowering.ssa.Draft.DraftBlock;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;

/** The reference locals that a method's debug information names, at the start of each source line. */
final class NamedLocals {
    private final MethodCode code;
    private final Names names;
    private final List<LocalVariableNode> locals = new ArrayList<>();

    // The locals that are in scope over a range of positions.
    private List<LineState.Local> scope = List.of();
    private int scopeStart;
    private int scopeEnd;

    NamedLocals(MethodCode code, Names names) {
        this.code = code;
        this.names = names;
        for (LocalVariableNode local : code.method().localVariables) {
            if (Types.isReference(local.desc)) {
                locals.add(local);
            }
        }
    }

    List<LocalVariableNode> all() {
        return locals;
    }

    /** Lines with the same locals in scope share one list. */
    void addLines(List<DraftBlock> blocks) {
        for (int id = 0; id < blocks.size(); id++) {
            DraftBlock block = blocks.get(id);
            List<LineState> lines = null;
            for (int position = block.start; position < block.start + block.count; position++) {
                int first = lines == null ? 0 : lines.size();
                AbstractInsnNode marker = code.at(position).getPrevious();
                for (; marker != null && marker.getOpcode() < 0; marker = marker.getPrevious()) {
                    if (marker instanceof LineNumberNode entry) {
                        lines = lines == null ? new ArrayList<>(4) : lines;
                        lines.add(first, new LineState(id, position, entry.line, inScope(position)));
                        block.lines = lines;
                    }
                }
            }
        }
    }

    private List<LineState.Local> inScope(int position) {
        if (position < scopeStart || position >= scopeEnd) {
            scopeStart = position;
            scopeEnd = code.size();
            scope = new ArrayList<>();
            for (LocalVariableNode local : locals) {
                int start = code.position(local.start);
                int end = code.position(local.end);
                if (position < start) {
                    scopeEnd = Math.min(scopeEnd, start);
                } else if (position < end) {
                    scopeEnd = Math.min(scopeEnd, end);
                    int variable = local.index < code.usedLocals() ? local.index : Statement.NONE;
                    scope.add(new LineState.Local(names.name(local.name), variable));
                }
            }
        }
        return scope;
    }
}
