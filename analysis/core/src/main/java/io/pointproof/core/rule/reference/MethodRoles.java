package io.pointproof.core.rule.reference;

import io.pointproof.core.input.ClassInfo;
import io.pointproof.core.input.ClassSource;
import io.pointproof.core.ir.Member;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Finds the application's methods that are not simply there to be called. */
final class MethodRoles {
    private static final int NEVER_OVERRIDES = Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE;
    private static final Set<String> OF_ENUMS = Set.of("values", "valueOf");
    private static final Set<String> OF_RECORDS = Set.of("toString", "hashCode", "equals");

    private final ClassSource source;
    private final List<Member> implicit = new ArrayList<>();
    private final Map<Member, String> overrides = new LinkedHashMap<>();

    MethodRoles(ClassSource source) {
        this.source = source;
    }

    /** The methods that a compiler adds without marking them synthetic. */
    List<Member> implicit() {
        return implicit;
    }

    /** For each method that overrides another, the nearest supertype that declares it. */
    Map<Member, String> overrides() {
        return overrides;
    }

    void scan(ClassInfo info, ApplicationClass code) {
        Map<String, String> inherited = inheritedMethods(info);
        boolean hasBridges = info.methods().stream().anyMatch(method -> (method.access() & Opcodes.ACC_BRIDGE) != 0);
        for (ClassInfo.Method method : info.methods()) {
            Member member = new Member(info.name(), method.name(), method.descriptor());
            if (isImplicit(info, method, code)) {
                implicit.add(member);
            } else if (canOverride(method)) {
                for (ClassInfo.Method form : hasBridges ? info.methods() : List.of(method)) {
                    String supertype = standsFor(form, method) ? inherited.get(signature(form)) : null;
                    if (supertype != null) {
                        overrides.putIfAbsent(member, supertype);
                    }
                }
            }
        }
    }

    private static boolean isImplicit(ClassInfo info, ClassInfo.Method method, ApplicationClass code) {
        if (method.name().equals("<init>")) {
            return code.hasBareConstructor()
                    && info.methods().stream()
                                    .filter(m -> m.name().equals("<init>"))
                                    .count()
                            == 1;
        }
        if ("java/lang/Record".equals(info.superName())) {
            return (OF_RECORDS.contains(method.name()) && (method.access() & Opcodes.ACC_FINAL) != 0)
                    || info.fields().stream().anyMatch(field -> isAccessor(method, field));
        }
        return "java/lang/Enum".equals(info.superName())
                && OF_ENUMS.contains(method.name())
                && (method.descriptor().equals("()[L" + info.name() + ';')
                        || method.descriptor().equals("(Ljava/lang/String;)L" + info.name() + ';'));
    }

    private static boolean isAccessor(ClassInfo.Method method, ClassInfo.Field field) {
        return method.name().equals(field.name()) && method.descriptor().equals("()" + field.descriptor());
    }

    private static boolean canOverride(ClassInfo.Method method) {
        return (method.access() & NEVER_OVERRIDES) == 0 && !method.name().startsWith("<");
    }

    /** A generic or covariant override has a bridge, which is what matches the supertype's descriptor. */
    private static boolean standsFor(ClassInfo.Method form, ClassInfo.Method method) {
        return form.index() == method.index()
                || ((form.access() & Opcodes.ACC_BRIDGE) != 0
                        && form.name().equals(method.name())
                        && Type.getArgumentCount(form.descriptor()) == Type.getArgumentCount(method.descriptor()));
    }

    private static String signature(ClassInfo.Method method) {
        return method.name().concat(method.descriptor());
    }

    private Map<String, String> inheritedMethods(ClassInfo info) {
        Set<String> names = new HashSet<>();
        for (ClassInfo.Method method : info.methods()) {
            names.add(method.name());
        }
        Map<String, String> inherited = new HashMap<>();
        for (ClassInfo supertype : supertypesOf(info)) {
            for (ClassInfo.Method method : supertype.methods()) {
                if (names.contains(method.name()) && canOverride(method)) {
                    inherited.putIfAbsent(signature(method), supertype.name());
                }
            }
        }
        return inherited;
    }

    /** Those that are present, the nearest first. */
    private List<ClassInfo> supertypesOf(ClassInfo info) {
        List<ClassInfo> found = new ArrayList<>(List.of(info));
        Set<String> seen = new HashSet<>();
        for (int next = 0; next < found.size(); next++) {
            ClassInfo type = found.get(next);
            List<String> names = new ArrayList<>(type.interfaces());
            if (type.superName() != null) {
                names.add(0, type.superName());
            }
            for (String name : names) {
                ClassInfo supertype = seen.add(name) ? source.find(name) : null;
                if (supertype != null) {
                    found.add(supertype);
                }
            }
        }
        return found.subList(1, found.size());
    }
}
