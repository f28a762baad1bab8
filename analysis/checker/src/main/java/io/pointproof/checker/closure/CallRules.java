package io.pointproof.checker.closure;

import static io.pointproof.checker.closure.Targets.RECEIVER;
import static io.pointproof.checker.closure.Targets.RETURNS;
import static io.pointproof.checker.closure.Targets.THROWS;

import io.pointproof.checker.Rejection;
import io.pointproof.checker.link.ObjectTypes;
import io.pointproof.checker.link.ObjectTypes.Filter;
import io.pointproof.checker.read.Certificate;
import io.pointproof.checker.read.Certificate.Instance;
import io.pointproof.checker.read.Certificate.MethodEntry;
import io.pointproof.checker.read.Certificate.MethodKind;
import io.pointproof.checker.read.IdSet;
import io.pointproof.checker.read.Member;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** The closure rules for the targets of a call, for one thread. */
final class CallRules {
    /**
     * What a call's targets must hold, in every instance.
     *
     * @param methods the ids of methods that each need an instance: stubs, a template, or a static method
     * @param dispatch what the receiver's objects select, if the call has ordinary targets and a receiver
     */
    record Needs(boolean hasReceiver, List<Integer> methods, Dispatcher.@Nullable Dispatch dispatch) {}

    private static final Instance[] NO_TARGETS = {};

    private final Certificate certificate;
    private final ObjectTypes types;
    private final Facts facts;
    private final Raising raising;
    private final Targets targets;

    CallRules(Closure closure, Facts facts, Raising raising) {
        this.certificate = closure.certificate();
        this.types = closure.types();
        this.facts = facts;
        this.raising = raising;
        this.targets = new Targets(certificate, types);
    }

    /** {@code result} is null for a call that has none. */
    void check(Needs needs, IdSet[] arguments, @Nullable IdSet result, IdSet listed, Raising.Route route) {
        for (int i = 0; i < needs.methods().size(); i++) {
            requireInstanceOf(needs.methods().get(i), listed);
        }
        Dispatcher.Dispatch dispatch = needs.dispatch();
        if (dispatch != null && facts.isNew(Facts.Sort.DISPATCH, arguments[0].id, dispatch.id(), listed.id)) {
            checkDispatch(dispatch, arguments[0], targets.all(listed));
        }
        for (int i = 0; i < arguments.length; i++) {
            boolean isReceiver = i == 0 && needs.hasReceiver();
            if (!arguments[i].isEmpty()) {
                pass(arguments[i], i, isReceiver, listed);
            }
        }
        for (Instance target : result == null ? NO_TARGETS : targets.differing(listed, RETURNS)) {
            facts.within(target.returns(), Objects.requireNonNull(result), types.any, "the result");
        }
        for (Instance target : targets.differing(listed, THROWS)) {
            raising.raise(target.thrown(), route);
        }
    }

    private void requireInstanceOf(int method, IdSet listed) {
        if (!targets.includeMethod(listed, method)) {
            throw new Rejection("the targets lack %s", certificate.method(method));
        }
    }

    private void checkDispatch(Dispatcher.Dispatch dispatch, IdSet receiver, Instance[] targets) {
        List<IdSet> served = new ArrayList<>();
        List<IdSet> servedOutside = new ArrayList<>();
        for (Instance target : targets) {
            served.add(received(target, dispatch.byMethod().getOrDefault(target.method(), IdSet.EMPTY)));
            if (!dispatch.summarised().isEmpty() && isSummaryOf(target.method(), dispatch.resolved())) {
                // Since format 2, what an abstract method does depends on its owner.
                String owner = certificate.manifest.format() < 2
                        ? null
                        : certificate.method(target.method()).owner();
                served.add(received(target, types.by(owner).narrow(dispatch.summarised())));
            }
            if (target.method() == dispatch.outsideMethod()) {
                servedOutside.add(received(target, receiver));
            }
        }
        requireServed(
                receiver,
                served,
                dispatch.selecting(),
                "no target is the method that %s selects, with it as its receiver");
        requireServed(receiver, servedOutside, dispatch.outside(), "no target is <vm>.outside with %s as its receiver");
        if (!dispatch.inherited().isEmpty()) {
            checkInherited(dispatch, receiver, targets);
        }
    }

    private void checkInherited(Dispatcher.Dispatch dispatch, IdSet receiver, Instance[] targets) {
        Map<Member, List<IdSet>> given = new HashMap<>();
        for (Instance target : targets) {
            given.computeIfAbsent(certificate.method(target.method()), key -> new ArrayList<>(1))
                    .add(target.hasValues() ? target.pt(0) : receiver);
        }
        dispatch.inherited()
                .forEach((method, heirs) -> requireServed(
                        heirs,
                        given.getOrDefault(method, List.of()),
                        receiver,
                        "no target is a method that %s may inherit"));
    }

    private void requireServed(IdSet receiver, List<IdSet> served, IdSet among, String fact) {
        int unserved = among.isEmpty() ? -1 : receiver.firstMissingFrom(IdSet.union(served), among);
        if (unserved >= 0) {
            throw new Rejection(fact, certificate.describe(unserved));
        }
    }

    /** A target with no body has no values to check. */
    private static IdSet received(Instance target, IdSet objects) {
        return target.hasValues() ? objects.and(target.pt(0)) : objects;
    }

    /** The JVM may resolve to any of several abstract methods. */
    private boolean isSummaryOf(int method, Member resolved) {
        MethodEntry entry = certificate.methods.get(method);
        return entry.kind() == MethodKind.MODEL
                && (entry.access() & Opcodes.ACC_ABSTRACT) != 0
                && entry.member().equals(resolved.in(entry.member().owner()));
    }

    private void pass(IdSet argument, int index, boolean isReceiver, IdSet listed) {
        for (Instance target : targets.differing(listed, isReceiver ? RECEIVER : index)) {
            Filter declared = targets.filterOf(target, isReceiver ? RECEIVER : index);
            int missing = declared == null ? -1 : facts.firstMissing(argument, target.pt(index), declared);
            if (missing >= 0) {
                throw facts.lacks("the parameter v" + index + " of " + certificate.method(target.method()), missing);
            }
        }
    }
}
