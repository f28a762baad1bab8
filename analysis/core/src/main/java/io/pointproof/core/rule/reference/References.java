package io.pointproof.core.rule.reference;

import io.pointproof.core.input.ClassInfo;
import io.pointproof.core.input.Origin;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gathers references. The application's classes are judged one by one and a dependency as a whole, so one example of each
 * kind is enough between two dependencies.
 */
final class References {
    private final Map<String, ClassInfo> classes;
    private final Set<Integer> applicationContainers;
    private final Map<String, Reference> gathered = new LinkedHashMap<>();

    References(List<ClassInfo> ownClasses) {
        classes = new HashMap<>();
        applicationContainers = new HashSet<>();
        for (ClassInfo info : ownClasses) {
            classes.put(info.name(), info);
            if (info.origin() == Origin.APPLICATION) {
                applicationContainers.add(info.container());
            }
        }
    }

    @Nullable
    ClassInfo ownClass(String name) {
        return classes.get(name);
    }

    boolean isApplication(int container) {
        return applicationContainers.contains(container);
    }

    /** Notes that a class needs another, unless that is itself or lies in the same dependency. */
    void add(ClassInfo from, ClassInfo to, Reference.Kind kind) {
        if (!from.name().equals(to.name())) {
            add(new Reference(from.container(), from.name(), to.container(), to.name(), kind));
        }
    }

    void add(Reference reference) {
        boolean fromApplication = isApplication(reference.fromContainer());
        boolean toApplication = isApplication(reference.toContainer());
        if (reference.fromContainer() == reference.toContainer() && !fromApplication) {
            return;
        }
        String source = fromApplication ? reference.from() : Integer.toString(reference.fromContainer());
        String target = toApplication ? reference.to() : reference.toContainer() + ";" + reference.kind();
        gathered.merge(
                source.concat(";").concat(target),
                reference,
                (old, fresh) -> fresh.kind().compareTo(old.kind()) < 0 ? fresh : old);
    }

    List<Reference> toList() {
        return List.copyOf(gathered.values());
    }
}
