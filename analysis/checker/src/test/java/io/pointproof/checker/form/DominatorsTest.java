package io.pointproof.checker.form;

import static org.assertj.core.api.Assertions.assertThat;

import io.pointproof.checker.read.Body;
import io.pointproof.checker.read.Body.Block;
import io.pointproof.checker.read.Body.BlockKind;
import io.pointproof.checker.read.Statement;
import io.pointproof.checker.read.Statement.Op;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DominatorsTest {
    /** A node dominates another exactly if the other cannot be reached without it. */
    @Test
    void agreesWithTheDefinitionOnRandomGraphs() {
        Random random = new Random(3);
        for (int round = 0; round < 300; round++) {
            Body body = randomBody(random);
            Dominators dominators = new Dominators(body);
            BitSet reachable = reachableWithout(body, -1);
            for (int through = 0; through < 2 * body.blocks().size(); through++) {
                BitSet expected = (BitSet) reachable.clone();
                expected.andNot(reachableWithout(body, through));
                BitSet dominated = new BitSet();
                for (int to : reachable.stream().toArray()) {
                    dominated.set(to, dominators.dominates(through, to));
                }
                assertThat(dominated).as("round %d, node %d", round, through).isEqualTo(expected);
            }
        }
    }

    private static Body randomBody(Random random) {
        int size = random.nextInt(2, 16);
        List<Block> blocks = new ArrayList<>();
        List<Statement> terminators = new ArrayList<>();
        for (int id = 0; id < size; id++) {
            int[] targets = random.ints(random.nextInt(1, 3), 1, size).toArray();
            terminators.add(new Statement(Op.SWITCH, 0, 0, Statement.NONE, null, Statement.NOTHING, targets, null));
            List<Body.Handler> handlers =
                    random.nextInt(4) == 0 ? List.of(new Body.Handler(null, random.nextInt(1, size))) : List.of();
            blocks.add(new Block(BlockKind.CODE, 0, 0, Statement.NOTHING, handlers, id, id + 1));
        }
        return new Body(0, 0, blocks, terminators, Map.of(), List.of(), List.of());
    }

    private static BitSet reachableWithout(Body body, int removed) {
        BitSet reached = new BitSet();
        Deque<Integer> pending = new ArrayDeque<>(List.of(Dominators.top(0)));
        while (!pending.isEmpty()) {
            int node = pending.pop();
            int block = node / 2;
            if (node == removed || reached.get(node)) {
                continue;
            }
            reached.set(node);
            if (node == Dominators.top(block)) {
                pending.push(Dominators.bottom(block));
                body.block(block).handlers().forEach(handler -> pending.push(Dominators.top(handler.block())));
            } else {
                IntStream.of(body.terminator(block).blocks).map(Dominators::top).forEach(pending::push);
            }
        }
        return reached;
    }
}
