package io.pointproof.core.result.declared;

import io.pointproof.core.input.Origin;
import io.pointproof.core.ir.Types;
import io.pointproof.core.result.Manifest;
import io.pointproof.core.result.store.LineCursor;
import io.pointproof.core.result.store.LineTable;
import io.pointproof.core.result.store.Names;
import io.pointproof.core.result.store.Store;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The classes that the analysis loaded, which the certificate lists with all their supertypes. */
public final class LoadedClasses {
    private static final Set<String> ARRAY_SUPERTYPES =
            Set.of(Types.OBJECT, "java/lang/Cloneable", "java/io/Serializable");

    private final Map<String, DeclaredClass> byName = new LinkedHashMap<>();
    private final Map<String, Set<String>> supertypes = new HashMap<>();

    public LoadedClasses(Store store, Manifest manifest) {
        LineTable lines = store.table("types");
        Names names = store.names();
        Origin[] origins = Origin.values();
        for (int id = 0; id < lines.count(); id++) {
            LineCursor line = lines.cursor(id).open();
            String name = names.name(line.key().next());
            Origin origin = line.key().constant(origins);
            int container = line.key().next();
            if (container >= manifest.containers().size()) {
                throw lines.damaged("a class has no container");
            }
            int access = line.key().next();
            String superName = names.optional(line.key().next());
            List<String> interfaces = new ArrayList<>(0);
            for (line.key().open(); line.more(); ) {
                interfaces.add(names.name(line.next()));
            }
            DeclaredClass type = new DeclaredClass(
                    name,
                    origin,
                    container < 0 ? null : manifest.containers().get(container),
                    access,
                    superName,
                    interfaces,
                    names.optional(line.key().next()));
            byName.put(type.name(), type);
        }
    }

    public @Nullable DeclaredClass find(String name) {
        return byName.get(name);
    }

    public Collection<DeclaredClass> all() {
        return byName.values();
    }

    public boolean isInterface(String name) {
        DeclaredClass type = find(name);
        return type != null && type.isInterface();
    }

    /** The JVM's rule for {@code checkcast}. An array of a type chosen at run time may be any array. */
    public boolean isSubtype(String type, String supertype) {
        if (type.equals(supertype) || supertype.equals(Types.OBJECT)) {
            return true;
        }
        if (!type.startsWith("[")) {
            return supertypesOf(type).contains(supertype);
        }
        if (!supertype.startsWith("[")) {
            return ARRAY_SUPERTYPES.contains(supertype);
        }
        if (type.equals(Types.ANY_ARRAY)) {
            return true;
        }
        String component = type.substring(1);
        String superComponent = supertype.substring(1);
        return Types.isReference(component)
                && Types.isReference(superComponent)
                && isSubtype(Types.nameOf(component), Types.nameOf(superComponent));
    }

    /** The class and all its supertypes. */
    public Set<String> supertypesOf(String name) {
        return supertypes.computeIfAbsent(name, absent -> {
            Set<String> all = new HashSet<>();
            collect(name, all);
            return all;
        });
    }

    private void collect(String name, Set<String> all) {
        DeclaredClass type = find(name);
        if (all.add(name) && type != null) {
            type.directSupertypes().forEach(supertype -> collect(supertype, all));
        }
    }
}
