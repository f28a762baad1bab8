package io.pointproof.core.framework;

import io.pointproof.core.ir.Member;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InnerClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Reads what reflection would show of a class: its members, their annotations with values, and their generic types. */
final class ClassThings {
    private ClassThings() {}

    static Thing read(String name, byte[] bytes) {
        ClassNode node = new ClassNode();
        new ClassReader(bytes).accept(node, ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
        Thing type = new Thing(name);
        annotate(type, node.visibleAnnotations);
        GenericType.partsOf(node.signature).forEach(part -> part.describe(type));
        for (InnerClassNode inner : node.innerClasses) {
            if (node.name.equals(inner.outerName)) {
                type.with("nested", inner.name.replace('/', '.'));
            }
        }
        for (FieldNode field : node.fields) {
            Thing thing = member(name, new Member(node.name, field.name, field.desc), field.access);
            typed(
                    thing,
                    Type.getType(field.desc),
                    GenericType.partsOf(field.signature).get(0));
            annotate(thing, field.visibleAnnotations);
            annotate(thing, field.visibleTypeAnnotations);
            type.with("field", thing);
        }
        for (MethodNode method : node.methods) {
            if (!method.name.equals("<clinit>")) {
                type.with(method.name.equals("<init>") ? "constructor" : "method", method(name, node.name, method));
            }
        }
        return type;
    }

    private static Thing member(String owner, Member member, int access) {
        return new Thing(member.toString(), access, member).with("owner", owner).with("name", member.name());
    }

    private static Thing method(String owner, String internalName, MethodNode node) {
        Thing method = member(owner, new Member(internalName, node.name, node.desc), node.access);
        annotate(method, node.visibleAnnotations);
        annotate(method, node.visibleTypeAnnotations);
        method.later(() -> addTypes(method, node));
        return method;
    }

    private static void addTypes(Thing method, MethodNode node) {
        Type[] types = Type.getArgumentTypes(node.desc);
        List<GenericType> parts = GenericType.partsOf(node.signature);
        typed(
                method.with("arity", Integer.toString(types.length)),
                Type.getReturnType(node.desc),
                parts.get(parts.size() - 1));
        // A constructor's hidden parameters come first, and neither its signature nor its annotations count them.
        int unsigned = types.length - (parts.size() - 2);
        int unannotated =
                node.visibleAnnotableParameterCount > 0 ? types.length - node.visibleAnnotableParameterCount : 0;
        for (int i = 0; i < types.length; i++) {
            Thing parameter = new Thing(method + "#" + i).with("owner", method).with("index", Integer.toString(i));
            typed(parameter, types[i], i < unsigned ? new GenericType() : parts.get(1 + i - unsigned));
            if (node.visibleParameterAnnotations != null && i >= unannotated && unannotated >= 0) {
                annotate(parameter, node.visibleParameterAnnotations[i - unannotated]);
            }
            method.with("parameter", parameter);
        }
    }

    private static void typed(Thing thing, Type erased, GenericType generic) {
        thing.with("type", erased.getClassName());
        Type element = erased.getSort() == Type.ARRAY ? erased.getElementType() : erased;
        if (element.getSort() == Type.OBJECT) {
            generic.erasesTo(element.getClassName());
        }
        generic.describe(thing);
    }

    private static void annotate(Thing holder, @Nullable List<? extends AnnotationNode> annotations) {
        for (AnnotationNode node : annotations == null ? List.<AnnotationNode>of() : annotations) {
            holder.with("annotation", annotation(holder, node));
        }
    }

    private static Thing annotation(Thing holder, AnnotationNode node) {
        String type = Type.getType(node.desc).getClassName();
        Thing annotation = new Thing(holder + "@" + type).with("type", type);
        List<Object> values = Objects.requireNonNullElse(node.values, List.of());
        for (int i = 0; i < values.size(); i += 2) {
            for (Object value : values.get(i + 1) instanceof List<?> array ? array : List.of(values.get(i + 1))) {
                annotation.with(Thing.VALUE + values.get(i), valueOf(annotation, value));
            }
        }
        return annotation;
    }

    private static Object valueOf(Thing annotation, Object value) {
        if (value instanceof AnnotationNode nested) {
            return annotation(annotation, nested);
        }
        if (value instanceof String[] enumConstant) {
            return enumConstant[1];
        }
        return value instanceof Type literal ? literal.getClassName() : value.toString();
    }
}
