package io.pointproof.checker.closure;

import io.pointproof.checker.link.ObjectTypes;
import io.pointproof.checker.link.ObjectTypes.Filter;
import io.pointproof.checker.link.ObjectTypes.Shape;
import io.pointproof.checker.link.Program;
import io.pointproof.checker.model.Bootstraps;
import io.pointproof.checker.model.EntryTemplates;
import io.pointproof.checker.model.ModelTables;
import io.pointproof.checker.read.Certificate.ObjectKind;
import io.pointproof.checker.read.ClassDef.Declaration;
import io.pointproof.checker.read.IdSet;
import io.pointproof.checker.read.Member;
import io.pointproof.checker.read.Statement;
import io.pointproof.checker.read.Statement.Op;
import io.pointproof.checker.read.TypeNames;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Resolves calls, and sorts the objects by the method that they select. Safe for several threads. */
final class Dispatcher {
    /**
     * What a call resolves to.
     *
     * @param declaration null for a method of the VM
     * @param site the entry of the model tables that makes the call a site in the JDK's code
     * @param ownSite the same, in own code
     */
    record Callee(
            Member method,
            @Nullable Declaration declaration,
            ModelTables.@Nullable Entry site,
            ModelTables.@Nullable Entry ownSite,
            @Nullable String blindCause) {
        boolean isStatic() {
            return declaration == null || declaration.isStatic();
        }
    }

    /**
     * The objects that need a target at a call.
     *
     * @param selecting all that select a method
     * @param byMethod those that select each reachable method, by its id
     * @param summarised those that select an abstract method
     * @param inherited those that also need each of these methods, which a caller's class may inherit
     * @param outside those that also call {@code outsideMethod}
     */
    record Dispatch(
            int id,
            Member resolved,
            IdSet selecting,
            Map<Integer, IdSet> byMethod,
            IdSet summarised,
            Map<Member, IdSet> inherited,
            IdSet outside,
            int outsideMethod) {}

    private final Program program;
    private final ObjectTypes types;
    private final CallerClasses callerClasses;
    private final Map<Member, Optional<Callee>> callees = new ConcurrentHashMap<>();
    private final Map<Member, Dispatch> virtualCalls = new ConcurrentHashMap<>();
    private final Map<List<Object>, Dispatch> specialCalls = new ConcurrentHashMap<>();
    private final Function<Member, Optional<Callee>> linker = this::link;
    private final AtomicInteger ids = new AtomicInteger();

    Dispatcher(Program program, ObjectTypes types) {
        this.program = program;
        this.types = types;
        this.callerClasses = new CallerClasses(program, types);
    }

    /** Null if the call fails to link, and so has no targets. */
    @Nullable
    Callee resolve(Statement call) {
        Callee callee = callees.computeIfAbsent(call.member(), linker).orElse(null);
        return callee != null && callee.isStatic() == (call.op == Op.STATIC) ? callee : null;
    }

    private Optional<Callee> link(Member named) {
        ModelTables tables = program.tables();
        Declaration declaration = named.isOfVm() ? null : program.linker().resolveMethod(named);
        boolean ofVm = named.isOfVm()
                && (tables.vmMethod(named) != null
                        || Bootstraps.isConcatenation(named)
                        || EntryTemplates.isOutside(named));
        if (declaration == null && !ofVm) {
            return Optional.empty();
        }
        Member method = declaration == null ? named : declaration.member();
        if (!program.isModelled(method)) {
            return Optional.of(new Callee(method, declaration, null, null, null));
        }
        return Optional.of(new Callee(
                method, declaration, tables.site(method, false), tables.site(method, true), tables.blindCause(method)));
    }

    /** A {@code special} call has one method for every object that passes the class that it names. */
    Dispatch special(Member named, Declaration resolved, @Nullable Declaration selected) {
        Declaration method = selected == null ? resolved : selected;
        boolean concrete = selected != null && !selected.isAbstract();
        List<Object> key = Arrays.asList(named, method.member(), concrete);
        Dispatch known = specialCalls.get(key);
        if (known == null) {
            Selection selection = new Selection();
            if (concrete) {
                selection.add(method, types.by(named.owner()).objects());
            } else {
                types.subtypes(named.owner()).forEach(shape -> selection.addUnselected(method, shape));
            }
            known = selection.dispatch(resolved, IdSet.EMPTY);
            specialCalls.put(key, known);
        }
        return known;
    }

    Dispatch virtual(Member named, Declaration resolved) {
        Dispatch known = virtualCalls.get(named);
        return known != null ? known : virtualCalls.computeIfAbsent(named, key -> select(named, resolved));
    }

    private Dispatch select(Member named, Declaration resolved) {
        Selection selection = new Selection();
        for (Shape shape : types.subtypes(named.owner())) {
            Declaration selected = program.linker().select(shape.type(), resolved);
            if (selected != null && !selected.isAbstract()) {
                selection.add(selected, shape.objects());
            } else {
                selection.addUnselected(selected == null ? resolved : selected, shape);
            }
        }
        Filter passes = types.by(named.owner());
        if (TypeNames.isArray(named.owner())) {
            selection.add(resolved, types.ofSubtypes(TypeNames.ANY_ARRAY));
        }
        IdSet universal = passes.narrow(types.universal);
        IdSet subclassed = passes.narrow(types.subclassed);
        callerClasses.inherited(named, resolved, selection::addInherited);
        boolean overridable = resolved.isAccessible() && !resolved.is(Opcodes.ACC_FINAL);
        return selection.dispatch(resolved, overridable ? IdSet.union(List.of(universal, subclassed)) : universal);
    }

    private final class Selection {
        private final Map<Integer, List<IdSet>> byMethod = new HashMap<>();
        private final List<IdSet> summarised = new ArrayList<>();
        private final Map<Member, List<IdSet>> inherited = new LinkedHashMap<>();

        /** The objects of methods that are not reachable gather under -1, which no target has. */
        void add(Declaration method, IdSet objects) {
            int id = program.certificate().methodId(method.member());
            byMethod.computeIfAbsent(id, key -> new ArrayList<>()).add(objects);
        }

        void addInherited(Declaration method, IdSet objects) {
            inherited.computeIfAbsent(method.member(), key -> new ArrayList<>()).add(objects);
        }

        /** Where the JVM would select no body, only an opaque object needs a target. */
        void addUnselected(Declaration method, Shape shape) {
            if (shape.kind() != ObjectKind.OPAQUE) {
                return;
            }
            if (method.isAbstract() || program.linker().isLeftAbstract(shape.type(), method)) {
                summarised.add(shape.objects());
            } else {
                add(method, shape.objects());
            }
        }

        Dispatch dispatch(Declaration resolved, IdSet outside) {
            Map<Integer, IdSet> groups = new HashMap<>();
            for (Map.Entry<Integer, List<IdSet>> parts : byMethod.entrySet()) {
                groups.put(parts.getKey(), IdSet.union(parts.getValue()));
            }
            List<IdSet> all = new ArrayList<>(groups.values());
            all.addAll(summarised);
            Map<Member, IdSet> further = new LinkedHashMap<>();
            for (Map.Entry<Member, List<IdSet>> parts : inherited.entrySet()) {
                further.put(parts.getKey(), IdSet.union(parts.getValue()));
            }
            int outsideMethod =
                    outside.isEmpty() ? -1 : program.certificate().methodId(EntryTemplates.outside(resolved.member()));
            return new Dispatch(
                    ids.incrementAndGet(),
                    resolved.member(),
                    IdSet.union(all),
                    groups,
                    IdSet.union(summarised),
                    further,
                    outside,
                    outsideMethod);
        }
    }
}
