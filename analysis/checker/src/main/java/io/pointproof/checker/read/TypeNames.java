package io.pointproof.checker.read;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Reference types as the certificate writes them: a class by its internal name, an array by its descriptor. */
public final class TypeNames {
    public static final String OBJECT = "java/lang/Object";
    public static final String STRING = "java/lang/String";
    public static final String CLASS = "java/lang/Class";
    public static final String SERIALIZABLE = "java/io/Serializable";

    /** An array whose component type is chosen at run time. */
    public static final String ANY_ARRAY = "[?";

    private static final int MOST_DIMENSIONS = 255;

    private TypeNames() {}

    public static boolean isReference(Type type) {
        return type.getSort() == Type.OBJECT || type.getSort() == Type.ARRAY;
    }

    static @Nullable String reference(Type type) {
        return isReference(type) ? type.getInternalName() : null;
    }

    public static boolean isArray(String type) {
        return !type.isEmpty() && type.charAt(0) == '[';
    }

    public static String arrayOf(String component) {
        return isArray(component) ? '[' + component : "[L" + component + ';';
    }

    /** The component of an array, or null if it is primitive. */
    public static @Nullable String component(String array) {
        return array.equals(ANY_ARRAY) ? OBJECT : reference(Type.getType(array.substring(1)));
    }

    /** The class itself or an array's innermost component, or null if that is primitive. */
    public static @Nullable String innermost(String type) {
        String inner = type;
        while (inner != null && isArray(inner)) {
            inner = component(inner);
        }
        return inner;
    }

    public static String packageOf(String className) {
        return className.substring(0, Math.max(0, className.lastIndexOf('/')));
    }

    public static boolean isType(String type) {
        return isArray(type) ? type.equals(ANY_ARRAY) || endOfField(type, 0) == type.length() : !type.isEmpty();
    }

    static boolean isDescriptor(String descriptor) {
        int at = 0;
        if (descriptor.startsWith("(")) {
            at = 1;
            while (at > 0 && !descriptor.startsWith(")", at)) {
                at = endOfField(descriptor, at);
            }
            if (at++ < 0) {
                return false;
            }
            if (at == descriptor.length() - 1 && descriptor.endsWith("V")) {
                return true;
            }
        }
        return endOfField(descriptor, at) == descriptor.length();
    }

    /** Where the field descriptor that begins at {@code start} ends, or -1 if none begins there. */
    private static int endOfField(String text, int start) {
        int at = start;
        while (at < text.length() && text.charAt(at) == '[') {
            at++;
        }
        if (at >= text.length() || at - start > MOST_DIMENSIONS) {
            return -1;
        }
        if (text.charAt(at) != 'L') {
            return "ZBCSIFJD".indexOf(text.charAt(at)) < 0 ? -1 : at + 1;
        }
        int semicolon = text.indexOf(';', at);
        return semicolon > at + 1 && text.charAt(at + 1) != '[' ? semicolon + 1 : -1;
    }
}
