package io.pointproof.checker.fidelity;

import static io.pointproof.checker.Rejection.require;

import io.pointproof.checker.Rejection;
import io.pointproof.checker.form.ControlFlow;
import io.pointproof.checker.read.Body;
import io.pointproof.checker.read.Body.Block;
import io.pointproof.checker.read.Body.BlockKind;
import io.pointproof.checker.read.Limits;
import io.pointproof.checker.read.Statement;
import io.pointproof.checker.read.Statement.Op;
import io.pointproof.checker.read.TypeNames;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodNode;

/** Walks a body's blocks once, with the bytecode beside them, and checks every edge, frame, handler and line. */
final class Replay {
    private record Visit(int block, Frame frame) {}

    private final Bytecode code;
    private final Body body;
    private final ControlFlow flow;
    private final boolean own;
    private final Deque<Visit> pending = new ArrayDeque<>();
    private final LineCheck lines;
    /** One more than the depth of the stack at each block with several predecessors, once one has reached it. */
    private final int[] depths;

    private int replayed;

    Replay(MethodNode method, ControlFlow flow, boolean own) {
        this.code = new Bytecode(method);
        this.body = flow.body;
        this.flow = flow;
        this.own = own;
        this.lines = new LineCheck(code, body);
        this.depths = new int[body.blocks().size()];
    }

    void run() {
        pending.push(new Visit(0, parameters()));
        while (!pending.isEmpty()) {
            Visit visit = pending.pop();
            switch (body.block(visit.block()).kind()) {
                case CODE -> replayCode(visit.block(), visit.frame());
                case LANDING ->
                    replayJump(
                            visit.block(),
                            visit.frame(),
                            body.block(visit.block()).start(),
                            1);
                default -> replayJump(visit.block(), visit.frame(), 0, 0);
            }
        }
        lines.finish();
    }

    private Frame parameters() {
        Frame frame = new Frame(code.method.maxLocals, code.method.maxStack);
        int slot = 0;
        int value = 0;
        if ((code.method.access & Opcodes.ACC_STATIC) == 0) {
            frame.set(slot++, value++);
        }
        for (Type parameter : Type.getArgumentTypes(code.method.desc)) {
            frame.set(slot, TypeNames.isReference(parameter) ? value++ : Frame.NOTHING);
            slot += parameter.getSize();
        }
        return frame;
    }

    /** The entry block, or a landing block, which has one catch. */
    private void replayJump(int id, Frame frame, int position, int catches) {
        Block block = body.block(id);
        if (block.end() != body.pastPhis(id) + catches + 1 || !block.handlers().isEmpty()) {
            throw new Rejection("bb%d holds more than its kind allows", id);
        }
        if (catches > 0) {
            frame.push(body.statement(block.end() - 2).result);
        }
        jump(id, frame, position);
    }

    private void replayCode(int id, Frame frame) {
        Block block = body.block(id);
        if (block.count() == 0 || block.count() > code.size() - block.start()) {
            throw new Rejection("bb%d covers instructions that the method does not have", id);
        }
        replayed += block.count();
        require(replayed <= Limits.REPLAYED_INSTRUCTIONS, "the blocks cover more instructions than the limit");
        checkHandlers(id, frame);
        BlockReplay instructions = new BlockReplay(code, body, id, frame);
        for (int position = block.start(); position < block.start() + block.count(); position++) {
            if (position > block.start() && !code.handlersOf(position).isEmpty()) {
                throw new Rejection("instruction %d has handlers, and is not the first of bb%d", position, id);
            }
            if (own) {
                lines.check(id, position, frame);
            }
            instructions.step(position);
        }
        int[] positions = instructions.finish();
        Statement terminator = body.terminator(id);
        if (terminator.op == Op.SWITCH) {
            int[] starts = new int[terminator.blocks.length];
            Arrays.setAll(
                    starts, i -> body.block(body.pastEdge(terminator.blocks[i])).start());
            int[] sorted = starts.clone();
            Arrays.sort(sorted);
            require(Arrays.equals(sorted, positions), "the switch of bb%d has other targets than the bytecode's", id);
            positions = starts;
        }
        for (int i = 0; i < positions.length; i++) {
            // A branch may name one block twice.
            boolean again = i == 1 && body.pastEdge(terminator.blocks[0]) == body.pastEdge(terminator.blocks[1]);
            int target = target(id, terminator.blocks[i], BlockKind.CODE, positions[i]);
            if (!again) {
                enter(id, target, positions.length == 1 ? frame : frame.copy());
            }
        }
    }

