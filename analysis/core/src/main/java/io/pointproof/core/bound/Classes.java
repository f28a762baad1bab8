package io.pointproof.core.bound;

import io.pointproof.core.input.ClassInfo;
import io.pointproof.core.input.ClassSource;
import io.pointproof.core.input.InputException;
import io.pointproof.core.ir.Types;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** The program's classes by name, by prefix and by package, with their supertypes. */
final class Classes {
    private final ClassSource source;
    private final NamingRules rules;
    private final boolean openWorld;
    private final Map<String, Optional<ProgramClass>> known = new HashMap<>();
    private final Map<ProgramClass, ClassUses> uses = new HashMap<>();
    private final Set<String> names;
    private final NavigableSet<String> sorted;
    private final Set<String> vocabulary = new HashSet<>();
    private final Set<String> packages = new HashSet<>();
    private int methodCount;

    /** With {@code openWorld}, callers that were not analysed may bring the classes that are missing here. */
    Classes(ClassSource source, NamingRules rules, boolean openWorld) {
        this.openWorld = openWorld;
        this.source = source;
        this.rules = rules;
        names = new HashSet<>(source.ownClassNames());
        sorted = new TreeSet<>(source.ownClassNames());
        Set<String> methodNames = new HashSet<>();
        for (String name : names) {
            vocabulary.add(name.substring(name.lastIndexOf('/') + 1));
            ClassInfo info = readable(name);
            for (ClassInfo.Method method : info == null ? List.<ClassInfo.Method>of() : info.methods()) {
                methodCount += (method.access() & Opcodes.ACC_ABSTRACT) == 0 ? 1 : 0;
                if (methodNames.add(method.name())) {
                    vocabulary.add(method.name());
                    vocabulary.addAll(rules.propertySpellings(method.name()));
                }
            }
            String above = Types.packageOf(name);
            while (!above.isEmpty() && packages.add(above)) {
                above = Types.packageOf(above);
            }
        }
    }

    /** How many methods the program has that are not abstract. */
    int methodCount() {
        return methodCount;
    }

    boolean has(String name) {
        return names.contains(name);
    }

    /** Whether a word is the name of a method, a property or a class. No other is worth remembering. */
    boolean isMeaningful(String word) {
        return vocabulary.contains(word);
    }

    /** Whether a class of the program lies in a package or below it. */
    boolean hasPackage(String name) {
        return packages.contains(name);
    }

    SortedSet<String> startingWith(String prefix) {
        return sorted.subSet(prefix, prefix + Character.MAX_VALUE);
    }

    /** A class of the application or of a dependency, if there is one. */
    @Nullable
    ProgramClass own(String name) {
        return has(name) ? find(name) : null;
    }

    /** A scan passes over a class that cannot be read. */
    private @Nullable ClassInfo readable(String name) {
        try {
            return source.find(name);
        } catch (InputException unreadable) {
            return null;
        }
    }

    @Nullable
    ProgramClass find(String name) {
        ProgramClass type = unlinked(name);
        if (type != null && type.supertypes.isEmpty()) {
            link(type);
        }
        return type;
    }

    /** Whether a class is the program's, and no missing supertype keeps the JVM from loading it. */
    boolean isLoadable(ProgramClass type) {
        return type.isOwn() && (!type.incomplete || openWorld || type.isApplication());
    }

    /** Whether some classes that a class needs are all there, or may be. */
    boolean areThere(List<String> needed, ProgramClass type) {
        if (openWorld || type.isApplication()) {
            return true;
        }
        for (String name : needed) {
            if (!has(name) && unlinked(name) == null) {
                return false;
            }
        }
        return true;
    }

    /** Whether a class has an annotation that is not inert. */
    boolean isAnnotated(String name) {
        ClassInfo info = readable(name);
        ProgramClass type = info == null || info.annotations().isEmpty() ? null : find(name);
        return type != null && !uses(type).annotations.isEmpty();
    }

    ClassUses uses(ProgramClass type) {
        ClassUses found = uses.get(type);
        if (found == null) {
            found = new ClassUses(type, rules);
            uses.put(type, found);
        }
        return found;
    }

    private @Nullable ProgramClass unlinked(String name) {
        Optional<ProgramClass> type = known.get(name);
        if (type == null) {
            type = Optional.ofNullable(source.find(name)).map(ProgramClass::new);
            known.put(name, type);
        }
        return type.orElse(null);
    }

    private void link(ProgramClass type) {
        Deque<String> interfaces = new ArrayDeque<>();
        for (ProgramClass next = type; next != null && type.supertypes.add(next); ) {
            type.superclasses.add(next);
            interfaces.addAll(next.info.interfaces());
            String superName = next.info.superName();
            next = superName == null ? null : unlinked(superName);
            type.incomplete |= superName != null && next == null;
        }
        while (!interfaces.isEmpty()) {
            ProgramClass next = unlinked(interfaces.remove());
            type.incomplete |= next == null;
            if (next != null && type.supertypes.add(next)) {
                interfaces.addAll(next.info.interfaces());
            }
        }
    }
}
