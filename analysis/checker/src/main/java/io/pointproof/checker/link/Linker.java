package io.pointproof.checker.link;

import io.pointproof.checker.read.ClassDef;
import io.pointproof.checker.read.ClassDef.Declaration;
import io.pointproof.checker.read.Member;
import io.pointproof.checker.read.TypeNames;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Resolution and selection, by sections 5.4.3 to 5.4.6 of the JVM's specification. Null means that it fails. */
public final class Linker {
    private static final Set<String> POLYMORPHIC =
            Set.of("java/lang/invoke/MethodHandle", "java/lang/invoke/VarHandle");
    private static final int NOT_INHERITED = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC;

    private final Hierarchy hierarchy;

    Linker(Hierarchy hierarchy) {
        this.hierarchy = hierarchy;
    }

    public @Nullable Declaration resolveField(Member field) {
        ClassDef named = hierarchy.find(field.owner());
        Declaration own = named == null ? null : named.declared(field);
        if (own != null) {
            return own;
        }
        Set<String> seen = new HashSet<>();
        Deque<String> pending = new ArrayDeque<>(List.of(field.owner()));
        while (!pending.isEmpty()) {
            ClassDef next = hierarchy.find(pending.pop());
            if (next != null && seen.add(next.name)) {
                Declaration found = next.declared(field);
                if (found != null) {
                    return found;
                }
                // Depth first: each superinterface in turn, and then the superclass.
                List<String> supertypes = next.directSupertypes();
                Collections.reverse(supertypes);
                supertypes.forEach(pending::push);
            }
        }
        return null;
    }

    public @Nullable Declaration resolveMethod(Member method) {
        ClassDef named = hierarchy.find(TypeNames.isArray(method.owner()) ? TypeNames.OBJECT : method.owner());
        if (named == null) {
            return null;
        }
        if (method.name().startsWith("<")) {
            return named.declared(method);
        }
        for (ClassDef next : hierarchy.superclasses(named.name)) {
            Declaration found = POLYMORPHIC.contains(next.name) ? polymorphic(next, method) : next.declared(method);
            if (found != null && isVisibleFrom(named, found)) {
                return found;
            }
        }
        List<Declaration> inherited = maximallySpecific(named.name, method);
        Declaration concrete = soleConcrete(inherited);
        return concrete != null || inherited.isEmpty() ? concrete : inherited.get(0);
    }

    /** What {@code invokespecial} selects in a method of {@code caller}. */
    public @Nullable Declaration selectSpecial(String caller, Member named, Declaration resolved) {
        ClassDef current = hierarchy.find(caller);
        ClassDef start = hierarchy.find(named.owner());
        if (resolved.isConstructor() || current == null || start == null) {
            return resolved;
        }
        List<ClassDef> callerChain = hierarchy.superclasses(caller);
        if (callerChain.indexOf(start) > 0) {
            start = callerChain.get(1);
        }
        for (ClassDef next : hierarchy.superclasses(start.name)) {
            Declaration found = next.declared(resolved.member());
            if (found != null && !found.isStatic() && isVisibleFrom(start, found)) {
                return found;
            }
        }
        return soleConcrete(maximallySpecific(start.name, resolved.member()));
    }

    /** What a virtual or interface call selects. An interface is taken as a class that implements it. */
    public @Nullable Declaration select(String receiver, Declaration resolved) {
        if (resolved.is(Opcodes.ACC_PRIVATE)) {
            return resolved;
        }
        List<ClassDef> chain = hierarchy.superclasses(receiver);
        int top = resolved.owner().isInterface() ? -1 : chain.indexOf(resolved.owner());
        Declaration selected = top < 0 ? null : resolved;
        // A method of package access is overridden from its package, or through an accessible overrider.
        boolean fromAnyPackage = resolved.isAccessible();
        for (int i = (top < 0 ? chain.size() : top) - 1; i >= 0; i--) {
            Declaration found = chain.get(i).isInterface() ? null : chain.get(i).declared(resolved.member());
            if (found != null
                    && !found.is(NOT_INHERITED)
                    && (fromAnyPackage
                            || TypeNames.packageOf(resolved.owner().name)
                                    .equals(TypeNames.packageOf(found.owner().name)))) {
                selected = found;
                fromAnyPackage |= found.isAccessible();
            }
        }
        return selected != null ? selected : soleConcrete(maximallySpecific(receiver, resolved.member()));
    }

    /** Whether an interface of the receiver has made the method abstract, and none below it gives a body. */
    public boolean isLeftAbstract(String receiver, Declaration resolved) {
        return maximallySpecific(receiver, resolved.member()).stream().anyMatch(Declaration::isAbstract);
    }

    /** An interface sees only the public instance methods of {@code Object}. */
    private static boolean isVisibleFrom(ClassDef named, Declaration found) {
        return !named.isInterface() || found.owner() == named || (found.is(Opcodes.ACC_PUBLIC) && !found.isStatic());
    }

    /** A signature-polymorphic method matches by name alone. */
    private static @Nullable Declaration polymorphic(ClassDef owner, Member method) {
        for (Declaration candidate : owner.methods) {
            if (candidate.is(Opcodes.ACC_NATIVE)
                    && candidate.is(Opcodes.ACC_VARARGS)
                    && candidate.member().name().equals(method.name())) {
                return candidate;
            }
        }
        return owner.declared(method);
    }

    private List<Declaration> maximallySpecific(String type, Member method) {
        List<Declaration> candidates = new ArrayList<>();
        for (String supertype : hierarchy.supertypes(type)) {
            ClassDef next = hierarchy.findNamed(supertype);
            Declaration found = next != null && next.isInterface() ? next.declared(method) : null;
            if (found != null && !found.is(NOT_INHERITED)) {
                candidates.add(found);
            }
        }
        List<Declaration> specific = new ArrayList<>();
        for (Declaration candidate : candidates) {
            boolean hidden = false;
            for (Declaration other : candidates) {
                hidden |= other.owner() != candidate.owner()
                        && hierarchy.supertypes(other.owner().name).contains(candidate.owner().name);
            }
            if (!hidden) {
                specific.add(candidate);
            }
        }
        return specific;
    }

    private static @Nullable Declaration soleConcrete(List<Declaration> candidates) {
        List<Declaration> concrete = new ArrayList<>(candidates);
        concrete.removeIf(Declaration::isAbstract);
        return concrete.size() == 1 ? concrete.get(0) : null;
    }
}
