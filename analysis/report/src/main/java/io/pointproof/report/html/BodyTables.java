package io.pointproof.report.html;

import io.pointproof.core.input.Origin;
import io.pointproof.core.ir.Body;
import io.pointproof.core.json.JsonObject;
import io.pointproof.core.result.Method;
import io.pointproof.core.result.Result;
import io.pointproof.core.result.store.Instances;
import io.pointproof.core.result.store.Json;
import io.pointproof.core.result.store.LineTable;
import io.pointproof.core.result.store.Store;
import io.pointproof.core.result.verdict.BlindSpot;
import io.pointproof.report.html.output.Numbers;
import io.pointproof.report.html.output.Tables;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Writes methods' variables, flow graphs and alias proofs in small tables, {@code body-N}, and the table {@code bodies}
 * that says where each is.
 */
final class BodyTables {
    private static final int CHUNK_METHODS = 250;

    /** A body costs many times what the rest of a method's page does, and every analysis writes a report. */
    private static final int USUAL_METHODS = 6_000;

    /** Where a method's body is, and how many pairs its alias proofs separate. */
    private record Place(int method, int chunk, int row, int pairs) {}

    private final Map<Integer, Json> aliasLines;
    private final List<Method> methods;
    private final Tables tables;
    private final AtomicInteger nextChunk = new AtomicInteger();
    private final Collection<Place> places = new ConcurrentLinkedQueue<>();
    private final BitSet usedSets = new BitSet();

    BodyTables(Result result, boolean all, Tables tables) {
        this.aliasLines = aliasLines(result.store());
        this.methods = choose(result, all);
        this.tables = tables;
    }

    /** Those with an alias proof or a blind spot, and then the application's and the dependencies' up to a limit. */
    private List<Method> choose(Result result, boolean all) {
        Set<Method> chosen = new LinkedHashSet<>();
        aliasLines.keySet().forEach(id -> chosen.add(result.methods().get(id)));
        result.blindSpots().all().stream()
                .map(BlindSpot::method)
                .filter(Objects::nonNull)
                .forEach(chosen::add);
        result.methods().declared().stream()
                .filter(method -> all || method.origin() != Origin.JDK)
                .sorted(Comparator.comparing(Method::origin))
                .limit(all ? Long.MAX_VALUE : USUAL_METHODS)
                .forEach(chosen::add);
        return List.copyOf(chosen);
    }

    /** Writes chunks until none is left. Several threads may do so at once. */
    void writeChunks(Store store) throws IOException {
        BitSet sets = new BitSet();
        for (int chunk = nextChunk.getAndIncrement();
                chunk * CHUNK_METHODS < methods.size();
                chunk = nextChunk.getAndIncrement()) {
            int first = chunk * CHUNK_METHODS;
            List<JsonObject> rows = new ArrayList<>();
            for (Method method : methods.subList(first, Math.min(first + CHUNK_METHODS, methods.size()))) {
                int[] instances = store.instances().of(method.id());
                Body body = instances.length == 0 ? null : store.body(method.id());
                if (body != null) {
                    FlowNodes nodes = new FlowNodes(method, body);
                    Json alias = aliasLines.get(method.id());
                    int pairs = alias == null ? 0 : alias.get("edges").size() / 2;
                    places.add(new Place(method.id(), chunk, rows.size(), pairs));
                    rows.add(new JsonObject()
                            .put("nodes", nodes.rows())
                            .put("contexts", contexts(store.instances(), instances, sets))
                            .put("proofs", alias == null ? null : ProofSteps.of(nodes, alias)));
                }
            }
            tables.write("body-" + chunk, rows);
        }
        synchronized (usedSets) {
            usedSets.or(sets);
        }
    }

    /** Once every chunk is written. */
    void writeIndex(Store store) throws IOException {
        Numbers index = new Numbers();
        places.stream()
                .sorted(Comparator.comparingInt(Place::chunk).thenComparingInt(Place::row))
                .forEach(place -> index.add(place.method())
                        .add(place.chunk())
                        .add(place.row())
                        .add(place.pairs())
                        .endRow());
        tables.write("bodies", index);
        SetRows sets = new SetRows(store.sets());
        usedSets.stream().forEach(sets::use);
        tables.write("object-sets", sets.rows(object -> object));
    }

    /** Each is a context's id, and the set of each value in it. */
    private static List<List<Object>> contexts(Instances instances, int[] ids, BitSet sets) {
        List<List<Object>> contexts = new ArrayList<>();
        for (int instance : ids) {
            int[] values = instances.sets(instance).values();
            for (int set : values) {
                sets.set(set);
            }
            contexts.add(List.of(instances.context(instance), values));
        }
        return contexts;
    }

    private static Map<Integer, Json> aliasLines(Store store) {
        Map<Integer, Json> byMethod = new LinkedHashMap<>();
        LineTable lines = store.table("alias");
        for (int id = 0; id < lines.count(); id++) {
            Json line = lines.json(id);
            if (line.get("edges").size() > 0) {
                byMethod.put(line.get("method").integer(), line);
            }
        }
        return byMethod;
    }
}
