package io.pointproof.core.certificate;

import io.pointproof.core.hierarchy.JavaMethod;
import io.pointproof.core.ir.ObjectKind;
import io.pointproof.core.json.LineFile;
import io.pointproof.core.json.PlainLines;
import io.pointproof.core.solver.Fixpoint;
import io.pointproof.core.solver.Instance;
import io.pointproof.core.solver.call.CallSite;
import io.pointproof.core.solver.context.Context;
import io.pointproof.core.solver.context.HeapObject;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntLinkedOpenHashMap;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Writes the tables that hold the fixpoint: objects, contexts, sets, instances and the heap. */
final class FlowTables {
    private final Fixpoint fixpoint;
    private final SetNumbering sets = new SetNumbering();
    private final Object2IntLinkedOpenHashMap<Context> contexts = new Object2IntLinkedOpenHashMap<>();
    /** For each instance, the sets of its values, of what it returns and throws, and of its calls' targets. */
    private final List<int[]> instanceSets = new ArrayList<>();

    private final IntArrayList cellSets = new IntArrayList();
    private List<Fixpoint.Cell> cells = List.of();

    FlowTables(Fixpoint fixpoint) {
        this.fixpoint = fixpoint;
        contexts.put(Context.EMPTY, 0);
        for (HeapObject object : fixpoint.objects()) {
            contexts.putIfAbsent(object.context(), contexts.size());
        }
        for (Instance instance : fixpoint.instances()) {
            contexts.putIfAbsent(instance.context(), contexts.size());
        }
    }

    void writeObjects(PlainLines out, Symbols symbols) throws IOException {
        String[] kinds = Words.all(ObjectKind.values());
        for (HeapObject object : fixpoint.objects()) {
            JavaMethod method = object.method();
            out.openArray();
            out.number(symbols.name(object.type().name()));
            out.word(kinds[object.kind().ordinal()]);
            out.number(method == null ? -1 : fixpoint.reached(method).index());
            out.number(object.statement());
            out.number(contexts.getInt(object.context()));
            out.number(symbols.name(object.text()));
            out.closeArray().endLine();
        }
    }

    void writeContexts(LineFile file) throws IOException {
        for (Context context : contexts.keySet()) {
            file.out.writeString(context.describe(fixpoint.program()));
            file.endLine();
        }
    }

    /** Before the instances and the heap, which use the sets' numbers. */
    void writeSets(PlainLines out) throws IOException {
        for (Instance instance : fixpoint.instances()) {
            addLine(instance);
        }
        cells = fixpoint.cells();
        for (Fixpoint.Cell cell : cells) {
            cellSets.add(sets.add(cell.objects()));
        }
        sets.write(out);
    }

    /** Visiting the graph's nodes is what takes time, so it is done once. */
    private void addLine(Instance instance) {
        int values = instance.method().values();
        List<CallSite> calls = instance.calls();
        int[] line = new int[values + 2 + calls.size()];
        for (int value = 0; value < values; value++) {
            line[value] = sets.add(fixpoint.objects(instance, value));
        }
        line[values] = sets.add(fixpoint.returned(instance));
        line[values + 1] = sets.add(fixpoint.thrown(instance));
        for (int i = 0; i < calls.size(); i++) {
            line[values + 2 + i] = sets.add(calls.get(i).targets());
        }
        instanceSets.add(line);
    }

    void writeInstances(PlainLines out) throws IOException {
        for (Instance instance : fixpoint.instances()) {
            write(instance, instanceSets.get(instance.id()), out);
        }
    }

    private void write(Instance instance, int[] line, PlainLines out) throws IOException {
        int values = instance.method().values();
        out.openArray().number(instance.method().index()).number(contexts.getInt(instance.context()));
        out.openArray();
        for (int value = 0; value < values; value++) {
            out.number(sets.id(line[value]));
        }
        out.closeArray().number(sets.id(line[values])).number(sets.id(line[values + 1]));
        writeCalls(instance.calls(), line, values + 2, out);
        out.openArray();
        for (Map.Entry<JavaMethod, Integer> init :
                instance.method().initializers().entrySet()) {
            out.number(init.getValue())
                    .number(fixpoint.reached(init.getKey()).instances().get(0).id());
        }
        out.closeArray().closeArray().endLine();
    }

    private void writeCalls(List<CallSite> calls, int[] line, int offset, PlainLines out) throws IOException {
        out.openArray();
        for (int first = 0, end = 0; first < calls.size(); first = end) {
            CallSite call = calls.get(first);
            int[] entry = new int[1 + call.arms()];
            entry[0] = call.statement();
            boolean any = false;
            for (; end < calls.size() && calls.get(end).statement() == entry[0]; end++) {
                entry[1 + calls.get(end).arm()] = sets.id(line[offset + end]);
                any |= line[offset + end] != 0;
            }
            if (any) {
                out.array(entry);
            }
        }
        out.closeArray();
    }

    void writeHeap(PlainLines out, Symbols symbols) throws IOException {
        for (int i = 0; i < cells.size(); i++) {
            HeapObject object = cells.get(i).object();
            if (i == 0 || !Objects.equals(object, cells.get(i - 1).object())) {
                out.openArray();
                out.number(object == null ? -1 : object.id());
            }
            out.number(symbols.member(cells.get(i).field().member()));
            out.number(sets.id(cellSets.getInt(i)));
            if (i + 1 == cells.size()
                    || !Objects.equals(object, cells.get(i + 1).object())) {
                out.closeArray().endLine();
            }
        }
    }
}
