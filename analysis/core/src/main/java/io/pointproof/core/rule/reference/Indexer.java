package io.pointproof.core.rule.reference;

import io.pointproof.core.input.ClassInfo;
import io.pointproof.core.input.ClassSource;
import io.pointproof.core.input.ClassSource.Resource;
import io.pointproof.core.input.InputException;
import io.pointproof.core.input.Origin;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;

/** Reads a program's classes and resources into a {@link ReferenceIndex}. */
final class Indexer {
    private static final String POM_PROPERTIES = "/pom.properties";
    private static final String POMS = "META-INF/maven/";

    private final ClassSource source;
    private final Runnable beforeEach;
    private final List<ClassInfo> classes = new ArrayList<>();
    private final List<String> unread = new ArrayList<>();

    Indexer(ClassSource source, Runnable beforeEach) {
        this.beforeEach = beforeEach;
        this.source = source;
    }

    ReferenceIndex index() {
        for (String name : source.ownClassNames()) {
            tolerating(name, () -> {
                ClassInfo info = source.find(name);
                if (info != null) {
                    classes.add(info);
                }
            });
        }
        References references = new References(classes);
        ClassReferences classReferences = new ClassReferences(references);
        MethodRoles roles = new MethodRoles(source);
        for (ClassInfo info : classes) {
            tolerating(info.name(), () -> scan(info, classReferences, roles));
        }
        for (ClassInfo info : classes) {
            tolerating(info.name(), () -> classReferences.scanTraceless(info));
        }
        ResourceReferences resourceReferences = new ResourceReferences(references, classReferences, classes);
        List<ReferenceIndex.Packed> packed = new ArrayList<>();
        for (Resource resource : source.resources(path -> true)) {
            tolerating(resource.path(), () -> {
                resourceReferences.scan(resource);
                addPacked(resource, packed);
            });
        }
        return new ReferenceIndex(references.toList(), roles.implicit(), roles.overrides(), packed, unread);
    }

    private void scan(ClassInfo info, ClassReferences classReferences, MethodRoles roles) {
        byte[] bytes = info.bytes();
        if (bytes == null) {
            unread.add(info.name());
        } else if (info.origin() == Origin.APPLICATION) {
            ApplicationClass code = ApplicationClass.read(bytes);
            classReferences.scan(info, bytes, code);
            roles.scan(info, code);
        } else {
            classReferences.scan(info, bytes, null);
        }
    }

    /**
     * A damaged file that the program never loads must not fail its analysis. It is listed, and no removal is advised.
     * ASM reports damage by whatever runtime exception it happens to cause.
     */
    private void tolerating(String name, Runnable reading) {
        beforeEach.run();
        try {
            reading.run();
        } catch (RuntimeException e) {
            unread.add(name);
        }
    }

    private static void addPacked(Resource resource, List<ReferenceIndex.Packed> packed) {
        String path = resource.path();
        if (!path.startsWith(POMS) || !path.endsWith(POM_PROPERTIES)) {
            return;
        }
        Properties pom = new Properties();
        try {
            pom.load(new ByteArrayInputStream(resource.bytes()));
        } catch (IOException e) {
            throw InputException.of(path, e);
        }
        List<String> parts = new ArrayList<>();
        for (String key : List.of("groupId", "artifactId", "version")) {
            parts.add(pom.getProperty(key, "").strip());
        }
        if (!parts.contains("")) {
            packed.add(new ReferenceIndex.Packed(resource.container(), String.join(":", parts)));
        }
    }
}
