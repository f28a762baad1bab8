package io.pointproof.checker.closure;

import io.pointproof.checker.link.ObjectTypes;
import io.pointproof.checker.link.ObjectTypes.Filter;
import io.pointproof.checker.model.EntryTemplates;
import io.pointproof.checker.read.Certificate;
import io.pointproof.checker.read.Certificate.Instance;
import io.pointproof.checker.read.Certificate.MethodEntry;
import io.pointproof.checker.read.IdSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The instances in a call's set of targets, for one thread. Thousands of calls list the same thousands of targets, which
 * have only a few different sets among them, so a rule needs only one target of each sort.
 */
final class Targets {
    // The parts of an instance that a rule reads, beside the index of a parameter.
    static final int RECEIVER = -1;
    static final int RETURNS = -2;
    static final int THROWS = -3;

    private static final int FEW = 4;

    private final Certificate certificate;
    private final ObjectTypes types;
    private final Filter[][] parameterFilters;
    private final Instance[] @Nullable [] instances;
    private final Map<Long, Instance[]> differing = new HashMap<>();
    private final Map<IdSet, Set<Integer>> methods = new HashMap<>();

    Targets(Certificate certificate, ObjectTypes types) {
        this.certificate = certificate;
        this.types = types;
        this.parameterFilters = new Filter[certificate.methods.size()][];
        this.instances = new Instance[certificate.sets.size()][];
    }

    Instance[] all(IdSet listed) {
        Instance[] all = instances[listed.id];
        if (all == null) {
            int[] ids = listed.members();
            all = new Instance[ids.length];
            for (int i = 0; i < ids.length; i++) {
                all[i] = certificate.instances.get(ids[i]);
            }
            instances[listed.id] = all;
        }
        return all;
    }

    boolean includeMethod(IdSet listed, int method) {
        Instance[] all = all(listed);
        if (all.length == 1) {
            return all[0].method() == method;
        }
        return methods.computeIfAbsent(
                        listed,
                        key -> new HashSet<>(
                                Arrays.stream(all).map(Instance::method).toList()))
                .contains(method);
    }

    /** Enough of the targets that each set in this part, with each filter before it, is among them. */
    Instance[] differing(IdSet listed, int part) {
        Instance[] all = all(listed);
        Instance[] known = all.length <= FEW ? all : differing.get(pair(listed.id, part));
        if (known == null) {
            Map<Long, Instance> bySort = new LinkedHashMap<>();
            for (Instance target : all) {
                bySort.putIfAbsent(sortOf(target, part), target);
            }
            known = bySort.values().toArray(new Instance[0]);
            differing.put(pair(listed.id, part), known);
        }
        return known;
    }

    private long sortOf(Instance target, int part) {
        if (part == RETURNS || part == THROWS) {
            return (part == RETURNS ? target.returns() : target.thrown()).id;
        }
        Filter filter = filterOf(target, part);
        return filter == null ? pair(-1, -1) : pair(target.pt(Math.max(0, part)).id, filter.id);
    }

    /** What a parameter lets in; null if the argument is not passed as it is. */
    @Nullable
    Filter filterOf(Instance target, int parameter) {
        MethodEntry method = certificate.methods.get(target.method());
        // A selected method is given only the objects that select it.
        boolean selected = parameter == RECEIVER && (!method.isStatic() || EntryTemplates.isOutside(method.member()));
        if (selected || !target.hasValues()) {
            return null;
        }
        Filter[] filters = filtersOf(target.method());
        int index = Math.max(0, parameter);
        return index < filters.length ? filters[index] : null;
    }

    private Filter[] filtersOf(int method) {
        if (parameterFilters[method] == null) {
            List<Filter> filters =
                    new ArrayList<>(certificate.methods.get(method).isStatic() ? List.of() : List.of(types.any));
            for (String type : certificate.method(method).referenceParameters()) {
                filters.add(types.byDeclared(type));
            }
            parameterFilters[method] = filters.toArray(new Filter[0]);
        }
        return parameterFilters[method];
    }

    /** Multiplied by an odd number, which loses nothing, since a Long's own hash would fold the halves together. */
    static long pair(int high, int low) {
        return ((long) high << Integer.SIZE | Integer.toUnsignedLong(low)) * 0x9E3779B97F4A7C15L;
    }
}
