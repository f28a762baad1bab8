package io.pointproof.report.html;

import io.pointproof.core.alias.AliasAnswer;
import io.pointproof.core.input.Origin;
import io.pointproof.core.json.PlainLines;
import io.pointproof.core.result.Method;
import io.pointproof.core.result.Result;
import io.pointproof.core.result.store.Instances;
import io.pointproof.core.result.store.LineCursor;
import io.pointproof.core.result.store.LineTable;
import io.pointproof.core.result.store.Store;
import io.pointproof.core.result.verdict.BlindSpot;
import io.pointproof.core.rule.RuleOutcome;
import io.pointproof.core.rule.RuleReport;
import io.pointproof.report.html.output.Numbers;
import io.pointproof.report.html.output.Tables;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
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
 * Passes on methods' IR, sets and alias proofs in small tables, {@code body-N}, and writes the table {@code bodies}
 * that says where each is.
 */
final class BodyTables {
    private static final int CHUNK_METHODS = 250;

    /** A body costs many times what the rest of a method's page does, and every analysis writes a report. */
    private static final int USUAL_METHODS = 6_000;

    /** Where a method's body is, and how many pairs its alias proofs separate. */
    private record Place(int method, int chunk, int row, int pairs) {}

    private static final byte[] START_OF_EDGE = "\"from\"".getBytes(StandardCharsets.US_ASCII);

    /** A method's line in the alias table. */
    private record Proven(int line, int pairs) {}

    private final Map<Integer, Proven> proven;
    private final List<Method> methods;
    private final Tables tables;
    private final AtomicInteger nextChunk = new AtomicInteger();
    private final Collection<Place> places = new ConcurrentLinkedQueue<>();
    private final BitSet usedSets = new BitSet();

    BodyTables(Result result, RuleReport rules, boolean all, Tables tables) {
        this.proven = proven(result.store().table("alias"));
        this.methods = choose(result, rules, all);
        this.tables = tables;
    }

    /** Those with an alias proof or a blind spot, and then the application's and the dependencies' up to a limit. */
    private List<Method> choose(Result result, RuleReport rules, boolean all) {
        Set<Method> chosen = new LinkedHashSet<>();
        proven.keySet().forEach(id -> chosen.add(result.methods().get(id)));
        for (RuleOutcome outcome : rules.outcomes()) {
            AliasAnswer answer = outcome.alias();
            if (answer != null) {
                answer.proofs().forEach(proof -> chosen.add(proof.method()));
            }
        }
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
            writeChunk(chunk, store, sets);
        }
        synchronized (usedSets) {
            usedSets.or(sets);
        }
    }

    private void writeChunk(int chunk, Store store, BitSet sets) throws IOException {
        int first = chunk * CHUNK_METHODS;
        ByteArrayOutputStream compressed = new ByteArrayOutputStream();
        try (PlainLines out = new PlainLines(compressed)) {
            int rows = 0;
            for (Method method : methods.subList(first, Math.min(first + CHUNK_METHODS, methods.size()))) {
                int id = method.id();
                if (store.instances().of(id).length == 0
                        || store.table("ir").cursor(id).isNull()) {
                    continue;
                }
                store.table("ir").cursor(id).copyTo(out.openObject().key("code"));
                Proven proofs = proven.get(id);
                if (proofs != null) {
                    store.table("alias").cursor(proofs.line).copyTo(out.key("alias"));
                }
                writeContexts(store.instances(), id, sets, out.key("contexts"));
                out.closeObject().endLine();
                places.add(new Place(id, chunk, rows++, proofs == null ? 0 : proofs.pairs));
            }
        }
        tables.copy("body-" + chunk, compressed.toByteArray());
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
    private static void writeContexts(Instances instances, int method, BitSet sets, PlainLines out) throws IOException {
        out.openArray();
        for (int instance : instances.of(method)) {
            int[] values = instances.sets(instance).values();
            for (int set : values) {
                sets.set(set);
            }
            out.openArray().number(instances.context(instance)).array(values).closeArray();
        }
        out.closeArray();
    }

    private static Map<Integer, Proven> proven(LineTable lines) {
        Map<Integer, Proven> byMethod = new LinkedHashMap<>();
        for (int id = 0; id < lines.count(); id++) {
            LineCursor line = lines.cursor(id);
            int method = line.open().key().next();
            int edges = 0;
            while (line.skipPast(START_OF_EDGE)) {
                edges++;
            }
            if (edges > 0) {
                byMethod.put(method, new Proven(id, edges / 2));
            }
        }
        return byMethod;
    }
}
