package io.pointproof.core.solver;

import io.pointproof.core.framework.FrameworkModels;
import io.pointproof.core.hierarchy.JavaMethod;
import io.pointproof.core.input.ClassSource;
import io.pointproof.core.lowering.BodySource;
import io.pointproof.core.model.BlindSpot;
import io.pointproof.core.model.MethodKind;
import io.pointproof.core.model.Program;
import io.pointproof.core.model.Roots;
import io.pointproof.core.model.Site;
import io.pointproof.core.model.tables.ModelTable;
import io.pointproof.core.model.templates.Callbacks;
import io.pointproof.core.reflection.Resolvers;
import io.pointproof.core.solver.call.CallFlow;
import io.pointproof.core.solver.context.Context;
import io.pointproof.core.solver.context.ContextSelector;
import io.pointproof.core.solver.context.HeapObject;
import io.pointproof.core.solver.graph.IdFilter;
import io.pointproof.core.solver.graph.IdSet;
import io.pointproof.core.solver.graph.Limits;
import io.pointproof.core.solver.graph.PointerFlowGraph;
import io.pointproof.core.solver.graph.Watcher;
import io.pointproof.core.solver.heap.FieldFlow;
import io.pointproof.core.solver.heap.OpaqueCast;
import io.pointproof.core.solver.plan.Plan;
import io.pointproof.core.solver.plan.Planner;
import java.util.ArrayList;
import java.util.List;

/** Grows the pointer flow graph and the call graph together, until neither changes. */
public final class Solver {
    private static final int INSTANCES_PER_REPORT = 256;
    private static final int FIRST_GROWTH_REPORT = 10_000;

    private final SolverState state;
    private final PointerFlowGraph graph;
    private final ContextSelector selector;
    private final Instances instances;
    private final FieldFlow fields;
    private final CallFlow calls;
    private final MergedSolution solution;
    private final FrameworkModels resolver;
    private final SolverListener listener;
    private int expandedInstances;
    private int announcedMethods;
    private int announcedSites;
    private int nextGrowthReport = FIRST_GROWTH_REPORT;

    private Solver(
            Program program, ContextSelector selector, SolverOptions options, Limits limits, SolverListener listener) {
        this.state = new SolverState(program, options.heap(), limits);
        this.graph = state.graph;
        this.selector = selector;
        this.instances = new Instances(state, selector);
        this.fields = new FieldFlow(graph, state.sets, state.heap, state.cells);
        this.calls = new CallFlow(state, instances, selector);
        this.solution = new MergedSolution(state, instances);
        this.resolver = new FrameworkModels(
                program,
                solution,
                new Resolvers(program, solution, options.configuration()),
                options.configuration(),
                options.entryPoints());
        this.listener = listener;
    }

    /** Analyses a program with the models that ship. */
    public static Fixpoint solve(
            ClassSource classes, BodySource bodies, SolverOptions options, SolverListener listener) {
        Program program = new Program(classes, bodies, ModelTable.shipped());
        return solve(program, options.context().selector(program), options, Limits.DEFAULT, listener);
    }

    static Fixpoint solve(
            Program program, ContextSelector selector, SolverOptions options, Limits limits, SolverListener listener) {
        Solver solver = new Solver(program, selector, options, limits, listener);
        solver.start(new Roots(program, options.entryPoints()));
        solver.run();
        List<BlindSpot> others = solver.resolver.finish();
        Caveats caveats = Caveats.of(program, solver.state.findings, others, options.configuration(), solver.resolver);
        solver.calls.finish();
        solver.graph.finish();
        return new Fixpoint(solver.state, solver.instances, solver.solution, options, caveats);
    }

    private void start(Roots roots) {
        for (JavaMethod root : roots.initial()) {
            instances.root(root);
        }
        Callbacks callbacks = new Callbacks(state.program);
        graph.watch(state.cells.staticField(callbacks.given()), new Watcher() {
            @Override
            protected void arrived(IdSet objects) {
                for (int id : objects.toArray()) {
                    callbacks.afterGiving(state.heap.get(id).type()).forEach(instances::root);
                }
            }
        });
        if (roots.isOpenWorld()) {
            graph.watch(state.cells.escaped(), new Watcher() {
                @Override
                protected void arrived(IdSet objects) {
                    for (int id : objects.toArray()) {
                        HeapObject object = state.heap.get(id);
                        roots.afterEscape(object.type(), object.kind()).forEach(instances::root);
                    }
                }
            });
        }
    }

