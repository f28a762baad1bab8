package io.pointproof.checker.closure;

import static io.pointproof.checker.Rejection.require;

import io.pointproof.checker.link.Program;
import io.pointproof.checker.model.ModelTables;
import io.pointproof.checker.read.Certificate.Site;
import io.pointproof.checker.read.ClassDef;
import io.pointproof.checker.read.ClassDef.Declaration;
import io.pointproof.checker.read.Member;
import io.pointproof.checker.read.Statement;
import io.pointproof.checker.read.Statement.Op;
import io.pointproof.checker.read.TypeNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The closure rules that hold for a live statement whatever its sets, for one thread: the classes that it names exist
 * or are blind spots, those that it starts are initialised, and a call that is a site has its line.
 */
final class Linkage {
    /** The method that a statement is in, and whether that is own code. */
    record Caller(int id, Member member, boolean own, boolean generated) {}

    private static final Member INITIALISER = new Member("", "<clinit>", "()V");

    private final Closure closure;
    private final Program program;
    private final Set<String> initialised = new HashSet<>();
    private final Map<String, List<String>> missing = new HashMap<>();

    private final Function<String, List<String>> findMissing;

    Linkage(Closure closure) {
        this.closure = closure;
        this.program = closure.program();
        this.findMissing = program::missingAmong;
    }

    void instantiate(Caller caller, String type) {
        checkNamed(caller, type);
        initialise(type);
    }

    void initialise(String type) {
        ClassDef started = initialised.add(type) ? program.hierarchy().find(type) : null;
        if (started == null) {
            return;
        }
        for (String name :
                started.isInterface() ? Set.of(type) : program.hierarchy().supertypes(type)) {
            Declaration initialiser = program.declaration(INITIALISER.in(name));
            if (initialiser != null && (name.equals(type) || isStartedBySubclasses(initialiser.owner()))) {
                closure.reachable(initialiser.member());
            }
        }
    }

    private static boolean isStartedBySubclasses(ClassDef supertype) {
        return !supertype.isInterface()
                || supertype.methods.stream().anyMatch(method -> !method.isStatic() && !method.isAbstract());
    }

    /** Null if the statement fails to link. */
    Cells.@Nullable Field field(Caller caller, Statement access) {
        checkNamed(caller, access.member().owner());
        Cells.Field field = closure.cells().resolve(access);
        if (field != null && field.isStatic()) {
            initialise(field.cell().member().owner());
        }
        return field;
    }

    CallRules.Needs call(Caller caller, int id, Statement call) {
        Site site = closure.site(caller.id(), id);
        List<Integer> methods = site == null ? new ArrayList<>(1) : new ArrayList<>(site.stubs());
        Dispatcher.Dispatch dispatch = null;
        if (call.op == Op.DYNAMIC) {
            Member template = program.bootstraps().target(call);
            require(template != null || site != null, "the bootstrap method has no template, and there is no site");
            if (template != null) {
                methods.add(closure.reachable(template));
            }
        } else {
            checkNamed(caller, call.member().owner());
            Dispatcher.Callee callee = closure.dispatcher().resolve(call);
            if (callee != null && hasOrdinaryTargets(caller, callee, site)) {
                dispatch = ordinaryTargets(caller, call, callee, methods);
            }
        }
        return new CallRules.Needs(call.op.hasReceiver(), methods, dispatch);
    }

    /** Checks what the model tables say of the resolved method. */
    private boolean hasOrdinaryTargets(Caller caller, Dispatcher.Callee callee, @Nullable Site site) {
        if (caller.own() && callee.blindCause() != null) {
            closure.requireBlindSpot(callee.blindCause(), callee.method().toString(), caller.id());
        }
        ModelTables.Entry rule = caller.own() ? callee.ownSite() : callee.site();
        require(rule == null || site != null, "the call is a site, and has no line in `sites`");
        if (site != null) {
            require(callee.method().equals(site.resolved()), "the site resolves to %s", callee.method());
        }
        return rule == null || ModelTables.hasOption(rule, "also");
    }

    /** Adds a static method to {@code methods}, or returns what the receiver's objects select. */
    private Dispatcher.@Nullable Dispatch ordinaryTargets(
            Caller caller, Statement call, Dispatcher.Callee callee, List<Integer> methods) {
        Declaration resolved = callee.declaration();
        if (resolved == null || resolved.isStatic()) {
            initialise(callee.method().owner());
            methods.add(closure.reachable(callee.method()));
            return null;
        }
        if (call.op != Op.SPECIAL) {
            return closure.dispatcher().virtual(call.member(), resolved);
        }
        String from = caller.member().owner();
        Declaration selected =
                caller.generated() ? resolved : program.linker().selectSpecial(from, call.member(), resolved);
        return closure.dispatcher().special(call.member(), resolved, selected);
    }

    private void checkNamed(Caller caller, String type) {
        if (!caller.own()
                || program.manifest().completeClassPath()
                || TypeNames.isArray(type)
                || type.equals(Member.VM)) {
            return;
        }
        List<String> names = missing.computeIfAbsent(type, findMissing);
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            // Only a generated method can name a generated class.
            if (!(caller.generated() && name.equals(type) && program.hierarchy().find(name) != null)) {
                closure.requireBlindSpot("missing-class", name, caller.id());
            }
        }
    }
}
