package io.pointproof.core.model.site;

import io.pointproof.core.hierarchy.JavaType;
import io.pointproof.core.ir.Types;
import io.pointproof.core.model.AbstractObject;
import io.pointproof.core.model.Assumption;
import io.pointproof.core.model.Solution.Place;
import io.pointproof.core.model.site.catalog.Targets;
import io.pointproof.core.model.site.meta.OpenClass;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Lists what a class with an unknown name may be, and says at the site what that rests on. */
final class OpenClasses {
    /** What the JDK's own configuration files choose, by the type that it casts the choice to. */
    private static final Map<String, String> JDK_DEFAULTS = Map.of(
            "java/util/logging/Handler", "java/util/logging/ConsoleHandler",
            "java/util/logging/Formatter", "java/util/logging/SimpleFormatter");

    private OpenClasses() {}

    static List<JavaType> candidates(SiteCall call, OpenClass open, Expectation expected) {
        List<JavaType> found = call.isOwn() ? inProgram(call, open, expected) : inJdk(call, open, expected);
        found.removeIf(type -> !open.admits(type));
        return found;
    }

    /** Notes that the call which loaded a class need not be blind, since this use has listed what the class may be. */
    static void markBounded(SiteCall call, OpenClass open, Assumption assumption) {
        call.assume(assumption);
        if (open.origin() != null) {
            call.context.boundedLoads.add(open.origin());
        }
    }

    /**
     * Whether an unknown class may be taken for that of the object that its member is used on. A static member ignores
     * the object, so a class that the program loads by an unknown name needs some other use to bound it.
     */
    static boolean isReceiversClass(SiteCall call, OpenClass open, CallShape shape) {
        return !shape.mayLackReceiver() && (open.origin() == null || call.context.boundedLoads.contains(open.origin()));
    }

    private static List<JavaType> inProgram(SiteCall call, OpenClass open, Expectation expected) {
        SiteContext context = call.context;
        Targets hinted = call.hinted();
        if (hinted != null) {
            return classesOf(hinted);
        }
        List<JavaType> found;
        JavaType bound = open.bound();
        if (open.name().isInformative()) {
            found = context.catalog.loadable(context.catalog.matching(open.name()));
            markBounded(call, open, Assumptions.NAME_PATTERN);
        } else if (bound != null || expected.bounded()) {
            found = bound != null ? subtypes(context, List.of(bound)) : meeting(context, expected);
            found.addAll(context.metadata().targets().classes());
            markBounded(call, open, Assumptions.CAST);
        } else {
            found = meeting(context, expected);
            found.addAll(unbounded(call, open));
            return found;
        }
        if (found.removeIf(type -> !expected.admits(type, context.hierarchy))) {
            call.assume(Assumptions.CAST);
        }
        List<JavaType> bounds = bound == null ? expected.types() : List.of(bound);
        if (found.stream().allMatch(JavaType::isAbstract)
                && !open.name().isInformative()
                && bounds.stream().anyMatch(type -> !type.isOwn())) {
            call.blind("the class is unknown, and none of the program's fits, so it may be one of the JDK's");
        }
        return found;
    }

    /** With nothing in the code to go by: a library's metadata, or else a blind spot and the best guess. */
    static List<JavaType> unbounded(SiteCall call, OpenClass open) {
        SiteContext context = call.context;
        List<JavaType> found = classesOf(context.metadata().targets());
        if (context.metadata().covers(call.host())) {
            markBounded(call, open, Assumptions.METADATA);
        } else {
            call.blind("the class is unknown, and nothing that follows bounds it");
            Place origin = open.origin();
            if (origin != null) {
                found.addAll(context.catalog.loadable(
                        context.mentions.classesNear(origin.method().owner())));
            }
        }
        return found;
    }

    private static List<JavaType> meeting(SiteContext context, Expectation expected) {
        List<JavaType> found = subtypes(context, expected.types());
        for (String name : expected.methodNames()) {
            found.addAll(subtypes(context, context.catalog.loadable(context.catalog.declaring(name))));
        }
        return found;
    }

    private static List<JavaType> subtypes(SiteContext context, List<JavaType> types) {
        Set<JavaType> found = new LinkedHashSet<>(types);
        for (JavaType type : types) {
            found.addAll(context.catalog.loadableSubtypes(type));
        }
        return new ArrayList<>(found);
    }

    private static List<JavaType> inJdk(SiteCall call, OpenClass open, Expectation expected) {
        SiteContext context = call.context;
        call.assume(Assumptions.JDK);
        List<JavaType> found = new ArrayList<>();
        if (open.bound() != null || !expected.types().isEmpty()) {
            found.addAll(context.mentionedTypes());
            found.removeIf(type -> open.bound() == null && !expected.isMetBy(type, context.hierarchy));
        } else if (call.host().name().equals("java/util/logging/LogManager")) {
            // These are constructed for their effect, so no cast follows.
            found.addAll(context.catalog.loadable(context.mentions.loggingSetup()));
        }
        for (JavaType type : expected.types()) {
            if (type.name().equals(Types.THROWABLE)) {
                // A ForkJoinTask copies its exception, for the thread that joins it.
                context.solution.heap().stream()
                        .map(AbstractObject::type)
                        .filter(made -> made.isOwn() && made.isSubtypeOf(type))
                        .distinct()
                        .forEach(found::add);
            }
            String choice = JDK_DEFAULTS.get(type.name());
            found.addAll(context.catalog.loadable(choice == null ? List.of() : List.of(choice)));
        }
        return found;
    }

    static List<JavaType> classesOf(Targets targets) {
        Set<JavaType> classes = new LinkedHashSet<>(targets.classes());
        targets.methods().forEach(method -> classes.add(method.owner()));
        targets.fields().forEach(field -> classes.add(field.owner()));
        return new ArrayList<>(classes);
    }
}
