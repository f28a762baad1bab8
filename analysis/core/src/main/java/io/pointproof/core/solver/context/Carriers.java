package io.pointproof.core.solver.context;

import io.pointproof.core.hierarchy.Hierarchy;
import io.pointproof.core.hierarchy.JavaMethod;
import io.pointproof.core.hierarchy.JavaType;
import io.pointproof.core.input.ClassInfo;
import io.pointproof.core.ir.Types;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;

/**
 * Finds the classes and static methods that carry values whose type they do not know. Those are where unrelated values
 * meet when there are no contexts, and why the casts on the way out may fail.
 */
final class Carriers {
    /** A class with an Object field and more references than this has another purpose than holding it. */
    private static final int MAX_FIELDS_OF_RAW_CONTAINER = 4;

    private static final String OBJECT_ARRAY = '[' + Types.OBJECT_DESCRIPTOR;

    private final Hierarchy hierarchy;
    private final Map<JavaType, Generics> generics = new HashMap<>();
    private final Map<JavaType, Boolean> containers = new HashMap<>();

    Carriers(Hierarchy hierarchy) {
        this.hierarchy = hierarchy;
    }

    private Generics generics(JavaType type) {
        return generics.computeIfAbsent(type, key -> Generics.of(key.info()));
    }

    /** Whether a type is a collection, a wrapper, an iterator, a closure, or an array that one of those would use. */
    boolean isContainer(JavaType type) {
        JavaType component = type.component();
        if (type.isArray()) {
            return component == null ? type.name().equals(Types.ANY_ARRAY) : isUntyped(component);
        }
        Boolean known = containers.get(type);
        if (known == null) {
            known = holdsUntypedValues(type);
            containers.put(type, known);
        }
        return known;
    }

    private boolean isUntyped(JavaType type) {
        JavaType component = type.component();
        return component != null
                ? isUntyped(component)
                : type.isObject()
                        || (generics(type).isGenericClass() && !type.name().equals(Types.CLASS));
    }

    private boolean holdsUntypedValues(JavaType type) {
        int references = 0;
        boolean raw = false;
        for (JavaType ancestor = type; ancestor != null; ancestor = ancestor.superclass()) {
            ClassInfo info = ancestor.info();
            if (info == null || ancestor.name().equals(Types.THROWABLE)) {
                return false;
            }
            if (generics(ancestor).holdsTypeVariable()) {
                return true;
            }
            for (ClassInfo.Field field : info.fields()) {
                if (!holdsReference(field)) {
                    continue;
                }
                // What an inner class or a lambda captures has no signature.
                boolean captured = ((field.access() | info.access()) & Opcodes.ACC_SYNTHETIC) != 0;
                if (captured && isUntyped(hierarchy.type(Types.nameOf(field.descriptor())))) {
                    return true;
                }
                references++;
                raw |= isRaw(field.descriptor());
            }
        }
        return raw
                && (references <= MAX_FIELDS_OF_RAW_CONTAINER || generics(type).isGenericClass());
    }

    private static boolean isRaw(String descriptor) {
        return descriptor.equals(Types.OBJECT_DESCRIPTOR) || descriptor.equals(OBJECT_ARRAY);
    }

    /**
     * Whether an instance method may handle what a container holds. Those of an own class that holds nothing of the kind
     * mostly serve its many other subclasses, and copying them would be wasted. So would copying a constructor that
     * is given nothing and has nowhere to put it.
     */
    boolean mayServeContainer(JavaMethod method) {
        JavaType owner = method.owner();
        if (method.isConstructor() && method.descriptor().equals("()V") && !hasReferenceField(owner)) {
            return false;
        }
        return owner.isOwn() ? isContainer(owner) || generics(owner).isGenericClass() : !owner.isObject();
    }

    private static boolean hasReferenceField(JavaType type) {
        for (JavaType ancestor = type; ancestor != null; ancestor = ancestor.superclass()) {
            ClassInfo info = ancestor.info();
            if (info == null || info.fields().stream().anyMatch(Carriers::holdsReference)) {
                return true;
            }
        }
        return false;
    }

    private static boolean holdsReference(ClassInfo.Field field) {
        return (field.access() & Opcodes.ACC_STATIC) == 0 && Types.isReference(field.descriptor());
    }

    /** Whether a static method makes a container, or hands values on without knowing their type. */
    boolean passesThrough(JavaMethod method) {
        if (generics(method.owner()).isGeneric(method.info())) {
            return true;
        }
        List<String> parameters = method.referenceParameters();
        if (method.isSynthetic()) {
            // A lambda's body and an accessor have no signature either.
            return parameters.stream().anyMatch(type -> isUntyped(hierarchy.type(type)));
        }
        String result = Types.result(method.descriptor());
        if (!Types.isReference(result)) {
            // It may move the elements about, as a sort does. Variable arguments are only ever read.
            return parameters.contains(OBJECT_ARRAY) && (method.info().access() & Opcodes.ACC_VARARGS) == 0;
        }
        return isRaw(result) && (parameters.contains(Types.OBJECT) || parameters.contains(OBJECT_ARRAY));
    }
}