    private void run() {
        do {
            discover();
            while (!graph.isStable()) {
                graph.growPools();
                discover();
            }
            resolver.refine();
            resolver.newRoots().forEach(instances::root);
            state.findings.sites().forEach(calls::linkStubs);
        } while (expandedInstances < instances.all().size() || !graph.isStable());
    }

    /** Takes in new instances, in the order that they were reached, while other threads lower the later ones. */
    private void discover() {
        graph.propagate();
        while (expandedInstances < instances.all().size()) {
            expand(instances.all().get(expandedInstances++));
            announceSites();
            graph.propagate();
            if (expandedInstances % INSTANCES_PER_REPORT == 0) {
                report();
            }
        }
        report();
    }

    private void report() {
        List<ReachedMethod> methods = instances.methods();
        listener.reached(methods.size());
        for (; announcedMethods < methods.size() && isExpanded(methods.get(announcedMethods)); announcedMethods++) {
            JavaMethod method = methods.get(announcedMethods).method();
            listener.tookIn(method, state.program.code(method));
        }
        if (expandedInstances >= nextGrowthReport) {
            nextGrowthReport = expandedInstances + expandedInstances / 2;
            listener.grew(Growth.of(state, instances));
        }
    }

    private boolean isExpanded(ReachedMethod method) {
        return !method.instances().isEmpty() && method.instances().get(0).id() < expandedInstances;
    }

    private void announceSites() {
        List<Site> sites = state.findings.sites();
        while (announcedSites < sites.size()) {
            Site site = sites.get(announcedSites++);
            resolver.add(site);
            calls.linkStubs(site);
        }
    }

    private void expand(Instance instance) {
        ReachedMethod method = instance.method();
        if (instance.equals(method.instances().get(0))) {
            plan(method);
        }
        if (method.method().name().equals("<clinit>")) {
            graph.addEdge(instance.thrown(), state.cells.thrown());
        }
        if (method.plan != null) {
            instantiate(instance, method.plan);
        }
    }

    private void plan(ReachedMethod reached) {
        JavaMethod method = reached.method();
        Program.Code code = state.program.code(method);
        if (code.body() == null) {
            String cause = code.kind() == MethodKind.NATIVE ? BlindSpot.NATIVE_METHOD : BlindSpot.LOWERING_FAILED;
            state.findings.blind(cause, method.toString(), method, -1, code.failure());
            return;
        }
        Plan plan = Planner.plan(state, method, code.body());
        reached.plan = plan;
        solution.add(method);
        for (JavaMethod initializer : plan.initializers.keySet()) {
            instances.root(initializer);
        }
    }

    private void instantiate(Instance instance, Plan plan) {
        instance.localNodes = graph.nodeCount();
        for (IdFilter filter : plan.localFilters) {
            graph.addNode(filter);
        }
        for (int i = 0; i < plan.flows.size(); i += 2) {
            graph.addEdge(instance.node(plan.flows.getInt(i)), instance.node(plan.flows.getInt(i + 1)));
        }
        for (Plan.Allocation allocation : plan.allocations) {
            Context context = selector.ofAllocation(instance.context(), allocation.site(), allocation.type());
            HeapObject object = state.heap.atSite(allocation.type(), allocation.kind(), allocation.site(), context);
            graph.send(instance.node(allocation.slot()), state.sets.of(object.id()));
        }
        for (Plan.Access access : plan.accesses) {
            fields.access(instance.node(access.base()), access.field(), instance.node(access.value()), access.store());
        }
        for (Plan.Cast cast : plan.casts) {
            graph.watch(instance.node(cast.source()), new OpaqueCast(state, cast.type(), instance.node(cast.result())));
        }
        if (!plan.calls.isEmpty()) {
            instance.calls = new ArrayList<>(plan.calls.size());
            for (Plan.Call call : plan.calls) {
                instance.calls.add(calls.add(instance, call));
            }
        }
    }
}
