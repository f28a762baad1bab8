package io.pointproof.checker.bound;

import io.pointproof.checker.Workers;
import io.pointproof.checker.link.Program;
import io.pointproof.checker.read.Bound;
import io.pointproof.checker.read.ClassDef;
import io.pointproof.checker.read.ClassDef.Declaration;
import io.pointproof.checker.read.ClassDef.Origin;
import io.pointproof.checker.read.TypeNames;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;

/** All the program's classes, with what the bound's rules ask about a class other than the one being swept. */
final class BoundClasses {
    /**
     * A class of the application or of a dependency.
     *
     * @param incomplete whether a supertype is missing
     * @param loadable whether the JVM may load it all the same
     * @param nameable whether it is loadable, and has all the classes that its annotations require
     * @param annotations those on the class itself that are not inert
     * @param inside its methods that the bound lists, by index
     */
    record Own(
            ClassDef def,
            boolean incomplete,
            boolean loadable,
            boolean nameable,
            List<String> annotations,
            BitSet inside) {
        String name() {
            return def.name;
        }

        boolean isApplication() {
            return def.origin == Origin.APPLICATION;
        }
    }

    final List<Own> all = new ArrayList<>();
    final List<Own> application;

    /** The names of the classes, the methods and their properties: no other word can matter. */
    final Set<String> vocabulary = ConcurrentHashMap.newKeySet();

    private final Program program;
    private final NamingTable table;
    private final Map<String, Own> byName = new HashMap<>();
    private final NavigableMap<String, Own> sorted = new TreeMap<>();
    private final Set<String> methodNames = ConcurrentHashMap.newKeySet();
    private final Set<String> packages = new HashSet<>();
    private final Map<String, Boolean> annotatedMembers = new ConcurrentHashMap<>();

    BoundClasses(Program program, NamingTable table, Bound bound, Workers workers) {
        this.program = program;
        this.table = table;
        SortedSet<String> listed = program.classPath().namesIn(Origin.APPLICATION);
        listed.addAll(program.classPath().namesIn(Origin.DEPENDENCY));
        List<String> names = List.copyOf(listed);
        @Nullable Own[] read = new Own[names.size()];
        workers.forEach(read.length, () -> index -> read[index] = read(names.get(index), bound));
        for (Own type : read) {
            if (type != null) {
                all.add(type);
                byName.put(type.name(), type);
                sorted.put(type.name(), type);
                String above = TypeNames.packageOf(type.name());
                while (!above.isEmpty() && packages.add(above)) {
                    above = TypeNames.packageOf(above);
                }
            }
        }
        application = all.stream().filter(Own::isApplication).toList();
    }

    private @Nullable Own read(String name, Bound bound) {
        ClassDef def = program.hierarchy().findNamed(name);
        if (def == null || !def.isOwn() || name.startsWith("META-INF/")) {
            return null;
        }
        BitSet inside = new BitSet();
        vocabulary.add(name.substring(name.lastIndexOf('/') + 1));
        for (Declaration method : def.methods) {
            if (methodNames.add(method.member().name())) {
                vocabulary.add(method.member().name());
                vocabulary.addAll(table.propertyWords(method.member().name()));
            }
            inside.set(
                    method.index(), bound.has(Bound.Kind.METHOD, method.member().toString()));
        }
        List<String> annotations = new ArrayList<>();
        List<String> required = new ArrayList<>();
        for (AnnotationNode annotation : annotationsOn(def)) {
            String type = nameOf(annotation);
            if (!table.isInert(type)) {
                annotations.add(type);
            }
            if (table.matches("requires", type)) {
                required.addAll(classesListedBy(annotation));
            }
        }
        List<String> missing = program.missingAmong(name);
        boolean loadable = areThere(missing, def);
        return new Own(def, !missing.isEmpty(), loadable, loadable && areThere(required, def), annotations, inside);
    }

    /** The items of an annotation's arrays, each a class or a class's name. */
    private static List<String> classesListedBy(AnnotationNode annotation) {
        List<String> names = new ArrayList<>();
        for (Object value : orEmpty(annotation.values)) {
            for (Object item : value instanceof List<?> items ? items : List.of()) {
                names.add(
                        item instanceof Type named
                                ? named.getInternalName()
                                : item.toString().replace('.', '/'));
            }
        }
        return names;
    }

    private static List<AnnotationNode> annotationsOn(ClassDef def) {
        if (def.annotations.isEmpty()) {
            return List.of();
        }
        ClassNode file = new ClassNode(Opcodes.ASM9) {
            @Override
            public @Nullable MethodVisitor visitMethod(
                    int flags, String method, String descriptor, String generic, String[] thrown) {
                return null;
            }
        };
        new ClassReader(Objects.requireNonNull(def.classFile)).accept(file, ClassReader.SKIP_DEBUG);
        return orEmpty(file.visibleAnnotations);
    }

    static ClassNode parse(ClassDef def, boolean withCode) {
        ClassNode file = new ClassNode();
        int skipped = ClassReader.SKIP_DEBUG | (withCode ? ClassReader.SKIP_FRAMES : ClassReader.SKIP_CODE);
        new ClassReader(Objects.requireNonNull(def.classFile)).accept(file, skipped);
        return file;
    }

    /** Callers of a library, and whatever hosts an application, may bring the classes that are missing here. */
    boolean areThere(List<String> needed, ClassDef user) {
        for (String name : needed) {
            if (program.hierarchy().findNamed(name) == null) {
                return user.origin == Origin.APPLICATION || program.manifest().isOpenWorld();
            }
        }
        return true;
    }

    boolean hasAnnotatedMember(Own type) {
        return annotatedMembers.computeIfAbsent(type.name(), name -> {
            ClassNode file = parse(type.def(), false);
            List<AnnotationNode> found = new ArrayList<>();
            file.fields.forEach(field -> found.addAll(BoundSweep.annotationsOf(field)));
            file.methods.forEach(method -> found.addAll(BoundSweep.annotationsOf(method)));
            return found.stream().anyMatch(annotation -> !table.isInert(nameOf(annotation)));
        });
    }

    @Nullable
    Own find(String name) {
        return byName.get(name);
    }

    Iterable<Own> startingWith(String prefix) {
        return sorted.subMap(prefix, prefix + Character.MAX_VALUE).values();
    }

    /** Whether a class lies in a package or below it. */
    boolean hasPackage(String name) {
        return packages.contains(name);
    }

    /** A class and those of its supertypes that are the program's. */
    List<Own> withSupertypes(Own type) {
        return program.hierarchy().supertypes(type.name()).stream()
                .map(byName::get)
                .filter(Objects::nonNull)
                .toList();
    }

    static String nameOf(AnnotationNode annotation) {
        return annotation.desc.substring(1, annotation.desc.length() - 1);
    }

    static <T> List<T> orEmpty(@Nullable List<T> list) {
        return list == null ? List.of() : list;
    }
}
