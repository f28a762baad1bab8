package io.pointproof.checker.fidelity;

import static io.pointproof.checker.Rejection.require;

import io.pointproof.checker.Rejection;
import io.pointproof.checker.read.Body;
import io.pointproof.checker.read.Body.LineState;
import io.pointproof.checker.read.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LineNumberNode;

/**
 * Holds a body's {@code lines} against the replay. Queries find a variable through them, so a wrong one would get a true
 * answer about another value. Faults are kept for the end, since the replay's own say more.
 */
final class LineCheck {
    private final Bytecode code;
    /** By block, position and line. */
    private final LineState[] listed;

    private final boolean[] confirmed;
    private boolean lacking;

    LineCheck(Bytecode code, Body body) {
        this.code = code;
        listed = body.lines().toArray(new LineState[0]);
        Arrays.sort(listed, (left, right) -> compare(left, right.block(), right.position(), right.line()));
        confirmed = new boolean[listed.length];
    }

    /** Checks the lines that start at an instruction, which has yet to run on the frame. */
    void check(int block, int position, Frame frame) {
        AbstractInsnNode node = code.at(position).getPrevious();
        for (; node != null && node.getOpcode() < 0; node = node.getPrevious()) {
            if (node instanceof LineNumberNode entry) {
                check(block, position, entry.line, frame);
            }
        }
    }

    private void check(int block, int position, int line, Frame frame) {
        int first = 0;
        for (int end = listed.length; first < end; ) {
            int middle = (first + end) >>> 1;
            if (compare(listed[middle], block, position, line) < 0) {
                first = middle + 1;
            } else {
                end = middle;
            }
        }
        int at = first;
        for (; at < listed.length && compare(listed[at], block, position, line) == 0 && !confirmed[at]; at++) {
            confirmed[at] = holds(listed[at].locals(), position, frame);
        }
        lacking |= first == listed.length || compare(listed[first], block, position, line) != 0;
    }

    /** The order of the locals means nothing, but is nearly always the class file's. */
    private boolean holds(List<Body.Local> locals, int position, Frame frame) {
        int count = 0;
        boolean inOrder = true;
        for (Bytecode.Local local : code.namedReferences) {
            if (local.covers(position)) {
                inOrder = inOrder
                        && count < locals.size()
                        && locals.get(count).value() == valueOf(local, frame)
                        && locals.get(count).name().equals(local.name());
                count++;
            }
        }
        if (inOrder && count == locals.size()) {
            return true;
        }
        List<Body.Local> due = new ArrayList<>();
        for (Bytecode.Local local : code.namedReferences) {
            if (local.covers(position)) {
                due.add(new Body.Local(local.name(), valueOf(local, frame)));
            }
        }
        return Set.copyOf(due).equals(Set.copyOf(locals));
    }

    private int valueOf(Bytecode.Local local, Frame frame) {
        return Math.max(Statement.NONE, local.slot() < code.method.maxLocals ? frame.get(local.slot()) : Frame.NOTHING);
    }

    void finish() {
        for (int at = 0; at < listed.length; at++) {
            if (!confirmed[at]) {
                throw new Rejection("the locals listed for line %d are not the bytecode's", listed[at].line());
            }
        }
        require(!lacking, "a copy of a line has no entry in `lines`");
    }

    private static int compare(LineState state, int block, int position, int line) {
        if (state.block() != block) {
            return Integer.compare(state.block(), block);
        }
        return state.position() == position
                ? Integer.compare(state.line(), line)
                : Integer.compare(state.position(), position);
    }
}
