package io.pointproof.core.lowering.bytecode;

import io.pointproof.core.ir.Block;
import io.pointproof.core.ir.Graphs;
import io.pointproof.core.lowering.LoweringException;
import io.pointproof.core.lowering.Names;
import io.pointproof.core.lowering.bytecode.Subroutines.Addresses;
import io.pointproof.core.lowering.ssa.Draft.DraftBlock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Cuts the reachable bytecode into the blocks of the IR, in the order of their positions. They start out empty. */
final class BlockLayout {
    private static final int MAX_BLOCKS = 200_000;
    private static final Node[] NO_NODES = {};

    /** A block while its id is not yet known. */
    private static final class Node implements Comparable<Node> {
        final DraftBlock block;
        final Addresses addresses;
        Node[] jumps = NO_NODES;
        Node[] landings = NO_NODES;
        int id;

        Node(DraftBlock block, Addresses addresses) {
            this.block = block;
            this.addresses = addresses;
        }

        @Override
        public int compareTo(Node other) {
            return Integer.compare(rank(), other.rank());
        }

        private int rank() {
            return block.kind == Block.Kind.ENTRY ? -1 : place(block.kind, block.start);
        }
    }

    private final MethodCode code;
    private final boolean[] starts;
    private final @Nullable Subroutines subroutines;
    private final List<Node> nodes = new ArrayList<>();
    private final Node[] byPlace;
    private final Map<String, Node> copies = new HashMap<>();
    private final List<DraftBlock> blocks = new ArrayList<>();
    private final int[][] jumps;

    BlockLayout(MethodCode code, Names names) {
        this.code = code;
        starts = new boolean[code.size() + 1];
        byPlace = new Node[2 * code.size()];
        subroutines = markStarts() ? new Subroutines(code) : null;
        nodes.add(new Node(new DraftBlock(Block.Kind.ENTRY, 0, 0), Addresses.NONE));
        for (int i = 0; i < nodes.size(); i++) {
            connect(nodes.get(i));
        }
        if (subroutines == null) {
            int sorted = 1;
            for (Node node : byPlace) {
                if (node != null) {
                    nodes.set(sorted++, node);
                }
            }
        } else {
            nodes.sort(null);
        }
        for (Node node : nodes) {
            node.id = blocks.size();
            blocks.add(node.block);
        }
        jumps = new int[nodes.size()][];
        for (Node node : nodes) {
            publishEdges(node, names);
        }
    }

    List<DraftBlock> blocks() {
        return blocks;
    }

    /** For each block, its normal successors. A conditional jump has its target first, then the next block. */
    int[][] jumps() {
        return jumps;
    }

    /** Returns whether the method has subroutines. */
    private boolean markStarts() {
        boolean hasSubroutines = false;
        starts[code.size()] = true;
        for (int position = 0; position < code.size(); position++) {
            int opcode = code.opcode(position);
            starts[position] |= code.isProtected(position);
            if (Instructions.isConditional(opcode) || Instructions.leaves(opcode)) {
                hasSubroutines |= opcode == Opcodes.JSR;
                starts[position + 1] = true;
                for (int target : code.targets(position)) {
                    starts[target] = true;
                }
            }
        }
        for (TryCatchBlockNode range : code.method().tryCatchBlocks) {
            starts[code.position(range.handler)] = true;
        }
        return hasSubroutines;
    }

    private void connect(Node node) {
        DraftBlock block = node.block;
        if (block.kind != Block.Kind.CODE) {
            node.jumps = new Node[] {node(Block.Kind.CODE, block.start, node.addresses)};
            return;
        }
        List<TryCatchBlockNode> handlers = code.handlers(block.start);
        node.landings = handlers.isEmpty() ? NO_NODES : new Node[handlers.size()];
        for (int i = 0; i < handlers.size(); i++) {
            int handler = code.position(handlers.get(i).handler);
            node.landings[i] = node(Block.Kind.LANDING, handler, node.addresses.caught());
        }
        int end = block.start + block.count;
        Addresses addresses =
                subroutines == null ? node.addresses : subroutines.after(node.addresses, block.start, end);
        int[] targets = targets(block, end - 1, addresses);
        node.jumps = new Node[targets.length];
        for (int i = 0; i < targets.length; i++) {
            node.jumps[i] = node(Block.Kind.CODE, targets[i], addresses);
        }
    }

    private int[] targets(DraftBlock block, int last, Addresses addresses) {
        int opcode = code.opcode(last);
        if (opcode == Opcodes.RET) {
            block.returnAddress = ((VarInsnNode) code.at(last)).var;
            Integer address = addresses.locals().get(block.returnAddress);
            if (address == null) {
                throw new LoweringException("the ret at position " + last + " has no return address");
            }
            return new int[] {address};
        } else if (Instructions.isConditional(opcode)) {
            return new int[] {code.targets(last)[0], last + 1};
        }
        return Instructions.leaves(opcode) ? Graphs.distinct(code.targets(last)) : new int[] {last + 1};
    }

    private Node node(Block.Kind kind, int start, Addresses arriving) {
        if (start >= code.size()) {
            throw new LoweringException("control runs off the end of the code");
        }
        int place = place(kind, start);
        if (subroutines != null) {
            Addresses addresses = subroutines.neededAt(start, arriving);
            return copies.computeIfAbsent(place + addresses.key(), key -> add(kind, start, addresses));
        }
        if (byPlace[place] == null) {
            byPlace[place] = add(kind, start, Addresses.NONE);
        }
        return byPlace[place];
    }

    private Node add(Block.Kind kind, int start, Addresses addresses) {
        if (nodes.size() == MAX_BLOCKS) {
            throw new LoweringException("the copies of its subroutines exceed the limit of " + MAX_BLOCKS + " blocks");
        }
        int count = 0;
        while (kind == Block.Kind.CODE && (count == 0 || !starts[start + count])) {
            count++;
        }
        Node node = new Node(new DraftBlock(kind, start, count), addresses);
        nodes.add(node);
        return node;
    }

    private void publishEdges(Node node, Names names) {
        int[] targets = new int[node.jumps.length];
        for (int i = 0; i < targets.length; i++) {
            targets[i] = node.jumps[i].id;
        }
        jumps[node.id] = targets;
        if (targets.length == 1) {
            node.block.next = targets[0];
        }
        if (node.landings.length > 0) {
            List<Block.Handler> handlers = new ArrayList<>(node.landings.length);
            for (TryCatchBlockNode range : code.handlers(node.block.start)) {
                String type = range.type == null ? null : names.name(range.type);
                handlers.add(new Block.Handler(type, node.landings[handlers.size()].id));
            }
            node.block.handlers = handlers;
        }
    }

    /** A landing block stands just before its handler's code. */
    private static int place(Block.Kind kind, int start) {
        return 2 * start + (kind == Block.Kind.CODE ? 1 : 0);
    }
}
