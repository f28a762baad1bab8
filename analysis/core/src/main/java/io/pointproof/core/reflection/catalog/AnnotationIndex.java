package io.pointproof.core.reflection.catalog;

import io.pointproof.core.input.ClassInfo;
import io.pointproof.core.input.ClassSource;
import io.pointproof.core.ir.Types;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.RecordComponentNode;

/**
 * The program's run-time annotations, wherever reflection can find one: on a class, a package, a field, a method, a
 * parameter, a record component, a type in the signature of any of these, or as an element's default.
 */
public final class AnnotationIndex {
    private final Set<String> annotations = new TreeSet<>();
    private final Set<String> enums = new TreeSet<>();
    private final Map<String, Set<String>> classesByElement = new HashMap<>();

    public AnnotationIndex(ClassSource source) {
        for (String name : source.ownClassNames()) {
            ClassInfo info = source.find(name);
            byte[] bytes = info == null ? null : info.bytes();
            if (bytes != null) {
                ClassNode file = new ClassNode();
                new ClassReader(bytes).accept(file, ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
                visit(file);
            }
        }
    }

    /** The internal names of the annotation types that are used. */
    public Set<String> annotations() {
        return annotations;
    }

    /** The enums of which an annotation names a constant. */
    public Set<String> enums() {
        return enums;
    }

    /** The classes that an element of an annotation type may hold. */
    public Set<String> classesIn(String annotation, String element) {
        return classesByElement.getOrDefault(annotation + '.' + element, Set.of());
    }

    private void visit(ClassNode file) {
        visitAll(file.visibleAnnotations);
        visitAll(file.visibleTypeAnnotations);
        for (FieldNode field : file.fields) {
            visitAll(field.visibleAnnotations);
            visitAll(field.visibleTypeAnnotations);
        }
        for (MethodNode method : file.methods) {
            visitAll(method.visibleAnnotations);
            visitAll(method.visibleTypeAnnotations);
            if (method.visibleParameterAnnotations != null) {
                Arrays.stream(method.visibleParameterAnnotations).forEach(this::visitAll);
            }
            if (method.annotationDefault != null) {
                visitValue(file.name + '.' + method.name, method.annotationDefault);
            }
        }
        for (RecordComponentNode component :
                Objects.requireNonNullElse(file.recordComponents, List.<RecordComponentNode>of())) {
            visitAll(component.visibleAnnotations);
            visitAll(component.visibleTypeAnnotations);
        }
    }

    private void visitAll(@Nullable List<? extends AnnotationNode> present) {
        visitValue("", present);
    }

    private void visitValue(String element, @Nullable Object value) {
        if (value instanceof List<?> items) {
            items.forEach(item -> visitValue(element, item));
        } else if (value instanceof AnnotationNode annotation) {
            String type = Types.nameOf(annotation.desc);
            annotations.add(type);
            for (int i = 0; annotation.values != null && i < annotation.values.size(); i += 2) {
                visitValue(type + '.' + annotation.values.get(i), annotation.values.get(i + 1));
            }
        } else if (value instanceof String[] constant) {
            enums.add(Types.nameOf(constant[0]));
        } else if (value instanceof Type type && Types.isReference(type.getDescriptor())) {
            classesByElement.computeIfAbsent(element, absent -> new TreeSet<>()).add(type.getInternalName());
        }
    }
}
