package io.pointproof.core.solver;

import io.pointproof.core.hierarchy.JavaMethod;
import io.pointproof.core.ir.Member;
import io.pointproof.core.model.MethodKind;
import io.pointproof.core.model.Program;
import io.pointproof.core.model.Site;
import io.pointproof.core.solver.graph.IdSet;
import io.pointproof.core.solver.plan.Plan;
import io.pointproof.core.solver.plan.Plan.Binding;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The measures of a fixpoint's size and precision, with contexts merged.
 *
 * @param reachableMethods those that a class declares with a body or as native, and those modelled at their calls
 * @param callEdges pairs of a call and a method that it runs
 * @param ownPolymorphicSites virtual calls in own methods that can run more than one method
 */
public record Statistics(
        int reachableMethods, long callEdges, int ownPolymorphicSites, int ownCasts, int ownMayFailCasts) {

    static Statistics of(SolverState state, Instances instances) {
        Set<JavaMethod> declared = new HashSet<>();
        for (Site site : state.findings.sites()) {
            if (site.resolved() != null && !isOfVm(site.resolved())) {
                declared.add(site.resolved());
            }
        }
        CallCounter calls = new CallCounter(state, instances);
        CastCounter casts = new CastCounter(state);
        for (ReachedMethod reached : instances.methods()) {
            JavaMethod method = reached.method();
            Program.Code code = state.program.code(method);
            boolean generated = code.kind() == MethodKind.DERIVED || code.kind() == MethodKind.SITE;
            if (generated || method.isAbstract() || isOfVm(method)) {
                declared.remove(method);
            } else {
                declared.add(method);
            }
            boolean own = !generated && method.owner().isOwn();
            if (reached.plan != null && code.body() != null) {
                calls.count(reached, reached.plan.calls, own);
                if (own) {
                    casts.count(reached, code.body());
                }
            }
        }
        return new Statistics(declared.size(), calls.edges, calls.polymorphic, casts.casts(), casts.mayFail());
    }

    private static boolean isOfVm(JavaMethod method) {
        return method.owner().name().equals(Member.VM);
    }

    private static final class CallCounter {
        private final SolverState state;
        private final Instances instances;
        private final Long2ObjectOpenHashMap<IdSet> methodsOfTargets = new Long2ObjectOpenHashMap<>();
        private long edges;
        private int polymorphic;

        CallCounter(SolverState state, Instances instances) {
            this.state = state;
            this.instances = instances;
        }

        void count(ReachedMethod method, List<Plan.Call> calls, boolean own) {
            IdSet callees = IdSet.EMPTY;
            for (int i = 0; i < calls.size(); i++) {
                for (Instance instance : method.instances()) {
                    IdSet more = methodsOf(instance.calls.get(i).targets);
                    callees = more == callees ? callees : state.sets.union(callees, more);
                }
                Plan.Call call = calls.get(i);
                if (i + 1 == calls.size()
                        || calls.get(i + 1).place().statement() != call.place().statement()) {
                    edges += callees.size();
                    polymorphic += own && call.binding() == Binding.VIRTUAL && callees.size() > 1 ? 1 : 0;
                    callees = IdSet.EMPTY;
                }
            }
        }

        private IdSet methodsOf(IdSet targets) {
            if (targets.size() < 2) {
                return targets.isEmpty()
                        ? targets
                        : state.sets.of(instances.all().get(targets.first()).method().index);
            }
            IdSet methods = methodsOfTargets.get(targets.fingerprint());
            if (methods == null) {
                for (int target : targets.toArray()) {
                    state.sets.gather(instances.all().get(target).method().index);
                }
                methods = state.sets.takeGathered();
                methodsOfTargets.put(targets.fingerprint(), methods);
            }
            return methods;
        }
    }
}
