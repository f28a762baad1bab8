package io.pointproof.checker.link;

import io.pointproof.checker.read.ClassDef;
import io.pointproof.checker.read.ClassDef.Origin;
import io.pointproof.checker.read.Member;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** Reads class files with ASM. */
public final class ClassFiles {
    private ClassFiles() {}

    /** The class that the bytes declare; null if they are damaged or declare another, since neither can be loaded. */
    static @Nullable ClassDef define(String name, byte[] bytes, Origin origin, int container) {
        ClassNode file = new ClassNode();
        try {
            new ClassReader(bytes).accept(file, ClassReader.SKIP_CODE);
        } catch (RuntimeException damaged) {
            return null;
        }
        if (!name.equals(file.name) || (file.access & Opcodes.ACC_MODULE) != 0) {
            return null;
        }
        ClassDef definition = new ClassDef(name, origin, container, file.access, file.superName, file.interfaces);
        definition.classFile = bytes;
        definition.source = file.sourceFile;
        noteAnnotations(definition, file.visibleAnnotations, file.invisibleAnnotations);
        for (FieldNode field : file.fields) {
            boolean constantString = field.value instanceof String && (field.access & Opcodes.ACC_STATIC) != 0;
            definition.declare(field.name, field.desc, field.access, constantString);
            noteAnnotations(definition, field.visibleAnnotations, field.invisibleAnnotations);
        }
        for (MethodNode method : file.methods) {
            definition.declare(method.name, method.desc, method.access, false);
            noteAnnotations(definition, method.visibleAnnotations, method.invisibleAnnotations);
        }
        return definition;
    }

    private static void noteAnnotations(
            ClassDef owner, @Nullable List<AnnotationNode> visible, @Nullable List<AnnotationNode> invisible) {
        if (owner.isOwn() && (visible != null || invisible != null)) {
            Stream.concat(Stream.ofNullable(visible), Stream.ofNullable(invisible))
                    .flatMap(List::stream)
                    .forEach(annotation -> owner.annotations.add(annotation.desc));
        }
    }

    /** The code of the wanted methods. */
    public static Map<Member, MethodNode> code(ClassDef owner, Set<Member> wanted) {
        Map<Member, MethodNode> code = new HashMap<>();
        ClassVisitor collector = new ClassVisitor(Opcodes.ASM9) {
            @Override
            public @Nullable MethodVisitor visitMethod(
                    int access, String name, String descriptor, String signature, String[] exceptions) {
                Member member = new Member(owner.name, name, descriptor);
                if (!wanted.contains(member)) {
                    return null;
                }
                MethodNode method = new MethodNode(access, name, descriptor, null, null);
                code.putIfAbsent(member, method);
                return method;
            }
        };
        new ClassReader(Objects.requireNonNull(owner.classFile)).accept(collector, ClassReader.SKIP_FRAMES);
        return code;
    }
}