    private void checkHandlers(int id, Frame frame) {
        List<Bytecode.Range> expected = code.handlersOf(body.block(id).start());
        List<Body.Handler> handlers = body.block(id).handlers();
        if (handlers.size() != expected.size()) {
            throw new Rejection("bb%d has %d handlers, and the bytecode has %d", id, handlers.size(), expected.size());
        }
        if (handlers.isEmpty()) {
            return;
        }
        BitSet entered = new BitSet();
        for (int i = 0; i < handlers.size(); i++) {
            Bytecode.Range range = expected.get(i);
            require(Objects.equals(range.type(), handlers.get(i).type()), "a handler of bb%d has the wrong type", id);
            int landing = target(id, handlers.get(i).block(), BlockKind.LANDING, range.handler());
            if (!entered.get(landing)) {
                entered.set(landing);
                enter(id, landing, frame.withEmptyStack());
            }
        }
    }

    private void jump(int id, Frame frame, int position) {
        require(body.terminator(id).op == Op.GOTO, "bb%d does not end with a goto", id);
        enter(id, target(id, body.terminator(id).blocks[0], BlockKind.CODE, position), frame);
    }

    private int target(int from, int successor, BlockKind kind, int position) {
        int target = body.pastEdge(successor);
        if (body.block(target).kind() != kind || body.block(target).start() != position) {
            throw new Rejection("bb%d leads to bb%d, and the bytecode to instruction %d", from, target, position);
        }
        return target;
    }

    /** Checks what one predecessor leaves against a block's frame. Each block is replayed when first entered. */
    private void enter(int from, int id, Frame left) {
        Block block = body.block(id);
        if (flow.predecessors(id).length == 1) {
            if (block.frame().length > 0 || body.statement(block.first()).op == Op.PHI) {
                throw new Rejection("bb%d has one predecessor, and a frame or a PHI", id);
            }
            pending.push(new Visit(id, left));
            return;
        }
        int[] slots = block.frame();
        require(slots.length / 2 <= code.method.maxLocals + code.method.maxStack, "a frame has too many slots");
        for (int i = 0; i < slots.length; i += 2) {
            int value = slots[i + 1];
            boolean merged = value >= 0 && flow.phiBlock(value) == id;
            int claimed = merged ? flow.definingStatement(value).operandFrom(from) : value;
            if (claimed != left.get(slots[i])) {
                throw new Rejection(
                        "in bb%d, v%d does not take from bb%d what that leaves in slot %d", id, value, from, slots[i]);
            }
        }
        if (depths[id] == 0) {
            depths[id] = left.depth() + 1;
            pending.push(new Visit(id, framed(id, left.blank())));
        } else if (depths[id] != left.depth() + 1) {
            throw new Rejection("the predecessors of bb%d leave stacks of different depths", id);
        }
    }

    /** Fills a blank frame as a block lists it. */
    private Frame framed(int id, Frame frame) {
        Block block = body.block(id);
        int[] slots = block.frame();
        boolean[] listed = new boolean[body.pastPhis(id) - block.first()];
        for (int i = 0; i < slots.length; i += 2) {
            frame.set(slots[i], slots[i + 1]);
            if (slots[i + 1] >= 0 && flow.phiBlock(slots[i + 1]) == id) {
                listed[flow.definition(slots[i + 1]) - block.first()] = true;
            }
        }
        for (int phi = 0; phi < listed.length; phi++) {
            if (!listed[phi]) {
                throw new Rejection(
                        "the PHI v%d is not in the frame of bb%d", body.statement(block.first() + phi).result, id);
            }
        }
        return frame;
    }
}
