package io.pointproof.core.solver.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PointerFlowGraphTest {
    private static final int NODES = 40;
    private static final int OBJECTS = 200;

    /** Passes the multiples of a number, so that filters imply, overlap and exclude one another as types do. */
    private record Multiples(int id) implements IdFilter {
        @Override
        public long keep(int index, long bits) {
            long multiples = 0;
            for (int bit = 0; bit < Long.SIZE; bit++) {
                multiples |= (Long.SIZE * index + bit) % id == 0 ? 1L << bit : 0;
            }
            return bits & multiples;
        }

        @Override
        public boolean implies(IdFilter wider) {
            return id % wider.id() == 0;
        }
    }

    private static final class Recorder extends Watcher {
        private final BitSet seen = new BitSet();

        @Override
        protected void arrived(IdSet objects) {
            for (int id : objects.toArray()) {
                seen.set(id);
            }
        }
    }

    @Test
    void nodesAndWatchersGetTheLeastFixpointInAnyOrder() {
        for (int seed = 0; seed < 400; seed++) {
            compareWithIteration(seed);
        }
    }

    private static void compareWithIteration(int seed) {
        Random random = new Random(seed);
        SetTable table = new SetTable();
        PointerFlowGraph graph =
                new PointerFlowGraph(table, new Limits(1 + random.nextInt(8), 1 + random.nextInt(3), 1));
        int[] divisors = random.ints(NODES, 0, 9).map(i -> Math.max(1, i - 2)).toArray();
        List<BitSet> expected = new ArrayList<>();
        for (int divisor : divisors) {
            graph.addNode(divisor == 1 ? null : new Multiples(divisor));
            expected.add(new BitSet());
        }
        List<int[]> edges = new ArrayList<>();
        Recorder[] recorders = new Recorder[NODES];
        for (int step = 0; step < 250; step++) {
            int node = random.nextInt(NODES);
            switch (random.nextInt(8)) {
                case 0, 1 -> {
                    edges.add(new int[] {node, random.nextInt(NODES)});
                    graph.addEdge(node, edges.get(edges.size() - 1)[1]);
                }
                case 2, 3 -> {
                    random.ints(1 + random.nextInt(6), 0, OBJECTS).forEach(id -> {
                        table.gather(id);
                        expected.get(node).set(id, id % divisors[node] == 0);
                    });
                    graph.send(node, table.takeGathered());
                }
                case 4 -> {
                    recorders[node] = new Recorder();
                    graph.watch(node, recorders[node]);
                }
                case 5 -> graph.growPools();
                default -> graph.propagate();
            }
        }
        while (!graph.isStable()) {
            graph.growPools();
            graph.propagate();
        }
        graph.finish();

        iterate(expected, edges, divisors);
        for (int node = 0; node < NODES; node++) {
            assertThat(graph.objects(node).toArray())
                    .as("seed %d, node %d", seed, node)
                    .isEqualTo(expected.get(node).stream().toArray());
            assertThat(recorders[node] == null || recorders[node].seen.equals(expected.get(node)))
                    .as("seed %d, watcher of %d", seed, node)
                    .isTrue();
        }
    }

    private static void iterate(List<BitSet> sets, List<int[]> edges, int[] divisors) {
        for (int round = 0; round < NODES; round++) {
            for (int[] edge : edges) {
                BitSet target = sets.get(edge[1]);
                sets.get(edge[0]).stream()
                        .filter(id -> id % divisors[edge[1]] == 0)
                        .forEach(target::set);
            }
        }
    }
}
